"""The log as a download, a batch at a time and only as far as the head when it was asked for.

No connection is held while a batch is on its way, so a slow reader costs the database nothing.
"""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from datetime import datetime
from itertools import chain, islice
from typing import NamedTuple

import orjson
from msgspec import structs

from casino.accounts.lookup import names_of
from casino.audit import search
from casino.audit.filters import Criteria, Filters
from casino.audit.hands import SealedHand, VoidStory, read_hands
from casino.audit.temp_store import TempStore
from casino.core.clock import DAY, LAST_TIME, SECOND
from casino.core.cooperation import cooperatively, yield_to_others
from casino.core.downloads import (
    MEDIA_TYPES,
    Row,
    as_csv,
    as_text,
    csv_headings,
    file_name,
    safe_for_name,
)
from casino.core.ids import is_tournament_id
from casino.core.registry import Registry
from casino.hands.explanation import seat_names
from casino.journal.records import TournamentRecord
from casino.storage.context import Casino, Tx
from games.contract import Exporting, Json

BATCH = 50
GAME_MEDIA_TYPE = "text/plain"
CSV_COLUMNS = (
    *("sequence", "hand_id", "game", "rules_version", "match_id", "hand_number", "status"),
    *("opened_at", "finished_at", "seat", "kind", "player_id", "player_name"),
    *("stack_before", "stack_after", "net", "void_cause", "commitment", "hash"),
    *("voided_at", "voided_when", "voided_by", "voided_by_id", "void_reason"),
    *("net_as_played", "void_moved", "void_written_off", "counted_in", "stakes", "void_owed"),
    "net_coins",
)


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


def start_download(chunks: Iterator[bytes], kind: str, *, excel: bool) -> Download:
    """Reads as far as the first record, so a failure that early can still be answered as one."""
    chunks = filter(None, chunks)
    headings = [(BOM_UTF8 if excel else b"") + next(chunks)] if kind == "csv" else []
    first = list(islice(chunks, 1))
    return Download(chain(headings, first, chunks), empty=not first)


def export(
    casino: Casino, kind: str, criteria: Criteria, head: int, *, after: int = 0
) -> Iterator[bytes]:
    """The part that follows record `after`, of the export as it was when `head` was the latest.

    A failure midway is raised, never swallowed, so the server breaks the transfer off.
    """
    if kind == "ndjson":
        return _ndjson(casino, criteria, after, head)
    if kind == "csv":
        return _csv(_hands(casino, criteria, after, head))
    games = game_formats(casino.games)[kind]
    return _game_format(games, _hands(casino, criteria, after, head, list(games)))


def _ndjson(casino: Casino, criteria: Criteria, after: int, head: int) -> Iterator[bytes]:
    with ExitStack() as cleanup:
        wanted: Iterator[int] = iter(range(after + 1, head + 1))
        if criteria != Criteria():
            # From the start, since an earlier hand's void or settlement may come after `after`.
            matching = _filtered_sequences(casino, criteria, head, cleanup)
            wanted = (each for each in matching if each > after)
        while sequences := list(islice(wanted, BATCH)):
            with casino.read() as tx:
                records = search.read_records(tx, sequences)
            lines = ({**each._asdict(), "body": orjson.Fragment(each.body)} for each in records)
            yield b"".join(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE) for line in lines)
            yield_to_others()


def _filtered_sequences(
    casino: Casino, criteria: Criteria, head: int, cleanup: ExitStack
) -> Iterator[int]:
    """A buy-in comes long before its hands, and a void long after, so list first, then send."""
    wanted, tournaments = TempStore(bool, cleanup), TempStore(bool, cleanup)

    def want(sequences: Iterable[int]) -> None:
        for sequence in cooperatively(sequences):
            if sequence <= head:
                wanted.add(sequence, True)

    def want_tournament(tournament_id: str) -> None:
        if tournaments.add(tournament_id, True):
            with casino.read() as tx:
                its_own = search.tournament_records(tx, tournament_id, TournamentRecord)
            want(its_own)

    if is_tournament_id(criteria.match) and criteria == Criteria(match=criteria.match):
        want_tournament(str(criteria.match))  # Even one that dealt no hand took buy-ins.
    for hands in search.in_batches(casino, criteria, head, BATCH):
        with casino.read() as tx:
            related = search.reversal_records(tx, hands) + search.match_records(tx, hands)
        want([*related, *(hand.sequence for hand in hands)])
        for tournament_id in search.tournaments_of(hands):
            want_tournament(tournament_id)
    return (sequence for sequence, _ in wanted.items())


def _hands(
    casino: Casino, criteria: Criteria, after: int, head: int, games: Sequence[str] | None = None
) -> Iterator[Iterable[SealedHand]]:
    for indexed in search.in_batches(casino, criteria, head, BATCH, games, after=after):
        with casino.read() as tx:
            hands = read_hands(tx, indexed, head)
        yield cooperatively(hands)


def _game_format(
    games: dict[str, Exporting], batches: Iterable[Iterable[SealedHand]]
) -> Iterator[bytes]:
    for batch in batches:
        texts = []
        for found in batch:
            if not found.story:
                hand, names = found.record, seat_names(found.hand, found.people)
                texts.append(games[hand.game].export(hand.id, hand.played(), names))
        yield "".join(texts).encode()


def _csv(batches: Iterable[Iterable[SealedHand]]) -> Iterator[bytes]:
    """A row for each player in each hand."""
    yield csv_headings(CSV_COLUMNS)
    for batch in batches:
        yield as_csv((row for found in batch for row in _csv_rows(found)), CSV_COLUMNS)


def _csv_rows(found: SealedHand) -> Iterator[Row]:
    hand, void = found.record, found.story
    shared: Row = {
        "sequence": found.sequence,
        "hand_id": hand.id,
        "game": hand.game,
        "rules_version": hand.rules_version,
        "match_id": hand.match_id,
        "hand_number": hand.hand_number,
        "status": "voided" if void else "settled",
        "opened_at": hand.opened_at,
        "finished_at": hand.at,
        "commitment": hand.deal.commitment,
        "hash": found.hash,
        "counted_in": "chips" if hand.for_chips else "coins",
        "stakes": " ".join(f"{name}={chips}" for name, chips in (found.stakes or {}).items()),
    }
    for seat in found.seats:
        own: Row = {k: cell for k, cell in structs.asdict(seat).items() if k in CSV_COLUMNS}
        own |= {"player_name": as_text(seat.name), "stack_after": seat.stack_before + seat.net}
        own |= {"net_coins": 0 if hand.for_chips else seat.net}
        yield shared | own | (_void_cells(void, seat.seat) if void else {})


def _void_cells(void: VoidStory, seat: int) -> Row:
    cells: Row = {
        "void_cause": void.cause,
        "voided_at": void.at,
        "voided_when": "settled" if void.after_settling else "open",
        "voided_by": as_text(void.operator.name) if void.operator else "",
        "voided_by_id": void.operator.id if void.operator else "",
        "void_reason": as_text(void.reason),
    }
    if own := next((each for each in void.people if each.seat == seat), None):
        cells.update(void_moved=own.moved, void_owed=own.owed, void_written_off=own.written_off)
    return cells


def file_names(tx: Tx, stem: str, query: Json, filters: Filters) -> tuple[str, str]:
    """In any script, and in ASCII for a client that reads no other. Neither has its extension."""
    rest = [f"after-{query['after']}"] if query.get("after") else []
    rest += [query[name] for name in ("game", "status") if name in query]
    rest += _period_in_name(query, filters)
    rest += [f"match-{query['match']}"] if "match" in query else []
    known = names_of(tx, everyone := filters.criteria.everyone)
    names = [safe_for_name(known[each]) or each for each in everyone]
    in_ascii = [
        name if name.isascii() else each for name, each in zip(names, everyone, strict=True)
    ]
    return file_name(stem, *names, *rest), file_name(stem, *in_ascii, *rest)


def _period_in_name(query: Json, filters: Filters) -> list[str]:
    zone = filters.zone
    parts = [str(query["day"])] if "day" in query else []
    since, until = filters.criteria.since, filters.criteria.until
    for name, word, at in (("from", "from", since), ("to", "before", until)):
        if name in query and at is not None:
            # Beyond these bounds, some zone could not write it.
            at = max(0, min(at, LAST_TIME - DAY))
            parts.append(f"{word}-{datetime.fromtimestamp(at // SECOND, zone):%Y-%m-%dT%H%M%S}")
    return [*parts, str(zone)] if parts else []
