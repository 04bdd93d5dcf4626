"""What every format decides: the next stakes, who is dealt in, when it is over, who is paid."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar, NamedTuple

from casino.core.clock import SECOND
from casino.matches.state import MatchState, Who, who
from games.contract import BIG_BLIND_SEAT, Json

BRISK_REVIEW = 8 * SECOND
MOST_BUY_IN = 1_000_000


class BadTerm(Exception):
    def __init__(self, term: str, allowed: str) -> None:
        super().__init__(allowed)
        self.term = term


class Usual(NamedTuple):
    """What a game is played for when nobody chooses."""

    buy_in: int
    hands: int
    ladder: Sequence[Json]
    """Empty if it offers no stakes."""


class Company(NamedTuple):
    """Which seats could play the next hand."""

    people: Collection[int]
    """Those who are sitting in."""
    computers: Collection[int]
    """Those that a computer has, or would be given."""
    waiting: Collection[int]
    """Of the people, those whom the big blind passed while they sat out."""


def big_blind(stakes: Json) -> int:
    return int(max(stakes.values()))


def next_seat(seats: Collection[int], after: int) -> int:
    return min(seats, key=lambda seat: (seat <= after, seat))


def require_playable(term: str, chips: int, stakes: Json, most: int) -> None:
    least = 2 * big_blind(stakes)
    if least > most and term != "min_buy_in":
        raise BadTerm("stakes", f"The big blind must be from 1 to {most // 2:,}.")
    if not least <= chips <= most:
        raise BadTerm(term, f"Must be from {least:,}, which is two big blinds, to {most:,}.")


class Format(ABC):
    own_terms: ClassVar[tuple[str, ...]]
    """Beyond those that every format has."""
    chips_are_coins: ClassVar[bool] = True
    open_seats: ClassVar[bool] = False
    """People come, buy chips and go while it runs, and no computer plays for them."""
    plays_on_after_a_void: ClassVar[bool] = True
    moves_the_big_blind: ClassVar[bool] = True
    """Otherwise the game moves its own button."""
    review: ClassVar[int | None] = BRISK_REVIEW
    """How long a result stays up, for those who are dealt in next. None is M5."""
    bank_refills_every: ClassVar[int | None] = None
    waits_for_people: ClassVar[int | None] = None
    """How long it plays on with nobody present. None is for as long as anyone has a seat."""

    def __init__(self, terms: Json) -> None:
        self.terms = terms
        self.buy_in: int = terms["buy_in"]

    @classmethod
    @abstractmethod
    def complete(cls, given: Json, usual: Usual, seats: int) -> Json:
        """The buy-in, the stakes and `own_terms`, with defaults filled in. Raises `BadTerm`."""

    @abstractmethod
    def require_fit_for_computers(self, usual: Usual, seats: int) -> None:
        """Raises `NotForComputers` unless the house pays for them on its terms (T7)."""

    @property
    def hands(self) -> int:
        """The most that it deals; 0 for no limit."""
        return 0

    @property
    def starting_stack(self) -> int:
        return self.buy_in

    def begin(self, state: MatchState) -> None:  # noqa: B027
        """Everyone has just bought in."""

    def stakes(self, state: MatchState, hand_number: int) -> Json:
        return dict(self.terms.get("stakes", {}))

    def dealt_in(self, state: MatchState, company: Company) -> list[int]:
        """Empty if the table cannot deal."""
        return [each["seat"] for each in state.players if each["stack"]]

    def options(self, state: MatchState, hand_number: int, seats: Collection[int]) -> Json:
        """For the game's deal."""
        options, last = self.stakes(state, hand_number), state.big_blind_seat
        if self.moves_the_big_blind and last is not None:
            options[BIG_BLIND_SEAT] = next_seat(seats, last)
        return options

    def may_buy(self, stack: int) -> range:
        """The chips that someone with `stack` may add while it runs."""
        return range(0)

    def most_for_a_computer(self, state: MatchState) -> int | None:
        """Between hands, its chips above this go back to the house (T7)."""
        return None

    def count_hand(self, state: MatchState, after: Mapping[Who, int], *, voided: bool) -> None:
        state.finish_hand(after, voided=voided)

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
        return {each["player"]["id"]: self.buy_in for each in state.players if each["player"]}

    def results(self, state: MatchState) -> dict[int, Json]:
        """By seat, what its final stack does not say. A `prize` is paid in the stack's place."""
        return {}

    def payouts(self, state: MatchState) -> dict[Who, int]:
        """The coins for each seat, if it ended now."""
        results = self.results(state)
        return {
            who(each): paid_to({**each, **results.get(each["seat"], {})}) for each in state.players
        }

    def standings(self, state: MatchState) -> list[Json]:
        """If it ended now, best first."""
        results = self.results(state)
        rows = [{**each, **results.get(each["seat"], {})} for each in state.players]
        return sorted(rows, key=lambda row: (row.get("place", 0), -row["stack"]))

    def facts(self, state: MatchState) -> Json:
        """What else the table shows of it."""
        return {}


def paid_to(standing: Json) -> int:
    return int(standing["prize" if "prize" in standing else "stack"])
