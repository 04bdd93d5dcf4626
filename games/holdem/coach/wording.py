"""A review's sentences, for someone who has only just learnt the rules."""

from games.contract import Verdict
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
    count = len(rivals_in(spot))
    who = "your opponent" if count == 1 else f"your {count} opponents"
    if count < len(spot.opponents):
        who = f"the {'one player' if count == 1 else f'{count} players'} already in"
    figure = _percent(chances)
    wins = f"your chances were {'about ' * figure[0].isdigit()}{figure}"
    if not spot.owed:
        return f"Checking was free, and {wins} against what {who} could hold."
    return (
        f"A call of {spot.to_call - spot.bet:,} had to win {_percent(spot.price)} of the time to"
        f" pay, and {wins} against what {who} could hold."
    )


def strong_play(spot: Spot, usual: Shares, chances: float) -> str:
    kinds = by_kind(spot, usual)
    (first, share), *rest = kinds.items()
    if rest:
        parts = [f"{_does(spot, usual, first)} {_percent(share)} of the time"]
        *parts, last = parts + [f"{_does(spot, usual, k)} {_percent(s)}" for k, s in rest]
        does = f"{', '.join(parts)} and {last}"
    else:
        does = f"almost always {_does(spot, usual, first)}"
    return f"{_despite(spot, kinds.get('fold', 0), chances)} strong play {does}."


def judgement(spot: Spot, total: int, usual: Shares, verdict: Verdict, cost: float) -> str:
    doing = _DOING[kind_of(spot, total)]
    if verdict == "good":
        return f"By this estimate, {doing} was a good choice."
    if is_oversized(spot, usual, total):
        doing += " so much"
    is_needless = sure_alternative(spot, total) is not None
    if verdict == "unusual":
        if is_needless and total == FOLDS:
            return "Folding lost next to nothing by this estimate, but there was no need to."
        return f"{doing.capitalize()} was unusual, but by this estimate not clearly a mistake."
    if is_needless:
        why = "your hand could not lose" if spot.owed or total != FOLDS else "you could stay free"
        doing = f"as {why}, {'only ' * (total != FOLDS)}{doing}"
    return f"{doing.capitalize()} was a mistake, which costs an estimated {_chips(cost)}."


def _despite(spot: Spot, folds: float, chances: float) -> str:
    """Why the strategy goes against the price, where it does."""
    waiting = len(spot.opponents) - len(rivals_in(spot))
    can_bet = spot.stack > spot.owed and any(not player["all_in"] for player in spot.opponents)
    goes_on = can_bet and spot.street < RIVER
    if spot.owed and folds > 0.5 and chances > spot.price:
        if waiting:
            return f"With {waiting} more still to act,"
        if goes_on:
            return "With more bets to face later,"
        if spot.prizes:
            return "With prizes at stake,"
    if spot.owed and folds < 0.5 and chances < spot.price and goes_on:
        return "With more to win later,"
    return "Here,"


def _does(spot: Spot, usual: Shares, kind: Kind) -> str:
    if kind not in ("bet", "raise"):
        return f"{kind}s"
    total = usual_raise(spot, usual)
    sizes = sum(each > spot.to_call for each in usual)
    if total == spot.bet + spot.stack:
        return "goes all-in" if sizes == 1 else f"{kind}s (most often all-in)"
    size = f"{'to ' * (kind == 'raise')}{total:,}"
    return f"{kind}s ({'most often ' * (sizes > 1)}{size})"


def _percent(share: float) -> str:
    """An estimate never claims to be sure."""
    whole = round(100 * share)
    return "under 1%" if whole < 1 else "over 99%" if whole > 99 else f"{whole}%"


def _chips(amount: float) -> str:
    return f"{amount:,.0f} chip{'s' * (amount != 1)}"
