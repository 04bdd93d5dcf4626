"""openapi.yaml keeps all that each release's spec promised."""

import json
from functools import reduce

import pytest

from tests.releases.breaks import breaks
from tests.releases.frozen import ROOT, read_spec, spec_of

GONE = object()
TEXT = {"type": "string"}
DEAL = "paths /v1/games/caribbean-stud/hands post"
ENTRIES = "paths /v1/wallet/entries get"
GIFT = "paths /v1/wallet/gifts post"
SCHEMAS = "components schemas"
WALLET = f"{SCHEMAS} Wallet"
ANTE = f"{SCHEMAS} CaribbeanStudDeal properties ante"
REACTION = f"{SCHEMAS} Reaction properties reaction"


def to(name):
    return {"$ref": f"#/components/schemas/{name}"}


def plus(item):
    return lambda items: [*items, item]


def but_first(items):
    return items[1:]


def query(name, **more):
    return {"name": name, "in": "query", "schema": TEXT, **more}


# Where in the first release's spec, what to put there, and what must be said of it.
BREAKING = [
    ("paths /v1/wallet", GONE, "operation GET /v1/wallet is gone"),
    ("paths /v1/me patch", GONE, "operation PATCH /v1/me is gone"),
    (f"{DEAL} operationId", "deal", "operationId changed"),
    (f"{DEAL} tags", ["Stud"], "tags changed"),
    ("paths /v1/games get security", [{"player": []}], "security changed"),
    ("components securitySchemes player scheme", "basic", "scheme changed"),
    ("servers", [{"url": "/api"}], "servers changed"),
    (f"{ENTRIES} parameters", but_first, "input query cursor is gone"),
    (f"{ENTRIES} parameters", plus(query("day", required=True)), "query day is required"),
    (f"{ENTRIES} parameters 0 in", "header", "input query cursor is gone"),
    (f"{ENTRIES} parameters 0 required", True, "cursor: required changed"),
    (f"{ENTRIES} parameters 0 schema pattern", "^[0-9]$", "request's pattern changed"),
    (f"{ENTRIES} parameters 1 schema type", "string", "limit: type changed"),
    (f"{ENTRIES} parameters 1 schema default", 20, "default changed"),
    (f"{ENTRIES} parameters 1 schema maximum", 100, "request's maximum changed"),
    ("components parameters IdempotencyKey name", "Key", "header Idempotency-Key is gone"),
    (f"{DEAL} requestBody", GONE, "input body is gone"),
    ("paths /v1/me patch requestBody required", True, "body: required changed"),
    (f"{GIFT} requestBody", {"required": True}, "new input body is required"),
    (f"{DEAL} requestBody content application/json", GONE, "application/json is gone"),
    (f"{DEAL} responses 201", GONE, "status 201 is gone"),
    (f"{DEAL} responses 409", GONE, "status 409 is gone"),
    (f"{DEAL} responses 202", {}, "202 is not a refusal"),
    (f"{DEAL} responses 429 headers", GONE, "header Retry-After is gone"),
    (f"{DEAL} responses 429 headers Retry-After required", False, "required changed"),
    (f"{DEAL} responses 429 headers Retry-After schema", TEXT, "Retry-After: type changed"),
    (f"{DEAL} responses 201 content application/json schema", to("Wallet"), "$ref changed"),
    ("paths /v1/audit/export get responses 200 content text/csv", GONE, "text/csv is gone"),
    (WALLET, GONE, "schema Wallet is gone"),
    (f"{WALLET} properties balance", GONE, "field balance is gone"),
    (f"{WALLET} properties balance type", "number", "Wallet.balance: type changed"),
    (f"{WALLET} properties balance type", ["integer", "null"], "Wallet.balance: type changed"),
    (f"{WALLET} properties balance minimum", -1, "answer's minimum changed"),
    (f"{WALLET} properties balance maximum", GONE, "answer's maximum changed"),
    (f"{WALLET} properties balance oneOf", [TEXT], "became a union"),
    (f"{WALLET} properties next_gift_at format", GONE, "format changed"),
    (f"{WALLET} required", but_first, "balance is no longer required"),
    (f"{WALLET} additionalProperties", False, "additionalProperties changed"),
    (f"{SCHEMAS} Problem required", plus("hand_id"), "hand_id is now required"),
    (f"{SCHEMAS} Problem properties code enum", but_first, "enum lost ['unreadable']"),
    (f"{SCHEMAS} Problem properties errors additionalProperties items type", "integer", "[][]"),
    (f"{SCHEMAS} Seat properties name type", "string", "Seat.name: type changed"),
    (f"{SCHEMAS} Seat properties player anyOf", lambda both: both[:1], "lost a member"),
    (f"{SCHEMAS} Seat properties kind enum", GONE, "enum changed"),
    (f"{SCHEMAS} WalletEntry properties reason enum", plus("prize"), "enum gained ['prize']"),
    (f"{SCHEMAS} StartBlocker properties code enum", plus("late"), "enum gained ['late']"),
    (f"{SCHEMAS} Proof properties hashes items pattern", GONE, "answer's pattern changed"),
    (f"{SCHEMAS} HoldemPot properties amount type", "string", "HoldemPot.amount: type changed"),
    (f"{SCHEMAS} PastHand oneOf", lambda members: members[:-1], "lost a member"),
    (f"{SCHEMAS} PastHand oneOf", lambda members: [to("Player"), *members], "$ref changed"),
    (f"{SCHEMAS} PastHand oneOf", plus({"type": "null"}), "became nullable"),
    (f"{SCHEMAS} PastHand discriminator propertyName", "id", "propertyName changed"),
    (f"{SCHEMAS} PastHand discriminator mapping holdem", GONE, "holdem no longer maps"),
    (f"{SCHEMAS} SignUp required", plus("email"), "email is now required"),
    (f"{SCHEMAS} SignUp required", plus("password"), "password is now required"),
    (f"{SCHEMAS} SignUp properties password minLength", 12, "request's minLength changed"),
    (f"{SCHEMAS} SignIn properties name maxLength", 24, "request's maxLength changed"),
    (f"{SCHEMAS} SignIn properties name pattern", "^a", "request's pattern changed"),
    (f"{REACTION} enum", but_first, "enum lost"),
    (f"{ANTE} minimum", 2, "request's minimum changed"),
    (f"{ANTE} enum", [100], "enum changed"),
    (f"{ANTE} multipleOf", 5, "multipleOf changed"),
]
HARMLESS = [
    {"info version": "1.1.0", "info description": "Other words."},
    {"paths /v1/news": {"get": {"operationId": "getNews"}}, "tags": plus({"name": "News"})},
    {"paths /v1/wallet put": {"operationId": "setWallet"}},
    {f"{DEAL} summary": "Deal.", f"{ANTE} description": "Coins."},
    {f"{DEAL} requestBody content application/json example": {"ante": 1}},
    {f"{DEAL} responses 404": {"description": "A new refusal."}},
    {f"{ENTRIES} parameters": lambda known: [query("day"), *known]},
    {f"{GIFT} requestBody": {"required": False}},
    {f"{WALLET} properties cursor": TEXT, f"{WALLET} required": plus("cursor")},
    {f"{SCHEMAS} SignUp properties email": TEXT},
    {f"{SCHEMAS} Problem properties code enum": plus("on_break")},
    {f"{REACTION} enum": plus("encore")},
    {f"{ANTE} maximum": 2000, f"{ENTRIES} parameters 0 schema pattern": GONE},
    {f"{SCHEMAS} Other": {"type": "object"}, f"{SCHEMAS} PastHand oneOf": plus(to("Other"))},
]


def breaks_after(changes):
    released = read_spec(spec_of("1.0.0"))
    changed = json.loads(json.dumps(released))
    for where, value in changes.items():
        *way, last = where.split()
        holder = reduce(lambda at, key: at[int(key) if isinstance(at, list) else key], way, changed)
        if value is GONE:
            del holder[last]
        else:
            holder[last] = value(holder[last]) if callable(value) else value
    return breaks(released, changed)


def test_nothing_released_is_dropped_or_retyped(version):
    found = breaks(read_spec(spec_of(version)), read_spec(ROOT / "openapi.yaml"))
    assert not found, "\n".join(found)


@pytest.mark.parametrize(("where", "value", "said"), BREAKING, ids=[row[2] for row in BREAKING])
def test_a_break_is_found(where, value, said):
    assert said in "\n".join(breaks_after({where: value}))


@pytest.mark.parametrize("changes", HARMLESS, ids=lambda changes: next(iter(changes)))
def test_an_addition_is_allowed(changes):
    assert breaks_after(changes) == []
