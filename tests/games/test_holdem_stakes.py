"""Hold'em at a room's own stakes: antes (T2), nine seats, and a big blind that the host places."""

from dataclasses import replace
from random import Random

import pytest

from games.checks.requests import take
from games.contract import BIG_BLIND_SEAT, DECK, Played
from games.holdem import Holdem

GAME = Holdem()
FOLD, CHECK, CALL, ALL_IN = ({"type": kind} for kind in ("fold", "check", "call", "all_in"))
NAMES = dict(enumerate(["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]))


def setup(small=25, big=50, ante=10, big_seat=1):
    stakes = GAME.stakes_schema().load({"small_blind": small, "big_blind": big, "ante": ante})
    return replace(GAME.spec.setup(), options=stakes | {BIG_BLIND_SEAT: big_seat})


def played(stacks, *actions, scenario="side-pot", **stakes):
    """Seat 0 is the small blind. Unless told otherwise, the shorter stack has the better hand."""
    terms, stacks = setup(**stakes), dict(enumerate(stacks))
    front = GAME.stage(scenario, 0, terms, stacks, None)
    deck = front + [card for card in DECK if card not in front]
    step, taken = GAME.deal(terms, stacks, deck, None), []
    for action in actions:
        taken.append((step.to_act, action))
        step = GAME.act(step.state, *taken[-1])
    return Played(terms, stacks, deck, None, taken), step


def play(stacks, *actions, **terms):
    return played(stacks, *actions, **terms)[1]


def offers(step):
    return GAME.view(step.state, step.to_act).legal_actions


def final(step):
    return list(step.outcome.stacks.values())


def events(step, kind):
    return [event.data for event in step.events if event.type == kind]


def test_antes_go_to_the_middle_before_the_blinds_and_are_no_bet():
    step = play([1000] * 3)
    assert [event.type for event in step.events[:3]] == [
        "hand_dealt",
        "antes_posted",
        "blind_posted",
    ]
    table = GAME.view(step.state, None).table
    assert (table["ante"], table["pot"]) == (10, 105)
    assert table["pots"] == [{"amount": 30, "seats": [0, 1, 2]}]
    assert [(s["stack"], s["bet"]) for s in table["seats"]] == [(965, 25), (940, 50), (990, 0)]
    assert offers(step)[1:3] == [
        {"type": "call", "amount": 50},
        {"type": "raise", "min_to": 100, "max_to": 990},
    ]
    assert final(play([1000] * 3, FOLD, FOLD)) == [965, 1045, 990]


def test_stacks_short_of_the_ante_win_only_what_they_matched():
    end = play([1000, 2000, 3, 7], CALL, *[CHECK] * 7)
    assert [pot["amount"] for pot in end.outcome.result["pots"]] == [12, 12, 106]
    assert final(end) == [1046, 1940, 12, 12]


def test_a_big_blind_that_posts_nothing_is_still_owed_in_full():
    step = play([1000, 10, 1000])
    assert [(b["amount"], b["all_in"]) for b in events(step, "blind_posted")] == [
        (25, False),
        (0, True),
    ]
    assert offers(step)[1] == {"type": "call", "amount": 50}
    assert final(play([1000, 10, 1000], FOLD)) == [990, 30, 990]


def test_a_short_stack_pays_the_ante_first():
    step = play([1000, 30, 1000])
    assert events(step, "antes_posted")[0]["antes"][1]["amount"] == 10
    assert events(step, "blind_posted")[1]["amount"] == 20
    assert final(play([1000, 30, 1000], FOLD)) == [970, 70, 990]


@pytest.mark.parametrize(
    ("stacks", "expected"),
    [([3, 1000], [6, 997]), ([1000, 3], [997, 6]), ([3, 4], [6, 1]), ([2, 5, 900], [6, 6, 895])],
)
def test_antes_can_leave_nothing_to_bet(stacks, expected):
    assert final(play(stacks)) == expected


@pytest.mark.parametrize("blind", [1, 50])
@pytest.mark.parametrize("before", [[], [CALL]], ids=["heads-up", "three"])
def test_a_small_blind_equal_to_the_big_may_check_and_so_may_the_big(blind, before):
    stacks, stakes = [1000] * (2 + len(before)), {"small": blind, "big": blind, "ante": 0}
    for seat in (0, 1):
        step = play(stacks, *before, *[CHECK] * seat, **stakes)
        assert (step.to_act, offers(step)[1]) == (seat, CHECK)
        assert offers(step)[2]["min_to"] == 2 * blind


@pytest.mark.parametrize(
    ("seats", "big", "button", "small", "first"),
    [
        ([1, 4, 6, 8], 1, 6, 8, 4),
        ([1, 4, 6, 8], 4, 8, 1, 6),
        ([1, 4, 6, 8], 8, 4, 6, 1),
        ([0, 3, 5], 0, 3, 5, 3),
        ([2, 7], 2, 7, 7, 7),
        ([2, 7], 7, 2, 2, 2),
    ],
)
def test_the_small_blind_and_the_button_come_before_the_hosts_big_blind(
    seats, big, button, small, first
):
    step = GAME.deal(setup(big_seat=big), dict.fromkeys(seats, 900), DECK, {"button": seats[0]})
    table = GAME.view(step.state, None).table
    assert (table["button"], table["small_blind_seat"], step.to_act) == (button, small, first)
    while not step.outcome:
        step = GAME.act(step.state, step.to_act, FOLD)
    assert GAME.big_blind_seat(step.outcome.carry) == table["big_blind_seat"] == big


def test_the_host_may_place_the_big_blind_at_the_usual_stakes():
    step = GAME.deal(GAME.spec.setup({BIG_BLIND_SEAT: 0}), {0: 900, 1: 900}, DECK, None)
    assert [(b["seat"], b["amount"]) for b in events(step, "blind_posted")] == [(1, 25), (0, 50)]
    assert not events(step, "antes_posted")


def test_nine_all_ins_make_eight_pots_each_with_its_line():
    end = play([100 * n for n in range(1, 10)], *[ALL_IN] * 6, CALL, CALL, CALL)
    assert final(end) == [900, 800, 700, 600, 500, 400, 300, 200, 100]
    lines = GAME.explain(end.outcome.result, NAMES)
    assert lines[0].startswith("The main pot of 900 goes to Ann")
    assert lines[-1].startswith("The seventh side pot of 200 goes to Hal")


@pytest.mark.parametrize(
    ("scenario", "winners", "best_two"),
    [
        ("split-pot", 9, ["straight", "straight"]),
        ("kicker", 1, ["pair", "pair"]),
        ("royal-flush", 1, ["royal_flush", "four_of_a_kind"]),
    ],
)
def test_scenarios_hold_at_nine_seats(scenario, winners, best_two):
    result = play([500] * 9, ALL_IN, *[CALL] * 8, scenario=scenario, big_seat=4).outcome.result
    assert sorted(share["seat"] for share in result["pots"][0]["winners"]) == [*range(winners)]
    assert [seat["hand"]["category"] for seat in result["seats"][:2]] == best_two


def test_an_ante_does_not_make_a_fold_look_reckless():
    def lapses(opening):
        raises = [{"type": "raise", "to": to} for to in (opening, 900)]
        return GAME.review(played([5000] * 3, *raises, FOLD, FOLD, ante=50)[0]).lapses

    assert lapses(150) == {}
    assert lapses(200) == {2: "reckless"}


def test_someone_all_in_for_the_ante_has_no_bearing_on_how_the_others_played():
    holes = ["9c", "8c", "Ac", "4d", "3d", "Ad"]
    deck = holes + [card for card in DECK if card not in holes]
    hand = Played(setup(), {0: 5000, 1: 5000, 2: 5}, deck, None, [(0, ALL_IN), (1, CALL)])
    assert GAME.review(hand).lapses == {1: "reckless"}  # junk that leads is excused


def test_random_hands_pay_nobody_more_than_they_matched_and_are_reviewed_and_explained():
    rng, most_pots = Random(1), 0
    for _ in range(300):
        seats = rng.sample(range(9), rng.randint(2, 9))
        big = rng.choice([1, 2, 50])
        terms = setup(rng.randint(1, big), big, rng.randint(0, big), rng.choice(seats))
        stacks = {seat: rng.randint(1, big * rng.choice([1, 3, 30])) for seat in seats}
        deck, actions = rng.sample(DECK, 52), []
        step = GAME.deal(terms, stacks, deck, None)
        while not step.outcome:
            actions.append((step.to_act, take(GAME, rng.choice(offers(step)), rng)))
            step = GAME.act(step.state, *actions[-1])
        result, pots = step.outcome.result, step.outcome.result["pots"]
        nets = {seat: step.outcome.stacks[seat] - stacks[seat] for seat in seats}
        assert sum(nets.values()) == 0
        moved = GAME.review(Played(terms, stacks, deck, None, actions)).pots
        for seat in seats:
            assert nets[seat] <= sum(min(stacks[seat], stacks[s]) for s in seats if s != seat)
            assert nets[seat] == sum(pot[seat] for pot in moved)
        shown = any(seat["hand"] for seat in result["seats"])
        assert len(GAME.explain(result, NAMES)) == (len(pots) if shown else 1)
        most_pots = max(most_pots, len(pots))
    assert most_pots >= 6
