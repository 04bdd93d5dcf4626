"""A match's progress as its records in the log give it. Nothing here doubts them."""

from casino.matches import format_of
from casino.matches.format import Format
from casino.matches.state import MatchState, Seated, Who, find, who
from games.contract import BIG_BLIND_SEAT, Json

CHANGES = ("chips_bought", "cashed_out", "chips_taken")
"""The types of record that a table with open seats adds."""


def who_in(record: Json) -> Who:
    return record["seat"], record["player_id"]


def format_in(started: Json) -> Format:
    return format_of(started.get("terms"), started["players"][0]["stack"], started["hands"])


def at_the_start(started: Json) -> MatchState:
    state = MatchState(players=[_seated(each, each["stack"]) for each in started["players"]])
    state.house_rules = started.get("house_rules", 1)
    format_in(started).begin(state)
    return state


def count_hand(format: Format, state: MatchState, hand: Json) -> None:
    voided = hand["status"] == "voided"
    state.hand_number = hand["hand_number"]
    after = {who_in(each): each["stack_after"] for each in hand["players"]}
    if not format.open_seats:  # Whoever it leaves out had no chips, even if a record is lost.
        after = {who(each): 0 for each in state.with_chips} | after
    format.count_hand(state, after, voided=voided)
    if not voided:
        state.big_blind_seat = hand["options"].get(BIG_BLIND_SEAT)


def count_change(state: MatchState, kind: str, change: Json) -> None:
    amount, in_hand = change["amount"], change["in_hand"]
    if kind == "chips_bought":
        state.add_chips(_seated(change, amount), in_hand=in_hand)
    elif kind == "chips_taken":
        if holder := find(state.players, who_in(change)):
            state.take_chips(holder, amount)
    elif change["owed"]:
        state.pay_departed(who_in(change), amount)
    elif leaver := find(state.players, who_in(change)):
        state.cash_out(leaver, amount, in_hand=in_hand)


def _seated(record: Json, stack: int) -> Seated:
    """With no name, since the log has none."""
    player = {"id": record["player_id"], "name": ""} if record["player_id"] else None
    return Seated(seat=record["seat"], kind=record["kind"], player=player, name="", stack=stack)
