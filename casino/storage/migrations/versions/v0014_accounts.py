"""Every name has its skeletons, tokens have no name, and an operator's code leaves a date."""

import unicodedata

import regex
import sqlalchemy as sa
from alembic import op
from confusable_homoglyphs.utils import load

revision = "0014"
down_revision = "0013"

PLAYERS = sa.table("players", *map(sa.column, ("id", "name", "looks_before", "looks_after")))
IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def upgrade() -> None:
    op.drop_column("tokens", "name")
    op.add_column("players", sa.Column("lent_code_used_at", sa.BigInteger()))
    fill_skeletons(op.get_bind())


def fill_skeletons(connection: sa.Connection) -> None:
    """Release 1.0.0 kept none. These are worked out as release 2.0.0 does."""
    without = sa.select(PLAYERS.c.id, PLAYERS.c.name).where(PLAYERS.c.looks_before.is_(None))
    players = connection.execute(without).all()
    if not players:
        return
    prototypes = _prototypes()

    def skeleton(text: str) -> str:
        return " ".join(_nfd(IGNORABLE.sub("", _nfd(text)).translate(prototypes)).split())

    rows = [
        {
            "player": player_id,
            "looks_before": skeleton(name.casefold()),
            "looks_after": _nfd(skeleton(name).casefold()),
        }
        for player_id, name in players
    ]
    connection.execute(sa.update(PLAYERS).where(PLAYERS.c.id == sa.bindparam("player")), rows)


def _nfd(text: str) -> str:
    return unicodedata.normalize("NFD", text)


def _prototypes() -> dict[int, str]:
    prototypes: dict[int, str] = {}
    for marked, alike in load("confusables.json").items():
        text, first = marked.strip("\u200e"), alike[0]["c"].strip("\u200e")
        if len(text) == 1 and len(alike) == 1 and prototypes.get(ord(first[0])) != text:
            prototypes[ord(text)] = first
    return prototypes
