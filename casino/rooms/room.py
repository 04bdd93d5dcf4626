"""A room as it is stored: its members, its match and its clocks."""

import secrets
from typing import Literal

from msgspec import Struct, structs

from casino.core.ids import tournament_of
from casino.core.shuffle import ClientSeed, NextDeal, SeatDraw
from casino.core.values import Visibility
from casino.matches.formats import AnyFormat, usual_match
from casino.matches.formats.format import Candidates, Format, Level
from casino.matches.formats.scheduled import ScheduledTournament
from casino.matches.match import Match, MatchMachine
from casino.matches.state import MatchState, Seated, find
from casino.matches.tournaments.state import Hold

Reaction = Literal[
    "hello", "good_luck", "nice_hand", "well_played", "wow", "oops", "thanks", "good_game"
]
AbsenceReason = Literal["timeout", "away", "left", "disconnected"]
AbsenceCause = Literal[AbsenceReason, "suspended", "elsewhere"]
"""The others are told only that someone who is suspended, or at another table, is away."""
Departure = Literal[
    "left",
    "removed",
    "started_without",
    "silent",
    "sat_out",
    "no_chips",
    "blocker",
    "on_break",
    "suspended",
    "not_adult",
]
RoomStatus = Literal["lobby", "playing", "review", "closed"]
Wait = Literal[Hold, "resuming"]
TableKind = Literal["unlisted", "listed", "house", "club"]
"""Who can find it in the lobby. Quick Match's rooms are unlisted, as private ones are."""

MOST_PEOPLE = 500
"""In one cash game, counting those who have gone, since its ledger has a row for each."""
MOST_PEOPLE_OF_THE_HOUSE = 100
"""A house table need never end, and another can take its place."""

LastHeard = dict[str, int]
"""When the room last heard from each member, by player id. It is stored apart from the room."""


class Absence(Struct, omit_defaults=True):
    """What has been played for a member since they went."""

    cause: AbsenceCause
    cursor: int
    """The room's as it began, which tells it from their other absences."""
    first_hand: int = 0
    last_hand: int = 0
    moved: bool = False
    folds: int = 0
    net: int = 0
    counted_hand: int = 0
    """The latest that is in `net`. One that they were folded in counts before it ends."""
    latest_net: int = 0


class Pause(Struct):
    since: int | None = None
    """None until the open hand ends."""
    resumes_at: int | None = None
    """Set once notice has been given."""


class TableStatus(Struct):
    """What a tournament last told one of its tables."""

    level: Level
    wait: Wait | None = None
    until: int | None = None

    @property
    def may_end_sooner(self) -> bool:
        """Once everyone at every table has chosen Next hand."""
        return self.until is not None and self.wait != "break"


class TournamentTable(Struct):
    terms: ScheduledTournament
    status: TableStatus
    stopped_at: int | None = None
    """Since when a pause or a break has stopped its clocks."""


class Member(Struct, omit_defaults=True):
    id: str
    seat: int
    ready: bool = False
    """In the lobby, Ready. In review, Next hand."""
    cover: AbsenceReason | None = None
    """Why they are not playing their seat. The seating policy says what happens meanwhile."""
    covered_at: int = 0
    reacted_at: list[int] = []
    bank_used: int = 0
    """In seconds."""
    waits_for_blind: bool = False
    """In a game with no dead blinds. In any other, the match knows."""
    posts_blind: bool = False
    sits_out_next: bool = False
    broke_at: int | None = None
    """Since when they have had no chips, where they could buy some."""
    absence: Absence | None = None
    departure: Departure = "left"
    """Why they go, if that must wait for the open hand to end."""

    @property
    def is_going(self) -> bool:
        return self.cover == "left" or self.departure == "removed"

    @property
    def is_elsewhere(self) -> bool:
        """They were at another table as the tournament seated them, and have yet to come (E6)."""
        return self.absence is not None and self.absence.cause == "elsewhere"

    def start_afresh(self) -> None:
        """Forget all that belonged to the match which has ended."""
        fresh = Member(self.id, self.seat, reacted_at=self.reacted_at)
        for name in self.__struct_fields__:
            setattr(self, name, getattr(fresh, name))


class RoomMatch(MatchState, kw_only=True):
    """A match's state, with what only its room needs to know."""

    hands: int
    buy_in: int
    started_at: int
    styles: list[str] = []
    """The style that a computer plays each seat in."""
    ending: bool = False
    """A host has called the last hand (C6)."""
    ended_by: str | None = None
    leaver_present_at: int = 0
    """When anyone who has since given up their seat was last present."""
    has_voids: bool = False
    """Spares a running match the search for them."""
    has_debtors: bool = False
    """A void has left someone here owing coins, which their stack has yet to repay (V4)."""
    seat_draw: SeatDraw | None = None
    removed: list[str] = []
    """Those whom the host has removed, who cannot come back (C9)."""
    banks_used: dict[str, int] = {}
    """By those who have left, in case they come back (C8)."""
    pause: Pause | None = None
    paused_for: int = 0
    """In all the pauses that are over."""

    @classmethod
    def of(cls, match: Match, started_at: int) -> "RoomMatch":
        hands, buy_in = match.format.hand_limit, match.format.buy_in
        return cls(**structs.asdict(match.state), hands=hands, buy_in=buy_in, started_at=started_at)

    @property
    def is_paused(self) -> bool:
        """From the host's asking until notice is given."""
        return self.pause is not None and self.pause.resumes_at is None

    @property
    def stopped_at(self) -> int | None:
        """Since when a pause has stopped its clocks, if one has."""
        return self.pause.since if self.pause else None

    def chips_of(self, member: Member) -> Seated | None:
        return find(self.players, (member.seat, member.id))


class Room(Struct):
    id: str
    game: str
    visibility: Visibility
    size: int
    secret: str
    commitment: str
    now: int
    """The time of the latest step. No later step is dated before it."""
    since: int
    """When the current turn or review began. A lobby has been idle since then at the most."""
    status: RoomStatus = "lobby"
    deadline: int = 0
    """When the current turn or review runs out."""
    invite_code: str | None = None
    creator: int | None = None
    members: list[Member] = []
    """Longest-seated first."""
    readers: dict[str, int] = {}
    """Where each player's events begin. Its last players can still read a closed room."""
    seeds: list[ClientSeed] = []
    match: RoomMatch | None = None
    """The latest."""
    hand_id: str | None = None
    cursor: int = 0
    terms: AnyFormat | None = None
    """None if they are the game's usual ones."""
    listed: bool = False
    club_id: str | None = None
    house_table: str | None = None
    """Which of the house's stakes it is played for."""
    hostless: bool = False
    """An organiser opened it without sitting, so nobody becomes its creator (G2)."""
    removed: list[str] = []
    """Of a room that needs no invite, those whom a host has removed. The oldest give way."""
    table: TournamentTable | None = None
    """If it is a table of a scheduled tournament, which then has its terms."""

    def __post_init__(self) -> None:
        if self.match:  # Earlier releases stored this only as the room's status.
            self.match.hand_is_open = self.status == "playing"

    @property
    def running(self) -> RoomMatch | None:
        return self.match if self.match and not self.match.settled else None

    @property
    def tournament_id(self) -> str | None:
        return tournament_of(self.id) if self.table else None

    @property
    def chosen_terms(self) -> Format | None:
        """None if they are the game's usual ones."""
        return self.table.terms if self.table else self.terms

    @property
    def kind(self) -> TableKind:
        if self.house_table:
            return "house"
        return "club" if self.club_id else "listed" if self.listed else "unlisted"

    @property
    def has_a_lobby(self) -> bool:
        """Otherwise it has no host and no invite, and closes when its match ends."""
        return (self.visibility == "private" or self.listed) and not self.table

    @property
    def is_crowded(self) -> bool:
        """Whether its cash game takes only people whom it has had before."""
        match = self.running
        known = (
            len({each.player.id for each in match.accounts}.union(match.removed)) if match else 0
        )
        return known >= (MOST_PEOPLE_OF_THE_HOUSE if self.house_table else MOST_PEOPLE)

    @property
    def free_seats(self) -> int:
        """Those that a newcomer could take now."""
        match = self.running
        is_shut = match and (match.ending or not self.format.open_seats or self.is_crowded)
        return 0 if is_shut else self.size - len(self.members)

    @property
    def format(self) -> Format:
        """Of its latest match."""
        assert self.match
        return self.chosen_terms or usual_match(self.match.buy_in, self.match.hands)

    @property
    def state_machine(self) -> MatchMachine:
        """Over its latest match."""
        assert self.match
        return MatchMachine(self.format, self.size, self.match)

    @property
    def candidates(self) -> Candidates:
        taken = {member.seat for member in self.members}
        return Candidates(
            people={each.seat for each in self.members if not (each.cover or each.sits_out_next)},
            computers=set(range(self.size)) - taken if self.format.computers else (),
            waiting={member.seat for member in self.members if member.waits_for_blind},
            posting={member.seat for member in self.members if member.posts_blind},
        )

    @property
    def dealt_in_next(self) -> list[int]:
        """As things stand between hands. Empty if the table cannot deal."""
        assert self.match
        return self.format.dealt_in(self.match, self.candidates)

    @property
    def drawn(self) -> NextDeal:
        return NextDeal(self.secret, self.commitment)

    def bank_of(self, member: Member) -> int:
        """The seconds left in their time bank."""
        terms = self.chosen_terms
        return terms.time_bank_seconds - member.bank_used if terms else 0

    def member(self, player_id: str) -> Member | None:
        return next((member for member in self.members if member.id == player_id), None)

    def member_at(self, seat: int | None) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def has_removed(self, player_id: str) -> bool:
        return player_id in self.removed or bool(self.running and player_id in self.running.removed)

    def keep_out(self, player_id: str) -> None:
        """A new invite does that for a room which cannot be joined without one."""
        if self.kind != "unlisted" and player_id not in self.removed:
            self.removed = [*self.removed, player_id][-MOST_PEOPLE:]

    def may_read(self, player_id: str) -> bool:
        if self.status == "closed" or self.table:
            return player_id in self.readers
        return self.member(player_id) is not None


def new_invite_code() -> str:
    return secrets.token_hex(12)
