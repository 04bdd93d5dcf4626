"""`casino replay` against pokerkit, whole processes: `python -m benchmarks.replay [FILE]`.

Without a file it takes `pluribus.phhs` from the folder in `CASINO_TEST_HANDS`.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

ROUNDS = 3
CASINO = "from casino.cli import main; main()"
POKERKIT = """
import sys
from pokerkit import HandHistory

with open(sys.argv[1], "rb") as file:
    for history in HandHistory.load_all(file):
        *_, state = history
        print(state.stacks)
"""


def run(*arguments: str) -> tuple[float, int]:
    """The seconds that a Python process took, and the hands that it printed, one to a line."""
    start = perf_counter()
    done = subprocess.run([sys.executable, "-c", *arguments], capture_output=True, text=True)
    seconds = perf_counter() - start
    if done.returncode:
        sys.exit(f"Both programs must replay every hand of the file.\n{done.stderr[-500:]}")
    return seconds, done.stdout.count("\n")


def main() -> None:
    if len(sys.argv) > 1:
        file = sys.argv[1]
    elif folder := os.environ.get("CASINO_TEST_HANDS"):
        file = str(Path(folder, "pluribus.phhs"))
    else:
        sys.exit("Name a .phhs file, or set CASINO_TEST_HANDS to a folder with pluribus.phhs.")
    programs = {"pokerkit": (POKERKIT, file), "casino replay": (CASINO, "replay", "--json", file)}
    rounds = [{name: run(*program) for name, program in programs.items()} for _ in range(ROUNDS)]

    print(f"{Path(file).name}, wall time of the process, medians of {ROUNDS} interleaved rounds")
    for name in programs:
        seconds, hands = median(runs[name][0] for runs in rounds), rounds[0][name][1]
        ratio = median(runs["pokerkit"][0] / runs[name][0] for runs in rounds)
        print(f"{name:<16}{hands:>8,} hands{seconds:>8.2f} s{ratio:>7.2f}x")


if __name__ == "__main__":
    main()
