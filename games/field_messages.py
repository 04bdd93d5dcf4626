"""Rewords marshmallow's stock messages to say what is allowed, in words that anyone can read.

Each starts with "Must", so that a form can put the field's label in front of it. A message that
a schema's author wrote is kept.
"""

from copy import copy
from typing import Any

from marshmallow import fields, validate

_KINDS: dict[type, str] = {
    fields.Integer: "a whole number",
    fields.Number: "a number",
    fields.Boolean: "true or false",
    fields.Email: "an email address",
    fields.Url: "a web address",
    fields.String: "text",
    fields.List: "a list",
    fields.Mapping: "an object",
}


def reword(field: "fields.Field[Any]") -> None:
    """`field` is a schema's own shallow copy, so its parts are replaced and never changed."""
    kind = next((words for each, words in _KINDS.items() if isinstance(field, each)), None)
    plain = {"required": "Must be given.", "null": "Must have a value."}
    if kind:
        plain |= dict.fromkeys(("invalid", "special", "too_large"), f"Must be {kind}.")
    stock = [vars(each).get("default_error_messages", {}) for each in type(field).__mro__]
    field.error_messages = {
        key: plain[key] if key in plain and any(each.get(key) == now for each in stock) else now
        for key, now in field.error_messages.items()
    }
    field.validators = [_reworded(check, field) for check in field.validators]
    if isinstance(field, fields.List):
        reword(field.inner)


def _reworded(check: Any, field: "fields.Field[Any]") -> Any:
    if getattr(check, "error", None) not in (None, getattr(check, "default_message", None)):
        return check
    match check:
        case validate.Range():
            message = f"Must be {_range(check)}."
        case validate.Length() if isinstance(field, fields.String):
            message = f"Must be {_count(check, 'character')} long."
        case validate.Length():
            message = f"Must have {_count(check, 'item')}."
        case validate.ContainsOnly():
            message = "Must have only these: {choices}."
        case validate.NoneOf():
            message = "Must be none of: {values}."
        case validate.Regexp():
            message = "Must be written in the way that the game's rules give."
        case _:
            return check
    reworded = copy(check)
    reworded.error = message
    return reworded


def _range(check: validate.Range) -> str:
    least, most = _figure(check.min), _figure(check.max)
    if least and most and check.min_inclusive and check.max_inclusive:
        return least if least == most else f"from {least} to {most}"
    above = least and f"{'at least' if check.min_inclusive else 'more than'} {least}"
    below = most and f"{'at most' if check.max_inclusive else 'less than'} {most}"
    return " and ".join(filter(None, (above, below)))


def _figure(bound: object) -> str:
    return "" if bound is None else f"{bound:,}" if isinstance(bound, int | float) else str(bound)


def _count(check: validate.Length, thing: str) -> str:
    least, most = (check.min, check.max) if check.equal is None else (check.equal, check.equal)
    last = least if most is None else most
    things = f"{_figure(last)} {thing}{'' if last == 1 else 's'}"
    if most is None:
        return f"at least {things}"
    if least == most:
        return things
    return f"{least:,} to {things}" if least else f"at most {things}"
