"""A whole room game in one file, to show that the host needs no change for it.

Everyone antes and gets one card, then in turn stays for another ante or drops. The highest card
that stayed takes the pot. The last player in wins without showing.
"""

from games.contract import (
    DECK,
    Event,
    GameSpec,
    IllegalAction,
    Outcome,
    RoomFormat,
    Schemas,
    Stakes,
    Step,
    View,
)
from games.fields import Request, Shape, card, many, seat, whole

MOVES = ("stay", "drop")
SEATS = 4


class Rules(Shape):
    ante = whole()
    buy_in = whole("Enough to stay in every hand of a match.")


class Held(Shape):
    seat = seat()
    card = card()


class Table(Shape):
    pot = whole()
    cards = many(Held, "Yours, and those shown down.")


class Result(Shape):
    winner = seat()


class LastIn:
    spec = GameSpec(
        id="last-in",
        name="Last In",
        summary="One card each. Stay or drop?",
        how_to_play=["Stay for one more ante, or drop. The highest card that stayed wins."],
        rulebook={1: {"ante": 10, "buy_in": 100}},
        schemas=Schemas(
            rules=Rules,
            table=Table,
            result=Result,
            actions=dict.fromkeys(MOVES, Request),
            legal_actions=dict.fromkeys(MOVES, Shape),
            events={"card_dealt": Held},
        ),
        room=RoomFormat(min_seats=2, max_seats=SEATS, hands=3, fallback_actions=["drop"]),
    )
    styles = {"bold": "Bold", "wary": "Wary"}
    cover_style = "wary"

    def stakes(self, setup):
        return Stakes(commit=setup.rules["buy_in"], max_win=setup.rules["buy_in"] * (SEATS - 1))

    def deal(self, setup, stacks, deck, previous):
        ante = setup.rules["ante"]
        players = [
            {"seat": seat, "card": dealt, "stack": stacks[seat] - ante, "move": None}
            for seat, dealt in zip(sorted(stacks), deck, strict=False)
        ]
        state = {"ante": ante, "pot": ante * len(players), "players": players}
        events = [Event("card_dealt", held(each), each["seat"]) for each in players]
        return Step(state, events, to_act=to_act(state))

    def act(self, state, seat, action):
        if seat != to_act(state):
            raise IllegalAction("It is not your turn.")
        state = {**state, "players": [dict(each) for each in state["players"]]}
        player = next(each for each in state["players"] if each["seat"] == seat)
        player["move"] = action["type"]
        if action["type"] == "stay":
            player["stack"] -= state["ante"]
            state["pot"] += state["ante"]
        if to_act(state) is not None:
            return Step(state, to_act=to_act(state))
        winner = max(still_in(state), key=lambda each: DECK.index(each["card"]))
        winner["stack"] += state["pot"]
        state["pot"] = 0
        return Step(state, outcome=Outcome({"winner": winner["seat"]}, stacks_of(state)))

    def view(self, state, seat):
        turn = to_act(state)
        shown = still_in(state) if turn is None and len(still_in(state)) > 1 else []
        cards = [held(each) for each in state["players"] if each in shown or each["seat"] == seat]
        offers = [{"type": move} for move in MOVES] if turn is not None and turn == seat else []
        table = {"pot": state["pot"], "cards": cards}
        return View(seat, table, offers, stacks_of(state), [each["card"] for each in cards])

    def choose(self, view, style, rng):
        good = DECK.index(view.cards[0]) >= len(DECK) // 2
        return {"type": "stay" if good or (style == "bold" and rng.random() < 0.5) else "drop"}


def held(player):
    return {"seat": player["seat"], "card": player["card"]}


def still_in(state):
    return [each for each in state["players"] if each["move"] != "drop"]


def to_act(state):
    undecided = (each["seat"] for each in state["players"] if each["move"] is None)
    return next(undecided, None) if len(still_in(state)) > 1 else None


def stacks_of(state):
    return {each["seat"]: each["stack"] for each in state["players"]}
