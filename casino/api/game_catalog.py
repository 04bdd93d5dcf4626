"""The lobby's entries, with what a client needs to start a game that it has never heard of."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from casino.api.endpoints import Endpoint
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


class GameCatalog:
    def __init__(self, games: Registry, routes: Mapping[str, Sequence[Endpoint]]) -> None:
        self._games = games
        self._routes = routes
        self.schema = listing_schema(games)

    @cached_property
    def forms_and_links(self) -> dict[str, Json]:
        return {
            name: _forms_and_links(game, self._routes[name]) for name, game in self._games.items()
        }

    def show(self, tx: Tx, game: HostedGame) -> Json:
        return {**show_game(tx, game), **self.forms_and_links[game.spec.id]}


def _forms_and_links(game: HostedGame, routes: Sequence[Endpoint]) -> Json:
    spec = game.spec
    if spec.room:
        start = {"terms_schema": _form_schema(terms_request(game), "Terms")}
    else:
        start = {"options_schema": _form_schema(spec.schemas.options or Request, "Deal")}
    actions = {kind: _form_schema(each, title(kind)) for kind, each in spec.schemas.actions.items()}
    links = {
        "self": f"/v1/games/{spec.id}",
        **{_link_name(each.path): each.path for each in routes},
    }
    if game.own_table:
        if not (game.own_table.page_folder / TABLE_MODULE).is_file():
            raise SetupError(
                f"Its page_folder has no {TABLE_MODULE}. Add that to its package data."
            )
        links["table"] = f"{TABLE_FILES}/{spec.id}/{TABLE_MODULE}"
    return {**start, "action_schemas": actions, "links": links}


def _link_name(path: str) -> str:
    """`…/hands` is `hands`, `…/hands/{id}` is `hand`, and `…/next-deal` is `next_deal`."""
    *_, before, last = path.split("/")
    return (before.removesuffix("s") if last.startswith("{") else last).replace("-", "_")


def _form_schema(schema: type[Schema], heading: str) -> Json:
    # A schema with no name is written in place.
    inline: Any = MarshmallowPlugin(schema_name_resolver=lambda schema: "")
    spec = APISpec("Form", "1", "3.1.0", [inline])
    inline.converter.attribute_functions.append(_suggested_default)
    spec.components.schema("form", schema=schema)
    form = {"title": heading, **spec.components.schemas["form"]}
    _add_titles_and_defaults(form)
    return form


def _suggested_default(field: "fields.Field[Any]", **_: Any) -> Json:
    return {"default": field.metadata["suggested"]} if "suggested" in field.metadata else {}


def _add_titles_and_defaults(form: Json) -> None:
    """Give every field a title, and each that is required a value to start from."""
    for name, field in form.get("properties", {}).items():
        field.setdefault("title", title(name))
        _add_titles_and_defaults(field)
        if name in form.get("required", ()) and (first := _first_value(field)) is not None:
            field.setdefault("default", first)
    for inner in (*form.get("anyOf", ()), *([form["items"]] if "items" in form else ())):
        _add_titles_and_defaults(inner)


def _first_value(field: Json) -> object:
    if field.get("enum"):
        return field["enum"][0]
    if field.get("type") in ("integer", "number"):
        return min(max(0, field.get("minimum", 0)), field.get("maximum", float("inf")))
    return False if field.get("type") == "boolean" else None
