"""What is going on now, for an operator. It reads only what is open or recent."""

from sqlalchemy import Executable, func, select

from casino.accounts.coins import rebuilt_wallets
from casino.accounts.models import PlayerRow, PresenceRow
from casino.core.clock import MINUTE, optional_timestamp, timestamp
from casino.hands.models import HandRow, MalfunctionRow
from casino.hands.store import IS_OPEN
from casino.hands.switches import is_recent, switched_off
from casino.journal.models import IndexRow, QueuedRow
from casino.journal.sealer import read_head
from casino.journal.tree import signed_size
from casino.lobby.models import TicketRow
from casino.lobby.queue import IS_SEARCHING
from casino.rooms import models as rooms
from casino.rooms.schedule import SILENCE
from casino.storage.context import Tx
from games.contract import Json

RECENTLY = 5 * MINUTE
MOST_LISTED = 200
_LATEST_RECORDS = 5000
"""Those who have played lately are looked for among these."""


def overview(tx: Tx) -> Json:
    head = read_head(tx)
    people = _people(tx, head.sequence)
    faults = select(MalfunctionRow).where(is_recent(tx.now)).order_by(MalfunctionRow.at.desc())
    last_at = select(IndexRow.at).where(IndexRow.sequence == head.sequence)
    return {
        "now": timestamp(tx.now),
        "people_count": len(people),
        "people": people[:MOST_LISTED],
        "games": _games(tx),
        "malfunctions": [
            {"hand_id": row.hand_id, "game": row.game, "at": timestamp(row.at)}
            for row in tx.all(faults.limit(MOST_LISTED))
        ],
        "rebuilt_wallets": rebuilt_wallets(tx),
        "log": {
            "sealed": head.sequence,
            "waiting": tx.run(select(func.count()).select_from(QueuedRow)).scalar_one(),
            "signed": signed_size(tx),
            "last_at": optional_timestamp(tx.run(last_at).scalar()),
        },
    }


def _games(tx: Tx) -> list[Json]:
    def by_game(query: Executable) -> dict[str, int]:
        return {row[0]: row[1] for row in tx.all(query)}

    hands = by_game(select(HandRow.game, func.count()).where(IS_OPEN).group_by(HandRow.game))
    room = rooms.RoomRow.game
    open_rooms = by_game(select(room, func.count()).where(rooms.IS_OPEN).group_by(room))
    ticket = TicketRow.game
    searching = by_game(select(ticket, func.count()).where(IS_SEARCHING).group_by(ticket))
    games = []
    for game_id, game in tx.casino.games.items():
        off = switched_off(tx, game_id)
        games.append(
            {
                "id": game_id,
                "name": game.spec.name,
                "enabled": off is None,
                "reason": off.reason if off else None,
                "open_hands": hands.get(game_id, 0),
                "open_rooms": open_rooms.get(game_id, 0),
                "searching": searching.get(game_id, 0),
            }
        )
    return games


def _people(tx: Tx, head: int) -> list[Json]:
    """Each once, where they were last seen. The latest come first."""
    who, since = (PlayerRow.id, PlayerRow.name), tx.now - RECENTLY
    # Not joins, which PostgreSQL may begin from every player or room that there has been.
    name = select(PlayerRow.name).where(PlayerRow.id == PresenceRow.player_id).label("name")
    game = select(rooms.RoomRow.game).where(rooms.RoomRow.id == PresenceRow.room_id).label("game")
    seated = PresenceRow.player_id.label("id"), name, game, PresenceRow.room_id
    sightings = (
        select(*seated, PresenceRow.heard_at.label("at")).where(
            PresenceRow.heard_at > tx.now - SILENCE
        ),
        select(*who, TicketRow.game, TicketRow.heard_at.label("at"))
        .join(TicketRow, TicketRow.player_id == PlayerRow.id)
        .where(IS_SEARCHING),
        select(*who, HandRow.game, HandRow.opened_at.label("at"))
        .join(HandRow, HandRow.owner_id == PlayerRow.id)
        .where(IS_OPEN, HandRow.opened_at > since),
        select(*who, IndexRow.game, func.max(IndexRow.at).label("at"))
        .select_from(IndexRow)
        .join(HandRow, HandRow.id == IndexRow.hand_id)
        .join(PlayerRow, PlayerRow.id == HandRow.owner_id)
        .where(IndexRow.sequence > head - _LATEST_RECORDS, IndexRow.at > since)
        .where(IndexRow.type == "hand", PlayerRow.erased_at.is_(None))
        .group_by(*who, IndexRow.game),
    )
    people: dict[str, Json] = {}
    for row in sorted((r for query in sightings for r in tx.all(query)), key=lambda r: -r.at):
        where = {"game": row.game, "room_id": getattr(row, "room_id", None)}
        people.setdefault(
            row.id, {"id": row.id, "name": row.name, **where, "at": timestamp(row.at)}
        )
    return list(people.values())
