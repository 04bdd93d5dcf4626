"""The lobby's entries, with what a client needs to start a game that it has never heard of."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from casino.api.endpoints import Endpoint
from casino.api.forms import form_of
from casino.api.schemas.lobby import listing_schema
from casino.core.problems import SetupError
from casino.core.registry import HostedGame, Registry
from casino.lobby.listing import show_game
from casino.matches.terms import terms_request
from casino.storage.context import Tx
from games.contract import Json
from games.fields import Request
from games.layouts import title

TABLE_FILES = "/static/games"
TABLE_MODULE = "table.js"


class Listing:
    def __init__(self, games: Registry, routes: Mapping[str, Sequence[Endpoint]]) -> None:
        self._games = games
        self._routes = routes
        self.schema = listing_schema(games)

    @cached_property
    def guides(self) -> dict[str, Json]:
        return {name: _guide(game, self._routes[name]) for name, game in self._games.items()}

    def show(self, tx: Tx, game: HostedGame) -> Json:
        return {**show_game(tx, game), **self.guides[game.spec.id]}


def _guide(game: HostedGame, routes: Sequence[Endpoint]) -> Json:
    spec = game.spec
    if spec.room:
        start = {"terms_schema": form_of(terms_request(game), "Terms")}
    else:
        start = {"options_schema": form_of(spec.schemas.options or Request, "Deal")}
    actions = {kind: form_of(each, title(kind)) for kind, each in spec.schemas.actions.items()}
    links = {"self": f"/v1/games/{spec.id}", **{_link(each.path): each.path for each in routes}}
    if game.own_table:
        if not (game.own_table.page_folder / TABLE_MODULE).is_file():
            raise SetupError(
                f"Its page_folder has no {TABLE_MODULE}. Add that to its package data."
            )
        links["table"] = f"{TABLE_FILES}/{spec.id}/{TABLE_MODULE}"
    return {**start, "action_schemas": actions, "links": links}


def _link(path: str) -> str:
    """`…/hands` is `hands`, `…/hands/{id}` is `hand`, and `…/next-deal` is `next_deal`."""
    *_, before, last = path.split("/")
    return (before.removesuffix("s") if last.startswith("{") else last).replace("-", "_")
