"""The casino's rows, read over a connection of the test's own and with none of the host's code."""

import json
import time
from collections import Counter
from contextlib import contextmanager
from functools import cached_property

from sqlalchemy import bindparam, create_engine, text

from tests.support.promises import Dealt
from tests.support.rows import as_text

_HANDS = text(
    "SELECT id, game, match_id, number, status, terms, play, void FROM hands WHERE id IN :ids"
    " ORDER BY secret"  # Ids are random, and a seeded run must pick the same hands each time.
).bindparams(bindparam("ids", expanding=True))
_DATE_BACK = text(
    "UPDATE presence SET heard_at = :at WHERE room_id = :room AND player_id = :player"
)


class Database:
    def __init__(self, url):
        postgres = url.startswith("postgresql")
        self._engine = create_engine(
            url.replace("postgresql:", "postgresql+psycopg:"),
            pool_timeout=300,  # Racing callers share the pool, on a machine that may be busy.
            **({"isolation_level": "REPEATABLE READ"} if postgres else {}),
        )

    @contextmanager
    def moment(self):
        """All its reads are of one moment, whoever is writing."""
        with self._engine.connect() as connection:
            if self._engine.name == "sqlite":  # Its driver begins a transaction only to write.
                connection.exec_driver_sql("BEGIN")
            yield Moment(connection)

    def rows(self, query):
        with self.moment() as now:
            return now.rows(query)

    def rooms(self):
        """By id, with those that have closed."""
        return {row.id: json.loads(row.state) for row in self.rows("SELECT id, state FROM rooms")}

    def date_back(self, room_id, player_id, seconds):
        """The one write: a member was last heard this long ago. False if they have no seat."""
        values = {"room": room_id, "player": player_id, "at": int((time.time() - seconds) * 1000)}
        with self._engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            return bool(connection.execute(_DATE_BACK, values).rowcount)

    def close(self):
        self._engine.dispose()


class Moment:
    def __init__(self, connection):
        self._connection = connection

    def rows(self, query):
        return self._connection.execute(text(query)).all()

    def hands(self, ids):
        rows = self._connection.execute(_HANDS, {"ids": list(ids)}) if ids else ()
        return {row.id: StoredHand(row) for row in rows}


class StoredHand:
    def __init__(self, row):
        self.id, self.game, self.status = row.id, row.game, row.status
        self.match_id, self.number = row.match_id, row.number
        terms, self.play = json.loads(as_text(row.terms)), json.loads(as_text(row.play))
        self.void = row.void and json.loads(row.void)
        self.was_dealt = terms is not None
        """Closing a room between the hands of a match voids the next before it is dealt."""
        if not self.was_dealt:
            terms = {"players": self.void["players"], "options": {}}
            self.play = {"stacks": None, "moves": []}
        self.players, self.for_chips = terms["players"], "for_chips" in terms
        self.options = terms["options"]
        self.people = {id_of(each): each["seat"] for each in self.players if each["player"]}
        """Seats by player id."""
        self.played_out = self.play["stacks"] is not None
        """It stays so if it is voided afterwards."""

    @cached_property
    def shown_down(self):
        folded = {move["seat"] for move in self.play["moves"] if move["action"]["type"] == "fold"}
        live = {each["seat"] for each in self.players} - folded
        return live if self.played_out and len(live) > 1 else set()

    @cached_property
    def nets(self):
        """In coins, by player id, as played out."""
        people = [] if self.for_chips else [each for each in self.players if each["player"]]
        return Counter({id_of(p): self.stacks_after[p["seat"]] - p["stack"] for p in people})

    @cached_property
    def stacks_after(self):
        after = self.play["stacks"] or [each["stack"] for each in self.players]
        return {each["seat"]: chips for each, chips in zip(self.players, after, strict=True)}

    @property
    def big_blind_seat(self):
        return self.blinds.big

    @property
    def blinds(self):
        order = [each["seat"] for each in self.play["state"]["players"]]
        small, big = order[::-1] if len(order) == 2 else order[:2]
        button, small, big = self.play["state"].get("positions", (order[-1], small, big))
        paid = dict.fromkeys(self.options.get("posting_seats", ()), "posted") | {big: "big"}
        players = {each["seat"]: id_of(each) for each in self.players}
        return Dealt(
            players, button, small, big, paid | ({small: "small"} if small in order else {})
        )


def people_at(room):
    """Their ids. Someone who has left keeps a seat until they are paid, and is not among them."""
    return [member["id"] for member in room["members"] if member.get("cover") != "left"]


def id_of(seated):
    return seated["player"] and seated["player"]["id"]
