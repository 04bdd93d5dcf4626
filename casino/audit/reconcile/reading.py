"""Reads whole tables without holding them in memory, or holding up a worker's other requests."""

from collections.abc import Iterator
from typing import Any, TypeVar

from sqlalchemy import Select
from sqlalchemy.orm import InstrumentedAttribute

from casino.core.cooperation import cooperatively
from casino.storage.context import Tx
from casino.storage.models import AnyRow

_BATCH = 500

T = TypeVar("T")


def every(
    tx: Tx, query: Select[*tuple[Any, ...]], key: InstrumentedAttribute[Any]
) -> Iterator[AnyRow]:
    query = query.order_by(key).limit(_BATCH)
    rows = tx.all(query)
    while rows:
        yield from cooperatively(rows)
        rows = tx.all(query.where(key > getattr(rows[-1], key.key)))
