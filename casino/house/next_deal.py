"""Each player's next deck in each house game, committed to before they can send a seed."""

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Mapped, mapped_column

from casino.context import Casino, Tx
from casino.database.models import Model
from casino.hands.shuffle import NextDeal


class NextDealRow(Model):
    __tablename__ = "next_deals"

    player_id: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    secret: Mapped[str]
    commitment: Mapped[str]


_IS_THEIRS = (NextDealRow.player_id == bindparam("player"), NextDealRow.game == bindparam("id"))
_FIND = select(NextDealRow.secret, NextDealRow.commitment).where(*_IS_THEIRS)
_LOCK = _FIND.with_for_update()
_REPLACE = update(NextDealRow).where(*_IS_THEIRS)


def publish(casino: Casino, game_id: str, player_id: str) -> str:
    with casino.read() as tx:
        if commitment := next_commitment(tx, game_id, player_id):
            return commitment
    with casino.write() as tx:
        return lock_next_deal(tx, game_id, player_id).commitment


def next_commitment(tx: Tx, game_id: str, player_id: str) -> str | None:
    row = tx.first(_FIND, player=player_id, id=game_id)
    return row.commitment if row else None


def lock_next_deal(tx: Tx, game_id: str, player_id: str) -> NextDeal:
    """Also makes one player's racing deals take turns."""
    while (row := tx.first(_LOCK, player=player_id, id=game_id)) is None:
        drawn = tx.casino.shuffler.draw()
        tx.insert_new(NextDealRow, player_id=player_id, game=game_id, **drawn._asdict())
    return NextDeal(*row)


def draw_next_deal(tx: Tx, game_id: str, player_id: str) -> None:
    tx.run(_REPLACE, player=player_id, id=game_id, **tx.casino.shuffler.draw()._asdict())
