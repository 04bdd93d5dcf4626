"""A period's statement: what counts when, and that every form of it agrees (R1)."""

import csv
import io
from datetime import UTC
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from casino.audit.statements import movements, totals
from casino.core.clock import DAY, HOUR, parse_timestamp, timestamp
from casino.core.periods import Month, Period, starts_within
from casino.journal import records
from casino.server.housekeeping import run_housekeeping
from tests.support.client import refused
from tests.support.logs import AUDIT, as_file, assert_sound, export, void
from tests.support.nights import CASH, TOURNAMENT, Night
from tests.support.rows import watching
from tests.support.statements import figures, figures_printed, statement, wait_until
from tests.support.tables import act_stud, deal_stud, play_stud
from tests.support.verifying import run
from tests.support.world import World


def held(player):
    return sum(player.coins)


def test_two_months_by_cause(world):
    (ada, bob), operator = world.players(2), world.staff("operator")
    ada.post("/v1/wallet/gifts")
    lost = play_stud(ada, 100, "fold")
    wait_until(world, "2030-02-10T12:00:00Z")
    void(operator, lost["id"])
    operator.post(f"/v1/operator/players/{bob.id}/grants", {"amount": 7, "reason": "A prize."})
    play_stud(bob, 5, "fold")
    bob.post("/v1/me/erasure")

    assert figures(statement(operator, month="2029-12")) == (0, {}, 0)
    january = {"welcome": 40_000, "gift": 5000, "play": -100}
    assert figures(statement(operator, month="2030-01")) == (0, january, 44_900)
    february = {"grant": 7, "play": -5, "void": 100, "erasure": -20_002}
    assert figures(statement(operator, month="2030-02")) == (44_900, february, 25_000)
    assert figures(statement(operator, month="2030-03")) == (25_000, {}, 25_000)
    hers = statement(operator, month="2030-02", player=ada.name)
    assert figures(hers) == (24_900, {"void": 100}, held(ada))
    assert (hers["player"]["id"], hers["ended"]) == (ada.id, False)
    assert statement(operator, player=bob.id)["closing"] == 0


def test_a_hand_that_is_open_at_midnight_counts_when_it_pays(quick_world):
    world = quick_world()
    ada, auditor = world.player(), world.staff()
    wait_until(world, "2030-01-31T23:59:59Z")
    hand = deal_stud(ada, 100)
    assert ada.coins[1] and statement(auditor, month="2030-01")["closing"] == held(ada) == 20_000
    world.clock.advance(1)
    act_stud(ada, hand, "fold")
    assert figures(statement(auditor, month="2030-01")) == (0, {"welcome": 20_000}, 20_000)
    assert figures(statement(auditor, month="2030-02")) == (20_000, {"play": -100}, 19_900)


@pytest.mark.parametrize("terms", [CASH, TOURNAMENT], ids=lambda each: each["format"])
def test_a_table_counts_as_its_players_wallets_do(quick_sandbox, terms):
    world = quick_sandbox
    operator = world.staff("operator")
    night = Night(world, 3, terms, first_won_by=[1])
    players = list(night.players)

    def assert_as_wallets():
        closings = [statement(operator, player=each.id)["closing"] for each in players]
        assert closings == [held(each) for each in players]
        assert statement(operator)["closing"] == sum(closings)

    hand = night.all_in()["hand"]
    assert_as_wallets()
    if terms is CASH:
        night.post(players[0], "buy-in", {"amount": 500})
        assert_as_wallets()
        players[1].put("/v1/sandbox/wallet", {"balance": 0})
        void(operator, hand["id"])
        assert_as_wallets()
        for seat in range(3):
            night.leave(seat)
            assert_as_wallets()
        assert statement(operator, player=players[1].id)["movements"]["repayment"] == -2000
    lines = statement(operator)["lines"]
    (play,) = [each for each in lines if each["cause"] == "play"]
    assert (play["game"], play["coins"]) == ("holdem", 0) and play["came_in"] > 0
    assert_sound(world)


@pytest.mark.parametrize(
    ("month", "zone", "since", "hours"),
    [
        ("2030-03", "Europe/London", "2030-03-01T00:00", 31 * 24 - 1),
        ("2030-10", "Europe/London", "2030-09-30T23:00", 31 * 24 + 1),
        ("2030-12", "Asia/Kathmandu", "2030-11-30T18:15", 31 * 24),
        ("2030-04", "Australia/Lord_Howe", "2030-03-31T13:00", 30 * 24 + 0.5),
        ("2028-02", "Pacific/Kiritimati", "2028-01-31T10:00", 29 * 24),
        ("2023-10", "America/Asuncion", "2023-10-01T04:00", 31 * 24 - 1),  # It had no midnight.
        ("2026-11", "America/Havana", "2026-11-01T04:00", 30 * 24 + 1),  # It had two.
    ],
)
def test_a_month_follows_its_zones_clocks(month, zone, since, hours):
    period = Month.read(month).period(ZoneInfo(zone))
    assert period == (parse_timestamp(since), parse_timestamp(since) + hours * HOUR)
    days = [period.since, *starts_within(period, "day", ZoneInfo(zone)), period.until]
    assert len(days) - 1 == round(hours / 24)
    assert all(23 * HOUR <= end - start <= 25 * HOUR for start, end in pairwise(days))
    assert len([*starts_within(period, "hour", ZoneInfo(zone))]) + 1 - hours in (-0.5, 0, 0.5)


class Years:
    """Small losses at random times, from a second apart to months apart."""

    def __init__(self, url):
        self.world = world = World(url)
        rng = Random(1)
        self.players = [world.player(name=name) for name in ("=1+1", "Zoë")]
        self.moves = [(world.clock.now, each.id, 20_000) for each in self.players]
        for _ in range(120):
            world.clock.now += rng.randrange(rng.choice([1000, HOUR, DAY, 90 * DAY]))
            player, ante = rng.choice(self.players), rng.randint(1, 100)
            play_stud(player, ante, "fold")
            self.moves.append((world.clock.now, player.id, -ante))
        self.auditor = world.staff()

    def coins_before(self, time, player=None):
        return sum(n for at, whose, n in self.moves if at < time and player in (None, whose))


@pytest.fixture(scope="module")
def years(tmp_path_factory):
    made = Years(f"sqlite:///{tmp_path_factory.mktemp('years')}/casino.db")
    yield made
    made.world.close()


def test_any_period_is_right_to_the_millisecond(years):
    rng, times = Random(2), [at for at, _, _ in years.moves]
    assert times[-1] - times[0] > 1100 * DAY
    for _ in range(60):
        since, until = sorted(rng.choice(times) + rng.choice([0, 1, -1]) for _ in range(2))
        player = rng.choice([None, *(each.id for each in years.players)])
        zone = rng.choice(["UTC", "Asia/Kathmandu", "America/New_York"])
        period = {"from_": timestamp(since), "to": timestamp(until := until + 1), "tz": zone}
        found = statement(years.auditor, player=player, **period)
        assert found["opening"] == years.coins_before(since, player)
        assert found["closing"] == years.coins_before(until, player)
        ends = [*(parse_timestamp(step["start"]) for step in found["steps"][1:]), until]
        assert [step["closing"] for step in found["steps"]] == [
            years.coins_before(end, player) for end in ends
        ]
        assert len(ends) <= 100


def test_the_answer_the_csv_and_the_log_alone_agree_month_after_month(years):
    log, closing = as_file(export(years.auditor)), {}
    for month in ("2029-12", "2030-01", "2030-02", "2030-03", "2030-04"):
        for player in (None, years.players[0].id):
            asked = {"month": month, "tz": "America/New_York", "player": player}
            found = statement(years.auditor, **asked)
            assert found["opening"] == closing.get(player, 0)
            closing[player] = found["closing"]
            text = years.auditor.call("GET", f"{AUDIT}/statement", format="csv", **asked).text
            rows = {row["line"]: int(row["coins"]) for row in csv.DictReader(io.StringIO(text))}
            assert (rows.pop("opening"), rows.pop("closing"), rows) == (
                *figures(found)[::2],
                found["movements"],
            )
            options = [f"--{name}={value}" for name, value in asked.items() if value]
            code, output = run(log, *options, "--jobs=1")
            assert (code, figures_printed(output)) == (0, figures(found))


def test_the_csv_keeps_a_name_as_text_and_is_named_for_its_period(years):
    asked = {"format": "csv", "month": "2030-01", "tz": "Europe/London"}
    answer = years.auditor.call("GET", f"{AUDIT}/statement", player="=1+1", **asked)
    assert {row["player_name"] for row in csv.DictReader(io.StringIO(answer.text))} == {"'=1+1"}
    answer = years.auditor.call("GET", f"{AUDIT}/statement", player="Zoë", excel="true", **asked)
    assert answer.text.startswith("\ufefffrom,to,tz,")
    assert answer.headers["Content-Disposition"].endswith(
        "casino-statement-2030-01-Europe-London-Zo%C3%AB.csv"
    )


@pytest.mark.parametrize(
    ("asked", "step"),
    [
        ({"day": "2030-01-01"}, "hour"),
        ({"month": "2030-01"}, "day"),
        ({}, "month"),
        ({"to": "2031-01-01"}, "month"),
        ({"from_": "0001-01-02", "to": "9999-12-31"}, "year"),
    ],
)
def test_a_chart_has_a_step_that_suits_its_period(years, asked, step):
    found = statement(years.auditor, tz="Asia/Tokyo", **asked)
    assert (found["step"], found["steps"][-1]["closing"]) == (step, found["closing"])


@pytest.mark.parametrize(
    "asked",
    [{"month": "8999-12"}, {"day": "1000-01-01"}, {"to": "1970-01-01"}, {"from_": "9999-12-31"}],
)
def test_a_period_before_the_casino_or_after_now_is_empty(years, asked):
    found = statement(years.auditor, tz="Pacific/Honolulu", **asked)
    assert (found["movements"], found["steps"]) == ({}, [])


@pytest.mark.parametrize(
    ("asked", "field"),
    [
        *(
            ({"month": each}, "month")
            for each in ("2030-13", "2030-1", "", "2030-01-01", "2030-01\n")
        ),
        ({"month": "2030-01", "day": "2030-01-01"}, "month"),
        ({"month": "2030-01", "tz": "Mars/Olympus"}, "tz"),
        ({"from_": "2030-02-01", "to": "2030-01-01"}, "from"),
        ({"player": "Nobody"}, "player"),
        ({"game": "holdem"}, "game"),
    ],
)
def test_a_period_or_a_player_that_makes_no_sense_is_named(years, asked, field):
    with refused("invalid") as problem:
        statement(years.auditor, **asked)
    assert field in problem["errors"]


def test_players_cannot_read_a_statement(years):
    with refused("forbidden"):
        statement(years.players[0], player=years.players[0].id)


def test_a_statement_reads_no_record_and_few_rows_however_old_the_casino_is(years):
    statement(years.auditor)
    seen = []
    watching(years.world)(lambda sql, values: seen.append(sql))
    statement(years.auditor, month="2032-06", tz="Europe/Paris")
    assert seen and not any("audit_log.body" in sql for sql in seen)
    for period in (Period(0, years.world.clock.now), Period(7, totals.END_OF_TIME)):
        *ends, longest = totals._stretches(*period)
        assert all((until - since) // length < 96 for length, since, until in ends if length > 1)
        assert longest[0] == 1024 * DAY


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE audit_coin_sums SET went_out = went_out + 1 WHERE length = 86400000",
        "UPDATE audit_coin_sums SET cause = 'x' WHERE length = 86400000 AND cause = 'play'",
        "DELETE FROM audit_coin_sums WHERE length = 86400000",
        "UPDATE audit_bookkeeper SET state = replace(state, '0', '1')",
        "DELETE FROM audit_bookkeeper",
    ],
)
def test_damaged_sums_are_worked_out_again(world, damage):
    ada, auditor = world.player(), world.staff()
    play_stud(ada, 100, "fold")
    wait_until(world, "2030-02-02")
    sound = statement(auditor, month="2030-01")
    world.sql(damage)
    assert statement(auditor, month="2030-01") == sound


def test_housekeeping_adds_the_log_up_a_batch_at_a_time(quick_world, monkeypatch):
    world = quick_world()
    monkeypatch.setattr(totals, "BATCH", 2)
    monkeypatch.setattr(totals, "BATCHES_A_CHORE", 2)
    world.players(5)
    for added in (4, 5):
        run_housekeeping(world.casino)
        with world.casino.read() as tx:
            assert totals.records_added(tx) == added
    assert statement(world.staff())["closing"] == 100_000


def test_every_record_that_moves_a_players_coins_has_a_cause():
    by_their_content = (
        records.HandRecord,
        records.MatchRecord,
        records.TournamentRecord,
        records.Grant,
    )
    others = {
        kind
        for kind in records.RECORD_TYPES.values()
        if issubclass(kind, records.MoneyRecord) and not issubclass(kind, by_their_content)
    }
    assert others - movements._CAUSES.keys() == {records.DebtWrittenOff}


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_an_upgraded_casinos_statement_has_all_its_past(first_release, release):
    world = World(first_release("sqlite", release)[0])
    try:
        assert_sound(world)
        found = statement(world.staff())
        assert found["opening"] == 0 and {"welcome", "play"} <= found["movements"].keys()
    finally:
        world.close()


def test_verify_gives_no_statement_from_a_file_that_is_not_whole(years):
    whole = as_file(export(years.auditor))
    code, output = run(as_file(export(years.auditor, player="Zoë")), "--month=2030-01", "--jobs=1")
    assert code == 1 and "whole export" in output and "opening" not in output
    code, output = run(whole, "--month=2030-01", "--player=Zoë", "--jobs=1")
    assert code == 1 and "no player with the id" in output
    for options in (["--month=2030-13"], ["--month=2030-01", "--tz=Mars"], ["--tz=UTC"]):
        assert run(whole, *options)[0] == 2
    later = Month(2040, 1)
    assert later.period(UTC).since > years.world.clock.now
    assert "before the month's end" in run(whole, f"--month={later}", "--jobs=1")[1]
