"""Prometheus metrics. Each worker counts in files of its own, and a scrape adds them all up."""

import os
from collections.abc import Iterator

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Metric,
    generate_latest,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from sqlalchemy import func, select

from casino.hands.models import HandRow, MalfunctionRow
from casino.hands.store import IS_OPEN
from casino.hands.switches import is_enabled
from casino.journal.models import QueuedRow
from casino.storage.backend import DATABASE_TROUBLE
from casino.storage.context import Casino

_BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

_TOTAL = func.count().label("total")
_OPEN_HANDS = select(HandRow.game, _TOTAL).where(IS_OPEN).group_by(HandRow.game)
_MALFUNCTIONS = select(MalfunctionRow.game, _TOTAL).group_by(MalfunctionRow.game)


class Metrics:
    def __init__(self, casino: Casino) -> None:
        own = CollectorRegistry()
        self._requests = Counter(
            "casino_requests", "Requests answered.", ["method", "route", "status"], registry=own
        )
        self._seconds = Histogram(
            "casino_request_seconds",
            "Time to answer, for requests that did not ask to wait.",
            ["method", "route"],
            buckets=_BUCKETS,
            registry=own,
        )
        self.waiting = Gauge(
            "casino_waiting_requests",
            "Requests that are waiting for news.",
            multiprocess_mode="livesum",
            registry=own,
        )
        Gauge("casino_workers", "Live workers.", multiprocess_mode="livesum", registry=own).set(1)
        # `labels` checks its arguments on every call, which takes longer than the counting.
        self._series: dict[tuple[str, str, int], tuple[Counter, Histogram]] = {}
        self._scraped = CollectorRegistry()
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            MultiProcessCollector(self._scraped)  # type: ignore[no-untyped-call]
        else:
            self._scraped.register(own)
        self._scraped.register(_Stored(casino))

    def count(self, method: str, route: str, status: int, seconds: float | None) -> None:
        key = (method, route, status)
        if key not in self._series:
            self._series[key] = self._requests.labels(*key), self._seconds.labels(method, route)
        requests, durations = self._series[key]
        requests.inc()
        if seconds is not None:
            durations.observe(seconds)

    def scrape(self) -> bytes:
        return generate_latest(self._scraped)


class _Stored(Collector):
    """What the database says at the time of a scrape: the same from every server."""

    def __init__(self, casino: Casino) -> None:
        self._casino = casino

    def collect(self) -> list[Metric]:
        try:
            figures = list(self._figures())
        except DATABASE_TROUBLE:
            figures = []
        up = GaugeMetricFamily("casino_database_up", "1 if it can be read.", int(bool(figures)))
        return [up, *figures]

    def _figures(self) -> Iterator[Metric]:
        with self._casino.read() as tx:
            enabled = {game: int(is_enabled(tx, game)) for game in self._casino.games}
            hands = {row.game: row.total for row in tx.all(_OPEN_HANDS)}
            voids = {row.game: row.total for row in tx.all(_MALFUNCTIONS)}
            unsealed = tx.run(select(func.count()).select_from(QueuedRow)).scalar_one()
        yield self._by_game("casino_game_enabled", "1 unless it is switched off.", enabled)
        yield self._by_game("casino_open_hands", "Hands in play.", hands)
        yield self._by_game("casino_recent_malfunctions", "Automatic voids in an hour.", voids)
        yield GaugeMetricFamily("casino_unsealed_records", "Not yet in the log's chain.", unsealed)

    def _by_game(self, name: str, about: str, values: dict[str, int]) -> Metric:
        family = GaugeMetricFamily(name, about, labels=["game"])
        for game in self._casino.games:
            family.add_metric([game], values.get(game, 0))
        return family
