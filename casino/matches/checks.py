"""Whether a record is what its match's format allows next. Each check raises `InvalidRecord`."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from casino.core.canonical import same_json
from casino.journal.records import (
    CashedOut,
    ChipsBought,
    ChipsTaken,
    HandRecord,
    InvalidRecord,
    MatchSettled,
    Occupant,
)
from casino.matches import blinds
from casino.matches.formats.format import Format
from casino.matches.results import nets_of
from casino.matches.state import MatchState, find
from games.contract import Json

_ENDS_ANY_FORMAT = ("operator", "damaged", "bad_result")
"""The causes of a void when an operator closed the room, or its stacks were wrong (A7, V1)."""


class Replay(NamedTuple):
    """What only the game's rules can say of a hand. Live play and `casino verify` run them."""

    carry: Json | None = None
    big_blind_seat: int | None = None
    cover_played: bool = False
    """A computer did more for an absent person than check or fold."""


def check_hand(format: Format, state: MatchState, hand: HandRecord, replay: Replay | None) -> None:
    if hand.hand_number != state.hands_finished + 1 or format.is_over(state):
        raise InvalidRecord(
            f"Its match, having had hand {state.hands_finished}, cannot have hand"
            f" {hand.hand_number}."
        )
    _check_stacks(format, state, hand)
    if bool(hand.transactions) != bool(hand.void and format.plays_on_after_a_void):
        raise InvalidRecord("Only a void that play can go on from is marked in the statements.")
    if hand.deal.deck:  # Without one, how it was dealt may be part of the damage.
        _check_deal(format, state, hand, replay)


def _check_stacks(format: Format, state: MatchState, hand: HandRecord) -> None:
    before = {each.occupant: each.stack_before for each in hand.players}
    stood = {each.occupant: each.stack for each in state.as_dealt}
    if not before.keys() <= stood.keys():
        raise InvalidRecord("It has a player who did not buy in to that seat.")
    complaint = "It begins with stacks of {}, but its match stood at {}."
    _require_stacks(complaint, stood if format.deals_everyone_in else before, before, stood)
    if state.at_deal is None:
        _require_departed_paid(state)
    nets = nets_of(hand.players)
    if sum(nets.values()):
        raise InvalidRecord("It made or lost chips.")
    if any(each.stack + nets[each.seat] < 0 for each in state.departed if each.occupant in before):
        raise InvalidRecord("Someone who left during it took away more than it left them.")


def _check_deal(format: Format, state: MatchState, hand: HandRecord, replay: Replay | None) -> None:
    if hand.rules_version != state.rules_version:
        raise InvalidRecord("It was played under other rules than its match.")
    seats = {each.seat for each in hand.players}
    if format.open_seats and not blinds.can_deal(seats, blinds.people_among(state, seats)):
        raise InvalidRecord("A cash table deals only to two or more, one of them a person.")
    _check_options(format, state, hand, replay)
    if replay and not same_json(hand.carried_in, state.carry):
        raise InvalidRecord("It does not go on from the hand before: the button, say, was moved.")
    if hand.for_chips == format.chips_are_coins:
        raise InvalidRecord("It and its match disagree on whether its chips are coins.")
    computers = [each.stack_before for each in hand.players if not each.player_id]
    if (most := format.most_for_a_computer(state)) and max(computers, default=0) > most:
        raise InvalidRecord(
            f"It deals to a computer with more than the {most:,} chips it may keep."
        )
    if replay and replay.cover_played and not format.covers_the_absent(state):
        raise InvalidRecord("The absent only check or fold here: no computer plays their chips.")


def _check_options(
    format: Format, state: MatchState, hand: HandRecord, replay: Replay | None
) -> None:
    seats, options = {each.seat for each in hand.players}, hand.options or {}
    number = state.hands_finished + 1
    # Only the game's rules know where the first big blind was, and so who has missed one since.
    is_unknown = not replay and number > 1 and (state.dead_blinds or state.big_blind_seat is None)
    if is_unknown and format.moves_the_big_blind:
        places = {name: options[name] for name in blinds.SEAT_OPTIONS if name in options}
        due = format.stakes_for(state, number) | places
    else:
        due = format.options(state, number, seats)
        if state.dead_blinds and state.big_blind_seat is not None:
            _require_none_waiting(state, seats)
    if hand.options != due:
        raise InvalidRecord(
            f"It was dealt with options {hand.options!s:.200}, but its match calls for {due}."
        )


def _require_none_waiting(state: MatchState, seats: set[int]) -> None:
    if early := seats - blinds.line_up(state, seats, posting=seats).seats:
        raise InvalidRecord(f"It deals in seat {min(early)}, which had to wait for the big blind.")


def check_change(
    format: Format, state: MatchState, change: ChipsBought | CashedOut | ChipsTaken, seats: int
) -> None:
    if not format.open_seats:
        raise InvalidRecord("Nobody can buy chips or cash out while its match runs.")
    pays_a_leaver = isinstance(change, CashedOut) and change.owed
    is_too_late = format.is_over(state) and not pays_a_leaver
    # Or a whole stack could leave an open hand, and its loss never be charged.
    denies_the_open_hand = state.hand_is_open and not change.in_hand
    if (
        is_too_late
        or denies_the_open_hand
        or change.hands_dealt - change.in_hand != state.hands_finished
    ):
        raise InvalidRecord(
            f"It is out of place in its match, which has had hand {state.hands_finished}."
        )
    if change.number != state.changes + 1:
        raise InvalidRecord(
            f"Its match's buy-in or cash-out number {state.changes + 1} is missing."
        )
    if (change.kind == "human") != bool(change.player_id):
        raise InvalidRecord("A person must have a player id, and a computer none.")
    at = change.time()
    if isinstance(change, ChipsBought):
        _check_purchase(format, state, change, seats, at)
    elif isinstance(change, CashedOut):
        _check_cash_out(state, change)
    else:
        _check_taking(format, state, change)


def _check_purchase(
    format: Format, state: MatchState, change: ChipsBought, seats: int, at: int
) -> None:
    holder, own = state.at(change.seat), find(state.players, change.occupant)
    # A person may take a computer's seat during a hand, which the computer then plays out.
    displaces = holder and not own and (holder.player or not change.in_hand)
    is_seated = change.player_id and any(e.player_id == change.player_id for e in state.players)
    if displaces or (is_seated and not own) or change.seat >= seats:
        raise InvalidRecord("It buys chips for a seat that is not theirs to take.")
    if not change.player_id and not (format.computers and change.amount == format.buy_in):
        raise InvalidRecord("The house buys a computer in for the most, and only where they play.")
    if change.left_with and not (state.house_table and change.player_id):
        raise InvalidRecord("Only a person at a house table brings chips from another table.")
    if change.amount not in format.may_buy(state, change.occupant, at, change.left_with):
        raise InvalidRecord(
            f"It buys {change.amount:,} chips, which the table's terms do not allow that stack."
        )


def _check_cash_out(state: MatchState, change: CashedOut) -> None:
    if (change.owed and change.in_hand) or (change.kept and not (change.owed and change.player_id)):
        raise InvalidRecord(
            "What a hand leaves to someone who has gone is paid, or kept, after it."
        )
    holder = find(state.departed if change.owed else state.players, change.occupant)
    if holder is None:
        raise InvalidRecord("It pays someone who has no chips there.")
    # Part of their stack may be in the open hand, unless they have left that once already.
    may_be_part = change.in_hand and not find(state.departed, change.occupant)
    if change.amount > holder.stack or (change.amount < holder.stack and not may_be_part):
        raise InvalidRecord(f"It pays {change.amount:,} coins for a stack of {holder.stack:,}.")


def _check_taking(format: Format, state: MatchState, change: ChipsTaken) -> None:
    holder, had = find(state.players, change.occupant), change.amount + change.stack
    if holder is None or change.in_hand:
        raise InvalidRecord("Chips are taken only between hands, and from someone who is seated.")
    if had != holder.stack:
        raise InvalidRecord(
            f"It takes chips from a stack of {had:,}, which stood at {holder.stack:,}."
        )
    if not change.player_id and change.stack != format.most_for_a_computer(state):
        raise InvalidRecord("The house takes back just a computer's chips above twice the buy-in.")


def check_settlement(format: Format, state: MatchState, record: MatchSettled) -> None:
    stated = {each.occupant: each.stack for each in record.players}
    stood = {each.occupant: each.stack for each in state.players}
    if [each.occupant for each in record.players] != list(stood):
        raise InvalidRecord("It pays other players than those who bought in.")
    if record.hands_dealt != state.hand_number:
        raise InvalidRecord(
            f"Its match, having had hand {state.hand_number}, cannot end with hand"
            f" {record.hands_dealt}."
        )
    _require_stacks("It pays out stacks of {}, but the hands left {}.", stood, stated, stood)
    _require_departed_paid(state)
    _check_ending(format, state, record)
    for each, due in zip(record.players, format.placings(state), strict=True):
        if (each.place, each.prize) != (due.place, due.prize):
            raise InvalidRecord(
                f"It gives seat {each.seat} place {each.place} and a prize of {each.prize}, but"
                f" the format gives place {due.place} and {due.prize}."
            )


def _check_ending(format: Format, state: MatchState, record: MatchSettled) -> None:
    if record.ended_by_void != bool(state.voids_running):
        raise InvalidRecord("It and its last hand disagree on whether that hand was voided.")
    if record.abandoned:
        if not format.can_be_abandoned(state):
            raise InvalidRecord(
                "It says that its match was abandoned, which could not have ended it."
            )
    elif not (format.is_over(state) or format.open_seats or state.void_cause in _ENDS_ANY_FORMAT):
        raise InvalidRecord(
            f"It ends its match after hand {state.hand_number}, when play should have gone on."
        )


def _require_departed_paid(state: MatchState) -> None:
    if state.departed:
        raise InvalidRecord("Someone who left during the hand before was never paid what it left.")


def _require_stacks(
    complaint: str,
    counted: Collection[Occupant],
    stated: Mapping[Occupant, int],
    due: Mapping[Occupant, int],
) -> None:
    lists = [[stacks.get(each, 0) for each in counted] for stacks in (stated, due)]
    if lists[0] != lists[1]:
        raise InvalidRecord(complaint.format(*lists))
