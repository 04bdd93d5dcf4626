"""How a match stands: whose chips are at the table, and what else a format has to remember."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct, structs

from casino.core.values import SeatKind
from casino.journal.records import Occupant, RecordedStack, VoidCause
from games.contract import Json

HOUSE_RULES = 3
"""In version 2 computers' stacks are limited (T7), and a game that everyone has left ends (T8).

Version 3 has a card room's blinds (T6, C2), returns (C8), absences (K5) and seat draw (K6).
"""


class PlayerId(Struct, frozen=True):
    """A person, wherever one is stored. Their name is added when an answer is built."""

    id: str


class Seated(Struct, omit_defaults=True):
    """Someone's chips at a seat."""

    seat: int
    player: PlayerId | None
    """None for a computer."""
    stack: int
    name: str = ""
    """A computer's, as the table shows it. The log does not have it."""

    @classmethod
    def of(cls, occupant: Occupant, stack: int, name: str = "") -> Self:
        seat, player_id = occupant
        return cls(seat, PlayerId(player_id) if player_id else None, stack, name)

    @property
    def player_id(self) -> str | None:
        return self.player.id if self.player else None

    @property
    def kind(self) -> SeatKind:
        return "human" if self.player else "computer"

    @property
    def occupant(self) -> Occupant:
        return self.seat, self.player_id

    def copy(self) -> Self:
        return structs.replace(self)

    def recorded(self) -> RecordedStack:
        return RecordedStack(self.seat, self.kind, self.player_id, self.stack)


def find(among: Iterable[Seated], occupant: Occupant) -> Seated | None:
    return next((each for each in among if each.occupant == occupant), None)


class Account(Struct):
    """One person's night at a cash table."""

    player: PlayerId
    seat: int
    """Their latest."""
    bought_in: int = 0
    cashed_out: int = 0
    committed: int = 0
    """Bought since they last cashed out."""
    left_with: int = 0
    """What they last cashed out, until they buy in again (C8)."""
    left_at: int = 0


class Bust(Struct, array_like=True):
    seat: int
    hand_number: int
    stack: int
    """What they began that hand with."""


class MatchState(Struct, kw_only=True):
    """It does not grow with the hands that are played. Only `Match` changes it."""

    id: str
    rules_version: int
    players: list[Seated]
    """By seat, with their chips as if the open hand had not begun."""
    house_rules: int = 1
    """The version that it began under. A match with no terms is the same under all."""
    house_table: str | None = None
    """Which of the house's stakes it is played for, if it is one of the house's tables."""
    hand_number: int = 0
    """Of the latest hand that was dealt."""
    hand_is_open: bool = False
    voids_running: int = 0
    """How many of the latest hands in a row were voided while open."""
    void_cause: VoidCause | None = None
    """Of the latest hand, if it was voided while open."""
    carry: Json | None = None
    """What the game's last settled hand gave to the next, such as the button."""
    big_blind_seat: int | None = None
    dead_blinds: bool = False
    """Whether it is dealt as in `blinds.py`. The next three are kept only if so."""
    small_blind_seat: int | None = None
    """The seat that was due the last one, whether or not it was posted."""
    big_blind_player: str | None = None
    paid_up: list[int] = []
    """The seats that need not wait for the big blind. It changes only between hands."""
    stakes: dict[str, int] = {}
    """At a scheduled tournament's table, those of the level that its latest hand was dealt in."""
    busts: list[Bust] = []
    accounts: list[Account] = []
    departed: list[Seated] = []
    """Those who gave up their seat during the open hand, with what they still have in it."""
    at_deal: list[Seated] | None = None
    """The players as the open hand began, if chips have been bought or cashed out since."""
    changes: int = 0
    """How many times chips have been bought, cashed out or taken since the start."""
    settled: bool = False

    @property
    def hands_finished(self) -> int:
        return self.hand_number - self.hand_is_open

    @property
    def with_chips(self) -> list[Seated]:
        return [each.copy() for each in self.players if each.stack]

    @property
    def as_dealt(self) -> list[Seated]:
        return self.players if self.at_deal is None else self.at_deal

    @property
    def chips(self) -> int:
        return sum(each.stack for each in (*self.players, *self.departed))

    @property
    def stacks(self) -> list[tuple[Occupant, int]]:
        return [(each.occupant, each.stack) for each in (*self.players, *self.departed)]

    def at(self, seat: int) -> Seated | None:
        return next((each for each in self.players if each.seat == seat), None)

    def account_of(self, player_id: str | None) -> Account | None:
        return next((each for each in self.accounts if each.player.id == player_id), None)
