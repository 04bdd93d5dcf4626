"""A player's Quick Match ticket: taking it, asking about it, cancelling it."""

from typing import Annotated

from msgspec import Struct
from sqlalchemy import delete, insert, select, update

import wallet
from casino.accounts.standing import require_may_sit
from casino.accounts.tokens import Caller
from casino.core.clock import SECOND, timestamp
from casino.core.ids import new_id
from casino.core.problems import Problem, not_found
from casino.core.registry import HostedGame
from casino.core.values import Timestamp, Whole
from casino.hands.switches import require_enabled
from casino.live.long_poll import PollResult, wait_for_news
from casino.lobby import queue
from casino.lobby.models import TicketRow
from casino.matches.terms import defaults_of
from casino.rooms.invites import lock_seating
from casino.rooms.places import free_place, lock_for_move, take_place
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow

NOTED_EVERY = 2 * SECOND
"""Short enough that a client which waits the full 25 seconds is never taken for silent."""


class Ticket(Struct):
    id: str
    status: queue.TicketStatus
    reason: Annotated[queue.DropReason | None, "Why it was dropped."]
    deadline: Annotated[Timestamp, "When its group starts, with computers in the empty seats."]
    players: Annotated[Whole, "People in its group, you included, while searching."]
    room_id: Annotated[str | None, "Once matched."]
    server_time: Timestamp


def take(tx: Tx, game: HostedGame, player: Caller) -> Ticket:
    lock_seating(tx, player.id)
    account = require_may_sit(tx, player.id)
    if account.adult_at is None:
        raise Problem("adults_only", "Confirm that you are an adult first, in your profile.")
    queue.lock_queue(tx, game)
    lock_for_move(tx, game.spec.id, player.id, None)
    require_enabled(tx, game.spec.id)
    take_place(tx, game.spec.id, player.id, None)
    coins, balance = defaults_of(game).buy_in, wallet.read_wallet(tx.connection, player.id).balance
    if balance < coins:
        detail = f"The buy-in is {coins:,} coins, and you have {balance:,}."
        raise Problem("insufficient_coins", detail)
    whose = {"player_id": player.id, "game": game.spec.id}
    position = queue.find_group(tx, game, player.id)
    tx.run(delete(TicketRow).filter_by(**whose))
    columns = whose | position._asdict()
    tx.run(insert(TicketRow), id=new_id(tx.now), status="searching", heard_at=tx.now, **columns)
    queue.attend(tx, game, position.group_number)
    return _show(tx, game, _ticket(tx, game, player.id))


def watch(casino: Casino, game: HostedGame, player_id: str, wait: float) -> Ticket:
    """The ticket, as soon as it is no longer searching, or after `wait`."""
    queue.advance(casino, game)
    _hear(casino, game, player_id)

    def look(must_answer: bool) -> PollResult[Ticket]:
        queue.advance(casino, game)
        with casino.read() as tx:
            ticket = _ticket(tx, game, player_id)
            if must_answer or ticket.status != "searching":
                return PollResult(_show(tx, game, ticket))
        return PollResult(None, ticket.deadline)

    return wait_for_news(casino.notifier, queue.topic_of(game.spec.id, player_id), wait, look)


def cancel(casino: Casino, game: HostedGame, player_id: str) -> None:
    """The queue is not advanced first: cancelling wins until the buy-in is charged."""
    with queue.in_line(), casino.write() as tx:
        queue.lock_queue(tx, game)
        ticket = find_ticket(tx, game.spec.id, player_id)
        if ticket and ticket.status == "matched":
            detail = "It is too late to cancel. Go to your room."
            raise Problem("match_started", detail, room_id=ticket.room_id)
        if ticket and ticket.status == "searching":
            queue.end_ticket(tx, game, player_id, "cancelled")
        else:
            free_place(tx, game.spec.id, player_id, None)  # in case damage lost its ticket


def find_ticket(tx: Tx, game_id: str, player_id: str) -> AnyRow | None:
    return tx.first(select(TicketRow).filter_by(player_id=player_id, game=game_id))


def _ticket(tx: Tx, game: HostedGame, player_id: str) -> AnyRow:
    ticket = find_ticket(tx, game.spec.id, player_id)
    if ticket is None:
        raise not_found("ticket")
    return ticket


def _hear(casino: Casino, game: HostedGame, player_id: str) -> None:
    with casino.read() as tx:
        ticket = _ticket(tx, game, player_id)
    if ticket.status == "searching" and abs(tx.now - ticket.heard_at) >= NOTED_EVERY:
        heard = update(TicketRow).filter_by(player_id=player_id, game=game.spec.id)
        with casino.write() as tx:
            tx.run(heard.values(heard_at=tx.now))


def _show(tx: Tx, game: HostedGame, ticket: AnyRow) -> Ticket:
    searching = ticket.status == "searching"
    return Ticket(
        id=ticket.id,
        status=ticket.status,
        reason=ticket.reason,
        deadline=timestamp(ticket.deadline),
        players=len(queue.group_of(tx, game, ticket.group_number)) if searching else 0,
        room_id=ticket.room_id,
        server_time=timestamp(tx.now),
    )
