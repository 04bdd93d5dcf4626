"""Turns a request's text into checked data, or into a refusal that names the field."""

import hashlib
import re
from collections.abc import Iterator
from typing import Any

import orjson
from flask import Request
from gunicorn.http.errors import ParseException
from marshmallow import Schema, ValidationError

from casino.accounts.idempotency import Key
from casino.api.schemas.fields import Body, Union
from casino.core.cooperation import MAX_BODY_SECONDS
from casino.core.problems import Problem, invalid
from casino.core.schemas import load
from games import fields
from games.contract import Json

MAX_BODY_BYTES = 64 * 1024
MAX_NESTING = 16
KEY_PATTERN = "[ -~]{1,255}"
_MAX_ERRORS = 20


def too_large() -> Problem:
    return Problem("too_large", f"Send a body of at most {MAX_BODY_BYTES // 1024} KiB.")


def bearer_token(request: Request) -> str:
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def read_json(request: Request) -> Json:
    """The body as an object, whatever its Content-Type says. No body reads as `{}`."""
    raw = _read_body(request)
    if not raw.strip():
        return {}
    try:
        data = orjson.loads(raw)
    except orjson.JSONDecodeError as fault:
        raise Problem("unreadable", f"Send the body as JSON in UTF-8: {fault}.") from None
    if _too_deep(data, MAX_NESTING):
        raise Problem("unreadable", f"Nest the body at most {MAX_NESTING} levels deep.")
    if not isinstance(data, dict):
        raise invalid({"body": ["Must be a JSON object."]})
    return data


def _read_body(request: Request) -> bytes:
    length = request.content_length
    if length and length > MAX_BODY_BYTES:
        raise too_large()
    try:
        raw = request.get_data(cache=False) if length is None else request.input_stream.read(length)
    except (ParseException, OSError):
        raise _incomplete_body() from None
    # The app's cap is one byte higher, so that a chunked body that it cut short shows here.
    if len(raw) > MAX_BODY_BYTES:
        raise too_large()
    # gunicorn hands over whatever came, and a body lost on the way must not read as `{}`.
    if len(raw) < (length or 0):
        raise _incomplete_body()
    return raw


def _incomplete_body() -> Problem:
    return Problem("unreadable", f"Send the whole body, within {MAX_BODY_SECONDS} seconds.")


def read_query(request: Request, schema: type[Schema] | None) -> Json:
    if schema is None and not request.query_string:
        return {}
    arguments = dict(request.args.lists())
    if repeated := [name for name, values in arguments.items() if len(values) > 1]:
        raise invalid({name[:64]: ["Must be given once."] for name in repeated[:_MAX_ERRORS]})
    return validate(
        schema or fields.Request, {name: values[0] for name, values in arguments.items()}
    )


def read_key(request: Request, caller_id: str, body: Json) -> Key | None:
    key = request.environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is None:
        return None
    if not re.fullmatch(KEY_PATTERN, key):
        raise invalid({"Idempotency-Key": ["Must be 1 to 255 printable ASCII characters."]})
    # The query only shapes the answer, and a retry may well carry a newer `after`.
    asked = orjson.dumps([request.path, body], default=str, option=orjson.OPT_SORT_KEYS)
    return Key(caller_id, key, hashlib.sha256(asked).hexdigest())


def validate(shape: Body, data: Json) -> Json:
    try:
        return shape.load(data) if isinstance(shape, Union) else load(shape, data)
    except ValidationError as fault:
        errors = sorted(_errors_by_field(fault.messages, ""))
        raise invalid(dict(errors[:_MAX_ERRORS])) from None


def _errors_by_field(messages: Any, field: str) -> Iterator[tuple[str, list[str]]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _errors_by_field(inner, f"{field}.{name}" if field else str(name))
    else:
        yield field[:64], [str(message) for message in messages]


def _too_deep(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_too_deep(item, levels - 1) for item in inner)
