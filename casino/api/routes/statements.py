"""Statements of a period, and signing a month off (R1, R2)."""

from codecs import BOM_UTF8
from datetime import UTC
from typing import Any

import msgspec
from flask import Response
from marshmallow import ValidationError, fields

from casino.api.call import Call
from casino.api.downloads import disposition
from casino.api.endpoints import Endpoint, Routes
from casino.api.routes.audit import filters_in
from casino.api.routes.operator import reason_field
from casino.api.schemas.filters import excel_field, period_fields, searchable, zone_field
from casino.api.schemas.queries import PageQuery
from casino.api.schemas.typed import schema_of
from casino.audit.export import file_names
from casino.audit.statements import sign_offs
from casino.audit.statements.sign_offs import Signing, SignOff
from casino.audit.statements.statement import Asked, Statement, statement, statement_csv
from casino.core.downloads import MEDIA_TYPES
from casino.core.periods import MONTH_PATTERN, Month
from casino.core.problems import invalid
from casino.core.schemas import extend
from casino.journal.records import Figures
from casino.storage.paging import Page, PageOf
from games.fields import Request, choice, nested, signed

endpoints: list[Endpoint] = []
route = Routes(endpoints, "Audit", "auditor", "/v1/audit")


class _Month(fields.Field[Month]):
    def __init__(self, about: str, *, required: bool) -> None:
        described = {"description": about, "type": "string", "pattern": MONTH_PATTERN}
        super().__init__(required=required, metadata=described)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Month:
        try:
            return Month.read(str(value))
        except ValueError as fault:
            raise ValidationError(str(fault)) from None


StatementQuery = extend(
    Request,
    "StatementQuery",
    month=_Month("Such as `2026-01`, in place of `day`, `from` and `to`.", required=False),
    **period_fields("coins that moved") | {"tz": zone_field("the period and its `steps`")},
    player=searchable("The id or name of a player. The whole casino without it."),
    format=choice(["json", "csv"], "`json` unless given.", optional=True),
    excel=excel_field(),
)


class AgreedFigures(Request):
    opening = signed()
    movements = fields.Dict(fields.String(), signed(), required=True)
    closing = signed()


class SignOffRequest(Request):
    month = _Month("Such as `2026-01`.", required=True)
    tz = zone_field("the month")
    note = reason_field("For other staff. It is not in the log.", optional=True)
    figures = nested(
        AgreedFigures,
        "From the statement that you read. If they have changed since, nothing is signed.",
        optional=True,
    )


@route(
    "GET /statement",
    "getStatement",
    query=StatementQuery,
    answer=schema_of(Statement),
    downloads={MEDIA_TYPES["csv"]: "With `format=csv`: the opening, each line and the closing."},
)
def get_statement(call: Call) -> Statement | Response:
    """The coins at a period's start and end, and what moved them. With no period, all time.

    One period's `closing` is the next one's `opening`. Play counts when it pays out, and a void
    when it is made. What reaches the log after a month is signed off counts after that month.
    """
    query, filters = call.query, filters_in(call)
    since, until = filters.criteria.since, filters.criteria.until
    if month := query.get("month"):
        if {"day", "from", "to"} & query.keys():
            raise invalid({"month": ["Must be left out if a day or a time is given."]})
        since, until = month.period(filters.zone)
    shown = statement(call.casino, Asked(filters.criteria.player, since, until, filters.zone))
    if query.get("format") != "csv":
        return shown
    stem = f"casino-statement-{month}-{filters.zone}" if month else "casino-statement"
    with call.casino.read() as tx:
        names = [f"{each}.csv" for each in file_names(tx, stem, query, filters)]
    return Response(
        (BOM_UTF8 if query.get("excel") else b"") + statement_csv(shown),
        mimetype=MEDIA_TYPES["csv"],
        headers={"Content-Disposition": disposition(*names)},
    )


@route(
    "POST /sign-offs",
    "signOffMonth",
    body=SignOffRequest,
    status=201,
    refusals=["month_not_ended", "already_signed_off", "figures_changed"],
)
def sign_off_month(call: Call) -> SignOff:
    """Agree to the casino's statement for a month that has ended. It cannot be undone.

    The log records who did, the figures and a checkpoint that covers them. They then never change.
    Several members of staff may each sign the same month.
    """
    body = call.body
    agreed = Figures(**body["figures"]) if "figures" in body else None
    signing = Signing(body["month"], body.get("tz", UTC), body.get("note"), agreed)
    sign_offs.prepare(call.casino, signing)
    made = call.once(lambda tx: sign_offs.sign_off(tx, call.caller.id, signing))
    with call.casino.read() as tx:
        return sign_offs.get_sign_off(tx, msgspec.json.decode(made, type=sign_offs.Made))


@route("GET /sign-offs", "listSignOffs", query=PageQuery)
def list_sign_offs(call: Call) -> PageOf[SignOff]:
    """Every sign-off, latest first, including any that a restore lost."""
    with call.casino.read() as tx:
        return sign_offs.list_sign_offs(tx, Page.asked(call.query))
