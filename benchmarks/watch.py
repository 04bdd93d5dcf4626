"""`casino watch` after 100 new hands, on logs of two sizes: `python -m benchmarks.watch [RECORDS]`.

Each log is made by real play on SQLite, nine Stud hands to each hand of Hold'em, and is served by
`casino serve`. The figure is the CPU time of a whole `casino watch --once`, start-up included, and
of the server's worker meanwhile. The two sizes take turns, and the median of the rounds is given.
"""

import os
import resource
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.audit import CASINO, Player, cpu_seconds, serving
from casino.accounts.staff import add_staff

SMALL, LARGE = 1000, 100_000
NEW_HANDS = 100
ROUNDS = 5


class Watched:
    def __init__(self, records: int, stack: ExitStack) -> None:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        settings = {
            "CASINO_DATABASE_URL": f"sqlite:///{folder}/casino.db",
            "CASINO_WELCOME_COINS": str(10**9),
            "CASINO_BOT_DELAY_SECONDS": "0",
            "CASINO_RATE_LIMITS": "off",
        }
        self._player = Player(settings)
        self._hands = self._player.play_until(records)
        with self._player.casino.write() as tx:
            self._env = os.environ | {"CASINO_AUDIT_TOKEN": add_staff(tx, "watch", "auditor")}
        url, self._worker = stack.enter_context(serving(settings))
        self._command = [*CASINO, "watch", url, "--folder", str(folder / "copy"), "--once"]
        # A server signs a backlog in the background, and answers 503 until it has.
        while (first := self._run()) is None:
            pass
        with (folder / "copy/log.ndjson").open("rb") as log:
            self.records = sum(1 for _ in log)
        state = (folder / "copy/state.db").stat().st_size / 2**20
        print(f"First run, {self.records:,} records: {first[0]:.1f} CPU s, state {state:.1f} MB")

    def after_new_hands(self) -> tuple[float, float]:
        self._hands = self._player.play_until(self._hands + NEW_HANDS)
        return self._run() or sys.exit("The server did not answer.")

    def _run(self) -> tuple[float, float] | None:
        own, server = _children_cpu(), cpu_seconds(self._worker)
        done = subprocess.run(self._command, env=self._env, capture_output=True, text=True)
        if "still being added" in done.stdout:
            return None
        if done.returncode or "Replaying" in done.stdout:
            sys.exit(done.stdout + done.stderr)
        return _children_cpu() - own, cpu_seconds(self._worker) - server


def _children_cpu() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def main(records: int = LARGE) -> None:
    with ExitStack() as stack:
        both = Watched(SMALL, stack), Watched(records, stack)
        rounds = [[each.after_new_hands() for each in both] for _ in range(ROUNDS)]
    costs = [[median(e[size][part] for e in rounds) for part in (0, 1)] for size in (0, 1)]
    for each, (own, server) in zip(both, costs, strict=True):
        print(
            f"{NEW_HANDS} new hands on {each.records:,}: watch {own:.2f} CPU s, server {server:.2f}"
        )
    print(f"Ratio of watch's CPU: {costs[1][0] / costs[0][0]:.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
