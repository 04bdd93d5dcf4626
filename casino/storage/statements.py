"""Turns SQLAlchemy statements into SQL and values for a driver, by its public interface alone.

A statement that outlives its use, as one at a module's top does, is compiled only once.
"""

from collections import namedtuple
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import Dialect, Executable, Insert

from casino.storage.models import AnyRow

Values = Mapping[str, Any]
_Converters = list[tuple[int, Callable[[Any], Any]]]
"""By position."""

_MAX_CACHED_LIST = 100
_MAX_CACHED_FORMS = 16
"""Each length of a list for IN needs SQL of its own."""


class Compiled:
    """It holds no reference to its statement, which could otherwise never be freed."""

    def __init__(self, statement: Any, dialect: Dialect, values: Values) -> None:
        if isinstance(statement, Insert):
            statement = statement.inline()  # or it would ask for the new row's key
        compiled = statement.compile(dialect=dialect, column_keys=list(values))
        expanded = compiled.construct_expanded_state(values, escape_names=False)
        self.sql: str = expanded.statement
        self._names: Sequence[str] = expanded.positiontup or ()
        self.lists = [each for each in expanded.parameter_expansion.items() if each[0] in values]
        given = {*values, *(part for _, parts in self.lists for part in parts)}
        self._constants = {n: expanded.parameters[n] for n in self._names if n not in given}
        binds = (compiled.binds.get(name) for name in self._names)
        self._bind_processors: _Converters = [
            (place, save)
            for place, bind in enumerate(binds)
            if bind is not None and (save := bind.type.bind_processor(dialect))
        ]
        self._result_processors: _Converters = [
            (place, load)
            for place, column in enumerate(getattr(statement, "exported_columns", ()))
            if (load := column.type.result_processor(dialect, None))
        ]
        self._new_row: Callable[[Sequence[Any]], AnyRow] | None = None

    def bind(self, values: Values) -> list[Any]:
        if self._constants or self.lists:
            values = {**self._constants, **values}
            for name, parts in self.lists:
                values.update(zip(parts, values[name], strict=True))
        bound = list(map(values.__getitem__, self._names))
        for place, save in self._bind_processors:
            bound[place] = save(bound[place])
        return bound

    def rows(self, names: Iterable[str], raw: Sequence[Sequence[Any]]) -> list[AnyRow]:
        if self._result_processors:
            raw = list(map(self._processed, raw))
        if self._new_row is None:
            self._new_row = partial(tuple.__new__, _row_type(tuple(names)))
        return list(map(self._new_row, raw))

    def _processed(self, raw: Sequence[Any]) -> list[Any]:
        row = list(raw)
        for place, load in self._result_processors:
            row[place] = load(row[place])
        return row


class Compiler:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._known: WeakKeyDictionary[Executable, dict[object, Compiled]] = WeakKeyDictionary()

    def compile(self, statement: Executable, values: Values) -> Compiled:
        """The names in `values` count, since they choose the columns of a write."""
        forms, names = self._known.get(statement), tuple(values)
        if forms is None:
            forms = self._known[statement] = {}
        elif found := forms.get(names):
            return found
        lengths = tuple(len(each) for each in values.values() if type(each) is list)
        if found := forms.get((names, lengths)):
            return found
        found = Compiled(statement, self._dialect, values)
        if not found.lists:
            forms[names] = found
        elif len(lengths) == len(found.lists) and sum(lengths) <= _MAX_CACHED_LIST:
            if len(forms) >= _MAX_CACHED_FORMS:
                forms.clear()
            forms[names, lengths] = found
        return found


@lru_cache(maxsize=512)
def _row_type(names: tuple[str, ...]) -> type[tuple[Any, ...]]:
    return namedtuple("Row", names, rename=True)
