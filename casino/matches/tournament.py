"""A tournament: rising stakes, places by the order of busting, and prizes from a pool (K1-K4)."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from casino.core.clock import MINUTE
from casino.matches import house_terms
from casino.matches.format import BadTerm, Format, Usual, big_blind, require_playable
from casino.matches.house_terms import LEAST_HANDS_A_LEVEL, NotForComputers
from casino.matches.state import MatchState, Who, who
from games.contract import Json

USUAL_CHIPS = 5000
MOST_CHIPS = 10_000_000
USUAL_HANDS_A_LEVEL = 8


def usual_payouts(entrants: int) -> list[int]:
    return [100] if entrants <= 3 else [65, 35] if entrants <= 6 else [50, 30, 20]


class Tournament(Format):
    own_terms = ("chips", "levels", "hands_per_level", "payouts")
    chips_are_coins = False
    waits_for_people = 10 * MINUTE

    @classmethod
    def complete(cls, given: Json, usual: Usual, seats: int) -> Json:
        levels = given.get("levels") or _ladder_from(given.get("stakes"), usual.ladder)
        if given.get("stakes", levels[0]) != levels[0]:
            raise BadTerm("stakes", "Must be the first of `levels`, or be left out.")
        for number, (low, high) in enumerate(pairwise(levels), 2):
            if any(high[name] < low[name] for name in low):
                raise BadTerm("levels", f"Must never fall, but level {number} does.")
        chips = given.get("chips", USUAL_CHIPS)
        require_playable("chips", chips, levels[0], MOST_CHIPS)
        payouts = given.get("payouts")
        if payouts and (sum(payouts) != 100 or payouts != sorted(payouts, reverse=True)):
            raise BadTerm("payouts", "Must add up to 100, and never rise with the place.")
        if not payouts and (given["computers"] or usual_payouts(2) == usual_payouts(seats)):
            payouts = usual_payouts(seats)
        return {
            "buy_in": given.get("buy_in", usual.buy_in),
            "stakes": levels[0],
            "chips": chips,
            "levels": levels,
            "hands_per_level": given.get("hands_per_level", USUAL_HANDS_A_LEVEL),
            "payouts": payouts,
        }

    def require_fit_for_computers(self, usual: Usual, seats: int) -> None:
        terms, stakes = self.terms, self.terms["stakes"]
        house_terms.require_stakes(self.buy_in, stakes, usual)
        house_terms.require_stack("chips", self.starting_stack, stakes, usual)
        if terms["levels"] != _ladder_from(stakes, usual.ladder):
            raise NotForComputers("levels", "the usual ones")
        if terms["hands_per_level"] < LEAST_HANDS_A_LEVEL:
            raise NotForComputers("hands_per_level", f"{LEAST_HANDS_A_LEVEL} at least")
        as_usual = house_terms.allows_a_second_prize(seats, terms)
        if terms["payouts"] not in ([100], usual_payouts(seats) if as_usual else None):
            others = ", or the usual ones" if as_usual else " on these terms"
            raise NotForComputers("payouts", f"100 to the winner{others}")

    @property
    def starting_stack(self) -> int:
        return int(self.terms["chips"])

    def stakes(self, state: MatchState, hand_number: int) -> Json:
        listed, level = self.terms["levels"], self._level(hand_number)
        stakes: Json = dict(listed[min(level, len(listed)) - 1])
        in_play = self.starting_stack * len(state.players)
        for _ in range(level - len(listed)):
            if big_blind(stakes) >= in_play:
                break
            stakes = {name: min(2 * chips, in_play) for name, chips in stakes.items()}
        return stakes

    def count_hand(self, state: MatchState, after: Mapping[Who, int], *, voided: bool) -> None:
        state.busts += [
            [each["seat"], state.hand_number, each["stack"]]
            for each in state.players
            if after.get(who(each)) == 0
        ]
        super().count_hand(state, after, voided=voided)

    def is_over(self, state: MatchState) -> bool:
        return not self.is_undecided(state) or super().is_over(state)

    def can_be_abandoned(self, state: MatchState) -> bool:
        return state.house_rules > 1 and self.is_undecided(state)

    def is_undecided(self, state: MatchState) -> bool:
        left = state.with_chips
        return len(left) > 1 and any(each["player"] for each in left)

    def held(self, state: MatchState) -> int:
        whole = state.chips == self.starting_stack * len(state.players)
        return self._pool(state) if whole else 0

    def results(self, state: MatchState) -> dict[int, Json]:
        stacks = {each["seat"]: each["stack"] for each in state.players}
        lasted = {seat: (number, stack) for seat, number, stack in state.busts}
        rank = {seat: (chips, *lasted.get(seat, (0, 0))) for seat, chips in stacks.items()}
        best_first = sorted(rank, key=rank.__getitem__, reverse=True)
        pool, prizes = self._pool(state), self._prizes(state)
        places: dict[int, int] = {}
        paid: dict[int, int] = {}
        for _, group in groupby(best_first, rank.__getitem__):
            tied, ahead = list(group), len(places)
            for seat in tied:
                places[seat] = ahead + 1
                paid[seat] = sum(prizes[ahead : ahead + len(tied)]) // len(tied)
        most = pool
        if state.house_rules > 1 and self.is_undecided(state):
            left, most = {seat: stacks[seat] for seat in best_first if stacks[seat]}, prizes[0]
            paid |= _shared_by_chips(left, prizes[: len(left)])
        elif state.house_rules == 1 and state.voids_running:
            paid = {seat: pool * chips // sum(stacks.values()) for seat, chips in stacks.items()}
        for seat in best_first:  # The odd coins.
            paid[seat] = min(most, paid[seat] + pool - sum(paid.values()))
        return {seat: {"place": places[seat], "prize": paid[seat]} for seat in best_first}

    def facts(self, state: MatchState) -> Json:
        number = max(state.hand_number, 1)
        last = self._level(number) * self.terms["hands_per_level"]
        level = {
            "number": self._level(number),
            "stakes": self.stakes(state, number),
            "hands_left": last - number,
            "next_stakes": self.stakes(state, last + 1),
        }
        results = self.results(state)
        out = [{"seat": seat, "place": results[seat]["place"]} for seat, *_ in state.busts]
        return {"level": level, "prizes": self._prizes(state), "knocked_out": out}

    def _level(self, hand_number: int) -> int:
        return int((hand_number - 1) // self.terms["hands_per_level"] + 1)

    def _pool(self, state: MatchState) -> int:
        return self.buy_in * len(state.players)

    def _prizes(self, state: MatchState) -> list[int]:
        entrants, pool = len(state.players), self._pool(state)
        shares = self.terms["payouts"] or usual_payouts(entrants)
        lesser = [pool * share // 100 for share in shares[1:entrants]]
        return [pool - sum(lesser), *lesser]


def _shared_by_chips(left: Mapping[int, int], prizes: Sequence[int]) -> dict[int, int]:
    """Each keeps the prize that they had reached, and the rest goes by chips, up to first prize.

    `left` is the stacks by seat, largest first. `prizes` are those still to be won.
    """
    reached = prizes[-1] if len(prizes) == len(left) else 0
    rest, chips = sum(prizes) - reached * len(left), sum(left.values())
    shares = {}
    for seat, stack in left.items():
        shares[seat] = min(prizes[0], reached + rest * stack // chips)
        if shares[seat] == prizes[0]:  # What it cannot take goes to the smaller stacks.
            rest, chips = rest - (prizes[0] - reached), chips - stack
    return shares


def _ladder_from(first: Json | None, ladder: Sequence[Json]) -> list[Json]:
    """The game's usual steps, taken from other stakes."""
    if first is None or first == ladder[0]:
        return list(ladder)
    steps = [big_blind(level) for level in ladder]
    scaled = [{name: chips * step // steps[0] for name, chips in first.items()} for step in steps]
    return scaled[:1] + [level for level in scaled[1:] if big_blind(level) <= MOST_CHIPS]
