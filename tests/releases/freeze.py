"""Saves what this release stores mid-play: `python -m tests.releases.freeze`.

Run it once for each release, with PostgreSQL installed. A release is never frozen twice.
"""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version

from casino.core.clock import DAY, timestamp
from tests.releases import frozen
from tests.support.client import HOLDEM
from tests.support.nights import CASH, STAKES, TOURNAMENT
from tests.support.postgres import Cluster, find_programs
from tests.support.tables import Room, deal_stud, play_stud
from tests.support.world import World

PASSWORD = "a long passphrase"
SEED = "5e" * 16
MIGRATIONS = frozen.ROOT / "casino/storage/migrations/versions"
MIGRATION_CODE = [MIGRATIONS.with_name(name) for name in ("hand_results.py", "name_copies.py")]
# pg_dump's comments, psql commands and session settings, which differ from version to version.
NOT_PORTABLE = re.compile(r"^(--.*|\\(un)?restrict \w+|SET \w+ = .*;|)\n", re.MULTILINE)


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

    nights, account = play_nights(world), look_after_people(world, operator)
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
        "nights": nights,
        "account": account,
    }


def play_nights(world):
    """A cash game and a tournament, each with a watcher and in its second hand."""
    nights = []
    for terms in ({**CASH, "stakes": {**STAKES, "ante": 1}}, TOURNAMENT):
        *people, watcher = world.players(3)
        table = Room(*people, seats=9, terms={**terms, "watchers": True, "time_bank_seconds": 30})
        watcher.post(f"{table.invite}/watch")
        table.start()
        table.act("fold")
        if terms["format"] == "cash":
            newcomer = world.player()
            newcomer.post(table.invite)
            table.post(newcomer, "buy-in", {"amount": 1000})
            table.post(newcomer, "leave")
        assert table.step()["match"]["hand_number"] == 2
        answers = [table.get(each, after=0) for each in (*people, watcher)]
        tokens = [each.token for each in (*people, watcher)]
        nights.append({"room": table.url, "tokens": tokens, "answers": answers})
    return nights


def look_after_people(world, operator):
    """One is erased. Another is renamed, has a recovery code, is on a break and is suspended."""
    gone, player = world.players(2)
    play_stud(gone)
    gone.post("/v1/me/erasure")
    player.patch("/v1/me", {"name": "Renamed"})
    player.post("/v1/me/break", {"until": timestamp(world.clock.now + 2 * DAY)})
    code = player.post("/v1/me/recovery-code")["code"]
    operator.patch(f"/v1/operator/players/{player.id}", {"suspended": True, "reason": "A drill."})
    return {"code": code, "details": player.get("/v1/me")}


def deal_stud_with_key(player):
    return player.post("/v1/games/caribbean-stud/hands", {"ante": 25}, key="the open hand")


def play_on(database_url):
    """The text of each file, by name."""
    with closing(World(database_url, seed=1)) as world:
        log, told = play(world)
    return {"log.ndjson": log, "told.json": json.dumps(told, ensure_ascii=False) + "\n"}


def on_sqlite():
    with tempfile.TemporaryDirectory() as scratch:
        files = play_on(f"sqlite:///{scratch}/casino.db")
        with closing(sqlite3.connect(f"{scratch}/casino.db")) as database:
            return {**files, "casino.sql": "\n".join(database.iterdump()) + "\n"}


def on_postgres():
    """The dump is plain SQL, which the driver can load without psql."""
    programs = find_programs() or sys.exit("Install PostgreSQL first.")
    cluster = Cluster(programs)
    try:
        url = cluster.url(cluster.create_database())
        files = play_on(url)
        command = [programs / "pg_dump", "--inserts", "--no-owner", "--no-privileges", url]
        dump = subprocess.check_output(command, encoding="utf-8")
    finally:
        cluster.destroy()
    return {**files, "casino.sql": NOT_PORTABLE.sub("", dump)}


def save(folder, files):
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def pin(paths):
    known = frozen.pinned()
    with frozen.CHECKSUMS.open("a", encoding="utf-8") as checksums:
        for path in paths:
            if path not in known:
                print(f"{frozen.checksum(path)}  {path.relative_to(frozen.ROOT)}", file=checksums)


def main():
    release = version("casino-tables")
    if release in frozen.VERSIONS:
        sys.exit(f"{release} is frozen already. Raise the version.")
    # Both are played first, so that a failure leaves no half of a release behind.
    stored = {"sqlite": on_sqlite(), "postgres": on_postgres()}
    for database, files in stored.items():
        save(frozen.folder_of(release, database), files)
    pin([*frozen.files_of(release), *sorted(MIGRATIONS.glob("v*.py")), *MIGRATION_CODE])


if __name__ == "__main__":
    main()
