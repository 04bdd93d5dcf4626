"""Carries over what has changed in the backup's clubs: members, roles, invites, names (D4, G1).

A club that was founded since the backup is lost, as an account is that was made since.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from typing import NamedTuple

from sqlalchemy import delete, insert, update

from casino.accounts.clubs import ROLES, ClubMemberRow, ClubRow
from casino.accounts.decisions import Kind
from casino.accounts.names import FORMER_CLUB, name_columns
from casino.accounts.tournaments import TournamentRow
from casino.admin.accounts import add_note
from casino.admin.carry_over.dates import Choice, DecisionDates
from casino.admin.carry_over.people import People, Rows
from casino.admin.clubs import TABLES_REASON, record_change
from casino.admin.rooms import close_room
from casino.clubs import roster
from casino.clubs.tables import open_table_ids
from casino.rooms.director.director import Director
from casino.rooms.room import new_invite_code
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.tournaments import removals

_PLACE: tuple[Kind, ...] = (*ROLES, "leaving", "removal")
"""The decisions that change a player's place in a club."""


class _Place(NamedTuple):
    role: str
    joined_at: int


_Roster = dict[str, _Place]
"""By player, with the longest-standing first."""


class ClubCarryOver:
    def __init__(
        self,
        tx: Tx,
        backup: People,
        replaced: People,
        dates: DecisionDates,
        new_notes: Iterable[AnyRow],
        counts: Counter[str],
    ) -> None:
        self._tx, self._dates, self._counts = tx, dates, counts
        self._ours = {row.id: row for row in backup.clubs or ()}
        self._theirs = {row.id: row for row in replaced.clubs or ()}
        self._had, self._has = _rosters(backup.club_members), _rosters(replaced.club_members)
        self._can_read_members = replaced.club_members is not None
        self._erased = {row.id for row in replaced.players.values() if row.erased_at is not None}
        self._notes = [note for note in new_notes if note.player_id in self._ours]
        self._removed: dict[str | None, set[str]] = defaultdict(set)

    def before_rooms(self, staying: Set[str]) -> list[str]:
        """`staying` are the players who will not be erased. Gives any left out for safety."""
        unsure: list[str] = []
        for club in self._ours.values():
            if club.closed_at is not None:
                continue
            if self._was_closed(club.id):
                roster.close(self._tx, club.id)
                self._counts["closed clubs"] += 1
            else:
                self._carry_invite(club)
                unsure += self._carry_members(club.id, staying)
        self._carry_names()
        return sorted(set(unsure))

    def removed_from(self, club_id: str | None) -> set[str]:
        """Since the backup, and not let back in. They must have no way to its tables either."""
        return self._removed[club_id]

    def after_rooms(self) -> dict[int, int]:
        """Does again what operators did. Gives the id that each of their notes now has."""
        note_ids = {}
        for note in self._notes:
            who = (note.operator_id, note.player_id)
            note_ids[note.id] = add_note(self._tx, *who, note.action, note.reason, note.at)
            record_change(self._tx, *who, note.action, note.at)
            if note.action == "closed":
                for room_id in open_table_ids(self._tx, note.player_id):
                    close_room(self._tx, note.operator_id, room_id, TABLES_REASON)
                for each in removals.unfinished(self._tx, TournamentRow.club_id == note.player_id):
                    Director.lock(self._tx, each).stop_for(note.operator_id, TABLES_REASON)
        return note_ids

    def still_holds(self, notice: AnyRow) -> bool:
        """Whether it tells of a change to someone's place in a club that the backup has."""
        return notice.type in ("club_role", "club_removed") and notice.club_id in self._ours

    def _was_closed(self, club_id: str) -> bool:
        theirs = self._theirs.get(club_id)
        in_time = theirs and theirs.closed_at is not None and self._dates.allow(theirs.closed_at)
        return bool(in_time or self._dates.made(club_id, "closing"))

    def _carry_invite(self, club: AnyRow) -> None:
        theirs = self._theirs.get(club.id)
        code = theirs.invite_code if theirs else None
        choice = self._dates.choose(club.id, "invite", is_known=code is not None)
        if choice is Choice.UNKNOWN or (choice is Choice.CARRY and code != club.invite_code):
            code = code if choice is Choice.CARRY else new_invite_code()
            self._tx.run(update(ClubRow).filter_by(id=club.id), invite_code=code)
            self._counts["invites"] += 1

    def _carry_members(self, club_id: str, staying: Set[str]) -> list[str]:
        """Whoever has been erased since stays for now, and goes as their erasure is repeated."""
        had, dated = self._had[club_id], self._dates.made(club_id, _PLACE)
        theirs = self._theirs.get(club_id)
        is_known = self._can_read_members and theirs is not None and theirs.closed_at is None
        wanted = dict(had)
        for player_id in dict.fromkeys([*had, *self._has[club_id], *(row.about for row in dated)]):
            if player_id in staying:
                is_there = is_known and player_id not in self._erased
                place = self._place_of(club_id, player_id, is_known=is_there)
                if place is None or place.joined_at != wanted.get(player_id, place).joined_at:
                    wanted.pop(player_id, None)
                if place:
                    wanted[player_id] = place
        _keep_one_owner(wanted, had)
        unsure = []
        if self._dates.made(club_id, "invite"):
            # An erasure that was left out has wiped any removal, of which only this sign remains.
            back = (each for each in wanted if each in staying and each in self._erased)
            unsure = [each for each in back if wanted[each].role != "owner"]
        wanted = {each: place for each, place in wanted.items() if each not in unsure}
        removed = {row.about for row in dated if row.kind == "removal"}
        self._removed[club_id] = (removed | {*unsure}) - wanted.keys()
        if changed := sum(had.get(each) != wanted.get(each) for each in had | wanted):
            self._counts["places in clubs"] += changed
            self._write_roster(club_id, wanted)
        return unsure

    def _place_of(self, club_id: str, player_id: str, *, is_known: bool) -> _Place | None:
        choice = self._dates.choose(club_id, _PLACE, player_id, is_known=is_known)
        if choice is Choice.CARRY:
            return self._has[club_id].get(player_id)
        place = self._had[club_id].get(player_id)
        # Each of these decisions says what it left them as.
        for row in self._dates.made(club_id, _PLACE, player_id) if choice is Choice.UNKNOWN else ():
            since = place.joined_at if place else row.at
            place = _Place(row.kind, since) if row.kind in ROLES else None
        return place

    def _write_roster(self, club_id: str, wanted: _Roster) -> None:
        self._tx.run(delete(ClubMemberRow).filter_by(club_id=club_id))
        for player_id, place in sorted(wanted.items(), key=lambda each: each[1].joined_at):
            self._tx.run(
                insert(ClubMemberRow), club_id=club_id, player_id=player_id, **place._asdict()
            )
        if not any(place.role == "owner" for place in wanted.values()):
            roster.pass_on(self._tx, club_id)  # Its owner signed up after the backup.

    def _carry_names(self) -> None:
        """A new name that is not known gives way to one that nobody can object to."""
        for club in self._ours.values():
            theirs = self._theirs.get(club.id)
            is_wiped = theirs is not None and theirs.name == FORMER_CLUB
            is_known = theirs is not None and (not is_wiped or self._was_closed(club.id))
            choice = self._dates.choose(club.id, "name", is_known=is_known)
            name = theirs.name if theirs and choice is Choice.CARRY else club.name
            if choice is Choice.UNKNOWN:
                name = f"Club {club.id[-8:]}"
            if name != club.name:
                self._tx.run(update(ClubRow).filter_by(id=club.id), **name_columns(name))
                self._counts["renames"] += 1


def _keep_one_owner(wanted: _Roster, had: _Roster) -> None:
    """If only half of a handing on was carried over, the club goes to the one who was given it."""
    owners = [each for each, place in wanted.items() if place.role == "owner"]
    owners.sort(key=lambda each: had.get(each) == wanted[each])
    for each in owners[1:]:
        wanted[each] = wanted[each]._replace(role="organiser")


def _rosters(members: Rows) -> dict[str, _Roster]:
    found: dict[str, _Roster] = defaultdict(dict)
    for row in members or ():
        found[row.club_id][row.player_id] = _Place(row.role, row.joined_at)
    return found
