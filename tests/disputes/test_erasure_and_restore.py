"""A dispute's words go with an erasure (A6), and a restore brings none of them back (D4)."""

from contextlib import closing

import pytest

from tests.support.client import refused
from tests.support.commands import command, connected, shut
from tests.support.disputes import DISPUTES, MINE, dispute, file_of, note, rule
from tests.support.logs import assert_sound
from tests.support.notices import notices_of
from tests.support.operators import Operator
from tests.support.rows import tables_holding
from tests.support.scenes import fairly_started
from tests.support.tables import play_stud
from tests.support.world import World


def erase(player):
    player.post("/v1/me/erasure")


def a_quarrel(world):
    """Zebedee has one dispute ruled and one open. He is named all through Ada's."""
    table = fairly_started(world, 2)
    (ada, zeb), staff = table.players, world.staff()
    zeb.patch("/v1/me", {"name": "Zebedee"})
    hand_id = table.act("fold")["hand"]["id"]
    table.play_out()
    disputes = [dispute(ada, hand_id, "ZEBEDEE saw my hand.", key="1")]
    note(staff, disputes[0], "Ask Zebedee.", key="2")
    rule(staff, disputes[0], "Zebedee did not.", key="3")
    disputes += [dispute(zeb, hand_id, "Xyzzy one", key="4"), dispute(zeb, text="Xyzzy two")]
    note(staff, disputes[1], "Xyzzy three", key="5")
    rule(staff, disputes[1], "Xyzzy four", upheld=True, key="6")
    return ada, zeb, staff, disputes


def assert_he_is_gone(world, ada, staff, disputes):
    assert tables_holding(world, "Xyzzy") == tables_holding(world, "Zebedee") == []
    hers, ruled, waiting = (file_of(staff, each) for each in disputes)
    assert hers["text"] == "Former player saw my hand."
    assert hers["notes"][0]["text"] == "Ask Former player."
    assert notices_of(ada, "dispute_ruled")[0]["reason"] == "Former player did not."
    assert (ruled["status"], ruled["text"], ruled["notes"]) == ("upheld", None, [])
    assert (ruled["ruling"]["text"], ruled["player"]["name"]) == (None, "Former player")
    assert (waiting["status"], staff.every(DISPUTES, status="open")) == ("withdrawn", [])
    for attempt in (rule, note):
        with refused("dispute_closed"):
            attempt(staff, waiting, "Too late.")
    assert_sound(world)


@pytest.mark.parametrize("is_renamed", [False, True])
def test_an_erasure_takes_their_words_and_their_name_from_everyone_elses(world, is_renamed):
    ada, zeb, staff, disputes = a_quarrel(world)
    world.clock.advance(2 * 86_400)
    if is_renamed:
        zeb.patch("/v1/me", {"name": "Someone else"})
    erase(zeb)
    assert_he_is_gone(world, ada, staff, disputes)


def test_a_name_goes_from_a_hand_that_they_were_not_in_but_only_since_they_had_it(world):
    staff, opened = world.staff(), dispute(world.player(), text="The dealer cheated.")
    world.clock.advance(1)
    blotter = world.player(name="cheated")
    note(staff, opened, "Like the one by cheated.")
    erase(blotter)
    filed = file_of(staff, opened)
    assert filed["text"] == "The dealer cheated."
    assert filed["notes"][0]["text"] == "Like the one by Former player."


def test_the_words_leave_the_files(quick_world, tmp_path):
    def holding():
        files = [each for each in tmp_path.rglob("*") if each.is_file()]
        return [each for each in files for word in (b"xyzzy", b"zebedee") if holds(each, word)]

    def holds(file, word):
        return word in file.read_bytes().lower()

    _, zeb, _, _ = a_quarrel(world := quick_world())
    assert holding()
    erase(zeb)
    assert holding() == []
    assert ("dispute_words",) in world.sql("SELECT table_name FROM unscrubbed")


def test_a_restore_brings_no_erased_words_back(world, tmp_path, new_url):
    ada, zeb, staff, disputes = a_quarrel(world)
    backup = (operator := Operator(world, tmp_path, new_url)).back_up()
    erase(zeb)
    operator.restore(backup)
    assert_he_is_gone(world, ada, staff, disputes)


def test_a_restore_undoes_later_steps_with_the_log_and_says_so(world, tmp_path, new_url):
    ada, ben, staff = *world.players(2), world.staff()
    early, untouched, kept_hand = dispute(ada), dispute(ben), play_stud(ada)["id"]
    backup = (operator := Operator(world, tmp_path, new_url)).back_up()
    rule(staff, early, upheld=True)
    dispute(ada, kept_hand)
    dispute(ada)

    assert f"ruling undone, and have been told: {ada.id}." in operator.restore(backup)

    assert staff.every(DISPUTES) == staff.every(DISPUTES, status="open")[::-1]
    assert [each["id"] for each in staff.every(DISPUTES)] == [untouched["id"], early["id"]]
    told = sorted(notices_of(ada, "dispute_undone", "dispute_ruled"), key=lambda n: n["text"])
    assert [(each["hand_id"], each["text"].rpartition(" ")[2]) for each in told] == [
        (early["hand_id"], "another."),
        (None, "itself."),
        (kept_hand, "again."),
    ]
    assert notices_of(ben, "dispute_undone") == []
    rule(staff, early)
    dispute(ada, kept_hand)
    assert_sound(world)


def test_a_move_takes_the_disputes_along(world, new_url):
    ada, _, staff, disputes = a_quarrel(world)
    before, target = [file_of(staff, each) for each in disputes], new_url("sqlite")
    shut(world)
    code, output = command(world.environ["CASINO_DATABASE_URL"], "move", target)
    assert code == 0, output
    world.environ["CASINO_DATABASE_URL"] = target
    world.restart()
    assert [file_of(staff, each) for each in disputes] == before
    assert dispute(ada)["id"] == ada.every(MINE)[0]["id"]


def test_postgres_keeps_no_sample_of_the_words(postgres_url):
    with closing(World(postgres_url)) as world, connected(postgres_url) as connection:
        a_quarrel(world)
        connection.execute("ANALYZE dispute_words")
        samples = connection.execute("SELECT pg_stats::text FROM pg_stats").fetchall()
    assert "question" in str(samples) and "Xyzzy" not in str(samples)
