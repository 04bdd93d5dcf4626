"""A room as one player, or one watcher, gets it."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Struct, structs

import wallet
from casino.accounts.avatars import Avatar, avatars_at_table
from casino.accounts.lookup import People, people_of
from casino.core.clock import SECOND, optional_timestamp, timestamp
from casino.core.ids import table_number
from casino.core.shuffle import SeatDraw, commitment_to, seat_secret
from casino.core.values import Hex64, Player, SeatNumber, Timestamp, Visibility, Whole
from casino.hands.answers import HandAnswer, show_hand
from casino.hands.switches import is_enabled
from casino.matches.formats.format import Format, FormatFacts
from casino.matches.results import Placing, Total, VoidShare
from casino.rooms import chips, history, next_deal, schedule
from casino.rooms.history import LedgerRow, Standing, VoidedCount
from casino.rooms.members import is_host, may_stand_in, people_needed, silent_creator
from casino.rooms.room import AbsenceReason, Member, RoomMatch, RoomStatus, Wait
from casino.rooms.seating import seating_of
from casino.rooms.session import RoomSession
from games.contract import Json


class Seat(Struct, kw_only=True):
    seat: SeatNumber
    kind: Literal["human", "computer", "empty"] = "empty"
    player: Player | None = None
    name: Annotated[str | None, "The player's or the computer's."] = None
    avatar: Annotated[
        Avatar | None, "A person's. If they have chosen none, one that nobody else here has."
    ] = None
    ready: Annotated[bool, "In the lobby, Ready. In review, Next hand."] = False
    silent: Annotated[bool, "The room has not heard from this person for 60 seconds."] = False
    covered: Annotated[
        bool, "They are absent. In a match a computer plays; in a tournament they check or fold."
    ] = False
    cover_reason: AbsenceReason | None = None
    stack: Annotated[Whole, "0 outside a match."] = 0
    sitting_out: Annotated[
        bool, "At a cash table: they check or fold, and are dealt no more hands."
    ] = False
    waits_for_blind: Annotated[
        bool, "They are new, or have missed a blind, so they are next dealt in on the big blind."
    ] = False
    plays_next: Annotated[bool, "As things stand, they are dealt into the next hand."] = False
    posts_blind: Annotated[bool, "They will post a big blind as soon as they may."] = False
    sits_out_next: Annotated[bool, "They are playing this hand, and then sit out."] = False
    removed: Annotated[bool, "The host has removed them, and they go as if `leaving`."] = False
    leaving: Annotated[
        bool, "They have left, and go when the match ends, or a cash table's hand does."
    ] = False
    kept_until: Annotated[
        Timestamp | None, "When they lose a seat that is sitting out or has no chips."
    ] = None
    chips_to_come: Annotated[
        Whole, "Bought during a hand that they are in. They play from the next deal."
    ] = 0
    time_bank_seconds: Annotated[Whole, "What was left of it as this turn began."] = 0


class Match(FormatFacts, kw_only=True):
    id: str
    hand_number: Whole
    hands: Annotated[Whole, "The most that it deals. 0 in a cash game or a tournament."]
    buy_in: Whole
    standings: Annotated[list[Standing] | None, "Best first. Null until it settles."]
    voided_hands: VoidedCount
    ledger: Annotated[list[LedgerRow] | None, "A cash game's, best first."]
    ending: Annotated[bool, "The cash game ends with this hand."]
    ended_early: Annotated[
        bool, "A tournament stopped before it was decided, so chips set the prizes (T8)."
    ]
    computers_cover: Annotated[bool, "Computers play for the absent. If not, those check or fold."]
    seat_draw: Annotated[SeatDraw | None, "A tournament's."]


class Range(Struct):
    least: Whole
    most: Whole


class StartBlocker(Struct):
    code: Literal["game_disabled", "not_ready", "insufficient_coins", "too_few_players"]
    seats: Annotated[list[SeatNumber], "Those that are not ready, or are short of coins."]


class TableOfTournament(Struct, kw_only=True):
    id: Annotated[str, "The tournament's."]
    table: Annotated[Whole, "Its number, from 1."]
    waiting_for: Annotated[
        Wait | None, "Why it will not deal its next hand yet. `deadline` says until when, if known."
    ]
    your_room_id: Annotated[str | None, "Another, once you have been moved. Null if you are out."]


class RoomAnswer(Struct, kw_only=True):
    id: str
    game: str
    visibility: Visibility
    status: RoomStatus
    terms: Format
    listed: Annotated[bool, "It is in the lobby, for any adult to join."]
    club_id: Annotated[str | None, "The club whose table it is."]
    house_table: Annotated[str | None, "Which of the house's tables it is."]
    tournament: Annotated[TableOfTournament | None, "If it is a table of a scheduled one."]
    invite_code: Annotated[
        str | None, "Null in Quick Match, at a house table, for a watcher and once you are removed."
    ]
    you: Annotated[SeatNumber | None, "Null if you are watching, or have left."]
    you_are_watching: Annotated[bool, "Also true for an organiser who has no seat."]
    you_are_host: Annotated[bool, "You are its creator, or an organiser of its club."]
    you_are_organiser: bool
    you_may_start: Annotated[bool, "In the lobby, once there are no `start_blockers`."]
    you_may_buy: Annotated[Range | None, "Chips, at a cash table. Null if none."]
    you_may_post: Annotated[
        bool, "With `post_blind` you would play the next hand, and without it you would wait."
    ]
    paused: Annotated[bool, "By the host. The open hand finishes, and then no clock runs."]
    resuming: Annotated[bool, "Play goes on at `deadline`, or once all have chosen Next hand."]
    pause_seconds_left: Annotated[Whole, "Of the host's hour. 0 where nothing can be paused."]
    watchers: Annotated[Whole, "How many there are."]
    watching: Annotated[list[Player], "Who they are. Only members and organisers are told."]
    people_needed: Annotated[Whole, "In a lobby, how many more must come before it can start."]
    creator: Annotated[
        SeatNumber | None,
        "Null in Quick Match, at a house table, and if an organiser opened it without sitting.",
    ]
    seats: list[Seat]
    start_blockers: Annotated[list[StartBlocker], "In the lobby, why Start is not possible yet."]
    match: Annotated[Match | None, "The latest."]
    hand: HandAnswer | None
    next_commitment: Annotated[Hex64, "For the next hand. Answer it with Ready or Next hand."]
    seat_commitment: Annotated[Hex64 | None, "In a tournament's lobby, for its seat draw."]
    server_time: Timestamp
    deadline: Annotated[
        Timestamp | None,
        "When this turn, with its time bank, or this review or pause, ends at the latest. Null in"
        " review while a cash table cannot deal.",
    ]
    cursor: Annotated[Whole, "Grows with every change. Discard an answer with a lower one."]
    events: list[Json]
    resync: Annotated[bool, "The events after your cursor are gone: draw the room afresh."]


class RoomCursor(Struct):
    """For a client that gets the room from a stream."""

    cursor: Whole


class RoomViews:
    """One moment of a room, for any number of readers. What they all see is built only once."""

    def __init__(self, session: RoomSession) -> None:
        room, hand, in_lobby = session.room, session.hand, session.room.status == "lobby"
        match, terms = room.running, session.terms
        pause_left = schedule.pause_left(match, session.now) if match and terms.can_pause else 0
        wait = room.table.status.wait if room.table else None
        will_draw = in_lobby and terms.draws_seats
        self._session = session
        self._people = people_of(session.tx, hand.humans.values()) if hand else {}
        self._seats: dict[object, list[Seat]] = {}
        self._shared = RoomAnswer(
            id=room.id,
            game=room.game,
            visibility=room.visibility,
            status=room.status,
            terms=show_terms(terms, session.turn_time),
            listed=room.listed,
            club_id=room.club_id,
            house_table=room.house_table,
            tournament=None,
            invite_code=None,
            you=None,
            you_are_watching=False,
            you_are_host=False,
            you_are_organiser=False,
            you_may_start=False,
            you_may_buy=None,
            you_may_post=False,
            paused=bool(match and match.is_paused) or wait == "paused",
            resuming=bool(match and match.pause and not match.is_paused) or wait == "resuming",
            pause_seconds_left=-(-pause_left // SECOND),
            creator=room.creator,
            seats=[],
            watchers=len(session.watchers),
            watching=[],
            start_blockers=_start_blockers(session) if in_lobby else [],
            people_needed=people_needed(session) if in_lobby else 0,
            match=_show_match(session, room.match) if room.match else None,
            hand=None,
            next_commitment=room.commitment,
            seat_commitment=commitment_to(seat_secret(room.drawn)) if will_draw else None,
            server_time=timestamp(session.now),
            deadline=session.shown_deadline,
            cursor=room.cursor,
            events=[],
            resync=False,
        )

    def show(self, player_id: str, events: list[Json] | None) -> RoomAnswer:
        """Raises `Malfunction` if the open hand cannot be shown."""
        session = self._session
        room, hand, is_watcher = session.room, session.hand, session.looks_on(player_id)
        organises, hosts = player_id in session.organisers, is_host(session, player_id)
        member, shown, in_hand = room.member(player_id), None, None
        if hand:
            dealt_to = None if is_watcher else hand.seat_of(player_id)
            may_act = bool(member and not member.cover)
            shown = show_hand(hand, dealt_to, self._people, may_act=may_act)
            in_hand = hand.view(dealt_to).stacks if hand.is_open else None
        # A game may show each seat different stacks.
        if (stacks := tuple(in_hand.items()) if in_hand else None) not in self._seats:
            self._seats[stacks] = show_seats(session, in_hand)
        is_trusted = member.departure != "removed" if member else organises or not is_watcher
        may_buy = chips.may_buy(session, member) if member else None
        is_waiting = member and self._seats[stacks][member.seat].waits_for_blind
        return structs.replace(
            self._shared,
            tournament=_show_tournament(session, player_id),
            invite_code=room.invite_code if is_trusted else None,
            you=member.seat if member else None,
            you_are_watching=is_watcher,
            you_are_host=hosts,
            you_are_organiser=organises,
            you_may_start=room.status == "lobby" and (hosts or may_stand_in(session, player_id)),
            you_may_buy=Range(may_buy[0], may_buy[-1]) if may_buy else None,
            you_may_post=bool(member and is_waiting and next_deal.may_post(session, member)),
            seats=self._seats[stacks],
            watching=[each.player for each in session.watchers.values()]
            if member or organises
            else [],
            hand=shown,
            events=events or [],
            resync=events is None,
        )


def show_terms(terms: Format, turn_time: int) -> Format:
    """`turn_time` is for terms that choose none."""
    seconds, part = divmod(turn_time, SECOND)
    usual = turn_time / SECOND if part else seconds
    return structs.replace(terms, turn_seconds=terms.turn_seconds or usual)


def show_seats(session: RoomSession, in_hand: Mapping[int, int] | None = None) -> list[Seat]:
    """`in_hand` is the open hand's stacks. Without it, they are as that hand began."""
    room, match, hand = session.room, session.room.running, session.hand
    people, seats = people_of(session.tx, (member.id for member in room.members)), []
    avatars = avatars_at_table(session.tx, [member.id for member in room.members])
    waiting, playing = next_deal.waiting_seats(session), next_deal.playing_seats(session)
    for number in range(room.size):
        member = room.member_at(number)
        seats.append(seat := _show_member(session, member, people) if member else Seat(seat=number))
        seat.avatar = avatars[member.id] if member else None
        seat.waits_for_blind, seat.plays_next = number in waiting, number in playing
        seat.posts_blind &= seat.waits_for_blind
        if match and (holder := match.chips_of(member) if member else match.at(number)):
            seat.stack = holder.stack
            if not holder.player:
                seat.kind, seat.name = "computer", holder.name
            if hand and in_hand and chips.is_dealt_in(session, match, holder):
                began = hand.stacks_before[number]
                seat.stack = in_hand.get(number, began)
                seat.chips_to_come = max(0, holder.stack - began)
    return seats


def _show_tournament(session: RoomSession, player_id: str) -> TableOfTournament | None:
    room = session.room
    if room.table is None:
        return None
    is_here = room.running and room.member(player_id)
    return TableOfTournament(
        id=str(room.tournament_id),
        table=table_number(room.id),
        waiting_for=room.table.status.wait,
        your_room_id=room.id if is_here else session.spectators.rooms.get(player_id),
    )


def _show_member(session: RoomSession, member: Member, people: People) -> Seat:
    room, player, sits_out = session.room, people[member.id], seating_of(session).is_open
    return Seat(
        seat=member.seat,
        kind="human",
        player=player,
        name=player.name,
        ready=member.ready,
        silent=session.is_silent(member, session.now),
        covered=bool(member.cover) and not sits_out,
        cover_reason=None if sits_out else member.cover,
        sitting_out=bool(member.cover) and sits_out,
        leaving=member.cover == "left",
        posts_blind=member.posts_blind,
        sits_out_next=member.sits_out_next,
        removed=member.departure == "removed",
        kept_until=optional_timestamp(schedule.unseated_at(room, member)),
        time_bank_seconds=room.bank_of(member),
    )


def _show_match(session: RoomSession, match: RoomMatch) -> Match:
    tx, format = session.tx, session.room.format
    voided, has_totals = history.voids_in(tx, match), match.settled or format.open_seats
    totals = history.totals_of(tx, format, match, voided) if has_totals else []
    table = session.room.table
    return Match(
        id=match.id,
        hand_number=match.hand_number,
        hands=match.hands,
        buy_in=match.buy_in,
        standings=history.show_standings(tx, totals) if match.settled else None,
        voided_hands=len(voided),
        ledger=_show_ledger(session, match, totals) if format.open_seats else None,
        ending=match.ending and not match.settled,
        ended_early=match.settled and format.is_undecided(match),
        computers_cover=format.covers_the_absent(match),
        seat_draw=match.seat_draw,
        **structs.asdict(FormatFacts(level=table.status.level) if table else format.facts(match)),
    )


def _show_ledger(session: RoomSession, match: RoomMatch, totals: list[Total]) -> list[LedgerRow]:
    if match.settled:
        return history.show_ledger(session.tx, totals, {})
    yet_to_buy = [
        Total(Placing.of((member.seat, member.id), 0), 0, 0, VoidShare())
        for member in session.room.members
        if not match.account_of(member.id)
    ]
    stacks = {each.player.id: each.stack for each in match.players if each.player}
    return history.show_ledger(session.tx, [*totals, *yet_to_buy], stacks)


def _start_blockers(session: RoomSession) -> list[StartBlocker]:
    room, tx, coins = session.room, session.tx, session.terms.buy_in
    absent = silent_creator(session)  # Start would unseat them.
    members = sorted((each for each in room.members if each is not absent), key=lambda m: m.seat)
    held = wallet.balances(tx.connection, [member.id for member in members])
    blockers = [] if is_enabled(tx, room.game) else [StartBlocker("game_disabled", [])]
    if seats := [member.seat for member in members if not member.ready]:
        blockers.append(StartBlocker("not_ready", seats))
    if seats := [member.seat for member in members if held[member.id] < coins]:
        blockers.append(StartBlocker("insufficient_coins", seats))
    if people_needed(session):
        blockers.append(StartBlocker("too_few_players", []))
    return blockers
