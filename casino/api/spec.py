"""The OpenAPI document, built from the same declarations that serve the requests."""

import inspect
import json
import re
from collections import defaultdict
from collections.abc import Sequence
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from casino.api.endpoints import Endpoint
from casino.api.examples import add_examples
from casino.api.request_parsing import KEY_PATTERN
from casino.api.schemas.fields import Body, OneOf, Union, hexadecimal, moment
from casino.api.spec_components import (
    SHARED_ENUMERATIONS,
    UNKNOWN_VALUE,
    open_enumerations,
    reference,
    share_parameters,
    used_components,
)
from casino.core.ids import ID_PATTERN
from casino.core.problems import CODES
from casino.core.registry import Registry
from casino.core.schemas import pascal
from games.contract import Json
from games.fields import Shape, choice, many, seat, text, whole

DESCRIPTION = """\
A play-money casino: a lobby of games, one wallet, and hands that can be proved afterwards.

- Send `Authorization: Bearer TOKEN`. A player gets a token by signing up, and staff get theirs from
  `casino staff add`.
- Amounts are whole coins. Cards are rank then suit (`As`, `Td`). Seats count from 0, clockwise.
  Times are RFC 3339 in UTC, with milliseconds. Ids are opaque.
- **Clients ignore fields, event types, games and error codes that they do not know**, and allow
  for a new value in any enumeration that lists `UnknownValue`. Later releases add them. The server,
  for its part, refuses fields and query parameters that it does not know.
- Every error is `application/problem+json` with a stable `code`, and changes nothing. Its `type`
  is the address of an explanation.
- Each error answer of a route lists the codes that the route can give with that status.
- Any authenticated POST may carry `Idempotency-Key`. For 24 hours the same caller, key, path and
  body get the first successful answer again, and change nothing.
- Every action quotes the hand's `turn`. Any legal action but a raise may be posted back as it was
  offered, with `turn` added.
- A POST to `/rooms/{id}/…` that carries `Prefer: return=minimal` answers just `{"cursor": N}` in
  place of the room. That suits a client that follows the room on `/v1/stream`.

The spec is served at `/openapi.json` and `/openapi.yaml`, and shown at `/docs`. Add `?for=player`,
`?for=auditor` or `?for=operator` to any of them for only that user's routes.

To try it as a player, execute `signUp` and paste its `token` into Authorize, under `player`.
Examples work as they stand, except where they ask you to paste an id or a `turn` of your own.
`signIn` needs that sign-up first, and Quick Match needs `changeProfile` first, to say that you are
an adult.
"""

_TAGS = {
    "Lobby": "The games on offer and their rules, who is playing them, and the public tables.",
    "Players": "Signing up and in, and a player's own profile, breaks, blocks and erasure.",
    "Wallet": "A player's coins: the balance, the statement and the daily gift.",
    "Stream": "One connection that brings the news of a player's rooms and wallet.",
    "Clubs": "Lasting groups of players, with their members, tables, past nights and seasons.",
    "History": "A player's finished hands and matches, their statistics, and a copy of their data.",
    "Signed log": "The key, checkpoints and receipts that prove that no record has been changed.",
    "Audit": "Search, export and reconcile every hand. Takes an auditor's or an operator's token.",
    "Operator": "Watch the casino, void hands, close rooms, switch games, manage accounts, grant"
    " coins and invite people.",
    "Sandbox": "Stack decks, set wallets and move the clock, to test a client. Only a casino"
    " started with `--sandbox` has these routes, and any other answers 404.",
}
_PUBLIC_TAGS_FOR_STAFF = ("Lobby", "Signed log")
_OPTIONAL_TOKEN: list[Json] = [{"player": []}, {}]
_FORMATS = {
    "house": "One player plays each hand against the house.",
    "room": "Players meet in a room, by an invite or by Quick Match.",
}
USERS = {
    "player": "A player's token, from signing up or in.",
    "auditor": "An auditor's or an operator's token, from `casino staff add`.",
    "operator": "An operator's token, from `casino staff add`.",
}
# Where a caller gets the id that follows each of these in a path, or the id of that name.
_PATH_IDS = {
    "disputes": "Paste a dispute's `id`, from the auditors' list of disputes.",
    "games": "A game's `id`, from the lobby.",
    "hands": "Paste a hand's `id`, from the answer to your deal or from a list of hands.",
    "rooms": "Paste your room's `id`, from creating or joining it, or your profile's `active`.",
    "house-tables": "Paste the `id` of one of the lobby's `house_tables`.",
    "invites": "Paste a room's `invite_code`, which its members can see.",
    "clubs": "Paste a club's `id`, from founding or joining it, or from a list of clubs.",
    "seasons": "Paste a season's `id`, from starting it or from the club's list of seasons.",
    "tournaments": "Paste a tournament's `id`, from scheduling it or from the lobby.",
    "tournament-invites": "Paste a tournament's `invite_code`, which its entrants can see.",
    "club-invites": "Paste a club's `invite_code`, which its members can see.",
    "sign-up-invites": "Paste an operator's invite's `code`, or any other `invite_code`.",
    "invite_id": "Paste an invite's `id`, from making it or from the list of invites.",
    "members": "Paste a member's `player.id`, from the room's `seats` or the club's members.",
    "players": "Paste a player's `id`, from the auditors' list of players.",
    "notices": "Paste a notice's `id`, from your list of notices.",
    "blocks": "Paste the other player's `id`, from a room's `seats` or your list of blocks.",
}
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Makes a retry safe. Use a new one, such as a UUID, for each new request.",
    "schema": {"type": "string", "pattern": f"^{KEY_PATTERN}$"},
}
_LAST_EVENT_ID = {
    "name": "Last-Event-ID",
    "in": "header",
    "description": "A message's `id`: cursors to go on from, such as `room:ID=12,wallet=345`.",
    "schema": {"type": "string"},
}
_RESERVED_NAMES = {UNKNOWN_VALUE, *SHARED_ENUMERATIONS.values()}
_RETRY_AFTER = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}


class Problem(Shape):
    """RFC 9457 problem details."""

    type = text("Where this server explains the code, for a browser.")
    title = text()
    status = whole()
    code = choice(CODES, "Stable: branch on this.")
    detail = text("What to do, in plain words.")
    errors = fields.Dict(
        fields.String(), many(text()), metadata={"description": "With 422: messages by field."}
    )
    seats = many(seat(), "The seats that hold up Start.", optional=True)
    largest_affordable = fields.Dict(
        fields.String(), whole(), metadata={"description": 'For a deal, such as `{"ante": 333}`.'}
    )
    hand_id = text("With `hand_in_progress`.", optional=True)
    dispute_id = text("With `already_disputed`.", optional=True)
    room_id = text(
        "With `already_seated`, `match_started` and `finishing`.",
        optional=True,
        nullable=True,
    )
    reason = text(
        "With `room_unavailable`: `full`, `playing`, `closed`, `removed`, `no_watchers` or"
        " `finishing`. With `suspended`:"
        " the operator's words. With `wrong_credentials`, sometimes: `in_a_hand`.",
        optional=True,
    )
    subject = text(
        "From the stream: the one that cannot be read, such as `room:ID`.", optional=True
    )
    least = whole("With `buy_in_out_of_range`. Both are 0 if none can be bought.", optional=True)
    most = whole("With `buy_in_out_of_range`.", optional=True)
    break_until = moment("With `on_break` and `longer_break`.", optional=True)
    next_rename_at = moment("With `rename_too_soon`.", optional=True)
    next_gift_at = moment("With `gift_not_due`.", optional=True)
    next_commitment = hexadecimal(64, "With `stale_commitment`.", optional=True)


def openapi_document(endpoints: Sequence[Endpoint], games: Registry) -> Json:
    builder = _Builder()
    for endpoint in endpoints:
        builder.spec.path(
            endpoint.path, operations={endpoint.method.lower(): builder.add(endpoint)}
        )
    document = builder.spec.to_dict()
    schemas = document["components"]["schemas"]
    for name, schema in builder.named.items():
        if schema.__doc__:
            schemas[name] = {"description": inspect.cleandoc(schema.__doc__), **schemas[name]}
    open_enumerations(document)
    add_examples(document)
    share_parameters(document)
    for section, members in document["components"].items():
        if section != "securitySchemes":
            document["components"][section] = dict(sorted(members.items()))
    order = ("openapi", "info", "servers", "tags", "paths", "components")
    whole_document = {**document, "tags": _tags(endpoints, games), "servers": [{"url": "/"}]}
    return {key: whole_document[key] for key in order}


def _tags(endpoints: Sequence[Endpoint], games: Registry) -> list[Json]:
    specs = [game.spec for game in games.values()]
    about = {spec.name: f"{spec.summary} {_FORMATS[spec.format]}" for spec in specs} | _TAGS
    used = dict.fromkeys(endpoint.tag for endpoint in endpoints)
    return [{"name": tag, "description": about[tag]} for tag in used]


def spec_for_user(document: Json, user: str) -> Json:
    """Only the routes that one kind of user calls, with the tags and components that those use."""
    roles = ["auditor", "operator"] if user == "operator" else [user]

    def is_theirs(operation: Json) -> bool:
        if operation["security"] not in ([], _OPTIONAL_TOKEN):
            return any(role in operation["security"][0] for role in roles)
        return user == "player" or operation["tags"][0] in _PUBLIC_TAGS_FOR_STAFF

    def as_theirs(operation: Json) -> Json:
        """Where a player's token is optional, staff count as having none."""
        has_no_token = user != "player" and operation["security"] == _OPTIONAL_TOKEN
        return operation | {"security": []} if has_no_token else operation

    paths = {
        path: theirs
        for path, item in document["paths"].items()
        if (theirs := {method: as_theirs(each) for method, each in item.items() if is_theirs(each)})
    }
    used = used_components(paths, document["components"])
    used |= {("securitySchemes", role) for role in roles}
    components = {
        section: {name: each for name, each in members.items() if (section, name) in used}
        for section, members in document["components"].items()
    }
    names = {each["tags"][0] for item in paths.values() for each in item.values()}
    tags = [tag for tag in document["tags"] if tag["name"] in names]
    return {**document, "tags": tags, "paths": paths, "components": components}


def as_json(document: Json) -> str:
    return json.dumps(document, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def as_yaml(document: Json) -> str:
    class Dumper(yaml.SafeDumper):
        def ignore_aliases(self, data: Any) -> bool:
            return True

    def text_block(dumper: Dumper, value: str) -> yaml.Node:
        style = "|" if "\n" in value else None
        return dumper.represent_scalar("tag:yaml.org,2002:str", value, style)

    def sequence(dumper: Dumper, items: list[Any]) -> yaml.Node:
        only_words = all(not isinstance(i, dict | list) and " " not in str(i) for i in items)
        return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=only_words)

    Dumper.add_representer(str, text_block)
    Dumper.add_representer(list, sequence)
    body = yaml.dump(document, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=100)
    return "# Generated from the code by `make openapi`.\n" + body


class _Builder:
    def __init__(self) -> None:
        self.named: dict[str, type[Schema]] = {}
        plugin: Any = MarshmallowPlugin(schema_name_resolver=self._schema_name)
        self.spec = APISpec(
            "Casino tables",
            version("casino-tables"),
            "3.1.0",
            plugins=[plugin],
            info={"description": DESCRIPTION},
        )
        self.converter = plugin.converter
        self.converter.attribute_functions.append(self._union_reference)
        for name, about in USERS.items():
            scheme = {"type": "http", "scheme": "bearer", "description": about}
            self.spec.components.security_scheme(name, scheme)

    def add(self, endpoint: Endpoint) -> Json:
        summary, _, more = endpoint.about.partition("\n\n")
        parameters: list[Json] = [
            {
                "name": name,
                "in": "path",
                "description": _PATH_IDS.get(name) or _PATH_IDS[collection],
                "schema": {"type": "string", "pattern": f"^{ID_PATTERN}$"},
            }
            for collection, name in re.findall(r"([\w-]+)/\{(\w+)\}", endpoint.path)
        ]
        if endpoint.query:
            parameters += self.converter.schema2parameters(endpoint.query(), location="query")
        if endpoint.takes_key or endpoint.reads_key:
            parameters.append(dict(_KEY))
        if endpoint.streams:
            parameters.append(dict(_LAST_EVENT_ID))
        operation: Json = {
            "operationId": endpoint.operation_id,
            "tags": [endpoint.tag],
            "summary": summary,
            **({"description": " ".join(more.split())} if more else {}),
            "security": _security(endpoint),
            **({"parameters": parameters} if parameters else {}),
        }
        if body := endpoint.body:
            needed = isinstance(body, Union) or any(f.required for f in body().fields.values())
            content = {"application/json": {"schema": self._schema_reference(body)}}
            operation["requestBody"] = {"required": needed, "content": content}
        responses = {str(endpoint.status): self._success(endpoint), **self._errors(endpoint)}
        return {**operation, "responses": responses}

    def _success(self, endpoint: Endpoint) -> Json:
        content = {
            media: {"schema": {"type": "string", "description": about}}
            for media, about in endpoint.downloads.items()
        }
        if endpoint.streams:
            schema = {"type": "string", "description": endpoint.streams}
            content = {"text/event-stream": {"schema": schema}}
        if endpoint.answer:
            schema = self._schema_reference(endpoint.answer)
            content = {"application/json": {"schema": schema}, **content}
        description = {200: "OK", 201: "Created", 204: "Done"}[endpoint.status]
        headers = {
            name: {"description": about, "required": True, "schema": {"type": "string"}}
            for name, about in endpoint.headers.items()
        }
        parts = {"description": description, "headers": headers, "content": content}
        return {name: part for name, part in parts.items() if part}

    def _errors(self, endpoint: Endpoint) -> Json:
        """A reference for each status, to a shared answer that lists just this route's codes."""
        by_status = defaultdict(list)
        for code in endpoint.codes:
            by_status[CODES[code].status].append(code)
        errors = {}
        for status, codes in sorted(by_status.items()):
            name = _error_name(endpoint, status, codes)
            self.spec.components.responses[name] = {
                "description": " ".join(f"`{code}`: {CODES[code].title}." for code in codes),
                **({"headers": {"Retry-After": _RETRY_AFTER}} if status in (429, 503) else {}),
                "content": {
                    "application/problem+json": {"schema": self._schema_reference(Problem)}
                },
            }
            errors[str(status)] = reference("responses", name)
        return errors

    def _schema_name(self, schema: type[Schema] | Schema) -> str:
        kind = schema if isinstance(schema, type) else type(schema)
        name = kind.__name__
        # A plugin may well have a `Table` or a `Result` of its own.
        while name in _RESERVED_NAMES or self.named.setdefault(name, kind) is not kind:
            name += "_"
        return name

    def _schema_reference(self, shape: Body) -> Json:
        if not isinstance(shape, Union):
            resolved: Json = self.converter.resolve_nested_schema(shape)
            return resolved
        if shape.name not in self.spec.components.schemas:
            mapping = {
                tag: self._schema_reference(each)["$ref"] for tag, each in shape.variants.items()
            }
            if shape.otherwise:
                # OpenAPI takes an unmapped member's name as its tag, but Ajv needs that spelt out.
                mapping[self._schema_name(shape.otherwise)] = self._schema_reference(
                    shape.otherwise
                )["$ref"]
            union = {
                "oneOf": [{"$ref": target} for target in mapping.values()],
                "discriminator": {"propertyName": shape.tag, "mapping": mapping},
            }
            self.spec.components.schema(shape.name, union)
        return reference("schemas", shape.name)

    def _union_reference(self, field: "fields.Field[Any]", **_: Any) -> Json:
        """What apispec cannot know by itself: our tagged unions."""
        return self._schema_reference(field.union) if isinstance(field, OneOf) else {}


def _security(endpoint: Endpoint) -> list[Json]:
    if endpoint.reads_token:
        return _OPTIONAL_TOKEN
    return [] if endpoint.access == "public" else [{endpoint.access: []}]


def _error_name(endpoint: Endpoint, status: int, codes: Sequence[str]) -> str:
    """Named for up to three codes, as `ForbiddenOrSuspended` is, or else for its route."""
    if len(codes) <= 3:
        return "Or".join(map(pascal, codes))
    route = endpoint.operation_id
    return route[0].upper() + route[1:] + pascal(HTTPStatus(status).name)
