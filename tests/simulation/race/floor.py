"""What the racing callers share. Every request goes through here, and every answer is checked."""

import math
import random
import time
from collections import deque
from functools import partial
from threading import Event, Lock
from uuid import uuid4

from tests.simulation.cards import CardWatch
from tests.simulation.crowd import shows_a_club, shows_a_tournament
from tests.simulation.lobby_checks import check_nobody_is_named
from tests.simulation.race.events import EventWatch
from tests.simulation.told import Told
from tests.support.server import together

# No race excuses these: callers send only what they were offered, under that offer's turn.
NEVER = ("illegal_action", "not_your_turn", "name_taken", "hand_damaged", "forbidden")


class Floor:
    def __init__(self, database, tally):
        self.database, self.tally = database, tally
        self.told, self.cards, self.events = Told(), CardWatch(database), EventWatch(database)
        self.players = {}
        """Their clients, by id."""
        self.invites = deque(maxlen=4)
        """The latest codes, for anyone to try."""
        self.club_invites = deque(maxlen=3)
        self.tournament = None
        """The path and the invite of the latest."""
        self.operator = None
        self.withdrawn = []
        """Those who have taken back their statement that they are adults."""
        self.heads = []
        """Hashes that the log must hold from now on."""
        self.missing = set()
        """What the run has yet to reach, as of the last check."""
        self.closing = Event()
        self._counting = Lock()

    def count(self, name):
        with self._counting:
            self.tally[name] += 1

    def wait_for(self, requests, at_most=math.inf):
        """Pace by the crowd's progress, so that a slow machine sees the same mix. False to stop."""
        enough, late = self.tally["requests"] + requests, time.monotonic() + at_most
        while self.tally["requests"] < enough and time.monotonic() < late:
            if self.closing.wait(0.05):
                break
        return not self.closing.is_set()

    def wait_for_a_check(self):
        """One that began after this call."""
        enough = self.tally["checks in play"] + 2
        while self.tally["checks in play"] < enough and not self.closing.wait(0.05):
            pass

    def ask(self, caller, method, path, body=None, **query):
        """The answer, or None for a refusal."""
        key = uuid4().hex if method == "POST" else None
        send = partial(self._send, caller, method, path, body, key=key, **query)
        odds = 0.7 if path == "/v1/players" else 0 if shows_a_club(path) else 0.15
        twice = key and random.random() < odds
        answer = self._send_twice(send, path) if twice else send()
        self.count("requests")
        if answer.status >= 400:
            self.count(f"refused: {answer.json['code']}")
            return None
        self.told.note(caller.id, method, path, body, answer.json)
        self.events.note(caller.id, method, path, answer.json)
        return answer.json or {}

    def _send(self, caller, method, path, body, **more):
        answer = caller.call(method, path, body, **more)
        where = f"{method} {path} {body} gave {answer.text}"
        assert answer.status < 300 or answer.status in (403, 404, 409), where
        assert answer.status < 300 or answer.json["code"] not in NEVER, where
        if path.startswith("/v1/audit/"):
            self.cards.check_auditor(answer.json)
        else:
            self.cards.check_player(caller.id, answer.json)
        if path.startswith("/v1/lobby") and not caller.token:
            check_nobody_is_named(answer.json, self.database)
        return answer

    def _send_twice(self, send, path):
        """A kill seldom lands between a commit and its answer, so callers act as if one had."""
        if random.random() < 0.5:
            answers = together(send, send)
        else:
            answers = [send(), send()]
            assert answers[0].status >= 400 or answers[1].status < 400, f"{path} was forgotten."
        done = [answer for answer in answers if answer.status < 400]
        if len(done) == 2:
            first, second = (_lasting_part(path, answer) for answer in done)
            assert first == second, f"{path} had two answers."
            self.count("repeated sign-ups" if path == "/v1/players" else "repeated commands")
        return (done or answers)[-1]


def _lasting_part(path, answer):
    if path == "/v1/players":  # Each try of a sign-up gets a token of its own.
        return answer.json["player"]
    return answer.json["id"] if shows_a_tournament(path) else answer.text
