"""Follows every coin from the grant that made it to the wallet or the match that holds it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TypedDict

from casino.audit.money import GIFT_EVERY, InvalidRecord
from casino.audit.temp_store import TempStore
from casino.audit.verify.reader import Failure
from casino.audit.verify.record import Examined
from casino.core.clock import parse_timestamp, timestamp
from casino.matches.recorded import CHANGES
from games.contract import Json

MOST_AMOUNTS = 10
"""Different welcomes that are counted one by one."""


@dataclass
class Coins:
    welcomes: int = 0
    welcome_amounts: Counter[int] = field(default_factory=Counter)
    """How many were of each amount, for the first few amounts."""
    gifts: int = 0
    gifts_early: int = 0
    """Those that only a `gift_brought_forward` explains."""

    from_welcomes: int = 0
    from_gifts: int = 0
    from_sandbox: int = 0
    from_erasures: int = 0
    from_house: int = 0
    """What people won from it, less what they lost to it, after voids."""
    owed: int = 0
    """What the house has paid out in voids, and their winners have yet to repay."""
    written_off: int = 0
    for_computers: int = 0
    """The house's buy-ins in running matches, less its cash-outs: not yet won or lost."""

    in_wallets: int = 0
    in_matches: int = 0

    @property
    def in_circulation(self) -> int:
        return self.in_wallets + self.in_matches


class _Wallet(TypedDict):
    balance: str
    """As text, because a forged one can pass the 64 bits that the store allows a number."""
    first: tuple[int, str]
    """The sequence and label of the first record to name it."""
    latest: tuple[int, str]
    welcome: int | None
    """The sequence of that record."""
    last_gift: int | None
    due: int
    """The earliest time for the next gift."""
    closed: int | None
    """The sequence of the record that erased the account."""
    matches: list[str]
    """Those that they have coins in."""


class Purse:
    """Told of each record whose own transactions are right.

    An upgraded casino's grants stand after the hands that they paid for, so a wallet may be
    overdrawn or unknown until the file ends.
    """

    def __init__(self, wallets: TempStore, gifts: TempStore, buy_ins: TempStore) -> None:
        self._wallets = wallets
        self._gifts = gifts
        self._buy_ins = buy_ins
        self._coins = Coins()

    def add(self, record: Examined) -> None:
        for account, amount in record.moves.items():
            if account.startswith("player:"):
                self._move(account.removeprefix("player:"), amount, record)
            elif account.startswith("escrow:"):
                self._coins.in_matches += amount
            elif account.startswith("debt:"):
                self._coins.owed -= amount
        self._note_stakes(record.type, record.body)
        if record.type == "debt_written_off" and self._coins.welcomes:
            self._require_nothing_left(record.body["player_id"])
        paid = -record.moves.get("house", 0)
        if record.body.get("kept") and self._coins.welcomes:
            self._require_erased(record.body)
        if record.type == "grant":
            self._grant(record, paid)
        elif record.type == "gift_brought_forward":
            self._bring_forward(record.body)
        elif record.type == "account_closed":
            self._close(record)
            self._coins.from_erasures += paid
        elif record.type == "wallet_set":
            self._coins.from_sandbox += paid
        elif record.type in ("match_started", *CHANGES):
            match_id = record.body["match_id"]
            self._buy_ins.put(match_id, (self._buy_ins.get(match_id) or 0) + paid)
            self._coins.for_computers += paid
        elif record.type == "match_settled":
            staked = self._buy_ins.pop(record.body["match_id"])
            self._coins.for_computers -= staked
            self._coins.from_house += staked + paid
        else:
            self._coins.from_house += paid
            self._coins.written_off -= record.moves.get("house:losses", 0)

    def finish(self) -> Coins | None:
        """None if the file has no grants, and so does not say where any coin came from."""
        if not self._coins.welcomes:
            return None
        faults = (_fault(player, wallet) for player, wallet in self._wallets.items())
        if first := min(filter(None, faults), default=None):
            raise Failure(first[1])
        return self._coins

    def _move(self, player: str, amount: int, record: Examined) -> None:
        here = (record.sequence, record.label)
        wallet: _Wallet = self._wallets.get(player) or _Wallet(
            balance="0",
            first=here,
            latest=here,
            welcome=None,
            last_gift=None,
            due=0,
            closed=None,
            matches=[],
        )
        if amount and wallet["closed"]:
            raise InvalidRecord(
                f"It moves coins for player {player}, erased in record {wallet['closed']}."
            )
        wallet["balance"], wallet["latest"] = str(int(wallet["balance"]) + amount), here
        self._wallets.put(player, wallet)
        self._coins.in_wallets += amount

    def _note_stakes(self, kind: str, body: Json) -> None:
        enters = kind in ("match_started", "chips_bought")
        # A cash-out of what one hand left them, or of part of a stack, is not the last.
        leaves = kind in ("match_settled", *CHANGES) and not (body.get("owed") or body.get("stack"))
        for each in body.get("players", [body]) if enters or leaves else ():
            if each["player_id"] and (wallet := self._wallets.get(each["player_id"])):
                matches = [name for name in wallet["matches"] if name != body["match_id"]]
                wallet["matches"] = [*matches, body["match_id"]] if enters else matches
                self._wallets.put(each["player_id"], wallet)

    def _require_nothing_left(self, player: str) -> None:
        wallet = self._welcomed(player)
        if int(wallet["balance"]) > 0 or wallet["matches"]:
            raise InvalidRecord(f"It writes off a debt of player {player}, who still has coins.")

    def _grant(self, record: Examined, amount: int) -> None:
        player, (transaction,) = record.body["player_id"], record.body["transactions"]
        if transaction["reason"] == "welcome":
            self._welcome(player, amount, _moment(record.body), record)
        else:
            self._gift(player, amount, _moment(record.body), transaction["id"])

    def _welcome(self, player: str, amount: int, at: int, record: Examined) -> None:
        self._move(player, 0, record)  # A welcome of nothing needs no entries.
        wallet, coins = self._wallets.get(player), self._coins
        if wallet["welcome"]:
            raise InvalidRecord(
                f"It is a second welcome: player {player} had theirs in record {wallet['welcome']}."
            )
        self._wallets.put(player, {**wallet, "welcome": record.sequence, "due": at})
        coins.welcomes += 1
        coins.from_welcomes += amount
        if amount in coins.welcome_amounts or len(coins.welcome_amounts) < MOST_AMOUNTS:
            coins.welcome_amounts[amount] += 1

    def _gift(self, player: str, amount: int, at: int, name: str) -> None:
        # Any other transaction is named for a hand, a match or a player that can come only once.
        if not self._gifts.add(name):
            raise InvalidRecord(
                f"It repeats the transaction id {name[:80]}, which an earlier gift has."
            )
        wallet = self._welcomed(player)
        last = wallet["last_gift"]
        if at < wallet["due"]:
            raise InvalidRecord(
                f"It is a gift to player {player} from before their welcome."
                if last is None
                else f"It is a gift to player {player} under 24 hours after their last, or after "
                f"it was brought forward: the next was due at {timestamp(wallet['due'])}."
            )
        self._wallets.put(player, {**wallet, "last_gift": at, "due": at + GIFT_EVERY})
        self._coins.gifts += 1
        self._coins.from_gifts += amount
        self._coins.gifts_early += last is not None and at < last + GIFT_EVERY

    def _bring_forward(self, body: Json) -> None:
        wallet, due = self._welcomed(body["player_id"]), _moment(body) + GIFT_EVERY
        if due >= wallet["due"]:
            raise InvalidRecord(
                "It brings no gift forward: the next was due within 24 hours already."
            )
        self._wallets.put(body["player_id"], {**wallet, "due": due})

    def _close(self, record: Examined) -> None:
        wallet = self._welcomed(player := record.body["player_id"])
        if wallet["closed"]:
            raise InvalidRecord(
                f"Player {player} was erased already, in record {wallet['closed']}."
            )
        if left := int(wallet["balance"]):
            raise InvalidRecord(
                f"It closes the wallet of player {player}, but leaves {left:,} coins in it."
            )
        self._wallets.put(player, {**wallet, "closed": record.sequence})

    def _require_erased(self, body: Json) -> None:
        """Of a void, which lists the seats that it `kept`, or of one person's cash-out."""
        kept = [each for each in body.get("players", ()) if each["seat"] in body["kept"]]
        for player_id in (each["player_id"] for each in kept or [body]):
            if not self._welcomed(player_id)["closed"]:
                raise InvalidRecord(
                    f"It keeps the refund of player {player_id}, who is not erased."
                )

    def _welcomed(self, player: str) -> _Wallet:
        """Grants stand in the order that they were made, even in an upgraded casino."""
        wallet: _Wallet | None = self._wallets.get(player)
        if not wallet or not wallet["welcome"]:
            raise InvalidRecord(f"It is for player {player}, who was never welcomed before it.")
        return wallet


def _moment(body: Json) -> int:
    try:
        return parse_timestamp(body["at"])
    except ValueError:
        raise InvalidRecord(f"Its time, {body['at']}, is not in the calendar.") from None


def _fault(player: str, wallet: _Wallet) -> tuple[int, str] | None:
    """With the sequence of the record that it names."""
    if not wallet["welcome"]:
        sequence, label = wallet["first"]
        return (
            sequence,
            f"{label}: It moves coins for player {player[:80]}, who was never welcomed.",
        )
    if (balance := int(wallet["balance"])) < 0:
        sequence, label = wallet["latest"]
        return sequence, (
            f"{label}: After it, the wallet of player {player} ends below zero, at {balance:,}. "
            "They spent coins that no record gave them."
        )
    return None
