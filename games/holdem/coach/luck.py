"""What an all-in was worth before the rest of the board was dealt."""

from functools import cache
from itertools import combinations
from math import comb
from random import Random
from typing import cast

import numpy as np

from games.contract import DECK, POSTING_SEATS, Json, Setup, View
from games.holdem.computer.cards import Ints, frozen
from games.holdem.pots import pots
from games.holdem.state import BOARD_SIZES, PREFLOP, RIVER, STREETS, Hand
from games.poker import CARD_KEYS, strength_of_key

MOST_RUNOUTS = 4000
"""From the flop on there are fewer, so every one is counted."""


def all_in_net(setup: Setup, last: View) -> float | None:
    """The seat's average gain, if it was still in when the betting ended with cards to come."""
    table = last.table
    shown = shown_hands(last)
    street = STREETS.index(table["actions"][-1]["street"]) if table["actions"] else PREFLOP
    if last.seat not in shown or street == RIVER or (paid := _paid(setup, table)) is None:
        return None
    made = _strengths(shown, table["board"][: BOARD_SIZES[street]])
    players = [{"seat": seat, "paid": paid[seat], "folded": seat not in shown} for seat in paid]
    taken = 0.0
    for pot in pots(cast(Hand, {"players": players})):
        if last.seat in pot.seats:
            rivals = np.array([made[seat] for seat in pot.seats])
            best = rivals.max(axis=0)
            shares = (made[last.seat] == best) / (rivals == best).sum(axis=0)
            taken += pot.amount * float(shares.mean())
    return taken - paid[last.seat]


def shown_hands(last: View) -> dict[int, list[str]]:
    """By seat. It is empty if there was no showdown."""
    live = {p["seat"]: p["cards"] for p in last.table["seats"] if not p["folded"]}
    return live if len(live) > 1 else {}


def _paid(setup: Setup, table: Json) -> dict[int, int] | None:
    """Each seat's chips in the pots. None if a blind or an ante took all of a stack, since a
    settled table does not say how much that was."""
    acted = {action["seat"] for action in table["actions"]}
    if any(player["all_in"] and player["seat"] not in acted for player in table["seats"]):
        return None
    big = [table["big_blind_seat"], *setup.options.get(POSTING_SEATS, [])]
    blinds = {table["small_blind_seat"]: table["small_blind"]}
    blinds |= dict.fromkeys(big, table["big_blind"])
    rounds = {p["seat"]: {STREETS[PREFLOP]: blinds.get(p["seat"], 0)} for p in table["seats"]}
    for action in table["actions"]:
        rounds[action["seat"]][action["street"]] = action["to"]
    paid = {seat: table["ante"] + sum(bets.values()) for seat, bets in rounds.items()}
    *_, called, _ = sorted(paid.values())
    return {seat: min(chips, called) for seat, chips in paid.items()}


def _strengths(hands: dict[int, list[str]], board: list[str]) -> dict[int, Ints]:
    """By seat, for each way that the board could end."""
    seen = {*board, *(card for cards in hands.values() for card in cards)}
    rest = np.array([CARD_KEYS[card] for card in DECK if card not in seen], object)
    endings = rest[_endings(len(rest), BOARD_SIZES[RIVER] - len(board))].sum(axis=1).tolist()
    known = {seat: sum(CARD_KEYS[card] for card in hands[seat] + board) for seat in hands}
    return {
        seat: np.array([strength_of_key(key + ending) for ending in endings])
        for seat, key in known.items()
    }


@cache
def _endings(cards: int, more: int) -> Ints:
    """Places among the cards that are left: every choice of `more`, or always the same sample."""
    if comb(cards, more) <= MOST_RUNOUTS:
        return frozen(np.array(list(combinations(range(cards), more))))
    rng, dealt = Random(0), cards - cards % more
    # A whole deck at a time, so that no card is favoured.
    decks = [rng.sample(range(cards), dealt) for _ in range(MOST_RUNOUTS * more // dealt)]
    return frozen(np.array(decks).reshape(-1, more))
