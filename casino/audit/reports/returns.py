"""What each house game has paid, beside what it should: in all, by period and by player."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime, tzinfo
from heapq import nsmallest
from itertools import chain, groupby
from math import sqrt
from typing import Any

from sqlalchemy import Double, cast, func, literal_column, select

from casino.accounts.lookup import names_of
from casino.audit.filters import Criteria, Filters
from casino.audit.reports.models import WagerRow
from casino.audit.reports.selection import Query, Selection
from casino.audit.reports.tally import SUMS, tally, totals_of
from casino.core.clock import SECOND, timestamp
from casino.core.registry import HostedGame
from casino.journal.models import IndexRow
from casino.storage.context import Casino
from casino.storage.models import AnyRow
from games.contract import Json, Odds

UNITS = ("hour", "day", "month", "year")
MOST_PERIODS = 400
QUARTER_HOUR = 900 * SECOND
"""Every zone's hours begin on one, so sums by the quarter can be shared out among any periods."""


class Periods:
    """It moves on to the next longer unit whenever there are too many."""

    def __init__(self, unit: str, zone: tzinfo) -> None:
        self.unit, self._zone = unit, zone
        self.sums: defaultdict[int, Counter[str]] = defaultdict(Counter)
        """By each period's first moment."""

    def add(self, at: int, sums: Mapping[str, int]) -> None:
        self.sums[self._start(at)].update(sums)
        if len(self.sums) > MOST_PERIODS and self.unit != UNITS[-1]:
            shorter, self.sums = self.sums, defaultdict(Counter)
            self.unit = UNITS[UNITS.index(self.unit) + 1]
            for start, each in shorter.items():
                self.add(start, each)

    def _start(self, at: int) -> int:
        local = datetime.fromtimestamp(at // SECOND, self._zone).replace(minute=0, second=0)
        if self.unit != "hour":
            local = local.replace(hour=0, fold=0)
        if self.unit in ("month", "year"):
            local = local.replace(day=1, month=1 if self.unit == "year" else local.month)
        return round(local.timestamp()) * SECOND


CONFIDENCE, _DEVIATIONS = 0.95, 1.959964
ENOUGH_HANDS = 10_000
"""Rare, large wins skew a small sample, while the interval assumes a bell curve."""

# Not a parameter, or PostgreSQL could not tell that it is also what the rows are grouped by.
_QUARTER = IndexRow.at.op("/")(literal_column(str(QUARTER_HOUR)))


def list_returns(casino: Casino, filters: Filters, unit: str | None, players: int | None) -> Json:
    """With a `unit`, also by period. With `players`, also for so many who wagered most."""
    games = [game for game in casino.games.values() if not game.spec.room]
    games = [game for game in games if filters.criteria.game in (None, game.spec.id)]
    head = tally(casino, games)
    items = [_Report(casino, game, filters, head).show(unit, players) for game in games]
    warnings = list(filters.warnings)
    if filters.criteria.status == "voided":
        warnings.append("Voided hands count for nothing in returns.")
    if filters.criteria.match or (not games and filters.criteria.game):
        warnings.append("Only house games have a return. For play between people, see transfers.")
    return {"items": items, "next": None, "warnings": warnings}


class _Report:
    def __init__(self, casino: Casino, game: HostedGame, filters: Filters, head: int) -> None:
        self._casino, self._game, self._filters = casino, game, filters
        self._odds = game.known_odds.odds if game.known_odds else None
        wanted = filters.criteria._replace(game=game.spec.id, status="settled")
        voided = filters.criteria.status == "voided"
        self._selection = Selection(casino, wanted, 0 if voided else head)
        player = filters.criteria.player
        self._whose = [] if player is None else [WagerRow.player_id == player]

    def show(self, unit: str | None, players: int | None) -> Json:
        spec, odds = self._game.spec, self._odds
        shown: Json = {"game": spec.id, "rules_version": spec.rules_version}
        if unit or self._filters.criteria._replace(game=None) != Criteria():
            periods = self._periods(unit or "year")
            totals: Mapping[str, Any] = sum(periods.sums.values(), Counter[str]())
            if unit:
                shown |= {"period": periods.unit, "periods": list(self._series(periods))}
        else:
            with self._casino.read() as tx:
                totals = totals_of(tx, self._game)
        if players:
            shown["players"] = self._players(players)
        figures = _figures(odds, totals)
        return {
            **shown,
            **figures,
            "theoretical_return": odds.theoretical_return if odds else None,
            "strategy": odds.strategy if odds else None,
            "note": _note(odds is not None, figures["effective_hands"]),
            **_scope(figures["interval"]),
        }

    def _sums_by(self, group: Any) -> Query:
        stake = WagerRow.stake
        amounts = WagerRow.wagered, WagerRow.paid, stake, cast(stake, Double) * stake
        query = select(group, func.count(), *(func.sum(each) for each in amounts))
        return query.where(WagerRow.rules_version == self._game.spec.rules_version).group_by(group)

    def _periods(self, unit: str) -> Periods:
        periods = Periods(unit, self._filters.zone)
        for rows in self._selection.in_order(WagerRow, self._sums_by(_QUARTER), *self._whose):
            for row in rows:
                periods.add(row[0] * QUARTER_HOUR, _sums_in(row))
        return periods

    def _series(self, periods: Periods) -> Iterator[Json]:
        so_far: Counter[str] = Counter()
        for start, sums in sorted(periods.sums.items()):
            so_far.update(sums)
            own, running = _figures(self._odds, sums), _figures(self._odds, so_far)
            yield {"start": timestamp(start), **own, "so_far": running}

    def _players(self, most: int) -> list[Json]:
        query = self._sums_by(WagerRow.player_id)
        if self._whose:
            stretches = self._selection.in_order(WagerRow, query, *self._whose)
        else:
            stretches = self._selection.by_player(WagerRow, query)
        everyone = (
            (player, sum(map(_sums_in, rows), Counter[str]()))
            for player, rows in groupby(chain.from_iterable(stretches), key=lambda row: row[0])
        )
        largest = nsmallest(most, everyone, key=lambda each: (-each[1]["wagered"], each[0]))
        with self._casino.read() as tx:
            names = names_of(tx, [player for player, _ in largest])
        return [
            {"player": player, "name": names.get(player, ""), **_figures(self._odds, sums)}
            for player, sums in largest
        ]


def _sums_in(row: AnyRow) -> Counter[str]:
    return Counter(dict(zip(SUMS, map(int, row[1:]), strict=True)))


def _figures(odds: Odds | None, totals: Mapping[str, Any]) -> Json:
    wagered, squares = totals["wagered"], totals["stakes_squared"]
    observed = totals["paid"] / wagered if wagered else None
    interval = within = None
    if odds and observed is not None:
        # Hands are independent, and each one's spread grows with its own stake.
        margin = _DEVIATIONS * odds.deviation * sqrt(squares) / wagered
        low, high = max(0.0, odds.theoretical_return - margin), odds.theoretical_return + margin
        interval = {"confidence": CONFIDENCE, "low": low, "high": high}
        within = low <= observed <= high
    return {
        **{name: totals[name] for name in ("hands", "wagered", "paid")},
        "effective_hands": totals["stakes"] ** 2 / squares if squares > 0 else 0.0,
        "observed_return": observed,
        "interval": interval,
        "within_interval": within,
    }


def _scope(interval: Json | None) -> dict[str, list[str]]:
    if interval is None:
        nothing = "Any fault, since there are no hands or no published odds to compare."
        return {"looked_for": [], "would_miss": [nothing]}
    return {
        "looked_for": ["A return further from the theory than luck explains."],
        "would_miss": [
            f"A fault that leaves the return between {interval['low']:.2%} and"
            f" {interval['high']:.2%}.",
            "A few rigged hands, faults that cancel out, and overpaying that weak play hides.",
        ],
    }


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
