"""Players' present names. Only their accounts hold them, and all else is stored with ids (A2)."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from sqlalchemy import bindparam, select

from casino.accounts.models import PlayerRow
from casino.core.values import Player, PlayerName
from casino.storage.context import Tx
from games.contract import Json

People = Mapping[str, Player]
"""By id."""

_NAMES = select(PlayerRow.id, PlayerRow.name, PlayerRow.avatar).where(
    PlayerRow.id.in_(bindparam("players", expanding=True))
)


def names_of(tx: Tx, player_ids: Collection[str]) -> dict[str, PlayerName]:
    if wanted := [each for each in player_ids if each not in tx.names]:
        for row in tx.all(_NAMES, players=wanted):
            tx.names[row.id], tx.avatars[row.id] = row.name, row.avatar
    return {each: PlayerName(tx.names[each]) for each in player_ids if each in tx.names}


def people_of(tx: Tx, player_ids: Iterable[str | None]) -> People:
    """For each id that is not None. Someone whose row is lost has an empty name."""
    names = names_of(tx, wanted := set(filter(None, player_ids)))
    return {each: Player(each, names.get(each, PlayerName())) for each in wanted}


def fill_names(tx: Tx, stored: object) -> None:
    """Put back the names that `to_json` left empty in a stored answer or event."""
    slots = list(_empty_names(stored))
    names = names_of(tx, {player_id for _, player_id in slots})
    for holder, player_id in slots:
        holder["name"] = names.get(player_id, "")


def _empty_names(data: object) -> Iterator[tuple[Json, str]]:
    """Each object with an empty `name`, and its own id or its `player`'s."""
    if isinstance(data, dict):
        whose = data.get("player", data)
        if data.get("name") == "" and isinstance(whose, dict) and type(whose.get("id")) is str:
            yield data, whose["id"]
        data = list(data.values())
    for each in data if isinstance(data, list) else ():
        if isinstance(each, dict | list):
            yield from _empty_names(each)
