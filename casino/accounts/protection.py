"""Changes that someone at an open browser must not be able to make (A4)."""

from sqlalchemy import select

from casino.accounts.attempts import count_attempt, password_check_limits, refund_attempt
from casino.accounts.models import PlayerRow
from casino.accounts.passwords import password_matches
from casino.accounts.tokens import Caller, require_signed_in
from casino.core.problems import Problem, not_found
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow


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
