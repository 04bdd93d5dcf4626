"""How auditors find a player, a hand or a match, and read a player's coins."""

from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas import audit_players as schemas
from casino.api.schemas.typed import page_of
from casino.api.schemas.wallet import WalletEntry
from casino.audit import players
from casino.audit.filters import read_period
from casino.storage.paging import Page

endpoints: list[Endpoint] = []
route = Routes(endpoints, "Audit", "auditor", "/v1/audit")


@route(
    "GET /lookup",
    "lookUpAudit",
    query=schemas.LookupQuery,
    answer=schemas.Lookup,
)
def look_up(call: Call) -> object:
    """The hand, match or player that has this id, or the player with this whole name."""
    return players.look_up(call.casino, call.query.get("q", ""))


@route(
    "GET /players",
    "listAuditPlayers",
    query=schemas.PlayersQuery,
    answer=page_of(schemas.AuditPlayer),
)
def list_players(call: Call) -> object:
    """Players by a part of their name, or by their id, in the order of their names."""
    query = call.query
    with call.casino.read() as tx:
        return players.list_players(tx, query.get("q", ""), query.get("cursor"), query["limit"])


@route("GET /players/{player_id}", "getAuditPlayer", answer=schemas.AuditPlayer)
def get_player(call: Call) -> object:
    """A player, and their coins now."""
    with call.casino.read() as tx:
        return players.get_player(tx, call.path["player_id"])


@route(
    "GET /players/{player_id}/entries",
    "listAuditPlayerEntries",
    query=schemas.StatementQuery,
    answer=page_of(WalletEntry),
)
def list_entries(call: Call) -> object:
    """A player's statement as they see it, newest first."""
    period = read_period(call.query)
    with call.casino.read() as tx:
        return players.statement(tx, call.path["player_id"], period, Page.asked(call.query))
