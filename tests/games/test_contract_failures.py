"""The contract suite can fail: each game here has one fault, and a named check must catch it."""

from dataclasses import replace
from random import Random

import pytest

from games.caribbean_stud import CaribbeanStud
from games.checks import CHECKS
from games.checks.fault import Fault
from games.checks.play import play_session
from games.contract import Draw, Event, IllegalAction, Option, Shown
from games.fields import Request, whole
from games.holdem import Holdem
from games.holdem.state import order_of_dealing
from tests.plugin.arranged_high_card import ArrangedHighCard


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


class HasItsOwnDice(CaribbeanStud):
    dice = Random(0)

    def deal(self, setup, stacks, deck, previous):
        return super().deal(setup, stacks, self.dice.sample(deck, len(deck)), previous)


class OffersOutOfTurn(CaribbeanStud):
    def view(self, state, seat):
        return replace(
            super().view(state, seat), legal_actions=super().view(state, 0).legal_actions
        )


class AdvisesTooMuch(CaribbeanStud):
    def advise(self, setup, view):
        return {**super().advise(setup, view), "hunch": "bet"}


class Overspends(CaribbeanStud):
    def largest_affordable(self, setup, balance):
        return {"ante": 1000}


class HidesItsBet(CaribbeanStud):
    def wagered(self, result):
        return (super().wagered(result)[0],) * 2


class ExplainsInOneString(CaribbeanStud):
    def explain(self, result, names):
        return result["explanation"]


class RevealsNothing(Holdem):
    def reveal(self, state):
        return self.view(state, None).table


class ExportsEveryCard(Holdem):
    def export_as_seen(self, name, hand, players, seat):
        return self.export(name, hand, players)


class ForgetsItsPots(Holdem):
    def review(self, hand):
        return super().review(hand)._replace(pots=[])


class IsItsOwnRival(Holdem):
    def choices(self, hand):
        return [each._replace(rivals=hand.stacks) for each in super().choices(hand)]


class FallsBackOnChecking(Holdem):
    spec = replace(Holdem.spec, room=replace(Holdem.spec.room, fallback_actions=["check"]))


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


class StagesTwoAces(CaribbeanStud):
    def stage(self, *arguments):
        return ["As", "As"]


class DrawsNoDealer(ArrangedHighCard):
    def arrange(self, table, result):
        layout = super().arrange(table, result)
        return replace(layout, rows=layout.rows[1:])


class StatesABurn(ArrangedHighCard):
    dealing_order = (Draw("yours"), Draw("burn"), Draw("dealers"))


class StatesHalfItsOrder(ArrangedHighCard):
    dealing_order = (Draw("yours", None),)


class HasAFallingLadder(Holdem):
    ladder = Holdem.ladder[::-1]


class KeepsItsOwnBlinds(Holdem):
    def deal(self, setup, *arguments):
        stakes = {name: value for name, value in setup.options.items() if "_seat" not in name}
        return super().deal(replace(setup, options=stakes), *arguments)


class ForgetsPosts(Holdem):
    def deal(self, setup, *arguments):
        options = {name: value for name, value in setup.options.items() if name != "posting_seats"}
        return super().deal(replace(setup, options=options), *arguments)


class AlwaysHasASmallBlind(Holdem):
    def deal(self, setup, stacks, *arguments):
        options = dict(setup.options)
        if "button_seat" in options and options["small_blind_seat"] not in stacks:
            options["small_blind_seat"] = order_of_dealing(stacks, options["big_blind_seat"])[-2]
        return super().deal(replace(setup, options=options), stacks, *arguments)


class PutsTheButtonOnTheSmallBlind(Holdem):
    def deal(self, setup, *arguments):
        options = dict(setup.options)
        if "button_seat" in options:
            options["button_seat"] = options["small_blind_seat"]
        return super().deal(replace(setup, options=options), *arguments)


class FoldsEveryone(Holdem):
    def has_folded(self, state, seat):
        return True


class CostsNoNumber(CaribbeanStud):
    def coach(self, *arguments):
        return super().coach(*arguments)._replace(verdict="mistake", cost=float("nan"))


class CoachesByMood(CaribbeanStud):
    def coach(self, *arguments):
        return super().coach(*arguments)._replace(chances=Random().random())


class CoachesOnItsView(CaribbeanStud):
    def coach(self, setup, view, action):
        view.table["player_cards"].append(view.table["player_cards"].pop(0))
        return super().coach(setup, view, action)


class RecommendsAnIllegalBet(CaribbeanStud):
    def coach(self, setup, view, action):
        bet = Option({"type": "bet", "amount": view.table["ante"]}, "Bet", 1)
        return super().coach(setup, view, action)._replace(options=[bet])


class RemembersTheDealer(CaribbeanStud):
    """It names no card: only the price gives the dealer's away."""

    def deal(self, setup, stacks, deck, previous):
        self.hidden = deck[6]
        return super().deal(setup, stacks, deck, previous)

    def coach(self, *arguments):
        return super().coach(*arguments)._replace(price=ord(self.hidden[0]) / 100)


class NamesACardInWords(CaribbeanStud):
    card = "the Ten of Diamonds"

    def coach(self, *arguments):
        return super().coach(*arguments)._replace(text=f"As you see, 9s lose to {self.card}.")


class NamesAPrintedCard(NamesACardInWords):
    card = "10♦"


class NamesACardsCode(NamesACardInWords):
    card = "Td"


class ShowsAnUnlistedHabit(CaribbeanStud):
    def summarise(self, *arguments):
        return super().summarise(*arguments)._replace(habits={"hunch": Shown(True, 0.5)})


class SumsUpByMood(CaribbeanStud):
    def summarise(self, *arguments):
        return super().summarise(*arguments)._replace(all_in_net=Random().random())


CAUGHT_BY = {
    OffersOutOfTurn: ("turns", "offers out of turn"),
    UnderstatesItsStakes: ("chips", "allows a final stack"),
    Rakes: ("chips", "Chips were made or lost"),
    RefusesItsOwnOffer: ("offers_accepted", "refused a legal action: No amounts"),
    TakesAnyAmount: ("others_refused", "beyond its offer"),
    LetsAnyoneAct: ("others_refused", "out of turn"),
    ChangesItsState: ("arguments_unchanged", "`act` changed"),
    HasItsOwnDice: ("reproducible", "The deal came out differently"),
    KeepsATuple: ("storable", "holds the tuple"),
    HasAnUndeclaredField: ("published", "does not declare"),
    PublishesAFloat: ("published", "holds the float"),
    OpensHiddenCardsInProofs: ("cards_listed", "their proof would open"),
    ShowsTheDealerAfterAFold: ("hidden_cards", "another list of events"),
    HintsAtTheDealersHand: ("hidden_cards", "another list of offers"),
    ComputerAlwaysChecks: ("computers", "when offered only"),
    ComputerHasItsOwnDice: ("computers", "with the same `rng`"),
    FallsBackOnChecking: ("fallback", "None of the offers"),
    HasAFallingLadder: ("ladder", "never fall"),
    KeepsItsOwnBlinds: ("big_blind", "was to be seat"),
    ForgetsPosts: ("placed_blinds", "Where the options place it"),
    AlwaysHasASmallBlind: ("placed_blinds", "Where the options place it"),
    PutsTheButtonOnTheSmallBlind: ("placed_button", "got the first private card"),
    FoldsEveryone: ("folding", "acts after"),
    AdvisesTooMuch: ("advice", "hunch"),
    CostsNoNumber: ("lessons", "`cost` must be a number"),
    CoachesByMood: ("lessons", "another lesson for the same view"),
    CoachesOnItsView: ("lessons", "`coach` changed its arguments"),
    RecommendsAnIllegalBet: ("lessons", "refuse the option"),
    RemembersTheDealer: ("lessons_keep_secrets", "A hidden card leaks"),
    NamesACardInWords: ("lessons_keep_secrets", "names Td, which"),
    NamesAPrintedCard: ("lessons_keep_secrets", "names Td, which"),
    NamesACardsCode: ("lessons_keep_secrets", "names Td, which"),
    ShowsAnUnlistedHabit: ("summaries", "the game's own `habits`"),
    SumsUpByMood: ("summaries", "another summary"),
    Overspends: ("affordable", "which commit 3,000"),
    HidesItsBet: ("wagers", "the player lost"),
    ExplainsInOneString: ("explanation", "a list of lines"),
    RevealsNothing: ("revealed", "leaves out"),
    ExportsEveryCard: ("exported_as_seen", "gets another export"),
    ForgetsItsPots: ("review", "its pots give"),
    IsItsOwnRival: ("choices", "no opponent's"),
    StagesTwoAces: ("scenarios", "repeats a card"),
    DrawsNoDealer: ("shows_the_view", "The layout and the view of seat 0 differ"),
    StatesABurn: ("order_is_true", "is card 3. It is card 2"),
    StatesHalfItsOrder: ("order_is_true", "is no card. It is card 2"),
}
BY_NAME = {check.of_hand.__name__: check for check in CHECKS}


@pytest.mark.parametrize("broken", CAUGHT_BY)
def test_its_check_catches(broken):
    game, (name, message) = broken(), CAUGHT_BY[broken]
    hands = (hand for seed in range(80) for hand in play_session(game, seed))
    with pytest.raises(Fault, match=message) as caught:
        BY_NAME[name].run(game, hands)
    assert len(caught.value.played.deck) == 52


def test_every_check_has_a_game_that_fails_it():
    assert {name for name, _ in CAUGHT_BY.values()} == set(BY_NAME)


def test_an_amount_that_its_schema_turns_away_need_not_be_refused_again():
    bets = {"bet": Request.from_dict({"amount": whole(least=2, most=2)})}
    actions = {**CaribbeanStud.spec.schemas.actions, **bets}
    options = Request.from_dict({"ante": whole(least=1, most=1)})
    schemas = replace(CaribbeanStud.spec.schemas, actions=actions, options=options)
    game = TakesAnyAmount()
    game.spec = replace(game.spec, schemas=schemas)
    BY_NAME["others_refused"].run(game, play_session(game, 0))
