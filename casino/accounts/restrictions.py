"""Whether a player may play: breaks (A5) and suspensions (A7)."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from sqlalchemy import bindparam, or_, select, update

from casino.accounts.decisions import note_decision
from casino.accounts.models import PlayerRow
from casino.core.clock import DAY, duration_in_words, timestamp
from casino.core.problems import Problem, invalid
from casino.storage.context import Tx
from casino.storage.models import AnyRow

LONGEST_BREAK = 366 * DAY
RESTRICTION_CODES = ("suspended", "on_break")
"""The refusals of `require_may_start`."""

_FIND = select(PlayerRow).where(PlayerRow.id == bindparam("player"))
_RESTRICTED = select(PlayerRow.id, PlayerRow.suspension).where(
    PlayerRow.id.in_(bindparam("players", expanding=True)),
    or_(PlayerRow.break_until > bindparam("at"), PlayerRow.suspension.is_not(None)),
)
_NOT_ADULTS = select(PlayerRow.id).where(
    PlayerRow.id.in_(bindparam("players", expanding=True)), PlayerRow.adult_at.is_(None)
)


class Restrictions(NamedTuple):
    break_until: int | None
    suspension: str | None


def require_not_suspended(restrictions: Restrictions) -> None:
    if (reason := restrictions.suspension) is not None:
        raise Problem("suspended", f"An operator has suspended you: {reason}", reason=reason)


def require_may_start(restrictions: Restrictions, now: int) -> None:
    """For a hand, a room or a ticket. Someone on a break may still finish what is running."""
    require_not_suspended(restrictions)
    if (until := restrictions.break_until) and until > now:
        detail = f"You chose to take a break. It ends in {duration_in_words(until - now)}."
        raise Problem("on_break", detail, break_until=timestamp(until))


def require_may_sit(tx: Tx, player_id: str) -> AnyRow:
    """Reads their row afresh and gives it, since a break may have begun during the request."""
    row = tx.run(_FIND, player=player_id).one()
    if row.erased_at:
        raise signed_out()
    require_may_start(Restrictions(row.break_until, row.suspension), tx.now)
    return row


def restrictions_of(tx: Tx, player_id: str) -> Restrictions:
    row = tx.run(_FIND, player=player_id).one()
    return Restrictions(row.break_until, row.suspension)


def restricted_among(
    tx: Tx, player_ids: Collection[str], at: int
) -> dict[str, Literal["suspended", "on_break"]]:
    rows = tx.all(_RESTRICTED, players=list(player_ids), at=at)
    return {row.id: "on_break" if row.suspension is None else "suspended" for row in rows}


def require_adult(tx: Tx, player_id: str) -> None:
    """For anything that seats them with strangers."""
    if not_adults_among(tx, [player_id]):
        raise Problem("adults_only", "Confirm that you are an adult first, in your profile.")


def not_adults_among(tx: Tx, player_ids: Collection[str]) -> list[str]:
    return tx.run(_NOT_ADULTS, players=list(player_ids)).scalars()


def erased_among(tx: Tx, player_ids: Collection[str]) -> set[str]:
    erased = (PlayerRow.id.in_(player_ids), PlayerRow.erased_at.is_not(None))
    return set(tx.run(select(PlayerRow.id).where(*erased)).scalars())


def begin_break(tx: Tx, player: AnyRow, until: int) -> None:
    """The caller holds the player's lock."""
    if not tx.now < until <= tx.now + LONGEST_BREAK:
        raise invalid({"until": ["Must be in the future, and a year away at most."]})
    if player.break_until and until < player.break_until:
        detail = "You are on a longer break already, and nobody can shorten it."
        raise Problem("longer_break", detail, break_until=timestamp(player.break_until))
    tx.run(update(PlayerRow).where(PlayerRow.id == player.id), break_until=until)
    note_decision(tx, player.id, "break", str(until))


def signed_out() -> Problem:
    return Problem("unauthenticated", "This token is unknown, revoked or expired. Sign in again.")
