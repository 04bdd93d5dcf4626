"""The hand's envelope in the spec, made exact for each game."""

from functools import cache
from typing import Any

from marshmallow import Schema, ValidationError, fields, validates_schema

from casino.api.schemas.layout import LAYOUT
from casino.api.schemas.players import Player
from casino.core.registry import HostedGame, Registry
from casino.core.shapes import (
    Fields,
    OneOf,
    Union,
    extend,
    games_own,
    hexadecimal,
    moment,
    other_than,
    pascal,
    tagged,
)
from games.contract import GameSpec, Json
from games.fields import (
    Request,
    Shape,
    card,
    choice,
    declared,
    flag,
    many,
    nested,
    seat,
    signed,
    text,
    whole,
)

CHOOSERS = ("person", "computer", "cover")
STATUSES = ("open", "settled", "voided")


class Seeded(Request):
    client_seed = hexadecimal(
        32, "Your own randomness for the next shuffle. Needs `commitment`.", optional=True
    )
    commitment = hexadecimal(64, "The `next_commitment` that the seed answers.", optional=True)

    @validates_schema
    def _seed_answers_a_commitment(self, data: Json, **_: Any) -> None:
        if "client_seed" in data and "commitment" not in data:
            raise ValidationError("Required with client_seed.", "commitment")


class ClientSeed(Shape):
    seat = seat()
    seed = hexadecimal(32)


class DealtPlayer(Shape):
    seat = seat()
    kind = choice(["human", "computer"])
    player = nested(Player, "Null for a computer.", nullable=True)
    name = text("The player's or the computer's.")


class Move(Shape):
    """Who made a move. What it was is in the game's `table`."""

    seat = seat()
    by = choice(CHOOSERS, "`cover` is a computer playing a person's seat.")


class OpenedCard(Shape):
    card = card()
    index = whole("Where it came in the order of dealing, from 0.", most=51)
    position = whole("Where it lay in the hidden deck, from 0.", most=51)
    salt = hexadecimal(32)


class Proof(Shape):
    """Shows that the cards you saw were fixed before your seed. It opens no other card."""

    version = whole()
    commitment = hexadecimal(64)
    client_seeds = many(ClientSeed)
    hashes = many(hexadecimal(64), "One for each position in the hidden deck.")
    cards = many(OpenedCard)


class Explanation(Shape):
    """A finished hand in words. They hold players' names, so show them as text."""

    headline = text("Such as `You lose 800`. If you were not in it, the largest winner's net.")
    net = signed("Yours: 0 if the hand is void, null if you were not in it.", nullable=True)
    lines = many(text(), "Who won what and why, one line a pot. After a void, what it moved.")


class _Envelope(Shape):
    id = text()
    status = choice(STATUSES)
    turn = text("Quote it with an action. Null once the hand is over.", nullable=True)
    to_act = seat(nullable=True)
    explanation = nested(Explanation, "Null while the hand is open.", nullable=True)
    void_reason = text("Why the hand was voided, for the player.", nullable=True)
    commitment = text("What this hand's deck was committed to.")
    players = many(DealtPlayer, "As dealt: seats change hands.")
    moves = many(Move)
    opened_at = moment()
    finished_at = moment(nullable=True)


class _ReplayStep(Shape):
    at = moment()
    to_act = seat(nullable=True)
    by = choice(CHOOSERS, nullable=True)
    seat = seat("Whose move led here; null for the deal.", nullable=True)
    action = fields.Dict(
        **declared(
            "That move, as it was posted. A player gets only their own, since a game may keep"
            " moves secret.",
            {"nullable": True},
        )
    )


class _Replay(Shape):
    id = text()
    complete = flag("Whether `steps` reach the end that was recorded. If not, do not rely on them.")
    reason = text("Why it is not `complete`, in a sentence to show. Null if it is.", nullable=True)


def action_request(spec: GameSpec) -> Union:
    turn = text("The hand's `turn`.")
    return tagged(pascal(spec.id), "Action", spec.schemas.actions, turn=turn)


@cache
def _legal_action(spec: GameSpec) -> Union:
    return tagged(pascal(spec.id), "Offer", spec.schemas.legal_actions)


def hand_schema(game: HostedGame, name: str = "Hand", **more: Any) -> type[Schema]:
    spec, schemas = game.spec, game.spec.schemas
    return extend(
        _Envelope,
        pascal(spec.id) + name,
        game=choice([spec.id]),
        legal_actions=many(OneOf(_legal_action(spec)), "Yours. Empty unless you are to act."),
        table=nested(schemas.table, "Null only if a fault left nothing to show.", nullable=True),
        result=nested(schemas.result, "Once played out, even if voided later.", nullable=True),
        **(LAYOUT if game.has_layout else {}),
        **more,
    )


def past_hand_schema(games: Registry) -> Union:
    more: Fields = {
        "you": seat("Your seat in this hand.", nullable=True),
        "net": signed("What you won or lost; 0 if voided."),
        "for_chips": flag("`net` and the stacks are a tournament's chips, not coins."),
        "match_id": text(nullable=True),
        "hand_number": whole(nullable=True),
        "proof": nested(
            Proof, "Null if a fault destroyed the deck, or a sandbox stacked it.", nullable=True
        ),
    }
    variants = {name: hand_schema(game, "PastHand", **more) for name, game in games.items()}
    unknown = extend(
        _Envelope,
        "UnknownPastHand",
        game=unknown_game(games),
        legal_actions=many(games_own(nullable=False)),
        table=games_own(),
        result=games_own(),
        **LAYOUT,
        **more,
    )
    return Union("PastHand", "game", variants, unknown)


def replay_schema(games: Registry) -> Union:
    step = extend(_ReplayStep, "UnknownReplayStep", table=games_own(nullable=False), **LAYOUT)
    unknown = extend(_Replay, "UnknownReplay", game=unknown_game(games), steps=many(step))
    variants = {name: _replay(game.spec, game.has_layout) for name, game in games.items()}
    return Union("Replay", "game", variants, unknown)


def unknown_game(games: Registry) -> fields.String:
    return other_than(games, "A game that this spec does not list, such as one since removed.")


@cache
def _replay(spec: GameSpec, laid_out: bool) -> type[Schema]:
    title = pascal(spec.id)
    drawn = {"table": nested(spec.schemas.table), **(LAYOUT if laid_out else {})}
    step = extend(_ReplayStep, f"{title}ReplayStep", **drawn)
    return extend(_Replay, f"{title}Replay", game=choice([spec.id]), steps=many(step))
