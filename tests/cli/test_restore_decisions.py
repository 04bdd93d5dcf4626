"""A restore undoes play, not decisions about people (D4)."""

import re
import shutil
from contextlib import closing

import pytest

from casino.accounts.staff import revoke_staff
from casino.core.clock import DAY, timestamp
from casino.core.signed_note import SigningKey
from tests.support.checker import text_at
from tests.support.client import Client, refused
from tests.support.commands import (
    assert_refused,
    command,
    connected,
    contents,
    kind_of,
    path_of,
    shut,
)
from tests.support.logs import assert_sound, bodies
from tests.support.nights import CASH, TOURNAMENT
from tests.support.operators import Operator
from tests.support.rows import tables_holding
from tests.support.scenes import QUICK_MATCH, active, on_both_databases
from tests.support.tables import Room, deal_stud, play_stud
from tests.support.world import World

OLD, NEW, THIEFS = "the old password", "the new password", "a thief's password"
WHY = {"reason": "Asked to."}


@pytest.fixture
def operator(world, tmp_path, new_url):
    return Operator(world, tmp_path, new_url)


def me(player):
    return player.get("/v1/me")


def is_signed_in(client):
    return client.call("GET", "/v1/me" if client.id else "/v1/audit/head").status == 200


def session(player, path, **body):
    answer = player.host.visitor.call("POST", path, {"name": player.name, **body})
    return answer.status < 300 and Client(player.host, answer.json["token"], answer.json["player"])


def sign_in(player, password):
    return session(player, "/v1/tokens", password=password)


def recover(player, code, **body):
    return session(player, "/v1/recoveries", code=code, **body)


def make_code(player, **body):
    return player.post("/v1/me/recovery-code", body)["code"]


def change(staff, player, **changes):
    staff.patch(f"/v1/operator/players/{player.id}", WHY | changes)


def erase(player):
    player.post("/v1/me/erasure")


def blocked_by(player):
    return {each["id"] for each in player.every("/v1/me/blocks")}


def revoke(operator, name):
    with operator.world.casino.write() as tx:
        assert revoke_staff(tx, name)


@on_both_databases
def test_passwords_codes_sign_outs_and_staff_carry_over(world, operator):
    ada, ben = world.players(2, password=OLD)
    guest, gone, stays = world.player(), world.staff("operator", "Gone"), world.staff()
    adas_phone, bens_phone, used = sign_in(ada, OLD), sign_in(ben, OLD), make_code(guest)
    backup = operator.back_up()
    ada.patch("/v1/me", {"password": NEW, "current_password": OLD})
    bens_phone.delete("/v1/tokens/current")
    moved = recover(guest, used)
    code, newcomer, hired = make_code(moved), world.player(), world.staff()
    play_stud(moved, kind="fold")
    revoke(operator, "Gone")

    assert "passwords and codes 2, revoked staff 1, sign-outs 3." in operator.restore(backup)

    assert all(map(is_signed_in, (ada, ben, moved, stays, hired)))
    assert not any(map(is_signed_in, (adas_phone, bens_phone, guest, gone, newcomer)))
    assert moved.coins == (20_000, 0)
    assert not sign_in(ada, OLD) and sign_in(ada, NEW) and sign_in(ben, OLD)
    assert not recover(guest, used) and recover(guest, code)
    assert_sound(world)


@on_both_databases
def test_breaks_suspensions_and_blocks_carry_over_and_clear_seats(world, operator):
    resting, barred, pardoned, blocker, blocked, waiting = world.players(6, adult=True)
    staff = world.staff("operator")
    change(staff, pardoned, suspended=True)
    blocked.put(f"/v1/me/blocks/{pardoned.id}")
    Room(blocked, blocker, resting, barred)
    waiting.post(QUICK_MATCH)
    backup, until = operator.back_up(), timestamp(world.clock.now + DAY)
    for player in (resting, waiting):
        player.post("/v1/me/break", {"until": until})
    change(staff, barred, suspended=True), change(staff, pardoned, suspended=False)
    blocker.put(f"/v1/me/blocks/{blocked.id}"), blocked.delete(f"/v1/me/blocks/{pardoned.id}")

    operator.restore(backup)

    assert me(resting)["break_until"] == until
    assert (me(barred)["suspension_reason"], me(pardoned)["suspended"]) == (WHY["reason"], False)
    assert (blocked_by(blocker), blocked_by(blocked)) == ({blocked.id}, set())
    assert [len(active(p)) for p in (blocked, blocker, resting, barred, waiting)] == [1, 0, 0, 0, 0]
    notes = staff.get(f"/v1/operator/players/{pardoned.id}")["notes"]
    assert [note["action"] for note in notes] == ["reinstated", "suspended"]
    assert len(bodies(assert_sound(world), "account_changed")) == 3


@on_both_databases
def test_names_that_were_swapped_freed_or_taken_by_newcomers(world, operator):
    staff = world.staff("operator")
    ada, ben, cy, di, eve = (world.player(name=n) for n in ("Ada", "Ben", "Cy", "Dinah", "Eve"))
    backup = operator.back_up()
    change(staff, ada, name="Spare"), change(staff, ben, name="Ada"), change(staff, ada, name="Ben")
    erase(di)
    cy.patch("/v1/me", {"name": "Dinah"}), eve.patch("/v1/me", {"name": "Evelyn"})
    world.player(name="Eve")

    operator.restore(backup)

    assert [me(each)["name"] for each in (ada, ben, cy, eve)] == ["Ben", "Ada", "Dinah", "Evelyn"]
    assert me(cy)["next_rename_at"] and world.player(name="Eve")
    with refused("name_taken"):
        world.player(name="EVELYN")


@pytest.mark.parametrize("terms", [None, CASH, TOURNAMENT], ids=["match", "cash", "tournament"])
@pytest.mark.parametrize("in_a_hand", [True, False])
def test_someone_erased_since_is_cashed_out_first(world, operator, terms, in_a_hand):
    world.shuffler.button_first = True
    leaver, *others = world.player(name="Zebedee"), *world.players(2)
    table, staff = Room(leaver, *others, terms=terms), world.staff("operator")
    table.start()
    hand = deal_stud(leaver)
    if not in_a_hand:
        table.act("fold"), table.act("fold")
    backup = operator.back_up()
    staff.post(f"/v1/operator/rooms/{table.id}/close", WHY)
    staff.post(f"/v1/operator/hands/{hand['id']}/void", WHY)
    erase(leaver)

    assert "erasures 1" in operator.restore(backup)

    assert not is_signed_in(leaver) and tables_holding(world, "Zebedee") == []
    if kind_of(operator.url) == "sqlite":
        assert b"Zebedee" not in path_of(operator.url).read_bytes()
    room = table.get(others[0])
    assert room["status"] == ("review" if terms == CASH else "lobby")
    assert room["seats"][table.players.index(leaver)]["kind"] != "human"
    [closed] = bodies(assert_sound(world), "account_closed")
    assert closed["balance"] + sum(sum(each.coins) for each in others) == 60_000


@on_both_databases
@pytest.mark.parametrize("running", [False, True])
def test_a_removal_and_its_new_invite_carry_over(world, operator, running):
    host, pest, friend = world.players(3)
    table, watcher = Room(host, pest, friend, terms={"watchers": True}), world.player()
    watcher.post(f"{table.invite}/watch")
    if running:
        table.start(), table.act("fold"), table.act("fold")
    backup = operator.back_up()
    if running:
        table.play_out()
    for unwanted in (pest, watcher):
        host.delete(f"{table.url}/members/{unwanted.id}")
    code = table.get()["invite_code"]
    table.post(friend, "leave")

    operator.restore(backup)

    assert table.get(friend)["invite_code"] == code
    for unwanted in (pest, watcher):
        assert [unwanted.call("GET", path).status for path in (table.url, table.invite)] == [
            404
        ] * 2
    assert pest.call("POST", f"{table.url}/reclaim").status == 404
    assert_sound(world)


@on_both_databases
def test_decisions_after_a_stolen_token_are_left_out(world, operator):
    staff, victim = world.staff("operator", "Robbed"), world.player(password=OLD)
    erased, twice, careful = world.player(), *world.players(2, password=OLD)
    backup = operator.back_up()
    world.clock.advance(60)
    for player in (twice, careful):
        player.patch("/v1/me", {"password": NEW, "current_password": OLD})
    change(staff, careful, suspended=True)
    theft = timestamp(world.clock.now)
    world.clock.advance(60)
    lent = [
        staff.post(f"/v1/operator/players/{each.id}/recovery-code", WHY)["code"]
        for each in (victim, twice, careful)
    ]
    thief = recover(victim, lent[0], password=THIEFS)
    recover(twice, lent[1], password=THIEFS)
    thief.post(
        "/v1/me/break", {"until": timestamp(world.clock.now + DAY), "current_password": THIEFS}
    )
    thief.put(f"/v1/me/blocks/{careful.id}")
    change(staff, careful, suspended=False, name="Rude")
    erase(erased)
    revoke(operator, "Robbed")

    output = operator.restore(backup, "--decisions-until", theft)

    assert not any(map(is_signed_in, (thief, staff))) and all(map(is_signed_in, (victim, erased)))
    assert (me(victim)["break_until"], blocked_by(victim)) == (None, set())
    assert sign_in(victim, OLD) and sign_in(careful, NEW) and not recover(careful, lent[2])
    assert (me(careful)["name"], me(careful)["suspended"]) == (careful.name, True)
    assert not any(sign_in(twice, password) for password in (OLD, NEW, THIEFS))
    assert f"password is not known: {twice.id}." in output
    assert f"as the backup has them: {erased.id}." in output
    assert_sound(world)


def test_an_earlier_releases_undated_decisions_are_left_out_with_the_later_ones(first_release):
    (backup, told), (old, _) = first_release("sqlite", "1.1.0"), first_release("sqlite", "1.1.0")
    with connected(old) as connection:
        connection.execute("UPDATE players SET password_hash = 'thief'")
    until = ("--decisions-until", timestamp(told["now"]))
    code, output = command(old, "restore", path_of(backup), *until, clock=lambda: told["now"])
    assert code == 0 and "had no dates" in output, output
    assert not any("thief" in row for row in contents(old)["players"])


def test_an_erasure_leaves_only_the_kinds_and_times_of_decisions(world):
    ada, ben = world.players(2)
    ada.put(f"/v1/me/blocks/{ben.id}"), ben.put(f"/v1/me/blocks/{ada.id}")
    ada.patch("/v1/me", {"name": "Zebedee"}), make_code(ada), erase(ada)
    left = world.sql("SELECT subject_id, kind, about FROM decisions ORDER BY id")
    assert left == [(ada.id, kind, "") for kind in ("name", "code", "sign_out", "erasure")]


def test_the_file_that_a_restore_kept_can_be_restored_with_the_decisions_since(
    quick_world, tmp_path, new_url
):
    world = quick_world()
    operator, ada = Operator(world, tmp_path, new_url), world.player(password=OLD)
    backup = operator.back_up()
    newcomer, friend = world.player(name="Newcomer"), world.player()
    ada.put(f"/v1/me/blocks/{newcomer.id}"), play_stud(friend, kind="fold")
    coins = friend.coins
    kept = re.search(r"kept as (.*)\.", operator.restore(backup))[1]
    assert_refused(f"sqlite:///{kept}", "was replaced")
    ada.patch("/v1/me", {"password": NEW, "current_password": OLD, "name": "Newcomer"})

    output = operator.restore(kept)

    assert (friend.coins, me(newcomer)["name"], me(ada)["name"]) == (coins, "Newcomer", ada.name)
    assert f"another player has their new one: {ada.id}." in output
    assert sign_in(ada, NEW) and blocked_by(ada) == {newcomer.id}
    assert_sound(world)


@on_both_databases
def test_decisions_outlast_a_restore_to_before_the_player_came(world, operator):
    world.player()
    early = operator.back_up()
    leaver, careful = world.player(), world.player(password=OLD)
    late = operator.back_up()
    erase(leaver), careful.patch("/v1/me", {"password": NEW, "current_password": OLD})
    operator.restore(early), operator.restore(late)
    assert not is_signed_in(leaver) and not sign_in(careful, OLD)


@on_both_databases
def test_without_the_old_database_staff_are_revoked_and_it_can_be_given_later(
    world, operator, tmp_path
):
    staff, leaver, old = world.staff(), world.player(), operator.url
    backup = operator.back_up()
    erase(leaver)
    if kind_of(old) == "sqlite":
        shut(world)
        old = f"sqlite:///{shutil.copy(path_of(old), tmp_path / 'aside.db')}"
    output = operator.restore(backup, old_is_lost=True)
    assert "could NOT keep" in output and "erasures, renames" in output and "--replaces" in output
    assert not is_signed_in(staff) and is_signed_in(leaver)

    operator.run(operator.url, "--replaces", old)
    assert not is_signed_in(leaver)
    assert_refused(old, "was replaced")
    assert_sound(world)


def test_another_casino_with_the_same_key_gives_no_decisions(tmp_path, new_url):
    secret = SigningKey.new("casino.example/log").secret_text
    with closing(World(new_url("sqlite"), log_key=secret)) as other:
        other.player()
        intruder = other.staff("operator")
    with closing(World(new_url("sqlite"), log_key=secret)) as world:
        operator, staff, player = Operator(world, tmp_path, new_url), world.staff(), world.player()
        there = other.environ["CASINO_DATABASE_URL"]
        assert "another casino" in operator.run(there, operator.back_up(), log_key=secret)
        assert [is_signed_in(c) for c in (player, staff, intruder.on(world))] == [
            True,
            False,
            False,
        ]


@on_both_databases
@pytest.mark.parametrize(("table", "lost"), [("tokens", "sign-outs"), ("audit_log", None)])
def test_what_a_damaged_database_still_has_is_kept(world, operator, table, lost):
    staff, leaver, ada = world.staff(), world.player(), world.player(password=OLD)
    phone, backup = sign_in(ada, OLD), operator.back_up()
    erase(leaver), ada.patch("/v1/me", {"password": NEW, "current_password": OLD})
    world.sql(f"DROP TABLE {table}")
    output = operator.restore(backup)
    assert not is_signed_in(leaver) and not is_signed_in(phone) and sign_in(ada, NEW)
    assert (f"backup: {lost}." in output, is_signed_in(staff)) == (bool(lost), not lost)


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_decisions_carry_over_from_an_earlier_release(first_release, kind, release):
    (backup, told), (old, _) = first_release(kind, release), first_release(kind, release)
    with connected(old) as connection:
        connection.execute("DELETE FROM tokens")
        connection.execute("UPDATE players SET password_hash = 'changed'")
    arguments = [path_of(backup)] if kind == "sqlite" else ["--replaces", old]
    url = old if kind == "sqlite" else backup
    code, output = command(url, "restore", *arguments, clock=lambda: told["now"])
    assert code == 0 and "NOT" not in output, output
    with connected(url) as connection:
        assert connection.execute("SELECT * FROM tokens WHERE role = 'player'").fetchall() == []
        hashes = connection.execute(
            "SELECT DISTINCT password_hash FROM players WHERE erased_at IS NULL"
        ).fetchall()
    assert hashes == [("changed",)]
    with closing(World(url)) as world:
        world.clock.now = told["now"]
        assert text_at(world, "checkpoint") and assert_sound(world)


def test_a_key_that_was_changed_since_the_backup_is_not_quietly_undone(world, operator):
    play_stud(world.player())
    backup, key = operator.back_up(), SigningKey.new("casino.example/log")
    assert command(operator.url, "change-log-key", log_key=key.secret_text)[0] == 0
    with pytest.raises(AssertionError, match="signed with another key"):
        operator.restore(backup)
    world.environ["CASINO_LOG_KEY"] = key.secret_text
    operator.restore(backup, log_key=key.secret_text)
    assert text_at(world, "key").startswith("casino.example/log/restored-")
    del world.environ["CASINO_LOG_KEY"]
    operator.restore(backup, "--change-log-key")
    assert text_at(world, "checkpoint").startswith("casino-tables/")


@on_both_databases
@pytest.mark.parametrize("table", ["audit_tree", "audit_log"])
def test_a_backup_that_has_lost_the_end_of_its_tree_or_its_log_is_signed_anew(
    world, operator, table
):
    player = world.player()
    play_stud(player)
    last, backup = text_at(world, "checkpoint"), operator.back_up()
    is_file = kind_of(operator.url) == "sqlite"
    url = f"sqlite:///{backup}" if is_file else operator.fill(backup)
    with connected(url) as connection:
        connection.execute(
            f"DROP TRIGGER {table}_no_delete"
            if is_file
            else "SET session_replication_role = replica"
        )
        connection.execute(f"DELETE FROM {table} WHERE sequence = 2")
    accepted = ["--unbalanced"] if table == "audit_log" else []
    operator.run(*((operator.url, backup) if is_file else (url,)), *accepted)
    [restored] = world.visitor.get("/v1/log/restores")["restores"]
    [ended] = restored["record"]["body"]["ended"]
    assert (ended["checkpoint"], ended["records_kept"]) == (last, 1 if accepted else 2)


def test_a_backup_that_was_copied_into_place_is_restored_there(quick_world, tmp_path, new_url):
    world = quick_world()
    operator, player = Operator(world, tmp_path, new_url), world.player()
    backup = operator.back_up()
    shut(world)
    assert "is the live database" in command(operator.url, "restore")[1]
    shutil.copy(backup, path_of(operator.url))
    operator.run(operator.url)
    assert player.coins == (20_000, 0)


@pytest.mark.parametrize("time", ["2030-01-01T12:00", "yesterday"])
def test_a_time_with_no_offset_is_refused(sqlite_url, time):
    assert command(sqlite_url, "restore", "--decisions-until", time)[0] == 2
