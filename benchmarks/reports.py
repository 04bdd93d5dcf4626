"""What the reports cost on a large log: `python -m benchmarks.reports [HANDS]`.

The rows that they read are made up and not played, on SQLite: half Stud and half heads-up Hold'em,
among 2,000 people, a hand every 30 seconds. For the teams report, each Hold'em hand is one of six
simulated people. A turn is a stretch in which nothing else can run.
"""

import sys
import tempfile
from itertools import pairwise
from random import Random
from time import process_time
from unittest.mock import patch

from flask import Flask
from msgspec import structs
from sqlalchemy import insert

from benchmarks.team_styles.plots import CROWDS
from benchmarks.teams import play
from casino.accounts.staff import add_staff
from casino.app import casino_of, create_app
from casino.audit.reports.models import DeckRow, FlowRow, SharedRow, SharerRow, TotalsRow, WagerRow
from casino.audit.reports.precompute import WagerSums
from casino.core.clock import SECOND, parse_timestamp
from casino.journal.models import IndexRow, LogRow
from casino.storage.context import Tx

HANDS, PEOPLE = 200_000, 2000
START = parse_timestamp("2030-01-01T00:00:00Z")
REQUESTS = (
    "returns",
    "returns?by=day&top_players=20",
    "returns?by=hour&top_players=20&day=2030-01-05",
    "transfers",
    "transfers?day=2030-01-05",
    "teams",
    "teams?day=2030-01-05",
    "shuffles",
    "shuffles?day=2030-01-05",
)


def make_up(tx: Tx, hands: int) -> None:
    rng, index, decks, wagers, flows = Random(1), [], [], [], []
    orders = [bytes(rng.sample(range(52), 52)) for _ in range(1000)]
    played, shared, sharers = play(CROWDS["mixed"][:6], 500, Random(1)), [], []
    for sequence in range(1, hands + 1):
        key, one = {"sequence": sequence}, rng.randrange(PEOPLE)
        game = "holdem" if sequence % 2 else "caribbean-stud"
        at = START + sequence * 30 * SECOND
        index.append({**key, "type": "hand", "at": at, "game": game, "hand_id": str(sequence)})
        decks.append({**key, "cards": rng.choice(orders), "fingerprint": 0, "repeated": False})
        if game == "holdem":
            other, won = (one + rng.randint(1, 5)) % PEOPLE, rng.choice((50, 300, -150, -2500))
            for me, them, coins in ((one, other, won), (other, one, -won)):
                pair = {"player_id": str(me), "other_id": str(them)}
                flows.append({**key, **pair, "won": coins, "pot": coins})
            hand = played[sequence // 2 % len(played)]
            people = {str((one + p.seat) % PEOPLE): p for p in hand.people.values()}
            shared.append({**key, "packed": hand._replace(people=people).pack()})
            sharers += [{**key, "player_id": each} for each in people]
        else:
            money = {"stake": 10, "wagered": 30, "paid": rng.choice((0, 60))}
            wagers.append({**key, "player_id": str(one), "rules_version": 1, **money})
    counted = {"through": hands, **structs.asdict(WagerSums())}
    totals = [
        {"game": game.spec.id, "rules_version": game.spec.rules_version, **counted}
        for game in tx.casino.games.values()
    ]
    head = {"sequence": hands, "type": "hand", "version": 1, "previous": "", "hash": "", "body": ""}
    tables = IndexRow, DeckRow, WagerRow, FlowRow, SharedRow, SharerRow, TotalsRow, LogRow
    made = index, decks, wagers, flows, shared, sharers, totals, [head]
    for model, rows in zip(tables, made, strict=True):
        tx.connection.execute(insert(model), rows)


def measure(app: Flask, token: str, request: str) -> tuple[float, float]:
    """CPU seconds in all, and in the longest turn."""
    marks = [process_time()]
    with patch("time.sleep", lambda _: marks.append(process_time())):
        headers = {"Authorization": f"Bearer {token}"}
        answer = app.test_client().get(f"/v1/audit/{request}", headers=headers)
    marks.append(process_time())
    assert answer.status_code == 200, answer.text
    return marks[-1] - marks[0], max(end - start for start, end in pairwise(marks))


def main() -> None:
    hands = int(sys.argv[1]) if sys.argv[1:] else HANDS
    with tempfile.TemporaryDirectory() as folder:
        app = create_app({"CASINO_DATABASE_URL": f"sqlite:///{folder}/casino.db"})
        with casino_of(app).write() as tx:
            make_up(tx, hands)
            token = add_staff(tx, "auditor", "auditor")
        print(f"{f'{hands:,} hands':<48}{'CPU s':>7}{'longest turn, ms':>18}")
        for request in REQUESTS:
            seconds, turn = measure(app, token, request)
            print(f"{request:<48}{seconds:>7.2f}{turn * 1000:>18.0f}", flush=True)


if __name__ == "__main__":
    main()
