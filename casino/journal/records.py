"""Every kind of record in the log, each defined once. They hold player ids, never names.

A field with a default is left out while it has that value. To add a kind, define it here and list
it in `RECORD_TYPES`. docs/reference/log-format.md describes them all.
"""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, NamedTuple, Self

from msgspec import Struct, field

from casino.core.clock import parse_timestamp, timestamp
from casino.core.ids import tournament_of
from casino.core.periods import MONTH_PATTERN
from casino.core.shuffle import ClientSeed, SeatDraw
from casino.core.values import (
    Id,
    Positive,
    SeatKind,
    SeatNumber,
    Signed,
    Visibility,
    Whole,
    json_schema,
)
from games.contract import Json, Played, Setup

if TYPE_CHECKING:  # `casino verify` runs without SQLAlchemy.
    from wallet import Transaction

_TIME = "^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$"
Time = Annotated[str, json_schema(pattern=_TIME, format="date-time")]
"""Of one fixed width, so that times compare as text."""

Secret = Annotated[str, json_schema(pattern="^[0-9a-f]{64}$")]
MonthText = Annotated[str, json_schema(pattern=MONTH_PATTERN)]
Chooser = Literal["person", "computer", "cover"]
VoidCause = Literal[
    "rules_failed", "damaged", "deck_mismatch", "bad_result", "operator", "cancelled"
]
StopCause = Literal["cancelled", "too_few", "not_started", "abandoned", "fault", "operator"]
DrawOccasion = Literal["start", "entry", "break", "final"]
FinishedStatus = Literal["settled", "voided"]
AccountAction = Literal["renamed", "suspended", "reinstated", "code_issued"]
ClubAction = Literal["renamed", "closed"]
LeftWith = Annotated[
    Whole, "At a house table, what its buyer took from one of these stakes in the last hour (C8)."
]
Occupant = tuple[int, str | None]
"""A seat, and its player's id unless it is a computer's. Seats change hands at a cash table."""


class InvalidRecord(Exception):
    """What is wrong with a record, in a sentence."""


class IndexKeys(NamedTuple):
    """What a sealed record can be found by."""

    game: str = ""
    hand_id: str | None = None
    match_id: str | None = None


class Record(Struct, kw_only=True, omit_defaults=True):
    TYPE: ClassVar[str]

    at: Time
    sandbox: Annotated[bool, "True in every record of a sandbox, and absent otherwise."] = False

    def time(self) -> int:
        try:
            return parse_timestamp(self.at)
        except ValueError:
            raise InvalidRecord(f"There is no such time as {self.at}.") from None

    @property
    def version(self) -> int:
        """The oldest version of the log's format that has all that it holds (L2)."""
        return max(self._first_version(), 2 if self.sandbox else 1)

    def _first_version(self) -> int:
        return 2

    def index_keys(self) -> IndexKeys:
        return IndexKeys()


class RecordedEntry(Struct):
    account: Annotated[str, "`player:ID`, `escrow:ID`, `debt:ID`, `house` or `house:losses`."]
    amount: Signed


class RecordedTransaction(Struct):
    """Ledger entries that sum to zero."""

    id: str
    reason: str
    at: Time
    entries: list[RecordedEntry]

    @classmethod
    def of(cls, posted: "Transaction") -> Self:
        entries = [RecordedEntry(each.account, each.amount) for each in posted.entries]
        return cls(posted.memo.id, posted.memo.reason, timestamp(posted.memo.at), entries)


class MoneyRecord(Record, kw_only=True):
    """One that carries the ledger's transactions for what it describes."""

    transactions: list[RecordedTransaction]


class RecordedSeat(Struct, omit_defaults=True):
    seat: SeatNumber
    kind: SeatKind
    player_id: Annotated[Id | None, "Null for a computer."]

    @property
    def occupant(self) -> Occupant:
        return self.seat, self.player_id


class RecordedPlayer(RecordedSeat):
    stack_before: Whole
    stack_after: Annotated[Whole, "As played out, even if the hand was voided later."]


class RecordedSeed(ClientSeed):
    seed: Annotated[str, json_schema(pattern="^[0-9a-f]{32}$")]


class RecordedDeal(Struct, omit_defaults=True):
    secret: Annotated[str, "64 hex digits, unless it was damaged."]
    commitment: Annotated[str, "64 hex digits, unless it was damaged."]
    client_seeds: list[RecordedSeed]
    deck: Annotated[
        list[str], "All 52 cards in the order of dealing; none if a fault destroyed them."
    ]
    lot: Annotated[Whole, "The shuffle's random number, which draws the first button."]
    stacked: Annotated[bool, "A sandbox chose `deck` and `lot`. Absent otherwise."] = False


class RecordedAction(Struct):
    at: Time
    by: Annotated[Chooser, "`cover` is a move made for a person who was absent."]
    action: Json
    seat: SeatNumber


class RecordedVoid(Struct):
    """Why a hand was voided while it was open."""

    cause: VoidCause
    detail: Annotated[str, "The fault, or the operator's reason."]
    operator_id: Annotated[Id | None, "As in `casino staff list`. Null if automatic."]


class HandRecord(MoneyRecord, kw_only=True):
    TYPE = "hand"

    id: Id
    game: str
    status: FinishedStatus
    opened_at: Time
    at: Annotated[Time, "When the hand finished."]
    match_id: Id | None
    hand_number: Annotated[Positive | None, "Its place in the match, from 1."]
    rules_version: Signed
    rules: Json | None
    options: Json | None
    carried_in: Json | None
    for_chips: Annotated[bool, "True if its stacks are a tournament's chips. Else absent."] = False
    players: list[RecordedPlayer]
    deal: RecordedDeal
    actions: list[RecordedAction]
    result: Json | None
    void: RecordedVoid | None

    def _first_version(self) -> int:
        if tournament_of(self.match_id):
            return 3
        return 2 if self.match_id and (self.options or self.transactions or self.for_chips) else 1

    def index_keys(self) -> IndexKeys:
        return IndexKeys(self.game, self.id, self.match_id)

    def played(self) -> Played:
        """As the game's rules replay it."""
        setup = Setup(self.rules_version, self.rules or {}, self.options or {}, self.deal.lot)
        stacks = {each.seat: each.stack_before for each in self.players}
        actions = [(each.seat, each.action) for each in self.actions]
        occasion = self.opened_at, self.match_id, self.hand_number
        return Played(setup, stacks, self.deal.deck, self.carried_in, actions, *occasion)


class MatchRecord(MoneyRecord, kw_only=True):
    match_id: Id
    game: str
    room_id: Id

    def index_keys(self) -> IndexKeys:
        return IndexKeys(self.game, None, self.match_id)


class RecordedStack(RecordedSeat):
    stack: Whole


class MatchStarted(MatchRecord, kw_only=True):
    TYPE = "match_started"

    players: list[RecordedStack]
    visibility: Visibility
    rules_version: Whole
    hands: Annotated[int, json_schema(minimum=0, maximum=10_000), "0 if there is no limit."]
    terms: Annotated[Json | None, "Absent if they are the game's usual ones."] = None
    seats: Annotated[Whole, "The room's, if it has terms."] = 0
    house_rules: Annotated[Positive, "The version that it began under."] = 1
    dead_blinds: Annotated[bool, "True if its blinds may be dead or posted (T6, C2)."] = False
    seat_draw: Annotated[SeatDraw | None, "A tournament's (K6)."] = None
    house_table: Annotated[Id | None, "Which of the house's tables it is (O1)."] = None
    left_with: LeftWith = 0

    def _first_version(self) -> int:
        if (
            self.house_rules > 1
            or self.dead_blinds
            or self.seat_draw
            or self.house_table
            or self.left_with
        ):
            return 3
        return 1 if self.terms is None else 2


class FinalStack(RecordedStack):
    place: Annotated[Positive | None, "In a tournament."] = None
    prize: Annotated[Whole | None, "In a tournament, the coins paid in place of the stack."] = None


class MatchSettled(MatchRecord, kw_only=True):
    TYPE = "match_settled"

    players: list[FinalStack]
    hands_dealt: Positive
    ended_by_void: bool
    abandoned: Annotated[bool, "Its people had gone, so it ended in place of a deal."] = False

    def _first_version(self) -> int:
        has_prizes = any(each.prize is not None for each in self.players)
        return 3 if self.abandoned else 2 if has_prizes else 1


class ChipsRecord(MatchRecord, kw_only=True):
    """Chips that came to a cash game, or left it, while it ran."""

    seat: SeatNumber
    kind: SeatKind
    player_id: Id | None
    amount: Whole
    number: Annotated[Positive, "Its place among the match's records of this sort."]
    hands_dealt: Annotated[Positive, "By then."]
    in_hand: Annotated[bool, "The last of those hands was still open."]

    @property
    def occupant(self) -> Occupant:
        return self.seat, self.player_id


class ChipsBought(ChipsRecord, kw_only=True):
    """A buy-in or a top-up."""

    TYPE = "chips_bought"

    left_with: LeftWith = 0

    def _first_version(self) -> int:
        return 3 if self.left_with else super()._first_version()


class CashedOut(ChipsRecord, kw_only=True):
    TYPE = "cashed_out"

    owed: Annotated[bool, "They had gone during the last hand, and this is what it left them."]
    kept: Annotated[bool, "They had been erased since, so it went to the house."]


class ChipsTaken(ChipsRecord, kw_only=True):
    """Chips that left a stack between hands, while its owner stayed seated."""

    TYPE = "chips_taken"

    stack: Annotated[Whole, "What they had left."]

    def _first_version(self) -> int:
        return 3


class TournamentRecord(MoneyRecord, kw_only=True):
    """A step of a scheduled tournament. It is found by that tournament's id, as a match's is."""

    tournament_id: Id
    game: str
    transactions: Annotated[list[RecordedTransaction], "Absent if no coins moved."] = []

    def _first_version(self) -> int:
        return 3

    def index_keys(self) -> IndexKeys:
        return IndexKeys(self.game, None, self.tournament_id)


class TournamentOpened(TournamentRecord, kw_only=True):
    TYPE = "tournament_opened"

    terms: Json
    table_size: Whole
    starts_at: Annotated[Time | None, "Null if it is to be started by hand."]
    commitment: Annotated[Secret, "The SHA-256 of the first draw's secret."]


class EntryRecord(TournamentRecord, kw_only=True):
    player_id: Id
    amount: Annotated[Whole, "The buy-in."]
    number: Annotated[Positive, "Its place among the tournament's entries and withdrawals."]


class TournamentEntered(EntryRecord):
    TYPE = "tournament_entered"


class TournamentWithdrawn(EntryRecord):
    TYPE = "tournament_withdrawn"


class TournamentStarted(TournamentRecord, kw_only=True):
    """Its first level begins."""

    TYPE = "tournament_started"

    rules_version: Whole
    house_rules: Positive
    dead_blinds: bool


class DrawnSeat(Struct):
    player_id: Id
    room_id: Id
    seat: SeatNumber


class SeatsDrawn(TournamentRecord, kw_only=True):
    """A table opens with its first player, and closes with its last."""

    TYPE = "seats_drawn"

    occasion: DrawOccasion
    secret: Secret
    next_commitment: Secret
    free_seats: Annotated[dict[str, list[SeatNumber]], "By room id, those that it is among."]
    seats: list[DrawnSeat]


class PlayerMoved(TournamentRecord, kw_only=True):
    TYPE = "player_moved"

    player_id: Id
    stack: Positive
    from_room_id: Id
    room_id: Id
    seat: SeatNumber


class TableDealt(TournamentRecord, kw_only=True):
    """A hand began. What the tournament may do depends on which tables are playing one."""

    TYPE = "table_dealt"

    room_id: Id
    hand_number: Positive
    seats: list[SeatNumber]
    big_blind_seat: Annotated[SeatNumber | None, "Null if the game chose it, or has none."]


class LevelStarted(TournamentRecord, kw_only=True):
    TYPE = "level_started"

    level: Positive
    stakes: dict[str, Whole]


class BreakStarted(TournamentRecord):
    TYPE = "break_started"


class TournamentPaused(TournamentRecord):
    TYPE = "tournament_paused"


class TournamentResumed(TournamentRecord):
    TYPE = "tournament_resumed"


class ClockMoved(TournamentRecord, kw_only=True):
    """Its level ends later after an outage (D5), or sooner if the server's clock went back."""

    TYPE = "clock_moved"

    by: Annotated[Signed, "In milliseconds."]


class EntryClosed(TournamentRecord, kw_only=True):
    TYPE = "entry_closed"

    entries: Whole
    prizes: list[Whole]


class TournamentStopped(TournamentRecord, kw_only=True):
    """It deals no more, and settles once no hand is open."""

    TYPE = "tournament_stopped"

    cause: StopCause
    operator_id: Annotated[Id | None, "Absent unless an operator stopped it."] = None
    reason: Annotated[str | None, "That operator's."] = None


class Finish(Struct):
    player_id: Id
    entries: Positive
    stack: Whole
    place: Annotated[Positive | None, "Null if it never started."]
    prize: Annotated[Whole, "If it never started, their buy-in."]


class TournamentSettled(TournamentRecord, kw_only=True):
    TYPE = "tournament_settled"

    buy_in: Whole
    players: Annotated[list[Finish], "Best first."]
    early: Annotated[bool, "It stopped before it was decided, so chips set the prizes (T8)."]


class ReversedNet(Struct, omit_defaults=True):
    seat: SeatNumber
    player_id: Id
    net: Annotated[Signed, "What they had won or lost in the hand."]
    unpaid: Annotated[Whole, "Written off at once, as only releases before 2.0.0 did. Otherwise 0."]
    owed: Annotated[Positive, "What their wallet could not repay, if anything."] = 0


class VoidRecord(MoneyRecord, kw_only=True):
    """An operator's void of a hand that had settled."""

    TYPE = "void"

    hand_id: Id
    game: str
    match_id: Id | None
    hand_number: Positive | None
    reason: str
    operator_id: Annotated[Id, "As in `casino staff list`."]
    players: list[ReversedNet]
    kept: Annotated[list[SeatNumber], "Erased players' seats, whose losses the house keeps."] = []

    def _first_version(self) -> int:
        return 3 if any(each.owed for each in self.players) else 2 if self.kept else 1

    def index_keys(self) -> IndexKeys:
        return IndexKeys(self.game, self.hand_id, self.match_id)


class DebtRecord(MoneyRecord, kw_only=True):
    """Of what a void left a winner owing, coins that they repaid or the house wrote off."""

    player_id: Id
    hand_id: Annotated[Id, "The voided hand."]
    game: str
    match_id: Id | None
    amount: Positive
    owed: Annotated[Whole, "What they still owe for that hand."]

    def _first_version(self) -> int:
        return 3

    def index_keys(self) -> IndexKeys:
        return IndexKeys("", self.hand_id, self.match_id)


class DebtRepaid(DebtRecord):
    TYPE = "debt_repaid"


class DebtWrittenOff(DebtRecord):
    TYPE = "debt_written_off"


class GameSwitched(Record, kw_only=True):
    TYPE = "game_switched"

    game: str
    enabled: bool
    reason: str
    operator_id: Id | None

    def _first_version(self) -> int:
        return 1

    def index_keys(self) -> IndexKeys:
        return IndexKeys(self.game)


class Grant(MoneyRecord, kw_only=True):
    """Welcome coins, or a gift."""

    TYPE = "grant"

    player_id: Id


class OperatorGrant(MoneyRecord, kw_only=True):
    """An operator gave a player coins (W4)."""

    TYPE = "operator_grant"

    player_id: Id
    amount: Positive
    reason: str
    operator_id: Id

    def _first_version(self) -> int:
        return 3


class GiftBroughtForward(Record, kw_only=True):
    """The clock had gone back since a player's last gift, so the next is due a day from `at`."""

    TYPE = "gift_brought_forward"

    player_id: Id


class WalletSet(MoneyRecord, kw_only=True):
    """A sandbox's player chose their own balance."""

    TYPE = "wallet_set"

    player_id: Id
    amount: Annotated[Signed, "What the house gave, or took."]


class AccountChanged(Record, kw_only=True):
    """An operator acted on a player. Their reason may name them, so it is kept elsewhere."""

    TYPE = "account_changed"

    player_id: Id
    action: AccountAction
    operator_id: Id


class AccountClosed(MoneyRecord, kw_only=True):
    """An account was erased."""

    TYPE = "account_closed"

    player_id: Id
    balance: Annotated[Whole, "What went back to the house."]
    operator_id: Annotated[Id | None, "Null if the player did it."]


class RoomClosed(Record, kw_only=True):
    TYPE = "room_closed"

    room_id: Id
    game: str
    reason: str
    operator_id: Id


class ClubChanged(Record, kw_only=True):
    """An operator acted on a club. Its name and their reason are kept elsewhere."""

    TYPE = "club_changed"

    club_id: Id
    action: ClubAction
    operator_id: Id

    def _first_version(self) -> int:
        return 3


class DisputeRecord(Record, kw_only=True):
    """A step of a dispute (R3). Its words are kept elsewhere, so that they can be erased.

    It has no index keys: it is no part of its hand's or its match's story.
    """

    dispute_id: Id
    hand_id: Id
    player_id: Annotated[Id, "Who disputes the hand."]

    def _first_version(self) -> int:
        return 3


class DisputeOpened(DisputeRecord):
    TYPE = "dispute_opened"


class DisputeRuled(DisputeRecord, kw_only=True):
    """It moves no coins. Only a void does."""

    TYPE = "dispute_ruled"

    upheld: bool
    staff_id: Annotated[Id, "An auditor's or an operator's, as in `casino staff list`."]


class Figures(Struct):
    """Of a statement (R1)."""

    opening: Signed
    movements: Annotated[
        dict[str, Signed], "By cause, net. With `opening`, they add up to `closing`."
    ]
    closing: Signed


class SignedMonth(Struct):
    month: MonthText
    tz: str


class MonthSignedOff(Record, kw_only=True):
    """A member of staff agreed to the casino's statement for a month (R2)."""

    TYPE = "month_signed_off"

    id: Id
    month: MonthText
    tz: str
    since: Time = field(name="from")
    until: Time = field(name="to")
    figures: Figures
    checkpoint: Annotated[str, "Of all the records before this one."]
    staff_id: Id

    def _first_version(self) -> int:
        return 3


class EndedOrigin(Struct):
    origin: str
    checkpoint: Annotated[str | None, "Its latest that the restore knew of. Null if none."]
    records_kept: Annotated[
        Whole, "This many of its first records are in this log too. The rest may be lost."
    ]


class RestoredBody(Record, kw_only=True):
    """The casino went back to a backup."""

    TYPE = "restored"

    id: Annotated[Id, "Also the `operator_id` of the voids that it made."]
    origin: Annotated[str, "What the log is signed as from here on."]
    ended: Annotated[
        list[EndedOrigin], "The origins that sign no more, the one just replaced first."
    ]
    lost_sign_offs: Annotated[
        list[SignedMonth], "Those known to have been lost with the records. Absent if none."
    ] = []

    def _first_version(self) -> int:
        return 3 if self.lost_sign_offs else 2


RECORD_TYPES: dict[str, type[Record]] = {
    each.TYPE: each
    for each in (
        *(HandRecord, MatchStarted, ChipsBought, CashedOut, ChipsTaken, MatchSettled),
        *(VoidRecord, DebtRepaid, DebtWrittenOff, GameSwitched, RoomClosed, RestoredBody),
        *(Grant, OperatorGrant, GiftBroughtForward, WalletSet),
        *(AccountChanged, AccountClosed, ClubChanged, DisputeOpened, DisputeRuled),
        MonthSignedOff,
        *(TournamentOpened, TournamentEntered, TournamentWithdrawn, TournamentStarted),
        *(SeatsDrawn, PlayerMoved, TableDealt, LevelStarted, BreakStarted, EntryClosed),
        *(TournamentPaused, TournamentResumed, ClockMoved, TournamentStopped, TournamentSettled),
    )
}


def types_of(base: type[Record]) -> list[str]:
    """As the log names them."""
    return [name for name, each in RECORD_TYPES.items() if issubclass(each, base)]
