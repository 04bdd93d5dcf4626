"""Where a player is across all games: their rooms, tickets and open hands."""

from contextlib import suppress

from sqlalchemy import bindparam, select

from casino.accounts.blocks import add_block, remove_block
from casino.accounts.models import PlaceRow
from casino.accounts.tokens import Caller
from casino.core.problems import Problem
from casino.hands.models import HandRow
from casino.hands.store import IS_OPEN
from casino.lobby import queue
from casino.lobby.tickets import find_ticket
from casino.rooms import seating, visits
from casino.rooms.invites import lock_company
from casino.rooms.models import RoomRow
from casino.rooms.places import seated_in
from casino.rooms.table import Table
from casino.storage.context import Casino, Tx
from games.contract import Json

_PLACES = (
    select(PlaceRow.game, PlaceRow.room_id, RoomRow.due_at)
    .outerjoin(RoomRow, RoomRow.id == PlaceRow.room_id)
    .where(PlaceRow.player_id == bindparam("player"))
    .order_by(PlaceRow.game)
)
_OPEN_HANDS = select(HandRow.game, HandRow.id).where(
    IS_OPEN, HandRow.owner_id == bindparam("player")
)


def catch_up(casino: Casino, player: Caller) -> None:
    """Advance the player's rooms and tickets, each in a transaction of its own (M10)."""
    if not player.seated:
        return
    with casino.read() as tx:
        places = tx.all(_PLACES, player=player.id)
    for game_id, room_id, due_at in places:
        # A room that only a newer release can move must not keep the player from their wallet.
        with suppress(Problem):
            if room_id is None and game_id in casino.games:
                queue.advance(casino, casino.games[game_id])
            elif due_at is not None and due_at <= tx.now:
                visits.advance(casino, room_id)


def activities(tx: Tx, player_id: str) -> list[Json]:
    found = [
        (game, "hand", id_, f"hands/{id_}") for game, id_ in tx.all(_OPEN_HANDS, player=player_id)
    ]
    for game, room_id, _ in tx.all(_PLACES, player=player_id):
        if room_id:
            found.append((game, "room", room_id, f"rooms/{room_id}"))
        elif ticket := find_ticket(tx, game, player_id):
            found.append((game, "ticket", ticket.id, "quick-match"))
    return [
        {"game": game, "kind": kind, "id": id_, "url": f"/v1/games/{game}/{path}"}
        for game, kind, id_, path in found
    ]


def block(casino: Casino, blocker: Caller, blocked_id: str) -> None:
    """Record a block, and part the two wherever they are waiting together (M15)."""
    catch_up(casino, blocker)
    room_games = [game for _, game in sorted(casino.games.items()) if game.spec.room]
    with casino.write() as tx:
        lock_company(tx, blocker.id)
        for game in room_games:
            queue.lock_queue(tx, game)
        rooms = [seated_in(tx, game.spec.id, blocker.id) for game in room_games]
        tables = [Table.lock(tx, room_id) for room_id in rooms if room_id]
        add_block(tx, blocker.id, blocked_id)
        for game in room_games:
            queue.part_blocked(tx, game, blocker.id)
        # A match is left alone: it parts them as it settles, and no wallet is locked here.
        for table in tables:
            if table.room.status == "lobby":
                seating.part_blocked(visits.bring_up_to_date(table))
                visits.depart(table)
    catch_up(casino, blocker)  # Their ticket may have filled the group that it moved to.


def unblock(casino: Casino, blocker: Caller, blocked_id: str) -> None:
    """A match that ended under the block has parted the two, whether or not anyone looked."""
    catch_up(casino, blocker)
    with casino.write() as tx:
        remove_block(tx, blocker.id, blocked_id)
