"""A finished hand as an auditor reads it: whose chips each pot moved, and who threw theirs away."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from games.contract import DECK, Json, Lapse, Review
from games.holdem.state import (
    BOARD_SIZES,
    FOLD,
    RAISE,
    Hand,
    Move,
    Player,
    is_showdown,
    live_players,
)
from games.poker import CARD_KEYS, RANKS, strength_of_key

WORTH_KEEPING, LARGE = 4, 20
"""What a player bet, in big blinds."""
CHEAP = 0.125
"""A call that needs to win no more often than this. Almost any two cards do, before the flop."""
WEAK = 0.5
"""Against a random hand, the kindest opponent. Before the flop, ten-seven offsuit is weak."""
MODEST = 0.6
"""Likewise: about ace-eight offsuit. An honest large stake is seldom behind so little."""
STRONG = 0.9
"""Likewise. Losing any amount with better than this is a cooler."""
OVERPAID = 5
"""Times the pot as the river came."""
_RIVER = len(BOARD_SIZES) - 1
_TRIALS = 300


def review(hand: Hand, result: Json) -> Review:
    lapses = {player["seat"]: _lapse(hand, player) for player in hand["players"]}
    return Review(_pots(hand, result), {seat: lapse for seat, lapse in lapses.items() if lapse})


def _pots(hand: Hand, result: Json) -> list[dict[int, int]]:
    caps = sorted({0} | {player["paid"] for player in live_players(hand)})
    # The last pot also has whatever folded posts paid beyond those who stayed.
    caps[-1] = max(player["paid"] for player in hand["players"])
    found = []
    for (floor, cap), pot in zip(pairwise(caps), result["pots"], strict=True):
        nets = {p["seat"]: min(p["paid"], floor) - min(p["paid"], cap) for p in hand["players"]}
        for winner in pot["winners"]:
            nets[winner["seat"]] += winner["amount"]
        found.append(nets)
    return found


def _lapse(hand: Hand, player: Player) -> Lapse | None:
    """Judged as the chips went in: a cooler is none, and junk that got lucky is one."""
    staked = _staked(hand, player) / hand["big_blind"]
    if staked < WORTH_KEEPING:
        return None
    if not player["folded"]:
        return _showdown_lapse(hand, player) if staked >= LARGE and is_showdown(hand) else None
    if _price_refused(hand, player) <= CHEAP:
        return "needless_fold"
    moves = map(Move._make, hand["actions"])
    built_it = any((move.seat, move.kind) == (player["seat"], RAISE) for move in moves)
    return "reckless" if built_it or staked >= LARGE else None


def _staked(hand: Hand, player: Player) -> int:
    """Without the ante, which is no bet and shows nothing of how they play."""
    return max(player["paid"] - hand.get("ante", 0), 0)


def _price_refused(hand: Hand, player: Player) -> float:
    """What staying in would have cost, as a share of the pot that they could then have won."""
    put_in = {each["seat"]: each["paid"] + each["returned"] for each in hand["players"]}
    for move in map(Move._make, reversed(hand["actions"])):
        if move.kind == FOLD and move.seat == player["seat"]:
            break
        put_in[move.seat] -= move.amount
    own = put_in.pop(player["seat"])
    owed = max(0, min(max(put_in.values()) - own, move.stack))
    return owed / (own + owed + sum(min(each, own + owed) for each in put_in.values()))


def _showdown_lapse(hand: Hand, player: Player) -> Lapse | None:
    board = _board_when_staking(hand, player)
    betting = [each for each in live_players(hand) if _staked(hand, each)]
    best = max(betting, key=lambda each: _standing(each["cards"], board))
    # Junk that leads is excused, or a partner who has seen both hands would offset every lapse.
    if _standing(player["cards"], board) == _standing(best["cards"], board):
        return None
    share = _share_against_anything(player["cards"], board)
    if share < STRONG and _overpaid(hand, player):
        return "overpaid"
    if share < WEAK or _share_against_anything(best["cards"], board) < MODEST:
        return "reckless"
    return None


def _overpaid(hand: Hand, player: Player) -> bool:
    before = {each["seat"]: each["paid"] + each["returned"] for each in hand["players"]}
    for move in map(Move._make, hand["actions"]):
        if move.street == _RIVER:
            before[move.seat] -= move.amount
    return player["paid"] - before[player["seat"]] >= OVERPAID * sum(before.values())


def _standing(cards: Sequence[str], board: Sequence[str]) -> tuple[int, ...]:
    """Higher for the cards that would win if no more came."""
    if board:
        return (strength_of_key(sum(CARD_KEYS[card] for card in (*cards, *board))),)
    low, high = sorted(RANKS.index(card[0]) for card in cards)
    return low == high, high, low


def _board_when_staking(hand: Hand, player: Player) -> list[str]:
    """On the street where most of their chips went in."""
    by_street = Counter({0: 0})
    for move in map(Move._make, hand["actions"]):
        if move.seat == player["seat"]:
            by_street[move.street] += min(move.amount, _staked(hand, player) - by_street.total())
    street = max(by_street, key=by_street.__getitem__)
    return hand["board"][: BOARD_SIZES[street]]


def _share_against_anything(cards: Sequence[str], board: Sequence[str]) -> float:
    rng = Random("".join([*cards, *board]))  # The same hand always gets the same answer.
    unseen = [CARD_KEYS[card] for card in DECK if card not in cards and card not in board]
    own, shared = (sum(CARD_KEYS[card] for card in each) for each in (cards, board))
    halves = 0
    for _ in range(_TRIALS):
        first, second, *to_come = rng.sample(unseen, 7 - len(board))
        table = shared + sum(to_come)
        mine, theirs = strength_of_key(table + own), strength_of_key(table + first + second)
        halves += (mine >= theirs) + (mine > theirs)
    return halves / 2 / _TRIALS
