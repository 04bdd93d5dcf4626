"""Carries decisions about people over from the replaced database into the backup's tables (D4).

Where the value that was wanted is in neither, the safe one is taken and the operator is told.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable
from secrets import token_hex
from typing import Any

from sqlalchemy import delete, insert, select, update

from casino.accounts.decisions import DecisionRow
from casino.accounts.models import BlockRow, NoticeRow, PlayerRow, TokenRow
from casino.accounts.names import name_columns, name_key
from casino.accounts.operator_invites import carry_invites
from casino.accounts.passwords import hash_password
from casino.accounts.staff import StaffRow, revoke_staff
from casino.admin.accounts import add_note, record_change
from casino.admin.carry_over.clubs import ClubCarryOver
from casino.admin.carry_over.dates import Choice, DecisionDates, only_in
from casino.admin.carry_over.disputes import tell_of_undone_disputes
from casino.admin.carry_over.people import People, Rows
from casino.player_data.erasure import erase
from casino.rooms.room import Room, new_invite_code
from casino.storage.context import Tx
from casino.storage.models import AnyRow

_PASSWORD = ("password_hash", "sign_up_key", "lent_code_used_at")
_CODE = ("code_hash", "code_salt", "code_made_at")
_OPERATOR_CODE = ("lent_code_hash", "lent_code_until")


class CarryOver:
    """Call `before_rooms`, then `in_room` for each open one, then `after_rooms`."""

    def __init__(self, tx: Tx, backup: People, replaced: People, until: int | None) -> None:
        self._tx, self._backup, self._replaced, self._until = tx, backup, replaced, until
        self.dates = DecisionDates(backup, replaced, until)
        self.counts: Counter[str] = Counter()
        self.fallbacks: dict[str, list[str]] = defaultdict(list)
        """Players whose decision could not be carried over, listed under what was done instead."""
        present = {p.id: p for p in backup.players.values() if p.erased_at is None}
        self.erased = {each for each in present if self._was_erased(each)}
        self._staying = {each: row for each, row in present.items() if each not in self.erased}
        self._known = {p.id: p for p in replaced.players.values() if p.erased_at is None}
        notes = only_in(replaced.notes, backup.notes, _note_key)
        notes = [note for note in notes if self.dates.allow(note.at)]
        self._notes = [note for note in notes if note.player_id in present]
        self._clubs = ClubCarryOver(tx, backup, replaced, self.dates, notes, self.counts)
        self._invites = {row.id: row.invite_code for row in replaced.invites or ()}
        self._seated = {(row.room_id, row.player_id) for row in replaced.places or ()}
        self.suspended: set[str] = set()
        self.leaving_queue = set(self.erased)
        """Players whose Quick Match tickets must be cancelled."""
        self.coins_undone = {
            each: coins - replaced.coins[each]
            for each, coins in backup.coins.items()
            if each in replaced.coins
        }
        """What going back to the backup does to each player's coins."""

    def before_rooms(self) -> None:
        for row in self.dates.in_time:  # Even of players whom only a later backup would have.
            self._tx.run(insert(DecisionRow), **_without_id(row))
        self._carry_staff()
        if carried := carry_invites(self._tx, self._replaced.operator_invites or (), self._until):
            self.counts["operators' invites"] = carried
        had, has = _by_holder(self._backup.tokens), _by_holder(self._replaced.tokens)
        for player in self._staying.values():
            self._carry_secrets(player)
            self._carry_tokens(player.id, had[player.id], has[player.id])
            self._carry_break(player)
            if theirs := self._known.get(player.id):
                self._change(
                    player, adult_at=theirs.adult_at, avatar=theirs.avatar or player.avatar
                )
            elif player.id in self._replaced.players:
                self._fall_back(player, "were erased too late, and are back as the backup has them")
        self._carry_suspensions()
        self._carry_blocks()
        if unsure := self._clubs.before_rooms(self._staying.keys()):
            self.fallbacks["are out of a club, since they may have been removed from it"] += unsure

    def removed_from(self, club_id: str) -> set[str]:
        return self._clubs.removed_from(club_id)

    def in_room(self, room: Room, watchers: set[str]) -> set[str]:
        """Replaces its invite, and gives those who were removed from it and have not come back."""
        if room.invite_code is None:
            return set()
        code, is_dated = self._invites.get(room.id), bool(self.dates.made(room.id, "invite"))
        choice = self.dates.choose(room.id, "invite", is_known=code is not None)
        removed = {row.about for row in self.dates.made(room.id, "removal")}
        expelled = self._clubs.removed_from(room.club_id)
        if expelled and code in (None, room.invite_code):  # It closed before they were removed.
            choice, is_dated = Choice.UNKNOWN, True
        if choice is Choice.UNKNOWN or (choice is Choice.CARRY and code != room.invite_code):
            room.invite_code = code if choice is Choice.CARRY else new_invite_code()
            self.counts["invites"] += 1
            if not is_dated and self._replaced.places is not None:
                # An earlier release did not note who went, only who stayed.
                removed = {*watchers, *(member.id for member in room.members)}
        return expelled | {each for each in removed if (room.id, each) not in self._seated}

    def after_rooms(self, restore_id: str) -> None:
        """The erased have been cashed out by now. Their names are free for those who took them."""
        for player_id in sorted(self.erased):
            erase(self._tx, self._backup.players[player_id], restore_id)
            self.counts["erasures"] += 1
        self._carry_names()
        note_ids = self._clubs.after_rooms()
        for note in self._notes:
            if (note.player_id in self.erased) == (note.action == "erased"):
                note_ids[note.id] = add_note(self._tx, **_without_id(note))
            if note.player_id not in self.erased and note.action != "erased":
                record_change(self._tx, note.operator_id, note.player_id, note.action, note.at)
        self._carry_notices(note_ids)
        disputes = self._backup.disputes, self._replaced.disputes
        if told := tell_of_undone_disputes(self._tx, *disputes, self._staying):
            self.fallbacks["had a dispute or its ruling undone, and have been told"] += told

    def _carry_notices(self, note_ids: dict[int, int]) -> None:
        """What was seen stays seen. Of the new ones, only those about decisions still hold."""
        had = {row.id: row for row in self._backup.notices}
        for row in self._replaced.notices:
            if row.id in had:
                if row.seen and not had[row.id].seen:
                    self._tx.run(update(NoticeRow).filter_by(number=had[row.id].number), seen=True)
            elif row.player_id in self._staying and (
                row.note_id in note_ids
                or (
                    (row.type == "code_used" or self._clubs.still_holds(row))
                    and self.dates.allow(row.at)
                )
            ):
                self._copy_notice(row, note_ids.get(row.note_id))

    def _copy_notice(self, row: AnyRow, note_id: int | None) -> None:
        """Of those that share a key, only the latest stays."""
        if row.key is not None:
            same = (NoticeRow.player_id == row.player_id, NoticeRow.key == row.key)
            self._tx.run(delete(NoticeRow).where(*same, NoticeRow.at <= row.at))
            if self._tx.first(select(NoticeRow.id).where(*same)):
                return
        copy = row._asdict() | {"note_id": note_id}
        del copy["number"]
        self._tx.run(insert(NoticeRow), **copy)

    def _was_erased(self, player_id: str) -> bool:
        row = self._replaced.players.get(player_id)
        in_time = row and row.erased_at is not None and self.dates.allow(row.erased_at)
        return bool(in_time or self.dates.made(player_id, "erasure"))

    def _carry_staff(self) -> None:
        """Whatever their time: no token can add or revoke staff, and a stolen one stays dead."""
        serving = {row.id for row in self._backup.staff or () if row.revoked_at is None}
        for row in self._replaced.staff or ():
            if row.revoked_at is not None and row.id in serving:
                revoke_staff(self._tx, row.id)
                self._tx.run(update(StaffRow).filter_by(id=row.id), revoked_at=row.revoked_at)
                self.counts["revoked staff"] += 1
        tokens = _by_holder(self._replaced.tokens)
        for row in only_in(self._replaced.staff, self._backup.staff, lambda row: row.id):
            if self._tx.insert_new(StaffRow, **row._asdict()):
                for token in tokens[row.id].values():
                    self._tx.insert_new(TokenRow, **token._asdict())

    def _carry_secrets(self, player: AnyRow) -> None:
        theirs = self._known.get(player.id)
        password = self.dates.choose(player.id, "password", is_known=bool(theirs))
        code = self.dates.choose(player.id, "code", is_known=bool(theirs))
        values: dict[str, object] = {}
        if password is Choice.UNKNOWN:  # With none, any token of theirs would own the account.
            values |= {"password_hash": hash_password(token_hex()), "sign_up_key": None}
            self._fall_back(player, "need a recovery code, since their password is not known")
        elif password is Choice.CARRY:
            values |= {name: getattr(theirs, name) for name in _PASSWORD}
        if code is Choice.UNKNOWN:
            values |= dict.fromkeys(_CODE)
            self._fall_back(player, "have no recovery code, since theirs is not known")
        elif code is Choice.CARRY:
            values |= {name: getattr(theirs, name) for name in _CODE}
        # An operator's code has no date, so it may be the work of the token that was stolen.
        keeps_operator_code = code is Choice.CARRY and self._until is None
        values |= {
            name: getattr(theirs, name) if keeps_operator_code else None for name in _OPERATOR_CODE
        }
        if self._change(player, **values):
            self.counts["passwords and codes"] += 1

    def _carry_tokens(self, player_id: str, had: dict[str, AnyRow], has: dict[str, AnyRow]) -> None:
        """New ones too: after a recovery, a guest has no other."""
        is_known = player_id in self._known and self._replaced.tokens is not None
        choice = self.dates.choose(player_id, "sign_out", is_known=is_known)
        for digest in had.keys() - has.keys() if choice is not Choice.KEEP else ():
            self._tx.run(delete(TokenRow).filter_by(hash=digest))
            self.counts["sign-outs"] += 1
        is_suspect = self.dates.leave_out_any(player_id)
        for digest, token in has.items():
            if digest in had:
                if token.used_at > had[digest].used_at:  # Or it would expire early.
                    self._tx.run(update(TokenRow).filter_by(hash=digest), used_at=token.used_at)
            elif self.dates.allow(token.used_at) if is_suspect else choice is Choice.CARRY:
                self._tx.insert_new(TokenRow, **token._asdict())

    def _carry_break(self, player: AnyRow) -> None:
        """Nobody can shorten one, so the longest is the latest."""
        ends = [
            int(row.about) for row in self.dates.made(player.id, "break") if row.about.isdigit()
        ]
        theirs = self._known.get(player.id)
        if theirs and self.dates.choose(player.id, "break", is_known=True) is Choice.CARRY:
            ends.append(theirs.break_until or 0)
        if max(ends, default=0) > (player.break_until or 0):
            self._change(player, break_until=max(ends))
            self.leaving_queue.add(player.id)
            self.counts["breaks"] += 1

    def _carry_suspensions(self) -> None:
        """By the operators' notes, which every release has dated."""
        own = _latest_suspension_notes(only_in(self._backup.notes, self._replaced.notes, _note_key))
        for player_id, note in _latest_suspension_notes(self._notes).items():
            if player_id in self._staying and not (
                player_id in own and own[player_id].at > note.at
            ):
                reason = note.reason if note.action == "suspended" else None
                if self._change(self._staying[player_id], suspension=reason):
                    self.counts["suspensions and liftings"] += 1
                if reason is not None:
                    self.suspended.add(player_id)
        self.leaving_queue |= self.suspended

    def _carry_blocks(self) -> None:
        had = {(row.blocker_id, row.blocked_id) for row in self._backup.blocks or ()}
        has = {(row.blocker_id, row.blocked_id): row.at for row in self._replaced.blocks or ()}
        dated = {(r.subject_id, r.about): r.at for r in self.dates.in_time if r.kind == "block"}
        for pair, at in (dict.fromkeys(had, 0) | dated | has).items():
            blocker_id, blocked_id = pair
            if not self._staying.keys() >= {*pair}:
                continue
            is_known = self._replaced.blocks is not None and self._known.keys() >= {*pair}
            choice = self.dates.choose(blocker_id, "block", blocked_id, is_known=is_known)
            is_wanted = choice is Choice.UNKNOWN or pair in has
            if choice is Choice.KEEP or is_wanted == (pair in had):
                continue
            who = {"blocker_id": blocker_id, "blocked_id": blocked_id}
            if is_wanted:
                self._tx.run(insert(BlockRow), **who, at=at)
                self.leaving_queue.add(blocker_id)
            else:
                self._tx.run(delete(BlockRow).filter_by(**who))
            self.counts["blocks and unblocks"] += 1

    def _carry_names(self) -> None:
        wanted: dict[str, AnyRow] = {}
        for player in self._staying.values():
            theirs = self._known.get(player.id)
            choice = self.dates.choose(player.id, "name", is_known=bool(theirs))
            if choice is Choice.UNKNOWN:
                self._fall_back(player, "have their old name, since their new one is not known")
            elif theirs and choice is Choice.CARRY and theirs.name != player.name:
                wanted[player.id] = theirs
        # Whoever cannot be renamed keeps a name that someone else may have wanted in turn.
        while clashing := self._clashing(wanted):
            self.fallbacks["have their old name, since another player has their new one"] += (
                clashing
            )
            wanted = {each: row for each, row in wanted.items() if each not in clashing}
        for player_id in wanted:  # Out of the way first, since names may have been swapped.
            self._change(self._staying[player_id], name_key=f"\t{player_id}")
        for row in wanted.values():
            times = {"renamed_at": row.renamed_at, "named_at": row.named_at}
            self._tx.run(update(PlayerRow).filter_by(id=row.id), **name_columns(row.name), **times)
            self._tx.names[row.id] = row.name
            self.counts["renames"] += 1

    def _clashing(self, wanted: dict[str, AnyRow]) -> list[str]:
        held = {row.name_key for row in self._staying.values() if row.id not in wanted}
        keys = {each: name_key(row.name) for each, row in wanted.items()}
        takers = Counter(keys.values())
        return [each for each, key in keys.items() if key in held or takers[key] > 1]

    def _fall_back(self, player: AnyRow, outcome: str) -> None:
        self.fallbacks[outcome].append(player.id)

    def _change(self, player: AnyRow, **values: object) -> bool:
        """Says whether any of them differs from the backup's."""
        if differs := any(getattr(player, name) != value for name, value in values.items()):
            self._tx.run(update(PlayerRow).filter_by(id=player.id), **values)
        return differs


def _note_key(note: AnyRow) -> Hashable:
    """Not by its reason, from which an erasure may have taken a name."""
    return note.player_id, note.operator_id, note.action, note.at


def _latest_suspension_notes(notes: list[AnyRow]) -> dict[str, AnyRow]:
    return {note.player_id: note for note in notes if note.action in ("suspended", "reinstated")}


def _by_holder(tokens: Rows) -> dict[str, dict[str, AnyRow]]:
    found: dict[str, dict[str, AnyRow]] = defaultdict(dict)
    for token in tokens or ():
        found[token.holder_id][token.hash] = token
    return found


def _without_id(row: AnyRow) -> dict[str, Any]:
    return {name: value for name, value in row._asdict().items() if name != "id"}
