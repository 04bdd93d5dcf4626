"""A casino in this process, with a clock and decks that the test controls."""

import re
from collections import deque
from random import Random
from uuid import uuid4

from sqlalchemy import text

from casino.accounts.staff import add_staff
from casino.app import casino_of, create_app
from casino.core.clock import parse_timestamp
from casino.core.registry import installed_games
from casino.core.shuffle import Deal, HiddenDeck, NextDeal, Shuffler
from games.contract import DECK
from tests.support.client import Answer, Client
from tests.support.factories import PlayerFactory, RoomFactory
from tests.support.rows import as_text
from tests.support.spec import spec_for


class FakeClock:
    def __init__(self):
        self.now = parse_timestamp("2030-01-01T12:00:00Z")

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += round(seconds * 1000)


class SeededShuffler(Shuffler):
    """Honest deals from seeded secrets, unless a deck was stacked. A stacked one won't verify."""

    def __init__(self, seed=0):
        self._random = Random(seed)
        self._waiting = deque()
        self._stacked = {}
        self.button_first = False
        """Draw only secrets that give seat 0 of two or three the first button."""

    def new_secret(self):
        while True:
            secret = self._random.randbytes(32).hex()
            if not self.button_first:
                return secret
            if super().deal(NextDeal(secret, HiddenDeck(secret).commitment), []).lot % 6 == 0:
                return secret

    def stack(self, cards, lot=0):
        """Have the next deal begin with `cards`, such as "As Kd 2c"."""
        top = cards.split()
        assert len(set(top)) == len(top)
        self._waiting.append(Deal([*top, *(card for card in DECK if card not in top)], lot))

    def deal(self, drawn, seeds):
        honest = super().deal(drawn, seeds)
        # By secret, so that a deal that was rolled back gets the same deck again.
        if drawn.secret not in self._stacked and self._waiting:
            self._stacked[drawn.secret] = self._waiting.popleft()
        return self._stacked.get(drawn.secret, honest)


class World:
    """Settings are keywords without `CASINO_`, such as `turn_seconds=10`. Limits start off."""

    def __init__(self, database_url, *, games=None, seed=0, **settings):
        settings = {"database_url": database_url, "rate_limits": "off", **settings}
        self.environ = {f"CASINO_{name.upper()}": str(value) for name, value in settings.items()}
        self.games = installed_games() if games is None else games
        self.clock = FakeClock()
        self.shuffler = SeededShuffler(seed)
        self.spec = spec_for(self.games)
        self.visitor = Client(self)
        self._start()

    def _start(self):
        self.app = create_app(
            self.environ, games=self.games, clock=self.clock, shuffler=self.shuffler
        )
        self.casino = casino_of(self.app)

    def close(self):
        self.casino.database.engine.dispose()

    def restart(self):
        self.close()
        self._start()

    def send(self, method, url, headers, data):
        client = self.app.test_client(use_cookies=False)
        response = client.open(url, method=method, headers=headers, data=data)
        with response:
            # Of a stream, only how things stand. tests/support/streams.py reads on.
            is_stream = response.mimetype == "text/event-stream"
            body = next(response.iter_encoded(), b"") if is_stream else response.get_data()
        return Answer(response.status_code, response.headers, body.decode())

    def player(self, **traits):
        return PlayerFactory(host=self, **traits)

    def players(self, count, **traits):
        return PlayerFactory.create_batch(count, host=self, **traits)

    def room(self, people=2, **traits):
        return RoomFactory(host=self, people=people, **traits)

    def staff(self, role="auditor", name=None):
        with self.casino.write() as tx:
            return Client(self, add_staff(tx, name or uuid4().hex, role))

    def sql(self, statement, **values):
        """Reach past the API, to look at the database or to damage it. It sees text unpacked."""
        with self.casino.write() as tx:
            if "sqlite" in self.environ["CASINO_DATABASE_URL"]:
                tx.connection.driver.create_function("unpacked", 1, as_text)
                statement = _OF_PACKED.sub(r"\1(unpacked(\2)", statement)
            rows = tx.all(text(statement), **values)
        return [row._make(map(as_text, row)) for row in rows]


_OF_PACKED = re.compile(
    r"(replace|substr|length|json_set|json_extract)\((terms|play|body|events|answer)\b"
)
