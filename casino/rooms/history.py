"""Finished matches, and each player's list of them."""

from contextlib import suppress

import orjson
from sqlalchemy import insert, select

from casino.accounts.lookup import read_with_names
from casino.core.canonical import to_json
from casino.core.clock import timestamp
from casino.hands.hand import Hand
from casino.matches import format_of
from casino.matches.recorded import format_in
from casino.rooms.models import MatchHistoryRow, MatchRow
from casino.rooms.records import recorded_match
from casino.rooms.room import Match, Room
from casino.rooms.standings import after_voids, ledger, net_of, undone_for, voided_hands
from casino.storage.checksums import checksum, is_sound
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.name_slots import emptied
from casino.storage.paging import Page
from games.contract import Json

_ADD_MATCH, _ADD_TO_HISTORY = insert(MatchRow), insert(MatchHistoryRow)


def add_match(tx: Tx, room: Room, match: Match, standings: list[Json]) -> None:
    stored, terms = emptied(to_json(standings)), to_json(room.terms) if room.terms else None
    tx.run(
        _ADD_MATCH,
        id=match.id,
        game=room.game,
        room_id=room.id,
        visibility=room.visibility,
        buy_in=match.buy_in,
        hands_dealt=match.hand_number,
        started_at=match.started_at,
        finished_at=room.now,
        standings=stored,
        terms=terms,
        checksum=terms and checksum(stored, terms),
    )
    nets = [
        {"player_id": each["player"]["id"], "match_id": match.id, "net": net_of(each, match.buy_in)}
        for each in standings
        if each["player"]
    ]
    tx.connection.execute(_ADD_TO_HISTORY, nets)


def list_matches(tx: Tx, player_id: str, page: Page, only: str | None = None) -> Json:
    query = (
        select(MatchHistoryRow.id.label("place"), MatchHistoryRow.net, MatchRow)
        .join(MatchRow, MatchRow.id == MatchHistoryRow.match_id)
        .where(MatchHistoryRow.player_id == player_id, *([MatchRow.id == only] if only else []))
    )
    rows = tx.all(page.newest_first(query, MatchHistoryRow.id))
    voided = voided_hands(tx, [row.id for row in rows])
    return page.of(rows, lambda row: _show(tx, row, player_id, voided[row.id]), "place")


def _show(tx: Tx, row: AnyRow, player_id: str, voided: list[Hand]) -> Json:
    terms, as_settled = _as_settled(tx, row)
    standings = after_voids(as_settled, row.buy_in, voided)
    return {
        "id": row.id,
        "game": row.game,
        "room_id": row.room_id,
        "visibility": row.visibility,
        "format": terms["format"] if terms else "match",
        "stakes": terms.get("stakes") if terms else None,
        "buy_in": row.buy_in,
        "hands_dealt": row.hands_dealt,
        "voided_hands": len(voided),
        "started_at": timestamp(row.started_at),
        "finished_at": timestamp(row.finished_at),
        "standings": standings,
        "ledger": ledger(standings, {}) if format_of(terms, 0, 0).open_seats else None,
        "net": row.net - undone_for(player_id, voided).undone,
    }


def _as_settled(tx: Tx, row: AnyRow) -> tuple[Json | None, list[Json]]:
    """Its terms and its standings: from the log, if what is stored is damaged."""
    with suppress(ValueError, LookupError, TypeError):
        standings: list[Json] = read_with_names(tx, row.standings)
        if row.terms or row.checksum:
            if is_sound(row.standings, row.checksum, row.terms):
                return orjson.loads(row.terms), standings
        elif sum(each["stack"] for each in standings) == row.buy_in * len(standings) > 0:
            return None, standings
    if (recorded := recorded_match(tx, row.id)) and recorded.is_whole:
        return recorded.started.get("terms"), format_in(recorded.started).standings(recorded.state)
    return None, []
