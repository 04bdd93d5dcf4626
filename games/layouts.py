"""Layouts: one for a game that arranges none, from its schemas and its view; and any as JSON."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from marshmallow import Schema, fields

from games.contract import DECK, Fact, Json, Layout, Row, Schemas
from games.fields import MAX_COINS, MAX_SEAT
from games.poker import RankedHand

MOST_LINES = 8
"""Of a list that is not by seat, such as the moves so far. The latest are kept."""
_ON_THE_FELT = {"pot", "bet", "ante", "stake", "wager"}

Field = fields.Field[Any] | None


class _Place(NamedTuple):
    name: str
    label: str
    seat: int | None


def plain_layout(schemas: Schemas, table: Json, result: Json | None) -> Layout:
    top = _Place("", "", None)
    parts = list(_in_object(table, _fields(schemas.table), top))
    shown = {card for part in parts if isinstance(part, Row) for card in part.cards}
    # The hand's explanation gives the net.
    ending = {name: value for name, value in (result or {}).items() if name != "net"}
    for part in _in_object(ending, _fields(schemas.result), top):
        if not (part in parts or (isinstance(part, Row) and shown.issuperset(part.cards))):
            parts.append(part)
    return Layout(
        rows=[part for part in parts if isinstance(part, Row)],
        facts=[part for part in parts if isinstance(part, Fact)],
    )


def as_json(layout: Layout) -> Json:
    """Raises `ValueError` or the like for whatever a client could not draw."""
    rows = [
        {
            "name": _text(row.name),
            "label": _text(row.label),
            "cards": [card if card is None else _card(card) for card in row.cards],
            "seat": _seat(row.seat),
            "note": _text(row.note),
            "counting": [_card(card) for card in row.counting],
        }
        for row in layout.rows
    ]
    facts = [
        {
            "label": _text(label),
            "text": _text(value) if isinstance(value, str) else f"{value:,}",
            "seat": _seat(seat),
            "chips": value if chips and type(value) is int and 0 <= value <= MAX_COINS else None,
        }
        for label, value, seat, chips in layout.facts
    ]
    pay_table = [
        {"label": _text(label), "pays": _text(pays), "won": bool(won)}
        for label, pays, won in layout.pay_table
    ]
    actions = {_text(kind): _text(words) for kind, words in layout.actions.items()}
    words = {"prompt": _text(layout.prompt), "actions": actions}
    return {"rows": rows, "facts": facts, **words, "pay_table": pay_table}


def _text(value: str) -> str:
    return value.encode().decode()  # Neither a number nor half of a surrogate pair gets through.


def _card(value: str) -> str:
    if value not in DECK:
        raise ValueError(f"{value!r} is not a card.")
    return value


def _seat(value: int | None) -> int | None:
    if value is not None and (type(value) is not int or not 0 <= value <= MAX_SEAT):
        raise ValueError(f"{value!r} is not a seat.")
    return value


def title(name: str, field: Field = None) -> str:
    words = name.replace("_", " ").replace("-", " ")
    return str((field and field.metadata.get("title")) or words[:1].upper() + words[1:])


@cache
def _fields(schema: type[Schema]) -> dict[str, Field]:
    return {field.data_key or name: field for name, field in schema().fields.items()}


def _inner(field: Field) -> dict[str, Field]:
    return _fields(type(field.schema)) if isinstance(field, fields.Nested) else {}


def _holds(field: Field) -> str | None:
    return field.metadata.get("holds") if field else None


def _is_card(value: object, field: Field) -> bool:
    return _holds(field) == "card" if value is None else isinstance(value, str) and value in DECK


def _in_object(data: Json, known: dict[str, Field], within: _Place) -> Iterator[Row | Fact]:
    by_seat = type(data.get("seat")) is int
    if by_seat:
        within = within._replace(label="", seat=data["seat"])
    for name, value in data.items():
        if not (by_seat and name == "seat"):
            label = title(name, known.get(name))
            label = f"{within.label}: {label[:1].lower()}{label[1:]}" if within.label else label
            yield from _in_value(value, known.get(name), _Place(name, label, within.seat))


def _in_value(value: Any, field: Field, place: _Place) -> Iterator[Row | Fact]:
    name, label, seat = place
    if _is_card(value, field):
        yield Row(name, label, [value], seat)
    elif isinstance(value, list):
        yield from _in_list(value, field.inner if isinstance(field, fields.List) else None, place)
    elif isinstance(value, dict):
        if isinstance(field, fields.Nested) and isinstance(field.schema, RankedHand):
            yield Fact(label, value["description"], seat)
        else:
            yield from _in_object(value, _inner(field), place)
    elif value is True:
        yield Fact(label, "", seat)
    elif type(value) is int and _holds(field) == "seat":
        yield Fact(label, "", value)
    elif type(value) is int:
        yield Fact(label, value, seat, chips=name in _ON_THE_FELT)
    elif value:
        yield Fact(label, _in_words(value, field), seat)


def _in_list(items: list[Any], field: Field, place: _Place) -> Iterator[Row | Fact]:
    name, label, seat = place
    seats = [item.get("seat") if isinstance(item, dict) else None for item in items]
    if not items:
        return
    if all(_is_card(item, field) or item is None for item in items) and (
        any(items) or _holds(field) == "card"
    ):
        yield Row(name, label, items, seat)
    elif _holds(field) == "seat" or (
        all(type(each) is int for each in seats) and len(set(seats)) == len(seats)
    ):
        for item in items:
            yield from _in_value(item, field, place)
    elif any(isinstance(item, dict | list) for item in items):
        for number, item in enumerate(items, 1):
            here = place._replace(label=f"{label} {number}" if len(items) > 1 else label)
            parts = list(_in_value(item, field, here))
            if any(isinstance(part, Row) for part in parts):
                yield from parts
            elif number > len(items) - MOST_LINES:
                yield Fact(here.label, _in_words(item, field), seat)
    else:
        yield Fact(label, _in_words(items, field), seat)


def _in_words(value: Any, field: Field) -> str:
    if isinstance(value, list):
        inner = field.inner if isinstance(field, fields.List) else field
        return ", ".join(_in_words(item, inner) for item in value if item is not None)
    if isinstance(value, dict):
        known = _inner(field)
        return ", ".join(
            f"{title(name, known.get(name)).lower()} {_in_words(item, known.get(name))}".strip()
            for name, item in value.items()
            if item is not None and item is not False
        )
    if type(value) is int:
        return f"{value + 1}" if _holds(field) == "seat" else f"{value:,}"
    if value is True:
        return ""
    # A choice is a name for programs, such as `two_pair`. Other text is the game's own words.
    return str(value).replace("_", " ") if field and field.validators else str(value)
