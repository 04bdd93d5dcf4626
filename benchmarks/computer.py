"""CPU time of one Hold'em decision: `python -m benchmarks.computer`."""

from random import Random
from statistics import median, quantiles
from time import process_time

from games.contract import DECK, View
from games.holdem import Holdem
from games.holdem.computer.tables import FOLDER, Table
from games.holdem.state import STREETS

HANDS = 300
ROUNDS = 5
BUDGET_MS = 1.0


def decisions(game: Holdem, seats: int, rng: Random) -> list[tuple[View, str]]:
    """Every decision of some hands among computers, as a room would ask for them."""
    setup = game.spec.setup()
    stacks = dict.fromkeys(range(seats), game.stakes(setup).commit)
    found = []
    for _ in range(HANDS):
        styles = rng.sample(list(game.styles), seats)
        step = game.deal(setup, stacks, rng.sample(DECK, len(DECK)), None)
        while step.to_act is not None:
            view, style = game.view(step.state, step.to_act), styles[step.to_act]
            found.append((view, style))
            step = game.act(step.state, step.to_act, game.choose(view, style, rng))
    return found


def milliseconds(game: Holdem, view: View, style: str, rng: Random) -> float:
    start = process_time()
    game.choose(view, style, rng)
    return 1000 * (process_time() - start)


def main() -> None:
    game, rng = Holdem(), Random(1)
    opening = game.deal(game.spec.setup(), {0: 5000, 1: 5000}, DECK, None)
    facing_a_raise = game.act(opening.state, 0, {"type": "raise", "to": 150})
    first = milliseconds(game, game.view(facing_a_raise.state, 1), game.cover_style, rng)

    tables = {"heads-up": decisions(game, 2, rng), "six-handed": decisions(game, 6, rng)}
    rounds = [
        {
            name: [milliseconds(game, view, style, rng) for view, style in spots]
            for name, spots in tables.items()
        }
        for _ in range(ROUNDS)
    ]
    print(f"CPU ms a decision, each the median of {ROUNDS} interleaved rounds")
    print(f"{'':<22}{'decisions':>10}{'median':>8}{'99th':>8}{f'of {BUDGET_MS:g} ms':>9}")
    for name, spots in tables.items():
        times = [median(row) for row in zip(*(run[name] for run in rounds), strict=True)]
        for street in ("all", *STREETS):
            chosen = [
                time
                for time, (view, _) in zip(times, spots, strict=True)
                if street in ("all", view.table["street"])
            ]
            middle, tail = median(chosen), quantiles(chosen, n=100, method="inclusive")[-1]
            label = f"{name}, {street}"
            print(
                f"{label:<22}{len(chosen):>10,}{middle:>8.2f}{tail:>8.2f}{middle / BUDGET_MS:>9.0%}"
            )
    print(f"The first decision of the process, once: {first:.1f} ms")
    for path in sorted(FOLDER.glob("*.bin")):
        start = process_time()
        Table(path.read_bytes())
        print(
            f"{path.name}, {path.stat().st_size:,} bytes, loads in {process_time() - start:.2f} s"
        )


if __name__ == "__main__":
    main()
