"""Converts the rows that only earlier releases wrote, and drops the trigger that queued grants.

A server of 1.0.0 could run on beside 1.1.0, so what 0007 and 0008 did is done once more.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import orjson
import sqlalchemy as sa
from alembic import op

from casino.storage.checksums import checksum
from casino.storage.migrations.hand_results import fill_all
from casino.storage.migrations.name_copies import empty_all
from casino.storage.packing import unpack

revision = "0012"
down_revision = "0011"

DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, OSError)
RECORDS_OF_A_MATCH = """
    SELECT 0 AS queued, log.sequence AS place, log.type, log.body
    FROM audit_log log JOIN audit_index found ON found.sequence = log.sequence
    WHERE found.match_id = :match
    UNION ALL
    SELECT 1, id, type, body FROM audit_queue WHERE type != 'grant' AND body LIKE :mention
    ORDER BY 1, 2
"""


def upgrade() -> None:
    empty_all(op.get_bind())
    fill_all(op.get_bind())
    for room in _each("rooms", "version = 1 AND checksum IS NULL", ""):
        _convert_room(room)
    if op.get_bind().dialect.name == "sqlite":
        op.execute("DROP TRIGGER IF EXISTS ledger_entries_queue_grant")
    else:
        op.execute("DROP FUNCTION IF EXISTS queue_grant() CASCADE")
    is_sandbox = _run("SELECT 1 FROM sandbox").first() is not None
    for grant in _each("audit_queue", "type = 'grant'", 0):
        _spell_out(grant, is_sandbox)


def _run(sql: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(sql), values)


def _each(table: str, condition: str, after: object) -> Iterator[sa.Row[Any]]:
    query = f"SELECT * FROM {table} WHERE {condition} AND id > :after ORDER BY id LIMIT 500"
    while rows := _run(query, after=after).all():
        yield from rows
        after = rows[-1].id


def _convert_room(row: sa.Row[Any]) -> None:
    """Format 1 had no checksum, and kept `heard_at` in each member.

    A damaged room is left without a checksum, so that it is still found to be damaged.
    """
    try:
        room = orjson.loads(row.state)
        heard = {each["id"]: int(each.pop("heard_at")) for each in room["members"]}
        leavers = [each["id"] for each in room["members"] if each["cover"] == "left"]
        numbers = [
            *heard.values(),
            *(room[name] for name in ("now", "since", "deadline", "cursor")),
        ]
        if not all(type(each) is int and 0 <= each < 2**63 for each in numbers):
            return
        if not (all(type(each) is str for each in heard) and _fits_its_records(room["match"])):
            return
        is_closed, state = room["status"] == "closed", orjson.dumps(room).decode()
    except DAMAGE:
        return
    converted = "UPDATE rooms SET version = 2, state = :state, checksum = :checksum WHERE id = :id"
    _run(converted, id=row.id, state=state, checksum=checksum(state))
    _run("DELETE FROM presence WHERE room_id = :room", room=row.id)
    if is_closed:
        return
    for player_id, at in heard.items():
        present = "INSERT INTO presence (room_id, player_id, heard_at) VALUES (:room, :player, :at)"
        _run(present, room=row.id, player=player_id, at=at)
    for player_id in leavers:
        left = "UPDATE places SET left_at = :at WHERE room_id = :room AND player_id = :player"
        _run(left, room=row.id, player=player_id, at=room["now"])


def _fits_its_records(match: dict[str, Any] | None) -> bool:
    """Whether a running match has the last stacks that the log supports."""
    if match is None or match["settled"]:
        return True
    recorded: dict[int, int] | None = None
    for kind, body in _records_of(match["id"]):
        if kind == "match_started":
            recorded = {each["seat"]: each["stack"] for each in body["players"]}
        elif kind == "hand" and recorded:
            after = dict.fromkeys(recorded, 0)
            after |= {each["seat"]: each["stack_after"] for each in body["players"]}
            if sum(after.values()) != sum(recorded.values()):
                break
            recorded = after
    return recorded in (None, {each["seat"]: each["stack"] for each in match["players"]})


def _records_of(match_id: str) -> Iterator[tuple[str, Any]]:
    for row in _run(RECORDS_OF_A_MATCH, match=str(match_id), mention=f"%{match_id}%").all():
        with suppress(ValueError):
            if (body := orjson.loads(unpack(row.body))).get("match_id") == match_id:
                yield row.type, body


def _spell_out(grant: sa.Row[Any], is_sandbox: bool) -> None:
    """The trigger queued only a transaction's id. One that the ledger lacks stays, as damage."""
    found = "SELECT * FROM ledger_entries WHERE transaction_id = :id ORDER BY leg"
    legs = _run(found, id=grant.body).all()
    try:
        seconds, milliseconds = divmod(legs[0].at, 1000)
        at = f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(seconds))}.{milliseconds:03}Z"
        entries = [{"account": leg.account, "amount": leg.amount} for leg in legs]
        body = {
            "player_id": legs[0].account.removeprefix("player:"),
            "at": at,
            "transactions": [
                {"id": grant.body, "reason": legs[0].reason, "at": at, "entries": entries}
            ],
            **({"sandbox": True} if is_sandbox else {}),
        }
        text = orjson.dumps(body, option=orjson.OPT_SORT_KEYS).decode()
    except DAMAGE:
        return
    # The queue refuses updates.
    _run("DELETE FROM audit_queue WHERE id = :id", id=grant.id)
    again = "INSERT INTO audit_queue (id, type, version, body) VALUES (:id, 'grant', 2, :body)"
    _run(again, id=grant.id, body=text)
