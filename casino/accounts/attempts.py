"""Limits that guard accounts. They live in the database, so they hold across workers."""

import hashlib
from collections.abc import Sequence
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple

from sqlalchemy import case, update
from sqlalchemy.orm import Mapped, mapped_column

from casino.core.clock import MINUTE
from casino.core.problems import slow_down
from casino.storage.context import Casino, Tx
from casino.storage.models import Key, Model

WINDOW = 15 * MINUTE


class AttemptRow(Model):
    __tablename__ = "attempts"

    key: Mapped[Key]
    attempts: Mapped[int]
    resets_at: Mapped[int] = mapped_column(index=True)


class Limit(NamedTuple):
    what: str
    who: str
    most: int

    @property
    def key(self) -> str:
        return hashlib.sha256(f"{self.what}:{self.who}".encode()).hexdigest()


def sign_up_limits(address: str) -> list[Limit]:
    """Room for a party of 100 behind one router, twice over."""
    return [Limit("sign-ups from this address", _network(address), 200)]


def sign_up_work_limits(address: str) -> list[Limit]:
    """Retries and lost races for a name make no player, but each may hash a password."""
    return [Limit("tries at signing up from this address", _network(address), 1000)]


def invite_limits(address: str) -> list[Limit]:
    """Room for that party to open a dead link, twice over, before they are sent a live one."""
    return [Limit("wrong invites from this address", _network(address), 200)]


def sign_in_limits(address: str, name_key: str) -> list[Limit]:
    # The tightest is on the pair, so that one stranger cannot lock a player out.
    network = _network(address)
    return [
        Limit("failed sign-ins from this address", network, 500),
        Limit("failed sign-ins", f"{network} {name_key}", 10),
        Limit("failed sign-ins to this name", name_key, 30),
    ]


def password_check_limits(player_id: str) -> list[Limit]:
    return [Limit("wrong passwords", player_id, 10)]


def password_change_limits(player_id: str) -> list[Limit]:
    return [Limit("password changes", player_id, 10)]


def count_attempt(casino: Casino, limits: Sequence[Limit]) -> None:
    """Count an attempt before it is made, so that a burst cannot outrun its count."""
    if not casino.settings.rate_limits:
        return
    with casino.write() as tx:
        resets_at = tx.now + WINDOW
        # A window that ends much later was opened by a clock that has since gone back.
        lapsed = ~AttemptRow.resets_at.between(tx.now + 1, resets_at + MINUTE)
        count = (
            tx.database.insert(AttemptRow)
            .on_conflict_do_update(
                index_elements=["key"],
                set_={
                    "attempts": case((lapsed, 1), else_=AttemptRow.attempts + 1),
                    "resets_at": case((lapsed, resets_at), else_=AttemptRow.resets_at),
                },
            )
            .returning(AttemptRow.attempts, AttemptRow.resets_at)
        )
        for limit in limits:
            row = tx.run(count.values(key=limit.key, attempts=1, resets_at=resets_at)).one()
            if row.attempts > limit.most:
                raise slow_down(limit.what, row.resets_at - tx.now)


def refund_attempt(tx: Tx, limits: Sequence[Limit]) -> None:
    """Take back an attempt that turned out to be honest."""
    if tx.casino.settings.rate_limits:
        for limit in limits:
            counted = update(AttemptRow).where(AttemptRow.key == limit.key, AttemptRow.attempts > 0)
            tx.run(counted.values(attempts=AttemptRow.attempts - 1))


def _network(address: str) -> str:
    """One IPv6 customer has a whole /64 to pick addresses from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return ascii(address)
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address
