"""The notices that a room leaves its players, in the words that they read (N1)."""

from typing import Literal, NamedTuple

from casino.accounts.notices import Cause, NoticeType, leave_notice
from casino.core.words import ordinal, plural
from casino.hands.hand import Hand
from casino.matches.results import Placing, Total
from casino.rooms import history
from casino.rooms.room import Absence, AbsenceCause, Departure, Member, RoomMatch
from casino.rooms.session import RoomSession

Ending = Literal["played_out", "host", "switched_off", "abandoned", "fault", "operator"]
Closing = Literal["idle", "damaged", "operator", "organiser"]


class _Event(NamedTuple):
    type: NoticeType
    by: Cause
    text: str


_DEPARTURES: dict[Departure, _Event] = {
    "left": _Event("cashed_out", "member", ""),
    "removed": _Event("removed", "host", "The host removed you."),
    "started_without": _Event(
        "unseated",
        "member",
        "Your device had been silent for a minute, so another player started without you.",
    ),
    "silent": _Event(
        "unseated",
        "member",
        "Your device had been silent for a minute, so another player freed your seat.",
    ),
    "sat_out": _Event(
        "unseated", "casino", "You lost your seat after sitting out for ten minutes."
    ),
    "no_chips": _Event("unseated", "casino", "You lost your seat after ten minutes with no chips."),
    "blocker": _Event("unseated", "casino", "You gave up your seat, as you blocked someone there."),
    "on_break": _Event("unseated", "casino", "You gave up your seat, as you are taking a break."),
    "suspended": _Event("unseated", "operator", "You lost your seat when you were suspended."),
    "not_adult": _Event(
        "unseated",
        "casino",
        "You gave up your seat at a public table, as your profile no longer says that you are an"
        " adult.",
    ),
}
_ENDINGS: dict[Ending, tuple[Cause, str]] = {
    "played_out": ("casino", "The {game} has ended."),
    "host": ("host", "The host ended the {game}."),
    "switched_off": ("casino", "The {game} ended, as the casino has closed its game for now."),
    "abandoned": ("casino", "The {game} ended early, as nobody was left playing it."),
    "fault": ("casino", "The {game} ended early, after a fault of the casino's."),
    "operator": ("operator", "An operator ended the {game} early."),
}
_CLOSINGS: dict[Closing, tuple[Cause, str]] = {
    "idle": ("casino", "Your room closed, as nobody had used it for a day."),
    "damaged": ("casino", "Your room closed after a fault of the casino's."),
    "operator": ("operator", "An operator closed your room."),
    "organiser": ("host", "One of the club's organisers closed your table."),
}
_ABSENCES: dict[AbsenceCause, tuple[Cause, str]] = {
    "timeout": ("casino", "Your time ran out."),
    "disconnected": ("casino", "Your device was silent for a minute."),
    "away": ("member", "You stepped away."),
    "left": ("member", "You left the table."),
    "suspended": ("operator", "You were suspended during play."),
    "elsewhere": ("casino", "You were at another table."),
}
_NOUNS = {"match": "match", "cash": "cash game", "tournament": "tournament"}


def departed(session: RoomSession, member: Member, why: Departure) -> None:
    """Once they are cashed out. Someone who chose to go hears only how a cash game went."""
    event, match = _DEPARTURES[why], session.room.running
    total = None
    if match and session.room.format.open_seats and match.account_of(member.id):
        totals = history.totals_of(session.tx, session.room.format, match)
        total = next(each for each in totals if each.placing.player_id == member.id)
    if total:
        text = f"{event.text} {_night(total)}".lstrip()
        hand = session.hand  # They may be gone before they have seen how it ended.
        last = hand.id if hand and not hand.is_open and member.id in hand.humans.values() else None
        _tell(session, member.id, event._replace(text=text), total.net, hand_id=last)
    elif why != "left":
        _tell(session, member.id, event)


def watcher_removed(session: RoomSession, player_id: str) -> None:
    _tell(session, player_id, _Event("removed", "host", "The host stopped you watching."))


def made_host(session: RoomSession, member: Member) -> None:
    text = "The host has gone, so you are now the host of your room."
    _tell(session, member.id, _Event("made_host", "casino", text), key=f"host:{session.room.id}")


def room_closed(
    session: RoomSession, why: Closing, reason: str | None = None, *, closer_id: str | None = None
) -> None:
    for player_id in [*(member.id for member in session.room.members), *session.watchers]:
        if player_id != closer_id:
            _tell(session, player_id, _Event("room_closed", *_CLOSINGS[why]), reason=reason)


def hand_voided(session: RoomSession, hand: Hand) -> None:
    assert hand.void
    cause: Cause = "operator" if hand.void.operator_id else "casino"
    who = "An operator" if hand.void.operator_id else "A fault of the casino's"
    if hand.void.cause == "cancelled":
        cause, who = "organiser", "The organiser cancelled the tournament, which"
    text = f"{who} voided hand {hand.number}. Everyone got back what they had put into it."
    reason = hand.void.detail if hand.void.operator_id else None
    for player_id in hand.humans.values():
        event = _Event("hand_voided", cause, text)
        _tell(session, player_id, event, 0, reason=reason, hand_id=hand.id)


def match_ended(session: RoomSession, match: RoomMatch, why: Ending) -> None:
    """To whoever did not see it coming: it was cut short, or they were not there."""
    room, format = session.room, session.room.format
    cause, text = _ENDINGS[why]
    text = text.format(game=_NOUNS.get(format.name(), "game"))
    for total in history.totals_of(session.tx, format, match):
        if (player_id := total.placing.player_id) is None:
            continue
        member = room.member(player_id)
        if format.open_seats and (member is None or member.is_going):
            is_news = False  # They are told as they go.
        elif member is None:
            is_news = total.placing.paid_out > 0
        else:
            expected = why == "played_out" or (why == "host" and member.id == match.ended_by)
            is_news = not expected or bool(member.cover) or session.is_silent(member, room.now)
        if is_news:
            kind: NoticeType = "cashed_out" if format.open_seats else "match_ended"
            result = _night(total) if format.open_seats else _result(total.placing, match.buy_in)
            _tell(session, player_id, _Event(kind, cause, f"{text} {result}"), total.net)


def played_for(session: RoomSession, member: Member, absence: Absence) -> None:
    """One notice for a whole absence, which is replaced as that goes on."""
    match, format = session.room.running, session.room.format
    assert match
    cause, text = _ABSENCES[absence.cause]
    if format.open_seats and absence.cause in ("timeout", "disconnected"):
        text = f"{text[:-1]}, so you were sat out."
    if absence.first_hand:
        text += f" {_moves_made(absence, is_covered=format.covers_the_absent(match))}"
    if absence.counted_hand:
        text += f" {_won_or_lost(absence.net, 'chip') if absence.net else 'That cost you nothing.'}"
    coins = absence.net if format.chips_are_coins else None
    hand_id = session.room.hand_id if absence.first_hand else None
    key = f"absence:{session.room.id}:{absence.cursor}"
    event = _Event("played_for_you", cause, text)
    _tell(session, member.id, event, coins, key=key, hand_id=hand_id)


def _moves_made(absence: Absence, *, is_covered: bool) -> str:
    first, last = absence.first_hand, absence.last_hand
    hands = f"hand {first}" if first == last else f"hands {first} to {last}"
    if not absence.moved:
        return f"The table finished {hands} without you."
    if is_covered:
        return f"A computer played for you in {hands}."
    if not absence.folds:
        return f"Your seat only checked in {hands}."
    if absence.folds > last - first:
        return f"Your cards were folded in {hands}."
    return f"Of {hands}, your cards were folded in {absence.folds}."


def _night(total: Total) -> str:
    bought, cashed = total.placing.bought_in, total.placing.stack
    voids = ", not counting voided hands" if total.voids.undone else ""
    result = _won_or_lost(total.net, "coin", voids)
    return f"You bought in for {bought:,} and cashed out {cashed:,}. {result}"


def _result(placing: Placing, buy_in: int) -> str:
    paid = f"{placing.paid_out:,} for your buy-in of {buy_in:,}"
    if placing.place is None:
        return f"You got back {paid}."
    return f"You came {ordinal(placing.place)}, and won {paid if placing.prize else 'no prize'}."


def _won_or_lost(net: int, unit: str, aside: str = "") -> str:
    if not net:
        return f"You broke even{aside}."
    return f"You {'won' if net > 0 else 'lost'} {plural(abs(net), unit)}{aside}."


def _tell(
    session: RoomSession,
    player_id: str,
    event: _Event,
    coins: int | None = None,
    *,
    reason: str | None = None,
    hand_id: str | None = None,
    key: str | None = None,
) -> None:
    room = session.room
    leave_notice(
        session.tx,
        player_id,
        event.type,
        event.text,
        by=event.by,
        at=room.now,
        reason=reason,
        coins=coins,
        game=room.game,
        room_id=room.id,
        match_id=room.running.id if room.running else None,
        hand_id=hand_id,
        tournament_id=room.tournament_id,
        key=key,
    )
