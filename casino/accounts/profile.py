"""A player's own details, and changing them."""

from typing import Annotated

from sqlalchemy import func, update

from casino.accounts.attempts import count_attempt, password_change_limits
from casino.accounts.decisions import note_decision
from casino.accounts.models import PlayerRow
from casino.accounts.naming import next_rename_at, rename
from casino.accounts.passwords import hash_password
from casino.accounts.protection import VerifiedCaller
from casino.accounts.standing import require_not_suspended
from casino.accounts.tokens import Caller, revoke_tokens
from casino.core.clock import optional_timestamp
from casino.core.values import Player, PlayerName, Timestamp
from casino.storage.context import Casino
from casino.storage.models import AnyRow
from games.contract import Json


class Details(Player):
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
    if name is not None:
        require_not_suspended(caller.standing)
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
