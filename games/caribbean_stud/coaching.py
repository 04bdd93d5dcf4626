"""A player's review of their one choice. Its figures are the advice's own, and so exact."""

from collections.abc import Sequence
from fractions import Fraction

from games.caribbean_stud.advice import Choice, Prospects, prospects
from games.caribbean_stud.rules import Rules, qualifying_strength
from games.contract import Habit, Json, Lesson, Option, Shown, Summary, Verdict
from games.poker import category_of, rank_hand, strength
from games.poker.comparing import in_a_sentence

LEAST_MISTAKE = Fraction(1, 50)
"""In antes. Less is lost only on a choice so close that nobody could count it out at the table."""

HABITS = {
    "bet": Habit("Hands bet on", "How often you bet, out of all your hands."),
    "bet_pair": Habit("Pairs bet on", "How often you bet with a pair or better."),
    "bet_ace_king": Habit("Ace-king bet on", "How often you bet with ace-king and no pair."),
    "bet_weak": Habit("Weak hands bet on", "How often you bet with less than ace-king."),
}
_DOING: dict[Choice, str] = {"bet": "betting", "fold": "folding"}
_RULES_OF_THUMB = {
    "bet_pair": "Always bet with a pair or better.",
    "bet_ace_king": "With ace-king, it helps to hold a card of the same rank as the dealer's.",
    "bet_weak": "Always fold with less than ace-king.",
}


def lesson(rules: Rules, table: Json, chosen: Choice) -> Lesson:
    ante, cards = table["ante"], table["player_cards"]
    ahead = prospects(rules, cards, table["dealer_cards"][0])
    lost = ahead.value_of(ahead.best) - ahead.value_of(chosen)
    verdict: Verdict = "mistake" if lost >= LEAST_MISTAKE else "unusual" if lost else "good"
    sentences = [_judgement(verdict, chosen, ahead.best, lost * ante), *_why(ahead, cards, ante)]
    if lost:
        sentences.append(_RULES_OF_THUMB[_kind_of_hand(rules, cards)])
    return Lesson(
        stage="Bet or fold",
        chose=chosen.capitalize(),
        verdict=verdict,
        text=" ".join(sentences),
        options=[Option({"type": ahead.best}, ahead.best.capitalize(), 1.0)],
        exact=True,
        cost=float(lost * ante),
    )


def summary(rules: Rules, table: Json) -> Summary:
    """Strong play is the best choice with these very cards, so luck makes no gap between them."""
    cards, (up_card, second, *_) = table["player_cards"], table["dealer_cards"]
    ahead, has_bet = prospects(rules, cards, up_card), second is not None
    shown = Shown(has_bet, float(ahead.best == "bet"))
    # A bet stakes all that was committed, on four cards that are yet to be seen.
    average = float(ahead.bet_value * table["ante"]) if has_bet else None
    return Summary({"bet": shown, _kind_of_hand(rules, cards): shown}, average)


def _kind_of_hand(rules: Rules, cards: Sequence[str]) -> str:
    held = strength(cards)
    if category_of(held) != "high_card":
        return "bet_pair"
    return "bet_ace_king" if held >= qualifying_strength(rules) else "bet_weak"


def _judgement(verdict: Verdict, chosen: Choice, best: Choice, cost: Fraction) -> str:
    did, better = _DOING[chosen].capitalize(), _DOING[best]
    if verdict == "good":
        return f"{did} was right."
    if verdict == "unusual":
        return f"It was close, but {better} was better, by {_coins(cost)} on average."
    return f"{did} was a mistake: on average it costs {_coins(cost)} more than {better}."


def _why(ahead: Prospects, cards: Sequence[str], ante: int) -> list[str]:
    hands, value = ahead.dealer_hands, ahead.bet_value * ante
    beaten = Fraction(hands["lose"], sum(hands.values()))
    return [
        f"With {in_a_sentence(rank_hand(cards))} against that dealer's card, {_how_often(beaten)}.",
        f"A bet {'wins' if value > 0 else 'loses'} {_coins(abs(value))} on average, and a fold"
        f" always loses {_coins(-ahead.value_of('fold') * ante)}.",
    ]


def _how_often(beaten: Fraction) -> str:
    if not beaten:
        return "you could not lose"
    if beaten < Fraction(1, 100):
        return "the dealer beats you less than 1 time in 100"
    times = round(100 * beaten)
    return f"the dealer beats you {times} time{'' if times == 1 else 's'} in 100"


def _coins(amount: Fraction) -> str:
    figure = f"{float(amount):,.2f}".rstrip("0").rstrip(".")
    if amount and figure == "0":
        return "less than 0.01 of a coin"
    return f"{figure} coin{'' if figure == '1' else 's'}"
