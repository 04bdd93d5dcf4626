"""What version 2 of Hold'em's rules changes (M4, H13), and what version 1 keeps."""

import tomllib
from itertools import combinations

import pytest

from games.contract import DECK, Played, Setup
from games.holdem import Holdem
from games.holdem.phh.replay import replay

GAME = Holdem()
FOLD, CHECK, CALL, ALL_IN = ({"type": kind} for kind in ("fold", "check", "call", "all_in"))
BET, RAISE = ({"type": "raise", "to": total} for total in (100, 300))


def terms(version, lot=0):
    return Setup(version, GAME.spec.rulebook[version], lot=lot)


def folded_round(version, seats, previous=None, lot=0):
    """A hand that nobody plays. Gives its button, its big blind and what it hands on."""
    step = GAME.deal(terms(version, lot), dict.fromkeys(seats, 500), DECK, previous)
    posted = {e.data["blind"]: e.data["seat"] for e in step.events if e.type == "blind_posted"}
    button = step.events[0].data["button"]
    while step.outcome is None:
        step = GAME.act(step.state, step.to_act, FOLD)
    return button, posted["big"], step.outcome.carry


def tables(seats):
    return [some for size in range(2, len(seats) + 1) for some in combinations(seats, size)]


def every_succession(version):
    """Each set of seats, with the button at each, followed by each set that could survive.

    What a hand passes on depends only on its seats and its button, so this covers whole matches.
    """
    for seats in tables(range(6)):
        for lot in range(len(seats)):
            button, big_blind, carry = folded_round(version, seats, lot=lot)
            for left in tables(seats):
                yield left, (button, big_blind), folded_round(version, left, carry)[:2]


def clockwise_of(seat, seats):
    return min(seats, key=lambda other: (other - seat - 1) % 6)


def test_new_hands_are_dealt_under_version_2():
    assert GAME.spec.setup() == terms(2)


def test_m4_however_seats_bust_nobody_posts_the_big_blind_twice_running():
    successions = list(every_succession(2))
    assert len(successions) == 2_052
    for left, (button, big_blind), (next_button, next_big_blind) in successions:
        assert next_big_blind != big_blind
        takes_the_button = len(left) == 2 and big_blind in left
        assert next_button == (big_blind if takes_the_button else clockwise_of(button, left))


def test_under_version_1_the_button_just_passes_on_even_if_a_big_blind_repeats():
    repeats = 0
    for left, (button, big_blind), (next_button, next_big_blind) in every_succession(1):
        assert next_button == clockwise_of(button, left)
        repeats += next_big_blind == big_blind
    assert repeats


def test_version_1_hands_on_the_button_alone_and_reads_no_more():
    assert folded_round(1, [0, 1, 2])[2] == {"button": 0}
    assert folded_round(1, [1, 2], {"button": 0, "big_blind_seat": 2})[0] == 1


TO_THE_TURN = [CALL, CALL, CALL, CHECK, *[CHECK] * 4]
TO_THE_RIVER = [*TO_THE_TURN, *[CHECK] * 4]
# Seat 0 has the button, so seats 1, 2, 3 and 0 act in that order after the flop.
SHOWDOWNS = {
    "checked down": ([*TO_THE_RIVER, *[CHECK] * 4], [1, 2, 3, 0]),
    "a bet": ([*TO_THE_RIVER, CHECK, CHECK, BET, CALL, CALL, CALL], [3, 0, 1, 2]),
    "a raise": ([*TO_THE_RIVER, BET, RAISE, FOLD, CALL, CALL], [2, 0, 1]),
    "a short all-in": ([*TO_THE_RIVER, RAISE, CALL, CALL, ALL_IN, CALL, CALL, CALL], [0, 1, 2, 3]),
    "an all-in call": ([*TO_THE_RIVER, CHECK, ALL_IN, FOLD, ALL_IN, FOLD], [2, 0]),
    "a bet on the turn": (
        [*TO_THE_TURN, CHECK, CHECK, BET, CALL, FOLD, CALL, *[CHECK] * 3],
        [2, 3, 0],
    ),
    "all in on the turn": ([*TO_THE_TURN, CHECK, CHECK, ALL_IN, CALL, CALL, FOLD], [1, 3, 0]),
}


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("case", SHOWDOWNS)
def test_h13_the_order_of_showing_in_the_events_and_the_export(case, version):
    actions, order = SHOWDOWNS[case]
    if version == 1:
        order = [seat for seat in (1, 2, 3, 0) if seat in order]
    stacks = {0: 400, 1: 1000, 2: 1000, 3: 1000}
    step, moves = GAME.deal(terms(version), stacks, DECK, None), []
    for action in actions:
        moves.append((step.to_act, action))
        step = GAME.act(step.state, *moves[-1])
    assert [event.data["seat"] for event in step.events if event.type == "cards_shown"] == order

    hand = Played(terms(version), stacks, DECK, None, moves)
    exported = tomllib.loads(GAME.export("hand", hand, dict.fromkeys(stacks, "")))["hand"]
    shows = [int(entry[1]) for entry in exported["actions"] if " sm " in entry]
    assert [exported["seats"][player - 1] - 1 for player in shows] == order
    assert replay(exported)["status"] == "ok"
