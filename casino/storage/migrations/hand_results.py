"""Fills in the `game` and `net` that the first release left out of players' histories.

It goes by the tables as they were then, since a migration runs it.
"""

from typing import Any

import orjson
from sqlalchemy import bindparam, column, select, table, update

from casino.storage.checksums import is_sound
from casino.storage.models import AnyRow
from casino.storage.packing import unpack
from wallet import Connection

_BATCH = 500
_HAND = [
    "game",
    "rules_version",
    "secret",
    "commitment",
    "terms",
    "terms_checksum",
    "play",
    "play_checksum",
]
_HANDS = table("hands", *map(column, ["id", *_HAND]))
_HISTORY = table("hand_history", *map(column, ["id", "player_id", "hand_id", "game", "net"]))
_UNFILLED = (
    select(_HISTORY, *(_HANDS.c[name].label(f"hand_{name}") for name in _HAND))
    .join(_HANDS, _HANDS.c.id == _HISTORY.c.hand_id)
    .where(_HISTORY.c.game.is_(None))
    .order_by(_HISTORY.c.id)
    .limit(_BATCH)
)
_FILL = update(_HISTORY).where(_HISTORY.c.id == bindparam("place"))


def fill_all(connection: Connection) -> None:
    place = 0
    while rows := connection.execute(_UNFILLED.where(_HISTORY.c.id > place)).all():
        connection.execute(_FILL, [_result(row) for row in rows])
        place = rows[-1].id


def _result(row: AnyRow) -> dict[str, Any]:
    return {"place": row.id, "game": str(row.hand_game), "net": _net(row)}


def _net(row: AnyRow) -> int | None:
    """None for a hand that is damaged, or was never played out."""
    covered = (row.hand_id, row.hand_rules_version, row.hand_secret, row.hand_commitment)
    stored_terms, stored_play = unpack(row.hand_terms), unpack(row.hand_play)
    if not is_sound(stored_terms, row.hand_terms_checksum, *covered):
        return None
    if not is_sound(stored_play, row.hand_play_checksum, row.hand_id):
        return None
    terms, play = orjson.loads(stored_terms), orjson.loads(stored_play)
    if terms and play and play["stacks"]:
        for each, after in zip(terms["players"], play["stacks"], strict=True):
            if each["player"] and each["player"]["id"] == row.player_id:
                return int(after - each["stack"])
    return None
