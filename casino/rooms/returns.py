"""What each player last left the house's tables with. Those of one stakes are one game (C8)."""

from collections import defaultdict
from collections.abc import Callable, Collection

from sqlalchemy import bindparam, delete, insert, select, update

from casino.journal.records import CashedOut
from casino.matches.formats.cash import RETURN_WITHIN
from casino.rooms.models import HouseReturnRow
from casino.rooms.room import Room
from casino.storage.context import Tx

LeftWith = dict[tuple[str, str], int]
"""By game and house table."""

_AT_THOSE_STAKES = (
    HouseReturnRow.player_id == bindparam("player"),
    HouseReturnRow.game == bindparam("of_game"),
    HouseReturnRow.house_table == bindparam("stakes"),
)
_RECENT = select(HouseReturnRow).where(
    HouseReturnRow.player_id.in_(bindparam("players", expanding=True)),
    HouseReturnRow.left_at > bindparam("since"),
)
_FORGET = delete(HouseReturnRow).where(*_AT_THOSE_STAKES)
_NOTE = insert(HouseReturnRow)
_ADD_TO = (
    update(HouseReturnRow)
    .where(*_AT_THOSE_STAKES)
    .values(left_with=HouseReturnRow.left_with + bindparam("more"))
)


def ask_what_they_left_with(
    tx: Tx, player_ids: Collection[str]
) -> Callable[[], defaultdict[str, LeftWith]]:
    """By player: within the hour, and not yet brought back."""
    rows = tx.run(_RECENT, players=list(player_ids), since=tx.now - RETURN_WITHIN)

    def read() -> defaultdict[str, LeftWith]:
        found: defaultdict[str, LeftWith] = defaultdict(dict)
        for row in rows:
            found[row.player_id][row.game, row.house_table] = row.left_with
        return found

    return read


def note_leaving(tx: Tx, room: Room, player_id: str, record: CashedOut) -> None:
    """With their wallet locked, as for `note_return`."""
    theirs = {"player": player_id, "of_game": room.game, "stakes": room.house_table}
    if record.owed:
        tx.run(_ADD_TO, **theirs, more=record.amount)
        return
    tx.run(_FORGET, **theirs)
    where = {"player_id": player_id, "game": room.game, "house_table": room.house_table}
    tx.run(_NOTE, **where, left_with=record.amount, left_at=room.now)


def note_return(tx: Tx, room: Room, player_id: str) -> None:
    tx.run(_FORGET, player=player_id, of_game=room.game, stakes=room.house_table)
