"""How well Hold'em's review judges, and how fast: `python -m benchmarks.review [FOLDER]`.

The folder, or else `CASINO_TEST_HANDS`, holds `pluribus.phhs`. Without one, only speed is measured.
"""

import argparse
import os
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from time import process_time
from typing import NamedTuple

from benchmarks.blunders import BLUNDERS, Blunder, planted
from benchmarks.real_hands import as_played
from games.contract import DECK, Json, Lesson, Played, View
from games.holdem import Holdem, computer
from games.holdem.coach.habits import HABITS, STRONG, habits_in
from games.holdem.coach.wording import STAGES
from games.holdem.coach.worth import is_last_word, rivals_in
from games.holdem.computer.spot import Spot
from games.holdem.phh.reader import read_hands
from games.holdem.simulation.table import Table
from games.holdem.state import Hand
from games.poker import strength

GAME = Holdem()
SETUP = GAME.spec.setup()
TUNING_HANDS = 2000
"""The review's limits were set on the first so many. It is scored on the rest."""
PLANTED, LONG_HANDS, HABIT_HANDS = 200, 20, 5000


class Turn(NamedTuple):
    hand: Hand
    """With everyone's cards, and the whole board."""
    view: View
    action: Json


def real_hands(folder: str, part: slice) -> list[Played]:
    file = Path(folder, "pluribus.phhs")
    return list(map(as_played, list(read_hands(file.read_bytes(), file.name).values())[part]))


def turns_in(hands: Iterable[Played]) -> Iterator[Turn]:
    for hand in hands:
        for step, (seat, action) in zip(hand.steps(GAME), hand.actions, strict=False):
            yield Turn(step.state, GAME.view(step.state, seat), action)


def verdicts_on(blunder: Blunder, turns: Sequence[Turn], most: int) -> Counter[str]:
    rng = Random(1)
    found = (planted(blunder, turn.view, rng) for turn in rng.sample(turns, len(turns)))
    return Counter(GAME.coach(SETUP, *each).verdict for each in islice(filter(None, found), most))


def share_won(turn: Turn) -> float:
    """At a showdown with the real cards of those against whom the chances are given."""
    seats = [turn.view.seat, *rivals_in(Spot(turn.view))]
    cards = {player["seat"]: player["cards"] for player in turn.hand["players"]}
    made = [strength(cards[seat] + turn.hand["board"]) for seat in seats]
    return (made[0] == max(made)) / made.count(max(made))


def percent(count: int, of: int, digits: int = 1) -> str:
    """With Wilson's 95% interval."""
    z = 1.96
    middle, half = count + z * z / 2, z * sqrt(count * (of - count) / of + z * z / 4)
    low, high = (max(100 * (middle + side * half) / (of + z * z), 0) for side in (-1, 1))
    return f"{100 * count / of:.{digits}f} ({low:.{digits}f}-{high:.{digits}f})"


def report_strong_play(turns: Sequence[Turn], lessons: Sequence[Lesson], listed: bool) -> None:
    print(f"\n{'Strong play, per 100':<24}{'decisions':>10}{'mistakes':>20}{'unusual':>20}")
    for stage in (*STAGES, "All"):
        seen = Counter(each.verdict for each in lessons if stage in (each.stage, "All"))
        mistakes, unusual = seen["mistake"], seen["unusual"]
        cells = percent(mistakes, seen.total(), 2), percent(unusual, seen.total())
        print(f"{stage:<24}{seen.total():>10,}{cells[0]:>20}{cells[1]:>20}")
    for turn, lesson in zip(turns, lessons, strict=True):
        if listed and lesson.verdict == "mistake":
            moves = turn.view.table["actions"]
            played = " ".join(f"{a['seat']}{a['type'][:2]}{a['to'] or ''}" for a in moves)
            print(f"\nSeat {turn.view.seat}, {' '.join(turn.view.cards)}: {played}")
            print(f"{lesson.chose}. {lesson.text}")


def report_chances(turns: Sequence[Turn], lessons: Sequence[Lesson]) -> None:
    """A hand that is folded is still dealt out, so no choice of hands flatters the figures."""
    groups = defaultdict(list)
    for turn, lesson in zip(turns, lessons, strict=True):
        assert lesson.chances is not None
        when = "After the flop" if turn.view.table["board"] else STAGES[0]
        fifth, outcome = min(int(5 * lesson.chances), 4), (lesson.chances, share_won(turn))
        groups[when, fifth].append(outcome)
        if turn.action["type"] in ("check", "call") and is_last_word(Spot(turn.view)):
            groups["Into a real showdown", fifth].append(outcome)
    print(f"\n{'Chances, in percent':<32}{'decisions':>10}{'shown':>8}{'won':>18}")
    for (when, fifth), found in sorted(groups.items()):
        shown, won = zip(*found, strict=True)
        name, real = f"{when}, {20 * fifth}-{20 * fifth + 20}", percent(round(sum(won)), len(won))
        print(f"{name:<32}{len(won):>10,}{100 * fmean(shown):>8.1f}{real:>18}")


def report_blunders(turns: Sequence[Turn]) -> None:
    print(f"\n{'Planted blunders, in percent':<60}{'planted':>8}{'mistake':>16}{'good':>6}")
    for name, blunder in BLUNDERS.items():
        seen = verdicts_on(blunder, turns, PLANTED)
        caught, passed = percent(seen["mistake"], seen.total(), 0), seen["good"] / seen.total()
        print(f"{name:<60}{seen.total():>8}{caught:>16}{100 * passed:>6.1f}")


def steady_hands(seats: int, hands: int) -> Iterator[Hand]:
    table, rng = Table(seats), Random(seats)
    for _ in range(hands):
        step = table.deal(rng)
        while step.to_act is not None:
            action = computer.choose(GAME.view(step.state, step.to_act), computer.STEADY, rng)
            step = GAME.act(step.state, step.to_act, action)
        yield step.state


def habit_counts(hands: Iterable[Hand]) -> list[tuple[int, int]]:
    """For each of `HABITS`: how often it was shown, and how often it could have been."""
    seen: Counter[tuple[str, bool]] = Counter()
    for hand in hands:
        for player in hand["players"]:
            seen.update(habits_in(GAME.view(hand, player["seat"])).items())
    return [(seen[name, True], seen[name, True] + seen[name, False]) for name in HABITS]


def report_habits(real: Sequence[Played]) -> None:
    print(f"The steady strategy's habits, from {HABIT_HANDS:,} hands a line: {', '.join(HABITS)}")
    for seats in STRONG:
        counts = habit_counts(steady_hands(seats, HABIT_HANDS))
        shares = tuple(round(count / of, 2) for count, of in counts)
        print(f"    {seats}: {shares},  #", ", ".join(percent(*each) for each in counts))
    if real:
        counts = habit_counts(list(hand.steps(GAME))[-1].state for hand in real)
        print("Real six-handed play:", ", ".join(percent(*each) for each in counts))


def long_hand(seed: int) -> list[tuple[View, Json]]:
    """One seat's decisions, as six players stay to the river through two raises a round."""
    stacks = dict.fromkeys(range(6), 50_000)
    step, found = GAME.deal(SETUP, stacks, Random(seed).sample(DECK, len(DECK)), None), []
    while step.to_act is not None:
        spot = Spot(GAME.view(step.state, step.to_act))
        own = sum(w.seat == spot.seat and w.street == spot.street for w in spot.history)
        raises = (spot.seat, own) in ((2, 0), (2, 1), (4, 0))
        action = spot.raise_by(0.2) if raises else spot.check_or_call()
        found += [(spot.view, action)] * (spot.seat == 1)
        step = GAME.act(step.state, step.to_act, action)
    return found


def review_ms(decisions: Iterable[tuple[View, Json]]) -> float:
    start = process_time()
    for view, action in decisions:
        GAME.coach(SETUP, view, action)
    return 1000 * (process_time() - start)


def report_speed() -> None:
    code = "from benchmarks.review import *; print(review_ms(long_hand({})))"
    first = [
        float(subprocess.check_output([sys.executable, "-c", code.format(n)])) for n in (0, 1, 2)
    ]
    review_ms(long_hand(0))
    later = [review_ms(long_hand(seed)) for seed in range(1, LONG_HANDS + 1)]
    print(f"CPU time for a six-handed hand with {len(long_hand(0))} decisions of the player's")
    for name, times in (("A process's first review", first), ("A later one, of new cards", later)):
        print(f"{name:<28}median {median(times):4.0f} ms, worst {max(times):4.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", default=os.environ.get("CASINO_TEST_HANDS"))
    parser.add_argument("--tuning", action="store_true", help="use the hands that set the limits")
    parser.add_argument("--list", action="store_true", help="print the strong play that is faulted")
    parser.add_argument("--habits", action="store_true", help="only measure strong play's habits")
    asked = parser.parse_args()
    if asked.habits:
        report_habits(real_hands(asked.folder, slice(None)) if asked.folder else [])
        return
    report_speed()
    if not asked.folder:
        print("Judgement: not measured. Set CASINO_TEST_HANDS to a folder with pluribus.phhs.")
        return
    part = slice(TUNING_HANDS) if asked.tuning else slice(TUNING_HANDS, None)
    turns, lessons, times = list(turns_in(real_hands(asked.folder, part))), [], []
    for turn in turns:
        start = process_time()
        lessons.append(GAME.coach(SETUP, turn.view, turn.action))
        times.append(1000 * (process_time() - start))
    cuts = quantiles(times, n=100)
    print(f"{'One real decision':<28}median {cuts[49]:4.1f} ms, 99th percentile {cuts[98]:.1f} ms")
    report_strong_play(turns, lessons, asked.list)
    report_chances(turns, lessons)
    report_blunders(turns)


if __name__ == "__main__":
    main()
