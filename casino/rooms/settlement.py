"""A match's money, from the buy-in to the settlement (M3, M6, K1, K4)."""

from copy import deepcopy
from dataclasses import fields

from sqlalchemy import select

import wallet
from casino.accounts.coins import notify_wallets
from casino.accounts.debts import collect_debts
from casino.core.ids import new_id
from casino.core.problems import Problem
from casino.core.registry import HostedGame
from casino.hands.hand import Hand, Malfunction
from casino.matches import format_of
from casino.matches.state import HOUSE_RULES, MatchState, Seated, Who, who
from casino.rooms import escrow, history, members, records
from casino.rooms.computers import seat_computer
from casino.rooms.models import MatchRow
from casino.rooms.room import Match
from casino.rooms.session import RoomSession
from casino.storage.context import Tx


def buy_in_of(game: HostedGame) -> int:
    return game.plugin.stakes(game.spec.setup()).commit


def buy_in(session: RoomSession) -> Match:
    """Charge everyone or nobody, and put computers in the empty seats."""
    room, tx, terms = session.room, session.tx, session.terms
    room.terms = room.terms and terms
    format = format_of(room.terms, terms["buy_in"], terms.get("hands", 0))
    players, styles = _line_up(session)
    for each in players:
        each["stack"] = format.starting_stack
    match = Match(
        id=new_id(room.now),
        rules_version=session.game.spec.rules_version,
        house_rules=HOUSE_RULES if room.terms else 1,
        hands=format.hands,
        buy_in=format.buy_in,
        started_at=room.now,
        players=players,
        styles=styles,
    )
    format.begin(match)
    stakes = {member.id: match.buy_in for member in room.members}
    memo = escrow.memo(session, match, "buy_in", "buy_in")
    house = match.buy_in * (len(players) - len(stakes))
    try:
        paid = wallet.commit_stakes(tx.connection, memo, match.id, stakes, house)
    except wallet.InsufficientCoins as short:
        seats = sorted(member.seat for member in room.members if member.id in short.balances)
        detail = f"Everyone needs {match.buy_in:,} coins, and some seats are short."
        raise Problem("insufficient_coins", f"{detail} Nobody was charged.", seats=seats) from None
    notify_wallets(tx, *stakes)
    records.match_started(tx, room, match, paid)
    room.match, room.hand_id = match, None
    session.emit("match_started", match_id=match.id, players=[dict(each) for each in players])
    return match


def check_stacks(session: RoomSession, match: Match, hand: Hand) -> None:
    """Raises `Malfunction` unless a hand that was played out leaves just the chips in escrow."""
    after = deepcopy(match)
    after.finish_hand(stacks_after(hand), voided=False)
    escrow.checked(session, match, after)
    if any(each["stack"] < 0 for each in (*after.players, *after.departed)):
        raise Malfunction("bad_result", "Someone took away more chips than the hand left them.")


def stacks_after(hand: Hand) -> dict[Who, int]:
    after = hand.stacks_after
    return {who(each): after[each["seat"]] for each in hand.players}


def return_to_records(session: RoomSession, match: Match) -> bool:
    """After a fault, the log is believed if it is whole (V1). True if the room had other stacks."""
    recorded = records.recorded_match(session.tx, match.id)
    if recorded is None or not recorded.is_whole or recorded.state.stacks == match.stacks:
        return False
    for name in (each.name for each in fields(MatchState) if each.name != "hand_number"):
        setattr(match, name, getattr(recorded.state, name))
    return True


def settle(session: RoomSession, match: Match, *, abandoned: bool = False) -> None:
    """Pay everyone, and return to the lobby or close."""
    room, tx, format = session.room, session.tx, session.room.format
    held, standings = escrow.checked(session, match), format.standings(match)
    payouts = {person: coins for (_, person), coins in format.payouts(match).items() if person}
    memo = escrow.memo(
        session, match, "cash_out", "cash_out" if format.chips_are_coins else "prize"
    )
    stakes = format.committed(match)
    cash_out = wallet.empty_escrow(tx.connection, memo, held, stakes, payouts, _void_mark(session))
    notify_wallets(tx, *payouts)
    records.match_settled(tx, room, match, cash_out, abandoned=abandoned)
    collect_debts(tx, cash_out)
    history.add_match(tx, room, match, standings)
    session.emit("match_ended", match_id=match.id, standings=standings)
    _back_to_lobby(session, match)


def is_settled(tx: Tx, match_id: str) -> bool:
    return tx.first(select(MatchRow.id).where(MatchRow.id == match_id)) is not None


def _line_up(session: RoomSession) -> tuple[list[Seated], list[str]]:
    room, game = session.room, session.game.computer
    assert game
    players: list[Seated] = []
    styles = [game.cover_style] * room.size
    for seat in range(room.size):
        if member := room.member_at(seat):
            players.append(member.with_chips(0))
        elif session.terms["computers"]:
            players.append(seat_computer(session, styles, players, seat))
    return players, styles


def _void_mark(session: RoomSession) -> wallet.Mark | None:
    """The statement shows the void that ended it, though an open hand had moved nothing (V4)."""
    last = session.hand
    if last and last.void and not session.room.format.plays_on_after_a_void:
        return wallet.Mark("void", last.id, list(last.humans.values()))
    return None


def _back_to_lobby(session: RoomSession, match: Match) -> None:
    room = session.room
    if room.visibility == "private":
        for member in [member for member in room.members if member.cover == "left"]:
            members.unseat(session, member)
    match.settled = True
    for member in room.members:
        member.ready, member.cover, member.broke_at = False, None, None
        member.bank_used, member.waits_for_blind = 0, False
    if room.visibility == "public" or not room.members:
        members.close(session)
        return
    room.status, room.since = "lobby", room.now
    room.readers = {member.id: room.readers[member.id] for member in room.members}
    members.clear_lobby(session)
