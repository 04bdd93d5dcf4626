"""Two real servers on one database, which get killed, and a client's way to an answer anyway."""

import json
import random
import time
from contextlib import closing
from functools import partial
from http.client import HTTPConnection, HTTPException

from tests.support.client import Answer
from tests.support.server import Server, eventually, together

PATIENCE = 300
"""Seconds. Only a hang takes this long, however busy the machine is."""


class Fleet:
    """A host for `Client`. A request goes to any server, and again until one answers it."""

    def __init__(self, database_url, count, options):
        """`options` has those of each server."""
        self._url, self._count, self._options = database_url, count, options
        self._up = {}
        self.errors = []
        """What the servers logged as errors, once they have ended."""

    def __enter__(self):
        try:
            self._start_all()
        except BaseException:
            self.__exit__()
            raise
        self.spec = self._up[0].spec
        return self

    def __exit__(self, *_):
        while self._up:
            self._end(next(iter(self._up)))

    def staff(self, role):
        return self._up[0].staff(role).on(self)

    def send(self, method, url, headers, data):
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            for server in random.sample(up := list(self._up.values()), len(up)):
                try:
                    answer = _send(server, method, url, headers, data)
                except (OSError, HTTPException):
                    self._count("requests cut off")
                    continue
                if answer.status != 503:
                    return answer
                self._count("requests told to wait")
            time.sleep(0.2)
        raise AssertionError(f"{method} {url} was never answered.")

    def any_server(self):
        return random.choice(eventually(lambda: list(self._up.values()), PATIENCE))

    def kill_worker(self):
        server = random.choice(list(self._up.values()))
        if workers := server.workers:
            server.kill_worker(random.choice(workers))
            self._count("kills of a worker")

    def kill_server(self):
        self._end(number := next(iter(self._up)))
        self._count("kills of a server")
        self._start(number)

    def kill_both(self):
        self.__exit__()
        self._count("kills of both servers")
        self._start_all()

    def _start_all(self):
        together(*(partial(self._start, number) for number in range(len(self._options))))

    def _start(self, number):
        self._up[number] = Server(self._url, **self._options[number])

    def _end(self, number):
        server = self._up.pop(number)  # first, so that nobody calls a port that is no longer ours
        server.kill()
        self.errors += errors_in(server.log)
        server.stop()


def _send(server, method, url, headers, data):
    """Lighter than `Server.send`: a crowd that is slower than its servers makes no race."""
    with closing(HTTPConnection(server.url.removeprefix("http://"), timeout=PATIENCE)) as line:
        line.request(method, url, data, headers)
        response = line.getresponse()
        return Answer(response.status, response.headers, response.read().decode())


def errors_in(log):
    return list(filter(_is_error, log.split("\n")[:-1]))  # The last line may be cut short.


def _is_error(line):
    if not line.startswith("{"):
        return "Traceback" in line
    entry = json.loads(line)
    return entry["level"] in ("error", "critical") and "SIGKILL" not in entry["message"]
