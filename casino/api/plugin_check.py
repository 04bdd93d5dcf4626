"""Refuses a plugin that would break the lobby or the spec, which all games share."""

import orjson
from msgspec import structs

from casino.api.game_catalog import GameCatalog
from casino.api.routes import all_endpoints, game_endpoints
from casino.api.routes.lobby import lobby_endpoints
from casino.api.spec import as_json, as_yaml, openapi_document, spec_for_user
from casino.core.problems import SetupError
from casino.core.registry import HostedGame, Registry


def check_plugin(game: HostedGame, others: Registry) -> None:
    try:
        alone, own = {game.spec.id: game}, game_endpoints(game)
        catalog = GameCatalog(alone, {game.spec.id: own})
        orjson.dumps(catalog.listings, default=structs.asdict)
        document = openapi_document([*lobby_endpoints(catalog), *own], alone)
        as_yaml(document)
        as_json(spec_for_user(document, "player"))
    except SetupError:
        raise
    except Exception as fault:
        raise SetupError(f"Its spec cannot be published: {fault!r:.300}.") from fault
    taken = {endpoint.operation_id for endpoint in all_endpoints(others)}
    if clashes := sorted(taken.intersection(endpoint.operation_id for endpoint in own)):
        raise SetupError(f"Its id would give a second operation {clashes[0]}. Choose another.")
