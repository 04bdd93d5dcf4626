"""Saves what this release stores, caught mid-play: `python -m tests.releases.freeze`.

Run it once for each release. A folder that exists is never written again.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support.client import HOLDEM
from tests.support.tables import Room, deal_stud, play_stud
from tests.support.world import World

PASSWORD = "a long passphrase"
SEED = "5e" * 16


def play(world):
    first = world.player(name="Zoë", password=PASSWORD)
    second, queued = world.player(name="李雷"), world.player(name="=1+1", adult=True)
    operator = world.staff("operator", "operator")
    first.post("/v1/wallet/gifts")
    first.put(f"/v1/me/blocks/{queued.id}")
    settled = [play_stud(first, 100, kind) for kind in ("bet", "fold", "bet")]
    for hand in (settled[0], deal_stud(second)):
        operator.post(f"/v1/operator/hands/{hand['id']}/void", {"reason": "A drill."})
    for enabled in (False, True):
        operator.patch("/v1/operator/games/holdem", {"enabled": enabled, "reason": "A drill."})

    def pause():
        world.clock.advance(1)

    table = Room(first, second, seats=3)
    table.start()
    commitment = table.play_out(pause)["next_commitment"]
    table.post(first, "ready", {"client_seed": SEED, "commitment": commitment})
    room = table.start()
    while not (room["match"]["hand_number"] == 2 and room["hand"]["table"]["board"]):
        room = table.step()
        pause()
    assert room["status"] == "playing"

    log = operator.call("GET", "/v1/audit/export", format="ndjson").text
    head = operator.get("/v1/audit/head")
    play_stud(second)  # Its record is still in the queue.
    open_hand = deal_stud_with_key(first)
    queued.post(f"{HOLDEM}/quick-match")
    players = [first, second, queued]
    reads = [
        "/v1/me",
        "/v1/wallet",
        "/v1/wallet/entries",
        "/v1/me/hands",
        "/v1/me/matches",
        "/v1/me/blocks",
    ]
    answers = [{path: player.get(path) for path in reads} for player in players]
    answers[0][f"{table.url}?after=0"] = table.get(first, after=0)
    return log, {
        "now": world.clock.now,
        "head": head,
        "operator": operator.token,
        "players": [{"id": p.id, "name": p.name, "token": p.token} for p in players],
        "answers": answers,
        "open_hand": open_hand,
        "room": table.url,
    }


def deal_stud_with_key(player):
    return player.post("/v1/games/caribbean-stud/hands", {"ante": 25}, key="the open hand")


def main():
    folder = Path(__file__).with_name(version("casino-tables"))
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        world = World(f"sqlite:///{scratch}/casino.db", seed=1)
        log, told = play(world)
        world.close()
        with closing(sqlite3.connect(f"{scratch}/casino.db")) as database:
            dump = "\n".join(database.iterdump())
    for name, text in [
        ("casino.sql", dump + "\n"),
        ("log.ndjson", log),
        ("told.json", json.dumps(told, ensure_ascii=False) + "\n"),
    ]:
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
