"""The log as a download, a batch at a time and only as far as the head when it was asked for.

No connection is held while a batch is on its way, so a slow reader costs the database nothing.
"""

from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import chain, islice
from typing import NamedTuple

import orjson
from sqlalchemy import select

from casino.audit import search, spreadsheet
from casino.audit.filters import Criteria
from casino.audit.hands import SealedHand, read_hands
from casino.audit.temp_store import TempStore
from casino.core.cooperation import cooperatively, yield_to_others
from casino.core.downloads import MEDIA_TYPES, as_csv, csv_headings
from casino.core.registry import Registry
from casino.hands.explanation import seat_names
from casino.journal.models import LogRow
from casino.storage.context import Casino
from casino.storage.models import AnyRow
from games.contract import Exporting

BATCH = 50
GAME_MEDIA_TYPE = "text/plain"


class Download(NamedTuple):
    chunks: Iterator[bytes]
    empty: bool


def game_formats(games: Registry) -> dict[str, dict[str, Exporting]]:
    """The games that write each format of their own."""
    formats: dict[str, dict[str, Exporting]] = {}
    for name, game in games.items():
        if (own := game.exporting) and own.export_format not in MEDIA_TYPES:
            formats.setdefault(own.export_format, {})[name] = own
    return formats


def begin(chunks: Iterator[bytes], kind: str, *, excel: bool) -> Download:
    """Reads as far as the first record, so a failure that early can still be answered as one."""
    chunks = filter(None, chunks)
    headings = [(BOM_UTF8 if excel else b"") + next(chunks)] if kind == "csv" else []
    first = list(islice(chunks, 1))
    return Download(chain(headings, first, chunks), empty=not first)


def export(casino: Casino, kind: str, criteria: Criteria, head: int) -> Iterator[bytes]:
    """A failure midway is raised, never swallowed, so the server breaks the transfer off."""
    if kind == "ndjson":
        batches = (
            _with_companions(casino, criteria, head)
            if criteria != Criteria()
            else _whole_log(casino, head)
        )
        return (b"".join(map(_line, records)) for records in batches)
    if kind == "csv":
        return _csv(casino, criteria, head)
    return _game_format(casino, game_formats(casino.games)[kind], criteria, head)


def _whole_log(casino: Casino, head: int) -> Iterator[Sequence[AnyRow]]:
    for first in range(1, head + 1, BATCH):
        stretch = LogRow.sequence.between(first, min(first + BATCH - 1, head))
        with casino.read() as tx:
            records = tx.all(select(LogRow).where(stretch).order_by(LogRow.sequence))
        yield records
        yield_to_others()


def _with_companions(casino: Casino, criteria: Criteria, head: int) -> Iterator[Sequence[AnyRow]]:
    """A buy-in comes long before its hands, and a void long after, so list first, then send."""
    with ExitStack() as cleanup:
        wanted = TempStore(bool, cleanup)
        for hands in _matching(casino, criteria, head):
            with casino.read() as tx:
                companions = search.reversal_records(tx, hands) + search.match_records(tx, hands)
            for sequence in (*companions, *(hand.sequence for hand in hands)):
                if sequence <= head:
                    wanted.add(sequence, True)
        in_order = (sequence for sequence, _ in wanted.items())
        while sequences := list(islice(in_order, BATCH)):
            with casino.read() as tx:
                records = search.read_records(tx, sequences)
            yield records
            yield_to_others()


def _matching(
    casino: Casino, criteria: Criteria, head: int, games: Sequence[str] | None = None
) -> Iterator[Sequence[AnyRow]]:
    with casino.read() as tx:
        matching = search.Search(tx, criteria, head, games)
        hands = matching.after(tx, 0, BATCH)
    while hands:
        yield hands
        yield_to_others()
        with casino.read() as tx:
            hands = matching.after(tx, hands[-1].sequence, BATCH)


def _hands(
    casino: Casino, criteria: Criteria, head: int, games: Sequence[str] | None = None
) -> Iterator[list[SealedHand]]:
    for indexed in _matching(casino, criteria, head, games):
        with casino.read() as tx:
            hands = read_hands(tx, indexed, head)
        yield hands


def _line(record: AnyRow) -> bytes:
    line = {**record._asdict(), "body": orjson.Fragment(record.body)}
    return orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)


def _csv(casino: Casino, criteria: Criteria, head: int) -> Iterator[bytes]:
    yield csv_headings(spreadsheet.COLUMNS)
    for batch in _hands(casino, criteria, head):
        yield as_csv(
            (row for found in cooperatively(batch) for row in spreadsheet.rows_of(found)),
            spreadsheet.COLUMNS,
        )


def _game_format(
    casino: Casino, games: dict[str, Exporting], criteria: Criteria, head: int
) -> Iterator[bytes]:
    for batch in _hands(casino, criteria, head, list(games)):
        texts = []
        for found in cooperatively(batch):
            if not found.story:
                hand, names = found.record, seat_names(found.hand, found.people)
                texts.append(games[hand.game].export(hand.id, hand.played(), names))
        yield "".join(texts).encode()
