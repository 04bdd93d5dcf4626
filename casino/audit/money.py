"""The ledger entries that each record must carry, worked out from its stacks alone.

It is a second opinion, so it shares no code with the wallet or with `matches`. Account names are
spelt out, since they are part of the log's format whatever the wallet does later.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from casino.core.clock import DAY
from casino.journal import records
from casino.journal.records import InvalidRecord, MoneyRecord, RecordedTransaction

GIFT_COINS = 5000
GIFT_EVERY = DAY


class _Expected(NamedTuple):
    id: str
    reason: str
    amounts: Mapping[str, int]
    """By account."""


def check_money(record: MoneyRecord) -> None:
    expected, given = _expected(record), record.transactions
    wanted, found = [(e.id, e.reason) for e in expected], [(e.id, e.reason) for e in given]
    if found != wanted:
        raise InvalidRecord(
            f"Its ledger transactions should be {_list(wanted)}, not {_list(found)}."
        )
    for (name, _, amounts), transaction in zip(expected, given, strict=True):
        posted = moves_in([transaction])
        for account in {**amounts, **posted}:
            if posted[account] != amounts.get(account, 0):
                raise InvalidRecord(
                    f"Transaction {name} moves {posted[account]:+,} coins for {account}, but the "
                    f"stacks call for {amounts.get(account, 0):+,}."
                )


def moves_in(transactions: Iterable[RecordedTransaction]) -> Counter[str]:
    """What they add to each account."""
    moves: Counter[str] = Counter()
    for transaction in transactions:
        for entry in transaction.entries:
            moves[entry.account] += entry.amount
    return moves


def _expected(record: MoneyRecord) -> list[_Expected]:
    match record:
        case records.HandRecord():
            return _of_hand(record)
        case records.MatchStarted(match_id=name):
            # A tournament's stacks are not coins, so its buy-in and its prizes stand in for them.
            buy_in = None if record.house_table else (record.terms or {}).get("buy_in")
            paid = [(each.player_id, buy_in or each.stack) for each in record.players]
            return [_Expected(f"{name}:buy_in", "buy_in", _into_escrow(name, paid))]
        case records.MatchSettled(match_id=name):
            paid = [
                (e.player_id, -(e.stack if e.prize is None else e.prize)) for e in record.players
            ]
            reason = "prize" if any(e.prize is not None for e in record.players) else "cash_out"
            return [_Expected(f"{name}:cash_out", reason, _into_escrow(name, paid))]
        case records.ChipsRecord():
            return [_of_chips(record)]
        case records.EntryRecord() | records.TournamentSettled():
            return _of_tournament(record)
        case records.VoidRecord():
            return [_of_void(record)]
        case records.DebtRecord(player_id=player, amount=coins):
            reason, payer = "repayment", f"player:{player}"
            if isinstance(record, records.DebtWrittenOff):
                reason, payer = "write_off", "house:losses"
            name = f"{record.hand_id}:debt:{player}:{record.owed}"
            return [_Expected(name, reason, {payer: -coins, f"debt:{player}": coins})]
        case records.Grant():
            return [_of_grant(record)]
        case records.AccountClosed(player_id=player):
            return [_from_house(player, "erasure", player, -record.balance)]
        case records.OperatorGrant() | records.WalletSet():
            reason = "grant" if isinstance(record, records.OperatorGrant) else "wallet_set"
            name = "".join(each.id for each in record.transactions[:1]).removesuffix(f":{reason}")
            return [_from_house(name, reason, record.player_id, record.amount)]
    return []


def _of_hand(hand: records.HandRecord) -> list[_Expected]:
    name, is_void = hand.id, hand.status == "voided"
    if hand.match_id:
        return [_Expected(f"{name}:void", "void", {})] if is_void and hand.transactions else []
    stakes = [(each.player_id, each.stack_before) for each in hand.players]
    payouts = [(each.player_id, -each.stack_after) for each in hand.players]
    payouts.append((None, -sum(coins for _, coins in stakes + payouts)))  # The house makes it up.
    return [
        _Expected(f"{name}:stake", "stake", _into_escrow(name, stakes)),
        _Expected(f"{name}:payout", "void" if is_void else "payout", _into_escrow(name, payouts)),
    ]


def _of_chips(change: records.ChipsRecord) -> _Expected:
    whose, coins, reason = change.player_id, -change.amount, "cash_out"
    if isinstance(change, records.ChipsBought):
        is_top_up = [each.reason for each in change.transactions] == ["top_up"]
        coins, reason = change.amount, "top_up" if is_top_up else "buy_in"
    elif isinstance(change, records.ChipsTaken) and change.stack:
        reason = "chips_taken"
    elif isinstance(change, records.CashedOut) and change.kept:
        whose = None
    name = change.match_id
    return _Expected(f"{name}:chips:{change.number}", reason, _into_escrow(name, [(whose, coins)]))


def _of_tournament(record: records.EntryRecord | records.TournamentSettled) -> list[_Expected]:
    """A free one has no transactions."""
    if isinstance(record, records.TournamentSettled):
        paid = [(each.player_id, -each.prize) for each in record.players if record.buy_in]
        name, reason = "cash_out", "prize" if any(e.place for e in record.players) else "refund"
    else:
        enters = isinstance(record, records.TournamentEntered)
        coins, reason = (record.amount, "buy_in") if enters else (-record.amount, "refund")
        paid = [(record.player_id, coins)] if coins else []
        name = "buy_in" if record.number == 1 else f"entry:{record.number}"
    escrow = record.tournament_id
    return [_Expected(f"{escrow}:{name}", reason, _into_escrow(escrow, paid))] if paid else []


def _of_void(void: records.VoidRecord) -> _Expected:
    players = [each for each in void.players if each.seat not in void.kept]
    amounts = {f"player:{each.player_id}": each.unpaid + each.owed - each.net for each in players}
    amounts |= {f"debt:{each.player_id}": -each.owed for each in players}
    amounts["house"] = sum(each.net for each in players)
    amounts["house:losses"] = -sum(each.unpaid for each in players)
    return _Expected(f"{void.hand_id}:void", "void", amounts)


def _of_grant(grant: records.Grant) -> _Expected:
    """Welcome coins are a setting, so their amount is whatever the record says."""
    player, given = grant.player_id, grant.transactions
    if not given or given[0].at != grant.at:
        raise InvalidRecord("It must have one transaction, of its own time.")
    coins = moves_in(given[:1])[f"player:{player}"]
    if given[0].reason == "welcome" and coins >= 0:
        return _from_house(player, "welcome", player, coins)
    if coins != GIFT_COINS:
        raise InvalidRecord(f"It is a gift of {coins:,} coins, but a gift is {GIFT_COINS:,}.")
    return _from_house(given[0].id.removesuffix(":gift"), "gift", player, coins)


def _from_house(name: str, reason: str, player: str, coins: int) -> _Expected:
    return _Expected(f"{name}:{reason}", reason, {f"player:{player}": coins, "house": -coins})


def _into_escrow(escrow: str, payments: Iterable[tuple[str | None, int]]) -> Counter[str]:
    """Each is a player's id, or None for the house, and the coins that they put in."""
    amounts: Counter[str] = Counter()
    for player, coins in payments:
        amounts[f"player:{player}" if player else "house"] -= coins
        amounts[f"escrow:{escrow}"] += coins
    return amounts


def _list(transactions: Sequence[tuple[str, str]]) -> str:
    return " and ".join(f"{name} ({reason})" for name, reason in transactions[:4]) or "none"
