"""How a hand ended under the rules, against how its file says that it did."""

from collections.abc import Sequence
from decimal import Decimal

from games.contract import Json
from games.holdem.phh.history import MAX_PLACES, UNKNOWN_STACK, Amount, History
from games.holdem.state import Player

MOST_RAKE = Decimal("0.25")
"""Of what a player won. It leaves room for a jackpot's cut too, even from a small pot."""
_NOTHING, _CENT = Decimal(0), Decimal("0.01")


def compare(history: History, players: Sequence[Player]) -> Json:
    stacks = [history.amount(player["stack"] + player["won"]) for player in players]
    verdict: Json = {"status": "ok", "finishing_stacks": _numbers(stacks)}
    difference = None
    if history.finishing_stacks is not None:
        difference = _by_stacks(history, players, stacks, history.finishing_stacks)
    elif history.winnings is not None:
        difference = _by_winnings(history, players, stacks, history.winnings)
    if difference:
        return verdict | {"status": "mismatch"} | difference
    return verdict | {"compared": bool(history.finishing_stacks or history.winnings)}


def _by_stacks(
    history: History, players: Sequence[Player], stacks: list[Amount], recorded: list[Amount]
) -> Json | None:
    short = _shortfalls(stacks, recorded)
    if _is_rounding(history, short):
        return None
    return {"recorded_stacks": _numbers(recorded), **_rake(history, players, short)}


def _by_winnings(
    history: History, players: Sequence[Player], stacks: list[Amount], recorded: list[Amount]
) -> Json | None:
    won = [history.amount(player["won"]) for player in players]
    # Some rooms count a bet that nobody called among the winnings.
    with_returns = [history.amount(player["won"] + player["returned"]) for player in players]
    readings = [_shortfalls(ours, recorded) for ours in (won, with_returns)]
    # The total counts too, or a rake of under half a chip would pass for a shared odd chip.
    if any(
        _is_rounding(history, short) and abs(sum(short, _NOTHING)) <= _CENT for short in readings
    ):
        return None
    short = next((each for each in readings if _rake(history, players, each)), readings[0])
    return {
        "recorded_stacks": _numbers(
            [_tidy(ours - less) for ours, less in zip(stacks, short, strict=True)]
        ),
        "winnings": _numbers(won),
        "recorded_winnings": _numbers(recorded),
        **_rake(history, players, short),
    }


def _shortfalls(computed: Sequence[Amount], recorded: Sequence[Amount]) -> list[Decimal]:
    """How much less the file gives each player. An unknown stack agrees with any."""
    return [
        _NOTHING if ours == theirs or UNKNOWN_STACK in (ours, theirs) else Decimal(ours) - theirs
        for ours, theirs in zip(computed, recorded, strict=True)
    ]


def _is_rounding(history: History, short: Sequence[Decimal]) -> bool:
    """Within half a chip, since some files split an odd chip."""
    return all(abs(less) * history.scale * 2 <= 1 for less in short if less)


def _rake(history: History, players: Sequence[Player], short: Sequence[Decimal]) -> Json:
    """A rake takes a little from those who won, and gives to nobody."""
    for player, less in zip(players, short, strict=True):
        # The odd chip of a split pot may have gone to another of its winners, or been shared.
        odd_chip = 1 if player["won"] else 0
        if not -odd_chip <= less * history.scale <= MOST_RAKE * player["won"]:
            return {}
    rake = _tidy(sum(short, _NOTHING))
    return {"rake": _number(rake)} if rake > 0 else {}


def _tidy(amount: Decimal) -> Amount:
    if not amount.is_finite():
        return amount
    amount = round(amount, MAX_PLACES)
    return amount if amount % 1 else int(amount)


def _numbers(amounts: Sequence[Amount]) -> list[int | float | None]:
    return [_number(amount) for amount in amounts]


def _number(amount: Amount) -> int | float | None:
    if isinstance(amount, Decimal):
        return float(amount) if amount.is_finite() else None
    return amount
