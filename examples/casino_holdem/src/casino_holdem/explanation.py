"""A result in words. The casino puts the net above them."""

from games.contract import Json
from games.poker import in_a_sentence, what_decides

_WAGERS = {
    "win": "The ante pays {pays} to 1, and the call 1 to 1.",
    "dealer_not_qualified": "The dealer does not qualify. "
    "The ante pays {pays} to 1, and the call is returned.",
    "push": "The hands tie, so the ante and the call are returned.",
    "lose": "The ante and the call lose.",
}


def explanation(result: Json) -> list[str]:
    outcome, player, dealer = result["outcome"], result["player_hand"], result["dealer_hand"]
    if outcome == "fold":
        return ["A fold loses the ante. The coins set aside for the call are returned."]
    ours, theirs = in_a_sentence(player), in_a_sentence(dealer)
    if ours == theirs:
        hands = f"Both hands have {ours}."
    else:
        hands = f"{ours.capitalize()}, and the dealer has {theirs}."
    order = {"win": (player, dealer), "lose": (dealer, player)}.get(outcome)
    if order and (decider := what_decides(*order)):
        hands += f" {decider.capitalize()}."
    return [hands, _WAGERS[outcome].format_map(result["pay_row"] or {})]
