"""The log as a download, a batch at a time and only as far as the head when it was asked for.

No connection is held while a batch is on its way, so a slow reader costs the database nothing.
"""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import NamedTuple

import orjson
from sqlalchemy import select

from casino.backoffice import search
from casino.backoffice.played import played
from casino.backoffice.scratch import Scratch
from casino.core.registry import Registry
from casino.core.turns import let_others_run
from casino.journal.lookup import body_of
from casino.journal.models import LogRow
from casino.storage.context import Casino
from casino.storage.models import AnyRow
from games.contract import Exporting, Json

BATCH = 200
MEDIA_TYPES = {"ndjson": "application/x-ndjson", "csv": "text/csv"}
GAME_MEDIA_TYPE = "text/plain"
COLUMNS = (
    *("sequence", "hand_id", "game", "rules_version", "match_id", "hand_number", "status"),
    *("opened_at", "finished_at", "seat", "kind", "player_id", "player_name"),
    *("stack_before", "stack_after", "net", "void_cause", "commitment", "hash"),
)


class _Found(NamedTuple):
    record: AnyRow
    body: Json
    voided: bool
    names: dict[str, str]


def game_formats(games: Registry) -> dict[str, dict[str, Exporting]]:
    """The games that write each format of their own."""
    formats: dict[str, dict[str, Exporting]] = {}
    for name, game in games.items():
        if isinstance(game, Exporting) and game.export_format not in MEDIA_TYPES:
            formats.setdefault(game.export_format, {})[name] = game
    return formats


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
        let_others_run()


def _with_companions(casino: Casino, filters: Json, head: int) -> Iterator[Sequence[AnyRow]]:
    """A buy-in comes long before its hands, and a void long after, so list first, then send."""
    with closing(Scratch()) as wanted:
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
            let_others_run()


def _matching(
    casino: Casino, filters: Json, head: int, games: Sequence[str] | None = None
) -> Iterator[Sequence[AnyRow]]:
    with casino.read() as tx:
        matching = search.Search(tx, filters, head, games)
        hands = matching.after(tx, 0, BATCH)
    while hands:
        yield hands
        let_others_run()
        with casino.read() as tx:
            hands = matching.after(tx, hands[-1].sequence, BATCH)


def _hands(
    casino: Casino, filters: Json, head: int, games: Sequence[str] | None = None
) -> Iterator[list[_Found]]:
    for hands in _matching(casino, filters, head, games):
        voided = {hand.sequence for hand in hands if hand.voided_in and hand.voided_in <= head}
        with casino.read() as tx:
            records = search.read_records(tx, [hand.sequence for hand in hands])
            bodies = [body_of(record) for record in records]
            names = search.names_in(tx, bodies)
        yield [
            _Found(record, body, record.sequence in voided, names)
            for record, body in zip(records, bodies, strict=True)
        ]


def _line(record: AnyRow) -> bytes:
    line = {**record._asdict(), "body": orjson.Fragment(record.body)}
    return orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)


def _csv(casino: Casino, filters: Json, head: int) -> Iterator[bytes]:
    yield (",".join(COLUMNS) + "\r\n").encode()
    for batch in _hands(casino, filters, head):
        text = io.StringIO()
        # Quoted, so that a semicolon in a name starts no new cell where it is the separator.
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows(row for found in batch for row in _rows(found))
        yield text.getvalue().encode()


def _rows(found: _Found) -> Iterator[tuple[object, ...]]:
    record, hand, voided, names = found
    cause = hand["void"]["cause"] if hand["void"] else "operator" if voided else None
    for each in hand["players"]:
        before = each["stack_before"]
        after = before if voided else each["stack_after"]
        yield (
            *(record.sequence, hand["id"], hand["game"], hand["rules_version"], hand["match_id"]),
            *(hand["hand_number"], "voided" if voided else "settled", hand["opened_at"]),
            *(hand["at"], each["seat"], each["kind"], each["player_id"]),
            _as_text(names.get(each["player_id"], "")),
            *(before, after, after - before, cause, hand["deal"]["commitment"], record.hash),
        )


def _as_text(name: str) -> str:
    """A spreadsheet takes `=1+1` for a formula and `007` for a number, but not after a quote."""
    return name if not name or name[0].isalpha() else f"'{name}"


def _game_format(
    casino: Casino, games: dict[str, Exporting], filters: Json, head: int
) -> Iterator[bytes]:
    for batch in _hands(casino, filters, head, list(games)):
        texts = []
        for _, hand, voided, names in batch:
            if not voided:
                players = {
                    each["seat"]: names.get(each["player_id"], f"Computer {each['seat'] + 1}")
                    for each in hand["players"]
                }
                texts.append(games[hand["game"]].export(hand["id"], played(hand), players))
                let_others_run()  # Each is a replay, and a batch of them would hold the worker up.
        yield "".join(texts).encode()
