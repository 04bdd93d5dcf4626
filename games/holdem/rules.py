"""Hold'em for one hand, behind the game contract."""

from collections.abc import Sequence

from marshmallow import Schema

from games.contract import Event, GameSpec, Json, RoomFormat, Setup, Stacks, Stakes, Step, View
from games.holdem import dealer, forced, rotation, showdown, views
from games.holdem.schemas import SCHEMAS
from games.holdem.stakes import LADDER, HoldemStakes, blinds_of
from games.holdem.state import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    USUAL_PLAYERS,
    Hand,
    copy_of,
    order_of_dealing,
    seat_to_act,
)
from games.poker import HAND_RANKINGS

_STAKES = {"small_blind": 25, "big_blind": 50, "buy_in": 5000}
_MATCH = RoomFormat(MIN_PLAYERS, USUAL_PLAYERS, hands=5, fallback_actions=("check", "fold"))

SPEC = GameSpec(
    id="holdem",
    name="Texas Hold'em",
    summary="No-limit poker with friends or computers: a match, a cash game or a tournament.",
    how_to_play=(
        "The two players after the button post the blinds, and everyone gets two private cards.",
        "Five shared cards follow: the flop of three, the turn and the river. There is a round "
        "of betting before the flop and after each deal.",
        "On your turn, fold, check, call, raise or go all-in. A raise names your total for the "
        "round, and adds at least the big blind and at least as much as the last full raise.",
        "Win when everyone else folds, or by showing the best five of your seven cards.",
        "If two hands are of the same kind, the higher cards win, and then the spare cards, "
        "called kickers. With an ace on the board, ace-king beats ace-queen: both have a pair of "
        "aces, but the king is the higher kicker. Only five cards count, and suits never matter.",
        "Hands that tie split the pot. A chip that is left over goes to the first winner after "
        "the button.",
        "If you are all-in, you can win from each opponent only as much as you put in. That is "
        "the main pot. What the others bet beyond it is a side pot, which only they can win, "
        "even if your hand is the best.",
        "A room may also have an ante, which everyone pays before the blinds. It is not a bet.",
        "Someone who joins a cash game, or has missed a blind, waits for the big blind or posts "
        "one to play at once. When a seat empties, a hand may have no small blind.",
        "When a match ends, or you leave a cash table, your stack goes back to your wallet. A "
        "tournament's chips are not coins: it pays prizes to those who last longest.",
    ),
    # Version 2 spares a seat a second big blind running (M4), and orders the showdown (H13).
    rulebook={1: _STAKES, 2: _STAKES},
    schemas=SCHEMAS,
    room=_MATCH,
    earlier_rooms={1: _MATCH},
    emblem=("As", "Ah"),
    hand_rankings=HAND_RANKINGS,
)


class Rules:
    spec = SPEC
    stakes_schema: type[Schema] = HoldemStakes
    ladder: Sequence[Json] = LADDER
    most_seats = MAX_PLAYERS
    deals_dead_blinds = True

    def stakes(self, setup: Setup) -> Stakes:
        buy_in = setup.rules["buy_in"]
        return Stakes(commit=buy_in, max_win=buy_in * (MAX_PLAYERS - 1))

    def deal(
        self, setup: Setup, stacks: Stacks, deck: Sequence[str], previous: Json | None
    ) -> Step:
        if not MIN_PLAYERS <= len(stacks) <= MAX_PLAYERS or min(stacks.values()) <= 0:
            raise ValueError(f"Hold'em needs {MIN_PLAYERS} to {MAX_PLAYERS} seats, all with chips.")
        stakes, positions = blinds_of(setup), rotation.next_positions(setup, stacks, previous)
        order = order_of_dealing(stacks, positions.button)
        posting = rotation.posting_seats(setup, stacks, positions)
        bets = forced.at_a_table(stakes, order, positions, posting)
        return _step(*dealer.deal(stakes, stacks, positions, bets, deck, setup.rules_version))

    def act(self, state: Hand, seat: int, action: Json) -> Step:
        hand = copy_of(state)
        return _step(hand, dealer.play(hand, seat, action))

    def view(self, state: Hand, seat: int | None) -> View:
        return views.view(state, seat)

    def big_blind_seat(self, carry: Json | None) -> int | None:
        return carry.get("big_blind_seat") if carry else None

    def has_folded(self, state: Hand, seat: int) -> bool:
        # Over a short big blind, part of a folded post may yet come back uncalled (H10).
        players = state["players"]
        called = max(player["bet"] for player in players if player["seat"] != seat)
        return any(p["seat"] == seat and p["folded"] and p["bet"] <= called for p in players)

    def reveal(self, state: Hand) -> Json:
        return views.table(state, [player["seat"] for player in state["players"]])


def _step(hand: Hand, events: list[Event]) -> Step:
    if hand["turn"] is not None:
        return Step(hand, events, to_act=seat_to_act(hand))
    outcome, awards = showdown.settle(hand)
    return Step(hand, events + awards, outcome=outcome)
