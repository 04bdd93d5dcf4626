"""Export and `casino verify` as the log grows tenfold: `python -m benchmarks.audit [HANDS]`.

The log is made by real play on SQLite, nine Stud hands to each hand of Hold'em. Each export runs
against a fresh `casino serve`. Memory is the peak resident size of the worker, or the sum of those
of the command's processes, which only Linux reports.

`--keep FILE` saves the larger log, and `--verify FILE` times only `casino verify` on a saved one.
"""

import argparse
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from shutil import copyfile, copyfileobj
from typing import NamedTuple
from urllib.request import Request, urlopen

from sqlalchemy import func, select

from casino.accounts.staff import add_staff
from casino.accounts.tokens import authenticate
from casino.app import casino_of, create_app
from casino.audit.reports.precompute import precompute
from casino.core.cpus import usable_cores
from casino.hands.models import HandRow
from casino.house import play
from casino.journal.sealer import seal
from casino.storage.context import Casino

HANDS = 100_000
CASINO = [sys.executable, "-m", "casino.cli"]
HOLDEM = "/v1/games/holdem"
# The peak that wait4 reports would include the memory of this process, which forked it.
VERIFY = """
import atexit
atexit.register(lambda: print(open("/proc/self/status").read()))
from casino.cli import main
main()
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


class Player:
    """Plays one casino for as long as it is asked to."""

    def __init__(self, settings: dict[str, str]) -> None:
        app = create_app(settings)
        self.casino: Casino = casino_of(app)
        self._client = app.test_client()
        token = self._client.post("/v1/players", json={"name": "Ada"}).get_json()["token"]
        self._headers = {"Authorization": f"Bearer {token}"}
        self._caller = authenticate(self.casino, token)
        self._room = f"{HOLDEM}/rooms/{self._post(f'{HOLDEM}/rooms', seats=2)['id']}"

    def play_until(self, hands: int) -> int:
        with self.casino.read() as tx:
            played = tx.run(select(func.count()).select_from(HandRow)).scalar_one()
        while played < hands:
            in_match = self._match()
            against_house = max(0, min(9 * in_match, hands - played - in_match))
            self._stud(against_house)
            played += in_match + against_house
        seal(self.casino)
        precompute(self.casino)
        return played

    def _post(self, path: str, **body: object) -> dict:
        answer = self._client.post(path, json=body, headers=self._headers)
        assert answer.status_code < 300, answer.text
        return answer.get_json()

    def _match(self) -> int:
        """Step away at once, so that cover plays the match out against a computer."""
        self._post(f"{self._room}/ready")
        room = self._post(f"{self._room}/start")
        if room["status"] != "lobby":
            room = self._post(f"{self._room}/away")
        return room["match"]["hand_number"]

    def _stud(self, hands: int) -> None:
        game = self.casino.games["caribbean-stud"]
        with self.casino.write() as tx:
            for _ in range(hands):
                hand = play.deal(tx, game, self._caller, {"ante": 5})
                bet = {"turn": hand.turn, "type": "bet"}
                play.act(tx, game, self._caller, hand.id, bet)


@contextmanager
def serving(settings: dict[str, str]) -> Iterator[tuple[str, Path]]:
    """A server's address, and its one worker's folder under /proc."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [*CASINO, "serve", "--port", str(port), "--workers", "1"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | settings, **quiet) as server:
        try:
            url = f"http://127.0.0.1:{port}"
            for _ in range(600):
                try:
                    urlopen(f"{url}/v1/games", timeout=60).close()
                    break
                except OSError:
                    time.sleep(0.1)
            else:
                sys.exit("The server did not start.")
            children = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text()
            yield url, Path("/proc", children.split()[-1])
        finally:
            server.terminate()


def peak_megabytes(status: str) -> float:
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024


def cpu_seconds(process: Path) -> float:
    user, system = (process / "stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def export(settings: dict[str, str], token: str, query: str, file: Path) -> Cost:
    with serving(settings) as (url, worker), file.open("wb") as saved:
        request = Request(f"{url}/v1/audit/export?{query}")
        request.add_header("Authorization", f"Bearer {token}")
        start, used = time.perf_counter(), cpu_seconds(worker)
        with urlopen(request, timeout=600) as answer:
            copyfileobj(answer, saved)
        seconds, used = time.perf_counter() - start, cpu_seconds(worker) - used
        return Cost(seconds, used, peak_megabytes((worker / "status").read_text()))


def verify(file: Path, *options: str) -> tuple[Cost, int]:
    """With the number of hands that it verified."""
    start, before = time.perf_counter(), os.times()
    command = [sys.executable, "-c", VERIFY, "verify", str(file), *options]
    peaks: dict[str, float] = {}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while process.poll() is None:
            with suppress(OSError, IndexError):  # One may end while it is being looked at.
                for child in children.read_text().split():
                    peaks[child] = peak_megabytes(Path("/proc", child, "status").read_text())
            time.sleep(0.05)
        output = process.communicate()[0]
    if process.returncode:
        sys.exit(output.partition("Name:")[0])
    seconds, used = time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4])
    hands = int(re.findall(r"([\d,]+) hand", output)[0].replace(",", ""))
    return Cost(seconds, used, peak_megabytes(output) + sum(peaks.values())), hands


def time_verify(file: Path) -> None:
    cost, hands = verify(file)
    print(
        f"{hands:,} hands on {usable_cores()} cores: {cost.seconds:.1f} s, "
        f"{cost.cpu_seconds:.1f} CPU s "
        f"({1000 * cost.cpu_seconds / hands:.2f} ms a hand), {cost.megabytes:.0f} MB.\n"
        f"At that rate a million take {cost.seconds / hands * 10**6 / 60:.1f} minutes."
    )


def main(hands: int = HANDS, keep: Path | None = None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings = {
            "CASINO_DATABASE_URL": f"sqlite:///{folder}/casino.db",
            "CASINO_RATE_LIMITS": "off",
            "CASINO_BOT_DELAY_SECONDS": "0",
            "CASINO_WELCOME_COINS": "1000000000",
        }
        player, file, runs = Player(settings), Path(folder, "export"), []
        with player.casino.write() as tx:
            token = add_staff(tx, "Benchmark", "auditor")
        for size in (hands // 10, hands):
            played = player.play_until(size)
            queries = ("format=csv", "format=phhs", "status=settled", "format=ndjson")
            costs = {f"export {each}": export(settings, token, each, file) for each in queries}
            costs["verify"], _ = verify(file, "--head", seal(player.casino).hash)
            runs.append(costs)
            print(f"{played:,} hands: {file.stat().st_size / 2**20:,.0f} MB of NDJSON", flush=True)
        if keep:
            copyfile(file, keep)
    print(f"{'':24}{'peak MB':^24}{'CPU seconds':^24}{'seconds':^24}")
    for name, small in runs[0].items():
        pairs = zip(reversed(small), reversed(runs[1][name]), strict=True)
        print(f"{name:24}" + "".join(f"{a:8.2f}{b:8.2f}{b / a:7.2f}x" for a, b in pairs))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", type=int, nargs="?", default=HANDS)
    parser.add_argument("--keep", type=Path, metavar="FILE")
    parser.add_argument("--verify", type=Path, metavar="FILE")
    given = parser.parse_args()
    if given.verify:
        time_verify(given.verify)
    else:
        main(given.hands, given.keep)
