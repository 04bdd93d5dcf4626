"""Seeded random hands with uneven stacks, against pokerkit, in both directions.

pokerkit departs from the house rules in four places, which docs/reference/replay.md lists:
heads-up order under equal blinds (H3), a short big blind (H4), what reopens raising (H7), and odd
chips (H11).
"""

import os
import tomllib
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pokerkit import Automation, HandHistory, Mode, NoLimitTexasHoldem

from games.checks.play import placed_around
from games.contract import (
    BIG_BLIND_SEAT,
    BUTTON_SEAT,
    DECK,
    POSTING_SEATS,
    SMALL_BLIND_SEAT,
    Played,
)
from games.holdem import Holdem
from games.holdem.phh.history import read_history
from games.holdem.phh.reader import read_hands
from games.holdem.phh.replay import replay
from tests.support.pokerkit import in_pokerkit

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")

GAME = Holdem()
HANDS = int(os.environ.get("POKERKIT_HANDS", "150"))
AUTOMATIC = (
    *(Automation.ANTE_POSTING, Automation.BLIND_OR_STRADDLE_POSTING),
    *(Automation.BET_COLLECTION, Automation.RUNOUT_COUNT_SELECTION),
    *(Automation.HOLE_CARDS_SHOWING_OR_MUCKING, Automation.HAND_KILLING),
    *(Automation.CHIPS_PUSHING, Automation.CHIPS_PULLING),
)
ANTES = {
    "no ante": lambda count: [0] * count,
    "antes": lambda count: [10] * count,
    "big-blind ante": lambda count: [0, 50] + [0] * (count - 2),
    "button ante": lambda count: [0] * (count - 1) + [50],
}
BLINDS = {
    "two blinds": (2, lambda count: [25, 50]),
    "one blind, first": (2, lambda count: [50, 0]),
    "one blind, second": (2, lambda count: [0, 50]),
    "equal blinds": (3, lambda count: [50, 50]),
    "straddle": (3, lambda count: [25, 50, 100]),
    "two straddles": (4, lambda count: [25, 50, 100, 200]),
    "button straddle": (4, lambda count: [25, 50] + [0] * (count - 3) + [100]),
    "post": (4, lambda count: [25, 50] + [0] * (count - 3) + [-50]),
    "dead small blind and a post": (3, lambda count: [50, -50]),
    "dead small blind and two posts": (4, lambda count: [50, -50, 0, -50]),
    "a seat before the blinds": (4, lambda count: [0, 25, 50]),
    "two posts and a straddle": (5, lambda count: [25, 50, 100, -50, -25]),
}
"""The fewest players, and the field for a number of them."""


def uneven(rng, least):
    return rng.randint(least, least + rng.choice([12, 120, 600, 5000]))


def our_hand(rng, *, like_pokerkit=True, placed=False):
    seats = rng.sample(range(9), rng.randint(2, 9))
    small, big = rng.choice([(25, 50), (25, 50), (1, 2), (1, 1), (50, 50)])
    if like_pokerkit and len(seats) == 2 and small == big:
        big *= 2
    ante, big_seat = rng.choice([0, 1, rng.randint(1, big), big]), rng.choice(seats)
    stacks = {seat: uneven(rng, 1) for seat in seats}
    stacks[big_seat] += (ante + big) * like_pokerkit
    stakes = {"small_blind": small, "big_blind": big, "ante": ante, BIG_BLIND_SEAT: big_seat}
    if placed:
        stakes |= placed_around(big_seat, seats, 9, rng)
    return played_out(stakes, stacks, rng)


def played_out(options, stacks, rng):
    setup, deck = replace(GAME.spec.setup(), options=options), rng.sample(DECK, 52)
    step, actions = GAME.deal(setup, stacks, deck, None), []
    while step.to_act is not None:
        offers = GAME.view(step.state, step.to_act).legal_actions
        action = rng.choice([*offers, *[offers[1]] * 3])
        if action["type"] == "raise":
            most = min(action["max_to"], 2 * action["min_to"])
            action = {"type": "raise", "to": rng.randint(action["min_to"], most)}
        actions.append((step.to_act, action))
        step = GAME.act(step.state, step.to_act, action)
    return Played(setup, stacks, deck, None, actions), step.outcome


def export(hand):
    return GAME.export("hand", hand, {seat: f"Seat {seat}" for seat in hand.stacks})


def has_short_raise(hand):
    """Whether an all-in raised the bet by less than a full raise."""
    for before, after in pairwise(hand.steps(GAME)):
        acted = after.events[0].data
        if acted["action"] == "raise":
            offers = GAME.view(before.state, acted["seat"]).legal_actions
            if all(offer["type"] != "raise" for offer in offers):
                return True
    return False


def as_seen(hand, rng):
    names = {seat: f"Seat {seat}" for seat in hand.stacks}
    return GAME.export_as_seen("hand", hand, names, rng.choice(sorted(hand.stacks)))


def forms_of(hand):
    options, stacks = hand.setup.options, hand.stacks
    posters = options.get(POSTING_SEATS, [])
    forms = {
        "dead button": options[BUTTON_SEAT] not in stacks,
        "dead small blind": options[SMALL_BLIND_SEAT] not in stacks,
        "several posts": len(posters) > 1,
        "post with an ante": posters and options["ante"],
        "short post": any(stacks[s] < options["ante"] + options["big_blind"] for s in posters),
    }
    return [name for name, is_so in forms.items() if is_so]


@pytest.mark.parametrize("placed", [False, True], ids=["usual blinds", "dead and posted blinds"])
def test_our_hands_replay_in_pokerkit(placed):
    rng, tally = Random(1), Counter()
    for number in range(HANDS):
        hand, outcome = our_hand(rng, placed=placed)
        text = as_seen(hand, rng) if number % 3 == 0 else export(hand)
        history = next(HandHistory.loads_all(text))
        try:
            state = in_pokerkit(history)
        except ValueError:
            assert has_short_raise(hand), text
            tally["refused"] += 1
            continue
        pots = outcome.result["pots"]
        odd_chips = sum(len(pot["winners"]) - 1 for pot in pots)
        assert state.stacks == pytest.approx(history.finishing_stacks, abs=odd_chips), text
        tally.update(forms_of(hand) if placed else ())
        tally["side pots"] += len(pots) > 1
        tally["short of the ante"] += min(hand.stacks.values()) < hand.setup.options["ante"]
        tally["odd chips differ"] += state.stacks != history.finishing_stacks
    print(dict(tally))
    assert tally["short of the ante"] > HANDS / 20
    assert tally["refused"] < HANDS / 50
    assert tally["side pots"] > HANDS / 5
    if placed:
        forms = "dead button", "dead small blind", "several posts", "post with an ante"
        assert min(tally[form] for form in (*forms, "short post")) > HANDS / 20


@pytest.mark.parametrize(
    ("stacks", "placed", "blinds"),
    [
        ({0: 900, 2: 900, 3: 900}, (0, 1, 2, []), [50, 0, 0]),
        ({1: 900, 2: 900, 3: 900}, (0, 1, 2, [3]), [25, 50, -50]),
        ({0: 900, 2: 900, 3: 20, 4: 900}, (0, 1, 2, [3, 4]), [50, -50, -50, 0]),
        ({0: 900, 1: 900, 2: 900, 3: 900}, (0, 2, 3, []), [0, 25, 50, 0]),
        ({0: 900, 1: 900, 2: 900, 3: 900}, (0, 1, 3, []), [25, 0, 50, 0]),
        ({0: 40, 1: 30, 2: 50, 3: 900}, (0, 1, 2, [3]), [25, 50, -50, 0]),
    ],
    ids=["dead small", "dead button", "posts", "before small", "before big", "post covers all"],
)
def test_how_placed_blinds_are_written(stacks, placed, blinds):
    names = BUTTON_SEAT, SMALL_BLIND_SEAT, BIG_BLIND_SEAT, POSTING_SEATS
    for seed in range(10):
        hand, outcome = played_out(dict(zip(names, placed, strict=True)), stacks, Random(seed))
        text = export(hand)
        table = read_hands(text.encode(), "export")["hand"]
        assert table["blinds_or_straddles"] == blinds
        assert read_history(table).big_blind == 50
        assert replay(table)["status"] == "ok"
        state = in_pokerkit(next(HandHistory.loads_all(text)))
        odd_chips = sum(len(pot["winners"]) - 1 for pot in outcome.result["pots"])
        assert state.stacks == pytest.approx(table["finishing_stacks"], abs=odd_chips)


def their_action(state, last_faced, rng):
    """Whatever pokerkit allows, except a raise that H7 forbids."""
    turn, bet = (state.street_index, state.actor_index), max(state.bets)
    full_raise = max(50, state.completion_betting_or_raising_amount)
    is_open = turn not in last_faced or bet - last_faced[turn] >= full_raise
    if (roll := rng.random()) < 0.3 and is_open and state.can_complete_bet_or_raise_to():
        least = state.min_completion_betting_or_raising_to_amount
        most = state.max_completion_betting_or_raising_to_amount
        bet = rng.choice([least, min(2 * least, most), most])
        state.complete_bet_or_raise_to(bet)
    elif roll > 0.8 and state.checking_or_calling_amount:
        state.fold()
    else:
        state.check_or_call()
    last_faced[turn] = bet


def their_hand(rng, tally):
    ante_form, blind_form = rng.choice(list(ANTES)), rng.choice(list(BLINDS))
    fewest, blinds_for = BLINDS[blind_form]
    count, trims = rng.randint(fewest, 10), rng.random() < 0.5
    antes, blinds = ANTES[ante_form](count), (blinds_for(count) + [0] * count)[:count]
    # Large blinds must be paid in full (H4). pokerkit posts none from an ante that it gave back.
    owed = [
        a + abs(b) if abs(b) >= 50 or (b and a == 50) else 1
        for a, b in zip(antes, blinds, strict=True)
    ]
    stacks = [uneven(rng, least) for least in (owed[::-1] if count == 2 else owed)]
    game = NoLimitTexasHoldem(AUTOMATIC, trims, antes, blinds, 50, mode=Mode.CASH_GAME)
    state = game(stacks, count)
    deck, last_faced = rng.sample(DECK, 52), {}
    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
        elif state.hole_dealee_index is not None:
            state.deal_hole(deck.pop() + deck.pop())
        elif state.actor_index is None:
            state.deal_board("".join(deck.pop() for _ in range(state.board_dealing_count)))
        else:
            their_action(state, last_faced, rng)
    tally.update([ante_form, blind_form, f"{count} players", f"trimming {trims}"])
    return HandHistory.from_game_state(game, state, ante_trimming_status=trims).dumps(), state


def test_pokerkits_hands_of_every_form_replay_here():
    rng, tally = Random(2), Counter()
    for _ in range(HANDS):
        text, state = their_hand(rng, tally)
        verdict = replay(read_hands(text.encode(), "hand")["hand"])
        assert verdict["status"] == "ok", text
        pushes = [op.amounts for op in state.operations if type(op).__name__ == "ChipsPushing"]
        odd_chips = sum(max(sum(map(bool, amounts)) - 1, 0) for amounts in pushes)
        assert verdict["finishing_stacks"] == pytest.approx(state.stacks, abs=odd_chips), text
        tally["odd chips differ"] += verdict["finishing_stacks"] != state.stacks
    print(dict(tally))
    assert tally.keys() > {*ANTES, *BLINDS, "2 players", "10 players", "trimming True"}


@pytest.mark.parametrize("placed", [False, True], ids=["usual blinds", "dead and posted blinds"])
def test_an_export_replays_here_exactly_even_with_short_blinds(placed):
    rng = Random(3)
    for number in range(HANDS):
        hand, outcome = our_hand(rng, like_pokerkit=False, placed=placed)
        text = as_seen(hand, rng) if number % 3 == 0 else export(hand)
        table = read_hands(text.encode(), "export")["hand"]
        stacks = [outcome.stacks[seat - 1] for seat in table["seats"]]
        assert table["players"] == [f"Seat {seat - 1}" for seat in table["seats"]]
        assert replay(table) == {"status": "ok", "finishing_stacks": stacks, "compared": True}


@settings(deadline=None, derandomize=True, database=None)
@given(st.text() | st.text("\"'\\\n\x7f\x00]李😀"))
def test_any_name_survives_the_export(name):
    hand, _ = our_hand(Random(4))
    text = GAME.export(name, hand, dict.fromkeys(hand.stacks, name))
    hands = tomllib.loads(text + GAME.export(name + "2", hand, dict.fromkeys(hand.stacks, "")))
    assert list(hands) == [name, name + "2"]
    assert set(hands[name]["players"]) == {name}


def test_an_open_hand_is_not_exported():
    with pytest.raises(ValueError, match="settled"):
        export(Played(GAME.spec.setup(), {0: 500, 1: 500}, DECK, None, []))
