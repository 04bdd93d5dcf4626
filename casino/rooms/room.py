"""A room as it is stored: its members, its match and its clocks."""

import secrets
from dataclasses import dataclass, field
from typing import Literal

from casino.core.shuffle import ClientSeed, NextDeal
from casino.hands.hand import Seated
from games.contract import Json

REACTIONS = ("hello", "good_luck", "nice_hand", "well_played", "wow", "oops", "thanks", "good_game")
COVER_REASONS = ("timeout", "away", "left", "disconnected")


@dataclass(slots=True)
class Member:
    id: str
    name: str
    seat: int
    ready: bool = False
    """In the lobby, Ready. In review, Next hand."""
    cover: str | None = None
    covered_at: int = 0
    reacted_at: list[int] = field(default_factory=list)

    @property
    def public(self) -> Json:
        return {"id": self.id, "name": self.name}


@dataclass(slots=True)
class Match:
    id: str
    rules_version: int
    hands: int
    buy_in: int
    started_at: int
    players: list[Seated]
    """Everyone who bought in, with their chips as of the last finished hand."""
    styles: list[str]
    """The style that a computer plays each seat in."""
    hand_number: int = 0
    carry: Json | None = None
    settled: bool = False

    @property
    def with_chips(self) -> list[Seated]:
        return [each.copy() for each in self.players if each["stack"]]


@dataclass(slots=True)
class Room:
    id: str
    game: str
    visibility: Literal["private", "public"]
    size: int
    secret: str
    commitment: str
    now: int
    """The time of the latest step. No later step is dated before it."""
    since: int
    """When the current turn or review began. A lobby has been idle since then at the most."""
    status: Literal["lobby", "playing", "review", "closed"] = "lobby"
    deadline: int = 0
    """When the current turn or review runs out."""
    invite_code: str | None = None
    creator: int | None = None
    members: list[Member] = field(default_factory=list)
    """Longest-seated first."""
    readers: dict[str, int] = field(default_factory=dict)
    """Where each player's events begin. Its last players can still read a closed room."""
    seeds: list[ClientSeed] = field(default_factory=list)
    match: Match | None = None
    hand_id: str | None = None
    cursor: int = 0

    @property
    def drawn(self) -> NextDeal:
        return NextDeal(self.secret, self.commitment)

    @property
    def running(self) -> Match | None:
        return self.match if self.match and not self.match.settled else None

    def member(self, player_id: str) -> Member | None:
        return next((member for member in self.members if member.id == player_id), None)

    def member_at(self, seat: int | None) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def may_read(self, player_id: str) -> bool:
        if self.status == "closed":
            return player_id in self.readers
        return self.member(player_id) is not None


Heard = dict[str, int]
"""When the room last heard from each member, by player id. It is stored apart from the room."""


def new_invite_code() -> str:
    return secrets.token_hex(12)
