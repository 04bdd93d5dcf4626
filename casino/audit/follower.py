"""Holds each record of the log to those before it: its match's, its hand's and its debt's.

It needs no game's rules, so `casino verify` and reconciliation share it.
"""

from msgspec import Struct

from casino.audit.dispute_checks import DisputeChecks
from casino.audit.house_returns import HouseReturns
from casino.audit.temp_store import Stores
from casino.audit.tournament_follower import TournamentFollower
from casino.core.ids import tournament_of
from casino.journal.records import (
    AccountClosed,
    CashedOut,
    ChipsBought,
    ChipsRecord,
    ChipsTaken,
    DebtRecord,
    DebtWrittenOff,
    DisputeOpened,
    DisputeRuled,
    FinishedStatus,
    HandRecord,
    InvalidRecord,
    MatchSettled,
    MatchStarted,
    Record,
    TournamentRecord,
    VoidRecord,
)
from casino.matches.checks import Replay
from casino.matches.match import Match, MatchStep, hands_before
from casino.matches.results import coin_nets_of


class KnownHand(Struct, array_like=True):
    status: FinishedStatus
    place: tuple[str, str | None, int | None]
    """Its game, its match and its number there."""
    nets: list[tuple[int, str, int]]
    """Each person's seat, id and coins won."""


class _KnownMatch(Struct):
    game: str
    match: Match
    escrow: int
    """By the amounts in its records, whatever its stacks say."""
    is_followed: bool = True


class _Debt(Struct):
    game: str
    match_id: str | None
    owed: int


class LogFollower:
    def __init__(self, stores: Stores) -> None:
        self.is_whole = True
        """Unset it at a gap in the log. A match that then lacks a hand is followed no further."""
        self.matches_not_followed = 0
        self.hands = stores.map("hands", KnownHand)
        self._matches = stores.map("matches", _KnownMatch)
        self.tournaments = TournamentFollower(stores)
        self._house_returns = HouseReturns(stores)
        self._disputes = DisputeChecks(stores)
        self._debts = stores.map("debts", dict[str, _Debt])
        """The open ones, by player and then by hand."""

    def add(self, record: Record, replay: Replay | None = None) -> None:
        """Raises `InvalidRecord` unless it may come next."""
        if isinstance(record, HandRecord):
            self._add_hand(record)
        if isinstance(record, TournamentRecord):
            self.tournaments.add(record.tournament_id, record, None, is_whole=self.is_whole)
        elif isinstance(record, HandRecord) and (played_in := tournament_of(record.match_id)):
            self.tournaments.add(played_in, record, replay, is_whole=self.is_whole)
        elif isinstance(record, MatchStarted):
            match = Match.start(record)
            known = _KnownMatch(record.game, match, match.format.held(match.state))
            if not self._matches.add(record.match_id, known):
                raise InvalidRecord("This match has already started once.")
            self._follow_returns(match, record)
        elif isinstance(record, MatchStep) and record.match_id:
            self._advance_match(record.match_id, record, replay)
        elif isinstance(record, VoidRecord):
            self._add_void(record)
        elif isinstance(record, DebtRecord):
            self._pay_debt(record)
        elif self.is_whole:
            self._follow_disputes(record)
        if isinstance(record, ChipsTaken) and record.player_id and self.is_whole:
            owed = sum(each.owed for each in self._debts_of(record.player_id).values())
            if not owed or record.amount != min(owed, record.amount + record.stack):
                raise InvalidRecord(
                    f"It takes {record.amount:,} chips from someone who owes {owed:,}."
                )

    def running_matches(self) -> dict[str, Match]:
        return {
            name: each.match for name, each in self._matches.items() if not each.match.state.settled
        }

    def _follow_disputes(self, record: Record) -> None:
        if isinstance(record, DisputeOpened):
            hand = self.hands.get(record.hand_id)
            self._disputes.open(record, [player for _, player, _ in hand.nets] if hand else [])
        elif isinstance(record, DisputeRuled):
            self._disputes.rule(record)
        elif isinstance(record, AccountClosed):
            self._disputes.erase(record.player_id)

    def _add_hand(self, hand: HandRecord) -> None:
        coins = coin_nets_of(hand.players, for_chips=hand.for_chips)
        nets = [
            (each.seat, each.player_id, coins[each.seat]) for each in hand.players if each.player_id
        ]
        known = KnownHand(hand.status, (hand.game, hand.match_id, hand.hand_number), nets)
        if not self.hands.add(hand.id, known):
            raise InvalidRecord("An earlier record has the same hand.")

    def _advance_match(self, match_id: str, record: MatchStep, replay: Replay | None) -> None:
        known = self._match_after(match_id, record.game, hands_before(record))
        if known.is_followed or known.match.state.settled:
            known.match.check(record, replay)
        if known.is_followed or isinstance(record, MatchSettled):
            known.match.apply(record, replay)
        if isinstance(record, ChipsRecord):
            known.escrow += record.amount if isinstance(record, ChipsBought) else -record.amount
        if (
            known.is_followed
            and (held := known.match.format.held(known.match.state)) != known.escrow
        ):
            raise InvalidRecord(
                f"It leaves chips for {held:,} coins on a table that holds {known.escrow:,}."
            )
        self._matches.put(match_id, known)
        self._follow_returns(known.match, record)

    def _follow_returns(self, match: Match, record: MatchStarted | MatchStep) -> None:
        if not (self.is_whole and (table := match.state.house_table)):
            return
        if isinstance(record, MatchStarted):
            for player_id in filter(None, (each.player_id for each in record.players)):
                self._house_returns.come(table, player_id, record)
        elif isinstance(record, ChipsBought) and record.player_id:
            self._house_returns.come(table, record.player_id, record)
        elif isinstance(record, CashedOut) and record.player_id:
            self._house_returns.leave(table, record)

    def _match_after(self, match_id: str, game: str, hands: int) -> _KnownMatch:
        """For a record that says that so many of its hands had finished."""
        if (known := self._matches.get(match_id)) is None:
            raise InvalidRecord(
                f"The buy-in of its match, {match_id}, is missing. A filter does not leave it out."
            )
        if known.game != game:
            raise InvalidRecord("It is of another game than its match.")
        lacks_a_hand = hands > known.match.state.hands_finished and not known.match.state.settled
        if lacks_a_hand and known.is_followed and not self.is_whole:
            known.is_followed = False
            self.matches_not_followed += 1
        return known

    def _add_void(self, void: VoidRecord) -> None:
        place = void.game, void.match_id, void.hand_number
        stated = KnownHand("settled", place, [(e.seat, e.player_id, e.net) for e in void.players])
        hand = self.hands.get(void.hand_id)
        if tournament_id := tournament_of(void.match_id):
            if not self.tournaments.has_settled(tournament_id, void.game):
                raise InvalidRecord("It voids a hand of a tournament that has not settled.")
        elif void.match_id:
            known = self._match_after(void.match_id, void.game, void.hand_number or 0)
            if not (known.match.state.settled or known.match.format.open_seats):
                raise InvalidRecord("It voids a hand of a match whose settlement is not before it.")
            self._matches.put(void.match_id, known)
            # A filtered export has all of a match's voids, even of hands that it leaves out.
            hand = hand or (None if known.is_followed else stated)
        if hand is None:
            raise InvalidRecord("The hand that it voids is missing before it.")
        if hand.status == "voided":
            raise InvalidRecord("Its hand was already void.")
        if hand.place != place:
            raise InvalidRecord("It puts its hand in another game or match than its record does.")
        _check_reversal(void, stated.nets == hand.nets)
        self.hands.put(void.hand_id, KnownHand("voided", place, hand.nets))
        for each in void.players:
            if each.owed:
                debt = _Debt(void.game, void.match_id, each.owed)
                self._debts.put(
                    each.player_id, self._debts_of(each.player_id) | {void.hand_id: debt}
                )

    def _debts_of(self, player_id: str) -> dict[str, _Debt]:
        return self._debts.get(player_id) or {}

    def _pay_debt(self, payment: DebtRecord) -> None:
        theirs = self._debts_of(payment.player_id)
        debt = theirs.get(payment.hand_id)
        if debt is None or (debt.game, debt.match_id) != (payment.game, payment.match_id):
            raise InvalidRecord("No void left that player owing anything for that hand.")
        if payment.amount + payment.owed != debt.owed:
            raise InvalidRecord(f"Its figures do not add up to the {debt.owed:,} that was owed.")
        if isinstance(payment, DebtWrittenOff) and payment.owed:
            raise InvalidRecord("It writes off only part of a debt.")
        debt.owed = payment.owed
        if not debt.owed:
            del theirs[payment.hand_id]
        self._debts.put(payment.player_id, theirs)


def _check_reversal(void: VoidRecord, has_the_nets: bool) -> None:
    if not has_the_nets:
        raise InvalidRecord(
            f"It does not reverse what each player won or lost in hand {void.hand_id}."
        )
    if any(each.unpaid + each.owed > max(0, each.net) for each in void.players):
        raise InvalidRecord("It writes off, or leaves owing, more than a player had won.")
    if not {each.seat for each in void.players if each.net < 0}.issuperset(void.kept):
        raise InvalidRecord("It keeps a refund from a seat that was owed none.")
