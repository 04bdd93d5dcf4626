"""What a person sees who starts the server, on a real pseudo-terminal."""

import os
import pty
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import termios
from contextlib import closing, contextmanager, suppress

import pytest
import requests

from casino.server.welcome import welcome
from tests.support.needs import missing
from tests.support.server import CASINO, ROOT, environment, eventually


class Terminal:
    def __init__(self):
        self.screen, self.device = pty.openpty()
        os.set_blocking(self.screen, False)
        self._shown = b""

    @property
    def text(self):
        with suppress(OSError):
            while more := os.read(self.screen, 65536):
                self._shown += more
        return self._shown.decode().replace("\r\n", "\n")

    def find(self, pattern):
        return eventually(lambda: re.search(pattern, self.text))[1]


@contextmanager
def serving(folder, **settings):
    terminal = Terminal()
    process = subprocess.Popen(
        [*CASINO, "serve", "--port", "0"],
        cwd=folder,
        env=environment(**settings),
        stdout=terminal.device,
        stderr=terminal.device,
        start_new_session=True,
    )
    try:
        yield terminal, process
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        os.close(terminal.screen)
        os.close(terminal.device)


def test_a_terminal_gets_a_welcome_whose_command_works_and_then_only_trouble(tmp_path):
    database = tmp_path.resolve() / "my casino.db"
    with serving(tmp_path, database_url="sqlite:///my casino.db") as (terminal, process):
        url = terminal.find(r"open at (\S+) ")
        command = terminal.find(r"(.* staff add .*)\n")
        assert f"Its data is in {database}\n" in terminal.text
        elsewhere = environment() | {"PATH": os.defpath}
        token = subprocess.check_output(command, shell=True, cwd=tmp_path, env=elsewhere, text=True)
        headers = {"Authorization": f"Bearer {token.strip()}"}
        assert requests.get(f"{url}/metrics", headers=headers, timeout=30).ok
        assert requests.get(f"{url}/v1/games", timeout=30).ok
        assert len(terminal.text.splitlines()) <= 6, terminal.text

        with closing(sqlite3.connect(database, timeout=30)) as damage:
            damage.execute("DROP TABLE switched_off")
        requests.get(f"{url}/v1/games", timeout=30)
        assert (
            terminal.find(r"\d\d:\d\d:\d\d (?:Warning|Error): .*error_code (\w+)") == "SQLITE_ERROR"
        )
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(60) == 0
        assert not re.search("{|Traceback|task failed", terminal.text), terminal.text


CTRL_C_ON_THE_WAY_OUT = """
import atexit, os, signal, time
import gevent
from casino.server.master import OPTIONS

globals().update(OPTIONS)
stall = time.sleep  # It is not patched yet, so no other task runs meanwhile.

def post_request(worker, request, environ, response):
    worker.alive = False

def worker_exit(arbiter, worker):
    OPTIONS.get("worker_exit", lambda *_: None)(arbiter, worker)
    os.kill(os.getpid(), signal.SIGINT)
    gevent.sleep(0.01)
    stall(0.2)
    gevent.spawn(stall, 0.05)  # The loop then runs its overdue timers as Python closes.
    for _ in range(100):
        gevent.spawn(int)
    atexit.register(print, "Python is closing", flush=True)
"""


def test_a_ctrl_c_that_lands_while_a_worker_exits_changes_nothing(tmp_path, sqlite_url, serve):
    config = tmp_path / "config.py"
    config.write_text(CTRL_C_ON_THE_WAY_OUT)
    command = [sys.executable, "-m", "gunicorn", "-c", config, "-b", "127.0.0.1:0", "wsgi:app"]
    server = serve(sqlite_url, command=command)
    eventually(lambda: "Python is closing" in server.log)
    assert not re.search("task failed|Traceback|SystemExit", server.log), server.log


def test_play_goes_on_while_the_terminal_is_paused_and_its_lines_follow(tmp_path, sqlite_url):
    with serving(tmp_path, database_url=sqlite_url, log_level="info") as (terminal, _):
        url = terminal.find(r"open at (\S+) ")
        terminal.find(r"(staff add)")
        termios.tcflow(terminal.device, termios.TCOOFF)  # as Ctrl-S does
        for _ in range(3):
            assert requests.get(f"{url}/v1/games", timeout=20).ok
        assert "route" not in terminal.text
        termios.tcflow(terminal.device, termios.TCOON)
        eventually(lambda: terminal.text.count("Info: request (method GET, route /v1/games") == 3)


def test_the_welcome_gives_an_address_that_opens_and_no_password(monkeypatch):
    monkeypatch.setenv("CASINO_DATABASE_URL", "postgresql://casino:hunter2@db/casino")
    text = welcome("http://0.0.0.0:9000", "postgresql://casino@db/casino")
    assert "http://127.0.0.1:9000 and this machine's other addresses" in text
    assert "CASINO_DATABASE_URL" in text and "hunter2" not in text


@pytest.mark.parametrize(
    ("exported", "arguments", "ending"),
    [
        ({"HOST": "x86_64-conda-linux-gnu"}, ["run"], "--host 127.0.0.1 --port 8000"),
        ({"HOST": "laptop"}, ["run", "HOST=0.0.0.0", "PORT=9000"], "--host 0.0.0.0 --port 9000"),
        ({"PORT": "9000"}, ["run"], "--host 127.0.0.1 --port 9000"),
        ({"ARGS": "--version"}, ["test"], "worksteal"),
        ({}, ["test", "ARGS=-x"], "worksteal -x"),
    ],
)
def test_make_takes_from_the_shell_only_what_is_meant_for_it(exported, arguments, ending):
    make = shutil.which("make") or missing("make")
    plan = subprocess.check_output(
        [make, "--dry-run", *arguments], cwd=ROOT, env=exported, text=True
    )
    assert plan.rstrip().endswith(ending)
