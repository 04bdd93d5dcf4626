"""A real `casino serve`, and the other commands, as processes."""

import multiprocessing
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Barrier

import requests

from casino.core.registry import installed_games
from tests.support.client import Answer, Client
from tests.support.factories import PlayerFactory
from tests.support.spec import spec_for

CASINO = [sys.executable, "-m", "casino.cli"]
ROOT = Path(__file__).parents[2]


def environment(**settings):
    """This process's, with just these `CASINO_` settings."""
    inherited = {name: v for name, v in os.environ.items() if not name.startswith("CASINO_")}
    return inherited | {f"CASINO_{name.upper()}": str(value) for name, value in settings.items()}


def run_casino(*arguments, cwd=ROOT, **settings):
    command = [*CASINO, *map(str, arguments)]
    env = environment(**settings)
    return subprocess.run(command, env=env, cwd=cwd, capture_output=True, text=True, timeout=120)


def eventually(check, seconds=60):
    """Wait until `check` gives something true, and give that."""
    give_up = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.05)
    return result


@contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def forked_together(count, work, seconds):
    """Forked, so that they arrive within the same millisecond, not an import's time apart.

    Each must succeed. `work` is given the barrier that they started from, to meet at again.
    """
    forking = multiprocessing.get_context("fork")
    barrier = forking.Barrier(count)

    def run():
        barrier.wait(60)
        work(barrier)

    servers = [forking.Process(target=run, daemon=True) for _ in range(count)]
    for server in servers:
        server.start()
    for server in servers:
        server.join(seconds)
    assert [server.exitcode for server in servers] == [0] * count


def together(*calls):
    """Make the calls at the same instant, and give their results in order."""
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


class Server:
    """Settings are keywords without `CASINO_`. Limits start off, and computers do not pause."""

    def __init__(self, database_url, *, workers=1, port=0, command=None, **settings):
        defaults = {"database_url": database_url, "rate_limits": "off", "bot_delay_seconds": 0}
        self.settings = defaults | settings
        self.spec = spec_for(installed_games())
        self.visitor = Client(self)
        self._output = tempfile.NamedTemporaryFile("a+")  # noqa: SIM115  closed by `stop`
        self.process = subprocess.Popen(
            command or [*CASINO, "serve", "--port", str(port), "--workers", str(workers)],
            env=environment(**self.settings),
            cwd=ROOT,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        try:
            self.url = self._wait_until_open()
        except BaseException:
            self.stop()
            raise

    @property
    def log(self):
        return Path(self._output.name).read_text()

    @property
    def workers(self):
        """The ids of the live worker processes."""
        booted = re.findall(r"Booting worker with pid: (\d+)", self.log)
        ended = re.findall(r"Worker (?:exiting )?\(pid: ?(\d+)\)", self.log)
        return [int(pid) for pid in booted if pid not in ended]

    def kill_worker(self, pid):
        """Returns once the master has noticed."""
        os.kill(pid, signal.SIGKILL)
        eventually(lambda: pid not in self.workers)

    def kill(self):
        """The master and its workers at once, as a power cut would."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def _wait_until_open(self):
        give_up = time.monotonic() + 60
        while time.monotonic() < give_up and self.process.poll() is None:
            if address := re.search(r"http://127\.0\.0\.1:\d+", self.log):
                with suppress(requests.RequestException):
                    if requests.get(f"{address[0]}/v1/games", timeout=30).ok:
                        return address[0]
            time.sleep(0.05)
        raise AssertionError(f"The server did not start:\n{self.log}")

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(15)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._output.close()

    def send(self, method, url, headers, data):
        response = requests.request(method, self.url + url, headers=headers, data=data, timeout=40)
        return Answer(response.status_code, response.headers, response.content.decode())

    def player(self, **traits):
        return PlayerFactory(host=self, **traits)

    def players(self, count, **traits):
        return PlayerFactory.create_batch(count, host=self, **traits)

    def staff(self, role="auditor", name=None):
        added = run_casino("staff", "add", name or role, "--role", role, **self.settings)
        assert added.returncode == 0, added.stderr
        return Client(self, added.stdout.splitlines()[-1])
