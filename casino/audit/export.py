"""The log as a download, a batch at a time and only as far as the head when it was asked for.

No connection is held while a batch is on its way, so a slow reader costs the database nothing.
"""

from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain, islice
from typing import NamedTuple

import orjson
from sqlalchemy import select

from casino.audit import search, spreadsheet
from casino.audit.played import played
from casino.audit.temp_store import TempStore
from casino.audit.void_story import void_stories
from casino.core.cooperation import cooperatively, yield_to_others
from casino.core.downloads import MEDIA_TYPES, as_csv, csv_headings
from casino.core.registry import Registry
from casino.hands.names import Names, names_in_hands
from casino.journal.lookup import sealed_body
from casino.journal.models import LogRow
from casino.storage.context import Casino
from casino.storage.models import AnyRow
from games.contract import Exporting, Json

BATCH = 50
GAME_MEDIA_TYPE = "text/plain"


class _Found(NamedTuple):
    record: AnyRow
    body: Json
    names: Names
    void: Json | None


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


def export(casino: Casino, kind: str, filters: Json, head: int) -> Iterator[bytes]:
    """A failure midway is raised, never swallowed, so the server breaks the transfer off."""
    if kind == "ndjson":
        batches = _with_companions(casino, filters, head) if filters else _whole_log(casino, head)
        return (b"".join(map(_line, records)) for records in batches)
    if kind == "csv":
        return _csv(casino, filters, head)
    return _game_format(casino, game_formats(casino.games)[kind], filters, head)


def _whole_log(casino: Casino, head: int) -> Iterator[Sequence[AnyRow]]:
    for first in range(1, head + 1, BATCH):
        stretch = LogRow.sequence.between(first, min(first + BATCH - 1, head))
        with casino.read() as tx:
            records = tx.all(select(LogRow).where(stretch).order_by(LogRow.sequence))
        yield records
        yield_to_others()


def _with_companions(casino: Casino, filters: Json, head: int) -> Iterator[Sequence[AnyRow]]:
    """A buy-in comes long before its hands, and a void long after, so list first, then send."""
    with closing(TempStore()) as wanted:
        for hands in _matching(casino, filters, head):
            with casino.read() as tx:
                companions = search.companions(tx, hands)
            for sequence in (*companions, *(hand.sequence for hand in hands)):
                if sequence <= head:
                    wanted.add(sequence)
        in_order = (sequence for sequence, _ in wanted.items())
        while sequences := list(islice(in_order, BATCH)):
            with casino.read() as tx:
                records = search.read_records(tx, sequences)
            yield records
            yield_to_others()


def _matching(
    casino: Casino, filters: Json, head: int, games: Sequence[str] | None = None
) -> Iterator[Sequence[AnyRow]]:
    with casino.read() as tx:
        matching = search.Search(tx, filters, head, games)
        hands = matching.after(tx, 0, BATCH)
    while hands:
        yield hands
        yield_to_others()
        with casino.read() as tx:
            hands = matching.after(tx, hands[-1].sequence, BATCH)


def _hands(
    casino: Casino, filters: Json, head: int, games: Sequence[str] | None = None
) -> Iterator[list[_Found]]:
    for hands in _matching(casino, filters, head, games):
        voided_in = {
            hand.sequence: hand.voided_in
            for hand in hands
            if hand.voided_in and hand.sequence < hand.voided_in <= head
        }
        with casino.read() as tx:
            records = search.read_records(tx, [hand.sequence for hand in hands])
            bodies = {record.sequence: sealed_body(record) for record in cooperatively(records)}
            voids = {
                r.sequence: sealed_body(r) for r in search.read_records(tx, [*voided_in.values()])
            }
            later = {hand: voids[at] for hand, at in voided_in.items()}
            stories = void_stories(tx, bodies, later, head)
            names = names_in_hands(tx, bodies.values())
        yield [
            _Found(record, body, names[body["id"]], stories.get(record.sequence))
            for record, body in zip(records, bodies.values(), strict=True)
        ]


def _line(record: AnyRow) -> bytes:
    line = {**record._asdict(), "body": orjson.Fragment(record.body)}
    return orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)


def _csv(casino: Casino, filters: Json, head: int) -> Iterator[bytes]:
    yield csv_headings(spreadsheet.COLUMNS)
    for batch in _hands(casino, filters, head):
        yield as_csv(
            (row for found in cooperatively(batch) for row in spreadsheet.rows_of(*found)),
            spreadsheet.COLUMNS,
        )


def _game_format(
    casino: Casino, games: dict[str, Exporting], filters: Json, head: int
) -> Iterator[bytes]:
    for batch in _hands(casino, filters, head, list(games)):
        texts = []
        for _, hand, names, void in cooperatively(batch):
            if not void:
                texts.append(games[hand["game"]].export(hand["id"], played(hand), names))
        yield "".join(texts).encode()
