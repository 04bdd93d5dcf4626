"""A match's start and its end: the buy-in and the settlement (M3, M6, K1, K4)."""

from random import Random

from msgspec import structs, to_builtins

import wallet
from casino.accounts.coins import notify_wallets
from casino.core.clock import timestamp
from casino.core.ids import new_id
from casino.core.problems import Problem
from casino.core.shuffle import SeatDraw, commitment_to, drawn_order, seat_secret
from casino.journal.queue import queue_record
from casino.journal.records import MatchSettled, MatchStarted, RecordedTransaction
from casino.matches.formats import usual_match
from casino.matches.match import Match
from casino.matches.results import Placing
from casino.matches.state import HOUSE_RULES, Seated
from casino.rooms import chips, events, history, members, notices, returns
from casino.rooms.room import RoomMatch
from casino.rooms.season_points import Finisher, score_night
from casino.rooms.session import RoomSession


def buy_in(session: RoomSession, brought: int | None = None, left_with: int = 0) -> RoomMatch:
    """Charge everyone or nobody, and put computers in the empty seats.

    Whoever opens a house table chooses how much is `brought`.
    """
    room, tx, terms = session.room, session.tx, session.terms
    room.terms = room.terms and structs.replace(room.terms, computers=terms.computers)
    format = room.terms or usual_match(terms.buy_in, terms.hand_limit)
    match_id = new_id(room.now)
    stakes = {member.id: brought or format.buy_in for member in room.members}
    memo = chips.memo(session, match_id, "buy_in", "buy_in")
    house = format.buy_in * (room.size - len(stakes)) * format.computers
    try:
        paid = wallet.commit_stakes(tx.connection, memo, match_id, stakes, house)
    except wallet.InsufficientCoins as short:
        if brought:
            raise chips.short_of_coins(brought, *short.balances.values()) from None
        seats = sorted(member.seat for member in room.members if member.id in short.balances)
        detail = f"Everyone needs {format.buy_in:,} coins, and some seats are short."
        raise Problem("insufficient_coins", f"{detail} Nobody was charged.", seats=seats) from None
    notify_wallets(tx, *stakes)
    if room.house_table:
        returns.note_return(tx, room, *stakes)
    draw = _draw_seats(session) if format.draws_seats else None
    players, styles = _line_up(session, format.starting_stack, brought)
    record = MatchStarted(
        at=timestamp(room.now),
        match_id=match_id,
        game=room.game,
        room_id=room.id,
        visibility=room.visibility,
        rules_version=session.game.spec.rules_version,
        hands=format.hand_limit,
        players=[each.recorded() for each in players],
        transactions=[RecordedTransaction.of(paid)],
    )
    if room.terms:
        record.terms, record.seats, record.house_rules = to_builtins(terms), room.size, HOUSE_RULES
        record.seat_draw, record.house_table, record.left_with = draw, room.house_table, left_with
        record.dead_blinds = format.moves_the_big_blind and session.game.deals_dead_blinds
    queue_record(tx, record)
    match = room.match = RoomMatch.of(Match.start(record), room.now)
    match.styles, match.seat_draw, room.hand_id = styles, draw, None
    for each, chosen in zip(match.players, players, strict=True):
        each.name = chosen.name
    starting = [Placing(each.seat, each.player, each.stack, each.name) for each in players]
    session.emit(events.MatchStarted(match.id, history.show_placings(tx, starting)))
    return match


def choose_computer(
    session: RoomSession, styles: list[str], others: list[Seated], seat: int
) -> Seated:
    """For an empty seat, with no chips yet. It notes its style in `styles`, which is by seat."""
    game, computers = session.game.computer, [each for each in others if not each.player]
    assert game
    # From the commitment, so that the opponents vary yet the same decks meet the same ones.
    mixed = Random(session.room.commitment).sample(list(game.styles), len(game.styles))
    style = styles[seat] = min(mixed, key=[styles[each.seat] for each in computers].count)
    name, taken = str(game.styles[style]), {each.name for each in computers}
    if session.room.terms:  # Nine seats can need more computers than there are styles.
        numbered = (f"{name} {number}" for number in range(2, len(others) + 2))
        name = next(each for each in (name, *numbered) if each not in taken)
    return Seated(seat, None, 0, name)


def settle(session: RoomSession, match: RoomMatch, why: notices.Ending) -> None:
    """Pay everyone, and return to the lobby or close. It ends any fault, so is never refused."""
    room, tx, format = session.room, session.tx, session.room.format
    held, standings = chips.checked_escrow(session, match), format.standings(match)
    payouts = {each.player.id: each.paid_out for each in format.placings(match) if each.player}
    memo = chips.memo(
        session, match.id, "cash_out", "cash_out" if format.chips_are_coins else "prize"
    )
    stakes = format.committed(match)
    paid = wallet.empty_escrow(tx.connection, memo, held, stakes, payouts, _void_mark(session))
    notify_wallets(tx, *payouts)
    history.add_match(tx, room, match, standings)
    if why == "played_out" and not format.is_undecided(match):
        _score_in_season(session, match, standings)
    session.emit(events.MatchEnded(match.id, history.show_placings(tx, standings)))
    notices.match_ended(session, match, why)
    if room.has_a_lobby or format.open_seats:
        for member in [member for member in room.members if member.is_going]:
            members.unseat(session, member, member.departure)
    record_settlement(session, match, paid, abandoned=why == "abandoned")
    _back_to_lobby(session)


def record_settlement(
    session: RoomSession, match: RoomMatch, paid: wallet.Transaction, *, abandoned: bool = False
) -> None:
    record = MatchSettled(
        at=timestamp(paid.memo.at),
        match_id=match.id,
        game=session.room.game,
        room_id=session.room.id,
        players=[each.recorded() for each in session.room.format.placings(match)],
        hands_dealt=match.hand_number,
        ended_by_void=match.voids_running > 0,
        abandoned=abandoned,
        transactions=[RecordedTransaction.of(paid)],
    )
    session.apply(record, paid)


def _score_in_season(session: RoomSession, match: RoomMatch, standings: list[Placing]) -> None:
    """Only a tournament has places. One person alone with computers would score for nothing."""
    room = session.room
    people = [Finisher(e.player.id, e.place, e.paid_out) for e in standings if e.player and e.place]
    if room.club_id and len(people) > 1:
        score_night(session.tx, room.club_id, match.id, room.game, room.now, people)


def _draw_seats(session: RoomSession) -> SeatDraw:
    """Move everyone to their drawn seat, with their seed and the creator's role (K6)."""
    room = session.room
    secret, by_id = seat_secret(room.drawn), {each.id: each for each in room.members}
    seats = range(room.size) if session.terms.computers else sorted(e.seat for e in room.members)
    lobby = [member.id if (member := room.member_at(seat)) else None for seat in seats]
    draw = SeatDraw(commitment_to(secret), secret, sorted(room.seeds, key=lambda e: e.seat), lobby)
    order = drawn_order(draw)
    moved = {by_id[each].seat: seat for seat, each in zip(seats, order, strict=True) if each}
    for member in room.members:
        member.seat = moved[member.seat]
    room.seeds = [structs.replace(seed, seat=moved[seed.seat]) for seed in room.seeds]
    room.creator = None if room.creator is None else moved[room.creator]
    return draw


def _line_up(
    session: RoomSession, stack: int, brought: int | None
) -> tuple[list[Seated], list[str]]:
    room, game = session.room, session.game.computer
    assert game
    players: list[Seated] = []
    styles = [game.cover_style] * room.size
    for seat in range(room.size):
        if member := room.member_at(seat):
            players.append(Seated.of((seat, member.id), brought or stack))
        elif session.terms.computers:
            players.append(
                structs.replace(choose_computer(session, styles, players, seat), stack=stack)
            )
    return players, styles


def _void_mark(session: RoomSession) -> wallet.Mark | None:
    """The statement shows the void that ended it, though an open hand had moved nothing (V4)."""
    last = session.hand
    if last and last.void and not session.room.format.plays_on_after_a_void:
        return wallet.Mark("void", last.id, list(last.humans.values()))
    return None


def _back_to_lobby(session: RoomSession) -> None:
    room = session.room
    for member in room.members:
        member.start_afresh()
    if not (room.has_a_lobby and room.members):
        members.close(session)
        return
    room.status, room.since = "lobby", room.now
    room.readers = {member.id: room.readers[member.id] for member in room.members}
    members.clear_lobby(session)
