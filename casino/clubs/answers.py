"""A club as its members get it. To anyone else it does not exist, but for what its invite says."""

from typing import Annotated

from msgspec import Struct
from sqlalchemy import Select, bindparam, func, select

from casino.accounts.avatars import Avatar, avatars_at_table
from casino.accounts.clubs import ClubMemberRow, ClubRow, Role, club_with_invite, require_role
from casino.accounts.lookup import people_of
from casino.clubs.roster import MOST_MEMBERS, members_of, place_in_line
from casino.core.clock import timestamp
from casino.core.problems import not_found
from casino.core.values import Player, Timestamp, Whole
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf

ClubName = Annotated[str, "Chosen by a player: render it as text, never as markup."]
Headcount = Annotated[Whole, "How many, with its owner and organisers."]


class Club(Struct, kw_only=True):
    id: str
    name: ClubName
    invite_code: Annotated[str, "It lasts until it is replaced. Any member can share it."]
    role: Annotated[Role, "Yours."]
    owner: Player
    members: Headcount
    created_at: Timestamp


class ClubMember(Struct):
    player: Player
    avatar: Annotated[Avatar, "Their own choice, or else the one that tables usually lend them."]
    role: Role
    joined_at: Timestamp


class ClubInvite(Struct):
    name: ClubName
    members: Headcount
    full: Annotated[bool, "Nobody more can join until someone leaves."]


class Membership(Struct):
    """For a player's export, which is no place for an invite."""

    id: str
    name: str
    role: Role
    joined_at: Timestamp


_OF_CLUB = ClubMemberRow.club_id == bindparam("club")
_COUNT = select(func.count()).where(_OF_CLUB)
_OWNER = select(ClubMemberRow.player_id).where(_OF_CLUB, ClubMemberRow.role == "owner")
_THEIRS: Select[*tuple[AnyRow, ...]] = (
    select(ClubRow, ClubMemberRow.id.label("place"), ClubMemberRow.role, ClubMemberRow.joined_at)
    .join(ClubMemberRow, ClubMemberRow.club_id == ClubRow.id)
    .where(ClubMemberRow.player_id == bindparam("player"))
)


def count_members(tx: Tx, club_id: str) -> int:
    return int(tx.run(_COUNT, club=club_id).scalar_one())


def owner_of(tx: Tx, club_id: str) -> Player | None:
    """Only a closed club has none."""
    owner_id = tx.run(_OWNER, club=club_id).scalar()
    return people_of(tx, [owner_id])[owner_id] if owner_id else None


def show_club(tx: Tx, player_id: str, club_id: str) -> Club:
    row = tx.first(_THEIRS.where(ClubRow.id == club_id), player=player_id)
    if row is None:
        raise not_found("club")
    return _show(tx, row)


def list_clubs(tx: Tx, player_id: str, page: Page) -> PageOf[Club]:
    return page.of(_rows_of(tx, player_id, page), lambda row: _show(tx, row), "place")


def list_memberships(tx: Tx, player_id: str, page: Page) -> PageOf[Membership]:
    return page.of(
        _rows_of(tx, player_id, page),
        lambda row: Membership(row.id, row.name, row.role, timestamp(row.joined_at)),
        "place",
    )


def list_members(tx: Tx, player_id: str, club_id: str, page: Page) -> PageOf[ClubMember]:
    require_role(tx, club_id, player_id)
    rest = [row for row in members_of(tx, club_id) if place_in_line(row) > (page.cursor or 0)]
    given = rest[: page.limit]
    people = people_of(tx, (row.player_id for row in given))
    members = [
        ClubMember(
            people[row.player_id],
            avatars_at_table(tx, [row.player_id])[row.player_id],
            row.role,
            timestamp(row.joined_at),
        )
        for row in given
    ]
    return PageOf(members, str(place_in_line(given[-1])) if len(rest) > len(given) else None)


def preview(tx: Tx, code: str) -> ClubInvite:
    club_id = club_with_invite(tx, code)
    if club_id is None:
        raise not_found("invite")
    name = tx.run(select(ClubRow.name).filter_by(id=club_id)).scalar_one()
    members = count_members(tx, club_id)
    return ClubInvite(name, members, members >= MOST_MEMBERS)


def _rows_of(tx: Tx, player_id: str, page: Page) -> list[AnyRow]:
    """The latest joined first. There are few, so no index sorts them."""
    rows = sorted(tx.all(_THEIRS, player=player_id), key=lambda row: -row.place)
    return [row for row in rows if page.cursor is None or row.place < page.cursor]


def _show(tx: Tx, row: AnyRow) -> Club:
    owner = owner_of(tx, row.id)
    assert owner
    return Club(
        id=row.id,
        name=row.name,
        invite_code=row.invite_code,
        role=row.role,
        owner=owner,
        members=count_members(tx, row.id),
        created_at=timestamp(row.created_at),
    )
