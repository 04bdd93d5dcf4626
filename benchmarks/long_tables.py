"""What a long-running table costs: `python -m benchmarks.long_tables [DEALS]`.

It plays in this process, on SQLite, under a clock that it moves. A cash table that has had DEALS
deals and one that has had ten take turns. Then tables are left alone for a week with no
housekeeping, as if the server had been off, and one request catches each up.
"""

import sys
import tempfile
import time
from statistics import median
from typing import Any
from uuid import uuid4

from casino.app import create_app
from casino.core.clock import DAY
from games.contract import Json

DEALS = 2000
ROUNDS = 40
ROOMS = "/v1/games/holdem/rooms"
CASH = {"format": "cash", "stakes": {"small_blind": 5, "big_blind": 10}, "buy_in": 2500}
DEEP = {"stakes": {"small_blind": 1, "big_blind": 2}, "buy_in": 500}
ABANDONED = {
    "A cash table": CASH,
    "A tournament, at the usual stakes": {"format": "tournament", "payouts": [100]},
    "A match of 200 hands": {**DEEP, "hands": 200},
    "The slowest tournament": {
        **DEEP,
        "format": "tournament",
        "chips": 500,
        "payouts": [100],
        "hands_per_level": 100,
    },
}


class Club:
    def __init__(self, folder: str) -> None:
        self.now = time.time_ns() // 1_000_000
        settings = {
            "CASINO_DATABASE_URL": f"sqlite:///{folder}/casino.db",
            "CASINO_RATE_LIMITS": "off",
        }
        self._client = create_app(settings, clock=lambda: self.now).test_client()

    def call(self, method: str, path: str, token: str = "", **body: Any) -> Json:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        while True:
            answer = self._client.open(path, method=method, json=body, headers=headers)
            if answer.status_code != 503:
                assert answer.status_code < 300, answer.text
                return dict(answer.get_json())


class Table:
    def __init__(self, club: Club, people: int, seats: int, terms: Json) -> None:
        self._call = call = club.call
        names = (f"Tester {uuid4().hex[:8]}" for _ in range(people))
        self._tokens = [call("POST", "/v1/players", name=name)["token"] for name in names]
        room = call("POST", ROOMS, self._tokens[0], seats=seats, terms=terms)
        self._url = f"{ROOMS}/{room['id']}"
        for token in self._tokens:
            call("POST", f"/v1/games/holdem/invites/{room['invite_code']}", token)
            call("POST", f"{self._url}/ready", token)
        self.room = call("POST", f"{self._url}/start", self._tokens[0])

    def play_hand(self) -> float:
        """Everyone folds. Gives the seconds that it took, with the next deal."""
        began = time.perf_counter()
        while self.room["status"] == "playing":
            hand = self.room["hand"]
            token, fold = self._tokens[hand["to_act"]], {"type": "fold", "turn": hand["turn"]}
            self.room = self._call("POST", f"{self._url}/actions", token, **fold)
        for token in self._tokens:
            self.room = self._call("POST", f"{self._url}/next-hand", token)
        return time.perf_counter() - began

    def look(self) -> float:
        began = time.process_time()
        self.room = self._call("GET", self._url, self._tokens[0])
        return time.process_time() - began


def main(deals: int = DEALS) -> None:
    with tempfile.TemporaryDirectory() as folder:
        club = Club(folder)
        old, new = Table(club, 3, 3, CASH), Table(club, 3, 3, CASH)
        for table, hands in ((old, deals), (new, 10)):
            for _ in range(hands):
                table.play_hand()
        ratio = median(old.play_hand() / new.play_hand() for _ in range(ROUNDS))
        print(f"A hand after {deals:,} deals takes {ratio:.2f} times as long as after 10.")
        for name, terms in ABANDONED.items():
            table = Table(club, 2, 9, terms)
            club.now += 7 * DAY
            seconds, hands = table.look(), table.room["match"]["hand_number"]
            assert table.room["status"] == "closed"
            print(f"{name}, with nine seats: {hands:,} hands in {seconds:.2f} CPU s.", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
