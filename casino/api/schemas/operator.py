"""What an operator sends and gets. None of it holds a card or an invite."""

from typing import Any

from marshmallow import ValidationError, fields, validate, validates_schema

from casino.api.schemas.books import RebuiltWallet
from casino.api.schemas.fields import identifier, moment
from casino.api.schemas.players import Activity, Details, Player, new_name
from casino.api.schemas.queries import PageQuery
from casino.api.schemas.typed import schema_of
from casino.api.schemas.wallet import OWED
from casino.hands import answers
from casino.rooms.answers import Seat
from games.contract import Json
from games.fields import Request, Shape, choice, flag, many, nested, signed, text, whole

DealtPlayer: Any = schema_of(answers.DealtPlayer)
STATUSES, VISIBILITIES = ("open", "settled", "voided"), ("private", "public")
_IN_THE_LOG = (
    "Shown to the players and kept in the log, with the names of those concerned taken out."
)
_IN_A_NOTE = "Kept with the account until it is erased, and not in the log."


def _says_something(reason: str) -> None:
    if not reason.strip() or "\0" in reason:
        raise ValidationError("Must be a reason in words.")


def _reason(about: str) -> fields.String:
    return fields.String(
        required=True,
        validate=[validate.Length(1, 500), _says_something],
        metadata={"description": about},
    )


class VoidRequest(Request):
    reason = _reason(_IN_THE_LOG)
    only_if_open = flag(
        "Refuse with `hand_finished` if it has settled since you looked.", optional=True
    )


class RoomClosing(Request):
    reason = _reason(_IN_THE_LOG)


class RoomsClosed(Shape):
    closed = whole("How many were open.")


class GameSwitch(Request):
    enabled = flag()
    reason = _reason(f"{_IN_THE_LOG} The lobby has it while the game is off.")


class AccountAction(Request):
    reason = _reason(_IN_A_NOTE)


class AccountChange(Request):
    """Give `name`, `suspended` or both."""

    name = new_name("It does not use up the player's own change of name.")
    suspended = flag("A computer covers their seat in any running match.", optional=True)
    reason = _reason(f"{_IN_A_NOTE} A suspended player is shown it.")

    @validates_schema
    def _changes_something(self, data: Json, **_: Any) -> None:
        if data.keys() == {"reason"}:
            raise ValidationError("Give name, suspended or both.", "name")


class OpenHandsQuery(PageQuery):
    cursor = identifier("A page's `next`.", optional=True)


class HandSummary(Shape):
    """A hand without its cards."""

    id = text()
    game = text()
    status = choice(STATUSES)
    room_id = text(nullable=True)
    match_id = text(nullable=True)
    players = many(DealtPlayer)
    opened_at = moment()
    void_reason = text(nullable=True)
    for_chips = flag("It is played for a tournament's chips, not coins.")


class VoidEffect(DealtPlayer):  # type: ignore[misc]
    change = signed(
        "What they would gain or lose at once, by a settled hand's being reversed: in their"
        " wallet, and from their stack at a cash table that is between hands."
    )
    returned = whole("For an open hand: what would go to their wallet. 0 if they play on.")
    owed = whole("Winnings that they would repay as their committed coins came back.")
    written_off = whole("Winnings that they have no coins to repay: the house's loss.")


class VoidPreview(Shape):
    hand = nested(HandSummary)
    refusal = text("The code that a void would be refused with now, if any.", nullable=True)
    ends_match = flag()
    people = many(VoidEffect)
    house = signed("What the house would gain or lose, with what is owed or written off.")


class StaffMember(Shape):
    id = text()
    name = text()


class AccountNote(Shape):
    at = moment()
    action = text("`renamed`, `suspended`, `reinstated`, `code_issued` or `erased`.")
    reason = text()
    operator = nested(StaffMember)


class Account(Details):
    balance = whole()
    committed = whole()
    owed = whole(OWED)
    created_at = moment()
    erased = flag()
    operator_code_until = moment("While a code from an operator is unused.", nullable=True)
    active = many(Activity)
    notes = many(AccountNote, "What operators have done, latest first: 50 at most.")


class OperatorCode(Shape):
    code = text("Shown only now. It does not work while its player is in an open hand of a room.")
    expires_at = moment()


class RunningMatch(Shape):
    id = text()
    hand_number = whole()
    hands = whole("0 if there is no limit.")
    buy_in = whole()


class RoomSummary(Shape):
    """A room without its cards or its invite. One that cannot be read has only an id and a game."""

    id = text()
    game = text()
    visibility = choice(VISIBILITIES, nullable=True)
    status = choice(["lobby", "playing", "review", "closed"], nullable=True)
    format = text("`match`, `cash` or `tournament`.", nullable=True)
    seats = many(schema_of(Seat), "With stacks as of the last finished hand.")
    match = nested(RunningMatch, nullable=True)
    hand_id = text("The open hand's.", nullable=True)
    active_at = moment("Its latest step, or request from a member.", nullable=True)


class PersonHere(Player):  # type: ignore[misc]
    game = text()
    room_id = text(nullable=True)
    at = moment("When they were last seen.")


class GameNow(Shape):
    id = text()
    name = text()
    enabled = flag()
    reason = text("Why it is switched off.", nullable=True)
    open_hands = whole()
    open_rooms = whole()
    searching = whole("Quick Match tickets.")


class RecentMalfunction(Shape):
    hand_id = text()
    game = text()
    at = moment()


class LogHealth(Shape):
    sealed = whole("Records in the chain.")
    waiting = whole("Records not yet sealed. It should fall to 0 within seconds of a lull.")
    signed = whole("Records in the signed tree, which follows the chain within seconds.")
    last_at = moment("The time of the latest sealed record.", nullable=True)


class Overview(Shape):
    now = moment()
    people_count = whole()
    people = many(
        PersonHere,
        "In a room, in a queue, or dealt a house hand in the last five minutes: 200 at most.",
    )
    games = many(GameNow)
    malfunctions = many(RecentMalfunction, "In the last hour, since the game was last switched on.")
    rebuilt_wallets = many(RebuiltWallet, "The latest 20.")
    log = nested(LogHealth)
