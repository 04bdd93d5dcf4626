"""What the audit routes take and give, made exact for each game."""

from functools import cache
from typing import Any, get_args

from marshmallow import Schema, fields

from casino.api.schemas.hands import Explanation, unknown_game
from casino.api.schemas.players import Player
from casino.api.schemas.terms import any_stakes
from casino.audit.bodies import (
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
    moment,
    pascal,
    tagged,
)
from casino.hands.hand import Cause
from games.contract import BIG_BLIND_SEAT, GameSpec
from games.fields import (
    Request,
    Shape,
    choice,
    flag,
    many,
    nested,
    seat,
    signed,
    text,
    whole,
)


class LogHead(Shape):
    """The latest record. Keep the hash: every later export must contain it."""

    sequence = whole("0 while the log is empty.")
    hash = hexadecimal(64)


class LaterVoid(VoidBody):
    """The record of an operator's void of a hand that had settled."""

    sequence = whole()
    hash = hexadecimal(64)


class AuditSeat(Shape):
    seat = seat()
    kind = choice(["human", "computer"])
    player_id = text("Null for a computer.", nullable=True)
    name = text("The person's, or the computer's as the table showed it.")
    stack_before = whole()
    net = signed("What the hand counts for: 0 if it is void. The CSV's `net`.")
    net_as_played = signed("Before any later void.")


class Operator(Shape):
    id = text("As in `casino staff list`.")
    name = text("Even if they have been revoked. Render it as text, never as markup.")


class VoidedShare(Shape):
    """What a void did to one person's wallet."""

    seat = seat()
    player_id = text()
    moved = signed("A stake or a loss given back, or as much of a win as is taken back so far.")
    owed = whole("Winnings that they will repay as their committed coins come back.")
    written_off = whole("Winnings that they had no coins to repay.")


class VoidStory(Shape):
    """Who voided a hand, when and why, and what that did."""

    after_settling = flag("False if it was voided while open.")
    cause = choice(get_args(Cause))
    at = moment()
    reason = text("The operator's, or the fault. Render it as text, never as markup.")
    operator = nested(Operator, "Null if it was automatic.", nullable=True)
    people = many(VoidedShare)
    house = signed("What the house, which also stands for the computers, has gained or lost by it.")
    owed = whole("The sum of the people's.")
    written_off = whole("The house's loss: the sum of the people's.")


class _AuditHand(HandBody):
    sequence = whole("The record's number in the log.")
    hash = hexadecimal(64, "The record's hash. Check it in an export, which has it as sealed.")
    status = choice(FINISHED, "As of now: `voided` also after a `later_void`.")
    explanation = nested(Explanation, "Of the hand as it was played, before any later void.")
    stakes = any_stakes(
        "Those that its room's terms set. Null if its `rules` did.", {"nullable": True}
    )
    later_void = nested(LaterVoid, nullable=True)
    names = many(Player, "The people dealt in. The log itself holds no names.")
    transactions = many(RecordedTransaction, "Of the hand or its match, and of a later void.")
    hand_transactions = many(RecordedTransaction, "Only the hand's own, and a later void's.")
    match_transactions = many(RecordedTransaction, "Those that began and settled its match.")
    seats = many(AuditSeat, "Everyone dealt in, by name.")
    void_story = nested(VoidStory, "Null unless it is void.", nullable=True)


def audit_hand_schema(games: Registry) -> Union:
    variants = {name: _hand(game.spec) for name, game in games.items()}
    unknown = extend(_AuditHand, "UnknownAuditHand", game=unknown_game(games))
    return Union("AuditHand", "game", variants, unknown)


@cache
def _hand(spec: GameSpec) -> type[Schema]:
    title, own = pascal(spec.id), spec.schemas
    action = OneOf(tagged(title, "Choice", own.actions))
    lost = "Null only if a fault destroyed it."
    options: fields.Field[Any]
    if spec.room:
        about = f"Any stakes that its room's terms set, and `{BIG_BLIND_SEAT}`. {lost}"
        options = any_stakes(about, {"nullable": True})
    else:
        chosen = extend(own.options or Request, f"{title}ChosenOptions")
        options = nested(chosen, lost, nullable=True)
    return extend(
        _AuditHand,
        f"{title}AuditHand",
        game=choice([spec.id]),
        rules=nested(own.rules, lost, nullable=True),
        options=options,
        carried_in=_carried_in(own.carry),
        actions=many(extend(RecordedAction, f"{title}RecordedAction", action=action)),
        result=nested(own.result, "Null if voided while open.", nullable=True),
    )


def _carried_in(carry: type[Schema] | None) -> fields.Field[Any]:
    if carry is None:
        return fields.Raw(required=True, metadata={"type": "null"})
    return nested(carry, "From the match's hand before.", nullable=True)
