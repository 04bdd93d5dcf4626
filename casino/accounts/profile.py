"""A player's own details, and changing them, which may need their password (A4)."""

from typing import Annotated

from sqlalchemy import func, select, update

from casino.accounts.attempts import (
    count_attempt,
    password_change_limits,
    password_check_limits,
    refund_attempt,
)
from casino.accounts.avatars import Avatar, known_avatar
from casino.accounts.decisions import note_decision
from casino.accounts.models import PlayerRow
from casino.accounts.names import next_rename_at, rename
from casino.accounts.passwords import hash_password, password_matches
from casino.accounts.restrictions import require_not_suspended
from casino.accounts.tokens import Caller, require_signed_in, revoke_tokens
from casino.core.clock import optional_timestamp
from casino.core.problems import Problem, not_found
from casino.core.values import Player, PlayerName, Timestamp
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from games.contract import Json


def read_player(tx: Tx, player_id: str, *, lock: bool = False) -> AnyRow:
    query = select(PlayerRow).filter_by(id=player_id, erased_at=None)
    row = tx.first(query.with_for_update() if lock else query)
    if row is None:
        raise not_found("player")
    return row


class VerifiedCaller:
    """A caller who has shown that the account is theirs, with its password if it has one.

    Make it before the transaction, since checking a password is slow.
    """

    def __init__(self, casino: Casino, caller: Caller, password: str | None) -> None:
        self.caller = caller
        self._checked: str | None = None
        with casino.read() as tx:
            player = read_player(tx, caller.id)
        if player.password_hash is None:
            return
        if password is None:
            detail = "This account has a password. Send it as `current_password`."
            raise Problem("password_required", detail)
        limits = password_check_limits(caller.id)
        count_attempt(casino, limits)
        if not password_matches(player.password_hash, password):
            raise Problem("password_required", "That is not your current password.")
        self._checked = player.password_hash
        with casino.write() as tx:
            refund_attempt(tx, limits)

    def lock(self, tx: Tx) -> AnyRow:
        """The player's row, unless the account has changed hands or passwords since the check."""
        player = tx.run(select(PlayerRow).filter_by(id=self.caller.id).with_for_update()).one()
        require_signed_in(tx, self.caller.token_hash)
        if player.password_hash != self._checked:
            detail = "The password has just changed. Send the current one."
            raise Problem("password_required", detail)
        return player


class Details(Player):
    avatar: Annotated[Avatar | None, "Null until they choose. Each table then lends them one."]
    adult: bool
    guest: Annotated[
        bool, "True until a password is set. Only a recovery code then replaces a lost token."
    ]
    has_recovery_code: bool
    protected: Annotated[bool, "It has a password, so changes need `current_password`."]
    next_rename_at: Annotated[Timestamp | None, "Null if the name can be changed now."]
    break_until: Annotated[Timestamp | None, "Null unless they are on a break."]
    suspended: bool
    suspension_reason: Annotated[str | None, "The operator's words."]


def show_details(player: AnyRow, now: int) -> Details:
    on_break = player.break_until is not None and player.break_until > now
    return Details(
        id=player.id,
        name=PlayerName(player.name),
        avatar=known_avatar(player.avatar),
        adult=player.adult_at is not None,
        guest=player.password_hash is None,
        has_recovery_code=player.code_hash is not None,
        protected=player.password_hash is not None,
        next_rename_at=optional_timestamp(next_rename_at(player, now)),
        break_until=optional_timestamp(player.break_until if on_break else None),
        suspended=player.suspension is not None,
        suspension_reason=player.suspension,
    )


def change_details(
    casino: Casino,
    caller: Caller,
    adult: bool | None = None,
    password: str | None = None,
    name: str | None = None,
    avatar: Avatar | None = None,
    current_password: str | None = None,
) -> None:
    """Makes every change, or none."""
    name = None if name == caller.name else name
    needs_password = (password, name, current_password) != (None, None, None)
    verified = VerifiedCaller(casino, caller, current_password) if needs_password else None
    changes: Json = {}
    if password is not None:
        count_attempt(casino, password_change_limits(caller.id))
        # Neither the sign-up nor the latest recovery can be retried after this.
        changes |= {
            "password_hash": hash_password(password),
            "sign_up_key": None,
            "code_salt": None,
        }
    if adult is not None:
        changes["adult_at"] = func.coalesce(PlayerRow.adult_at, casino.clock()) if adult else None
    if avatar is not None:
        changes["avatar"] = avatar
    if name is not None:
        require_not_suspended(caller.restrictions)
    if not (verified or changes):
        return
    with casino.write() as tx:
        player = verified.lock(tx) if verified else None
        if player and name is not None and name != player.name:
            rename(tx, player, name, by_themselves=True)
        if changes:
            tx.run(update(PlayerRow).filter_by(id=caller.id, erased_at=None).values(changes))
        if password is not None:
            note_decision(tx, caller.id, "password")
            revoke_tokens(tx, caller.id, but=caller.token_hash)
