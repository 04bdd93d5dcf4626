"""How an auditor finds a player, a hand or a match, and reads a player's statement."""

from typing import Annotated

from msgspec import Struct
from sqlalchemy import select

import wallet
from casino.accounts import coins
from casino.accounts.models import PlayerRow
from casino.accounts.names import name_key
from casino.audit.filters import Warnings, game_of_match, player_named
from casino.audit.search import find_indexed_hand
from casino.core.clock import timestamp
from casino.core.ids import is_tournament_id
from casino.core.problems import not_found
from casino.core.values import Player, PlayerName, Timestamp
from casino.hands.models import HandRow
from casino.journal.sealer import seal
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf

_PLAYERS = select(
    PlayerRow.id, PlayerRow.name, PlayerRow.created_at, PlayerRow.suspension, PlayerRow.erased_at
)


class AuditPlayer(Player):
    balance: coins.Balance
    committed: coins.Committed
    owed: coins.Owed
    created_at: Annotated[Timestamp, "When they signed up."]
    suspended: bool
    erased: Annotated[bool, "Then they are found only by id, and their name is `Former player`."]


class Lookup(Struct):
    """At most one of `player`, `hand_id` and `match_id` is not null."""

    player: AuditPlayer | None = None
    hand_id: Annotated[str | None, "Of a finished hand."] = None
    match_id: Annotated[
        str | None, "Or a scheduled tournament's: the filter `match` takes both."
    ] = None
    is_tournament: Annotated[bool, "`match_id` is a scheduled tournament's."] = False
    warnings: Warnings = []


def list_players(tx: Tx, text: str, after: str | None, limit: int) -> PageOf[AuditPlayer]:
    """In the order of their names. `after` is the id of the last one given."""
    theirs = PlayerRow.name_key.contains(name_key(text), autoescape=True)
    theirs &= PlayerRow.erased_at.is_(None)
    query = _PLAYERS.where(theirs | (PlayerRow.id == text.strip()))
    if after is not None:
        last = select(PlayerRow.name_key).where(PlayerRow.id == after).correlate(None)
        query = query.where(PlayerRow.name_key > last.scalar_subquery())
    rows = tx.all(query.order_by(PlayerRow.name_key).limit(limit + 1))
    return Page(None, limit).of(rows, lambda row: _show(tx, row), "id")


def get_player(tx: Tx, player_id: str) -> AuditPlayer:
    row = tx.first(_PLAYERS.where(PlayerRow.id == player_id))
    if row is None:
        raise not_found("player")
    return _show(tx, row)


def statement(
    tx: Tx, player_id: str, period: tuple[int | None, int | None], page: Page
) -> PageOf[coins.WalletEntry]:
    get_player(tx, player_id)  # An unknown id must not read as an empty statement.
    return coins.statement(tx, player_id, page, *period)


def look_up(casino: Casino, text: str) -> Lookup:
    """What has `text` as its id or its whole name."""
    seal(casino)
    text = text.strip()
    with casino.read() as tx:
        if find_indexed_hand(tx, text):
            return Lookup(hand_id=text)
        if tx.first(select(HandRow.id).where(HandRow.id == text)):
            still_open = "That hand is not in the log yet. It will be once it has finished."
            return Lookup(warnings=[still_open])
        if game_of_match(tx, text):
            return Lookup(match_id=text, is_tournament=is_tournament_id(text))
        player_id = player_named(tx, text)
        return Lookup(player=get_player(tx, player_id) if player_id else None)


def _show(tx: Tx, row: AnyRow) -> AuditPlayer:
    held = wallet.read_wallet(tx.connection, row.id)
    return AuditPlayer(
        id=row.id,
        name=PlayerName(row.name),
        balance=held.balance,
        committed=held.committed,
        owed=held.owed,
        created_at=timestamp(row.created_at),
        suspended=row.suspension is not None,
        erased=row.erased_at is not None,
    )
