"""What is going on now, for an operator. It reads only what is open or recent."""

from typing import Annotated

from msgspec import Struct
from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Mapped

from casino.accounts.coins import RebuiltWallet, rebuilt_wallets
from casino.accounts.models import PlayerRow, PresenceRow
from casino.core.clock import MINUTE, optional_timestamp, timestamp
from casino.core.values import Player, PlayerName, Timestamp, Whole
from casino.disputes.answers import count_open_disputes
from casino.hands.models import HandRow, MalfunctionRow
from casino.hands.store import IS_OPEN
from casino.hands.switches import is_recent, switched_off
from casino.journal.models import IndexRow
from casino.journal.queue import count_queued
from casino.journal.sealer import read_head
from casino.journal.tree import signed_size
from casino.lobby.quick_match import IS_SEARCHING, TicketRow
from casino.rooms import models as rooms
from casino.rooms.schedule import SILENCE
from casino.storage.context import Tx

RECENTLY = 5 * MINUTE
MOST_LISTED = 200
_LATEST_RECORDS = 5000
"""Those who have played lately are looked for among these."""


class PersonHere(Player):
    game: str
    room_id: str | None
    at: Annotated[Timestamp, "When they were last seen."]


class GameNow(Struct):
    id: str
    name: str
    enabled: bool
    reason: Annotated[str | None, "Why it is switched off."]
    open_hands: Whole
    open_rooms: Whole
    searching: Annotated[Whole, "Quick Match tickets."]


class RecentMalfunction(Struct):
    hand_id: str
    game: str
    at: Timestamp


class LogHealth(Struct):
    sealed: Annotated[Whole, "Records in the chain."]
    waiting: Annotated[
        Whole, "Records not yet sealed. It should fall to 0 within seconds of a lull."
    ]
    signed: Annotated[Whole, "Records in the signed tree, which follows the chain within seconds."]
    last_at: Annotated[Timestamp | None, "The time of the latest sealed record."]


class Overview(Struct):
    now: Timestamp
    people_count: Whole
    people: Annotated[
        list[PersonHere],
        "In a room, in a queue, or dealt a house hand in the last five minutes: 200 at most.",
    ]
    games: list[GameNow]
    malfunctions: Annotated[
        list[RecentMalfunction], "In the last hour, since the game was last switched on."
    ]
    rebuilt_wallets: Annotated[list[RebuiltWallet], "The latest 20."]
    open_disputes: Annotated[Whole, "Those that are waiting for a ruling."]
    log: LogHealth


def overview(tx: Tx) -> Overview:
    head = read_head(tx)
    people = _people(tx, head.sequence)
    faults = select(MalfunctionRow).where(is_recent(tx.now)).order_by(MalfunctionRow.at.desc())
    last_at = select(IndexRow.at).where(IndexRow.sequence == head.sequence)
    return Overview(
        now=timestamp(tx.now),
        people_count=len(people),
        people=people[:MOST_LISTED],
        games=_games(tx),
        malfunctions=[
            RecentMalfunction(row.hand_id, row.game, timestamp(row.at))
            for row in tx.all(faults.limit(MOST_LISTED))
        ],
        rebuilt_wallets=rebuilt_wallets(tx),
        open_disputes=count_open_disputes(tx),
        log=LogHealth(
            sealed=head.sequence,
            waiting=count_queued(tx),
            signed=signed_size(tx),
            last_at=optional_timestamp(tx.run(last_at).scalar()),
        ),
    )


def _games(tx: Tx) -> list[GameNow]:
    def count_by(game: Mapped[str], condition: ColumnElement[bool]) -> dict[str, int]:
        query = select(game, func.count()).where(condition).group_by(game)
        return {row[0]: row[1] for row in tx.all(query)}

    open_hands = count_by(HandRow.game, IS_OPEN)
    open_rooms = count_by(rooms.RoomRow.game, rooms.IS_OPEN)
    searching = count_by(TicketRow.game, IS_SEARCHING)
    return [
        GameNow(
            id=game_id,
            name=game.spec.name,
            enabled=(off := switched_off(tx, game_id)) is None,
            reason=off.reason if off else None,
            open_hands=open_hands.get(game_id, 0),
            open_rooms=open_rooms.get(game_id, 0),
            searching=searching.get(game_id, 0),
        )
        for game_id, game in tx.casino.games.items()
    ]


def _people(tx: Tx, head: int) -> list[PersonHere]:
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
    people: dict[str, PersonHere] = {}
    for row in sorted((r for query in sightings for r in tx.all(query)), key=lambda r: -r.at):
        room_id = getattr(row, "room_id", None)
        here = PersonHere(row.id, PlayerName(row.name), row.game, room_id, timestamp(row.at))
        people.setdefault(row.id, here)
    return list(people.values())
