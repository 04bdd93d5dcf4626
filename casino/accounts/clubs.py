"""Who belongs to which club, and as what. Rooms ask this, and `casino.clubs` changes it (G1)."""

from typing import Literal, get_args

from sqlalchemy import ForeignKey, Index, UniqueConstraint, bindparam, select
from sqlalchemy.orm import Mapped, mapped_column

from casino.core.problems import not_found
from casino.storage.context import Tx
from casino.storage.models import Key, Model, Serial, partial_index

Role = Literal["owner", "organiser", "member"]
ROLES: tuple[Role, ...] = get_args(Role)
"""Highest first."""
ORGANISING: tuple[Role, ...] = ("owner", "organiser")


class ClubRow(Model):
    __tablename__ = "clubs"

    id: Mapped[Key]
    name: Mapped[str]
    """Stored nowhere else. A closed club keeps it for its notices, though another may take it."""
    name_key: Mapped[str] = mapped_column(index=True)
    looks_before: Mapped[str] = mapped_column(index=True)
    looks_after: Mapped[str] = mapped_column(index=True)
    invite_code: Mapped[str | None] = mapped_column(unique=True)
    """Null once it has closed."""
    founder_id: Mapped[str | None] = mapped_column(index=True)
    """Until they are erased."""
    created_at: Mapped[int]
    closed_at: Mapped[int | None]


class ClubMemberRow(Model):
    """A closed club has none."""

    __tablename__ = "club_members"
    __table_args__ = (
        UniqueConstraint("player_id", "club_id", name="club_members_once"),
        Index("club_members_by_role", "club_id", "role", "id"),
        partial_index("club_members_one_owner", "club_id", where="role = 'owner'", unique=True),
    )

    id: Mapped[Serial]
    """A club's longest-standing member has its lowest."""
    club_id: Mapped[str] = mapped_column(ForeignKey("clubs.id"))
    player_id: Mapped[str] = mapped_column(ForeignKey("players.id"))
    role: Mapped[str]
    joined_at: Mapped[int]


_ROLE = select(ClubMemberRow.role).where(
    ClubMemberRow.club_id == bindparam("club"), ClubMemberRow.player_id == bindparam("player")
)
_ORGANISERS = select(ClubMemberRow.player_id).where(
    ClubMemberRow.club_id == bindparam("club"), ClubMemberRow.role.in_(ORGANISING)
)
_WITH_INVITE = select(ClubRow.id).where(ClubRow.invite_code == bindparam("code"))


def organisers_of(tx: Tx, club_id: str) -> frozenset[str]:
    """With its owner."""
    return frozenset(tx.run(_ORGANISERS, club=club_id).scalars())


def role_in(tx: Tx, club_id: str, player_id: str) -> Role | None:
    role: Role | None = tx.run(_ROLE, club=club_id, player=player_id).scalar()
    return role


def require_role(tx: Tx, club_id: str, player_id: str) -> Role:
    """To anyone but its members, a club does not exist."""
    role = role_in(tx, club_id, player_id)
    if role is None:
        raise not_found("club")
    return role


def club_with_invite(tx: Tx, code: str) -> str | None:
    """The id of the open club whose present invite that is."""
    return tx.run(_WITH_INVITE, code=code).scalar()


def lock_club(tx: Tx, club_id: str) -> None:
    """After a player's seating lock, and before any queue or room."""
    tx.lock(f"club {club_id}")
