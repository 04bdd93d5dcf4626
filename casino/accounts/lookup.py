"""Players' present names, for whatever is stored with only their ids."""

from collections.abc import Collection
from typing import Any

import orjson
from sqlalchemy import bindparam, select

from casino.accounts.models import PlayerRow
from casino.storage.context import Tx
from casino.storage.name_slots import filled, ids_in

_NAMES = select(PlayerRow.id, PlayerRow.name).where(
    PlayerRow.id.in_(bindparam("players", expanding=True))
)


def names_of(tx: Tx, player_ids: Collection[str]) -> dict[str, str]:
    if wanted := [each for each in player_ids if each not in tx.names]:
        tx.names.update((row.id, row.name) for row in tx.all(_NAMES, players=wanted))
    return {each: tx.names[each] for each in player_ids if each in tx.names}


def with_names(tx: Tx, stored: str) -> str:
    return filled(stored, names_of(tx, ids_in(stored)))


def read_with_names(tx: Tx, stored: str) -> Any:
    return orjson.loads(with_names(tx, stored))
