"""The auditors' routes about players: finding them, their entries, and what operators did."""

from casino.accounts.coins import WalletEntry
from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.routes.audit import filters_in
from casino.api.schemas.fields import identifier
from casino.api.schemas.filters import period_fields, searchable
from casino.api.schemas.queries import PageQuery
from casino.audit import grants, operator_actions, players
from casino.audit.filters import read_period
from casino.audit.players import AuditPlayer
from casino.core.schemas import extend
from casino.storage.paging import Page, PageOf
from games.fields import Request

endpoints: list[Endpoint] = []
route = Routes(endpoints, "Audit", "auditor", "/v1/audit")


class LookupQuery(Request):
    q = searchable("An id, or a whole name in any case.", least=0)


class PlayersQuery(PageQuery):
    q = searchable("A part of a name, in any case, or a whole id. Everyone without it.", least=0)
    cursor = identifier("A page's `next`.", optional=True)


StatementQuery = extend(PageQuery, "AuditStatementQuery", **period_fields("entries made"))
ActionsQuery = extend(PageQuery, "OperatorActionsQuery", **period_fields("what was done"))
GrantsQuery = extend(
    PageQuery,
    "AuditGrantsQuery",
    player=searchable("Only grants to the player with this id or name."),
    **period_fields("grants made"),
)


@route("GET /lookup", "lookUpAudit", query=LookupQuery)
def look_up(call: Call) -> players.Lookup:
    """The hand, match, tournament or player with this id, or the player with this whole name."""
    return players.look_up(call.casino, call.query.get("q", ""))


@route("GET /players", "listAuditPlayers", query=PlayersQuery)
def list_players(call: Call) -> PageOf[AuditPlayer]:
    """Players by a part of their name, or by their id, in the order of their names."""
    query = call.query
    with call.casino.read() as tx:
        return players.list_players(tx, query.get("q", ""), query.get("cursor"), query["limit"])


@route("GET /players/{player_id}", "getAuditPlayer")
def get_player(call: Call) -> AuditPlayer:
    """A player, and their coins now."""
    with call.casino.read() as tx:
        return players.get_player(tx, call.path["player_id"])


@route("GET /players/{player_id}/entries", "listAuditPlayerEntries", query=StatementQuery)
def list_entries(call: Call) -> PageOf[WalletEntry]:
    """The entries of a player's wallet as they see them, newest first."""
    period = read_period(call.query)
    with call.casino.read() as tx:
        return players.statement(tx, call.path["player_id"], period, Page.asked(call.query))


@route("GET /players/{player_id}/operator-actions", "listOperatorActions", query=ActionsQuery)
def list_operator_actions(call: Call) -> PageOf[operator_actions.OperatorAction]:
    """What operators did to a player, newest first, with who did it and why.

    That is each change to their account, each grant, each void of a hand of theirs, and each
    closing of a room or change to a club that they were in.
    """
    period, page = read_period(call.query), Page.asked(call.query)
    return operator_actions.list_actions(call.casino, call.path["player_id"], period, page)


@route("GET /grants", "listAuditGrants", query=GrantsQuery)
def list_grants(call: Call) -> PageOf[grants.AuditGrant]:
    """The coins that operators have granted, newest first, with who did it and why."""
    criteria = filters_in(call).criteria
    with call.casino.read() as tx:
        return grants.list_grants(tx, criteria, Page.asked(call.query))
