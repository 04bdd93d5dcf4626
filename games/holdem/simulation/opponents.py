"""Opponents with one fixed habit each, for measuring the computer player."""

from collections.abc import Callable
from random import Random

from games.contract import Json, View
from games.holdem.computer.cards import is_unbeaten
from games.holdem.computer.spot import Spot
from games.holdem.starting_hands import percentile
from games.holdem.state import PREFLOP, RIVER
from games.poker import CATEGORIES, RANKS, category_of, strength

Strategy = Callable[[View, Random], Json]


def always_call(view: View, rng: Random) -> Json:
    return _first(view, "check", "call")


def min_raise(view: View, rng: Random) -> Json:
    return _first(view, "raise", "check", "call")


def all_in(view: View, rng: Random) -> Json:
    return _first(view, "all_in", "check", "call")


def at_random(view: View, rng: Random) -> Json:
    offer = rng.choice(view.legal_actions)
    if offer["type"] == "raise":
        return {"type": "raise", "to": rng.randint(offer["min_to"], offer["max_to"])}
    return offer


def premium(view: View, rng: Random) -> Json:
    """Folds all but tens or better, ace-king and ace-queen. Bets the pot with those, and calls."""
    spot = Spot(view)
    ranks = "".join(sorted((card[0] for card in spot.cards), key=RANKS.index, reverse=True))
    if ranks not in ("AA", "KK", "QQ", "JJ", "TT", "AK", "AQ"):
        return spot.check_or_fold()
    return spot.check_or_call() if spot.board and spot.raises else bet(spot, 1)


def pot_bet(view: View, rng: Random) -> Json:
    """Bets the pot whenever it could check, and calls otherwise."""
    spot = Spot(view)
    return bet(spot, 1) if "check" in spot.offers else spot.check_or_call()


def overbet(view: View, rng: Random) -> Json:
    """Opens every round with three times the pot, and goes on only with a pair or better."""
    spot = Spot(view)
    if not spot.raises:
        return bet(spot, 3)
    goes_on = _made(spot) > 0 if spot.board else percentile(spot.cards) < 0.25
    return spot.check_or_call() if goes_on else spot.check_or_fold()


def check_raise(view: View, rng: Random) -> Json:
    """Sees every flop, never bets first, and raises any first bet by the pot."""
    spot = Spot(view)
    return bet(spot, 1) if spot.board and len(spot.raises) == 1 else spot.check_or_call()


def tight_aggressive(view: View, rng: Random) -> Json:
    """Raises good starting hands, follows up on the flop, and then bets what it has."""
    spot = Spot(view)
    raises = len(spot.raises)
    if spot.board:
        made = _made(spot)
        raisers = [wager.seat for wager in spot.history if wager.kind == "raise"]
        follows_up = len(spot.board) == 3 and raisers[-1:] == [spot.seat]
        bets = made > 2 if raises else made > 1 or follows_up
        calls = made > 1 or (made == 1 and spot.price < 0.3)
    else:
        rank = percentile(spot.cards) / (2.5 if len(spot.order) == 2 else 1)
        bets = rank < (0.22, 0.05, 0.015)[min(raises, 2)]
        calls = rank < (0.22, 0.16, 0.05)[min(raises, 2)] and (spot.price < 0.42 or rank < 0.04)
    if bets:
        return bet(spot, 0.7)
    return spot.check_or_call() if calls else spot.check_or_fold()


def quarter_pot(view: View, rng: Random) -> Json:
    """Tight and aggressive, but bets a quarter of the pot whenever it would have checked."""
    action = tight_aggressive(view, rng)
    return bet(Spot(view), 0.25) if action["type"] == "check" else action


def two_sizes(view: View, rng: Random) -> Json:
    """Tight and aggressive, but opens later rounds with six pots if strong, or a third of one."""
    spot = Spot(view)
    if spot.board and not spot.raises:
        return bet(spot, 6 if _made(spot) > 2 else 1 / 3)
    return tight_aggressive(view, rng)


def nuts_all_in(view: View, rng: Random) -> Json:
    """Stays in cheaply, and goes all-in only with aces or the river's nuts."""
    return _waiting(Spot(view), pots=10**6)


def nuts_raising(view: View, rng: Random) -> Json:
    """The same, but raises by the pot for as long as anyone raises back."""
    return _waiting(Spot(view), pots=1)


def flop_all_in(view: View, rng: Random) -> Json:
    """Stays in cheaply, and goes all-in on the flop with any cards."""
    spot = Spot(view)
    return bet(spot, 10**6) if spot.board else _waiting(spot, pots=1)


BASIC: dict[str, Strategy] = {
    "always-call": always_call,
    "min-raise": min_raise,
    "all-in": all_in,
    "random": at_random,
    "premium": premium,
    "pot-bet": pot_bet,
}
OPPONENTS: dict[str, Strategy] = BASIC | {
    "overbet": overbet,
    "check-raise": check_raise,
    "tight-aggressive": tight_aggressive,
    "quarter-pot": quarter_pot,
    "two-sizes": two_sizes,
    "nuts-all-in": nuts_all_in,
    "nuts-raising": nuts_raising,
    "flop-all-in": flop_all_in,
}


def _first(view: View, *kinds: str) -> Json:
    offers = {offer["type"]: offer for offer in view.legal_actions}
    offer = next(offers[kind] for kind in kinds if kind in offers)
    return {"type": "raise", "to": offer["min_to"]} if offer["type"] == "raise" else offer


def bet(spot: Spot, pots: float) -> Json:
    offer = spot.offers.get("raise")
    if offer is None:
        return spot.offers.get("all_in") or spot.check_or_call()
    to = spot.level + round(pots * (spot.pot + spot.owed))
    return {"type": "raise", "to": min(max(to, offer["min_to"]), offer["max_to"])}


def _waiting(spot: Spot, pots: float) -> Json:
    if is_unbeaten(spot.cards, spot.board):
        return bet(spot, pots) if spot.street in (PREFLOP, RIVER) else spot.check_or_call()
    is_cheap = spot.owed <= 3 * spot.big_blind and spot.street < RIVER
    return spot.check_or_call() if is_cheap else spot.check_or_fold()


def _made(spot: Spot) -> int:
    """0 for nothing of its own, 1 for a weak pair, 2 for top pair, 3 for better."""
    own, board = ([RANKS.index(card[0]) for card in cards] for cards in (spot.cards, spot.board))
    hits = [rank for rank in own if rank in board]
    category = CATEGORIES.index(category_of(strength(spot.cards + spot.board)))
    if category >= CATEGORIES.index("straight") or len(hits) == 2:
        return 3
    if not hits and own[0] != own[1]:
        return 0
    if hits and board.count(hits[0]) > 1:
        return 3
    return 2 if (hits or own)[0] >= max(board) else 1
