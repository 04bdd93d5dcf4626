"""One hand of Caribbean Stud: the deal, the one decision, and what may be seen."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from pathlib import Path
from typing import Literal, TypedDict, cast

from marshmallow import Schema

from games.caribbean_stud import coaching
from games.caribbean_stud.advice import prospects
from games.caribbean_stud.odds import ODDS
from games.caribbean_stud.rules import (
    CURRENT,
    RULEBOOK,
    Rules,
    bet_antes,
    committed_antes,
)
from games.caribbean_stud.scenarios import SCENARIOS
from games.caribbean_stud.schemas import SCHEMAS, CaribbeanStudAdvice
from games.caribbean_stud.settlement import explain, settle_bet, settle_fold
from games.contract import (
    Event,
    GameSpec,
    Habit,
    IllegalAction,
    Json,
    Lesson,
    Outcome,
    Setup,
    Stacks,
    Stakes,
    Step,
    Summary,
    View,
)
from games.poker import HAND_RANKINGS, rank_hand

PLAYER = 0

_HOW_TO_PLAY = (
    f"Choose an ante of {CURRENT['min_ante']} to {CURRENT['max_ante']:,} coins. The deal commits "
    "three antes from your wallet: the ante, and two more in reserve so that you can always "
    "afford the bet.",
    "You and the dealer get five cards each. You see your own and one of the dealer's.",
    "Fold, and you lose the ante and get the reserve back. Or bet the reserve, exactly twice the "
    "ante, and see the dealer's hand. There is no timer.",
    f"The dealer qualifies with {CURRENT['qualifier']['name']} or better. If the dealer does not, "
    "your ante wins 1 to 1 and your bet is returned, whatever you hold.",
    "If the dealer qualifies, the better hand wins. A win pays the ante 1 to 1 and the bet by the "
    "pay table. A loss takes both, and a tie returns both.",
    "If the two hands are of the same kind, the higher cards win, and then the spare cards, called "
    "kickers, from the top down. K-K-9-5-4 beats K-K-9-5-3 on the last kicker. Suits never matter.",
)


class State(TypedDict):
    rules: Rules
    ante: int
    stack: int
    """The player's chips that are not on the table."""
    player_cards: list[str]
    dealer_cards: list[str]
    decision: Literal["bet", "fold"] | None


class CaribbeanStud:
    spec = GameSpec(
        id="caribbean-stud",
        name="Caribbean Stud",
        summary="Your five cards against the dealer's. See one of theirs, then bet or fold.",
        how_to_play=_HOW_TO_PLAY,
        rulebook={version: dict(rules) for version, rules in RULEBOOK.items()},
        schemas=SCHEMAS,
        emblem=("9d", "Td", "Jd", "Qd", "Kd"),
        hand_rankings=HAND_RANKINGS,
    )
    advice_schema: type[Schema] = CaribbeanStudAdvice
    coach_version = 1
    habits: Mapping[str, Habit] = coaching.HABITS
    odds = ODDS
    page_folder = Path(__file__).with_name("page")
    scenarios: Mapping[str, str] = {name: each.description for name, each in SCENARIOS.items()}

    def stakes(self, setup: Setup) -> Stakes:
        rules, ante = _rules(setup), _ante(setup)
        best = max(map(itemgetter("pays"), rules["pay_table"]))
        return Stakes(
            commit=committed_antes(rules) * ante, max_win=(1 + bet_antes(rules) * best) * ante
        )

    def largest_affordable(self, setup: Setup, balance: int) -> Mapping[str, int]:
        rules = _rules(setup)
        ante = min(balance // committed_antes(rules), rules["max_ante"])
        return {"ante": ante if ante >= rules["min_ante"] else 0}

    def deal(
        self, setup: Setup, stacks: Stacks, deck: Sequence[str], previous: Json | None
    ) -> Step:
        ante, commit = _ante(setup), self.stakes(setup).commit
        if set(stacks) != {PLAYER} or stacks[PLAYER] < commit:
            raise ValueError(f"This hand needs one player, in seat {PLAYER}, with {commit} chips.")
        state: State = {
            "rules": _rules(setup),
            "ante": ante,
            "stack": stacks[PLAYER] - ante,
            "player_cards": list(deck[0:5]),
            "dealer_cards": list(deck[5:10]),
            "decision": None,
        }
        events = [
            Event("player_dealt", {"cards": list(deck[0:5])}, PLAYER),
            Event("dealer_dealt", {"up_card": deck[5]}, None),
        ]
        return Step(state, events, to_act=PLAYER)

    def act(self, state: State, seat: int, action: Json) -> Step:
        offers = {offer["type"]: offer for offer in _legal_actions(state, seat)}
        if not offers:
            raise IllegalAction(
                "This hand is over." if state["decision"] else "It is not your hand."
            )
        if action["type"] not in offers:
            raise IllegalAction("Choose bet or fold.")

        ante, player, dealer = state["ante"], state["player_cards"], state["dealer_cards"]
        if action["type"] == "fold":
            result = settle_fold(ante, player)
            events = [Event("folded", {}, None)]
        else:
            amount = offers["bet"]["amount"]
            if action.get("amount", amount) != amount:
                raise IllegalAction(f"The bet on this ante is exactly {amount:,} coins.")
            result = settle_bet(state["rules"], ante, player, dealer)
            events = [
                Event("bet_placed", {"amount": amount}, None),
                Event("dealer_showed", {"cards": list(dealer)}, None),
            ]
        stack = state["stack"] + ante + result["net"]
        settled: State = {**state, "stack": stack, "decision": action["type"]}
        return Step(settled, events, outcome=Outcome(result, {PLAYER: stack}))

    def view(self, state: State, seat: int | None) -> View:
        # The result names the player's hand, so it is public once they have decided.
        player = state["player_cards"] if seat == PLAYER or state["decision"] else []
        dealer = state["dealer_cards"][: 5 if state["decision"] == "bet" else 1]
        return View(
            seat=seat,
            table=_table(state["ante"], player, dealer),
            legal_actions=_legal_actions(state, seat),
            stacks={PLAYER: state["stack"]},
            cards=[*player, *dealer],
        )

    def reveal(self, state: State) -> Json:
        return _table(state["ante"], state["player_cards"], state["dealer_cards"])

    def advise(self, setup: Setup, view: View) -> Json:
        if not view.legal_actions:
            raise IllegalAction("Advice is for a hand of yours that is still open.")
        ahead = prospects(_rules(setup), view.table["player_cards"], view.table["dealer_cards"][0])
        return {
            "best": ahead.best,
            "bet_ev": float(ahead.value_of("bet")),
            "fold_ev": float(ahead.value_of("fold")),
        }

    def coach(self, setup: Setup, view: View, action: Json) -> Lesson:
        return coaching.lesson(_rules(setup), view.table, action["type"])

    def summarise(self, setup: Setup, last: View, result: Json) -> Summary:
        return coaching.summary(_rules(setup), last.table)

    def stage(
        self, scenario: str, seat: int, setup: Setup, stacks: Stacks, previous: Json | None
    ) -> list[str]:
        return f"{SCENARIOS[scenario].player} {SCENARIOS[scenario].dealer}".split()

    def explain(self, result: Json, names: Mapping[int, str]) -> list[str]:
        return explain(result)

    def wagered(self, result: Json) -> tuple[int, int]:
        amounts = {wager["name"]: wager["amount"] for wager in result["wagers"]}
        return amounts["ante"], sum(amounts.values())


def _rules(setup: Setup) -> Rules:
    return cast(Rules, setup.rules)


def _ante(setup: Setup) -> int:
    ante, least, most = setup.options.get("ante"), setup.rules["min_ante"], setup.rules["max_ante"]
    if type(ante) is not int or not least <= ante <= most:
        raise ValueError(f"The ante is a whole number from {least} to {most:,}, not {ante!r}.")
    return ante


def _legal_actions(state: State, seat: int | None) -> list[Json]:
    if seat != PLAYER or state["decision"]:
        return []
    return [{"type": "bet", "amount": bet_antes(state["rules"]) * state["ante"]}, {"type": "fold"}]


def _table(ante: int, player: Sequence[str], dealer: Sequence[str]) -> Json:
    return {
        "ante": ante,
        "player_cards": list(player),
        "player_hand": rank_hand(player) if player else None,
        "dealer_cards": [*dealer, *[None] * (5 - len(dealer))],
    }
