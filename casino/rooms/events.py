"""What a room tells its clients as things happen. A game's own events travel beside these."""

import re
from typing import Annotated, Literal

from msgspec import Struct

from casino.core.values import Player, SeatNumber, Timestamp, Whole
from casino.matches.formats.format import Level
from casino.rooms.history import Standing
from casino.rooms.room import AbsenceReason, Reaction, Wait

LeftBecause = Literal["left", "removed", "moved", "knocked_out"]


def _type_of(name: str) -> str:
    return re.sub("(?<!^)(?=[A-Z])", "_", name).lower()


class RoomEvent(Struct, tag=_type_of):
    """Each subclass is an event, whose `type` is its name in snake case."""


class MemberJoined(RoomEvent):
    """A player sat down."""

    seat: SeatNumber
    player: Player


class MemberLeft(RoomEvent):
    """A seat is empty again."""

    seat: SeatNumber
    reason: Annotated[LeftBecause, "The last two are at a scheduled tournament's table."]


class ReadyChanged(RoomEvent):
    """Ready, or Next hand."""

    seat: SeatNumber
    ready: bool


class CreatorChanged(RoomEvent):
    """Another member has the creator's role."""

    seat: SeatNumber


class InviteChanged(RoomEvent):
    """The old invite no longer works."""


class MatchStarted(RoomEvent):
    """The buy-in was paid."""

    match_id: str
    players: list[Standing]


class HandStarted(RoomEvent):
    """The game's events for the deal follow."""

    hand_number: Whole
    commitment: str


class TurnStarted(RoomEvent):
    """A seat is to act."""

    seat: SeatNumber
    turn: str
    deadline: Timestamp


class DeadlineMoved(RoomEvent):
    """The casino is back from an outage, whose time counts against nobody."""

    deadline: Annotated[Timestamp | None, "The room's, as play stood when the outage began."]


class SeatCovered(RoomEvent):
    """A person is absent. A computer plays for them in a match, and nobody in a tournament."""

    seat: SeatNumber
    reason: AbsenceReason


class SeatReclaimed(RoomEvent):
    """A person is playing their seat again."""

    seat: SeatNumber


class Reacted(RoomEvent, tag="reaction"):
    """A member reacted."""

    seat: SeatNumber
    reaction: Reaction


class HandEnded(RoomEvent):
    """The hand settled."""


class HandVoided(RoomEvent):
    """The hand was voided."""

    reason: str


class MatchEnded(RoomEvent):
    """The stacks went back to the wallets."""

    match_id: str
    standings: list[Standing]


class RoomClosed(RoomEvent):
    """Nothing more will happen here."""


class WatchersChanged(RoomEvent):
    """A watcher came, or went."""

    watchers: Whole


class ChipsBought(RoomEvent):
    """A buy-in or a top-up at a cash table."""

    seat: SeatNumber
    player: Annotated[Player | None, "Null for a computer."]
    amount: Whole


class CashedOut(ChipsBought):
    """Chips left a cash table."""


class ChipsTaken(ChipsBought):
    """Chips left a stack between hands, to repay a void or as a computer's above its limit."""


class SatOut(SeatCovered):
    """At a cash table."""


class SatIn(SeatReclaimed):
    """They came back."""


class LastHandCalled(RoomEvent):
    """The cash game ends after the open hand, if there is one."""


class SeatChoiceChanged(RoomEvent):
    """Someone asked to post a blind or to sit out from the next hand, or took that back."""

    seat: SeatNumber


class Paused(RoomEvent):
    """Play stops after the open hand, if there is one."""


class Resumed(RoomEvent):
    """The host has ended the pause, or its hour is used up."""

    deadline: Annotated[Timestamp | None, "Of the minute's notice. Null if play had not stopped."]


class PauseEnded(RoomEvent):
    """The notice is over, and the clocks run again."""


class LevelChanged(RoomEvent):
    """A scheduled tournament's level or break began, or its clock stopped or moved."""

    level: Level


class WaitChanged(RoomEvent):
    """A scheduled tournament's table must wait before its next hand, or need wait no more."""

    waiting_for: Wait | None


def event_types(base: type[RoomEvent] = RoomEvent) -> dict[str, type[RoomEvent]]:
    found: dict[str, type[RoomEvent]] = {}
    for each in base.__subclasses__():
        found |= {str(each.__struct_config__.tag): each, **event_types(each)}
    return found
