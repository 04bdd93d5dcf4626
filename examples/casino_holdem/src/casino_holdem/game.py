"""One hand: the deal, the one decision, and what may be seen. The extras follow."""

from collections.abc import Mapping, Sequence

from casino_holdem.advice import call_value
from casino_holdem.explanation import explanation
from casino_holdem.layout import layout
from casino_holdem.odds import ODDS
from casino_holdem.rules import RULEBOOK, settle_call, settle_fold
from casino_holdem.scenarios import SCENARIOS
from casino_holdem.schemas import SCHEMAS, CasinoHoldemAdvice
from games.contract import (
    Draw,
    GameSpec,
    IllegalAction,
    Json,
    Layout,
    Outcome,
    Setup,
    Stacks,
    Stakes,
    Step,
    View,
)
from games.poker import HAND_RANKINGS

PLAYER = 0


class CasinoHoldem:
    spec = GameSpec(
        id="casino-holdem",
        name="Casino Hold'em",
        summary="Your two cards against the dealer's. See the flop, then call or fold.",
        how_to_play=(
            "Choose an ante. The deal takes it and sets twice as much aside, so that you can "
            "always afford to call.",
            "You and the dealer get two cards each. You see yours, and three of the five that you "
            "both share.",
            "Fold, and you lose only the ante. Or call for twice the ante, and see every card. "
            "Each of you plays the best five of seven.",
            "The dealer qualifies with a pair of fours or better. If the dealer does not, your "
            "ante wins and your call is returned.",
            "If the dealer qualifies, the better hand wins. A win pays the ante, and the call 1 to "
            "1. A loss takes both, and a tie returns both.",
            "A winning ante pays 100 to 1 for a royal flush, 20 for a straight flush, 10 for four "
            "of a kind, 3 for a full house, 2 for a flush and 1 for anything less.",
        ),
        rulebook=RULEBOOK,
        schemas=SCHEMAS,
        emblem=("4c", "4h", "Ks", "Ad"),
        hand_rankings=HAND_RANKINGS,
    )

    def stakes(self, setup: Setup) -> Stakes:
        ante, call_antes = setup.options["ante"], setup.rules["call_antes"]
        best = max(row["pays"] for row in setup.rules["pay_table"])
        return Stakes(commit=(1 + call_antes) * ante, max_win=(best + call_antes) * ante)

    def deal(
        self, setup: Setup, stacks: Stacks, deck: Sequence[str], previous: Json | None
    ) -> Step:
        state = {
            "rules": setup.rules,
            "ante": setup.options["ante"],
            "stack": stacks[PLAYER] - setup.options["ante"],
            "player": list(deck[0:2]),
            "dealer": list(deck[2:4]),
            "board": list(deck[4:9]),
            "decision": None,
        }
        return Step(state, to_act=PLAYER)

    def act(self, state: Json, seat: int, action: Json) -> Step:
        if action["type"] not in [offer["type"] for offer in _offers(state, seat)]:
            raise IllegalAction("Call or fold, once, on a hand of your own.")
        if action.get("amount", _call(state)) != _call(state):
            raise IllegalAction(f"The call on this ante is exactly {_call(state):,} coins.")
        if action["type"] == "fold":
            result = settle_fold(state["ante"])
        else:
            player, dealer = state["player"] + state["board"], state["dealer"] + state["board"]
            result = settle_call(state["rules"], state["ante"], player, dealer)
        stack = state["stack"] + state["ante"] + result["net"]
        settled = {**state, "stack": stack, "decision": action["type"]}
        return Step(settled, outcome=Outcome(result, {PLAYER: stack}))

    def view(self, state: Json, seat: int | None) -> View:
        seen = state["board"][:3]
        if state["decision"] == "call":
            seen = state["player"] + state["dealer"] + state["board"]
        elif seat == PLAYER:
            seen = state["player"] + seen
        return View(seat, _table(state, seen), _offers(state, seat), {PLAYER: state["stack"]}, seen)

    # Arranging

    dealing_order = (Draw("player", 2), Draw("dealer", 2), Draw("board", 5))

    def arrange(self, table: Json, result: Json | None) -> Layout:
        return layout(table, result)

    # Explaining

    def explain(self, result: Json, names: Mapping[int, str]) -> list[str]:
        return explanation(result)

    # Revealing

    def reveal(self, state: Json) -> Json:
        return _table(state, state["player"] + state["dealer"] + state["board"])

    # Budgeting

    def largest_affordable(self, setup: Setup, balance: int) -> Mapping[str, int]:
        ante = min(balance // (1 + setup.rules["call_antes"]), setup.rules["max_ante"])
        return {"ante": ante if ante >= setup.rules["min_ante"] else 0}

    # Advising

    advice_schema = CasinoHoldemAdvice

    def advise(self, setup: Setup, view: View) -> Json:
        if not view.legal_actions:
            raise IllegalAction("Advice is for a hand of yours that is still open.")
        value = call_value(setup.rules, view.table["player_cards"], view.table["board"][:3])
        return {"best": "call" if value > -1 else "fold", "call_ev": float(value), "fold_ev": -1.0}

    # KnownOdds

    odds = ODDS

    def wagered(self, result: Json) -> tuple[int, int]:
        amounts = [wager["amount"] for wager in result["wagers"]]
        return amounts[0], sum(amounts)

    # Staging

    scenarios: Mapping[str, str] = {name: each.description for name, each in SCENARIOS.items()}

    def stage(
        self, scenario: str, seat: int, setup: Setup, stacks: Stacks, previous: Json | None
    ) -> list[str]:
        return SCENARIOS[scenario].cards.split()


def _call(state: Json) -> int:
    return int(state["rules"]["call_antes"] * state["ante"])


def _offers(state: Json, seat: int | None) -> list[Json]:
    if seat != PLAYER or state["decision"]:
        return []
    return [{"type": "call", "amount": _call(state)}, {"type": "fold"}]


def _table(state: Json, seen: Sequence[str]) -> Json:
    def showing(cards: Sequence[str]) -> list[str | None]:
        return [card if card in seen else None for card in cards]

    return {
        "ante": state["ante"],
        "call": _call(state),
        "called": state["decision"] == "call",
        "player_cards": showing(state["player"]),
        "dealer_cards": showing(state["dealer"]),
        "board": showing(state["board"]),
        "pay_table": state["rules"]["pay_table"],
    }
