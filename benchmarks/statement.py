"""A month's statement at ten times the history: `python -m benchmarks.statement [HANDS]`.

Two casinos on SQLite really play that many Stud hands a month among 50 people, one for 3 months and
the other for 30. The same requests then go to each in turn, and are timed by CPU.
"""

import sys
import tempfile
from random import Random
from statistics import median
from time import process_time

from casino.accounts.staff import add_staff
from casino.accounts.tokens import authenticate
from casino.app import casino_of, create_app
from casino.audit.statements.totals import add_up
from casino.core.clock import DAY, parse_timestamp
from casino.house import play
from casino.journal.sealer import seal

HANDS, PEOPLE, ROUNDS = 1500, 50, 21
MONTH = 30 * DAY
END = parse_timestamp("2032-07-10T00:00:00Z")
REQUESTS = (
    "month=2032-06&tz=Europe/London",
    "month=2032-06&tz=Europe/London&player=Player+0",
    "day=2032-06-15&tz=Europe/London",
)


class History:
    def __init__(self, folder: str, months: int, hands_a_month: int) -> None:
        self.now = END - months * MONTH
        url = f"sqlite:///{folder}/{months}.db"
        settings = {"CASINO_DATABASE_URL": url, "CASINO_RATE_LIMITS": "off"}
        app = create_app(settings, clock=lambda: self.now)
        casino, self._client, rng = casino_of(app), app.test_client(), Random(1)
        people = [
            authenticate(casino, self._client.post("/v1/players", json=name).get_json()["token"])
            for name in ({"name": f"Player {number}"} for number in range(PEOPLE))
        ]
        game, began = casino.games["caribbean-stud"], process_time()
        for _ in range(months * hands_a_month):
            self.now += MONTH // hands_a_month
            with casino.write() as tx:
                hand = play.deal(tx, game, caller := rng.choice(people), {"ante": 1})
                play.act(tx, game, caller, hand.id, {"turn": hand.turn, "type": "bet"})
        seal(casino)
        played = process_time()
        add_up(casino)
        self.adding_share = (process_time() - played) / (played - began)
        with casino.write() as tx:
            self._headers = {"Authorization": f"Bearer {add_staff(tx, 'auditor', 'auditor')}"}

    def cost(self, request: str) -> float:
        began = process_time()
        answer = self._client.get(f"/v1/audit/statement?{request}", headers=self._headers)
        assert answer.status_code == 200, answer.text
        return process_time() - began


def main() -> None:
    hands = int(sys.argv[1]) if sys.argv[1:] else HANDS
    with tempfile.TemporaryDirectory() as folder:
        young, old = History(folder, 3, hands), History(folder, 30, hands)
        print(f"{f'{hands:,} hands a month':<50}{'3 months, ms':>13}{'30 months / 3':>15}")
        for request in REQUESTS:
            rounds = [(young.cost(request), old.cost(request)) for _ in range(ROUNDS)]
            first, second = map(median, zip(*rounds, strict=True))
            print(f"{request:<50}{first * 1000:>13.1f}{second / first:>15.2f}")
        print(f"Adding the log up costs {old.adding_share:.0%} of playing and sealing it.")


if __name__ == "__main__":
    main()
