"""The base of every table. Columns named `at` or `…_at` are milliseconds since 1970."""

from typing import Annotated, Any

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import BigInteger, Index, Integer, Row, Text, text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, registry

# SQLite numbers rows by itself only in a column declared INTEGER.
Serial = Annotated[
    int, mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
]
AnyRow = Row[*tuple[Any, ...]]
Key = Annotated[str, mapped_column(primary_key=True)]


class Model(DeclarativeBase):
    registry = registry(type_annotation_map={str: Text, int: BigInteger})


db = SQLAlchemy(model_class=Model, disable_autonaming=True)


def partial_index(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    return Index(
        name, *columns, unique=unique, sqlite_where=text(where), postgresql_where=text(where)
    )


class RingRow(Model):
    """On SQLite, a topic that changed, for other processes to notice."""

    __tablename__ = "rings"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[Serial]
    topic: Mapped[str]
