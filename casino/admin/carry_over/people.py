"""What a database holds about people. It may be of any release, and damaged anywhere."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, inspect, null, select
from sqlalchemy.exc import SQLAlchemyError

import wallet
from casino.accounts.clubs import ClubMemberRow, ClubRow
from casino.accounts.decisions import DecisionRow
from casino.accounts.models import BlockRow, NoteRow, NoticeRow, PlaceRow, PlayerRow, TokenRow
from casino.accounts.operator_invites import InviteRow
from casino.accounts.staff import StaffRow
from casino.disputes.models import DisputeRow
from casino.rooms.models import RoomRow
from casino.storage.models import AnyRow, Model

Rows = Sequence[AnyRow] | None
"""None if the table cannot be read."""

_ADDED_SINCE_THE_FIRST_RELEASE = (
    DecisionRow,
    NoteRow,
    NoticeRow,
    ClubRow,
    ClubMemberRow,
    InviteRow,
    DisputeRow,
)


@dataclass(frozen=True)
class People:
    players: dict[str, AnyRow]
    """By id, apart from those whose row is damaged."""
    tokens: Rows
    staff: Rows
    blocks: Rows
    notes: Rows
    decisions: Rows
    invites: Rows
    operator_invites: Rows
    places: Rows
    clubs: Rows
    club_members: Rows
    notices: Sequence[AnyRow]
    disputes: Sequence[AnyRow]
    coins: dict[str, int]
    """By player, with those that are committed. A damaged wallet is left out."""
    unreadable: list[str]
    """What could not be read, or not all of it, in an operator's words."""
    dates_decisions: bool

    @property
    def ids(self) -> set[str]:
        """Each is random, so two databases that share one are of the same casino."""
        return {*self.players, *(each.id for each in self.staff or ())}


def read_people(connection: Connection) -> People:
    """Within the caller's transaction. What one damaged table loses, the others keep."""
    unreadable: list[str] = []

    def read(words: str, model: type[Model], *names: str, in_part: bool = False) -> Rows:
        rows, is_whole = _sound_rows(connection, model, names)
        if not is_whole and words not in unreadable:
            unreadable.append(words)
        return rows if is_whole or in_part else None

    players = read("erasures, names, passwords, codes and breaks", PlayerRow, in_part=True)
    decisions = read("the dates of decisions", DecisionRow)
    dates_decisions = False
    with ignoring_damage(connection):
        has_table = inspect(connection).has_table(DecisionRow.__tablename__)
        dates_decisions = has_table and decisions is not None
    return People(
        players={row.id: row for row in players or ()},
        tokens=read("sign-outs", TokenRow),
        staff=read("changes of staff", StaffRow),
        blocks=read("blocks", BlockRow),
        notes=read("suspensions and the closing of a closed club's tables", NoteRow),
        decisions=decisions,
        invites=read("removals and replaced invites", RoomRow, "id", "invite_code"),
        operator_invites=read("spent and revoked invites", InviteRow),
        places=read("removals and replaced invites", PlaceRow),
        clubs=read("clubs' replaced invites, renames and closings", ClubRow),
        club_members=read("clubs' members and their roles", ClubMemberRow),
        # None of these is a decision, so damage to them costs nobody their token.
        notices=_sound_rows(connection, NoticeRow, ())[0],
        disputes=_sound_rows(connection, DisputeRow, ())[0],
        coins=_read_coins(connection),
        unreadable=unreadable,
        dates_decisions=dates_decisions,
    )


def _read_coins(connection: Connection) -> dict[str, int]:
    with ignoring_damage(connection):
        return wallet.coins_held(connection)
    return {}


def _sound_rows(
    connection: Connection, model: type[Model], names: Sequence[str]
) -> tuple[list[AnyRow], bool]:
    """Also says whether they are all its rows. A column that its release lacked is null."""
    table: Any = model.__table__
    columns = [each for each in table.c if not names or each.name in names]
    with ignoring_damage(connection):
        schema = inspect(connection)
        if model in _ADDED_SINCE_THE_FIRST_RELEASE and not schema.has_table(table.name):
            return [], True
        stored = {each["name"] for each in schema.get_columns(table.name)}
        query = select(*(c if c.name in stored else null().label(c.name) for c in columns))
        rows = connection.execute(query.select_from(table).order_by(*table.primary_key)).all()
        # SQLite lets damage change a type.
        kinds = [c.type.python_type | None if c.nullable else c.type.python_type for c in columns]
        sound = [row for row in rows if all(map(isinstance, row, kinds))]
        return sound, len(sound) == len(rows)
    return [], False


@contextmanager
def ignoring_damage(connection: Connection) -> Iterator[None]:
    """Passes over a failure, and leaves the transaction usable, which PostgreSQL would not."""
    connection.exec_driver_sql("SAVEPOINT reading")
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error, LookupError, TypeError, ValueError):
        with suppress(SQLAlchemyError):
            connection.exec_driver_sql("ROLLBACK TO reading")
