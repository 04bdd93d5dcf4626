"""Every route of the API, for a given registry of games."""

from casino.api.endpoints import Endpoint
from casino.api.game_catalog import GameCatalog
from casino.api.routes import (
    audit_players,
    clubs,
    disputes,
    evidence,
    invites,
    log,
    notices,
    players,
    reconciliation,
    sandbox,
    seasons,
    statements,
    stream,
    tournaments,
)
from casino.api.routes import wallet as wallets
from casino.api.routes.audit import audit_endpoints
from casino.api.routes.history import history_endpoints
from casino.api.routes.house import house_endpoints
from casino.api.routes.lobby import lobby_endpoints
from casino.api.routes.operator import operator_endpoints
from casino.api.routes.own_data import own_data_endpoints
from casino.api.routes.quick_match import quick_match_endpoints
from casino.api.routes.reports import report_endpoints
from casino.api.routes.rooms import room_endpoints
from casino.core.registry import HostedGame, Registry


def all_endpoints(games: Registry) -> list[Endpoint]:
    of_games = {name: game_endpoints(game) for name, game in games.items()}
    catalog = GameCatalog(games, of_games)
    endpoints = [*lobby_endpoints(catalog), *players.endpoints, *wallets.endpoints]
    endpoints += notices.endpoints + stream.endpoints
    endpoints += [endpoint for own in of_games.values() for endpoint in own]
    endpoints += clubs.endpoints + seasons.endpoints
    endpoints += tournaments.endpoints
    endpoints += history_endpoints(games) + own_data_endpoints(games) + log.endpoints
    endpoints += audit_endpoints(games) + evidence.endpoints + audit_players.endpoints
    endpoints += reconciliation.endpoints + statements.endpoints + report_endpoints(games)
    endpoints += disputes.endpoints
    endpoints += operator_endpoints(catalog) + clubs.operator_endpoints + invites.endpoints
    return endpoints + sandbox.endpoints


def game_endpoints(game: HostedGame) -> list[Endpoint]:
    if game.spec.room:
        scheduled = tournaments.tournament_endpoints(game) if game.staking else []
        return room_endpoints(game) + quick_match_endpoints(game) + scheduled
    return house_endpoints(game)
