"""Buying chips and cashing them out while a table runs (C2, C4). Each is logged as it happens."""

from contextlib import suppress

import wallet
from casino.accounts.coins import notify_wallets
from casino.accounts.debts import collect_debts
from casino.accounts.standing import erased_among
from casino.core.problems import Problem
from casino.matches.state import Seated, find, who
from casino.rooms import escrow, records
from casino.rooms.room import Match, Member
from casino.rooms.session import RoomSession


def own_chips(match: Match, member: Member) -> Seated | None:
    return find(match.players, (member.seat, member.id))


def may_buy(session: RoomSession, member: Member) -> range:
    match = session.room.running
    if match is None or match.ending or member.cover == "left":
        return range(0)
    own = own_chips(match, member)
    return session.room.format.may_buy(own["stack"] if own else 0)


def is_dealt_in(session: RoomSession, match: Match, holder: Seated) -> bool:
    """Into the open hand, with these chips: not ones bought after leaving it and coming back."""
    hand = session.open_hand
    return bool(hand and find(hand.players, who(holder)) and not find(match.departed, who(holder)))


def free_to_take(session: RoomSession, match: Match, holder: Seated) -> int | None:
    """What they could walk away with now. None while the open hand may still change that."""
    hand, game = session.open_hand, session.game.staking
    if hand is None or not is_dealt_in(session, match, holder):
        return holder["stack"]
    with suppress(Exception):  # Then they wait for the hand's end, which is always safe.
        if game and game.has_folded(hand.intact()[1]["state"], holder["seat"]):
            began = hand.stack_before(holder["seat"])
            behind = hand.view(None).stacks[holder["seat"]]
            if type(behind) is int and 0 <= behind <= began:
                return holder["stack"] - began + behind
    return None


def buy(session: RoomSession, match: Match, bought: Seated) -> None:
    """`bought` has the amount as its stack."""
    amount, holder = bought["stack"], find(match.players, who(bought))
    try:
        paid = _move(session, match, bought, "top_up" if holder and holder["stack"] else "buy_in")
    except wallet.InsufficientCoins as short:
        (balance,) = short.balances.values()
        detail = f"That takes {amount:,} coins, and you have {balance:,}."
        raise Problem("insufficient_coins", detail) from None
    match.add_chips(bought, in_hand=session.open_hand is not None)
    records.chips_changed(session.tx, session.room, "chips_bought", bought, paid)
    session.emit("chips_bought", seat=bought["seat"], player=bought["player"], amount=amount)


def cash_out(session: RoomSession, match: Match, leaver: Seated, amount: int) -> None:
    account = match.account_of(who(leaver)[1])
    taken: Seated = {**leaver, "stack": amount}
    paid = _move(session, match, taken, "cash_out", frees=account["committed"] if account else 0)
    match.cash_out(leaver, amount, in_hand=session.open_hand is not None)
    records.chips_changed(
        session.tx, session.room, "cashed_out", taken, paid, owed=False, kept=False
    )
    collect_debts(session.tx, paid)
    session.emit("cashed_out", seat=taken["seat"], player=taken["player"], amount=amount)


def take(session: RoomSession, match: Match, holder: Seated, amount: int) -> None:
    """Between hands, from one of the players, who stays seated. A computer's go to the house."""
    account, left = match.account_of(who(holder)[1]), holder["stack"] - amount
    taken: Seated = {**holder, "stack": amount}
    frees = account["committed"] if account and not left else 0
    paid = _move(session, match, taken, "chips_taken" if left else "cash_out", frees)
    match.take_chips(holder, amount)
    records.chips_changed(session.tx, session.room, "chips_taken", taken, paid, stack=left)
    collect_debts(session.tx, paid)
    session.emit("chips_taken", seat=taken["seat"], player=taken["player"], amount=amount)


def take_debts(session: RoomSession, match: Match) -> None:
    """Between hands, a stack repays what a void left its owner owing (V4)."""
    if not match.has_debtors:
        return
    match.has_debtors, held = False, escrow.lock_wallets(session, match)
    for holder in match.players:
        account = match.account_of(who(holder)[1])
        owed = held[account["player"]["id"]].owed if account else 0
        # Taking an empty stack tells the wallet that nothing more will come from it.
        if account and owed and (holder["stack"] or account["committed"]):
            take(session, match, holder, min(owed, holder["stack"]))


def pay_departed(session: RoomSession, match: Match) -> None:
    """What the hand that has just ended left to those who went during it (V4)."""
    for owed in list(match.departed):
        player_id = who(owed)[1]
        if player_id:
            escrow.lock_wallets(session, match)  # An erasure holds its wallet too.
        kept = bool(player_id and erased_among(session.tx, [player_id]))
        payee: Seated = {**owed, "player": None} if kept else owed
        paid = _move(session, match, payee, "cash_out", frees=0, hand_id=session.room.hand_id)
        match.pay_departed(who(owed), owed["stack"])
        records.chips_changed(
            session.tx, session.room, "cashed_out", owed, paid, owed=True, kept=kept
        )
        collect_debts(session.tx, paid)
        session.emit("cashed_out", seat=owed["seat"], player=owed["player"], amount=owed["stack"])


def _move(
    session: RoomSession,
    match: Match,
    whose: Seated,
    reason: str,
    frees: int | None = None,
    hand_id: str | None = None,
) -> wallet.Transaction:
    """Into the escrow; or out of it, if it `frees` what was committed.

    A `hand_id` tells the ledger that a cash-out is of that hand alone, and so frees nothing.
    """
    held, player_id = escrow.checked(session, match), who(whose)[1]
    if player_id:
        escrow.lock_wallets(session, match)
        notify_wallets(session.tx, player_id)
    memo = escrow.memo(session, match, f"chips:{match.changes + 1}", reason)._replace(
        hand_id=hand_id
    )
    amount = whose["stack"]
    coins, commits = (amount, amount) if frees is None else (-amount, -frees)
    return wallet.change_escrow(session.tx.connection, memo, held, player_id, coins, commits)
