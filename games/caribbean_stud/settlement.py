"""The result of a hand: what each wager won or lost, and a sentence that says why."""

from collections.abc import Sequence

from games.caribbean_stud.rules import (
    FOLD_ANTES,
    Rules,
    bet_antes,
    pay_row,
    payouts,
    qualifying_strength,
    showdown,
)
from games.contract import Json
from games.poker import rank_hand, strength
from games.poker.comparing import in_a_sentence, what_decides

_EXPLANATIONS = {
    "dealer_not_qualified": "Dealer does not qualify: ante wins, bet returned.",
    "win": "Your hand beats the dealer's: ante pays 1 to 1, bet pays {pays} to 1.",
    "push": "The hands tie: ante and bet returned.",
    "lose": "Dealer qualifies with the better hand: ante and bet lose.",
}


def settle_fold(ante: int, player_cards: Sequence[str]) -> Json:
    """The dealer's cards play no part, so nothing here can give them away (S4)."""
    return {
        "outcome": "fold",
        "explanation": "You folded: ante loses, reserve returned.",
        "net": FOLD_ANTES * ante,
        "wagers": [{"name": "ante", "amount": ante, "net": FOLD_ANTES * ante}],
        "pay_row": None,
        "player_hand": rank_hand(player_cards),
        "dealer_hand": None,
    }


def settle_bet(
    rules: Rules, ante: int, player_cards: Sequence[str], dealer_cards: Sequence[str]
) -> Json:
    player = strength(player_cards)
    outcome = showdown(player, strength(dealer_cards), qualifying_strength(rules))
    on_ante, on_bet = payouts(rules, player)[outcome]
    row = pay_row(rules, player)
    return {
        "outcome": outcome,
        "explanation": _EXPLANATIONS[outcome].format(pays=row["pays"]),
        "net": (on_ante + on_bet) * ante,
        "wagers": [
            {"name": "ante", "amount": ante, "net": on_ante * ante},
            {"name": "bet", "amount": bet_antes(rules) * ante, "net": on_bet * ante},
        ],
        "pay_row": row.copy() if outcome == "win" else None,
        "player_hand": rank_hand(player_cards),
        "dealer_hand": rank_hand(dealer_cards),
    }


def explain(result: Json) -> list[str]:
    """The two hands, the card that decides between them, and what the wagers did."""
    player, dealer = result["player_hand"], result["dealer_hand"]
    if dealer is None:
        return [result["explanation"]]
    ours, theirs = in_a_sentence(player), in_a_sentence(dealer)
    if ours == theirs:
        hands = f"Both hands have {ours}."
    else:
        hands = f"{ours.capitalize()}, against the dealer's {theirs.removeprefix('a ')}."
    order = {"win": (player, dealer), "lose": (dealer, player)}.get(result["outcome"])
    if order and (decider := what_decides(*order)):
        hands += f" {decider.capitalize()}."
    return [hands, result["explanation"]]
