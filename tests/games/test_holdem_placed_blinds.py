"""Hold'em where the host places the button and the blinds: dead ones (T6), and posts (C2)."""

from random import Random

import pytest

from casino.core.registry import HostedGame
from games.caribbean_stud import CaribbeanStud
from games.checks.play import placed_around
from games.checks.requests import take
from games.contract import (
    BIG_BLIND_SEAT,
    BUTTON_SEAT,
    DECK,
    POSTING_SEATS,
    SMALL_BLIND_SEAT,
    Played,
)
from games.holdem import Holdem

GAME = Holdem()
FOLD, CHECK, CALL, ALL_IN = ({"type": kind} for kind in ("fold", "check", "call", "all_in"))
NAMES = dict(enumerate(["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]))


def played(stacks, *actions, at=(0, 1, 2), posting=(), ante=0, scenario="side-pot"):
    """`at` is the button and the blinds. A stack of 0 is not dealt in. The shortest stack wins."""
    options = dict(zip((BUTTON_SEAT, SMALL_BLIND_SEAT, BIG_BLIND_SEAT), at, strict=True))
    options |= {"small_blind": 25, "big_blind": 50, "ante": ante}
    setup = GAME.spec.setup(options | {POSTING_SEATS: list(posting)} if posting else options)
    stacks = {seat: chips for seat, chips in enumerate(stacks) if chips}
    front = GAME.stage(scenario, max(stacks), setup, stacks, None)
    deck = front + [card for card in DECK if card not in front]
    step, taken = GAME.deal(setup, stacks, deck, None), []
    for action in actions:
        taken.append((step.to_act, action))
        step = GAME.act(step.state, *taken[-1])
    return Played(setup, stacks, deck, None, taken), step


def play(stacks, *actions, **terms):
    return played(stacks, *actions, **terms)[1]


def offers(step):
    return GAME.view(step.state, step.to_act).legal_actions


def events(step, kind):
    return [event.data for event in step.events if event.type == kind]


def blinds(step):
    return [(each["seat"], each["blind"], each["amount"]) for each in events(step, "blind_posted")]


def test_only_a_staking_game_that_says_so_deals_dead_blinds():
    class Released(Holdem):
        deals_dead_blinds = False

    class Unstaked(CaribbeanStud):
        deals_dead_blinds = True

    games = GAME, Released(), Unstaked(), CaribbeanStud()
    assert [HostedGame(game).deals_dead_blinds for game in games] == [True, False, False, False]


@pytest.mark.parametrize("deals_them", [True, False])
def test_the_lobby_says_whether_a_game_deals_dead_blinds(quick_world, deals_them):
    game = Holdem()
    game.deals_dead_blinds = deals_them
    listing = quick_world(games=[game]).visitor.get("/v1/games/holdem")
    assert listing["rules"]["dead_blinds"] is deals_them


@pytest.mark.parametrize(
    ("seats", "at", "posted", "before_the_flop", "after_it"),
    [
        ([1, 2, 3], (0, 1, 2), [1, 2], [3, 1, 2], [1, 2, 3]),
        ([0, 2, 3], (0, 1, 2), [2], [3, 0, 2], [2, 3, 0]),
        ([2, 3, 5], (0, 1, 2), [2], [3, 5, 2], [2, 3, 5]),
        ([0, 3, 5], (7, 8, 0), [0], [3, 5, 0], [0, 3, 5]),
        ([0, 1, 2, 3], (0, 2, 3), [2, 3], [0, 1, 2, 3], [1, 2, 3, 0]),
        ([0, 1, 2, 3], (0, 1, 3), [1, 3], [0, 1, 2, 3], [1, 2, 3, 0]),
        ([1, 4], (4, 4, 1), [4, 1], [4, 1], [1, 4]),
    ],
    ids=["button", "small", "both", "round the end", "before small", "before big", "two"],
)
def test_who_posts_and_the_order_of_dealing_acting_and_showing(
    seats, at, posted, before_the_flop, after_it
):
    hand, step = played([900 * (seat in seats) for seat in range(9)], at=at)
    assert [seat for seat, _, _ in blinds(step)] == posted
    assert events(step, "hand_dealt")[0]["button"] == at[0]
    firsts = [(each["seat"], each["cards"][0]) for each in events(step, "cards_dealt")]
    assert firsts == list(zip(after_it, hand.deck, strict=False))
    turns = []
    while not step.outcome:
        table = GAME.view(step.state, None).table
        assert (table["button"], table["small_blind_seat"], table["big_blind_seat"]) == at
        turns.append(step.to_act)
        step = GAME.act(step.state, step.to_act, offers(step)[1])
    assert turns == before_the_flop + 3 * after_it
    assert [each["seat"] for each in events(step, "cards_shown")] == after_it
    assert step.outcome.carry == {"button": at[0], "big_blind_seat": at[2]}


def test_blinds_placed_in_the_usual_seats_deal_as_with_the_big_blind_alone():
    hand, step = played([900] * 4)
    alone = GAME.spec.setup({BIG_BLIND_SEAT: 2})
    assert step == GAME.deal(alone, hand.stacks, hand.deck, None)
    assert "positions" not in step.state


def test_the_odd_chip_goes_to_the_first_winner_after_a_dead_button():
    actions = ALL_IN, CALL, FOLD, FOLD
    end = play([900, 0, 900, 900, 900], *actions, at=(1, 2, 3), scenario="split-pot")
    assert end.outcome.result["pots"][0]["winners"] == [
        {"seat": 4, "amount": 938},
        {"seat": 0, "amount": 937},
    ]


def test_folding_to_a_lone_big_blind_makes_no_pot():
    hand, end = played([900, 0, 900, 900], FOLD, FOLD)
    assert end.outcome.stacks == hand.stacks
    assert end.outcome.result["pots"] == []
    assert [event.type for event in end.events] == ["player_acted", "bet_returned"]
    assert GAME.explain(end.outcome.result, NAMES) == [
        "The big blind goes back to Cy, as everyone else folded."
    ]
    assert GAME.review(hand) == ([], {})


def test_a_post_is_a_live_bet_with_the_option_to_raise():
    step = play([900] * 5, posting=[3, 4], ante=5)
    assert blinds(step) == [(1, "small", 25), (2, "big", 50), (3, "posted", 50), (4, "posted", 50)]
    assert (step.to_act, GAME.view(step.state, None).table["pot"]) == (3, 200)
    assert offers(step)[1:3] == [CHECK, {"type": "raise", "min_to": 100, "max_to": 895}]
    raised = GAME.act(step.state, 3, {"type": "raise", "to": 150})
    assert (raised.to_act, offers(raised)[1]) == (4, {"type": "call", "amount": 100})


def test_the_big_blind_still_acts_last_after_a_post():
    step = play([900] * 4, CHECK, CALL, CALL, posting=[3])
    assert (step.to_act, offers(step)[1]) == (2, CHECK)


def test_a_short_post_is_all_in_and_wins_only_what_it_matched():
    step = play([900, 900, 900, 30], posting=[3], ante=10)
    assert events(step, "blind_posted")[-1] == {
        "seat": 3,
        "blind": "posted",
        "amount": 20,
        "stack": 0,
        "all_in": True,
    }
    end = play([900, 900, 900, 30], FOLD, FOLD, posting=[3], ante=10)
    assert end.outcome.stacks == {0: 890, 1: 865, 2: 875, 3: 100}


def test_a_post_that_covers_everyone_has_nothing_to_decide():
    assert play([40, 30, 50, 900], posting=[3]).to_act == 0
    assert play([51, 30, 50, 900], posting=[3]).to_act == 3


def test_a_folded_post_cannot_leave_while_part_of_it_may_come_back():
    assert GAME.has_folded(play([900] * 4, FOLD, posting=[3]).state, 3)
    short_big_blind = [900, 900, 10, 900]
    assert not GAME.has_folded(play(short_big_blind, FOLD, posting=[3]).state, 3)
    assert GAME.has_folded(play(short_big_blind, FOLD, CALL, posting=[3]).state, 3)
    assert play(short_big_blind, FOLD, FOLD, posting=[3]).outcome.stacks[3] == 875


def test_folded_posts_beyond_a_short_big_blind_stay_in_the_pot():
    hand, end = played([900, 0, 10, 900, 900], FOLD, FOLD, FOLD, posting=[3, 4])
    assert end.outcome.stacks == {0: 900, 2: 110, 3: 850, 4: 850}
    assert GAME.review(hand).pots == [{0: 0, 2: 100, 3: -50, 4: -50}]


@pytest.mark.parametrize(
    "terms",
    [{"at": (0, 1, 5)}, {"at": (0, 2, 2)}, {"posting": [5]}, {"posting": [1]}, {"posting": [2]}],
    ids=str,
)
def test_seats_that_cannot_be_dealt_are_refused(terms):
    with pytest.raises(ValueError, match="must be dealt in"):
        play([900] * 4, **terms)


@pytest.mark.parametrize("stacks", [[0, 9, 9, 9], [9, 0, 9, 9], [0, 0, 9, 9, 9]], ids=str)
def test_a_scenario_reaches_its_asker_around_dead_seats(stacks):
    end = play(stacks, *[CALL] * (1 + (not stacks[1])), scenario="royal-flush")
    assert end.outcome.result["seats"][-1]["hand"]["category"] == "royal_flush"


def test_random_hands_add_up_and_are_reviewed_and_explained():
    rng = Random(1)
    for _ in range(600):
        seats, big = rng.sample(range(9), rng.randint(2, 9)), rng.choice([1, 2, 50])
        ante = rng.choice([0, rng.randint(0, big)])
        stakes = {"small_blind": rng.randint(1, big), "big_blind": big, "ante": ante}
        placed = {BIG_BLIND_SEAT: seats[0]} | placed_around(seats[0], seats, 9, rng)
        stacks = {seat: rng.randint(1, big * rng.choice([1, 3, 30])) for seat in seats}
        hand = Played(GAME.spec.setup(stakes | placed), stacks, rng.sample(DECK, 52), None, [])
        (step,), folding, kept = hand.steps(GAME), rng.choice([0, 0.9]), set()
        while not step.outcome:
            action = FOLD if rng.random() < folding else take(GAME, rng.choice(offers(step)), rng)
            hand.actions.append((step.to_act, action))
            step = GAME.act(step.state, *hand.actions[-1])
            shown = GAME.view(step.state, None).stacks
            kept |= {(seat, shown[seat]) for seat in seats if GAME.has_folded(step.state, seat)}
        result, moved = step.outcome.result, GAME.review(hand).pots
        assert kept <= step.outcome.stacks.items()
        assert sum(step.outcome.stacks.values()) == sum(stacks.values())
        for each in result["seats"]:
            seat = each["seat"]
            assert each["net"] == step.outcome.stacks[seat] - stacks[seat]
            assert each["net"] == sum(pot[seat] for pot in moved)
        is_showdown = any(each["hand"] for each in result["seats"])
        assert len(GAME.explain(result, NAMES)) == (len(result["pots"]) if is_showdown else 1)
