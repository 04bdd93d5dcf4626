"""Who may see a tournament, and who runs it. To anyone else it does not exist (E1)."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, select

from casino.accounts.clubs import ORGANISING, ClubMemberRow, Role
from casino.accounts.models import EntryRow
from casino.accounts.tournaments import TournamentRow
from casino.core.problems import not_found
from casino.storage.context import Tx
from casino.storage.models import AnyRow

_ENTRIES = select(EntryRow.player_id).where(
    EntryRow.tournament_id == bindparam("tournament"),
    EntryRow.player_id.in_(bindparam("players", expanding=True)),
)
_ROLES = select(ClubMemberRow.player_id, ClubMemberRow.role).where(
    ClubMemberRow.club_id == bindparam("club"),
    ClubMemberRow.player_id.in_(bindparam("players", expanding=True)),
)
_WITH_INVITE = (
    select(TournamentRow.id, TournamentRow.game, TournamentRow.status)
    .where(TournamentRow.invite_code == bindparam("code"))
    .order_by(TournamentRow.id.desc())
    .limit(2)
)


class Reader(NamedTuple):
    id: str
    organises: bool
    has_the_invite: bool
    """A club's is not shown to its guests, since one may be a member whom it has removed."""


def readers_among(tx: Tx, row: AnyRow, players: Collection[str]) -> dict[str, Reader]:
    known = set(tx.run(_ENTRIES, tournament=row.id, players=list(players)).scalars())
    if row.club_id is None:
        known.add(row.organiser_id)
        return {each: Reader(each, each == row.organiser_id, True) for each in known}
    roles: dict[str, Role] = dict(tx.all(_ROLES, club=row.club_id, players=list(players)))
    return {e: Reader(e, roles.get(e) in ORGANISING, e in roles) for e in known.union(roles)}


def require_reader(
    tx: Tx, row: AnyRow, game_id: str | None, player_id: str, invite_code: str | None = None
) -> Reader:
    reader = readers_among(tx, row, [player_id]).get(player_id)
    if reader is None and invite_code == row.invite_code:
        reader = Reader(player_id, organises=False, has_the_invite=True)
    if reader is None or game_id not in (None, row.game):
        raise not_found("tournament")
    return reader


def with_invite(tx: Tx, code: str) -> list[AnyRow]:
    """The latest two, since a weekly one's next week opens as this week's starts."""
    return list(tx.all(_WITH_INVITE, code=code))
