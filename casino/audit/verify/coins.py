"""Follows every coin from the grant that made it to the wallet or the match that holds it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from casino.audit.money import GIFT_EVERY, moves_in
from casino.audit.temp_store import Stores
from casino.audit.verify.reader import VerificationFailure
from casino.core.clock import parse_timestamp, timestamp
from casino.journal import records
from casino.journal.records import InvalidRecord, Record

MOST_AMOUNTS = 10
"""Different welcomes that are counted one by one."""
_ENTERS = records.MatchStarted, records.ChipsBought, records.TournamentEntered


@dataclass
class Coins:
    welcomes: int = 0
    welcome_amounts: Counter[int] = field(default_factory=Counter)
    """How many were of each amount, for the first few amounts."""
    gifts: int = 0
    gifts_early: int = 0
    """Those that only a `gift_brought_forward` explains."""
    operator_grants: int = 0

    from_welcomes: int = 0
    from_gifts: int = 0
    from_operators: int = 0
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


class Place(NamedTuple):
    """Of a record in the file."""

    sequence: int
    label: str


class _Wallet(Struct):
    first: Place
    latest: Place
    balance: int = 0
    welcomed_in: int | None = None
    closed_in: int | None = None
    """The sequence of the record that erased the account."""
    last_gift: int | None = None
    gift_due: int = 0
    matches: set[str] = set()
    """Those that they have coins in."""
    is_unsound: bool = False


class CoinTracker:
    """Give it each record whose own transactions are right.

    An upgraded casino's grants stand after the hands that they paid for, so a wallet may be
    overdrawn or unknown until the file ends.
    """

    def __init__(self, stores: Stores) -> None:
        self._wallets = stores.map("wallets", _Wallet)
        self._unsound = stores.map("unsound_wallets", bool)
        """So that `finish` need not read every wallet."""
        self._grant_ids = stores.map("grant_ids", bool)
        self._house_stakes = stores.map("house_stakes", int)
        self._coins = stores.value("coins", Coins)

    def add(self, record: Record, place: Place) -> None:
        coins = self._coins
        moves = moves_in(record.transactions if isinstance(record, records.MoneyRecord) else ())
        for account, amount in moves.items():
            if account.startswith("player:"):
                self._move(account.removeprefix("player:"), amount, place)
            elif account.startswith("escrow:"):
                coins.in_matches += amount
            elif account.startswith("debt:"):
                coins.owed -= amount
        self._track_matches(record)
        if coins.welcomes:
            self._check_what_the_house_kept(record)
        paid = -moves["house"]
        match record:
            case records.Grant() if record.transactions[0].reason == "welcome":
                self._welcome(record, paid, place)
            case records.Grant():
                self._gift(record, paid)
            case records.OperatorGrant():
                self._require_new(record, "grant")
                self._welcomed(record.player_id)
                coins.operator_grants += 1
                coins.from_operators += paid
            case records.GiftBroughtForward():
                self._bring_forward(record)
            case records.AccountClosed():
                self._close(record.player_id, place)
                coins.from_erasures += paid
            case records.WalletSet():
                coins.from_sandbox += paid
            case records.MatchSettled():
                staked = self._house_stakes.pop(record.match_id) or 0
                coins.for_computers -= staked
                coins.from_house += staked + paid
            case records.MatchRecord(match_id=match_id):
                self._house_stakes.put(match_id, (self._house_stakes.get(match_id) or 0) + paid)
                coins.for_computers += paid
            case _:
                coins.from_house += paid
                coins.written_off -= moves["house:losses"]

    def finish(self) -> Coins | None:
        """None if the file has no grants, and so does not say where any coin came from."""
        if not self._coins.welcomes:
            return None
        unsound = ((player, self._wallets.get(player)) for player, _ in self._unsound.items())
        faults = (_wallet_fault(player, wallet) for player, wallet in unsound if wallet)
        if first := min(filter(None, faults), default=None):
            raise VerificationFailure(first[1])
        return self._coins

    def _move(self, player: str, amount: int, place: Place) -> _Wallet:
        wallet = self._wallets.get(player) or _Wallet(place, place)
        if amount and wallet.closed_in:
            raise InvalidRecord(
                f"It moves coins for player {player}, erased in record {wallet.closed_in}."
            )
        wallet.balance, wallet.latest = wallet.balance + amount, place
        self._keep(player, wallet)
        self._coins.in_wallets += amount
        return wallet

    def _keep(self, player: str, wallet: _Wallet) -> None:
        """After a change to its balance or its welcome."""
        was_unsound, wallet.is_unsound = wallet.is_unsound, bool(_wallet_fault(player, wallet))
        if wallet.is_unsound:
            self._unsound.put(player, True)
        elif was_unsound:
            self._unsound.pop(player)
        self._wallets.put(player, wallet)

    def _track_matches(self, record: Record) -> None:
        match record:
            case records.MatchStarted() | records.MatchSettled():
                players = [each.player_id for each in record.players]
            # A cash-out of what one hand left them, or of part of a stack, is not their last.
            case (
                records.ChipsBought() | records.CashedOut(owed=False) | records.ChipsTaken(stack=0)
            ):
                players = [record.player_id]
            case records.EntryRecord() if record.amount:
                players = [record.player_id]
            case records.TournamentSettled():
                players = [each.player_id for each in record.players]
            case _:
                return
        for player in filter(None, players):
            if wallet := self._wallets.get(player):
                change = (
                    wallet.matches.add if isinstance(record, _ENTERS) else wallet.matches.discard
                )
                change(str(record.index_keys().match_id))
                self._wallets.put(player, wallet)

    def _check_what_the_house_kept(self, record: Record) -> None:
        """It writes a debt off only when no coins are left, and keeps only erased players'."""
        kept = []
        if isinstance(record, records.DebtWrittenOff):
            if (wallet := self._welcomed(player := record.player_id)).balance > 0 or wallet.matches:
                raise InvalidRecord(
                    f"It writes off a debt of player {player}, who still has coins."
                )
        elif isinstance(record, records.VoidRecord):
            kept = [each.player_id for each in record.players if each.seat in record.kept]
        elif isinstance(record, records.CashedOut) and record.kept:
            kept = [str(record.player_id)]
        for player in kept:
            if not self._welcomed(player).closed_in:
                raise InvalidRecord(f"It keeps the refund of player {player}, who is not erased.")

    def _welcome(self, grant: records.Grant, amount: int, place: Place) -> None:
        player, coins, at = grant.player_id, self._coins, _time_of(grant)
        wallet = self._move(player, 0, place)  # A welcome of nothing needs no entries.
        if wallet.welcomed_in:
            raise InvalidRecord(
                f"It is a second welcome: player {player} had theirs in record"
                f" {wallet.welcomed_in}."
            )
        wallet.welcomed_in, wallet.gift_due = place.sequence, at
        self._keep(player, wallet)
        coins.welcomes += 1
        coins.from_welcomes += amount
        if amount in coins.welcome_amounts or len(coins.welcome_amounts) < MOST_AMOUNTS:
            coins.welcome_amounts[amount] += 1

    def _require_new(self, grant: records.MoneyRecord, kind: str) -> None:
        """Any other transaction is named for a hand, a match or a player that comes only once."""
        if not self._grant_ids.add(name := grant.transactions[0].id, True):
            raise InvalidRecord(
                f"It repeats the transaction id {name[:80]}, which an earlier {kind} has."
            )

    def _gift(self, grant: records.Grant, amount: int) -> None:
        player, at = grant.player_id, _time_of(grant)
        self._require_new(grant, "gift")
        wallet = self._welcomed(player)
        last = wallet.last_gift
        if at < wallet.gift_due:
            raise InvalidRecord(
                f"It is a gift to player {player} from before their welcome."
                if last is None
                else f"It is a gift to player {player} under 24 hours after their last, or after "
                f"it was brought forward: the next was due at {timestamp(wallet.gift_due)}."
            )
        wallet.last_gift, wallet.gift_due = at, at + GIFT_EVERY
        self._wallets.put(player, wallet)
        self._coins.gifts += 1
        self._coins.from_gifts += amount
        self._coins.gifts_early += last is not None and at < last + GIFT_EVERY

    def _bring_forward(self, record: records.GiftBroughtForward) -> None:
        wallet, due = self._welcomed(record.player_id), _time_of(record) + GIFT_EVERY
        if due >= wallet.gift_due:
            raise InvalidRecord(
                "It brings no gift forward: the next was due within 24 hours already."
            )
        wallet.gift_due = due
        self._wallets.put(record.player_id, wallet)

    def _close(self, player: str, place: Place) -> None:
        wallet = self._welcomed(player)
        if wallet.closed_in:
            raise InvalidRecord(
                f"Player {player} was erased already, in record {wallet.closed_in}."
            )
        if wallet.balance:
            raise InvalidRecord(
                f"It closes the wallet of player {player}, but leaves {wallet.balance:,} coins"
                " in it."
            )
        wallet.closed_in = place.sequence
        self._wallets.put(player, wallet)

    def _welcomed(self, player: str) -> _Wallet:
        """Grants stand in the order that they were made, even in an upgraded casino."""
        wallet = self._wallets.get(player)
        if not wallet or not wallet.welcomed_in:
            raise InvalidRecord(f"It is for player {player}, who was never welcomed before it.")
        return wallet


def _time_of(record: Record) -> int:
    try:
        return parse_timestamp(record.at)
    except ValueError:
        raise InvalidRecord(f"Its time, {record.at}, is not in the calendar.") from None


def _wallet_fault(player: str, wallet: _Wallet) -> tuple[int, str] | None:
    """With the sequence of the record that it names."""
    if not wallet.welcomed_in:
        fault = f"It moves coins for player {player[:80]}, who was never welcomed."
        return wallet.first.sequence, f"{wallet.first.label}: {fault}"
    if wallet.balance < 0:
        return wallet.latest.sequence, (
            f"{wallet.latest.label}: After it, the wallet of player {player} ends below zero, at "
            f"{wallet.balance:,}. They spent coins that no record gave them."
        )
    return None
