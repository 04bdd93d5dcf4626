"""One hand of Hold'em as it is stored: plain JSON, secrets included."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, NotRequired, TypedDict

MIN_PLAYERS, USUAL_PLAYERS, MAX_PLAYERS = 2, 6, 9
STREETS = ("preflop", "flop", "turn", "river")
BOARD_SIZES = (0, 3, 4, 5)
PREFLOP, FLOP, TURN, RIVER = range(4)


class Player(TypedDict):
    seat: int
    cards: list[str]
    stack: int
    """Chips behind, not counting `won`."""
    bet: int
    """Chips put in during this betting round."""
    paid: int
    """The ante, and chips gathered from earlier rounds."""
    folded: bool
    matched: int | None
    """The current bet as their last action of this round left it; None until they act."""
    returned: int
    won: int


class Hand(TypedDict):
    small_blind: int
    big_blind: int
    ante: NotRequired[int]
    """Absent if there is none."""
    dead: NotRequired[int]
    """Antes in the main pot that are in nobody's `paid`. Only a recorded hand has them."""
    players: list[Player]
    """Clockwise from the seat after the button."""
    positions: NotRequired[list[int]]
    """The fields of `Positions`. Absent if they are the usual ones for `players`."""
    board: list[str]
    """All five cards, of which `street` says how many are face up."""
    street: int
    bet: int
    """The total that a player must have put in during this round to stay in."""
    full_raise: int
    """The least that a full raise adds to `bet`."""
    turn: int | None
    """Who acts, as an index into `players`; None once the betting is over."""
    actions: list[list[int]]
    """The public history, each entry the fields of a `Move`."""
    rules_version: NotRequired[int]
    """Absent under version 1, whose hands are stored without it."""


KINDS = ("fold", "check", "call", "raise")
FOLD, CHECK, CALL, RAISE = range(4)


class Move(NamedTuple):
    """An action taken. Stored as a row of numbers, since the hand is saved at every action."""

    street: int
    seat: int
    kind: int
    amount: int
    to: int
    stack: int


class Positions(NamedTuple):
    """Seats. Only the big blind's is sure to be dealt in (T6)."""

    button: int
    small: int
    big: int


def copy_of(hand: Hand) -> Hand:
    """A hand that can be played on without touching the original. Cards and moves never change."""
    copy = hand.copy()
    copy["players"] = [player.copy() for player in hand["players"]]
    copy["actions"] = hand["actions"].copy()
    return copy


def rules_version(hand: Hand) -> int:
    return hand.get("rules_version", 1)


def live_players(hand: Hand) -> list[Player]:
    return [player for player in hand["players"] if not player["folded"]]


def order_of_dealing(seats: Iterable[int], button: int) -> list[int]:
    return sorted(seats, key=lambda seat: (seat <= button, seat))


def usual_positions(order: Sequence[int]) -> Positions:
    """The last seat dealt has the button. With two players it is also the small blind (H3)."""
    small, big = reversed(order) if len(order) == 2 else order[:2]
    return Positions(order[-1], small, big)


def positions_of(hand: Hand) -> Positions:
    if "positions" in hand:
        return Positions(*hand["positions"])
    return usual_positions([player["seat"] for player in hand["players"]])


def face_up_board(hand: Hand) -> list[str]:
    return hand["board"][: BOARD_SIZES[hand["street"]]]


def seat_to_act(hand: Hand) -> int | None:
    turn = hand["turn"]
    return None if turn is None else hand["players"][turn]["seat"]


def is_showdown(hand: Hand) -> bool:
    return hand["turn"] is None and len(live_players(hand)) > 1
