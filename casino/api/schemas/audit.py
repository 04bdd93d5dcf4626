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
    Fields,
    OneOf,
    QueryMoment,
    Union,
    extend,
    hexadecimal,
    identifier,
    moment,
    pascal,
    tagged,
)
from games.contract import GameSpec
from games.fields import Request, Shape, choice, flag, many, nested, number, signed, text, whole

CHECKS = ("transactions", "balances", "escrows", "settlements", "log")


def filter_fields(games: Registry) -> Fields:
    return {
        "game": choice(games, "Only this game's hands.", optional=True),
        "player": identifier("Only hands that the player with this id was in.", optional=True),
        "match": identifier("Only hands of the match with this id.", optional=True),
        "status": choice(FINISHED, "A hand that was voided later is `voided`.", optional=True),
        "from": QueryMoment("Only hands that finished at or after this time."),
        "to": QueryMoment("Only hands that finished before this time."),
    }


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


class Discrepancy(Shape):
    check = choice(CHECKS)
    detail = text()


class BookTotals(Shape):
    """In coins. Balanced books have `in_wallets + in_escrow + house + house_losses` at zero."""

    in_wallets = signed("Players' balances.")
    in_escrow = signed("By the ledger.")
    on_tables = signed("By the open hands and running matches.")
    committed = signed("The players' share of the escrows, by their wallets.")
    house = signed("What the house has won, less what it has lost and granted.")
    house_losses = signed("Less what wallets could not repay after voids.")
    granted = signed("Welcome coins and gifts.")


class BookCounts(Shape):
    wallets = whole()
    transactions = whole()
    records = whole("Sealed or still queued.")
    finished_hands = whole()
    open_escrows = whole()


class Reconciliation(Shape):
    """The books at one moment."""

    balanced = flag()
    at = moment()
    totals = nested(BookTotals)
    counts = nested(BookCounts)
    discrepancy_count = whole()
    discrepancies = many(Discrepancy, "The first 100.")


class ReturnInterval(Shape):
    """Where luck alone would put the observed return, if every hand followed the strategy."""

    confidence = number()
    low = number()
    high = number()


class GameReturn(Shape):
    """A house game's settled, unvoided hands under its current rules."""

    game = text()
    rules_version = whole()
    hands = whole()
    effective_hands = number("As many equal stakes would say as much as these unequal ones.")
    wagered = whole()
    paid = whole("Stakes included.")
    observed_return = number("`paid / wagered`. Null with no hands.", nullable=True)
    theoretical_return = number("Null if the game does not know its odds.", nullable=True)
    strategy = text("What the theoretical return assumes.", nullable=True)
    interval = nested(ReturnInterval, nullable=True)
    within_interval = flag(nullable=True)
    note = text("How far to trust the comparison.")


def _carried_in(carry: type[Schema] | None) -> fields.Field[Any]:
    if carry is None:
        return fields.Raw(required=True, metadata={"type": "null"})
    return nested(carry, "From the match's hand before.", nullable=True)
