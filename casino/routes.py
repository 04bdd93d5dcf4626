"""Every route of the API, for a given registry of games."""

from casino.api.endpoints import Endpoint
from casino.audit.routes import audit_endpoints
from casino.hands.routes import history_endpoints
from casino.house.routes import house_endpoints
from casino.lobby.listing import listing_schema
from casino.lobby.routes import lobby_endpoints
from casino.matchmaking.routes import quick_match_endpoints
from casino.operators.routes import operator_endpoints
from casino.players import routes as players
from casino.registry import Registry
from casino.rooms.routes import room_endpoints
from casino.wallets import routes as wallets


def all_endpoints(games: Registry) -> list[Endpoint]:
    listing = listing_schema(games)
    endpoints = [*lobby_endpoints(listing), *players.endpoints, *wallets.endpoints]
    for game in games.values():
        if game.spec.room:
            endpoints += room_endpoints(game) + quick_match_endpoints(game)
        else:
            endpoints += house_endpoints(game)
    return (
        endpoints + history_endpoints(games) + audit_endpoints(games) + operator_endpoints(listing)
    )
