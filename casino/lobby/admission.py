"""Which invites let someone sign up at a casino that is closed to strangers (G4).

To add a kind, name it in `InviteKind`, and put a function that finds one in `_KINDS`.
"""

import re
import unicodedata
from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Struct
from sqlalchemy import select

from casino.accounts import operator_invites
from casino.accounts.attempts import count_attempt, invite_limits, refund_attempt
from casino.accounts.clubs import club_with_invite
from casino.accounts.operator_invites import CODE_DIGITS
from casino.rooms import visits
from casino.rooms.models import RoomRow
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.tournaments.access import with_invite

InviteKind = Literal["operator", "room", "club", "tournament"]
_CODE = re.compile(f"(?<![0-9a-z])[0-9a-f]{{{CODE_DIGITS}}}(?![0-9a-z])")


class LiveInvite(Struct):
    """What an invite is to. It names nobody."""

    kind: InviteKind
    game: Annotated[str | None, "A room's or a tournament's."] = None


def look_up(casino: Casino, address: str, pasted: str) -> LiveInvite | None:
    """Each one that is not live counts against the address. It spends nothing."""
    if (code := code_in(pasted)) is None:
        return None
    count_attempt(casino, limits := invite_limits(address))
    with casino.read() as tx:
        room = _open_room_with(tx, code)
    if room and room.game in casino.games:
        visits.bring_up_to_date(casino, room.id)  # Its closing may be overdue (M10).
    with casino.read() as tx:
        invite = _find(tx, code)
    if invite and casino.settings.rate_limits:
        with casino.write() as tx:
            refund_attempt(tx, limits)
    return invite


def admit(tx: Tx, pasted: str) -> bool:
    """Whether it is live, in the transaction that makes the player. An operator's loses a use."""
    code = code_in(pasted)
    return code is not None and (operator_invites.spend(tx, code) or _find(tx, code) is not None)


def code_in(pasted: str) -> str | None:
    """In any case: alone, in a link or a message, or broken up by spaces or hyphens."""
    text = unicodedata.normalize("NFKC", pasted).lower()
    found = _CODE.search(text) or _CODE.search(re.sub(r"[^\w/]", "", text))
    return found[0] if found else None


def _find(tx: Tx, code: str) -> LiveInvite | None:
    return next(filter(None, (find(tx, code) for find in _KINDS)), None)


def _of_an_operator(tx: Tx, code: str) -> LiveInvite | None:
    return LiveInvite("operator") if operator_invites.is_live(tx, code) else None


def _to_a_room(tx: Tx, code: str) -> LiveInvite | None:
    room = _open_room_with(tx, code)
    return LiveInvite("room", room.game) if room and room.game in tx.casino.games else None


def _to_a_club(tx: Tx, code: str) -> LiveInvite | None:
    return LiveInvite("club") if club_with_invite(tx, code) else None


def _to_a_tournament(tx: Tx, code: str) -> LiveInvite | None:
    live = (each for each in with_invite(tx, code) if each.status not in ("finished", "cancelled"))
    return next((LiveInvite("tournament", e.game) for e in live if e.game in tx.casino.games), None)


def _open_room_with(tx: Tx, code: str) -> AnyRow | None:
    its = select(RoomRow.id, RoomRow.game).where(RoomRow.invite_code == code)
    return tx.first(its.where(RoomRow.status != "closed"))


_KINDS: list[Callable[[Tx, str], LiveInvite | None]] = [
    _of_an_operator,
    _to_a_room,
    _to_a_club,
    _to_a_tournament,
]
