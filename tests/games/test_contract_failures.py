"""The contract suite can fail: each game here has one fault, and a named test must catch it."""

from dataclasses import replace
from random import Random

import pytest

from games.caribbean_stud import CaribbeanStud
from games.contract import Event, IllegalAction, Step
from games.holdem import Holdem
from tests.games import test_contract as suite


class NeverEnds(CaribbeanStud):
    def act(self, state, seat, action):
        return Step(state, to_act=seat)


class UnderstatesItsStakes(CaribbeanStud):
    def stakes(self, setup):
        return super().stakes(setup)._replace(max_win=0)


class RefusesItsOwnOffer(CaribbeanStud):
    def act(self, state, seat, action):
        if "amount" in action:
            raise IllegalAction("No amounts.")
        return super().act(state, seat, action)


class TakesAnyAmount(CaribbeanStud):
    def act(self, state, seat, action):
        return super().act(state, seat, {"type": action["type"]})


class LetsAnyoneAct(CaribbeanStud):
    def act(self, state, seat, action):
        return super().act(state, 0, action)


class KeepsATuple(CaribbeanStud):
    def deal(self, *arguments):
        step = super().deal(*arguments)
        return replace(step, state={**step.state, "seats": (0,)})


class ChangesItsState(CaribbeanStud):
    def act(self, state, seat, action):
        step = super().act(state, seat, action)
        state.update(step.state)
        return step


class HasAnUndeclaredField(CaribbeanStud):
    def view(self, state, seat):
        view = super().view(state, seat)
        if view.table["player_hand"]:
            view.table["player_hand"]["lucky"] = True
        return view


class PublishesAFloat(CaribbeanStud):
    def view(self, state, seat):
        view = super().view(state, seat)
        return replace(view, table={**view.table, "ante": float(state["ante"])})


class OpensHiddenCardsInProofs(CaribbeanStud):
    def view(self, state, seat):
        view = super().view(state, seat)
        return replace(view, cards=sorted({*view.cards, *state["dealer_cards"]}))


class ShowsTheDealerAfterAFold(CaribbeanStud):
    def act(self, state, seat, action):
        shown = Event("dealer_showed", {"cards": state["dealer_cards"]}, None)
        return replace(super().act(state, seat, action), events=[shown])


class HintsAtTheDealersHand(CaribbeanStud):
    """It names no card: only the order of the offers gives a hidden ace away."""

    def view(self, state, seat):
        view = super().view(state, seat)
        if any(card[0] == "A" for card in state["dealer_cards"]):
            view.legal_actions.reverse()
        return view


class Rakes(Holdem):
    def act(self, state, seat, action):
        step = super().act(state, seat, action)
        if step.outcome:
            stacks = {seat: max(chips - 1, 0) for seat, chips in step.outcome.stacks.items()}
            return replace(step, outcome=replace(step.outcome, stacks=stacks))
        return step


class ComputerAlwaysChecks(Holdem):
    def choose(self, view, style, rng):
        return {"type": "check"}


class ComputerHasItsOwnDice(Holdem):
    dice = Random(0)

    def choose(self, view, style, rng):
        return self.dice.choice([offer for offer in view.legal_actions if "min_to" not in offer])


COMPUTER = suite.test_a_room_games_computer_plays_legally_and_repeatably_in_every_style
CHIPS = suite.test_chips_are_conserved_and_the_net_is_within_the_stakes
SECRECY = suite.test_cards_that_a_viewer_cannot_see_change_nothing_for_them
CAUGHT_BY = {
    NeverEnds: suite.test_random_play_ends_and_only_the_seat_to_act_has_offers,
    UnderstatesItsStakes: CHIPS,
    Rakes: CHIPS,
    RefusesItsOwnOffer: suite.test_every_offer_is_accepted,
    TakesAnyAmount: suite.test_what_is_not_offered_is_refused,
    LetsAnyoneAct: suite.test_what_is_not_offered_is_refused,
    KeepsATuple: suite.test_state_survives_storage_and_a_record_reproduces_the_hand,
    ChangesItsState: suite.test_arguments_are_not_changed,
    HasAnUndeclaredField: suite.test_everything_published_fits_its_schema,
    PublishesAFloat: suite.test_everything_published_fits_its_schema,
    OpensHiddenCardsInProofs: suite.test_a_view_lists_exactly_the_cards_that_its_viewer_was_shown,
    ShowsTheDealerAfterAFold: SECRECY,
    HintsAtTheDealersHand: SECRECY,
    ComputerAlwaysChecks: COMPUTER,
    ComputerHasItsOwnDice: COMPUTER,
}


@pytest.mark.parametrize("broken", CAUGHT_BY)
def test_the_suite_catches(broken):
    with pytest.raises((AssertionError, IllegalAction)):
        CAUGHT_BY[broken](broken())
