"""The course of a hand, from the deal until the betting is over (H1, H2, H9, H13).

These functions work in place and return what happened as events. `Holdem` hands them a copy.
"""

from collections.abc import Sequence

from games.contract import Event, IllegalAction, Json, Stacks
from games.holdem import betting
from games.holdem.forced import ForcedBets, collect
from games.holdem.stakes import Blinds
from games.holdem.state import (
    BOARD_SIZES,
    KINDS,
    PREFLOP,
    RAISE,
    RIVER,
    STREETS,
    Hand,
    Move,
    Player,
    Positions,
    live_players,
    order_of_dealing,
    rules_version,
    usual_positions,
)
from games.holdem.views import gathered_pots

# Where the board lies in the deck after the private cards: a burn card precedes each street.
BOARD_POSITIONS = (1, 2, 3, 5, 7)


def deal(
    stakes: Blinds,
    stacks: Stacks,
    positions: Positions,
    forced: ForcedBets,
    deck: Sequence[str],
    version: int,
) -> tuple[Hand, list[Event]]:
    small_blind, big_blind, ante = stakes
    seats = order_of_dealing(stacks, positions.button)
    count = len(seats)
    hand = Hand(
        small_blind=small_blind,
        big_blind=big_blind,
        players=[
            _sit(seat, stacks[seat], [deck[place], deck[count + place]])
            for place, seat in enumerate(seats)
        ],
        board=[deck[2 * count + position] for position in BOARD_POSITIONS],
        street=PREFLOP,
        bet=0,
        full_raise=big_blind,
        turn=None,
        actions=[],
    )
    if version > 1:
        hand["rules_version"] = version
    if ante:
        hand["ante"] = ante
    if positions != usual_positions(seats):
        hand["positions"] = list(positions)
    dealt_in = [{"seat": seat, "stack": stacks[seat]} for seat in seats]
    events = [Event("hand_dealt", {"button": positions.button, "seats": dealt_in}, None)]
    events += collect(hand, forced)
    for player in hand["players"]:
        seat = player["seat"]
        events.append(Event("cards_dealt", {"seat": seat, "cards": [*player["cards"]]}, seat))
    _move_on(hand, forced.acts_last, events)
    return hand, events


def play(hand: Hand, seat: int, action: Json) -> list[Event]:
    """Play one action and everything that follows from it without a choice."""
    turn = hand["turn"]
    if turn is None:
        raise IllegalAction("The betting is over.")
    player = hand["players"][turn]
    if player["seat"] != seat:
        raise IllegalAction("It is not your turn.")
    move = betting.take(hand, player, action)
    hand["actions"].append(list(move))
    acted = {
        "seat": seat,
        "street": STREETS[move.street],
        "action": KINDS[move.kind],
        "amount": move.amount,
        "to": move.to,
        "stack": move.stack,
        "all_in": not move.stack,
    }
    events = [Event("player_acted", acted, None)]
    _move_on(hand, turn, events)
    return events


def _sit(seat: int, stack: int, cards: list[str]) -> Player:
    return {
        "seat": seat,
        "cards": cards,
        "stack": stack,
        "bet": 0,
        "paid": 0,
        "folded": False,
        "matched": None,
        "returned": 0,
        "won": 0,
    }


def _move_on(hand: Hand, after: int, events: list[Event]) -> None:
    """Pass the turn, closing the round and opening the next where that is due."""
    live = live_players(hand)
    hand["turn"] = betting.next_turn(hand, after) if len(live) > 1 else None
    if hand["turn"] is not None:
        return
    # Counted before the refund: chips that come back have nobody left to bet against.
    can_bet = sum(1 for player in live if player["stack"])
    _gather(hand, events)
    if len(live) == 1:
        return
    if can_bet > 1 and hand["street"] < RIVER:
        events.append(_deal_street(hand))
        hand["turn"] = betting.next_turn(hand, -1)
        return
    # All-in hands are turned up first, so that everyone can follow the rest of the board.
    for player in _order_of_showing(hand):
        shown = {"seat": player["seat"], "cards": [*player["cards"]]}
        events.append(Event("cards_shown", shown, None))
    while hand["street"] < RIVER:
        events.append(_deal_street(hand))


def _order_of_showing(hand: Hand) -> list[Player]:
    """Clockwise from the last to bet or raise on the river, or else from the button (H13)."""
    live = live_players(hand)
    if rules_version(hand) > 1:
        for move in map(Move._make, reversed(hand["actions"])):
            if (move.street, move.kind) == (RIVER, RAISE):
                first = [player["seat"] for player in live].index(move.seat)
                return live[first:] + live[:first]
    return live


def _gather(hand: Hand, events: list[Event]) -> None:
    """Return what nobody called (H10), and move the other bets to the middle."""
    players = hand["players"]
    *_, second, top = sorted(players, key=lambda player: player["bet"])
    if uncalled := top["bet"] - second["bet"]:
        betting.put_in(top, -uncalled)
        top["returned"] += uncalled
        refund = {"seat": top["seat"], "amount": uncalled, "stack": top["stack"]}
        events.append(Event("bet_returned", refund, None))
    bets = [{"seat": p["seat"], "amount": p["bet"]} for p in players if p["bet"]]
    for player in players:
        player["paid"] += player["bet"]
        player["bet"] = 0
        player["matched"] = None
    hand["bet"] = 0
    hand["full_raise"] = hand["big_blind"]
    if bets:
        events.append(Event("bets_gathered", {"bets": bets, "pots": gathered_pots(hand)}, None))


def _deal_street(hand: Hand) -> Event:
    hand["street"] = street = hand["street"] + 1
    cards = hand["board"][BOARD_SIZES[street - 1] : BOARD_SIZES[street]]
    return Event("board_dealt", {"street": STREETS[street], "cards": cards}, None)
