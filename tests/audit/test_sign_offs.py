"""Signing a month off: what the log records, and that the figures then never change (R2)."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest

from casino.audit.statements import sign_offs
from casino.audit.verify.reader import VerificationFailure
from casino.core.signed_note import PublicKey
from casino.journal.checkpoint import Checkpoint
from casino.journal.sealer import seal
from tests.support.client import refused
from tests.support.commands import contents
from tests.support.logs import AUDIT, as_file, assert_sound, bodies, check, export, rechain, void
from tests.support.operators import Operator
from tests.support.statements import figures, figures_printed, sign_off, statement, wait_until
from tests.support.tables import Room, play_stud
from tests.support.verifying import run


def january_is_over(world):
    """Gives a player, an operator, and a hand of that month."""
    ada = world.player(name="Ada")
    hand = play_stud(ada, 100, "fold")
    wait_until(world, "2030-02-01T00:00:00Z")
    return ada, world.staff("operator", "Olive"), hand


def listed(staff):
    return staff.every(f"{AUDIT}/sign-offs", limit=1)


def test_the_log_records_who_agreed_to_which_figures(world):
    _, operator, _ = january_is_over(world)
    auditor = world.staff(name="<b>Avery</b>")
    made = sign_off(auditor, note="Agrees with the ledger.", key="once")
    assert sign_off(auditor, note="Agrees with the ledger.", key="once") == made
    assert (made["by"]["name"], made["note"]) == ("<b>Avery</b>", "Agrees with the ledger.")
    found = statement(operator, month="2030-01")
    assert figures(made) == figures(found) == (0, {"welcome": 20_000, "play": -100}, 19_900)
    assert found["sign_offs"] == listed(operator) == [made]

    log = assert_sound(world)
    (record,) = bodies(log, "month_signed_off")
    assert (record["staff_id"], figures(record["figures"])) == (made["by"]["id"], figures(made))
    assert "Agrees" not in str(log)
    key = PublicKey.read(world.visitor.call("GET", "/v1/log/key").text.strip())
    assert Checkpoint.open(record["checkpoint"], key).size == made["sequence"] - 1 == len(log) - 1
    code, output = run(as_file(log), "--month=2030-01", "--jobs=1")
    assert (code, figures_printed(output)) == (0, figures(made))
    assert f"{made['by']['id']} signed it off at {made['at']}" in output


def test_a_month_must_have_ended_in_its_zone_and_each_signs_it_once(quick_world):
    world = quick_world()
    ada, operator, _ = january_is_over(world)
    for month, zone in (("2030-02", "UTC"), ("2030-01", "America/New_York")):
        with refused("month_not_ended"):
            sign_off(operator, month, tz=zone)
    with refused("forbidden"):
        sign_off(ada)
    first = sign_off(operator)
    with refused("already_signed_off"):
        sign_off(operator, tz="Europe/London")  # Its clocks are UTC's all January.
    second, tokyo = sign_off(world.staff()), sign_off(operator, tz="Asia/Tokyo")
    assert listed(operator) == [tokyo, second, first]
    assert statement(operator, month="2030-01")["sign_offs"] == [first, second]
    assert_sound(world)


@pytest.mark.parametrize(
    "body",
    [
        *({"month": each} for each in (None, 203001, "January", ["2030-01"])),
        *({"tz": each} for each in (5, [], "Mars")),
        *({"note": each} for each in ("", "\0", "x" * 501)),
        {"figures": {"opening": 0}},
    ],
)
def test_a_bad_request_signs_nothing(quick_world, body):
    _, operator, _ = january_is_over(quick_world())
    with refused("invalid") as problem:
        operator.post(f"{AUDIT}/sign-offs", {"month": "2030-01", **body})
    assert all(name.startswith(*body) for name in problem["errors"]) and listed(operator) == []


def test_what_reaches_the_log_later_counts_later(world):
    ada, bob = world.players(2)
    operator, old = world.staff("operator"), play_stud(ada, 100, "fold")
    wait_until(world, "2030-01-31T20:00:00Z")
    room = Room(ada, bob, seats=4)
    room.start()
    wait_until(world, "2030-02-03T00:00:00Z")
    made, hers = sign_off(operator), statement(operator, month="2030-01", player=ada.id)
    ada.get("/v1/wallet")  # The match is played out now, and dated when its steps fell due.
    void(operator, old["id"])

    log = assert_sound(world)
    assert bodies(log, "match_settled")[0]["at"] < "2030-02"
    assert figures(statement(operator, month="2030-01")) == figures(made)
    assert figures(statement(operator, month="2030-01", player=ada.id)) == figures(hers)
    assert statement(operator, day="2030-01-31")["movements"] == {}
    february = statement(operator, month="2030-02")
    assert february["opening"] == made["closing"]
    assert february["closing"] == sum(ada.coins) + sum(bob.coins)
    assert february["movements"].keys() == {"play", "void"}
    for month, found in (("2030-01", made), ("2030-02", february)):
        assert figures_printed(run(as_file(log), "--month", month, "--jobs=1")[1]) == figures(found)


def test_a_clock_that_goes_back_changes_no_month_up_to_the_one_signed(quick_world):
    world = quick_world()
    ada, operator, _ = january_is_over(world)
    wait_until(world, "2030-03-01T00:00:00Z")
    made = sign_off(operator, "2030-02")
    wait_until(world, "2030-01-15T00:00:00Z")
    play_stud(ada, 5, "fold")
    assert figures(statement(operator, month="2030-02")) == figures(made)
    assert statement(operator, month="2030-03")["movements"] == {"play": -5}
    assert_sound(world)


def test_nobody_signs_figures_that_changed_after_they_read_them(quick_world):
    world = quick_world()
    ada, operator, _ = january_is_over(world)
    names = ("opening", "movements", "closing")
    read = dict(zip(names, figures(statement(operator, month="2030-01")), strict=True))
    world.clock.advance(-1)
    play_stud(ada, 5, "fold")
    world.clock.advance(1)
    with refused("figures_changed"):
        sign_off(operator, figures=read)
    assert listed(operator) == [] == bodies(export(operator), "month_signed_off")
    read = dict(zip(names, figures(statement(operator, month="2030-01")), strict=True))
    assert sign_off(operator, figures=read)["closing"] == 19_895


@pytest.mark.parametrize("is_sealed", [True, False])
def test_a_record_that_comes_during_the_signing_is_on_one_side_of_it(world, monkeypatch, is_sealed):
    ada, operator, _ = january_is_over(world)
    prepare = sign_offs.prepare

    def then_a_late_hand(*arguments):
        prepare(*arguments)
        world.clock.advance(-1)
        play_stud(ada, 5, "fold")
        world.clock.advance(1)
        if is_sealed:
            seal(world.casino)

    monkeypatch.setattr(sign_offs, "prepare", then_a_late_hand)
    made = sign_off(operator)
    assert made["closing"] == (19_895 if is_sealed else 19_900)
    assert figures(statement(operator, month="2030-01")) == figures(made)
    assert_sound(world)


def test_sign_offs_race_each_other_and_late_play(world):
    ada, operator, _ = january_is_over(world)
    signers = [operator, operator, world.staff(), world.staff()]

    def play():
        for _ in range(10):
            play_stud(ada, 1, "fold")
            statement(operator)

    with ThreadPoolExecutor(5) as pool:
        playing = pool.submit(play)
        body = {"month": "2030-01"}
        answers = pool.map(lambda each: each.call("POST", f"{AUDIT}/sign-offs", body), signers)
        assert sorted(each.status for each in answers) == [201, 201, 201, 409]
        playing.result()
    assert_sound(world)


def test_verify_refuses_a_sign_off_that_the_log_does_not_bear_out(quick_world):
    world = quick_world()
    _, operator, _ = january_is_over(world)
    earlier = sign_off(operator, "2029-12")["checkpoint"]
    sign_off(operator)
    honest = export(operator)
    right = honest[-1]["body"]["figures"]
    for change, why in (
        ({"figures": {**right, "closing": 20_000}}, "but the log gives opening 0, play -100"),
        ({"figures": {**right, "movements": {"welcome": 19_900}}}, "but the log gives"),
        ({"checkpoint": earlier}, "not that of the records before it"),
        ({"checkpoint": "Trust me"}, "not a checkpoint"),
        ({"month": "2029-11"}, "not 2029-11 in any time zone"),
        ({"to": "2030-02-31T00:00:00.000Z"}, "not in the calendar"),
        ({"at": "2030-01-31T23:59:59.999Z"}, "had not ended"),
    ):
        forged = deepcopy(honest)
        forged[-1]["body"].update(change)
        with pytest.raises(VerificationFailure, match=why):
            check(rechain(forged))


def test_a_restore_that_loses_a_sign_off_says_so(world, tmp_path, new_url):
    _, staff, _ = january_is_over(world)
    kept, operator = sign_off(staff, "2029-12"), Operator(world, tmp_path, new_url)
    backup = operator.back_up()
    lost = sign_off(staff, tz="Asia/Tokyo", note="Fine.")
    for _ in range(2):  # The second goes back to before the record of the first.
        output = operator.restore(backup)
        assert "sign-off of 2030-01 (Asia/Tokyo) is LOST" in output and "2029-12" not in output
        shown = listed(staff)
        assert shown[0]["lost_at"] and shown == [{**lost, "lost_at": shown[0]["lost_at"]}, kept]
    assert statement(staff, month="2030-01", tz="Asia/Tokyo")["sign_offs"] == shown[:1]
    assert sign_off(staff, tz="Asia/Tokyo")["lost_at"] is None
    output = run(as_file(assert_sound(world)), "--jobs=1")[1]
    assert "That restore lost a sign-off of 2030-01 (Asia/Tokyo)." in output
    assert "LOST" not in operator.restore(operator.back_up())
    assert "Any sign-off of a month since" in operator.restore(backup, old_is_lost=True)


def test_an_erasure_takes_the_name_out_of_a_note(quick_world):
    world = quick_world()
    ada, operator, _ = january_is_over(world)
    sign_off(operator, note="I checked ada's loss.", key="once")
    ada.post("/v1/me/erasure")
    assert listed(operator)[0]["note"] == "I checked Former player's loss."
    assert "ada's" not in str(contents(world.environ["CASINO_DATABASE_URL"]))
