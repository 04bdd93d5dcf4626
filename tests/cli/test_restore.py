"""`casino restore` (L4)."""

import re
import shutil
from contextlib import closing

import pytest

from casino.core.signed_note import SigningKey
from tests.support import verifying
from tests.support.checker import documented, root_of_records, text_at
from tests.support.client import STUD, refused
from tests.support.commands import (
    command,
    connected,
    contents,
    files_in,
    killed_at,
    path_of,
    shut,
)
from tests.support.logs import as_file, assert_sound, bodies, hash_of
from tests.support.operators import Operator
from tests.support.scenes import fairly_started
from tests.support.server import run_casino
from tests.support.tables import Room, deal_stud, play_stud
from tests.support.world import World

SEED = "ab" * 16


@pytest.fixture
def operator(world, tmp_path, new_url):
    return Operator(world, tmp_path, new_url)


@pytest.fixture
def backed_up(sqlite_url, tmp_path):
    """A stopped SQLite casino with two players, and a backup with one."""
    with closing(World(sqlite_url)) as world:
        deal_stud(world.player())
        assert command(sqlite_url, "backup", tmp_path / "backup.db")[0] == 0
        world.player()
    return tmp_path / "backup.db"


def signed(world):
    return text_at(world, "key"), text_at(world, "checkpoint")


def origin(key):
    return key.partition("+")[0]


def last_restore(world):
    return world.visitor.get("/v1/log/restores")["restores"][-1]["record"]["body"]


def test_open_hands_are_voided_and_no_deck_of_the_backup_is_dealt(world, operator):
    players = world.players(3)
    hands = [player.post(f"{STUD}/hands", {"ante": 100}, key="deal") for player in players]
    playing, between, lobby = (
        fairly_started(world, 2),
        fairly_started(world, 2),
        Room(world.player()),
    )
    between.act("fold")
    for room, choice in ((between, "next-hand"), (lobby, "ready")):
        seeded = {"client_seed": SEED, "commitment": room.get()["next_commitment"]}
        room.post(room.players[0], choice, seeded)
    waiting = {room.get()["next_commitment"] for room in (playing, between, lobby)}
    waiting |= {player.get(f"{STUD}/next-deal")["next_commitment"] for player in players}
    in_room, backup = playing.get()["hand"]["id"], operator.back_up()
    cursor = playing.play_out()["cursor"]

    assert "Open hands voided: 4. Waiting decks drawn again: 6." in operator.restore(backup)

    for player, hand in zip(players, hands, strict=True):
        assert "restored from a backup" in player.get(f"{STUD}/hands/{hand['id']}")["void_reason"]
        assert (
            player.post(f"{STUD}/hands", {"ante": 100}, key="deal") == hand
        )  # A retry still takes no second stake.
        assert player.coins == (20_000, 0)
        play_stud(player)  # So many voids have not switched the game off.
    after = playing.get(after=cursor)
    assert after["resync"] and after["cursor"] > cursor
    with refused("stale_commitment"):
        lobby.post(lobby.players[0], "ready", seeded)
    assert not lobby.get()["seats"][0]["ready"]
    between.play_out()
    lobby.start()
    lobby.play_out(lambda: world.clock.advance(2))
    playing.start()
    playing.play_out()
    records = assert_sound(world)
    [restore] = bodies(records, "restored")
    voids = {hand["id"]: hand["void"] for hand in bodies(records, status="voided")}
    assert voids.keys() == {in_room, *(hand["id"] for hand in hands)}
    assert {(v["cause"], v["operator_id"]) for v in voids.values()} == {("operator", restore["id"])}
    deals = [hand["deal"] for hand in bodies(records)]
    assert not waiting & {deal["commitment"] for deal in deals}
    assert not any(deal["client_seeds"] for deal in deals)


def test_a_room_that_is_long_overdue_plays_nothing_from_its_old_decks(world, operator):
    room = fairly_started(world, 2)
    backup = operator.back_up()
    world.clock.advance(3600)
    operator.restore(backup)
    assert [hand["actions"] for hand in bodies(assert_sound(world))] == [[]]
    assert [player.coins for player in room.players] == [(20_000, 0)] * 2


def test_one_record_is_counted_in_the_singular(world, operator):
    world.player()
    signed(world)
    assert "Of the old log's 1 record, the backup has 1." in operator.restore(operator.back_up())


def test_the_record_is_public_and_names_the_old_origin_with_its_last_checkpoint(world, operator):
    player = world.player()
    assert world.visitor.get("/v1/log/restores")["restores"] == []
    backup = operator.back_up()
    play_stud(player)
    old_key, last = signed(world)
    assert "Of the old log's 2 records, the backup has 1." in operator.restore(backup)
    key, answer = text_at(world, "key"), world.visitor.get("/v1/log/restores")
    [proved] = answer["restores"]
    record = proved["record"]
    assert record["body"]["origin"] == origin(key) != origin(old_key)
    ended = {"origin": origin(old_key), "checkpoint": last, "records_kept": 1}
    assert record["body"]["ended"] == [ended]
    leaf = {"leaf": {"hash": hash_of(record)}, "index": record["sequence"] - 1}
    documented.check_receipt({**answer, **proved, **leaf}, key)
    assert record in assert_sound(world)


def test_without_the_old_database_the_record_has_the_backups_checkpoint(world, operator):
    player = world.player()
    (key, known), backup = signed(world), operator.back_up()
    play_stud(player)
    signed(world)
    assert "not known" in operator.restore(backup, old_is_lost=True)
    ended = {"origin": origin(key), "checkpoint": known, "records_kept": 1}
    assert last_restore(world)["ended"] == [ended]


def test_no_origin_comes_back_whatever_is_restored_or_set(make_world, tmp_path, new_url):
    secret = SigningKey.new("casino.example/log").secret_text
    world = make_world(log_key=secret)
    operator, player, seen, backups = Operator(world, tmp_path, new_url), world.player(), [], []
    for _ in range(2):
        signed(world)
        backups.append(operator.back_up())
        play_stud(player)
    for backup in (backups[0], backups[0], backups[1]):
        play_stud(player)
        seen.insert(0, signed(world))
        operator.restore(backup, log_key=secret)
    origins = [origin(key) for key, _ in (signed(world), *seen)]
    assert len(set(origins)) == 4 and all(o.startswith("casino.example/log") for o in origins)
    ended = [
        (e["origin"], e["checkpoint"], e["records_kept"]) for e in last_restore(world)["ended"]
    ]
    assert ended == [(origin(k), c, kept) for (k, c), kept in zip(seen, (1, 1, 2), strict=True)]
    assert_sound(world)


def test_verify_takes_both_origins_and_says_what_was_lost(quick_world, tmp_path, new_url):
    world = quick_world()
    operator, player = Operator(world, tmp_path, new_url), world.player()
    (old_key, kept), backup = signed(world), operator.back_up()
    lost = [play_stud(player) and signed(world)[1] for _ in range(3)]
    operator.restore(backup)
    play_stud(player)
    records, (key, new) = assert_sound(world), signed(world)

    def verify(*notes, log=records):
        options = ["--key", old_key, "--key", key]
        for number, note in enumerate(notes):
            (tmp_path / f"{number}.txt").write_text(note, encoding="utf-8")
            options += ["--checkpoint", tmp_path / f"{number}.txt"]
        return verifying.run(as_file(log), *options)

    assert documented.open_checkpoint(new, key) == (3, root_of_records(records))
    code, output = verify(kept, new)
    assert (code, output.count("signed exactly")) == (0, 2)
    assert "Record 2 says that the casino was restored" in output
    for note in lost:  # smaller than the new log, as large, and larger
        code, output = verify(kept, note, new)
        assert (code, "lost in a restore" in output, "fork" in output) == (1, True, False)
    [(secret,)] = world.sql("SELECT secret FROM audit_keys")
    other_start = verifying.signed(records[1:2], SigningKey.read(secret))
    assert "history was rewritten" in verify(other_start, new)[1]


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_first_release_backup_is_upgraded_and_restored(first_release, new_url, kind):
    url, told = first_release(kind)
    open_hands = sum("open" in row for row in contents(url)["hands"])
    if kind == "sqlite":
        backup, url = path_of(url), new_url(kind)
        before = backup.read_bytes()
        code, output = command(url, "restore", backup, clock=lambda: told["now"])
        assert backup.read_bytes() == before
    else:
        code, output = command(url, "restore", clock=lambda: told["now"])
    assert open_hands and code == 0 and f"voided: {open_hands}." in output, output
    with closing(World(url)) as world:
        world.clock.now = told["now"]
        assert last_restore(world)["ended"] == []  # That release signed nothing.
        assert world.sql("SELECT id FROM hands WHERE status = 'open'") == []
        assert told["head"]["hash"] in [record["hash"] for record in assert_sound(world)]


def test_a_first_release_backup_keeps_the_key_of_the_casino_that_it_replaces(
    first_release, tmp_path, new_url
):
    url, _ = first_release("sqlite")
    backup = shutil.copy(path_of(url), tmp_path / "backup.db")
    with closing(World(url)) as world:
        key, last = signed(world)
        Operator(world, tmp_path, new_url).restore(backup)
        assert last_restore(world)["ended"][0]["checkpoint"] == last
        assert text_at(world, "key").split("+", 2)[2] == key.split("+", 2)[2]


def test_a_damaged_room_or_hand_in_the_backup_is_mended(world, operator):
    room, player = fairly_started(world, 2), world.player()
    hand = deal_stud(player)
    world.sql("UPDATE rooms SET state = '{'")
    world.sql("UPDATE hands SET terms = '[' WHERE id = :id", id=hand["id"])
    operator.restore(operator.back_up())
    assert [each.coins for each in (*room.players, player)] == [(20_000, 0)] * 3
    assert_sound(world)


def test_it_is_refused_under_a_server_and_keeps_a_killed_ones_last_commits(
    serve, sqlite_url, backed_up
):
    server = serve(sqlite_url)
    server.player()
    refusal = run_casino("restore", backed_up, database_url=sqlite_url)
    assert (refusal.returncode, "is in use" in refusal.stderr) == (1, True)
    server.player()
    server.kill()
    code, output = command(sqlite_url, "restore", backed_up)
    kept = re.search(r"kept as (.*)\.", output)[1]
    players = [len(contents(url)["players"]) for url in (sqlite_url, f"sqlite:///{kept}")]
    assert (code, players) == (0, [1, 4])


def test_on_postgresql_it_is_refused_while_anyone_is_connected(postgres_url):
    with connected(postgres_url):
        code, output = command(postgres_url, "restore")
    assert (code, "is in use" in output, contents(postgres_url)["audit_queue"]) == (1, True, [])


def test_a_database_that_pg_restore_did_not_finish_is_refused(postgres_url, tmp_path, new_url):
    with closing(World(postgres_url)) as world:
        operator = Operator(world, tmp_path, new_url)
        half = operator.fill(operator.back_up(), "--section=pre-data", "--section=data")
    for url, told in ((half, "is not whole"), (new_url("postgres"), "holds no casino")):
        code, output = command(url, "restore")
        assert (code, told in output) == (1, True)


COINS_FROM_NOWHERE = (
    "INSERT INTO ledger_entries (transaction_id, leg, at, reason, account, amount)"
    " VALUES ('forged', 0, 1, 'gift', 'house', 1)"
)


def spoil(backup, how):
    data = backup.read_bytes()
    if how in ("text", "cut", "page"):
        broken = {"text": b"A note.", "cut": data[:-9000], "page": data[:-8192] + b"\xff" * 8192}
        backup.write_bytes(broken[how])
    else:
        with connected(f"sqlite:///{backup}") as connection:
            connection.execute(how)


@pytest.mark.parametrize(
    ("how", "told"),
    [
        ("text", "not a SQLite database"),
        ("cut", "is damaged"),
        ("page", "is damaged"),
        ("DROP TABLE alembic_version", "holds no casino"),
        ("DROP TABLE tokens", "lacks tokens"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer release"),
        (COINS_FROM_NOWHERE, "do NOT balance"),
        ("INSERT INTO sandbox VALUES (1, 0)", "never replace each other"),
    ],
)
def test_a_bad_backup_replaces_nothing(sqlite_url, backed_up, tmp_path, how, told):
    spoil(backed_up, how)
    before = files_in(tmp_path)
    code, output = command(sqlite_url, "restore", backed_up)
    assert (code, told in output) == (1, True), output
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("how", ["text", "cut"])
def test_a_ruined_database_is_replaced_and_kept_as_it_was(sqlite_url, backed_up, tmp_path, how):
    spoil(path_of(sqlite_url), how)
    ruin = path_of(sqlite_url).read_bytes()
    assert command(sqlite_url, "restore", backed_up)[0] == 0
    assert [kept.read_bytes() for kept in tmp_path.glob("*.replaced-*")] == [ruin]
    assert len(contents(sqlite_url)["players"]) == 1


def test_killed_at_the_last_moment_it_leaves_the_old_casino_and_can_be_run_again(
    sqlite_url, backed_up, tmp_path
):
    before = contents(sqlite_url)
    killed_at("pathlib.Path.replace", sqlite_url, "restore", backed_up)
    assert contents(sqlite_url) == before
    assert command(sqlite_url, "restore", backed_up)[0] == 0
    assert len(contents(sqlite_url)["audit_restores"]) == 1
    assert not list(tmp_path.glob(".*"))


def test_killed_on_postgresql_it_changes_nothing(postgres_url):
    deal_stud((world := World(postgres_url)).player())
    shut(world)
    before = contents(postgres_url)
    killed_at("casino.admin.maintenance.Job.check_books", postgres_url, "restore")
    assert contents(postgres_url) == before
