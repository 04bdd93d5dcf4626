"""The lobby and its tables in the spec, with the terms of every format."""

from marshmallow import Schema

from casino.api.schemas.fields import matching
from casino.api.schemas.queries import PageQuery
from casino.api.schemas.rooms import TERMS
from casino.api.schemas.typed import schema_of
from casino.core.schemas import extend
from casino.lobby.overview import HouseTable, Lobby
from casino.rooms.table_list import CURSOR_PATTERN, LobbyTable
from games.fields import many, nested

TablesQuery = extend(
    PageQuery,
    "TablesQuery",
    cursor=matching(CURSOR_PATTERN, "the `next` of a page", "A page's `next`.", optional=True),
)


def _with_terms(table: type[Schema]) -> type[Schema]:
    return extend(table, table.__name__, terms=nested(TERMS))


TABLE = _with_terms(schema_of(LobbyTable))
LOBBY = extend(
    schema_of(Lobby),
    "Lobby",
    house_tables=many(nested(_with_terms(schema_of(HouseTable)))),
    tables=many(nested(TABLE), "All of your clubs', and then the first listed rooms."),
)
