"""What players do to a club: found it, join it, leave it and run it (G1).

A block changes nothing here, so no answer can give one away. The club's tables keep the two apart.
"""

from sqlalchemy import insert, select, update

from casino.accounts.clubs import (
    ORGANISING,
    ClubRow,
    Role,
    club_with_invite,
    require_role,
    role_in,
)
from casino.accounts.decisions import note_decision
from casino.accounts.models import PlayerRow
from casino.accounts.names import claim_name, club_name_taken
from casino.accounts.notices import THE_CLUB
from casino.accounts.restrictions import Restrictions, require_not_suspended, signed_out
from casino.clubs import roster, seasons
from casino.clubs.roster import MOST_FOUNDED_A_DAY, MOST_JOINED, MOST_MEMBERS, MOST_OWNED
from casino.clubs.tables import expel, open_table_ids
from casino.core.clock import DAY
from casino.core.ids import new_id
from casino.core.problems import Problem, invalid, not_found, slow_down
from casino.rooms import members
from casino.rooms.places import lock_seating
from casino.rooms.room import new_invite_code
from casino.rooms.session import RoomSession
from casino.storage.context import Tx
from casino.storage.models import AnyRow

_NEW_ROLE: dict[Role, str] = {
    "owner": f"The owner of {THE_CLUB} handed the club on to you. You own it now.",
    "organiser": f"The owner of {THE_CLUB} made you an organiser.",
    "member": f"You are no longer an organiser of {THE_CLUB}. You are still a member.",
}


def found(tx: Tx, player_id: str, name: str) -> str:
    """Gives the new club's id."""
    roster.lock_rosters(tx)
    if _in_good_standing(tx, player_id).password_hash is None:
        raise Problem("password_needed", "Set a password before you found a club.")
    if roster.owning_the_most(tx, [player_id]):
        detail = f"You can own {MOST_OWNED} clubs at most. Hand one on, or leave it."
        raise Problem("too_many_clubs", detail)
    _require_room_for_another(tx, player_id)
    _require_few_founded(tx, player_id)
    club_id = new_id(tx.now)
    named = claim_name(tx, name, club_id, ClubRow)
    if named is None:
        raise club_name_taken()
    founding = {"founder_id": player_id, "created_at": tx.now}
    tx.run(insert(ClubRow), id=club_id, invite_code=new_invite_code(), **named, **founding)
    roster.add_member(tx, club_id, player_id, "owner")
    return club_id


def join(tx: Tx, player_id: str, code: str) -> str:
    """Gives the club's id. For someone who is a member already, that is all."""
    roster.lock_rosters(tx)
    club_id = club_with_invite(tx, code)
    if club_id is None:
        raise not_found("invite")
    if role_in(tx, club_id, player_id) is None:
        _in_good_standing(tx, player_id)
        _require_room_for_another(tx, player_id)
        if len(roster.members_of(tx, club_id)) >= MOST_MEMBERS:
            raise Problem("club_full", f"This club is full. It has {MOST_MEMBERS} members.")
        roster.add_member(tx, club_id, player_id, "member")
    return club_id


def leave(tx: Tx, player_id: str, club_id: str) -> None:
    """They keep any seat at its tables, as a guest would."""
    roster.lock_rosters(tx, club_id)
    require_role(tx, club_id, player_id)
    note_decision(tx, club_id, "leaving", player_id)
    roster.drop_member(tx, club_id, player_id)
    if not roster.members_of(tx, club_id):
        _close_empty_tables(tx, club_id)


def remove(tx: Tx, organiser_id: str, club_id: str, player_id: str) -> None:
    """The invite is replaced too, or they could come straight back."""
    lock_seating(tx, player_id)
    own = _lock_as_organiser(tx, organiser_id, club_id)
    if player_id == organiser_id:
        raise invalid({"player_id": ["You cannot remove yourself. Leave the club instead."]})
    role = _role_of_member(tx, club_id, player_id)
    if role == "owner":
        raise Problem("owner_only", "Nobody can remove the club's owner.")
    if role == "organiser" and own != "owner":
        raise Problem("owner_only", "Only the club's owner can remove an organiser.")
    # First, since a table that is catching up keeps what has been written, and asks for a retry.
    expel(tx, club_id, player_id)
    note_decision(tx, club_id, "removal", player_id)
    roster.drop_member(tx, club_id, player_id)
    _change_invite(tx, club_id)
    text = f"An organiser removed you from the club {THE_CLUB}."
    roster.tell_member(tx, club_id, player_id, "club_removed", text)


def change_role(tx: Tx, owner_id: str, club_id: str, player_id: str, role: Role) -> None:
    """An owner who hands the club on stays as an organiser."""
    if _lock_to_run(tx, owner_id, club_id) != "owner":
        raise Problem("owner_only", "Only the club's owner can change a member's role.")
    if _role_of_member(tx, club_id, player_id) == role:
        return
    if player_id == owner_id:
        raise invalid({"player_id": ["To step down, make another member the owner."]})
    if role == "owner":
        if roster.owning_the_most(tx, [player_id]):
            detail = f"They own {MOST_OWNED} clubs already, which is the most that anyone can."
            raise Problem("too_many_clubs", detail)
        roster.set_role(tx, club_id, owner_id, "organiser")
    roster.set_role(tx, club_id, player_id, role)
    roster.tell_member(tx, club_id, player_id, "club_role", _NEW_ROLE[role])


def replace_invite(tx: Tx, organiser_id: str, club_id: str) -> None:
    _lock_as_organiser(tx, organiser_id, club_id)
    _change_invite(tx, club_id)


def start_season(tx: Tx, organiser_id: str, club_id: str, name: str) -> str:
    """Gives its id."""
    _lock_as_organiser(tx, organiser_id, club_id)
    return seasons.start(tx, club_id, organiser_id, name)


def end_season(tx: Tx, organiser_id: str, club_id: str, season_id: str) -> None:
    _lock_as_organiser(tx, organiser_id, club_id)
    seasons.end(tx, seasons.read_season(tx, club_id, season_id))


def _close_empty_tables(tx: Tx, club_id: str) -> None:
    """Nobody could find or close them any more. One with people at it plays on."""
    for room_id in open_table_ids(tx, club_id):
        session = RoomSession.lock(tx, room_id)
        if session and session.room.status == "lobby" and not session.room.members:
            members.close(session)
            session.save()


def _change_invite(tx: Tx, club_id: str) -> None:
    tx.run(update(ClubRow).filter_by(id=club_id), invite_code=new_invite_code())
    note_decision(tx, club_id, "invite")


def _lock_to_run(tx: Tx, player_id: str, club_id: str) -> Role:
    """Gives their role. A suspension takes away its powers."""
    roster.lock_rosters(tx, club_id)
    role = require_role(tx, club_id, player_id)
    _in_good_standing(tx, player_id)
    return role


def _lock_as_organiser(tx: Tx, player_id: str, club_id: str) -> Role:
    role = _lock_to_run(tx, player_id, club_id)
    if role not in ORGANISING:
        raise Problem("organiser_only", "Ask one of the club's organisers to do that.")
    return role


def _role_of_member(tx: Tx, club_id: str, player_id: str) -> Role:
    role = role_in(tx, club_id, player_id)
    if role is None:
        raise not_found("member of this club")
    return role


def _in_good_standing(tx: Tx, player_id: str) -> AnyRow:
    """Their row, read afresh, since they may have been erased while this waited for its lock."""
    player = tx.run(select(PlayerRow).filter_by(id=player_id)).one()
    if player.erased_at is not None:
        raise signed_out()
    require_not_suspended(Restrictions(player.break_until, player.suspension))
    return player


def _require_room_for_another(tx: Tx, player_id: str) -> None:
    if len(roster.roles_of(tx, player_id)) >= MOST_JOINED:
        detail = f"You can be in {MOST_JOINED} clubs at most. Leave one first."
        raise Problem("too_many_clubs", detail)


def _require_few_founded(tx: Tx, player_id: str) -> None:
    """Those that have closed or changed hands count too, or the limit on owning would be none."""
    # One that is dated much later was founded by a clock that has since gone back.
    recent = ClubRow.created_at.between(tx.now - DAY + 1, tx.now + DAY)
    times = tx.run(select(ClubRow.created_at).filter_by(founder_id=player_id).where(recent))
    if len(founded_at := times.scalars()) >= MOST_FOUNDED_A_DAY:
        raise slow_down("clubs founded in a day", min(founded_at) + DAY - tx.now)
