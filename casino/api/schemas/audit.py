"""What the audit routes take and give, made exact for each game."""

from functools import cache
from typing import Any

from marshmallow import Schema, fields

from casino.api.schemas.hands import Explanation, unknown_game
from casino.api.schemas.players import Player
from casino.backoffice.bodies import (
    FINISHED,
    HandBody,
    RecordedAction,
    RecordedTransaction,
    VoidBody,
)
from casino.core.registry import Registry
from casino.core.shapes import (
    OneOf,
    Union,
    extend,
    hexadecimal,
    pascal,
    tagged,
)
from games.contract import GameSpec
from games.fields import Request, Shape, choice, many, nested, whole


class LogHead(Shape):
    """The latest record. Keep the hash: every later export must contain it."""

    sequence = whole("0 while the log is empty.")
    hash = hexadecimal(64)


class LaterVoid(VoidBody):
    """The record of an operator's void of a hand that had settled."""

    sequence = whole()
    hash = hexadecimal(64)


class _AuditHand(HandBody):
    sequence = whole("The record's number in the log.")
    hash = hexadecimal(64, "The record's hash. Check it in an export, which has it as sealed.")
    status = choice(FINISHED, "As of now: `voided` also after a `later_void`.")
    explanation = nested(Explanation, "Of the hand as it was played, before any later void.")
    later_void = nested(LaterVoid, nullable=True)
    names = many(Player, "The people dealt in. The log itself holds no names.")
    transactions = many(RecordedTransaction, "Of the hand or its match, and of a later void.")


def audit_hand_schema(games: Registry) -> Union:
    variants = {name: _hand(game.spec) for name, game in games.items()}
    unknown = extend(_AuditHand, "UnknownAuditHand", game=unknown_game(games))
    return Union("AuditHand", "game", variants, unknown)


@cache
def _hand(spec: GameSpec) -> type[Schema]:
    title, own = pascal(spec.id), spec.schemas
    action = OneOf(tagged(title, "Choice", own.actions))
    lost = "Null only if a fault destroyed it."
    options = extend(own.options or Request, f"{title}ChosenOptions")
    return extend(
        _AuditHand,
        f"{title}AuditHand",
        game=choice([spec.id]),
        rules=nested(own.rules, lost, nullable=True),
        options=nested(options, lost, nullable=True),
        carried_in=_carried_in(own.carry),
        actions=many(extend(RecordedAction, f"{title}RecordedAction", action=action)),
        result=nested(own.result, "Null if voided while open.", nullable=True),
    )


def _carried_in(carry: type[Schema] | None) -> fields.Field[Any]:
    if carry is None:
        return fields.Raw(required=True, metadata={"type": "null"})
    return nested(carry, "From the match's hand before.", nullable=True)
