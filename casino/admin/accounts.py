"""What an operator can do to a player's account. Each act is logged, noted and told (A7, N1)."""

from typing import Annotated

from msgspec import Struct, structs
from sqlalchemy import insert, select, update

from casino.accounts.coins import Owed
from casino.accounts.models import NoteRow, PlayerRow
from casino.accounts.names import FORMER_PLAYER, rename, without_names
from casino.accounts.notices import leave_notice
from casino.accounts.profile import Details, read_player, show_details
from casino.accounts.recovery import (
    OPERATOR_CODE_NOTICE,
    issue_operator_code,
    operator_code_for_retry,
)
from casino.accounts.staff import AccountNote, notes_on
from casino.accounts.tokens import Caller, require_signed_in
from casino.audit.players import get_player
from casino.clubs.roster import lock_clubs_of
from casino.core.clock import optional_timestamp, timestamp
from casino.core.values import Timestamp, Whole
from casino.journal.queue import queue_record
from casino.journal.records import AccountAction, AccountChanged
from casino.lobby import activity
from casino.lobby.activity import withdraw_from_play
from casino.player_data.erasure import erase
from casino.rooms.seating import seating_of
from casino.storage.context import Casino, Tx

NOTES_SHOWN = 50
_NOTICES: dict[AccountAction, str] = {
    "renamed": "An operator changed your name.",
    "suspended": "An operator suspended you from playing.",
    "reinstated": "An operator lifted your suspension.",
    "code_issued": "An operator made a recovery code for your account, which works once within a"
    " day. If you did not ask for it, make a new code of your own, which cancels theirs.",
}


class Account(Details):
    balance: Whole
    committed: Whole
    owed: Owed
    created_at: Timestamp
    erased: bool
    operator_code_until: Annotated[Timestamp | None, "While a code from an operator is unused."]
    active: list[activity.Activity]
    notes: Annotated[list[AccountNote], "What operators have done, latest first: 50 at most."]


class OperatorCode(Struct):
    code: Annotated[
        str, "Shown only now. It does not work while its player is in an open hand of a room."
    ]
    expires_at: Timestamp


def show_account(tx: Tx, player_id: str) -> Account:
    audited = get_player(tx, player_id)
    player = tx.run(select(PlayerRow).where(PlayerRow.id == player_id)).one()
    lent_until = player.lent_code_until if (player.lent_code_until or 0) > tx.now else None
    return Account(
        **structs.asdict(audited) | structs.asdict(show_details(player, tx.now)),
        operator_code_until=optional_timestamp(lent_until),
        active=activity.activities(tx, player_id),
        notes=notes_on(tx, player_id, NOTES_SHOWN),
    )


def change_account(
    casino: Casino,
    operator: Caller,
    player_id: str,
    reason: str,
    name: str | None = None,
    suspended: bool | None = None,
) -> Account:
    """A change that changes nothing leaves no record, so a retry is harmless."""
    activity.catch_up_rooms(casino, player_id)
    with casino.write() as tx:
        if suspended:
            with withdraw_from_play(tx, player_id) as sessions:
                player = read_player(tx, player_id, lock=True)
                for session in sessions:
                    if session.room.running and (member := session.room.member(player_id)):
                        seating_of(session).mark_absent(member, "suspended")
                if reason != player.suspension:
                    tx.run(update(PlayerRow).where(PlayerRow.id == player_id), suspension=reason)
                    _log_and_note(tx, operator.id, player_id, "suspended", reason)
        else:
            player = read_player(tx, player_id, lock=True)
        if suspended is False and player.suspension is not None:
            tx.run(update(PlayerRow).where(PlayerRow.id == player_id), suspension=None)
            _log_and_note(tx, operator.id, player_id, "reinstated", reason)
        if name is not None and name != player.name:
            rename(tx, player, name, by_themselves=False)
            _log_and_note(tx, operator.id, player_id, "renamed", reason)
            activity.notify_rooms_of(tx, player_id)
        require_signed_in(tx, operator.token_hash)
        return show_account(tx, player_id)


def issue_code(
    casino: Casino, operator: Caller, player_id: str, reason: str, key: str
) -> OperatorCode:
    asked = (key, operator.token_hash, reason)
    with casino.write() as tx:
        player = read_player(tx, player_id, lock=True)
        require_signed_in(tx, operator.token_hash)
        lent = operator_code_for_retry(tx, player, asked)
        if lent is None:
            lent = issue_operator_code(tx, player, asked)
            _log_and_note(tx, operator.id, player_id, "code_issued", reason)
    return OperatorCode(lent.code, timestamp(lent.until))


def erase_account(tx: Tx, operator_id: str, player_id: str, reason: str) -> None:
    lock_clubs_of(tx, player_id)
    with withdraw_from_play(tx, player_id):
        player = read_player(tx, player_id, lock=True)
    erase(tx, player, operator_id)
    reason = without_names(reason, {player.name: FORMER_PLAYER})
    add_note(tx, operator_id, player_id, "erased", reason, tx.now)


def record_change(tx: Tx, operator_id: str, player_id: str, action: AccountAction, at: int) -> None:
    change = AccountChanged(
        at=timestamp(at), player_id=player_id, action=action, operator_id=operator_id
    )
    queue_record(tx, change)


def _log_and_note(
    tx: Tx, operator_id: str, player_id: str, action: AccountAction, reason: str
) -> None:
    record_change(tx, operator_id, player_id, action, tx.now)
    note_id = add_note(tx, operator_id, player_id, action, reason, tx.now)
    key = OPERATOR_CODE_NOTICE if action == "code_issued" else None
    leave_notice(tx, player_id, action, _NOTICES[action], by="operator", key=key, note_id=note_id)


def add_note(tx: Tx, operator_id: str, player_id: str, action: str, reason: str, at: int) -> int:
    """Gives its id."""
    whose = {"player_id": player_id, "operator_id": operator_id}
    added = tx.run(
        insert(NoteRow).returning(NoteRow.id), **whose, action=action, reason=reason, at=at
    )
    return int(added.scalar_one())
