"""Every change to who is in a club, and as what: its locks, its limits and succession (G1).

Nothing here asks whether the caller may. Each change is dated, for a restore (D4).
"""

from collections.abc import Collection, Sequence

from sqlalchemy import delete, exists, func, insert, select, update

from casino.accounts.clubs import ROLES, ClubMemberRow, ClubRow, Role, lock_club, role_in
from casino.accounts.decisions import note_decision
from casino.accounts.models import NoteRow
from casino.accounts.names import FORMER_CLUB, name_columns
from casino.accounts.notices import THE_CLUB, Cause, NoticeType, leave_notice
from casino.clubs.seasons import end_open_season
from casino.clubs.tables import open_table_ids
from casino.rooms.open_tables import LOBBY_TOPIC
from casino.rooms.places import lock_seating
from casino.rooms.session import topic_of
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.scrubbing import scrub_after

MOST_MEMBERS = 500
MOST_OWNED = 5
MOST_JOINED = 20
"""With those that they own."""
MOST_FOUNDED_A_DAY = 10

_SUCCEEDED = f"The owner of {THE_CLUB} has gone, so you own it now."


def lock_rosters(tx: Tx, *club_ids: str) -> None:
    """After a seating lock, and before any queue or room.

    One lock covers every club, since the limits count across clubs and an heir may be anyone.
    Play never takes it. Each club's own lock then holds off whoever is sitting down at its tables.
    """
    tx.lock("club rosters")
    for club_id in sorted(club_ids):
        lock_club(tx, club_id)


def lock_clubs_of(tx: Tx, player_id: str) -> None:
    """Until the commit, they join no other."""
    lock_seating(tx, player_id)
    lock_rosters(tx)
    lock_rosters(tx, *roles_of(tx, player_id))


def roles_of(tx: Tx, player_id: str) -> dict[str, Role]:
    """By club."""
    theirs = select(ClubMemberRow.club_id, ClubMemberRow.role).filter_by(player_id=player_id)
    return {row.club_id: row.role for row in tx.all(theirs)}


def members_of(tx: Tx, club_id: str) -> Sequence[AnyRow]:
    """The owner, the organisers and then the rest, each with the longest-standing first."""
    return sorted(tx.all(select(ClubMemberRow).filter_by(club_id=club_id)), key=place_in_line)


def place_in_line(member: AnyRow) -> int:
    """One number, so that it can be a cursor."""
    return ROLES.index(member.role) * 10**16 + int(member.id)


def owning_the_most(tx: Tx, player_ids: Collection[str]) -> set[str]:
    owners = select(ClubMemberRow.player_id).where(
        ClubMemberRow.player_id.in_(player_ids), ClubMemberRow.role == "owner"
    )
    full = owners.group_by(ClubMemberRow.player_id).having(func.count() >= MOST_OWNED)
    return set(tx.run(full).scalars())


def add_member(tx: Tx, club_id: str, player_id: str, role: Role) -> None:
    tx.run(insert(ClubMemberRow), club_id=club_id, player_id=player_id, role=role, joined_at=tx.now)
    note_decision(tx, club_id, role, player_id)
    tx.notify(LOBBY_TOPIC)


def set_role(tx: Tx, club_id: str, player_id: str, role: Role) -> None:
    tx.run(update(ClubMemberRow).filter_by(club_id=club_id, player_id=player_id), role=role)
    note_decision(tx, club_id, role, player_id)
    _notify_lobby_and_tables(tx, club_id)


def tell_member(
    tx: Tx, club_id: str, player_id: str, type: NoticeType, text: str, by: Cause = "organiser"
) -> None:
    """Of their place in it. This replaces the last such notice, so none can flood others out."""
    leave_notice(tx, player_id, type, text, by=by, club_id=club_id, key=f"place in {club_id}")


def drop_member(tx: Tx, club_id: str, player_id: str) -> None:
    """The caller dates it, as a leaving, a removal or an erasure."""
    was_owner = role_in(tx, club_id, player_id) == "owner"
    tx.run(delete(ClubMemberRow).filter_by(club_id=club_id, player_id=player_id))
    _notify_lobby_and_tables(tx, club_id)
    if was_owner:
        pass_on(tx, club_id)


def pass_on(tx: Tx, club_id: str) -> None:
    """Gives a club that has no owner to its longest-standing organiser or member, or closes it.

    Anyone who owns the most that they may is passed over, unless everyone does.
    """
    in_line = [row.player_id for row in members_of(tx, club_id)]
    if not in_line:
        close(tx, club_id)
        return
    full = owning_the_most(tx, in_line)
    heir = next((each for each in in_line if each not in full), in_line[0])
    set_role(tx, club_id, heir, "owner")
    tell_member(tx, club_id, heir, "club_role", _SUCCEEDED, "casino")


def close(tx: Tx, club_id: str) -> None:
    """Its name is free again, but stays in its row for the notices that tell of it."""
    tx.run(delete(ClubMemberRow).filter_by(club_id=club_id))
    tx.run(update(ClubRow).filter_by(id=club_id), closed_at=tx.now, invite_code=None)
    end_open_season(tx, club_id)
    note_decision(tx, club_id, "closing")
    tx.notify(LOBBY_TOPIC)


def erase_from_clubs(tx: Tx, player_id: str) -> None:
    """After `lock_clubs_of`.

    A club that they left empty, or founded and is now empty, may be named for them. So it loses its
    name, unless an operator closed it, whose notices to its members must still say which it was.
    """
    theirs = list(roles_of(tx, player_id))
    for club_id in theirs:
        drop_member(tx, club_id, player_id)
    founded = tx.run(select(ClubRow.id).filter_by(founder_id=player_id)).scalars()
    if not (theirs or founded):
        return
    by_operator = exists().where(NoteRow.player_id == ClubRow.id, NoteRow.action == "closed")
    emptied = (ClubRow.id.in_(theirs + founded), ClubRow.closed_at.is_not(None), ~by_operator)
    tx.run(update(ClubRow).where(*emptied).values(name_columns(FORMER_CLUB)))
    tx.run(update(ClubRow).filter_by(founder_id=player_id).values(founder_id=None))
    scrub_after(tx, ClubRow, ClubMemberRow)


def _notify_lobby_and_tables(tx: Tx, club_id: str) -> None:
    """A role decides who may follow and run a table, but a change of one is no event there."""
    for topic in (LOBBY_TOPIC, *map(topic_of, open_table_ids(tx, club_id))):
        tx.notify(topic)
