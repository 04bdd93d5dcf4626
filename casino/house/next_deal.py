"""Each player's next deck in each house game, committed to before they can send a seed."""

from typing import NamedTuple

from sqlalchemy import Text, bindparam, select, update
from sqlalchemy.orm import Mapped, mapped_column

from casino.core.shuffle import NextDeal
from casino.hands.models import HandRow
from casino.hands.store import IS_OPEN
from casino.hands.switches import SwitchedOffRow
from casino.storage.context import Casino, Tx
from casino.storage.models import Model


class NextDealRow(Model):
    __tablename__ = "next_deals"

    player_id: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    secret: Mapped[str]
    commitment: Mapped[str]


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


def draw_next_deal(tx: Tx, game_id: str, player_id: str) -> str:
    drawn = tx.casino.shuffler.draw()
    tx.run(_REPLACE, player=player_id, id=game_id, **drawn._asdict())
    return drawn.commitment
