"""Who won and lost what, in a hand and in a match, before and after voids (V4).

Histories, standings, cash ledgers, void previews and the auditors' reports all take it from here.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from casino.journal.records import (
    DebtRecord,
    DebtRepaid,
    FinalStack,
    Record,
    RecordedPlayer,
    TournamentSettled,
    VoidRecord,
)
from casino.matches.state import Seated


def nets_of(players: Iterable[RecordedPlayer]) -> dict[int, int]:
    """By seat, what each won or lost as a hand was played out, even if it was voided later."""
    return {each.seat: each.stack_after - each.stack_before for each in players}


def coin_nets_of(players: Iterable[RecordedPlayer], *, for_chips: bool) -> dict[int, int]:
    """What a void of that hand would undo. A tournament's hands move no coins."""
    return {seat: 0 if for_chips else net for seat, net in nets_of(players).items()}


def tournament_nets(settled: TournamentSettled) -> dict[str, int]:
    """By player, their prize less all their buy-ins. Empty if it never started."""
    played = (each for each in settled.players if each.place)
    return {each.player_id: each.prize - each.entries * settled.buy_in for each in played}


class VoidShare(NamedTuple):
    """What a later void has done to one person's coins so far."""

    moved: int = 0
    """A loss given back, or as much of a win as has been taken back."""
    owed: int = 0
    written_off: int = 0

    @property
    def undone(self) -> int:
        """As much of the hand's net as does not stand."""
        return self.owed - self.moved


def void_shares(records: Iterable[Record]) -> dict[str, VoidShare]:
    """By player id, from one hand's records in order. Empty if none is a later void."""
    shares: dict[str, VoidShare] = {}
    for record in records:
        if isinstance(record, VoidRecord):
            for each in record.players:
                share = VoidShare(each.owed + each.unpaid - each.net, each.owed, each.unpaid)
                shares[each.player_id] = VoidShare() if each.seat in record.kept else share
        elif isinstance(record, DebtRecord) and record.player_id in shares:
            moved, _, written_off = shares[record.player_id]
            repaid = record.amount if isinstance(record, DebtRepaid) else 0
            written_off += record.amount - repaid
            shares[record.player_id] = VoidShare(moved - repaid, record.owed, written_off)
    return shares


class VoidedHand(NamedTuple):
    people: Mapping[str, VoidShare]
    computers: Mapping[int, int]
    """By seat, the coins that each had won or lost in it."""


def total_share(player_id: str, voided: Iterable[VoidedHand]) -> VoidShare:
    shares = [hand.people[player_id] for hand in voided if player_id in hand.people]
    return VoidShare(*map(sum, zip(VoidShare(), *shares, strict=True)))


class Placing(Seated):
    """How a match ended for one seat or, at a cash table, for one person."""

    place: int | None = None
    prize: int | None = None
    """In a tournament, the coins that are paid in place of the stack."""
    bought_in: int | None = None
    """At a cash table, where it differs from person to person."""

    @classmethod
    def from_record(cls, final: FinalStack) -> "Placing":
        placing = cls.of(final.occupant, final.stack)
        placing.place, placing.prize = final.place, final.prize
        return placing

    def recorded(self) -> FinalStack:
        return FinalStack(self.seat, self.kind, self.player_id, self.stack, self.place, self.prize)

    @property
    def paid_out(self) -> int:
        return self.stack if self.prize is None else self.prize

    def net(self, buy_in: int) -> int:
        """Before any later void."""
        return self.paid_out - (buy_in if self.bought_in is None else self.bought_in)


class Total(NamedTuple):
    """A placing as if the voided hands had been played for nothing, but for what was let go."""

    placing: Placing
    stack: int
    net: int
    voids: VoidShare


def after_voids(
    placings: Iterable[Placing], buy_in: int, voided: Sequence[VoidedHand]
) -> list[Total]:
    """Best first."""
    totals = []
    for each in placings:
        if each.player:
            share = total_share(each.player.id, voided)
        else:
            share = VoidShare(-sum(hand.computers.get(each.seat, 0) for hand in voided))
        # Winnings that were lost again before they were voided cost more than the stack has.
        stack = max(0, each.stack - share.undone)
        totals.append(Total(each, stack, each.net(buy_in) - share.undone, share))
    return sorted(totals, key=lambda total: (total.placing.place or 0, -total.net))
