"""A player's finished matches."""

from contextlib import suppress

import orjson
from sqlalchemy import select

from casino.core.clock import timestamp
from casino.hands.hand import Hand, Seated
from casino.hands.recorded import seated_in_match
from casino.rooms.models import MatchHistoryRow, MatchRow
from casino.rooms.records import recorded_match
from casino.rooms.standings import after_voids, voided_hands
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page
from games.contract import Json


def list_matches(tx: Tx, player_id: str, page: Page) -> Json:
    query = (
        select(MatchHistoryRow.id.label("place"), MatchHistoryRow.net, MatchRow)
        .join(MatchRow, MatchRow.id == MatchHistoryRow.match_id)
        .where(MatchHistoryRow.player_id == player_id)
    )
    rows = tx.all(page.newest_first(query, MatchHistoryRow.id))
    voided = voided_hands(tx, [row.id for row in rows])
    return page.of(rows, lambda row: _show(tx, row, player_id, voided[row.id]), "place")


def _show(tx: Tx, row: AnyRow, player_id: str, voided: list[Hand]) -> Json:
    undone = (hand.nets[seat] for hand in voided if (seat := hand.seat_of(player_id)) is not None)
    return {
        "id": row.id,
        "game": row.game,
        "room_id": row.room_id,
        "visibility": row.visibility,
        "buy_in": row.buy_in,
        "hands_dealt": row.hands_dealt,
        "voided_hands": len(voided),
        "started_at": timestamp(row.started_at),
        "finished_at": timestamp(row.finished_at),
        "standings": after_voids(_players(tx, row), row.buy_in, voided),
        "net": row.net - sum(undone),
    }


def _players(tx: Tx, row: AnyRow) -> list[Seated]:
    """From the log, if what is stored is damaged."""
    with suppress(ValueError, LookupError, TypeError):
        players: list[Seated] = orjson.loads(row.standings)
        if sum(each["stack"] for each in players) == row.buy_in * len(players) > 0:
            return players
    recorded = recorded_match(tx, row.id)
    return seated_in_match(tx, row.id, recorded.players) if recorded else []
