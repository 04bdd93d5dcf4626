"""What every format decides: the next stakes, who is dealt in, when it is over, who is paid."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

from marshmallow import Schema, fields
from msgspec import Struct

from casino.core.clock import SECOND
from casino.core.values import SeatNumber, Timestamp, Whole
from casino.journal.records import Occupant
from casino.matches import blinds
from casino.matches.results import Placing
from casino.matches.state import MatchState
from games.contract import BIG_BLIND_SEAT, Json
from games.fields import whole

MOST_BUY_IN = 1_000_000

Stakes = dict[str, Whole]
"""The game's own, such as `{"small_blind": 5, "big_blind": 10, "ante": 1}`."""
TermFields = dict[str, fields.Field[Any]]


class InvalidTerm(Exception):
    def __init__(self, term: str, allowed: str) -> None:
        super().__init__(allowed)
        self.term = term


class GameDefaults(NamedTuple):
    """What a game is played for when nobody chooses."""

    buy_in: int
    hands: int
    ladder: Sequence[Stakes]
    """Empty if it offers no stakes."""


class Candidates(NamedTuple):
    """Which seats could play the next hand."""

    people: Collection[int]
    """Those who are sitting in."""
    computers: Collection[int]
    """Those that a computer has, or would be given."""
    waiting: Collection[int]
    """Of the people, those whom the big blind passed, in a game with no dead blinds."""
    posting: Collection[int] = ()
    """Those who would rather post a blind than wait for it."""


class Level(Struct):
    number: Annotated[Whole, "From 1."]
    stakes: Annotated[Stakes, "Of the latest hand. If levels are timed, of the next."]
    hands_left: Annotated[Whole, "At this level, after the latest. 0 if levels are timed."]
    next_stakes: Annotated[Stakes, "The same, once they have stopped rising."]
    on_break: Annotated[bool, "This level is over, and the next begins after a break."] = False
    ends_at: Annotated[
        Timestamp | None, "When a timed level, or the break, ends. Null while it is paused."
    ] = None
    paused_with: Annotated[Whole | None, "While it is paused, the seconds that were left."] = None


class KnockedOut(Struct):
    seat: SeatNumber
    place: Whole
    prize: Annotated[Whole, "The coins that they get at the end. Those who tie share."]


class FormatFacts(Struct, kw_only=True):
    """What a format adds to a match as its table shows it."""

    level: Annotated[Level | None, "A tournament's."] = None
    prizes: Annotated[list[Whole] | None, "A tournament's, in coins, by place."] = None
    knocked_out: Annotated[list[KnockedOut] | None, "From a tournament so far, earliest first."] = (
        None
    )


class Format(Struct, kw_only=True, frozen=True, omit_defaults=True, tag_field="format"):
    """A room's terms, and the rules that follow from them. A subclass states only what differs."""

    chips_are_coins: ClassVar[bool] = True
    open_seats: ClassVar[bool] = False
    """People come, buy chips and go while it runs."""
    deals_everyone_in: ClassVar[bool] = True
    """Every hand has all who have chips."""
    draws_seats: ClassVar[bool] = False
    can_pause: ClassVar[bool] = True
    plays_on_after_a_void: ClassVar[bool] = True
    moves_the_big_blind: ClassVar[bool] = True
    """Otherwise the game moves its own button."""
    review_time: ClassVar[int | None] = 8 * SECOND
    """How long a result stays up. With None, everyone present has a turn's time to go on (M5)."""
    bank_refills_every: ClassVar[int | None] = None
    idle_seat_kept: ClassVar[int | None] = None
    """How long someone who sits out or has no chips keeps their seat. None is to the end."""
    waits_for_people: ClassVar[int | None] = None
    """How long it plays on with nobody present. None is for as long as anyone has a seat."""

    stakes: Annotated[Stakes, "The game's own. Absent if it offers none."] = {}
    buy_in: Annotated[Whole, "What a seat costs. At a cash table, the most."]
    turn_seconds: int | None = None
    """None unless it was chosen: it is then the server's, which may be a fraction."""
    time_bank_seconds: Whole
    computers: Annotated[bool, "They fill the empty seats."]
    watchers: Annotated[bool, "Anyone with the invite may watch."]

    @classmethod
    def name(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def request_fields(cls, stakes: type[Schema] | None, usual: GameDefaults) -> TermFields:
        """How its own terms are asked for. `stakes` is None in a game that offers none."""
        return {}

    @classmethod
    def complete(cls, asked: Json, usual: GameDefaults, seats: int) -> Json:
        """The buy-in, the stakes and its own terms, with defaults. Raises `InvalidTerm`."""
        raise NotImplementedError

    def require_fit_for_computers(self, usual: GameDefaults, seats: int) -> None:
        """Raises `NotForComputers` unless they hold their own on these terms (T7)."""
        raise NotImplementedError

    @property
    def hand_limit(self) -> int:
        """0 if there is none."""
        return 0

    @property
    def starting_stack(self) -> int:
        return self.buy_in

    def stakes_for(self, state: MatchState, hand_number: int) -> Stakes:
        return self.stakes

    def dealt_in(self, state: MatchState, candidates: Candidates) -> list[int]:
        """Empty if the table cannot deal."""
        return [each.seat for each in state.players if each.stack]

    def options(self, state: MatchState, hand_number: int, seats: Collection[int]) -> Json:
        """For the game's deal."""
        options = dict(self.stakes_for(state, hand_number))
        if not self.moves_the_big_blind or state.big_blind_seat is None:
            return options
        if not state.dead_blinds:
            return options | {BIG_BLIND_SEAT: blinds.next_seat(seats, state.big_blind_seat)}
        return options | blinds.line_up(state, {*seats}, posting=seats).options

    def may_buy(self, state: MatchState, buyer: Occupant, at: int, left_with: int = 0) -> range:
        """The chips that they may add while it runs.

        A house table must be told `left_with`, since they may have left another of its stakes.
        """
        return range(0)

    def covers_the_absent(self, state: MatchState) -> bool:
        """Whether a computer plays for someone who is absent. If not, they check or fold."""
        return True

    def most_for_a_computer(self, state: MatchState) -> int | None:
        """Between hands, its chips above this go back to the house (T7)."""
        return None

    def is_over(self, state: MatchState) -> bool:
        """By its own rules. A fault or an operator can end any format sooner."""
        return state.voids_running > self.plays_on_after_a_void

    def can_be_abandoned(self, state: MatchState) -> bool:
        """Whether it ends, as things stand, once its people have gone (T8)."""
        return False

    def is_undecided(self, state: MatchState) -> bool:
        """Whether ending now would share out prizes that nobody has yet won."""
        return False

    def held(self, state: MatchState) -> int:
        """The coins that the chips on the table stand for. The escrow must hold just that."""
        return state.chips

    def committed(self, state: MatchState) -> dict[str, int]:
        """What each person has at stake."""
        return {each.player.id: self.buy_in for each in state.players if each.player}

    def placings(self, state: MatchState) -> list[Placing]:
        """What each seat would be paid if it ended now, in the order of the seats."""
        return [Placing.of(each.occupant, each.stack, each.name) for each in state.players]

    def standings(self, state: MatchState) -> list[Placing]:
        """If it ended now, best first."""
        return sorted(self.placings(state), key=lambda each: (each.place or 0, -each.stack))

    def facts(self, state: MatchState) -> FormatFacts:
        return FormatFacts()

    def prizes_in_view(self, state: MatchState) -> tuple[int, ...] | None:
        """For `View.prizes`."""
        return None if self.chips_are_coins else ()


def big_blind(stakes: Stakes) -> int:
    return max(stakes.values())


def require_playable(term: str, chips: int, stakes: Stakes, most: int) -> None:
    least = 2 * big_blind(stakes)
    if least > most and term != "min_buy_in":
        raise InvalidTerm("stakes", f"The big blind must be from 1 to {most // 2:,}.")
    if not least <= chips <= most:
        raise InvalidTerm(term, f"Must be from {least:,}, which is two big blinds, to {most:,}.")


def whole_term(
    title: str, about: str, limits: tuple[int, int], usual: int | None = None
) -> fields.Integer:
    field = whole(about, least=limits[0], most=limits[1], optional=True, title=title)
    field.metadata = {**field.metadata, **({} if usual is None else {"suggested": usual})}
    return field
