"""Seven-card hands a second, against phevaluator: `python -m benchmarks.evaluator`."""

from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

from phevaluator import evaluate_cards  # type: ignore[import-untyped]

from games.contract import DECK
from games.poker import CARD_KEYS, strength, strength_of_key

HANDS = 100_000
ROUNDS = 9
BASELINE = "phevaluator evaluate_cards"


def seconds(run: Callable[[], None]) -> float:
    start = process_time()
    run()
    return process_time() - start


def report(name: str, rate: float, ratio: float) -> None:
    print(f"{name:<36}{rate:>12,.0f} a second {ratio:>6.2f}x")


def main() -> None:
    rng = Random(1)
    hands = [rng.sample(DECK, 7) for _ in range(HANDS)]
    keys = [sum(CARD_KEYS[card] for card in hand) for hand in hands]

    def theirs() -> None:
        for hand in hands:
            evaluate_cards(*hand)

    def checked() -> None:
        for hand in hands:
            strength(hand)

    def unchecked() -> None:
        for key in keys:
            strength_of_key(key)

    # The tables fill as they are used, so the first pass is slower and is shown apart.
    first_pass = seconds(checked)
    runs = {BASELINE: theirs, "strength": checked, "strength_of_key (already summed)": unchecked}
    rounds = [{name: seconds(run) for name, run in runs.items()} for _ in range(ROUNDS)]

    print(f"{HANDS:,} random seven-card hands, CPU time, medians of {ROUNDS} interleaved rounds")
    for name in runs:
        rate = HANDS / median(times[name] for times in rounds)
        ratio = median(times[BASELINE] / times[name] for times in rounds)
        report(name, rate, ratio)
    ratio = median(times[BASELINE] for times in rounds) / first_pass
    report("strength, once, from empty tables", HANDS / first_pass, ratio)


if __name__ == "__main__":
    main()
