"""How an auditor finds a player, a hand or a match, and reads a player's statement."""

from sqlalchemy import select

import wallet
from casino.accounts import coins
from casino.accounts.models import PlayerRow
from casino.accounts.names import name_key
from casino.audit.filters import game_of_match, player_named
from casino.audit.search import find_indexed_hand
from casino.core.clock import timestamp
from casino.core.problems import not_found
from casino.hands.models import HandRow
from casino.journal.sealer import seal
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf
from games.contract import Json

_PLAYERS = select(
    PlayerRow.id, PlayerRow.name, PlayerRow.created_at, PlayerRow.suspension, PlayerRow.erased_at
)


def list_players(tx: Tx, text: str, after: str | None, limit: int) -> PageOf[Json]:
    """In the order of their names. `after` is the id of the last one given."""
    theirs = PlayerRow.name_key.contains(name_key(text), autoescape=True)
    theirs &= PlayerRow.erased_at.is_(None)
    query = _PLAYERS.where(theirs | (PlayerRow.id == text.strip()))
    if after is not None:
        last = select(PlayerRow.name_key).where(PlayerRow.id == after).correlate(None)
        query = query.where(PlayerRow.name_key > last.scalar_subquery())
    rows = tx.all(query.order_by(PlayerRow.name_key).limit(limit + 1))
    return Page(None, limit).of(rows, lambda row: _show(tx, row), "id")


def get_player(tx: Tx, player_id: str) -> Json:
    row = tx.first(_PLAYERS.where(PlayerRow.id == player_id))
    if row is None:
        raise not_found("player")
    return _show(tx, row)


def statement(
    tx: Tx, player_id: str, period: tuple[int | None, int | None], page: Page
) -> PageOf[Json]:
    get_player(tx, player_id)  # An unknown id must not read as an empty statement.
    return coins.statement(tx, player_id, page, *period)


def _show(tx: Tx, row: AnyRow) -> Json:
    held = coins.show_coins(wallet.read_wallet(tx.connection, row.id))
    held |= {"suspended": row.suspension is not None, "erased": row.erased_at is not None}
    return {"id": row.id, "name": row.name, **held, "created_at": timestamp(row.created_at)}


def look_up(casino: Casino, text: str) -> Json:
    seal(casino)
    with casino.read() as tx:
        nothing: Json = {"player": None, "hand_id": None, "match_id": None, "warnings": []}
        return nothing | _found(tx, text.strip())


def _found(tx: Tx, text: str) -> Json:
    if find_indexed_hand(tx, text):
        return {"hand_id": text}
    if tx.first(select(HandRow.id).where(HandRow.id == text)):
        return {"warnings": ["That hand is not in the log yet. It will be once it has finished."]}
    if game_of_match(tx, text):
        return {"match_id": text}
    if player_id := player_named(tx, text):
        return {"player": get_player(tx, player_id)}
    return {}
