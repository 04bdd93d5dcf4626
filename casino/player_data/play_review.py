"""A review of a player's latest hands: their habits, their luck and their costliest mistakes.

Nothing is stored, and play pays nothing. A finished hand never changes, so a worker remembers what
it found in each. Which hands count is read afresh every time, so a void shows at once.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest
from itertools import accumulate
from math import fsum
from typing import Annotated, NamedTuple

from msgspec import Struct
from sqlalchemy import bindparam, select

from casino.core.clock import timestamp
from casino.core.memo import Memo
from casino.core.registry import HostedGame
from casino.core.values import Share, Signed, Timestamp, Whole
from casino.hands.models import HistoryRow
from casino.hands.referee import ask
from casino.hands.review import prizes_of, review, summarise
from casino.hands.store import find_hand, read_hand
from casino.player_data.stats import WAS_VOIDED
from casino.storage.context import Casino
from games.contract import Habit, Shown
from games.lessons import check_habits

WINDOW = 500
"""The latest hands of each game that are looked at."""
QUESTIONS = 100
"""A request begins no more hands once it has asked for so many lessons and summaries."""
MOST_POINTS = 100
MOST_MISTAKES = 5

_LATEST = (
    select(HistoryRow.hand_id, WAS_VOIDED)
    .where(HistoryRow.player_id == bindparam("player"), HistoryRow.game == bindparam("game"))
    .order_by(HistoryRow.id.desc())
    .limit(bindparam("most"))
)


class HabitReview(Struct):
    id: Annotated[str, "The game's own name for it."]
    label: Annotated[str, "Such as `Hands played`."]
    meaning: Annotated[str, "One sentence."]
    chances: Annotated[Whole, "The hands in which you could have done it."]
    times: Annotated[Whole, "Those in which you did."]
    share: Annotated[Share | None, "`times` over `chances`. Null with no chances."]
    strong_share: Annotated[Share | None, "Strong play's, averaged over the same hands."]


class LuckPoint(Struct):
    hands: Annotated[Whole, "After so many."]
    net: Signed
    expected_net: float


class CostlyMistake(Struct):
    """As in its hand's review."""

    hand_id: str
    at: Annotated[Timestamp, "When you chose."]
    step: Annotated[Whole, "An index into the `steps` of that hand's replay."]
    stage: str
    chose: str
    cost: float
    exact: bool
    text: str


class Winnings(Struct, kw_only=True):
    """Of the hands for coins, or of those for a tournament's chips. The two are never added."""

    hands: Whole
    all_ins: Annotated[Whole, "Those whose betting ended with cards still to come."]
    net: Annotated[Signed, "What you won or lost."]
    expected_net: Annotated[float, "The same, had each all-in paid what it pays on average."]
    luck: Annotated[float, "`net` less `expected_net`."]
    points: Annotated[
        list[LuckPoint],
        f"Both as running totals, for a chart: 0 hands, then up to {MOST_POINTS} even steps.",
    ]
    mistakes: Annotated[Whole, "How many of your choices were mistakes."]
    mistakes_cost: Annotated[float, "What they cost in all, on average."]
    costliest: Annotated[list[CostlyMistake], f"Up to {MOST_MISTAKES}, the costliest first."]


class GameReview(Struct, kw_only=True):
    game: str
    hands: Annotated[Whole, "Those that the figures are of."]
    hands_to_review: Annotated[Whole, "Older ones that are not in the figures yet."]
    hands_left_out: Annotated[Whole, "Those that are damaged, or that the game failed to sum up."]
    habits: Annotated[list[HabitReview], "Without the hands in which cover made a move of yours."]
    coins: Annotated[Winnings | None, "Null if none of the hands was for coins."]
    chips: Annotated[Winnings | None, "Null if none was for a tournament's chips."]


class PlayReview(Struct):
    games: Annotated[list[GameReview], "Those that offer a review, and that you have played."]
    window: Annotated[Whole, "How many of your latest hands of each game are looked at."]
    hands_to_review: Annotated[Whole, "In all games. Ask again until it is 0."]


class _Finding(NamedTuple):
    """What is kept of one hand."""

    for_chips: bool
    net: int
    all_in_net: float | None
    habits: Mapping[str, Shown]
    mistake_costs: Sequence[float]
    costliest: Sequence[CostlyMistake]

    @property
    def expected_net(self) -> float:
        return self.net if self.all_in_net is None else self.all_in_net


_Findings = dict[str, _Finding | None]
"""By hand id. None is a hand that is left out."""

_remembered: Memo[_Findings] = Memo(100)


def review_play(casino: Casino, player_id: str) -> PlayReview:
    games, questions = [], QUESTIONS
    for name, game in sorted(casino.games.items()):
        if game.coaching is None or not (hand_ids := _latest_hands(casino, player_id, name)):
            continue
        key = casino.database.instance_id, player_id, name, repr(game.coaching.coach_version)
        earlier = _remembered.get(key) or {}
        found = {each: earlier[each] for each in hand_ids if each in earlier}
        _remembered.put(key, found)
        for hand_id in hand_ids:
            if questions > 0 and hand_id not in found:
                found[hand_id], asked = _look_at(casino, player_id, hand_id)
                questions -= asked
        games.append(_show_game(game, hand_ids, found))
    return PlayReview(games, WINDOW, sum(each.hands_to_review for each in games))


def _latest_hands(casino: Casino, player_id: str, game: str) -> list[str]:
    """Those that stand, newest first."""
    with casino.read() as tx:
        rows = tx.all(_LATEST, player=player_id, game=game, most=WINDOW)
    return [row.hand_id for row in rows if not row.voided]


def _look_at(casino: Casino, player_id: str, hand_id: str) -> tuple[_Finding | None, int]:
    """Also gives how many questions that took."""
    with casino.read() as tx:
        hand = read_hand(tx, row) if (row := find_hand(tx, hand_id)) else None
        seat = hand.seat_of(player_id) if hand else None
        if not (hand and hand.status == "settled" and hand.game.coaching) or seat is None:
            return None, 1
        prizes = prizes_of(tx, hand)
    if (summary := summarise(hand, seat, prizes)) is None:
        return None, 1
    mistakes = [
        CostlyMistake(
            hand.id,
            timestamp(hand.moves[e.step].at),
            e.step,
            e.stage,
            e.chose,
            e.cost,
            e.exact,
            e.text,
        )
        for e in review(hand, seat, prizes).decisions
        if e.verdict == "mistake"
    ]
    choosers = Counter(move.by for move in hand.moves if move.seat == seat)
    finding = _Finding(
        for_chips=hand.for_chips,
        net=hand.nets[seat],
        all_in_net=None if summary.all_in_net is None else float(summary.all_in_net),
        habits={} if choosers["cover"] else dict(summary.habits),
        mistake_costs=tuple(each.cost for each in mistakes),
        costliest=_costliest(mistakes),
    )
    return finding, 1 + choosers["person"]


def _show_game(game: HostedGame, hand_ids: list[str], found: _Findings) -> GameReview:
    coaching = game.coaching
    assert coaching
    findings = [finding for each in reversed(hand_ids) if (finding := found.get(each))]
    habits = ask(game, "habits", lambda: check_habits(coaching.habits)) or {}
    return GameReview(
        game=game.spec.id,
        hands=len(findings),
        hands_to_review=len(hand_ids) - len(found),
        hands_left_out=len(found) - len(findings),
        habits=[_show_habit(name, habit, findings) for name, habit in habits.items()],
        coins=_show_winnings([each for each in findings if not each.for_chips]),
        chips=_show_winnings([each for each in findings if each.for_chips]),
    )


def _show_habit(name: str, habit: Habit, findings: list[_Finding]) -> HabitReview:
    shown = [each.habits[name] for each in findings if name in each.habits]
    chances, times = len(shown), sum(each.did for each in shown)
    share = times / chances if chances else None
    strong = fsum(each.strong for each in shown) / chances if chances else None
    return HabitReview(name, habit.label, habit.meaning, chances, times, share, strong)


def _show_winnings(findings: list[_Finding]) -> Winnings | None:
    """`findings` are oldest first."""
    if not (hands := len(findings)):
        return None
    nets = [0, *accumulate(each.net for each in findings)]
    expected = [round(float(n), 2) for n in (0, *accumulate(e.expected_net for e in findings))]
    steps = min(hands, MOST_POINTS)
    charted = (hands * step // steps for step in range(steps + 1))
    costs = [cost for each in findings for cost in each.mistake_costs]
    return Winnings(
        hands=hands,
        all_ins=sum(each.all_in_net is not None for each in findings),
        net=nets[-1],
        expected_net=expected[-1],
        luck=round(nets[-1] - expected[-1], 2),
        points=[LuckPoint(count, nets[count], expected[count]) for count in charted],
        mistakes=len(costs),
        mistakes_cost=round(fsum(costs), 2),
        costliest=_costliest([one for each in reversed(findings) for one in each.costliest]),
    )


def _costliest(mistakes: list[CostlyMistake]) -> list[CostlyMistake]:
    return nlargest(MOST_MISTAKES, mistakes, key=lambda each: each.cost)
