"""A game's queue. Every change to it holds the queue's lock, so tickets take turns."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import literal_column, select, update

import wallet
from casino.accounts.blocks import blocks_among, kept_apart
from casino.accounts.models import PlayerRow
from casino.core.clock import SECOND
from casino.hands.switches import is_enabled
from casino.lobby.models import TicketRow
from casino.rooms import play, seating
from casino.rooms.matches import buy_in_of
from casino.rooms.places import free_place, move_place
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from games.contract import Game, Json

TICKET_SILENCE = 30 * SECOND
DROP_REASONS = ("silent", "insufficient_coins", "game_disabled", "adults_only")

IS_SEARCHING = TicketRow.status == literal_column("'searching'")

Group = Sequence[AnyRow]


def topic_of(game_id: str, player_id: str) -> str:
    return f"ticket:{game_id}:{player_id}"


def lock_queue(tx: Tx, game: Game) -> None:
    tx.lock(f"queue {game.spec.id}")


def advance(casino: Casino, game: Game) -> None:
    """Drop the silent and start the groups that are due."""
    while True:
        with casino.read() as tx:
            if not any(_needs_attention(tx, game, group) for group in _groups(tx, game)):
                return
        # A transaction for each group, so that wallets are always locked in one order.
        with casino.write() as tx:
            lock_queue(tx, game)
            due = (group for group in _groups(tx, game) if _needs_attention(tx, game, group))
            if group := next(due, None):
                attend(tx, game, group[0].group_number)


def find_group(tx: Tx, game: Game, player_id: str) -> Json:
    """Where a ticket goes: the oldest group with room and no block, or else a new one."""
    groups = _groups(tx, game)
    for group in groups:
        others = [ticket.player_id for ticket in group if ticket.player_id != player_id]
        if len(group) < _group_size(game) and not kept_apart(tx, player_id, others):
            last = group[-1]
            return {
                "group_number": last.group_number,
                "place": last.place + 1,
                "deadline": last.deadline,
            }
    number = groups[-1][0].group_number + 1 if groups else 0
    deadline = tx.now + tx.casino.settings.quick_match_time
    return {"group_number": number, "place": 0, "deadline": deadline}


def attend(tx: Tx, game: Game, group_number: int) -> None:
    """Drop from a group whoever cannot play, and start it now if it is due. Never backdated."""
    group = group_of(tx, game, group_number)
    starting = _is_due(tx, game, group)
    held = (
        wallet.balances(tx.connection, [t.player_id for t in group], lock=True) if starting else {}
    )
    enabled = not starting or is_enabled(tx, game.spec.id)
    staying = []
    for ticket in group:
        if ticket.heard_at + TICKET_SILENCE <= tx.now:
            end_ticket(tx, game, ticket.player_id, "dropped", "silent")
        elif not enabled:
            end_ticket(tx, game, ticket.player_id, "dropped", "game_disabled")
        elif ticket.adult_at is None:
            end_ticket(tx, game, ticket.player_id, "dropped", "adults_only")
        elif starting and held[ticket.player_id] < buy_in_of(game):
            end_ticket(tx, game, ticket.player_id, "dropped", "insufficient_coins")
        else:
            staying.append(ticket)
    if _is_due(tx, game, staying):
        _start(tx, game, staying)


def part_blocked(tx: Tx, game: Game, blocker_id: str) -> None:
    """Move a blocker out of a group that holds someone whom they block."""
    for group in _groups(tx, game):
        pairs = blocks_among(tx, [ticket.player_id for ticket in group])
        if any(blocker == blocker_id for blocker, _ in pairs):
            change_ticket(tx, game, blocker_id, **find_group(tx, game, blocker_id))


def end_ticket(tx: Tx, game: Game, player_id: str, status: str, reason: str | None = None) -> None:
    change_ticket(tx, game, player_id, status=status, reason=reason)
    free_place(tx, game.spec.id, player_id, None)


def change_ticket(tx: Tx, game: Game, player_id: str, **changes: Any) -> None:
    tx.run(update(TicketRow).filter_by(player_id=player_id, game=game.spec.id).values(changes))
    tx.ring(topic_of(game.spec.id, player_id))


def group_of(tx: Tx, game: Game, group_number: int) -> Group:
    return next(iter(_groups(tx, game, TicketRow.group_number == group_number)), [])


def _groups(tx: Tx, game: Game, *only: Any) -> list[Group]:
    query = (
        select(TicketRow, PlayerRow.name, PlayerRow.adult_at)
        .join(PlayerRow, PlayerRow.id == TicketRow.player_id)
        .where(IS_SEARCHING, TicketRow.game == game.spec.id, *only)
        .order_by(TicketRow.group_number, TicketRow.place)
    )
    groups = defaultdict(list)
    for ticket in tx.all(query):
        groups[ticket.group_number].append(ticket)
    tx.now = tx.casino.clock()  # The wait for the queue's lock may have been long.
    return list(groups.values())


def _group_size(game: Game) -> int:
    assert game.spec.room
    return game.spec.room.max_seats


def _is_due(tx: Tx, game: Game, group: Group) -> bool:
    if not group:
        return False
    settings = tx.casino.settings
    # A deadline further off than this was set by a clock that has since gone back.
    longest = settings.quick_match_time + settings.turn_time
    return len(group) == _group_size(game) or not 0 < group[0].deadline - tx.now <= longest


def _needs_attention(tx: Tx, game: Game, group: Group) -> bool:
    return _is_due(tx, game, group) or any(t.heard_at + TICKET_SILENCE <= tx.now for t in group)


def _start(tx: Tx, game: Game, group: Group) -> None:
    table = seating.open_room(tx, game, "public", _group_size(game))
    for ticket in group:
        seating.seat(table, ticket.player_id, ticket.name)
        move_place(tx, game.spec.id, ticket.player_id, table.room.id)
        change_ticket(tx, game, ticket.player_id, status="matched", room_id=table.room.id)
    play.start(table)
    play.catch_up(table)
