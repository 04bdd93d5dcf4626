"""What each house game has paid, beside what it should: in all, by period and by player."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import tzinfo
from heapq import nsmallest
from itertools import groupby
from math import sqrt
from typing import Annotated, Any

from msgspec import Struct, structs
from sqlalchemy import Double, cast, func, literal_column, select

from casino.accounts.lookup import people_of
from casino.audit.filters import Criteria, FilteredPage, Filters, LookedFor, WouldMiss
from casino.audit.reports.models import WagerRow
from casino.audit.reports.precompute import WagerSums, precompute, totals_of
from casino.audit.reports.selection import Query, Selection
from casino.core.clock import timestamp
from casino.core.periods import QUARTER_HOUR, UNITS, Unit, start_of
from casino.core.registry import HostedGame
from casino.core.values import PlayerName, Timestamp, Whole
from casino.journal.models import IndexRow
from casino.storage.context import Casino
from casino.storage.models import AnyRow

MOST_PERIODS = 400
CONFIDENCE, _DEVIATIONS = 0.95, 1.959964
ENOUGH_HANDS = 10_000
"""Rare, large wins skew a small sample, while the interval assumes a bell curve."""

# Not a parameter, or PostgreSQL could not tell that it is also what the rows are grouped by.
_QUARTER = IndexRow.at.op("/")(literal_column(str(QUARTER_HOUR)))


class ReturnInterval(Struct):
    """Where luck alone would put the observed return, if every hand followed the strategy."""

    confidence: float
    low: float
    high: float


class ReturnFigures(Struct):
    hands: Whole
    wagered: Whole
    paid: Annotated[Whole, "Stakes included."]
    effective_hands: Annotated[
        float, "As many equal stakes would say as much as these unequal ones."
    ]
    observed_return: Annotated[float | None, "`paid / wagered`. Null with no hands."]
    interval: ReturnInterval | None
    within_interval: bool | None


class PeriodReturn(ReturnFigures):
    start: Timestamp
    so_far: Annotated[ReturnFigures, "This period and those before it together."]


class PlayerReturn(ReturnFigures):
    player: Annotated[str, "An id."]
    name: PlayerName


class GameReturn(ReturnFigures, omit_defaults=True):
    """A house game's settled, unvoided hands under its current rules."""

    game: str
    rules_version: Whole
    theoretical_return: Annotated[float | None, "Null if the game does not know its odds."]
    strategy: Annotated[str | None, "What the theoretical return assumes."]
    note: Annotated[str, "How far to trust the comparison."]
    looked_for: LookedFor
    would_miss: WouldMiss
    period: Annotated[
        Unit | None, f"`by`, or a longer unit if that made over {MOST_PERIODS} periods."
    ] = None
    periods: Annotated[
        list[PeriodReturn] | None, "With `by`: those that had play, oldest first."
    ] = None
    players: Annotated[list[PlayerReturn] | None, "With `top_players`: most wagered first."] = None


class _Periods:
    """Sums by the hour, day, month or year. With too many, it moves on to the next longer unit."""

    def __init__(self, unit: Unit, zone: tzinfo) -> None:
        self.unit, self._zone = unit, zone
        self.sums: defaultdict[int, WagerSums] = defaultdict(WagerSums)
        """By each period's first moment."""

    def add(self, at: int, sums: WagerSums) -> None:
        self.sums[start_of(at, self.unit, self._zone)] += sums
        if len(self.sums) > MOST_PERIODS and self.unit != UNITS[-1]:
            shorter, self.sums = self.sums, defaultdict(WagerSums)
            self.unit = UNITS[UNITS.index(self.unit) + 1]
            for start, each in shorter.items():
                self.add(start, each)


def list_returns(
    casino: Casino, filters: Filters, unit: Unit | None, players: int | None
) -> FilteredPage[GameReturn]:
    """With a `unit`, also by period. With `players`, also for so many who wagered most."""
    games = [game for game in casino.games.values() if not game.spec.room]
    games = [game for game in games if filters.criteria.game in (None, game.spec.id)]
    head = precompute(casino, games)
    items = [_GameReport(casino, game, filters, head).show(unit, players) for game in games]
    warnings = list(filters.warnings)
    if filters.criteria.status == "voided":
        warnings.append("Voided hands count for nothing in returns.")
    if filters.criteria.match or (not games and filters.criteria.game):
        warnings.append("Only house games have a return. For play between people, see transfers.")
    return FilteredPage(items, None, warnings)


class _GameReport:
    def __init__(self, casino: Casino, game: HostedGame, filters: Filters, head: int) -> None:
        self._casino, self._game, self._filters = casino, game, filters
        self._odds = game.known_odds.odds if game.known_odds else None
        wanted = filters.criteria._replace(game=game.spec.id, status="settled")
        voided = filters.criteria.status == "voided"
        self._selection = Selection(casino, wanted, 0 if voided else head)
        player = filters.criteria.player
        self._whose = [] if player is None else [WagerRow.player_id == player]

    def show(self, unit: Unit | None, players: int | None) -> GameReturn:
        odds, periods = self._odds, _Periods(unit or "year", self._filters.zone)
        if unit or self._filters.criteria._replace(game=None) != Criteria():
            for row in self._selection.in_order(WagerRow, self._sums_by(_QUARTER), *self._whose):
                periods.add(row[0] * QUARTER_HOUR, _sums_in(row))
            totals = sum(periods.sums.values(), WagerSums())
        else:
            with self._casino.read() as tx:
                _, totals = totals_of(tx, self._game)
        figures = self._figures(totals)
        luck = "A return further from the theory than luck explains."
        return GameReturn(
            **structs.asdict(figures),
            game=self._game.spec.id,
            rules_version=self._game.spec.rules_version,
            theoretical_return=odds.theoretical_return if odds else None,
            strategy=odds.strategy if odds else None,
            note=_note(odds is not None, figures.effective_hands),
            looked_for=[luck] if figures.interval else [],
            would_miss=_would_miss(figures.interval),
            period=periods.unit if unit else None,
            periods=list(self._series(periods)) if unit else None,
            players=self._top_players(players) if players else None,
        )

    def _sums_by(self, group: Any) -> Query:
        stake = WagerRow.stake
        amounts = WagerRow.wagered, WagerRow.paid, stake, cast(stake, Double) * stake
        query = select(group, func.count(), *(func.sum(each) for each in amounts))
        return query.where(WagerRow.rules_version == self._game.spec.rules_version).group_by(group)

    def _series(self, periods: _Periods) -> Iterator[PeriodReturn]:
        so_far = WagerSums()
        for start, sums in sorted(periods.sums.items()):
            so_far += sums
            own = structs.asdict(self._figures(sums))
            yield PeriodReturn(**own, start=timestamp(start), so_far=self._figures(so_far))

    def _top_players(self, most: int) -> list[PlayerReturn]:
        query = self._sums_by(WagerRow.player_id)
        if self._whose:
            rows = self._selection.in_order(WagerRow, query, *self._whose)
        else:
            rows = self._selection.by_player(WagerRow, query)
        everyone = (
            (player, sum(map(_sums_in, theirs), WagerSums()))
            for player, theirs in groupby(rows, key=lambda row: row[0])
        )
        largest = nsmallest(most, everyone, key=lambda each: (-each[1].wagered, each[0]))
        with self._casino.read() as tx:
            people = people_of(tx, [player for player, _ in largest])
        return [
            PlayerReturn(**structs.asdict(self._figures(sums)), player=id_, name=people[id_].name)
            for id_, sums in largest
        ]

    def _figures(self, sums: WagerSums) -> ReturnFigures:
        wagered, squares = sums.wagered, sums.stakes_squared
        effective = sums.stakes**2 / squares if squares > 0 else 0.0
        observed = sums.paid / wagered if wagered else None
        interval = within = None
        if self._odds and observed is not None:
            # Hands are independent, and each one's spread grows with its own stake.
            margin = _DEVIATIONS * self._odds.deviation * sqrt(squares) / wagered
            theory = self._odds.theoretical_return
            interval = ReturnInterval(CONFIDENCE, max(0.0, theory - margin), theory + margin)
            within = interval.low <= observed <= interval.high
        return ReturnFigures(sums.hands, wagered, sums.paid, effective, observed, interval, within)


def _sums_in(row: AnyRow) -> WagerSums:
    return WagerSums(*map(int, row[1:]))


def _would_miss(interval: ReturnInterval | None) -> list[str]:
    if interval is None:
        return ["Any fault, since there are no hands or no published odds to compare."]
    return [
        f"A fault that leaves the return between {interval.low:.2%} and {interval.high:.2%}.",
        "A few rigged hands, faults that cancel out, and overpaying that weak play hides.",
    ]


def _note(knows_odds: bool, effective_hands: float) -> str:
    if not knows_odds:
        return "This game publishes no odds, and all that a deal commits counts as wagered."
    if effective_hands < ENOUGH_HANDS:
        return (
            f"Under {ENOUGH_HANDS:,} effective hands the interval is only a rough guide: one rare "
            "win can carry the return far above it. Play worse than the strategy lowers the return."
        )
    return (
        "One reading in twenty falls outside the interval by luck, and one top prize can do it. "
        "Play worse than the strategy lowers the return."
    )
