"""Each player's next deck in each house game, committed to before they can send a seed."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Index, Text, bindparam, func, select, update
from sqlalchemy.orm import Mapped, mapped_column

from casino.core.clock import MINUTE
from casino.core.shuffle import NextDeal
from casino.hands.models import HandRow
from casino.hands.store import IS_OPEN
from casino.hands.switches import SwitchedOffRow
from casino.storage.context import Casino, Tx
from casino.storage.models import Model

PLAYING_FOR = 5 * MINUTE
"""How long after a deal its player counts as playing."""


class NextDealRow(Model):
    __tablename__ = "next_deals"
    __table_args__ = (Index("next_deals_by_latest", "game", "dealt_at"),)

    player_id: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    secret: Mapped[str]
    commitment: Mapped[str]
    dealt_at: Mapped[int | None]
    """Of their latest hand. To the minute, so that most deals leave its index as it is."""


class Prospect(NamedTuple):
    """The next deck, and whatever stands in the way of dealing it."""

    drawn: NextDeal
    open_hand_id: str | None
    switched_off: bool


_PLAYER, _GAME = bindparam("player", type_=Text), bindparam("id", type_=Text)
_IS_THEIRS = (NextDealRow.player_id == _PLAYER, NextDealRow.game == _GAME)
_OPEN_HAND = select(HandRow.id).where(IS_OPEN, HandRow.owner_id == _PLAYER, HandRow.game == _GAME)
_PROSPECT = select(
    NextDealRow.secret,
    NextDealRow.commitment,
    _OPEN_HAND.label("open_hand_id"),
    select(SwitchedOffRow.game).where(SwitchedOffRow.game == _GAME).label("switched_off"),
).where(*_IS_THEIRS)
_REPLACE = update(NextDealRow).where(*_IS_THEIRS)
# Bounded on both sides, since a clock that was fast leaves times in the future.
_PLAYING = select(func.count()).where(
    NextDealRow.game == _GAME, NextDealRow.dealt_at.between(bindparam("since"), bindparam("until"))
)

NEXT_COMMITMENT = (
    select(NextDealRow.commitment)
    .where(NextDealRow.player_id == HandRow.owner_id, NextDealRow.game == HandRow.game)
    .label("next_commitment")
)
"""A column to read along with a hand."""


def publish(casino: Casino, game_id: str, player_id: str) -> str:
    with casino.read() as tx:
        if row := tx.first(_PROSPECT, player=player_id, id=game_id):
            return str(row.commitment)
    with casino.write() as tx:
        return lock_next_deal(tx, game_id, player_id).drawn.commitment


def lock_next_deal(tx: Tx, game_id: str, player_id: str) -> Prospect:
    """Also makes one player's racing deals take turns."""
    tx.lock(f"deal {game_id} {player_id}")
    while (row := tx.first(_PROSPECT, player=player_id, id=game_id)) is None:
        drawn = tx.casino.shuffler.draw()
        tx.insert_new(NextDealRow, player_id=player_id, game=game_id, **drawn._asdict())
        tx.keep()
    return Prospect(NextDeal(row.secret, row.commitment), row.open_hand_id, bool(row.switched_off))


def draw_next_deal(tx: Tx, game_id: str, player_id: str, *, after_a_deal: bool = False) -> str:
    drawn = tx.casino.shuffler.draw()
    dealt = {"dealt_at": tx.now - tx.now % MINUTE} if after_a_deal else {}
    tx.run(_REPLACE, player=player_id, id=game_id, **drawn._asdict(), **dealt)
    return drawn.commitment


def ask_how_many_play(tx: Tx, game_id: str) -> Callable[[], int]:
    """It reads one index entry for each of them, however many hands they have played."""
    return tx.run(
        _PLAYING, id=game_id, since=tx.now - PLAYING_FOR, until=tx.now + MINUTE
    ).scalar_one
