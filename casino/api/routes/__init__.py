"""Every route of the API, for a given registry of games."""

from casino.api.endpoints import Endpoint
from casino.api.routes import audit_players, books, log, players
from casino.api.routes import wallet as wallets
from casino.api.routes.audit import audit_endpoints
from casino.api.routes.history import history_endpoints
from casino.api.routes.house import house_endpoints
from casino.api.routes.lobby import lobby_endpoints
from casino.api.routes.operator import operator_endpoints
from casino.api.routes.quick_match import quick_match_endpoints
from casino.api.routes.reports import report_endpoints
from casino.api.routes.rooms import room_endpoints
from casino.api.schemas.lobby import listing_schema
from casino.core.registry import Registry


def all_endpoints(games: Registry) -> list[Endpoint]:
    listing = listing_schema(games)
    endpoints = [*lobby_endpoints(listing), *players.endpoints, *wallets.endpoints]
    for game in games.values():
        if game.spec.room:
            endpoints += room_endpoints(game) + quick_match_endpoints(game)
        else:
            endpoints += house_endpoints(game)
    endpoints += history_endpoints(games) + log.endpoints
    endpoints += audit_endpoints(games) + audit_players.endpoints
    endpoints += books.endpoints + report_endpoints(games)
    return endpoints + operator_endpoints(listing)
