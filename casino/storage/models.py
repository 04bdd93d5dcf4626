"""The base of every table. Columns named `at` or `…_at` are milliseconds since 1970."""

from typing import TYPE_CHECKING, Annotated, Any

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import BigInteger, Index, Integer, Table, Text, text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, registry

import wallet
from casino.storage.packing import Packed

# SQLite numbers rows by itself only in a column declared INTEGER.
Serial = Annotated[
    int, mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
]
AnyRow = Any
"""A named tuple."""
PackedJson = Annotated[str, mapped_column(Packed)]
Key = Annotated[str, mapped_column(primary_key=True)]


class _Base(DeclarativeBase):
    registry = registry(type_annotation_map={str: Text, int: BigInteger})


db = SQLAlchemy(model_class=_Base, disable_autonaming=True)
if TYPE_CHECKING:
    Model = _Base  # mypy cannot subclass a class that is made at run time.
else:
    Model = db.Model


def all_tables() -> list[Table]:
    """Each after those that it refers to. They are all declared once the app is imported."""
    return [*Model.metadata.sorted_tables, *wallet.metadata.sorted_tables]


def partial_index(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    return Index(
        name, *columns, unique=unique, sqlite_where=text(where), postgresql_where=text(where)
    )


class NotificationRow(Model):
    """On SQLite, a process's name and the topics that its commit changed, for others to notice."""

    __tablename__ = "rings"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[Serial]
    topic: Mapped[str]


class UnscrubbedRow(Model):
    """A table whose files may still hold something that was erased."""

    __tablename__ = "unscrubbed"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[Serial]
    table_name: Mapped[str]


class SandboxRow(Model):
    """A database is a sandbox if it was made with this row, and otherwise real (X2)."""

    __tablename__ = "sandbox"

    id: Mapped[Serial]
    clock_ahead: Mapped[int]
