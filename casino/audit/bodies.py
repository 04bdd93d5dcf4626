"""The format of each record's body. The API's spec and `casino verify` both read it here."""

from collections.abc import Mapping
from typing import get_args

from marshmallow import Schema, fields

from casino.core.shapes import games_own, identifier, matching
from casino.hands.hand import Cause, Chooser
from games.fields import Shape, choice, flag, many, nested, seat, signed, text, whole

FINISHED = ("settled", "voided")
ACCOUNT_ACTIONS = ("renamed", "suspended", "reinstated", "code_issued")


def _time(about: str = "") -> fields.String:
    """Of one fixed width, so that times compare as text."""
    pattern = "[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z"
    field = matching(pattern, "a time such as 2026-01-31T18:00:00.000Z", about)
    field.metadata = {**field.metadata, "format": "date-time"}
    return field


class _Body(Shape):
    sandbox = flag("True in every record of a sandbox, and absent otherwise.", optional=True)


class RecordedEntry(Shape):
    account = text("`player:ID`, `escrow:ID`, `debt:ID`, `house` or `house:losses`.")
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
    stacked = flag("A sandbox chose `deck` and `lot`. Absent otherwise.", optional=True)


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


class HandBody(_Body):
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
    for_chips = flag("True if its stacks are a tournament's chips. Else absent.", optional=True)
    players = many(RecordedPlayer)
    deal = nested(RecordedDeal)
    actions = many(RecordedAction)
    result = games_own()
    void = nested(RecordedVoid, nullable=True)
    transactions = many(RecordedTransaction)


class _MatchPlayer(_Seated):
    stack = whole()


class _FinalPlayer(_MatchPlayer):
    place = whole("In a tournament.", least=1, optional=True)
    prize = whole("In a tournament, the coins paid in place of the stack.", optional=True)


class _MatchBody(_Body):
    match_id = identifier()
    game = text()
    room_id = identifier()
    at = _time()
    transactions = many(RecordedTransaction)


class MatchStartedBody(_MatchBody):
    players = many(_MatchPlayer)
    visibility = choice(["private", "public"])
    rules_version = whole()
    hands = whole("0 if there is no limit.", most=10_000)
    terms = fields.Dict(metadata={"description": "Absent if they are the game's usual ones."})
    seats = whole("The room's, if it has terms.", optional=True)
    house_rules = whole("The version that it began under. 1 if absent.", least=2, optional=True)


class MatchSettledBody(_MatchBody):
    players = many(_FinalPlayer)
    hands_dealt = whole(least=1)
    ended_by_void = flag()
    abandoned = flag("Its people had gone, so it ended in place of the next deal.", optional=True)


class ChipsBoughtBody(_MatchBody, _Seated):
    """A buy-in or a top-up while a cash game runs."""

    amount = whole()
    number = whole("Its place among the match's buy-ins and cash-outs after the start.", least=1)
    hands_dealt = whole("By then.", least=1)
    in_hand = flag("The last of those hands was still open.")


class CashedOutBody(ChipsBoughtBody):
    """Chips that left a cash game while it ran."""

    owed = flag("They had gone during the last hand, and this is what it left them.")
    kept = flag("They had been erased since, so it went to the house.")


class ChipsTakenBody(ChipsBoughtBody):
    """Chips that left a stack between hands, while its owner stayed seated."""

    stack = whole("What they had left.")


class ReversedNet(Shape):
    seat = seat()
    player_id = identifier()
    net = signed("What they had won or lost in the hand.")
    unpaid = whole("Written off at once, as only releases before 2.0.0 did. Otherwise 0.")
    owed = whole("What their wallet could not repay, if anything.", least=1, optional=True)


class VoidBody(_Body):
    """An operator's void of a hand that had settled."""

    hand_id = identifier()
    game = text()
    match_id = identifier(nullable=True)
    hand_number = whole(least=1, nullable=True)
    at = _time()
    reason = text()
    operator_id = identifier("As in `casino staff list`.")
    players = many(ReversedNet)
    kept = many(seat(), "Erased players' seats, whose losses the house keeps.", optional=True)
    transactions = many(RecordedTransaction)


class DebtBody(_Body):
    """Of what a void left a winner owing, coins that they repaid or the house wrote off."""

    player_id = identifier()
    hand_id = identifier("The voided hand.")
    game = text()
    match_id = identifier(nullable=True)
    at = _time()
    amount = whole(least=1)
    owed = whole("What they still owe for that hand.")
    transactions = many(RecordedTransaction)


class GameSwitchedBody(_Body):
    game = text()
    at = _time()
    enabled = flag()
    reason = text()
    operator_id = identifier(nullable=True)


class GrantBody(_Body):
    """Welcome coins, or a gift."""

    player_id = identifier()
    at = _time()
    transactions = many(RecordedTransaction)


class GiftBroughtForwardBody(_Body):
    """The clock had gone back since a player's last gift, so the next is due a day from `at`."""

    player_id = identifier()
    at = _time()


class WalletSetBody(_Body):
    """A sandbox's player chose their own balance."""

    player_id = identifier()
    at = _time()
    amount = signed("What the house gave, or took.")
    transactions = many(RecordedTransaction)


class AccountChangedBody(_Body):
    """An operator acted on a player. Their reason may name them, so it is kept elsewhere."""

    player_id = identifier()
    at = _time()
    action = choice(ACCOUNT_ACTIONS)
    operator_id = identifier()


class AccountClosedBody(_Body):
    """An account was erased."""

    player_id = identifier()
    at = _time()
    balance = whole("What went back to the house.")
    operator_id = identifier("Null if the player did it.", nullable=True)
    transactions = many(RecordedTransaction)


class RoomClosedBody(_Body):
    room_id = identifier()
    game = text()
    at = _time()
    reason = text()
    operator_id = identifier()


class EndedOrigin(Shape):
    origin = text()
    checkpoint = text("Its latest that the restore knew of. Null if none.", nullable=True)
    records_kept = whole(
        "This many of its first records are in this log too. The rest may be lost."
    )


class RestoredBody(_Body):
    """The casino went back to a backup."""

    id = identifier("Also the `operator_id` of the voids that it made.")
    at = _time()
    origin = text("What the log is signed as from here on.")
    ended = many(EndedOrigin, "The origins that sign no more, the one just replaced first.")


BODIES: Mapping[str, type[Schema]] = {
    "hand": HandBody,
    "match_started": MatchStartedBody,
    "chips_bought": ChipsBoughtBody,
    "cashed_out": CashedOutBody,
    "chips_taken": ChipsTakenBody,
    "match_settled": MatchSettledBody,
    "void": VoidBody,
    "debt_repaid": DebtBody,
    "debt_written_off": DebtBody,
    "game_switched": GameSwitchedBody,
    "grant": GrantBody,
    "gift_brought_forward": GiftBroughtForwardBody,
    "wallet_set": WalletSetBody,
    "account_changed": AccountChangedBody,
    "account_closed": AccountClosedBody,
    "room_closed": RoomClosedBody,
    "restored": RestoredBody,
}
