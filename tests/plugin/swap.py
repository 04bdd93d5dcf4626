"""A game that asks the player for every kind of thing, and a twin with markup in all its words.

You hold three cards, and may swap some and raise before you stand. The highest card wins.
"""

from dataclasses import replace

from games.contract import (
    DECK,
    Draw,
    Fact,
    GameSpec,
    IllegalAction,
    Layout,
    Outcome,
    Payout,
    Row,
    Schemas,
    Stakes,
    Step,
    View,
)
from games.fields import Request, Shape, card, choice, flag, many, signed, text, whole

MARKUP = '<img src=x onerror="alert(1)"><b id="planted">&amp;</b>'


class Options(Request):
    ante = whole(least=2, most=50, suggested=10)
    pace = choice(["slow", "very_fast"])
    lucky = flag(optional=True)


class Swapping(Request):
    cards = many(card(), title="Cards to swap")


class Raising(Request):
    by = whole(least=1)


class RaiseOffer(Shape):
    min_by = whole()
    max_by = whole()


class Table(Shape):
    hand = many(card(nullable=True))
    drawn = many(card(nullable=True))
    dealer = card(nullable=True)
    bet = whole()
    chosen = text()


class Result(Shape):
    net = signed()


class Swap:
    spec = GameSpec(
        id="swap",
        name="Swap",
        summary="Three cards against one.",
        how_to_play=["Swap, raise, then stand."],
        rulebook={1: {}},
        emblem=("Td", "2c", "As", "Kh"),
        schemas=Schemas(
            rules=Shape,
            options=Options,
            table=Table,
            result=Result,
            actions={"swap": Swapping, "raise": Raising, "stand": Request},
            legal_actions={"swap": Shape, "raise": RaiseOffer, "stand": Shape},
        ),
    )
    dealing_order = (Draw("hand", 3), Draw("burn"), Draw("dealer"), Draw("drawn", None))

    def stakes(self, setup):
        return Stakes(commit=3 * setup.options["ante"], max_win=3 * setup.options["ante"])

    def deal(self, setup, stacks, deck, previous):
        state = {"deck": list(deck), "out": [], "played": [], "stack": stacks[0]}
        chosen = " ".join(str(value) for _, value in sorted(setup.options.items()))
        return Step({**state, "bet": setup.options["ante"], "chosen": chosen}, to_act=0)

    def act(self, state, seat, action):
        kind, view = action["type"], self.view(state, 0)
        offer = next((each for each in view.legal_actions if each["type"] == kind), None)
        out, by = action.get("cards", state["out"]), action.get("by", 0)
        if not offer or by > offer.get("max_by", 0) or not set(out) <= set(view.table["hand"]):
            raise IllegalAction("That is not on offer.")
        state = {**state, "out": out, "bet": state["bet"] + by, "played": [*state["played"], kind]}
        if kind != "stand":
            return Step(state, to_act=0)
        held = set(view.cards) - set(out)
        net = state["bet"] * (
            1 if max(map(DECK.index, held)) > DECK.index(state["deck"][4]) else -1
        )
        state["stack"] += net
        return Step(state, outcome=Outcome({"net": net}, {0: state["stack"]}))

    def view(self, state, seat):
        deck, over = state["deck"], "stand" in state["played"]
        hand, drawn = (
            cards if seat == 0 or over else [None] * len(cards)
            for cards in (deck[:3], deck[5 : 5 + len(state["out"])])
        )
        table = {"hand": hand, "drawn": drawn, "dealer": deck[4] if over else None}
        raising = {"type": "raise", "min_by": 2, "max_by": state["stack"] - state["bet"]}
        offers = [{"type": "swap"}, raising, {"type": "stand"}] if seat == 0 and not over else []
        return View(
            seat,
            {**table, "bet": state["bet"], "chosen": state["chosen"]},
            [offer for offer in offers if offer["type"] not in state["played"]],
            {0: state["stack"]},
            [each for each in (*hand, *drawn, table["dealer"]) if each],
        )

    def arrange(self, table, result):
        rows = [Row("dealer", "Dealer", [table["dealer"]]), Row("hand", "Dealt", table["hand"], 0)]
        return Layout(
            rows=rows + ([Row("drawn", "Drawn", table["drawn"], 0)] if table["drawn"] else []),
            facts=[Fact("Bet", table["bet"], 0, chips=True), Fact("Chosen", table["chosen"])],
        )


class MarkedOptions(Request):
    ante = whole(MARKUP, least=2, most=50, title=MARKUP)
    pace = choice([MARKUP], title=MARKUP)


class MarkedSwap(Swap):
    spec = replace(
        Swap.spec,
        id="marked",
        name=MARKUP,
        summary=MARKUP,
        how_to_play=[MARKUP],
        schemas=replace(Swap.spec.schemas, options=MarkedOptions),
    )
    scenarios = {"marked": MARKUP}

    def stage(self, scenario, seat, setup, stacks, previous):
        return ["As"]

    def arrange(self, table, result):
        return Layout(
            rows=[
                row._replace(label=MARKUP, note=MARKUP)
                for row in super().arrange(table, result).rows
            ],
            facts=[Fact(MARKUP, MARKUP)],
            prompt=MARKUP,
            actions={"stand": MARKUP},
            pay_table=[Payout(MARKUP, MARKUP, won=bool(result))],
        )

    def explain(self, result, names):
        return [MARKUP]
