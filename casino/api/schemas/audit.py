"""What the audit routes take and give, made exact for each game."""

from functools import cache
from typing import Annotated, Any

from marshmallow import Schema, fields

from casino.api.schemas.fields import OneOf, Union, tagged
from casino.api.schemas.hands import unknown_game
from casino.api.schemas.typed import field_of, schema_of
from casino.audit.hands import AuditHand
from casino.core.registry import Registry
from casino.core.schemas import extend, pascal
from casino.journal.records import RecordedAction
from casino.matches.formats.format import Stakes
from games.contract import BIG_BLIND_SEAT, GameSpec
from games.fields import (
    Request,
    choice,
    many,
    nested,
)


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
        about = f"Any stakes that its room's terms set, and `{BIG_BLIND_SEAT}`. {lost}"
        options = field_of(Annotated[Stakes | None, about])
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
