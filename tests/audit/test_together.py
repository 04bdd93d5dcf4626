"""The filter for hands that several players were all dealt into."""

import csv
import io
from types import SimpleNamespace

import pytest

from tests.api.staging import operations
from tests.storage.test_query_plans import postgres_faults, sqlite_faults
from tests.support.commands import connected, kind_of
from tests.support.logs import AUDIT, bodies, download, export, void
from tests.support.rows import watching
from tests.support.tables import Room, all_in_match, play_stud


@pytest.fixture
def met(world):
    """Each pair's hand, then one of all three. Ada plays alone too."""
    ada, bob, cy = (world.player(name=name) for name in ("Ada", "Bob B", "Cy, Jr"))
    for _ in range(3):
        play_stud(ada)
    pairs = [
        all_in_match(world, *pair)["hand"]["id"] for pair in ((ada, bob), (cy, ada), (bob, cy))
    ]
    (room := Room(ada, bob, cy)).start()
    room.act("fold")
    three, staff = room.act("fold")["hand"]["id"], world.staff("operator")
    staff.post(f"/v1/operator/players/{bob.id}/grants", {"amount": 5, "reason": "Not a hand."})
    return SimpleNamespace(ada=ada, bob=bob, cy=cy, pairs=pairs, three=three, staff=staff)


def test_only_hands_with_all_of_them_are_listed_and_exported(met):
    def found(**filters):
        listed = [each["id"] for each in met.staff.every(f"{AUDIT}/hands", limit=1, **filters)]
        rows = csv.DictReader(io.StringIO(download(met.staff, format="csv", **filters)))
        assert [*dict.fromkeys(row["hand_id"] for row in rows)] == listed[::-1]
        assert [hand["id"] for hand in bodies(export(met.staff, **filters))] == listed[::-1]
        return listed

    ada, bob, cy = met.ada.id, met.bob.id, met.cy.id
    for players in (f"{ada},{bob}", f"{bob},{ada}", "ADA, bob b", f"Ada,{ada},{bob}"):
        assert found(players=players) == [met.three, met.pairs[0]]
    assert found(players=f"{ada},{bob},{cy}") == [met.three]
    assert found(players=f"{ada},{bob}", player=cy) == [met.three]
    assert found(players="Ada") == found(player="Ada")
    assert found(players=f"{ada},{bob}", game="caribbean-stud") == []
    assert found(players=f"{ada},{bob}", day="2030-01-02") == []
    void(met.staff, met.pairs[2])
    assert found(players=f"{bob},{cy}", status="voided") == [met.pairs[2]]
    match = met.staff.get(f"{AUDIT}/hands/{met.pairs[1]}")["match_id"]
    assert found(players=f"{ada},{cy}", match=match) == [met.pairs[1]]
    assert found(players=f"{ada},{bob}", match=match) == []
    named = met.staff.call("GET", f"{AUDIT}/export", players=f"{ada},{bob}")
    assert named.headers["Content-Disposition"].endswith('-Ada-Bob-B.ndjson"')


def test_a_list_that_will_not_do_is_refused_by_name(quick_world):
    world = quick_world()
    world.player(name="Ada")
    auditor = world.staff()
    assert auditor.call("GET", f"{AUDIT}/hands", players=",".join(["Ada"] * 10)).status == 200
    for players, complaint in [
        ("Ada,Zed", "No player has the name or id “Zed”."),
        ("Ada,", "Must be 1 to 10 names or ids, between commas."),
        ("", "Must be 1 to 10 names or ids, between commas."),
        (",".join(["Ada"] * 11), "Must be 1 to 10 names or ids, between commas."),
        ("Ada,\0", "Must be text."),
    ]:
        for path in ("hands", "export"):
            answer = auditor.call("GET", f"{AUDIT}/{path}", players=players)
            assert (answer.status, answer.json["errors"]) == (422, {"players": [complaint]})


def test_every_route_that_takes_a_player_honours_players_or_refuses_it(met, world):
    pair, honoured = f"{met.ada.id},{met.bob.id}", set()
    for method, path, operation in operations(world.spec.document):
        if method == "GET" and "player" in {each["name"] for each in operation["parameters"]}:
            answer = met.staff.call("GET", path, players=pair)
            if answer.status == 200:
                honoured.add(path.removeprefix(f"{AUDIT}/"))
            else:
                assert answer.status == 422 and "players" in answer.json["errors"], path
    assert honoured == {"hands", "export", "returns", "shuffles"}
    assert met.staff.get(f"{AUDIT}/shuffles", players=pair)["hands"] == 2
    returns = (met.staff.get(f"{AUDIT}/returns", players=each) for each in (pair, "Ada"))
    assert [each["items"][0]["hands"] for each in returns] == [0, 3]


def test_the_search_reads_only_the_hands_of_whoever_has_played_least(met, world):
    seen = []

    @watching(world)
    def note(statement, values):
        if "JOIN audit_index_players" in statement:
            seen.append((statement, tuple(values)))

    met.staff.get(f"{AUDIT}/hands", players=f"{met.ada.id},{met.bob.id}", game="holdem")
    ((statement, values),) = seen
    assert values.index(met.bob.id) < values.index(met.ada.id)
    with connected(url := world.environ["CASINO_DATABASE_URL"]) as connection:
        faults_of = sqlite_faults if kind_of(url) == "sqlite" else postgres_faults
        assert list(faults_of(connection, statement, values)) == []
        if kind_of(url) == "sqlite":
            steps = [
                step for *_, step in connection.execute(f"EXPLAIN QUERY PLAN {statement}", values)
            ]
            assert "audit_index_players " in steps[0] and "player_id=?" in steps[0]
