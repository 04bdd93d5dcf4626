"""Empties the names that the first release copied beside players' ids.

It goes by the tables as they were then, since a migration runs it.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from sqlalchemy import TableClause, column, select, table, tuple_, update

from casino.storage.checksums import checksum, is_sound
from casino.storage.models import AnyRow
from wallet import Connection

_BATCH = 500
_TEXT = r'"(?:[^"\\]|\\.)*"'
_SLOT = re.compile(rf'\{{"id":"([0-9a-f]{{27}})","name":{_TEXT}(\}},"name":{_TEXT})?')
"""The `name` that follows a player's `id`, and a second `name` straight after that object."""


def emptied(text: str) -> str:
    def empty(slot: re.Match[str]) -> str:
        first = f'{{"id":"{slot[1]}","name":""'
        return f'{first}}},"name":""' if slot[2] else first

    return _SLOT.sub(empty, text)


def _table(name: str, columns: str) -> TableClause:
    return table(name, *map(column, columns.split()))


HANDS = _table("hands", "id owner_id rules_version secret commitment terms terms_checksum void")
ROOMS = _table("rooms", "id state checksum")
MATCHES = _table("matches", "id room_id standings")
EVENTS = _table("room_events", "room_id cursor events")
ANSWERS = _table("idempotency_keys", "caller_id key answer")


def empty_all(connection: Connection) -> None:
    for each in _REWRITES:
        empty_rows(connection, each)


def empty_rows(connection: Connection, where: TableClause, *only: Any) -> None:
    key_names, rewrite = _REWRITES[where]
    key = [where.c[name] for name in key_names]
    for row in _rows(connection, where, key, only):
        changes = {name: new for name, new in rewrite(row).items() if new != getattr(row, name)}
        if changes:
            same = (where.c[name] == getattr(row, name) for name in (*key_names, *changes))
            connection.execute(update(where).where(*same).values(changes))


def _rows(
    connection: Connection, where: TableClause, key: Sequence[Any], only: Sequence[Any]
) -> Iterator[AnyRow]:
    query = select(where).where(*only).order_by(*key).limit(_BATCH)
    rows = connection.execute(query).all()
    while rows:
        yield from rows
        last = [getattr(rows[-1], each.name) for each in key]
        rows = connection.execute(query.where(tuple_(*key) > tuple_(*last))).all()


def _plain(name: str) -> Callable[[AnyRow], dict[str, Any]]:
    return lambda row: _emptied(row, name)


def _emptied(row: AnyRow, *names: str) -> dict[str, Any]:
    texts = {name: getattr(row, name) for name in names}
    return {name: emptied(text) for name, text in texts.items() if isinstance(text, str)}


def _hand(row: AnyRow) -> dict[str, Any]:
    """What was damaged must go on failing its checksum."""
    changes = _emptied(row, "terms", "void")
    covered = (row.id, row.rules_version, row.secret, row.commitment)
    if is_sound(row.terms, row.terms_checksum, *covered):
        changes["terms_checksum"] = checksum(changes["terms"], *covered)
    return changes


def _room(row: AnyRow) -> dict[str, Any]:
    changes = _emptied(row, "state")
    if is_sound(row.state, row.checksum):
        changes["checksum"] = checksum(changes["state"])
    return changes


_REWRITES = {
    HANDS: (["id"], _hand),
    ROOMS: (["id"], _room),
    MATCHES: (["id"], _plain("standings")),
    EVENTS: (["room_id", "cursor"], _plain("events")),
    ANSWERS: (["caller_id", "key"], _plain("answer")),
}
