"""Declares routes. One declaration drives both the request's handling and its place in the spec."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict, Unpack, get_type_hints

from marshmallow import Schema

from casino.api.call import Call
from casino.api.schemas.fields import Body
from casino.api.schemas.typed import answer_schema

Access = Literal["public", "player", "auditor", "operator"]
Handler = Callable[[Call], object]


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    operation_id: str
    """Generated clients name their functions after it, so it never changes."""
    handler: Handler
    tag: str
    access: Access
    body: Body | None = None
    query: type[Schema] | None = None
    answer: Body | None = None
    status: int = 200
    refusals: Sequence[str] = ()
    """Problem codes beyond those that follow from the other fields."""
    downloads: Mapping[str, str] = field(default_factory=dict)
    """For an answer that is not JSON: a description by media type."""
    streams: str = ""
    """For an answer of server-sent events: a description of them."""
    headers: Mapping[str, str] = field(default_factory=dict)
    """Those that a successful answer carries: a description by name."""
    reads_key: bool = False
    """A public route whose handler honours Idempotency-Key itself, as no caller can own one."""
    keyed: bool = False
    """Takes an Idempotency-Key as a POST does, since sending it twice would act twice."""
    reads_token: bool = False
    """A public route that tells a player more. A bad token is refused, and staff count as none."""
    rate_limited: bool = False
    """A public route that costs enough to limit each address, as a token is limited."""
    reads_history: bool = False
    """It may read all of a player's past, so it queues with their lists."""
    reviews: bool = False
    """It has a game think, perhaps for seconds, so no one caller may fill the lists' queue."""
    presumes_caller: bool = False
    """All that it does in its caller's name is in `Call.once`, which can authenticate them too."""
    adds_load: bool = False
    """It brings in a player or begins a table, so a busy server turns it away before any play."""

    @property
    def about(self) -> str:
        return inspect.getdoc(self.handler) or ""

    @property
    def takes_body(self) -> bool:
        return self.method in ("POST", "PATCH", "PUT")

    @property
    def takes_key(self) -> bool:
        return self.keyed or (self.method == "POST" and self.access != "public")

    @property
    def codes(self) -> list[str]:
        """Every refusal that this route can give."""
        implied = {
            ("unreadable",): True,
            ("too_large",): self.takes_body,
            ("unauthenticated", "forbidden", "rate_limited"): self.access != "public",
            ("unauthenticated",): self.reads_token,
            ("rate_limited",): self.rate_limited,
            ("not_found",): "{" in self.path,
            ("invalid",): True,
            ("idempotency_key_reused",): self.takes_key,
            ("unavailable",): True,
        }
        codes = [code for group, applies in implied.items() if applies for code in group]
        return list(dict.fromkeys([*codes, *self.refusals]))


class _Details(TypedDict, total=False):
    body: Body | None
    query: type[Schema]
    answer: Body
    status: int
    refusals: Sequence[str]
    downloads: Mapping[str, str]
    streams: str
    headers: Mapping[str, str]
    reads_key: bool
    keyed: bool
    reads_token: bool
    rate_limited: bool
    reads_history: bool
    reviews: bool
    presumes_caller: bool
    adds_load: bool


@dataclass(frozen=True)
class Routes:
    """Adds routes that share a tag, an access rule, a path prefix and some refusals to a list."""

    endpoints: list[Endpoint]
    tag: str
    access: Access = "player"
    prefix: str = "/v1"
    refusals: Sequence[str] = ()

    def __call__(
        self, route: str, operation_id: str, **details: Unpack[_Details]
    ) -> Callable[[Handler], Handler]:
        """Use as `@route("GET /wallet", "getWallet", …)`. The docstring goes into the spec.

        So does the type that the handler returns. Give `answer` to make that exact for a game.
        """
        method, path = route.split()
        details["refusals"] = [*details.get("refusals", ()), *self.refusals]

        def add(handler: Handler) -> Handler:
            if "answer" not in details and (
                typed := answer_schema(get_type_hints(handler)["return"])
            ):
                details["answer"] = typed
            where = (method, self.prefix + path, operation_id)
            self.endpoints.append(Endpoint(*where, handler, self.tag, self.access, **details))
            return handler

        return add
