"""Who has blocked whom. Rooms and Quick Match keep such pairs apart (M15)."""

from collections.abc import Collection
from typing import Annotated

from sqlalchemy import BindParameter, and_, bindparam, delete, or_, select

from casino.accounts.decisions import note_decision
from casino.accounts.models import BlockRow, PlayerRow
from casino.core.clock import timestamp
from casino.core.problems import invalid, not_found
from casino.core.values import Player, PlayerName, Timestamp
from casino.storage.context import Tx
from casino.storage.paging import Page, PageOf

_PLAYERS: BindParameter[str] = bindparam("players", expanding=True)
_AMONG = (
    select(BlockRow.blocker_id, BlockRow.blocked_id)
    .where(BlockRow.blocker_id.in_(_PLAYERS), BlockRow.blocked_id.in_(_PLAYERS))
    .order_by(BlockRow.id + 0)  # or SQLite would read all of a blocker's, in that order
)


class BlockedPlayer(Player):
    at: Annotated[Timestamp, "When they were blocked."]


def add_block(tx: Tx, blocker_id: str, blocked_id: str) -> None:
    if blocker_id == blocked_id:
        raise invalid({"player_id": ["You cannot block yourself."]})
    blocked = select(PlayerRow.id).filter_by(id=blocked_id, erased_at=None)
    if tx.first(blocked.with_for_update(read=True)) is None:
        raise not_found("player")
    if tx.insert_new(BlockRow, blocker_id=blocker_id, blocked_id=blocked_id, at=tx.now):
        note_decision(tx, blocker_id, "block", blocked_id)


def remove_block(tx: Tx, blocker_id: str, blocked_id: str) -> None:
    pair = (BlockRow.blocker_id == blocker_id, BlockRow.blocked_id == blocked_id)
    if tx.run(delete(BlockRow).where(*pair)).rowcount:
        note_decision(tx, blocker_id, "block", blocked_id)


def list_blocks(tx: Tx, blocker_id: str, page: Page) -> PageOf[BlockedPlayer]:
    query = (
        select(BlockRow.id, BlockRow.blocked_id, BlockRow.at, PlayerRow.name)
        .join(PlayerRow, PlayerRow.id == BlockRow.blocked_id)
        .where(BlockRow.blocker_id == blocker_id)
    )
    rows = tx.all(page.newest_first(query, BlockRow.id))
    return page.of(
        rows,
        lambda row: BlockedPlayer(row.blocked_id, PlayerName(row.name), timestamp(row.at)),
        "id",
    )


def blocks_among(tx: Tx, players: Collection[str]) -> list[tuple[str, str]]:
    """Each (blocker, blocked) within `players`, oldest first."""
    return [(blocker, blocked) for blocker, blocked in tx.all(_AMONG, players=list(players))]


def is_blocked_with_any(tx: Tx, player_id: str, others: Collection[str]) -> bool:
    """Whether a block, either way round, stands between the player and any of `others`."""
    theirs = and_(BlockRow.blocker_id == player_id, BlockRow.blocked_id.in_(others))
    against = and_(BlockRow.blocker_id.in_(others), BlockRow.blocked_id == player_id)
    return tx.first(select(BlockRow.id).where(or_(theirs, against)).limit(1)) is not None
