"""A tournament: rising stakes, places by the order of busting, and prizes from a pool (K1-K4)."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from casino.formats.format import BadTerm, Format, Usual, big_blind, require_playable
from casino.formats.progress import Progress, Who, who
from games.contract import Json

USUAL_CHIPS = 5000
MOST_CHIPS = 10_000_000
USUAL_HANDS_A_LEVEL = 8


def usual_payouts(entrants: int) -> list[int]:
    return [100] if entrants <= 3 else [65, 35] if entrants <= 6 else [50, 30, 20]


class Tournament(Format):
    own_terms = ("chips", "levels", "hands_per_level", "payouts")
    chips_are_coins = False

    @classmethod
    def complete(cls, given: Json, usual: Usual, entrants: range) -> Json:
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
        if not payouts and usual_payouts(entrants[0]) == usual_payouts(entrants[-1]):
            payouts = usual_payouts(entrants[0])
        return {
            "buy_in": given.get("buy_in", usual.buy_in),
            "stakes": levels[0],
            "chips": chips,
            "levels": levels,
            "hands_per_level": given.get("hands_per_level", USUAL_HANDS_A_LEVEL),
            "payouts": payouts,
        }

    @property
    def starting_stack(self) -> int:
        return int(self.terms["chips"])

    def stakes(self, progress: Progress, hand_number: int) -> Json:
        listed, level = self.terms["levels"], self._level(hand_number)
        stakes: Json = dict(listed[min(level, len(listed)) - 1])
        in_play = self.starting_stack * len(progress.players)
        for _ in range(level - len(listed)):
            if big_blind(stakes) >= in_play:
                break
            stakes = {name: min(2 * chips, in_play) for name, chips in stakes.items()}
        return stakes

    def count_hand(self, progress: Progress, after: Mapping[Who, int], *, voided: bool) -> None:
        progress.busts += [
            [each["seat"], progress.hand_number, each["stack"]]
            for each in progress.players
            if after.get(who(each)) == 0
        ]
        super().count_hand(progress, after, voided=voided)

    def is_over(self, progress: Progress) -> bool:
        left = progress.with_chips
        decided = len(left) < 2 or not any(each["player"] for each in left)
        return decided or super().is_over(progress)

    def held(self, progress: Progress) -> int:
        whole = progress.chips == self.starting_stack * len(progress.players)
        return self._pool(progress) if whole else 0

    def results(self, progress: Progress) -> dict[int, Json]:
        stacks = {each["seat"]: each["stack"] for each in progress.players}
        lasted = {seat: (number, stack) for seat, number, stack in progress.busts}
        rank = {seat: (chips, *lasted.get(seat, (0, 0))) for seat, chips in stacks.items()}
        best_first = sorted(rank, key=rank.__getitem__, reverse=True)
        pool, prizes = self._pool(progress), self._prizes(progress)
        results: dict[int, Json] = {}
        for _, group in groupby(best_first, rank.__getitem__):
            tied, ahead = list(group), len(results)
            for seat in tied:
                # Ended by a void, nobody has earned a place's prize (T6, V1).
                by_chips = pool * stacks[seat] // sum(stacks.values())
                by_place = sum(prizes[ahead : ahead + len(tied)]) // len(tied)
                prize = by_chips if progress.voids_running else by_place
                results[seat] = {"place": ahead + 1, "prize": prize}
        results[best_first[0]]["prize"] += pool - sum(each["prize"] for each in results.values())
        return results

    def facts(self, progress: Progress) -> Json:
        number = max(progress.hand_number, 1)
        last = self._level(number) * self.terms["hands_per_level"]
        level = {
            "number": self._level(number),
            "stakes": self.stakes(progress, number),
            "hands_left": last - number,
            "next_stakes": self.stakes(progress, last + 1),
        }
        results = self.results(progress)
        out = [{"seat": seat, "place": results[seat]["place"]} for seat, *_ in progress.busts]
        return {"level": level, "prizes": self._prizes(progress), "knocked_out": out}

    def _level(self, hand_number: int) -> int:
        return int((hand_number - 1) // self.terms["hands_per_level"] + 1)

    def _pool(self, progress: Progress) -> int:
        return self.buy_in * len(progress.players)

    def _prizes(self, progress: Progress) -> list[int]:
        entrants, pool = len(progress.players), self._pool(progress)
        shares = self.terms["payouts"] or usual_payouts(entrants)
        lesser = [pool * share // 100 for share in shares[1:entrants]]
        return [pool - sum(lesser), *lesser]


def _ladder_from(first: Json | None, ladder: Sequence[Json]) -> list[Json]:
    """The game's usual steps, taken from other stakes."""
    if first is None or first == ladder[0]:
        return list(ladder)
    steps = [big_blind(level) for level in ladder]
    scaled = [{name: chips * step // steps[0] for name, chips in first.items()} for step in steps]
    return scaled[:1] + [level for level in scaled[1:] if big_blind(level) <= MOST_CHIPS]
