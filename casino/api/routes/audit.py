"""The auditors' routes for the log: its hands, its export and its head."""

from functools import cache
from typing import Annotated, Any

from flask import Response
from marshmallow import Schema, fields
from msgspec import Struct

from casino.api.call import Call
from casino.api.downloads import DOWNLOAD_HEADERS, download_headers
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.fields import OneOf, Union, query_whole, tagged
from casino.api.schemas.filters import excel_field, filter_fields
from casino.api.schemas.hands import replay_schema, unknown_game
from casino.api.schemas.queries import PageQuery
from casino.api.schemas.typed import field_of, page_of, schema_of
from casino.audit import export, hands
from casino.audit.export import file_names
from casino.audit.filters import FilteredPage, Filters, read_filters
from casino.audit.hands import AuditHand
from casino.core.downloads import MEDIA_TYPES
from casino.core.problems import invalid
from casino.core.registry import Registry
from casino.core.schemas import extend, pascal
from casino.core.values import Hex64, Whole
from casino.hands.history import Replayed
from casino.journal.records import RecordedAction
from casino.journal.sealer import seal
from casino.matches.formats.format import Stakes
from casino.storage.paging import Page
from games.contract import BIG_BLIND_SEAT, POSTING_SEATS, GameSpec, Json
from games.fields import Request, choice, many, nested

_DOWNLOADS = {
    MEDIA_TYPES["ndjson"]: "One log record a line, as sealed. `casino verify` checks it.",
    MEDIA_TYPES["csv"]: "A row for each player in each hand.",
    export.GAME_MEDIA_TYPE: "A game's own format, of its settled hands only.",
}


class LogHead(Struct):
    """The latest record. Keep the hash: every later export must contain it."""

    sequence: Annotated[Whole, "0 while the log is empty."]
    hash: Hex64


def audit_endpoints(games: Registry) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "Audit", "auditor", "/v1/audit")
    hand = audit_hand_schema(games)
    search = extend(PageQuery, "AuditQuery", **filter_fields(games, together=True))
    formats = [*MEDIA_TYPES, *export.game_formats(games)]
    download = extend(
        Request,
        "ExportQuery",
        format=choice(formats, "`ndjson` unless given.", optional=True),
        **filter_fields(games, together=True),
        after=query_whole("Only what follows the record with this `sequence`, at most the head's."),
        through=query_whole("Stop at the record with this `sequence`, as if it were the head."),
        excel=excel_field(),
    )

    @route("GET /hands", "listAuditHands", query=search, answer=page_of(hand, FilteredPage))
    def list_hands(call: Call) -> FilteredPage[hands.AuditHand]:
        """Finished hands, newest first, with every card."""
        filters = filters_in(call)
        page = hands.list_hands(call.casino, filters.criteria, Page.asked(call.query))
        return FilteredPage(page.items, page.next, filters.warnings)

    @route("GET /hands/{id}", "getAuditHand", answer=hand)
    def get_hand(call: Call) -> hands.AuditHand:
        """A finished hand's record, with its money and any later void. An open hand is a 404."""
        return hands.get_hand(call.casino, call.path["id"])

    @route("GET /hands/{id}/replay", "replayAuditHand", answer=replay_schema(games))
    def replay_hand(call: Call) -> Replayed:
        """A finished hand step by step, with every dealt card face up."""
        return hands.replay_hand(call.casino, call.path["id"])

    @route(
        "GET /export",
        "exportAuditLog",
        query=download,
        downloads=_DOWNLOADS,
        headers=DOWNLOAD_HEADERS,
    )
    def export_log(call: Call) -> Response:
        """Download the log, oldest first, up to its head when the request began.

        With a filter, NDJSON holds the matching hands and the buy-in, settlement and void records
        that belong with them, and all their scheduled tournaments' own records. If the server fails
        midway, it breaks the transfer off.
        """
        kind, filters = call.query.get("format", "ndjson"), filters_in(call)
        after, head = _stretch(call.query, seal(call.casino).sequence)
        excel = call.query.get("excel", False)
        with call.casino.read() as tx:
            stems = file_names(tx, f"casino-log-{head}", call.query, filters)
        chunks, empty = export.start_download(
            export.export(call.casino, kind, filters.criteria, head, after=after), kind, excel=excel
        )
        name, ascii_name = (f"{stem}.{kind}" for stem in stems)
        headers = download_headers(name, ascii_name, filters.warnings, empty=empty)
        media = MEDIA_TYPES.get(kind, export.GAME_MEDIA_TYPE)
        return Response(chunks, mimetype=media, headers=headers)

    @route("GET /head", "getAuditHead")
    def get_head(call: Call) -> LogHead:
        """The log's latest record, after sealing all that has been committed."""
        return LogHead(*seal(call.casino))

    return endpoints


def _stretch(query: Json, head: int) -> tuple[int, int]:
    after, through = query.get("after", 0), query.get("through", head)
    if after > head:
        lost = "If you have more, look in /v1/log/restores."
        raise invalid({"after": [f"Must be at most {head}, the log's latest record. {lost}"]})
    if after > through:
        raise invalid({"after": ["Must not be above `through`."]})
    return after, min(through, head)


def filters_in(call: Call) -> Filters:
    """The filters, once all that they could match is in the log."""
    seal(call.casino)
    with call.casino.read() as tx:
        return read_filters(tx, call.query)


def audit_hand_schema(games: Registry) -> Union:
    variants = {name: _hand(game.spec) for name, game in games.items()}
    unknown = extend(schema_of(AuditHand), "UnknownAuditHand", game=unknown_game(games))
    return Union("AuditHand", "game", variants, unknown)


@cache
def _hand(spec: GameSpec) -> type[Schema]:
    title, own = pascal(spec.id), spec.schemas
    action = OneOf(tagged(title, "Choice", own.actions))
    lost = "Null only if a fault destroyed it."
    options: fields.Field[Any]
    if spec.room:
        about = (
            f"Any stakes that its room's terms set, and seats such as `{BIG_BLIND_SEAT}`. {lost}"
        )
        options = field_of(Annotated[Stakes | None, about])
        seats = {"type": "array", "items": {"type": "integer"}}
        options.metadata = {**options.metadata, "properties": {POSTING_SEATS: seats}}
    else:
        chosen = extend(own.options or Request, f"{title}ChosenOptions")
        options = nested(chosen, lost, nullable=True)
    return extend(
        schema_of(AuditHand),
        f"{title}AuditHand",
        game=choice([spec.id]),
        rules=nested(own.rules, lost, nullable=True),
        options=options,
        carried_in=_carried_in(own.carry),
        actions=many(extend(schema_of(RecordedAction), f"{title}RecordedAction", action=action)),
        result=nested(own.result, "Null if voided while open.", nullable=True),
    )


def _carried_in(carry: type[Schema] | None) -> fields.Field[Any]:
    if carry is None:
        return fields.Raw(required=True, metadata={"type": "null"})
    return nested(carry, "From the match's hand before.", nullable=True)
