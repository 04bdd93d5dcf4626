"""The auditors' routes: hands, the export, players, reconciliation and the reports."""

from functools import cache
from typing import Annotated, Any

from flask import Response
from marshmallow import Schema, fields
from msgspec import Struct

from casino.accounts.coins import WalletEntry
from casino.api.call import Call, Encoded
from casino.api.downloads import DOWNLOAD_HEADERS, download_headers
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.fields import OneOf, Union, identifier, query_whole, tagged
from casino.api.schemas.filters import excel_field, filter_fields, period_fields, searchable
from casino.api.schemas.hands import replay_schema, unknown_game
from casino.api.schemas.queries import PageQuery
from casino.api.schemas.typed import field_of, page_of, schema_of
from casino.audit import export, grants, hands, players, reconcile_runs
from casino.audit.export import file_names
from casino.audit.filters import FilteredPage, Filters, read_filters, read_period
from casino.audit.hands import AuditHand
from casino.audit.players import AuditPlayer
from casino.audit.reconcile import Reconciliation
from casino.audit.reconcile_runs import ReconciliationRun
from casino.audit.reports import returns, shuffles, transfers
from casino.audit.reports.returns import UNITS
from casino.core.downloads import MEDIA_TYPES
from casino.core.registry import Registry
from casino.core.schemas import extend, pascal
from casino.core.values import Hex64, Whole
from casino.hands.history import Replayed
from casino.journal.records import RecordedAction
from casino.journal.sealer import seal
from casino.matches.formats.format import Stakes
from casino.storage.context import Tx
from casino.storage.paging import Page, PageOf
from games.contract import BIG_BLIND_SEAT, POSTING_SEATS, GameSpec
from games.fields import Request, choice, many, nested

_DOWNLOADS = {
    MEDIA_TYPES["ndjson"]: "One log record a line, as sealed. `casino verify` checks it.",
    MEDIA_TYPES["csv"]: "A row for each player in each hand.",
    export.GAME_MEDIA_TYPE: "A game's own format, of its settled hands only.",
}


endpoints: list[Endpoint] = []
"""Those that are the same whatever games are installed."""
route = Routes(endpoints, "Audit", "auditor", "/v1/audit")


def audit_endpoints(games: Registry) -> list[Endpoint]:
    return _hand_endpoints(games) + endpoints + _report_endpoints(games)


class LogHead(Struct):
    """The latest record. Keep the hash: every later export must contain it."""

    sequence: Annotated[Whole, "0 while the log is empty."]
    hash: Hex64


def _hand_endpoints(games: Registry) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "Audit", "auditor", "/v1/audit")
    hand = audit_hand_schema(games)
    search = extend(PageQuery, "AuditQuery", **filter_fields(games))
    formats = [*MEDIA_TYPES, *export.game_formats(games)]
    download = extend(
        Request,
        "ExportQuery",
        format=choice(formats, "`ndjson` unless given.", optional=True),
        **filter_fields(games),
        excel=excel_field(),
    )

    @route("GET /hands", "listAuditHands", query=search, answer=page_of(hand, FilteredPage))
    def list_hands(call: Call) -> FilteredPage[hands.AuditHand]:
        """Finished hands, newest first, with every card."""
        filters = _filters_in(call)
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
        that belong with them. If the server fails midway, it breaks the transfer off.
        """
        kind, filters = call.query.get("format", "ndjson"), _filters_in(call)
        head, excel = seal(call.casino).sequence, call.query.get("excel", False)
        with call.casino.read() as tx:
            stems = file_names(tx, f"casino-log-{head}", call.query, filters)
        chunks, empty = export.start_download(
            export.export(call.casino, kind, filters.criteria, head), kind, excel=excel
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


def _filters_in(call: Call) -> Filters:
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


class LookupQuery(Request):
    q = searchable("An id, or a whole name in any case.", least=0)


class PlayersQuery(PageQuery):
    q = searchable("A part of a name, in any case, or a whole id. Everyone without it.", least=0)
    cursor = identifier("A page's `next`.", optional=True)


StatementQuery = extend(PageQuery, "AuditStatementQuery", **period_fields("entries made"))
GrantsQuery = extend(
    PageQuery,
    "AuditGrantsQuery",
    player=searchable("Only grants to the player with this id or name."),
    **period_fields("grants made"),
)


@route("GET /lookup", "lookUpAudit", query=LookupQuery)
def look_up(call: Call) -> players.Lookup:
    """The hand, match or player that has this id, or the player with this whole name."""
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
    """A player's statement as they see it, newest first."""
    period = read_period(call.query)
    with call.casino.read() as tx:
        return players.statement(tx, call.path["player_id"], period, Page.asked(call.query))


@route("GET /grants", "listAuditGrants", query=GrantsQuery)
def list_grants(call: Call) -> PageOf[grants.AuditGrant]:
    """The coins that operators have granted, newest first, with who did it and why."""
    criteria = _filters_in(call).criteria
    with call.casino.read() as tx:
        return grants.list_grants(tx, criteria, Page.asked(call.query))


@route("GET /reconciliation", "getReconciliation")
def get_reconciliation(call: Call) -> Reconciliation:
    """Check the ledger, the wallets, the tables and the log against each other.

    It reads all of them, as of one moment after the request, while play goes on. On a large log
    that outlasts a proxy's patience, so use `/v1/audit/reconciliations` there.
    """
    return reconcile_runs.fresh_report(call.casino)


@route("POST /reconciliations", "startReconciliation")
def start_reconciliation(call: Call) -> Encoded[ReconciliationRun]:
    """Start a reconciliation without waiting for it. If one is running, this just gives that."""

    def claim_run(tx: Tx) -> ReconciliationRun:
        run, is_new = reconcile_runs.claim_run(tx)
        if is_new:
            tx.on_commit.append(lambda: reconcile_runs.launch_run(call.casino, int(run.id)))
        return run

    return call.once(claim_run)


@route("GET /reconciliations", "listReconciliations")
def list_reconciliations(call: Call) -> PageOf[ReconciliationRun]:
    """The last ten reconciliations, newest first, with their progress or their reports."""
    with call.casino.read() as tx:
        return PageOf(reconcile_runs.latest_runs(tx), None)


class ReturnsQuery(Request):
    by = choice(UNITS, "Also give `periods` of this length, in the zone `tz`.", optional=True)
    top_players = query_whole("Also give `players`: so many of those who wagered most.", 1, 200)


class TransfersQuery(PageQuery):
    flagged = fields.Boolean(
        truthy={"true"},
        falsy={"false"},
        error_messages={"invalid": "Must be true or false."},
        metadata={"description": "If true, only the flagged pairs."},
    )


def _report_endpoints(games: Registry) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "Audit", "auditor", "/v1/audit")
    of_returns = extend(ReturnsQuery, "ReturnsQuery", **filter_fields(games))
    of_transfers = extend(TransfersQuery, "TransfersQuery", **filter_fields(games))
    of_shuffles = extend(Request, "ShufflesQuery", **filter_fields(games))

    @route("GET /returns", "listReturns", query=of_returns)
    def list_returns(call: Call) -> FilteredPage[returns.GameReturn]:
        """Each house game's observed return, beside the theoretical one."""
        unit, players = call.query.get("by"), call.query.get("top_players")
        return returns.list_returns(call.casino, _filters_in(call), unit, players)

    @route("GET /transfers", "listTransfers", query=of_transfers)
    def list_transfers(call: Call) -> transfers.TransferPage:
        """What one person lost to another, net, largest first, with chip dumping flagged.

        With `player`, the pairs that they are one of. Voided hands count in no pair. A
        tournament counts when it ends, by its prizes less its buy-ins.
        """
        page, only_flagged = Page.asked(call.query), call.query.get("flagged", False)
        return transfers.list_transfers(call.casino, _filters_in(call), page, only_flagged)

    @route("GET /shuffles", "testShuffles", query=of_shuffles)
    def test_shuffles(call: Call) -> shuffles.ShuffleReport:
        """Statistical tests of the recorded decks, those of voided hands included."""
        return shuffles.report_shuffles(call.casino, _filters_in(call))

    return endpoints
