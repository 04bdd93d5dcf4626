"""Works statements out from the log alone, and holds each sign-off to its own (R1, R2)."""

from collections.abc import Iterable, Iterator
from datetime import UTC, tzinfo

from casino.audit.statements.figures import Sums, figures_of
from casino.audit.statements.movements import Bookkeeper
from casino.audit.temp_store import Stores
from casino.audit.verify.reader import VerificationFailure
from casino.audit.verify.record import Examined
from casino.core.clock import HOUR, parse_timestamp, timestamp
from casino.core.periods import QUARTER_HOUR, Month, Period
from casino.journal.checkpoint import Checkpoint
from casino.journal.merkle import Edge
from casino.journal.records import Figures, Grant, InvalidRecord, MonthSignedOff, Record

_FURTHEST_ZONE = 15 * HOUR


class SignOffChecker:
    """Give it each record of a whole log, before that record is added to `tree`."""

    def __init__(self, stores: Stores, tree: Edge) -> None:
        self._bookkeeper = stores.value("bookkeeper", Bookkeeper)
        self._tree = tree
        self._by_quarter = stores.map("coins by quarter hour", Sums)

    def add(self, record: Record) -> None:
        if isinstance(record, MonthSignedOff):
            self._check(record)
        if movements := self._bookkeeper.add(record):
            quarter = movements[0].at // QUARTER_HOUR
            sums = self._by_quarter.get(quarter) or Sums()
            for each in movements:
                sums.count(each)
            self._by_quarter.put(quarter, sums)

    def _check(self, record: MonthSignedOff) -> None:
        period = _period_of(record)
        if record.time() < period.until:
            raise InvalidRecord("It signs off a month that had not ended.")
        try:
            _, size, root = Checkpoint.stated_in(record.checkpoint)
        except ValueError as fault:
            raise InvalidRecord(f"Its checkpoint {fault}.") from None
        if (size, root) != (self._tree.size, self._tree.root):
            raise InvalidRecord("Its checkpoint is not that of the records before it.")
        before, during = Sums(), Sums()
        for quarter, sums in self._by_quarter.items():
            if (start := quarter * QUARTER_HOUR) < period.until:
                (before if start < period.since else during).include(sums)
        if record.figures != (due := figures_of(before, during)):
            raise InvalidRecord(
                f"It signs off {_in_words(record.figures)}, but the log gives {_in_words(due)}."
            )


def _period_of(record: MonthSignedOff) -> Period:
    """Only roughly checked, since this machine may know other rules for its zone."""
    try:
        period = Period(parse_timestamp(record.since), parse_timestamp(record.until))
        in_utc = Month.read(record.month).period(UTC)
    except ValueError:
        raise InvalidRecord("Its period is not in the calendar.") from None
    if any(abs(one - other) > _FURTHEST_ZONE for one, other in zip(period, in_utc, strict=True)):
        raise InvalidRecord(f"Its period is not {record.month} in any time zone.")
    return period


def _in_words(figures: Figures) -> str:
    movements = "".join(
        f"{cause} {coins:+,}, " for cause, coins in sorted(figures.movements.items())
    )
    return f"opening {figures.opening:,}, {movements}closing {figures.closing:,}"


class MonthStatement:
    """For the casino, or for one player."""

    def __init__(self, month: Month, zone: tzinfo, player_id: str | None) -> None:
        self._month, self._zone, self._player_id = month, zone, player_id
        self._period = month.period(zone)
        self._bookkeeper, self._before, self._during = Bookkeeper(), Sums(), Sums()
        self._sign_offs: dict[int, MonthSignedOff] = {}
        self._latest = ""
        self._knows_player = player_id is None

    def reading(self, records: Iterable[Examined]) -> Iterator[Examined]:
        """It counts each when the next is asked for, and so only once that one has passed."""
        for each in records:
            yield each
            assert each.record
            self._add(each.raw.sequence, each.record)

    def _add(self, sequence: int, record: Record) -> None:
        self._latest = max(self._latest, record.at)
        self._knows_player |= isinstance(record, Grant) and record.player_id == self._player_id
        if isinstance(record, MonthSignedOff) and _period_of(record) == self._period:
            self._sign_offs[sequence] = record
        for each in self._bookkeeper.add(record):
            if each.at < self._period.until and self._player_id in (None, each.player_id):
                (self._before if each.at < self._period.since else self._during).count(each)

    def require_enough(self, *, is_whole: bool) -> None:
        """Part of a log would give figures that look right, and are not."""
        if not is_whole:
            raise VerificationFailure(
                "The file has no fault, but a statement takes a whole export, with its welcome"
                " coins. A filtered export has none, nor has a log in format 1."
            )
        if not self._knows_player:
            raise VerificationFailure(
                f"The file has no fault, but no player with the id {self._player_id}. The log"
                " holds no names."
            )

    def lines(self) -> Iterator[str]:
        figures = figures_of(self._before, self._during)
        since, until = map(timestamp, self._period)
        whose = f"player {self._player_id}" if self._player_id else "the casino"
        yield f"Statement of {whose} for {self._month} ({self._zone}), {since} to before {until}:"
        rows = [(f"{figures.opening:,}", "opening")]
        for cause, coins in figures.movements.items():
            games = [
                f"{e.game} {e.coins:+,}"
                for e in self._during.lines()
                if e.cause == cause and e.game
            ]
            rows.append((f"{coins:+,}", f"{cause} ({', '.join(games)})" if games else cause))
        rows.append((f"{figures.closing:,}", "closing"))
        width = max(len(coins) for coins, _ in rows)
        yield from (f"  {coins:>{width}} {what}" for coins, what in rows)
        for sequence, each in self._sign_offs.items():
            yield f"Staff member {each.staff_id} signed it off at {each.at}, in record {sequence}."
        if self._bookkeeper.closed_until < self._period.until:
            yield "The file has no sign-off of it, so later records could change these figures."
            if self._latest < until:
                yield f"The file's latest record is of {self._latest}, before the month's end."
        elif not self._sign_offs:
            yield "The file has no sign-off of it, but a later one has fixed its figures."
