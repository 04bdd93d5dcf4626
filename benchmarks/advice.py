"""Caribbean Stud advice, against dealing out every hand: `python -m benchmarks.advice`."""

from collections import Counter
from itertools import combinations
from random import Random
from statistics import median
from time import process_time

from games.caribbean_stud import CaribbeanStud
from games.contract import DECK, View
from games.poker import RANKS, strength

ROUNDS = 9
HANDS_A_ROUND = 100
GAME = CaribbeanStud()
SETUP = GAME.spec.setup({"ante": 1})


def deal(rng: Random) -> View:
    stacks = {0: GAME.stakes(SETUP).commit}
    return GAME.view(GAME.deal(SETUP, stacks, rng.sample(DECK, len(DECK)), None).state, 0)


def advice_seconds(view: View) -> float:
    start = process_time()
    GAME.advise(SETUP, view)
    return process_time() - start


def brute_force_seconds(view: View) -> float:
    start = process_time()
    up_card = view.table["dealer_cards"][0]
    unseen = [card for card in DECK if card not in view.cards]
    Counter(strength((up_card, *hidden)) for hidden in combinations(unseen, 4))
    return process_time() - start


def main() -> None:
    rng = Random(1)
    # A process works out a table for each rank of up card the first time that it meets it.
    by_up_rank: dict[str, View] = {}
    while len(by_up_rank) < len(RANKS):
        view = deal(rng)
        by_up_rank[view.table["dealer_cards"][0][0]] = view
    first = [advice_seconds(view) for view in by_up_rank.values()]

    later: list[float] = []
    brute: list[float] = []
    ratios: list[float] = []
    for _ in range(ROUNDS):
        times = [advice_seconds(deal(rng)) for _ in range(HANDS_A_ROUND)]
        brute.append(brute_force_seconds(deal(rng)))
        ratios.append(brute[-1] / median(times))
        later += times

    print(f"CPU time for one hand, over {ROUNDS} interleaved rounds")
    for name, times in (
        ("advice", later),
        ("advice, first for its up rank", first),
        ("evaluating every dealer hand", brute),
    ):
        print(f"{name:<32}median {median(times) * 1e3:7.2f} ms, worst {max(times) * 1e3:7.2f} ms")
    print(f"Advice is {median(ratios):.0f}x as fast as evaluating every dealer hand.")


if __name__ == "__main__":
    main()
