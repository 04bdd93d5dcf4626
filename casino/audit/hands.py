"""Finished hands as auditors read them. All comes from the log, which holds no open hand."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial
from typing import Annotated, NamedTuple

from msgspec import Struct, structs

import wallet
from casino.accounts.lookup import People, people_of
from casino.accounts.staff import Operator, staff_names
from casino.audit import search
from casino.audit.filters import Criteria
from casino.audit.money import moves_in
from casino.audit.reveal import fullest_table
from casino.audit.tournament_ledger import TournamentLedger
from casino.core.cooperation import cooperatively
from casino.core.ids import tournament_of
from casino.core.problems import not_found
from casino.core.values import Hex64, Player, SeatKind, SeatNumber, Signed, Timestamp, Whole
from casino.hands import history
from casino.hands.explanation import Explanation, explain, seat_names
from casino.hands.hand import Hand
from casino.hands.records import hands_from
from casino.journal.lookup import sealed_record
from casino.journal.records import (
    DebtRecord,
    FinishedStatus,
    HandRecord,
    MatchRecord,
    RecordedTransaction,
    VoidCause,
    VoidRecord,
)
from casino.journal.sealer import seal
from casino.matches.blinds import SEAT_OPTIONS
from casino.matches.formats.format import Stakes
from casino.matches.results import VoidShare, nets_of, void_shares
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf


class LaterVoid(VoidRecord, kw_only=True):
    """The record of an operator's void of a hand that had settled."""

    sequence: Whole
    hash: Hex64


class AuditSeat(Struct):
    seat: SeatNumber
    kind: SeatKind
    player_id: Annotated[str | None, "Null for a computer."]
    name: Annotated[str, "The person's, or the computer's as the table showed it."]
    stack_before: Whole
    net: Annotated[Signed, "What the hand counts for: 0 if it is void. The CSV's `net`."]
    net_as_played: Annotated[Signed, "Before any later void."]


class VoidedShare(Struct):
    """What a void did to one person's wallet."""

    seat: SeatNumber
    player_id: str
    moved: Annotated[
        Signed, "A stake or a loss given back, or as much of a win as is taken back so far."
    ]
    owed: Annotated[Whole, "Winnings that they will repay as their committed coins come back."]
    written_off: Annotated[Whole, "Winnings that they had no coins to repay."]


class VoidStory(Struct, kw_only=True):
    """Who voided a hand, when and why, and what that did."""

    after_settling: Annotated[bool, "False if it was voided while open."]
    cause: VoidCause
    at: Timestamp
    reason: Annotated[str, "The operator's, or the fault. Render it as text, never as markup."]
    operator: Annotated[Operator | None, "Null if it was automatic."]
    people: list[VoidedShare]
    house: Annotated[
        Signed, "What the house, which also stands for the computers, has gained or lost by it."
    ]
    owed: Annotated[Whole, "The sum of the people's."]
    written_off: Annotated[Whole, "The house's loss: the sum of the people's."]


_Transactions = list[RecordedTransaction]


class AuditHand(HandRecord, kw_only=True):
    sequence: Annotated[Whole, "The record's number in the log."]
    hash: Annotated[Hex64, "The record's hash. Check it in an export, which has it as sealed."]
    status: Annotated[FinishedStatus, "As of now: `voided` also after a `later_void`."]
    explanation: Annotated[Explanation, "Of the hand as it was played, before any later void."]
    stakes: Annotated[Stakes | None, "Those that its room's terms set. Null if its `rules` did."]
    later_void: LaterVoid | None
    names: Annotated[list[Player], "The people dealt in. The log itself holds no names."]
    transactions: Annotated[_Transactions, "Of the hand or its match, and of a later void."]
    hand_transactions: Annotated[_Transactions, "Only the hand's own, and a later void's."]
    match_transactions: Annotated[
        _Transactions,
        "Those that began and settled its match. In a scheduled tournament, the part of each that"
        " is between its escrow and the people dealt into this hand.",
    ]
    tournament_id: Annotated[str | None, "If its match is a table of a scheduled tournament."]
    seats: Annotated[list[AuditSeat], "Everyone dealt in, by name."]
    void_story: Annotated[VoidStory | None, "Null unless it is void."]


class Reversal(NamedTuple):
    """An operator's void of a settled hand, and what has been repaid or written off since."""

    void: LaterVoid
    payments: list[DebtRecord]

    @property
    def shares(self) -> dict[str, VoidShare]:
        return void_shares([self.void, *self.payments])


class SealedHand(NamedTuple):
    """All that the audit's answers and its downloads say of a hand, so that they agree."""

    sequence: int
    hash: str
    record: HandRecord
    hand: Hand
    people: People
    reversal: Reversal | None
    story: VoidStory | None

    @property
    def seats(self) -> list[AuditSeat]:
        names, nets = seat_names(self.hand, self.people), nets_of(self.record.players)
        return [
            AuditSeat(
                *(each.seat, each.kind, each.player_id, names[each.seat], each.stack_before),
                net=0 if self.story else nets[each.seat],
                net_as_played=nets[each.seat],
            )
            for each in self.record.players
        ]

    @property
    def stakes(self) -> Stakes | None:
        """None unless a room's terms set them: they are otherwise in its rules."""
        options = self.record.options if self.record.match_id else None
        return (
            {k: chips for k, chips in options.items() if k not in SEAT_OPTIONS} if options else None
        )


def list_hands(casino: Casino, criteria: Criteria, page: Page) -> PageOf[AuditHand]:
    head = seal(casino).sequence
    with casino.read() as tx:
        found = search.Search(tx, criteria, head).before(tx, page.cursor, page.rows_needed)
        shown = {each.sequence: each for each in _show(tx, found[: page.limit])}
    return page.of(found, lambda row: shown[row.sequence], "sequence")


def get_hand(casino: Casino, hand_id: str) -> AuditHand:
    seal(casino)
    with casino.read() as tx:
        return _show(tx, [_indexed(tx, hand_id)])[0]


def replay_hand(casino: Casino, hand_id: str) -> history.Replayed:
    seal(casino)
    with casino.read() as tx:
        hand = read_hands(tx, [_indexed(tx, hand_id)])[0].hand
    return history.replay(hand, partial(fullest_table, hand.game), list(hand.stacks_before))


def read_hands(tx: Tx, indexed: Sequence[AnyRow], head: int | None = None) -> list[SealedHand]:
    """In the order of the log. Voids and debts are as they stood at record `head`, if given."""
    rows = search.read_records(tx, [each.sequence for each in indexed])
    records = [sealed_record(row, HandRecord) for row in cooperatively(rows)]
    people = people_of(tx, (each.player_id for record in records for each in record.players))
    reversals = read_reversals(tx, indexed, head)
    return [
        SealedHand(
            row.sequence, row.hash, record, hand, people, reversal, _story(tx, record, reversal)
        )
        for row, record, hand in zip(rows, records, hands_from(tx, records), strict=True)
        for reversal in [reversals.get(record.id)]
    ]


def read_reversals(tx: Tx, indexed: Collection[AnyRow], head: int | None) -> dict[str, Reversal]:
    """By hand id, for those of these hands that were voided after they had settled."""
    wanted = [each for each in search.reversal_records(tx, indexed) if head is None or each <= head]
    reversals = {}
    for row in search.read_records(tx, wanted) if wanted else ():
        if row.type == VoidRecord.TYPE:
            void = structs.asdict(sealed_record(row, VoidRecord))
            later = LaterVoid(**void, sequence=row.sequence, hash=row.hash)
            reversals[later.hand_id] = Reversal(later, [])
        else:
            payment = sealed_record(row, DebtRecord)
            reversals[payment.hand_id].payments.append(payment)
    return reversals


def _indexed(tx: Tx, hand_id: str) -> AnyRow:
    if (found := search.find_indexed_hand(tx, hand_id)) is None:
        raise not_found("finished hand")
    return found


def _story(tx: Tx, hand: HandRecord, reversal: Reversal | None) -> VoidStory | None:
    people = {each.seat: each.player_id for each in hand.players if each.player_id}
    cause: VoidCause
    if reversal:
        void, shares = reversal.void, reversal.shares
        cause, at, reason, by = "operator", void.at, void.reason, str(void.operator_id)
    elif hand.void:
        returned = moves_in(each for each in hand.transactions if each.reason == "void")
        shares = {p: VoidShare(returned[wallet.player_account(p)]) for p in people.values()}
        cause, at, reason = hand.void.cause, hand.at, hand.void.detail
        by = hand.void.operator_id or ""
    else:
        return None
    return VoidStory(
        after_settling=reversal is not None,
        cause=cause,
        at=at,
        reason=reason,
        operator=Operator(by, staff_names(tx, [by]).get(by, by)) if by else None,
        people=[VoidedShare(seat, player, *shares[player]) for seat, player in people.items()],
        house=-sum(each.moved for each in shares.values()) if reversal else 0,
        owed=sum(each.owed for each in shares.values()),
        written_off=sum(each.written_off for each in shares.values()),
    )


def _show(tx: Tx, indexed: Sequence[AnyRow]) -> list[AuditHand]:
    of_match: dict[str | None, _Transactions] = defaultdict(list)
    for row in search.read_records(tx, search.match_records(tx, indexed, only_ends=True)):
        end = sealed_record(row, MatchRecord)
        of_match[end.match_id] += end.transactions
    ledgers = {each: TournamentLedger(tx, each) for each in search.tournaments_of(indexed)}

    def around(hand: HandRecord) -> _Transactions:
        if tournament_id := tournament_of(hand.match_id):
            return ledgers[tournament_id].part_of(str(each.player_id) for each in hand.players)
        return of_match[hand.match_id]

    return [
        _show_hand(each, around(each.record)) for each in cooperatively(read_hands(tx, indexed))
    ]


def _show_hand(found: SealedHand, of_match: _Transactions) -> AuditHand:
    record, reversal = found.record, found.reversal
    later = [reversal.void, *reversal.payments] if reversal else []
    undone = [transaction for each in later for transaction in each.transactions]
    shown = AuditHand(
        **structs.asdict(record),
        sequence=found.sequence,
        hash=found.hash,
        explanation=explain(found.hand, None, found.people) or Explanation("", None, []),
        stakes=found.stakes,
        later_void=reversal.void if reversal else None,
        names=[found.people[each] for each in found.hand.humans.values()],
        hand_transactions=record.transactions + undone,
        match_transactions=of_match,
        tournament_id=tournament_of(record.match_id),
        seats=found.seats,
        void_story=found.story,
    )
    shown.status = "voided" if found.story else "settled"
    shown.transactions = record.transactions + of_match + undone
    return shown
