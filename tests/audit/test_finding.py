"""Finding players, hands and matches, and the filters that every audit list takes."""

import pytest

from casino.core.clock import parse_timestamp
from tests.support.client import refused
from tests.support.evening import Evening
from tests.support.logs import AUDIT, bodies, download, export
from tests.support.rows import watching
from tests.support.tables import deal_stud, play_stud

PLAYERS = f"{AUDIT}/players"
NEW_YORK = "America/New_York"


def test_players_are_found_by_any_part_of_a_name_or_by_id(world):
    names = ["Ada", "Madam", "Straße", "ÉLODIE", "100%", "a_b", "axb", "山田 太郎", "a\\b/c"]
    ada, *_ = [world.player(name=name) for name in names]
    auditor = world.staff()

    def found(q):
        return sorted(each["name"] for each in auditor.every(PLAYERS, q=q, limit=2))

    assert found("aDA") == ["Ada", "Madam"]
    assert found(None) == found("") == sorted(names)
    for q, name in {"STRASSE": "Straße", "élo": "ÉLODIE", "太": "山田 太郎", "%": "100%"}.items():
        assert found(q) == [name]
    assert (found("_"), found("\\"), found("/")) == (["a_b"], ["a\\b/c"], ["a\\b/c"])
    assert (found(f" {ada.id} "), found(ada.id[:-1]), found("nobody")) == (["Ada"], [], [])

    deal_stud(ada)
    (listed,) = auditor.every(PLAYERS, q=ada.id)
    assert listed == auditor.get(f"{PLAYERS}/{ada.id}")
    assert (listed["balance"], listed["committed"]) == ada.coins == (19_700, 300)
    for path in (f"{PLAYERS}/nobody", f"{PLAYERS}/nobody/entries"):
        with refused("not_found"):
            auditor.get(path)


def test_one_text_is_looked_up_as_any_id_or_a_whole_name(evening):
    def found(q):
        answer = evening.operator.get(f"{AUDIT}/lookup", q=q)
        answer["player"] = answer["player"] and answer["player"]["id"]
        return {key: value for key, value in answer.items() if value}

    assert found(" ADA ") == found(evening.ada.id) == {"player": evening.ada.id}
    assert found(evening.bet["id"]) == {"hand_id": evening.bet["id"]}
    assert found(evening.running) == {"match_id": evening.running}
    assert found("Ad") == found("") == {}
    assert list(found(evening.open["id"])) == ["warnings"]


def test_a_name_filters_as_its_id_does(evening):
    auditor, cy = evening.operator, evening.cy
    hands = auditor.every(f"{AUDIT}/hands", player=cy.id)
    assert len(hands) == 2
    assert auditor.every(f"{AUDIT}/hands", player=cy.name.lower()) == hands
    assert export(auditor, player=cy.name) == export(auditor, player=cy.id)


def test_a_day_is_the_zones_own_even_when_its_clocks_change(world):
    world.clock.now = parse_timestamp("2030-11-01")
    ada, ids = world.player(), []
    # New York's 3 November 2030 has 25 hours.
    for time in ("03T03:59:59.999", "03T04:00", "04T04:59:59.999", "04T05:00"):
        world.clock.now = parse_timestamp("2030-11-" + time)
        ids.append(play_stud(ada)["id"])
    auditor = world.staff()
    for zone, wanted in ((NEW_YORK, ids[1:3]), (None, ids[:2])):
        day = {"day": "2030-11-03", "tz": zone}
        assert [hand["id"] for hand in auditor.every(f"{AUDIT}/hands", **day)] == wanted[::-1]
        assert [hand["id"] for hand in bodies(export(auditor, **day))] == wanted
        entries = auditor.every(f"{PLAYERS}/{ada.id}/entries", limit=3, **day)
        assert [each["hand_id"] for each in entries if each["reason"] == "stake"] == wanted[::-1]


def test_an_auditor_reads_the_statement_that_its_player_does(evening):
    entries = evening.operator.every(f"{PLAYERS}/{evening.bob.id}/entries", limit=4)
    assert len(entries) > 8
    assert entries == evening.bob.every("/v1/wallet/entries")


FILTERED = ("hands", "export", "returns", "transfers", "teams", "shuffles")
EMPTY_PERIODS = [
    ({"from_": "2030-01-02", "to": "2030-01-02"}, ["from", "to"]),
    ({"from_": "2030-01-02T00:00", "to": "2030-01-02T04:00Z", "tz": NEW_YORK}, ["from", "to"]),
    ({"day": "2030-01-01", "from_": "2030-01-02"}, ["day"]),
    ({"day": "2011-12-30", "tz": "Pacific/Apia"}, ["day"]),  # Samoa skipped it.
]


def test_a_filter_that_names_nothing_is_refused_by_name(evening):
    def refused_filters(path, filters):
        with refused("invalid") as problem:
            evening.operator.get(f"{AUDIT}/{path}", **filters)
        return list(problem["errors"])

    for path in FILTERED:
        assert refused_filters(path, {"player": "Nobody"}) == ["player"]
        assert refused_filters(path, {"match": evening.bet["id"]}) == ["match"]
    for path in (*FILTERED, f"players/{evening.ada.id}/entries"):
        for period, named in EMPTY_PERIODS:
            assert refused_filters(path, period) == named


def test_filters_that_exist_may_find_nothing(evening):
    def warnings(**filters):
        page = evening.operator.get(f"{AUDIT}/hands", match=evening.match, **filters)
        assert page["items"] == []
        return page["warnings"]

    assert warnings(game="caribbean-stud") == ["That match is of holdem, not of caribbean-stud."]
    assert warnings(day="2001-01-01", player="ada", game="holdem") == []


@pytest.mark.parametrize(
    ("written", "zone", "meant"),
    [
        ("2030-03-10", NEW_YORK, "2030-03-10T05:00Z"),
        ("2030-03-10T01:30", NEW_YORK, "2030-03-10T06:30Z"),
        ("2030-03-10T02:30", NEW_YORK, "2030-03-10T07:30Z"),  # The clocks skip it.
        ("2030-11-03T01:30", NEW_YORK, "2030-11-03T05:30Z"),  # They show it twice.
        ("2030-11-03T02:30", NEW_YORK, "2030-11-03T07:30Z"),
        ("2030-11-03T01:30-05:00", NEW_YORK, "2030-11-03T06:30Z"),
        ("2030-11-03T01:30Z", NEW_YORK, "2030-11-03T01:30Z"),
        ("2030-11-03T01:30", None, "2030-11-03T01:30Z"),
    ],
)
def test_a_time_without_an_offset_is_in_the_zone(quick_world, written, zone, meant):
    world = quick_world()
    world.clock.now = parse_timestamp(meant) - 1
    ada, auditor = world.player(), world.staff()
    before = play_stud(ada)["id"]
    world.clock.now += 1
    after = play_stud(ada)["id"]
    for end, wanted in (("to", before), ("from_", after)):
        period = {end: written, "tz": zone}
        assert [hand["id"] for hand in auditor.every(f"{AUDIT}/hands", **period)] == [wanted]
        assert [hand["id"] for hand in bodies(export(auditor, **period))] == [wanted]
        entries = auditor.every(f"{PLAYERS}/{ada.id}/entries", **period)
        assert {each["hand_id"] for each in entries} - {None} == {wanted}


def test_a_match_with_no_finished_hand_is_not_called_unknown(world):
    match = world.room(2).start()["match"]["id"]
    page = world.staff().get(f"{AUDIT}/hands", match=match)
    assert (page["items"], page["warnings"]) == ([], [])


@pytest.mark.parametrize(
    ("path", "name", "value"),
    [
        *[("hands", "day", day) for day in ("today", "2030-02-30", "20300101", "0001-01-01")],
        *[("export", "tz", zone) for zone in ("Mars/Base", "../etc/passwd", "Europe", "")],
        *[(path, "q", q) for path in ("players", "lookup") for q in ("\0", "x" * 201)],
    ],
)
def test_a_bad_value_is_named(evening, path, name, value):
    with refused("invalid") as problem:
        evening.operator.get(f"{AUDIT}/{path}", **{name: value})
    assert list(problem["errors"]) == [name]


def test_no_search_scans_a_table_that_grows_with_hands(quick_world):
    evening, seen = Evening(quick_world), {}
    auditor, engine = evening.operator, evening.world.casino.database.engine
    auditor.get(f"{AUDIT}/head")
    evening.world.sql("UPDATE hands SET terms = '' WHERE id = :id", id=evening.match_hands[0])

    @watching(evening.world)
    def note(statement, values):
        if statement.startswith("SELECT"):
            seen[statement] = values

    for q in ("ad", "Ada", evening.match, evening.bet["id"]):
        auditor.get(f"{AUDIT}/lookup", q=q)
        auditor.every(PLAYERS, q=q, limit=1)
    auditor.get(f"{PLAYERS}/{evening.ada.id}/entries", day="2030-01-01")
    assert auditor.call("GET", f"{AUDIT}/hands", match="x").status == 422
    subjects = [{"player": "Ada"}, {"match": evening.match}]
    for filters in (*subjects, {"day": "2030-01-01"}, {"status": "voided"}):
        auditor.get(f"{AUDIT}/hands", **filters)
        download(auditor, format="csv", **filters)
    with engine.connect() as connection:
        steps = [
            step.detail.split()
            for statement, values in list(seen.items())
            for step in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", tuple(values))
        ]
    assert {"hands", "audit_index", "ledger_entries"} < {step[1] for step in steps}
    scanned = {step[1] for step in steps if step[0] == "SCAN" and not step[1].startswith("(")}
    # The log is read from its end, for its head.
    assert scanned <= {"players", "audit_log", "CONSTANT"}
