"""A review's sentences, for someone who has only just learnt the rules."""

from games.contract import Verdict
from games.holdem.coach.holdings import plays_for_prizes
from games.holdem.coach.mistakes import sure_alternative
from games.holdem.coach.moves import Kind, Shares, by_kind, is_oversized, kind_of, usual_raise
from games.holdem.coach.worth import rivals_in
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.state import RIVER

STAGES = ("Before the flop", "Flop", "Turn", "River")
_DOING: dict[Kind, str] = {
    "fold": "folding",
    "check": "checking",
    "call": "calling",
    "bet": "betting",
    "raise": "raising",
}


def label(spot: Spot, total: int) -> str:
    kind = kind_of(spot, total)
    if kind == "call":
        return f"Call {total - spot.bet:,}"
    if kind in ("fold", "check"):
        return kind.capitalize()
    if total == spot.bet + spot.stack:
        return f"All-in {spot.stack:,}"
    return f"Bet {total:,}" if kind == "bet" else f"Raise to {total:,}"


def prospects(spot: Spot, chances: float) -> str:
    figure = _percent(chances)
    about = "about " * figure[0].isdigit()
    wins = f"your chances were {about}{figure} against what {_rivals(spot)} could hold"
    if not spot.owed:
        return f"Checking was free, and {wins}."
    cost, price = spot.to_call - spot.bet, _percent(spot.price)
    return f"A call of {cost:,} had to win {price} of the time to break even, and {wins}."


def strong_play(spot: Spot, usual: Shares, chances: float) -> str:
    kinds = by_kind(spot, usual)
    (first, share), *rest = kinds.items()
    if rest:
        parts = [f"{first}s {_percent(share)} of the time{_size(spot, usual, first)}"]
        *parts, last = parts + [f"{k}s {_percent(s)}{_size(spot, usual, k)}" for k, s in rest]
        does = f"{', '.join(parts)} and {last}"
    else:
        does = f"almost always {first}s{_size(spot, usual, first)}"
    return f"{_despite(spot, kinds.get('fold', 0), chances)} strong play {does}."


def judgement(spot: Spot, total: int, usual: Shares, verdict: Verdict, cost: float) -> str:
    doing = _DOING[kind_of(spot, total)]
    if verdict == "good":
        return f"By this estimate, {doing} was a good choice."
    if total > spot.to_call and total == spot.bet + spot.stack:
        doing = "going all-in"
    elif is_oversized(spot, usual, total):
        doing += " so much"
    is_needless = sure_alternative(spot, total) is not None
    if verdict == "mistake":
        if is_needless and total == FOLDS:
            doing += " a hand that could not lose" if spot.owed else " when you could check"
        elif is_needless:
            doing = f"only {doing} with a hand that could not lose"
        return f"{doing.capitalize()} was a mistake, which costs an estimated {_chips(cost)}."
    if total == FOLDS and is_needless:
        return "By this estimate folding lost next to nothing, but there was no need to."
    if total == FOLDS and plays_for_prizes(spot):
        return "Folding was unusual by this estimate, but with prizes at stake it may be right."
    return f"{doing.capitalize()} was unusual, but by this estimate not clearly a mistake."


def _rivals(spot: Spot) -> str:
    seats = rivals_in(spot)
    if len(seats) == len(spot.opponents):
        return "your opponent" if len(seats) == 1 else f"your {len(seats)} opponents"
    if len(seats) > 1:
        return f"the {len(seats)} players already in"
    if spot.raises and spot.raises[-1].seat in seats:
        return "the player who bet"
    is_the_blind = spot.view.table["big_blind_seat"] in seats
    return "the big blind" if is_the_blind else "the one player already in"


def _despite(spot: Spot, folds: float, chances: float) -> str:
    """Why the strategy goes against the price, where it does."""
    margin = round(100 * chances) - round(100 * spot.price)
    if not spot.owed or not margin or (margin > 0) == (folds < 0.5):
        return "Here,"
    can_bet = spot.stack > spot.owed and any(not player["all_in"] for player in spot.opponents)
    goes_on = can_bet and spot.street < RIVER
    if margin < 0:
        return "With more to win later," if goes_on else "Even so,"
    if waiting := len(spot.opponents) - len(rivals_in(spot)):
        return f"With {waiting} more player{'s' * (waiting > 1)} still to act,"
    if goes_on:
        return "With more bets to face later,"
    return "With prizes at stake," if spot.prizes and plays_for_prizes(spot) else "Even so,"


def _size(spot: Spot, usual: Shares, kind: Kind) -> str:
    if kind not in ("bet", "raise"):
        return ""
    total = usual_raise(spot, usual)
    size = f"to {total:,}" if kind == "raise" else f"{total:,} chips"
    mostly = "most often " * (sum(each > spot.to_call for each in usual) > 1)
    return f" ({mostly}{'all-in' if total == spot.bet + spot.stack else size})"


def _percent(share: float) -> str:
    """An estimate never claims to be sure."""
    whole = round(100 * share)
    return "under 1%" if whole < 1 else "over 99%" if whole > 99 else f"{whole}%"


def _chips(amount: float) -> str:
    return f"{amount:,.0f} chip{'s' * (amount != 1)}"
