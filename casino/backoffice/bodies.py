"""The format of each record's body. The API's spec and `casino verify` both read it here."""

from collections.abc import Mapping
from typing import get_args

from marshmallow import Schema, fields

from casino.core.shapes import games_own, identifier, matching
from casino.hands.hand import Cause, Chooser
from games.fields import Shape, choice, flag, many, nested, seat, signed, text, whole

FINISHED = ("settled", "voided")


def _time(about: str = "") -> fields.String:
    """Of one fixed width, so that times compare as text."""
    pattern = "[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z"
    field = matching(pattern, "a time such as 2026-01-31T18:00:00.000Z", about)
    field.metadata = {**field.metadata, "format": "date-time"}
    return field


class RecordedEntry(Shape):
    account = text("`player:ID`, `escrow:ID`, `house` or `house:losses`.")
    amount = signed()


class RecordedTransaction(Shape):
    """Ledger entries that sum to zero."""

    id = text()
    reason = text()
    at = _time()
    entries = many(RecordedEntry)


class _Seated(Shape):
    seat = seat()
    kind = choice(["human", "computer"])
    player_id = identifier("Null for a computer.", nullable=True)


class RecordedPlayer(_Seated):
    stack_before = whole()
    stack_after = whole("As played out, even if the hand was voided later.")


class RecordedSeed(Shape):
    seat = seat()
    seed = matching("[0-9a-f]{32}", "32 hex digits")


class RecordedDeal(Shape):
    secret = text("64 hex digits, unless it was damaged.")
    commitment = text("64 hex digits, unless it was damaged.")
    client_seeds = many(RecordedSeed)
    deck = many(text(), "All 52 cards in the order of dealing; none if a fault destroyed them.")
    lot = whole("The shuffle's random number, which draws the first button.")


class RecordedAction(Shape):
    at = _time()
    by = choice(get_args(Chooser), "`cover` is a computer playing a person's seat.")
    action = games_own(nullable=False)
    seat = seat()


class RecordedVoid(Shape):
    """Why a hand was voided while it was open."""

    cause = choice(get_args(Cause))
    detail = text("The fault, or the operator's reason.")
    operator_id = identifier("As in `casino staff list`. Null if automatic.", nullable=True)


class HandBody(Shape):
    id = identifier()
    game = text()
    status = choice(FINISHED)
    opened_at = _time()
    at = _time("When the hand finished.")
    match_id = identifier(nullable=True)
    hand_number = whole("Its place in the match, from 1.", least=1, nullable=True)
    rules_version = signed()
    rules = games_own()
    options = games_own()
    carried_in = games_own()
    players = many(RecordedPlayer)
    deal = nested(RecordedDeal)
    actions = many(RecordedAction)
    result = games_own()
    void = nested(RecordedVoid, nullable=True)
    transactions = many(RecordedTransaction)


class _MatchPlayer(_Seated):
    stack = whole()


class _MatchBody(Shape):
    match_id = identifier()
    game = text()
    room_id = identifier()
    at = _time()
    players = many(_MatchPlayer)
    transactions = many(RecordedTransaction)


class MatchStartedBody(_MatchBody):
    visibility = choice(["private", "public"])
    rules_version = whole()
    hands = whole(least=1, most=10_000)


class MatchSettledBody(_MatchBody):
    hands_dealt = whole(least=1)
    ended_by_void = flag()


class ReversedNet(Shape):
    seat = seat()
    player_id = identifier()
    net = signed("What they had won or lost in the hand.")
    unpaid = whole("What their wallet could not repay: the house's loss.")


class VoidBody(Shape):
    """An operator's void of a hand that had settled."""

    hand_id = identifier()
    game = text()
    match_id = identifier(nullable=True)
    hand_number = whole(least=1, nullable=True)
    at = _time()
    reason = text()
    operator_id = identifier("As in `casino staff list`.")
    players = many(ReversedNet)
    transactions = many(RecordedTransaction)


class GameSwitchedBody(Shape):
    game = text()
    at = _time()
    enabled = flag()
    reason = text()
    operator_id = identifier(nullable=True)


class GrantBody(Shape):
    """Welcome coins, or a gift."""

    player_id = identifier()
    at = _time()
    transactions = many(RecordedTransaction)


class GiftBroughtForwardBody(Shape):
    """The clock had gone back since a player's last gift, so the next is due a day from `at`."""

    player_id = identifier()
    at = _time()


BODIES: Mapping[str, type[Schema]] = {
    "hand": HandBody,
    "match_started": MatchStartedBody,
    "match_settled": MatchSettledBody,
    "void": VoidBody,
    "game_switched": GameSwitchedBody,
    "grant": GrantBody,
    "gift_brought_forward": GiftBroughtForwardBody,
}
