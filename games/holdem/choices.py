"""A finished hand's choices, sorted so that an auditor can compare like with like."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice

from games.contract import Choice, Question
from games.holdem.betting import legal_actions
from games.holdem.starting_hands import percentile
from games.holdem.state import (
    CALL,
    FLOP,
    FOLD,
    RAISE,
    Hand,
    Move,
    Player,
    face_up_board,
    live_players,
)
from games.poker import CARD_KEYS, RANKS, strength_of_key

WEAK, STRONG = 0.5, 0.8
"""Standings: the share of all hands that these cards are ahead of now."""
_GRADES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.87, 0.92, 0.95, 0.975)
"""A rival in the same grade is not compared with. The weaker cards in a grade are both folded
more and behind more, which would look like knowing."""
_PRICES = (0.2, 0.36)
"""Pot odds: under a third of the pot, up to a little over the pot, and more."""
_EVERY = 5
"""A standing is worked out against one hand in so many."""


def choices_in(states: Sequence[Hand]) -> list[Choice]:
    """`states` are the hand after the deal, and after each action."""
    moves = [Move._make(each) for each in states[-1]["actions"]]
    return [
        choice
        for number, hand in enumerate(states[:-1])
        for choice in _choices(hand, moves[:number], moves[number])
    ]


def _choices(hand: Hand, earlier: Sequence[Move], move: Move) -> Iterator[Choice]:
    live, board = live_players(hand), tuple(face_up_board(hand))
    place = next(place for place, each in enumerate(live) if each["seat"] == move.seat)
    player, behind = live[place], [each["seat"] for each in live[place + 1 :]]
    rivals = [each for each in live if each is not player]
    this_round = [each for each in earlier if each.street == move.street]
    raisers = [each.seat for each in this_round if each.kind == RAISE]
    bettor = raisers[-1] if raisers else None
    standing = _standing(player["cards"], board)
    raised, stayed = move.kind == RAISE, move.kind != FOLD

    def choice(question: Question, yes: bool, *facts: int) -> Choice:
        situation = sum(fact << 4 * position for position, fact in enumerate(facts))
        seats = [each["seat"] for each in rivals]
        return Choice(len(earlier), question, yes, situation, seats, bettor)

    # With someone all in, honest players too check the hand down, or raise to be alone with them.
    if _may_raise(hand, player) and all(each["stack"] for each in rivals):
        if raisers:
            if standing < WEAK:
                called = this_round[-1].kind == CALL
                facts = bool(board), len(raisers) > 1, called, bettor in behind
                yield choice("reraise_weak", raised, *facts)
        elif not board:
            yield choice("open_weak" if standing < WEAK else "open", raised)
        else:
            led = [each.seat for each in earlier if each.kind == RAISE][-1:] == [move.seat]
            strong: Question = "bet_strong" if behind else "bet_strong_last"
            facts = move.street > FLOP, led, not behind, standing < WEAK
            yield choice(strong if standing >= STRONG else "bet", raised, *facts)
    if move.seat in raisers:
        yield choice("defend", stayed)
    if board and raisers and standing >= STRONG:
        yield choice("call_strong", stayed)

    own, pairs = bisect_right(_GRADES, standing), _pairs_the_top(player["cards"], board)
    grades = {p["seat"]: bisect_right(_GRADES, _standing(p["cards"], board)) for p in rivals}
    unequal = [seat for seat, grade in grades.items() if grade != own]
    ahead = [seat for seat in unequal if grades[seat] > own]
    if hand["bet"] > player["bet"]:
        price = bisect_left(_PRICES, _price(hand, player)) if board else 0
        made = choice("stay" if board else "enter", stayed, own, pairs, min(len(raisers), 2), price)
        yield made._replace(rivals=unequal, ahead=ahead)
    if not raisers:
        made = choice("lead" if board else "lead_early", raised, own, pairs, not behind)
        yield made._replace(rivals=unequal, ahead=ahead)


def _pairs_the_top(cards: Sequence[str], board: Sequence[str]) -> int:
    """0 for no pair, 1 for a lower one, and 2 for the top pair or an overpair.

    People go by this, and the standing at which it changes differs from board to board.
    """
    own, shared = ([RANKS.index(card[0]) for card in each] for each in (cards, board))
    paired = [rank for rank in own if rank in shared or own[0] == own[1]]
    return 1 + (max(paired) >= max(shared)) if paired and shared else 0


def _may_raise(hand: Hand, player: Player) -> bool:
    return any(offer["type"] == "raise" for offer in legal_actions(hand, player))


def _price(hand: Hand, player: Player) -> float:
    owed = min(hand["bet"] - player["bet"], player["stack"])
    return owed / (owed + sum(each["paid"] + each["bet"] for each in hand["players"]))


def _standing(cards: Sequence[str], board: tuple[str, ...]) -> float:
    if not board:
        return 1 - percentile(cards)
    made, field = strength_of_key(sum(CARD_KEYS[c] for c in (*cards, *board))), _field(board)
    return (bisect_left(field, made) + bisect_right(field, made)) / 2 / len(field)


@lru_cache(maxsize=1)
def _field(board: tuple[str, ...]) -> list[int]:
    shared = sum(CARD_KEYS[card] for card in board)
    rest = [key for card, key in CARD_KEYS.items() if card not in board]
    hands = islice(combinations(rest, 2), 0, None, _EVERY)
    return sorted([strength_of_key(shared + first + second) for first, second in hands])
