"""A whole game in one file, to show that the host needs no change for it.

The player sees a card and calls whether the dealer's is higher or lower. Only ranks count, and
the house wins ties.
"""

from games.contract import DECK, GameSpec, IllegalAction, Outcome, Schemas, Stakes, Step, View
from games.fields import Request, Shape, card, signed, whole


class Rules(Shape):
    pays = whole("To one.")


class Options(Request):
    stake = whole(least=1, most=100)


class Table(Shape):
    yours = card(nullable=True)
    dealers = card(nullable=True)


class Result(Shape):
    net = signed()


CALLS = {"higher": 1, "lower": -1}


class HighCard:
    spec = GameSpec(
        id="high-card",
        name="High Card",
        summary="Higher or lower?",
        how_to_play=["Call whether the dealer's card is higher or lower than yours."],
        rulebook={1: {"pays": 1}},
        schemas=Schemas(
            rules=Rules,
            options=Options,
            table=Table,
            result=Result,
            actions=dict.fromkeys(CALLS, Request),
            legal_actions=dict.fromkeys(CALLS, Shape),
        ),
    )

    def stakes(self, setup):
        stake = setup.options["stake"]
        return Stakes(commit=stake, max_win=stake * setup.rules["pays"])

    def deal(self, setup, stacks, deck, previous):
        state = {"cards": list(deck[:2]), "stack": stacks[0], "over": False, **setup.rules}
        return Step(state, to_act=0)

    def act(self, state, seat, action):
        if {"type": action["type"]} not in self.view(state, seat).legal_actions:
            raise IllegalAction("Call higher or lower, once.")
        yours, dealers = (DECK.index(card) // 4 for card in state["cards"])
        won = (dealers - yours) * CALLS[action["type"]] > 0
        net = state["stack"] * (state["pays"] if won else -1)
        stack = state["stack"] + net
        over = {**state, "stack": stack, "over": True}
        return Step(over, outcome=Outcome({"net": net}, {0: stack}))

    def view(self, state, seat):
        yours, dealers = state["cards"]
        table = {
            "yours": yours if seat == 0 or state["over"] else None,
            "dealers": dealers if state["over"] else None,
        }
        offers = [{"type": call} for call in CALLS] if seat == 0 and not state["over"] else []
        seen = [card for card in table.values() if card]
        return View(seat, table, offers, {0: state["stack"]}, seen)
