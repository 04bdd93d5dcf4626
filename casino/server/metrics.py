"""Prometheus metrics: what this server's workers have counted, and what the database says."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate

from prometheus_client import CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString
from sqlalchemy import func, select
from sqlalchemy.exc import SQLAlchemyError

from casino.hands.models import HandRow, MalfunctionRow
from casino.hands.store import IS_OPEN
from casino.hands.switches import is_enabled, is_recent
from casino.journal.queue import count_queued
from casino.server import counters
from casino.server.counters import BUCKETS, Row, WorkerCounters
from casino.storage.context import Casino

_BOUNDS = [floatToGoString(bound) for bound in (*BUCKETS, "inf")]  # type: ignore[no-untyped-call]

_TOTAL = func.count().label("total")
_OPEN_HANDS = select(HandRow.game, _TOTAL).where(IS_OPEN).group_by(HandRow.game)
_MALFUNCTIONS = select(MalfunctionRow.game, _TOTAL).group_by(MalfunctionRow.game)


class Metrics:
    def __init__(self, casino: Casino) -> None:
        self._counters = counters.own or counters.allocate(1)[0]
        self._counters.alive = 1
        self._rows: dict[tuple[str, str, int], Row] = {}
        self._scraped = CollectorRegistry()
        self._scraped.register(
            _RequestMetrics(counters.shared if counters.own else [self._counters])
        )
        self._scraped.register(_DatabaseMetrics(casino))

    def count(self, method: str, route: str, status: int, seconds: float | None) -> None:
        key = (method, route, status)
        if key not in self._rows:
            self._rows[key] = self._counters.row(f"{method} {status} {route}".encode())
        row = self._rows[key]
        row.requests += 1
        if seconds is not None:
            row.seconds += seconds
            row.buckets[bisect_left(BUCKETS, seconds)] += 1

    @contextmanager
    def waiting(self) -> Iterator[None]:
        self._counters.waiting += 1
        try:
            yield
        finally:
            self._counters.waiting -= 1

    def scrape(self) -> bytes:
        return generate_latest(self._scraped)


class _RequestMetrics(Collector):
    """The sum of the workers' counters."""

    def __init__(self, workers: list[WorkerCounters]) -> None:
        self._workers = workers

    def collect(self) -> Iterator[Metric]:
        by_status, by_route = defaultdict(list), defaultdict(list)
        for worker in self._workers:
            for row in worker.rows():
                method, status, route = row.name.decode().split(" ", 2)
                by_status[method, route, status].append(row.requests)
                by_route[method, route].append(row)
        requests = CounterMetricFamily(
            "casino_requests", "Requests answered.", labels=["method", "route", "status"]
        )
        for series, each in by_status.items():
            requests.add_metric(series, sum(each))
        seconds = HistogramMetricFamily(
            "casino_request_seconds",
            "Time to answer, for requests that did not ask to wait.",
            labels=["method", "route"],
        )
        for labels, rows in by_route.items():
            counts = map(sum, zip(*(row.buckets for row in rows), strict=True))
            buckets = zip(_BOUNDS, accumulate(counts), strict=True)
            seconds.add_metric(labels, list(buckets), sum(row.seconds for row in rows))
        yield requests
        yield seconds
        waiting = sum(worker.waiting for worker in self._workers)
        yield GaugeMetricFamily(
            "casino_waiting_requests", "Requests that are waiting for news.", waiting
        )
        alive = sum(worker.alive for worker in self._workers)
        yield GaugeMetricFamily("casino_workers", "Live workers.", alive)


class _DatabaseMetrics(Collector):
    """What the database says at the time of a scrape: the same from every server."""

    def __init__(self, casino: Casino) -> None:
        self._casino = casino

    def collect(self) -> list[Metric]:
        try:
            figures = list(self._figures())
        except SQLAlchemyError:
            figures = []
        up = GaugeMetricFamily("casino_database_up", "1 if it can be read.", int(bool(figures)))
        return [up, *figures]

    def _figures(self) -> Iterator[Metric]:
        with self._casino.read() as tx:
            enabled = {game: int(is_enabled(tx, game)) for game in self._casino.games}
            hands = {row.game: row.total for row in tx.all(_OPEN_HANDS)}
            voids = {row.game: row.total for row in tx.all(_MALFUNCTIONS.where(is_recent(tx.now)))}
            unsealed = count_queued(tx)
        yield self._by_game("casino_game_enabled", "1 unless it is switched off.", enabled)
        yield self._by_game("casino_open_hands", "Hands in play.", hands)
        yield self._by_game("casino_recent_malfunctions", "Automatic voids in an hour.", voids)
        yield GaugeMetricFamily("casino_unsealed_records", "Not yet in the log's chain.", unsealed)

    def _by_game(self, name: str, about: str, values: dict[str, int]) -> Metric:
        family = GaugeMetricFamily(name, about, labels=["game"])
        for game in self._casino.games:
            family.add_metric([game], values.get(game, 0))
        return family
