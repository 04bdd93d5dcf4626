"""A running match's escrow, and the chips that go in and out of it at a cash table (C2, C4)."""

from msgspec import structs

import wallet
from casino.accounts.coins import notify_wallets
from casino.accounts.lookup import people_of
from casino.accounts.restrictions import erased_among
from casino.core.clock import timestamp
from casino.core.problems import Problem
from casino.hands import referee
from casino.hands.hand import Malfunction
from casino.journal.records import (
    CashedOut,
    ChipsBought,
    ChipsRecord,
    ChipsTaken,
    Occupant,
    RecordedTransaction,
)
from casino.matches.match import ChipsChange
from casino.matches.state import Seated, find
from casino.rooms import events, returns
from casino.rooms.room import Member, RoomMatch
from casino.rooms.session import RoomSession

_EVENTS = {
    ChipsBought: events.ChipsBought,
    CashedOut: events.CashedOut,
    ChipsTaken: events.ChipsTaken,
}


def memo(session: RoomSession, match_id: str, name: str, reason: str) -> wallet.Memo:
    room = session.room
    return wallet.Memo(f"{match_id}:{name}", reason, room.now, room.game, None, match_id)


def checked_escrow(session: RoomSession, match: RoomMatch) -> wallet.Entry:
    """Raises `Malfunction` unless it holds just what the stacks stand for (V1)."""
    format, connection = session.room.format, session.tx.connection
    opening = wallet.get_transaction(connection, f"{match.id}:buy_in")
    held = (
        wallet.escrow_now(connection, opening) if format.open_seats else wallet.escrow_in(opening)
    )
    if format.held(match) != held.amount:
        detail = f"The stacks add up to {match.chips}; the escrow holds {held.amount}."
        raise Malfunction("bad_result", detail)
    return held


def people_at(session: RoomSession, match: RoomMatch) -> set[str]:
    """Everyone whom the table may charge or pay."""
    seated = {each.player.id for each in (*match.players, *match.departed) if each.player}
    return seated | {member.id for member in session.room.members}


def lock_wallets(session: RoomSession, match: RoomMatch, *others: str) -> dict[str, wallet.Wallet]:
    """All at once, since one transaction may pay several people in turn, and in any order."""
    return wallet.lock_wallets(session.tx.connection, people_at(session, match).union(others))


def may_buy(session: RoomSession, member: Member, left_with: int = 0) -> range:
    match = session.room.running
    if match is None or match.ending or member.is_going:
        return range(0)
    return session.room.format.may_buy(match, (member.seat, member.id), session.now, left_with)


def require_within(allowed: range, amount: int, *, is_returning: bool) -> None:
    """`allowed` is not empty. Someone who is returning left with the least of it (C8)."""
    if amount not in allowed:
        least, most = allowed[0], allowed[-1]
        detail = f"You can buy from {least:,} to {most:,} chips."
        if is_returning:
            detail = f"You left with {least:,} less than an hour ago, so you must bring that back."
            detail += f" The most is {most:,}."
        raise Problem("buy_in_out_of_range", detail, least=least, most=most)


def short_of_coins(amount: int, balance: int) -> Problem:
    return Problem("insufficient_coins", f"That takes {amount:,} coins, and you have {balance:,}.")


def is_dealt_in(session: RoomSession, match: RoomMatch, holder: Seated) -> bool:
    """Into the open hand, with these chips: not ones bought after leaving it and coming back."""
    hand, occupant = session.open_hand, holder.occupant
    return bool(hand and find(hand.players, occupant) and not find(match.departed, occupant))


def cashable_now(session: RoomSession, match: RoomMatch, holder: Seated) -> int | None:
    """What they could walk away with now. None while the open hand may still change that."""
    hand = session.open_hand
    if hand is None or not is_dealt_in(session, match, holder):
        return holder.stack
    behind = referee.stack_after_folding(hand, holder.seat)
    return None if behind is None else holder.stack - hand.stacks_before[holder.seat] + behind


def buy(
    session: RoomSession, match: RoomMatch, buyer: Occupant, amount: int, left_with: int = 0
) -> None:
    holder = find(match.players, buyer)
    change = structs.asdict(_change(session, match, Seated.of(buyer, 0), amount))
    record = ChipsBought(**change, left_with=left_with)
    try:
        _move_chips(
            session, match, record, "top_up" if holder and holder.stack else "buy_in", amount
        )
    except wallet.InsufficientCoins as short:
        raise short_of_coins(amount, *short.balances.values()) from None


def cash_out(session: RoomSession, match: RoomMatch, leaver: Seated, amount: int) -> None:
    account = match.account_of(leaver.player_id)
    change = structs.asdict(_change(session, match, leaver, amount))
    record = CashedOut(**change, owed=False, kept=False)
    _move_chips(session, match, record, "cash_out", -account.committed if account else 0)


def take(session: RoomSession, match: RoomMatch, holder: Seated, amount: int) -> None:
    """Between hands, from one of the players, who stays seated. A computer's go to the house."""
    account, left = match.account_of(holder.player_id), holder.stack - amount
    change = structs.asdict(_change(session, match, holder, amount))
    reason = "chips_taken" if left else "cash_out"
    freed = account.committed if account and not left else 0
    _move_chips(session, match, ChipsTaken(**change, stack=left), reason, -freed)


def take_debts(session: RoomSession, match: RoomMatch) -> None:
    """Between hands, a stack repays what a void left its owner owing (V4)."""
    if not match.has_debtors:
        return
    match.has_debtors, held = False, lock_wallets(session, match)
    for holder in match.players:
        account = match.account_of(holder.player_id)
        owed = held[account.player.id].owed if account else 0
        # Taking an empty stack tells the wallet that nothing more will come from it.
        if account and owed and (holder.stack or account.committed):
            take(session, match, holder, min(owed, holder.stack))


def pay_departed(session: RoomSession, match: RoomMatch) -> None:
    """What the hand that has just ended left to those who went during it."""
    for each in list(match.departed):
        if each.player:
            lock_wallets(session, match)  # An erasure holds its wallet too.
        kept = bool(each.player and erased_among(session.tx, [each.player.id]))
        change = structs.asdict(_change(session, match, each, each.stack))
        _move_chips(session, match, CashedOut(**change, owed=True, kept=kept), "cash_out", 0)


def _change(session: RoomSession, match: RoomMatch, whose: Seated, amount: int) -> ChipsRecord:
    return ChipsRecord(
        at=timestamp(session.room.now),
        match_id=match.id,
        game=session.room.game,
        room_id=session.room.id,
        seat=whose.seat,
        kind=whose.kind,
        player_id=whose.player_id,
        amount=amount,
        number=match.changes + 1,
        hands_dealt=match.hand_number,
        in_hand=match.hand_is_open,
        transactions=[],
    )


def _move_chips(
    session: RoomSession, match: RoomMatch, record: ChipsChange, reason: str, commits: int
) -> None:
    """Check the record, move its coins, and apply it. `commits` is added to what is committed."""
    tx, held, player_id = session.tx, checked_escrow(session, match), record.player_id
    session.check(record)
    note = memo(session, match.id, f"chips:{record.number}", reason)
    if isinstance(record, CashedOut) and record.owed:
        # The hand's id tells the ledger that this is for that hand alone, and so frees nothing.
        note = note._replace(hand_id=session.room.hand_id)
        player_id = None if record.kept else player_id
    if player_id:
        lock_wallets(session, match)
        notify_wallets(tx, player_id)
    coins = record.amount if isinstance(record, ChipsBought) else -record.amount
    moved = wallet.change_escrow(tx.connection, note, held, player_id, coins, commits)
    record.transactions = [RecordedTransaction.of(moved)]
    session.apply(record, moved)
    if player_id and session.room.house_table:
        if isinstance(record, CashedOut):
            returns.note_leaving(tx, session.room, player_id, record)
        elif isinstance(record, ChipsBought):
            returns.note_return(tx, session.room, player_id)
    player = people_of(tx, [record.player_id]).get(record.player_id or "")
    session.emit(_EVENTS[type(record)](record.seat, player, record.amount))
