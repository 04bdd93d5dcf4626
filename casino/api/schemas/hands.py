"""The hand's envelope in the spec, made exact for each game."""

from functools import cache
from typing import Any

from marshmallow import Schema, ValidationError, fields, validates_schema

from casino.api.schemas.fields import OneOf, Union, hexadecimal, other_than, tagged
from casino.api.schemas.layout import LAYOUT
from casino.api.schemas.typed import schema_of
from casino.core.registry import HostedGame, Registry
from casino.core.schemas import extend, pascal
from casino.hands.answers import HandAnswer
from casino.hands.history import PastHand, Replayed, ReplayStep
from games.contract import GameSpec, Json
from games.fields import (
    Request,
    choice,
    many,
    nested,
    text,
)


class Seeded(Request):
    client_seed = hexadecimal(
        32, "Your own randomness for the next shuffle. Needs `commitment`.", optional=True
    )
    commitment = hexadecimal(64, "The `next_commitment` that the seed answers.", optional=True)

    @validates_schema
    def _seed_answers_a_commitment(self, data: Json, **_: Any) -> None:
        if "client_seed" in data and "commitment" not in data:
            raise ValidationError("Required with client_seed.", "commitment")


def action_request(spec: GameSpec) -> Union:
    turn = text("The hand's `turn`.")
    return tagged(pascal(spec.id), "Action", spec.schemas.actions, turn=turn)


@cache
def _legal_action(spec: GameSpec) -> Union:
    return tagged(pascal(spec.id), "Offer", spec.schemas.legal_actions)


def hand_schema(game: HostedGame, answer: type[HandAnswer], name: str = "Hand") -> type[Schema]:
    spec, schemas = game.spec, game.spec.schemas
    return extend(
        schema_of(answer),
        pascal(spec.id) + name,
        game=choice([spec.id]),
        legal_actions=many(OneOf(_legal_action(spec)), "Yours. Empty unless you are to act."),
        table=nested(schemas.table, "Null only if a fault left nothing to show.", nullable=True),
        result=nested(schemas.result, "Once played out, even if voided later.", nullable=True),
        layout=LAYOUT if game.has_layout else None,
    )


def past_hand_schema(games: Registry) -> Union:
    variants = {name: hand_schema(game, PastHand, "PastHand") for name, game in games.items()}
    unknown = extend(
        schema_of(PastHand), "UnknownPastHand", game=unknown_game(games), layout=LAYOUT
    )
    return Union("PastHand", "game", variants, unknown)


def replay_schema(games: Registry) -> Union:
    step = extend(schema_of(ReplayStep), "UnknownReplayStep", layout=LAYOUT)
    unknown = extend(
        schema_of(Replayed), "UnknownReplay", game=unknown_game(games), steps=many(step)
    )
    variants = {name: _replay(game.spec, game.has_layout) for name, game in games.items()}
    return Union("Replay", "game", variants, unknown)


def unknown_game(games: Registry) -> fields.String:
    return other_than(games, "A game that this spec does not list, such as one since removed.")


@cache
def _replay(spec: GameSpec, has_layout: bool) -> type[Schema]:
    title, layout = pascal(spec.id), LAYOUT if has_layout else None
    step = extend(
        schema_of(ReplayStep), f"{title}ReplayStep", table=nested(spec.schemas.table), layout=layout
    )
    return extend(schema_of(Replayed), f"{title}Replay", game=choice([spec.id]), steps=many(step))
