"""Seeded random hands with uneven stacks, against pokerkit, in both directions.

pokerkit departs from the house rules in three places, which `tests/cases/holdem.phhs` covers:
a short big blind lowers the bet (H4), short all-ins reopen raising differently (H7), and all the
odd chips go to one winner (H11).
"""

import tomllib
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pokerkit import Automation, HandHistory, Mode, NoLimitTexasHoldem

from games.contract import DECK, Played
from games.holdem import Holdem
from games.holdem.phh.reader import read_hands
from games.holdem.phh.replay import replay

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")

GAME = Holdem()
HANDS = 500
POKERKIT = NoLimitTexasHoldem(
    (
        *(Automation.ANTE_POSTING, Automation.BLIND_OR_STRADDLE_POSTING),
        *(Automation.BET_COLLECTION, Automation.RUNOUT_COUNT_SELECTION),
        *(Automation.HOLE_CARDS_SHOWING_OR_MUCKING, Automation.HAND_KILLING),
        *(Automation.CHIPS_PUSHING, Automation.CHIPS_PULLING),
    ),
    True,
    0,
    (25, 50),
    50,
    mode=Mode.CASH_GAME,
)


def uneven(rng, least):
    return rng.randint(least, rng.choice([120, 600, 5000]))


def our_hand(rng, least=50):
    seats = rng.sample(range(6), rng.randint(2, 6))
    stacks = {seat: uneven(rng, least) for seat in seats}
    setup, deck = GAME.spec.setup(lot=rng.randrange(60)), rng.sample(DECK, 52)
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


def test_our_hands_replay_in_pokerkit():
    rng, tally = Random(1), Counter()
    for _ in range(HANDS):
        hand, outcome = our_hand(rng)
        history = next(HandHistory.loads_all(export(hand)))
        try:
            *_, state = history
        except ValueError:
            assert has_short_raise(hand), export(hand)
            tally["refused"] += 1
            continue
        pots = outcome.result["pots"]
        odd_chips = sum(len(pot["winners"]) - 1 for pot in pots)
        assert not state.status
        assert state.stacks == pytest.approx(history.finishing_stacks, abs=odd_chips), export(hand)
        tally["side pots"] += len(pots) > 1
    assert tally["refused"] < HANDS / 50
    assert tally["side pots"] > HANDS / 5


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


def their_hand(rng):
    count = rng.randint(2, 6)
    state = POKERKIT([uneven(rng, 50) for _ in range(count)], count)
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
    return HandHistory.from_game_state(POKERKIT, state).dumps(), state


def test_pokerkits_hands_replay_here():
    rng = Random(2)
    for _ in range(HANDS):
        text, state = their_hand(rng)
        verdict = replay(read_hands(text.encode(), "hand")["hand"])
        assert verdict["status"] == "ok", text
        pushes = [op.amounts for op in state.operations if type(op).__name__ == "ChipsPushing"]
        is_split = any(sum(map(bool, amounts)) > 1 for amounts in pushes)
        odd_chips = state.player_count - 1 if is_split else 0
        assert verdict["finishing_stacks"] == pytest.approx(state.stacks, abs=odd_chips), text


def test_an_export_replays_here_exactly_even_with_short_blinds():
    rng = Random(3)
    for _ in range(HANDS):
        hand, outcome = our_hand(rng, least=1)
        table = read_hands(export(hand).encode(), "export")["hand"]
        stacks = [outcome.stacks[seat - 1] for seat in table["seats"]]
        assert table["players"] == [f"Seat {seat - 1}" for seat in table["seats"]]
        assert replay(table) == {"status": "ok", "finishing_stacks": stacks}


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
