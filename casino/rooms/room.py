"""A room as it is stored: its members, its match and its clocks."""

import secrets
from dataclasses import dataclass, field
from typing import Literal

from casino.core.shuffle import ClientSeed, NextDeal
from casino.matches import FORMATS, format_of
from casino.matches.format import Company, Format
from casino.matches.state import MatchState, Seated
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
    """Why they are not playing their seat. Where seats are open, they sit out instead (C3)."""
    covered_at: int = 0
    reacted_at: list[int] = field(default_factory=list)
    bank_used: int = 0
    """In seconds."""
    waits_for_blind: bool = False
    broke_at: int | None = None
    """Since when they have had no chips, where they could buy some."""

    @property
    def public(self) -> Json:
        return {"id": self.id, "name": self.name}

    def with_chips(self, stack: int) -> Seated:
        return Seated(seat=self.seat, kind="human", player=self.public, name=self.name, stack=stack)


@dataclass(slots=True, kw_only=True)
class Match(MatchState):
    id: str
    rules_version: int
    hands: int
    buy_in: int
    started_at: int
    styles: list[str]
    """The style that a computer plays each seat in."""
    carry: Json | None = None
    settled: bool = False
    ending: bool = False
    """Its creator has called the last hand (C6)."""
    leaver_present_at: int = 0
    """When anyone who has since given up their seat was last present (T8)."""
    has_voids: bool = False
    """Spares a running match the search for them."""
    has_debtors: bool = False
    """A void has left someone here owing coins, which their stack has yet to repay (V4)."""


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
    terms: Json | None = None
    """None if they are the game's usual ones."""

    @property
    def format(self) -> Format:
        """Of its latest match."""
        assert self.match
        return format_of(self.terms, self.match.buy_in, self.match.hands)

    @property
    def seats_are_open(self) -> bool:
        return bool(self.terms and self.running and FORMATS[self.terms["format"]].open_seats)

    @property
    def dealt_in_next(self) -> list[int]:
        """As things stand between hands. Empty if the table cannot deal."""
        assert self.match
        taken = {member.seat for member in self.members}
        fills = self.terms is None or self.terms["computers"]
        company = Company(
            people={member.seat for member in self.members if not member.cover},
            computers=set(range(self.size)) - taken if fills else (),
            waiting={member.seat for member in self.members if member.waits_for_blind},
        )
        return self.format.dealt_in(self.match, company)

    def bank_of(self, member: Member) -> int:
        """The seconds left in their time bank."""
        return int(self.terms["time_bank_seconds"]) - member.bank_used if self.terms else 0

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
