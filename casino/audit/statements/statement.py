"""A period's statement, for the casino or one player, as an answer and as CSV (R1)."""

from collections.abc import Iterator
from datetime import tzinfo
from itertools import accumulate, islice
from typing import Annotated, NamedTuple

from msgspec import Struct, field, structs

from casino.accounts.lookup import people_of
from casino.audit.statements import totals
from casino.audit.statements.figures import StatementLine, Sums, figures_of
from casino.audit.statements.sign_offs import SignOff, sign_offs_of
from casino.core.clock import DAY, LAST_TIME, optional_timestamp, timestamp
from casino.core.downloads import Row, as_csv, as_text, csv_headings
from casino.core.periods import UNITS, Period, Unit, starts_within
from casino.core.values import Player, Signed, Timestamp, Whole
from casino.journal.records import Figures
from casino.storage.context import Casino, Tx

MOST_STEPS = 100
CSV_COLUMNS = (
    *("from", "to", "tz", "player_id", "player_name"),
    *("line", "game", "came_in", "went_out", "coins"),
)


class Asked(NamedTuple):
    player_id: str | None
    since: int | None
    until: int | None
    zone: tzinfo


class StatementStep(Struct):
    start: Timestamp
    came_in: Whole
    went_out: Whole
    closing: Signed


class Statement(Figures, kw_only=True):
    """Players' coins: their balances, with what they have committed to hands and matches."""

    since: Annotated[Timestamp | None, "Null from the beginning."] = field(name="from")
    until: Annotated[Timestamp | None, "Not included. Null with no end."] = field(name="to")
    tz: str
    player: Annotated[Player | None, "Null for the whole casino."]
    ended: Annotated[bool, "If not, `closing` is as things stand."]
    records: Annotated[Whole, "It is worked out from this many of the log's records."]
    lines: Annotated[list[StatementLine], "`movements` in more detail."]
    step: Unit
    steps: Annotated[list[StatementStep], "The period so far, cut at the start of each `step`."]
    sign_offs: Annotated[list[SignOff], "Of exactly this period. They are of the casino's figures."]


def statement(casino: Casino, asked: Asked) -> Statement:
    return totals.read_sums(casino, lambda tx: _statement(tx, asked))


def _statement(tx: Tx, asked: Asked) -> Statement:
    player_id, zone = asked.player_id, asked.zone
    since, until = _in_the_calendar(asked.since), _in_the_calendar(asked.until)
    whose = player_id or totals.CASINO
    start = since or 0
    end = totals.END_OF_TIME if until is None else until
    first = (totals.first_movement(tx, whose) or tx.now) if since is None else since
    unit, cuts = _cuts(Period(first, min(end, tx.now + 1)), zone)
    before, *parts, _ = totals.sums_between(tx, whose, [start, *cuts, end])
    during = Sums.of(parts)
    closings = accumulate((each.coins for each in parts), initial=before.coins)
    steps = [
        StatementStep(
            timestamp(at),
            sum(line.came_in for line in part.lines()),
            sum(line.went_out for line in part.lines()),
            closing,
        )
        for at, part, closing in zip([first, *cuts], parts, islice(closings, 1, None), strict=True)
    ]
    return Statement(
        **structs.asdict(figures_of(before, during)),
        since=optional_timestamp(since),
        until=optional_timestamp(until),
        tz=str(zone),
        player=people_of(tx, [player_id])[player_id] if player_id else None,
        ended=end <= tx.now,
        records=totals.records_added(tx),
        lines=during.lines(),
        step=unit,
        steps=steps if first < end and first <= tx.now else [],
        sign_offs=sign_offs_of(tx, Period(start, end)),
    )


def _in_the_calendar(at: int | None) -> int | None:
    """As far as a record's time can be written."""
    return at and min(max(at, 0), LAST_TIME - 1)


def _cuts(period: Period, zone: tzinfo) -> tuple[Unit, list[int]]:
    """By the shortest unit that gives few enough. The last step takes whatever is left."""
    has_time = period.since < period.until < LAST_TIME - 400 * DAY
    for unit in UNITS:
        cuts = list(islice(starts_within(period, unit, zone), MOST_STEPS)) if has_time else []
        if len(cuts) < MOST_STEPS:
            break
    return unit, cuts


def statement_csv(shown: Statement) -> bytes:
    return csv_headings(CSV_COLUMNS) + as_csv(_csv_rows(shown), CSV_COLUMNS)


def _csv_rows(shown: Statement) -> Iterator[Row]:
    shared: Row = {"from": shown.since, "to": shown.until, "tz": shown.tz}
    if shown.player:
        shared |= {"player_id": shown.player.id, "player_name": as_text(shown.player.name)}
    yield shared | {"line": "opening", "coins": shown.opening}
    for each in shown.lines:
        cells = structs.asdict(each)
        yield shared | {"line": cells.pop("cause")} | cells
    yield shared | {"line": "closing", "coins": shown.closing}
