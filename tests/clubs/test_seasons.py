"""A club's seasons: who runs them, what scores in them, and what is kept of them (G3)."""

import csv
import io
from codecs import BOM_UTF8
from collections import Counter
from contextlib import closing

import pytest

from casino.core.clock import DAY, SECOND
from casino.rooms import history
from tests.clubs.test_nights import cash_night, finish
from tests.clubs.test_own_data import erase, exported
from tests.support.client import refused
from tests.support.clubs import PASSWORD, Club, founder, shove_to_the_end
from tests.support.commands import command, shut
from tests.support.logs import void
from tests.support.nights import TOURNAMENT
from tests.support.operators import Operator
from tests.support.rows import tables_holding
from tests.support.tournaments import Night
from tests.support.world import World

WHY = {"reason": "Asked to."}


def start(club, name="Spring", by=None):
    """Gives its path."""
    return f"{club.url}/seasons/{club.start_season(name, by)['id']}"


def table_of(reader, season):
    """By player, their (rank, points, wins, played)."""
    return {
        each["player"]["id"]: (each["rank"], each["points"], each["wins"], each["played"])
        for each in reader.get(season)["standings"]
    }


def results_of(night):
    return [(each["player"]["id"], each["place"], each["points"]) for each in night["results"]]


def names_of(club):
    return [each["name"] for each in club.owner.every(f"{club.url}/seasons")]


def test_starting_a_season_ends_the_open_one_and_an_end_is_for_good(world):
    club = Club(ada := founder(world))
    assert ada.every(f"{club.url}/seasons") == []
    spring = start(club, "  Spring   2030 ")
    world.clock.advance(60)
    answer = ada.call("POST", f"{club.url}/seasons", {"name": "Summer"}, key="one-summer")
    summer = answer.json
    assert (answer.status, summer["ended_at"], summer["standings"]) == (201, None, [])
    assert ada.post(f"{club.url}/seasons", {"name": "Summer"}, key="one-summer") == summer
    listed = ada.every(f"{club.url}/seasons", limit=1)
    assert [each["name"] for each in listed] == ["Summer", "Spring 2030"]
    assert listed[1]["ended_at"] == summer["started_at"]

    world.clock.advance(60)
    assert ada.post(f"{spring}/end")["ended_at"] == summer["started_at"]
    assert ada.get(f"{club.url}/seasons/{summer['id']}")["ended_at"] is None
    assert ada.post(f"{club.url}/seasons/{summer['id']}/end")["ended_at"] > summer["started_at"]


def test_organisers_run_seasons_members_read_them_and_others_find_none(world):
    ada, ben, cy, stranger = founder(world), *world.players(3)
    club, other = Club(ada, ben, cy), Club(ada, stranger)
    club.appoint(ben, "organiser")
    season = start(club, by=ben)
    for path, body in ((f"{club.url}/seasons", {"name": "Mine"}), (f"{season}/end", None)):
        with refused("organiser_only"):
            cy.post(path, body)
        with refused("not_found"):
            stranger.post(path, body)
    elsewhere = season.replace(club.id, other.id)
    for end in ("", "/nights", "/export"):
        assert cy.call("GET", season + end).status == 200
        for path in (season, elsewhere):
            assert stranger.call("GET", path + end).status == 404
    with refused("not_found"):
        stranger.get(f"{club.url}/seasons")
    with refused("not_found"):
        ada.post(f"{elsewhere}/end")
    assert cy.get(season)["ended_at"] is None


def test_a_bad_name_or_an_eleventh_season_in_a_day_leaves_the_open_one_open(world):
    club = Club(ada := founder(world))
    for number in range(10):
        season = start(club, str(number))
        world.clock.advance(60)
    for name in ("", "  ", "x" * 61, "a\0b", "two\nlines", 7):
        with refused("invalid") as problem:
            club.start_season(name)
        assert list(problem["errors"]) == ["name"]
    with refused("rate_limited"):
        club.start_season()
    assert ada.get(season)["ended_at"] is None
    world.clock.advance(DAY // SECOND - 600)
    assert club.start_season("x" * 60)["ended_at"] is None


def test_a_member_scores_for_playing_and_for_each_person_outlasted(world):
    ada, ben, cy, dee, idle, guest = founder(world), *world.players(5)
    season = start(club := Club(ada, ben, cy, dee, idle))
    club.score(guest, ada, ben, cy, dee, places=[1, 2, 3, 3, 5])
    club.score(dee, ben, guest)
    club.score(ada, cy, places=[1, 1])

    assert table_of(idle, season) == {
        ada.id: (1, 5, 1, 2),
        dee.id: (2, 4, 1, 2),
        ben.id: (2, 4, 0, 2),
        cy.id: (4, 3, 1, 2),
    }
    assert list(table_of(idle, season)) == [ada.id, dee.id, ben.id, cy.id]
    nights = idle.every(f"{season}/nights", limit=2)
    assert len(nights) == idle.get(season)["nights"] == 3
    assert results_of(nights[1]) == [(dee.id, 1, 3), (ben.id, 2, 2), (guest.id, 3, None)]


def test_the_table_does_not_change_as_members_come_and_go(world):
    ada, ben, guest = founder(world), *world.players(2)
    season = start(club := Club(ada, ben))
    club.score(ben, guest, ada, night_id="once")
    before = ada.get(season), ada.get(f"{season}/nights")
    club.leave(ben)
    guest.post(club.first_invite)
    club.score(ben, guest, ada, night_id="once")
    assert (ada.get(season), ada.get(f"{season}/nights")) == before
    assert table_of(ada, season) == {ben.id: (1, 3, 1, 1), ada.id: (2, 1, 0, 1)}


def test_a_night_counts_in_the_season_that_was_open_as_it_ended(world):
    club, times = Club(ada := founder(world), ben := world.player()), {}

    def pass_time(name):
        world.clock.advance(60)
        times[name] = world.clock.now
        world.clock.advance(60)

    pass_time("before")
    spring = start(club)
    pass_time("spring")
    ada.post(f"{spring}/end")
    pass_time("between")
    summer = start(club, "Summer")
    pass_time("summer")
    for name, at in times.items():
        club.score(ada, ben, night_id=name, at=at)
    scored = [[night["id"] for night in ada.every(f"{each}/nights")] for each in (spring, summer)]
    assert scored == [["spring"], ["summer"]]


def test_a_tournament_at_a_clubs_table_scores_as_it_ends(world):
    ada, ben, guest = founder(world), *world.players(2)
    season = start(club := Club(ada, ben))
    table = club.table(ada, ben, terms=TOURNAMENT, seats=3)
    guest.post(table.invite)
    table.players.append(guest)
    table.start()
    assert table_of(ada, season) == {}
    shove_to_the_end(table)

    (played,), (night,) = ada.every(f"{club.url}/nights"), ada.every(f"{season}/nights")
    assert [night[each] for each in ("id", "game", "finished_at")] == [
        played[each] for each in ("id", "game", "finished_at")
    ]
    placed = {each["player"]["id"]: (each["place"], each["prize"]) for each in played["standings"]}
    assert {e["player"]["id"]: (e["place"], e["prize"]) for e in night["results"]} == placed
    points = {
        each.id: 1 + sum(place > placed[each.id][0] for place, _ in placed.values())
        for each in (ada, ben)
    }
    assert {each: row[1] for each, row in table_of(ada, season).items()} == points
    assert {each["cash_net"] for each in ada.get(season)["standings"]} == {0}


def test_a_scheduled_tournament_is_one_night_under_its_name_unless_it_is_cancelled(world):
    ada, people = founder(world), world.players(5)
    season = start(club := Club(ada, *people))
    asked = {"organiser": ada, "club_id": club.id, "table_size": 3, "name": "=Week 1"}
    cancelled = Night(world, people, **asked).start()
    cancelled.post("cancel")
    cancelled.play_out()
    club.score(ada, people[0])
    shown = (played := Night(world, people, **asked).start()).play_out()

    night, in_one_room = ada.every(f"{season}/nights")
    assert (night["id"], night["tournament_id"], night["name"]) == (played.id, played.id, "=Week 1")
    assert (in_one_room["tournament_id"], in_one_room["name"]) == (None, None)
    places = {each["player"]["id"]: each["place"] for each in shown["standings"]}
    assert sorted(results_of(night)) == sorted(
        (each, place, 1 + sum(other > place for other in places.values()))
        for each, place in places.items()
    )
    assert {each["cash_net"] for each in ada.get(season)["standings"]} == {0}
    rows = csv.DictReader(io.StringIO(ada.call("GET", f"{season}/export").text))
    assert [row["night_name"] for row in rows if row["night_id"] == played.id] == ["'=Week 1"] * 5


def test_computers_are_not_outlasted_and_nobody_scores_alone_with_them(world):
    season = start(club := Club(ada := founder(world), ben := world.player()))
    terms = {"format": "tournament", "buy_in": 100, "payouts": [100], "computers": True}
    for people in ([ada], [ada, ben]):
        table = club.table(*people, terms=terms, seats=4)
        table.start()
        shove_to_the_end(table)
        for each in people:
            table.post(each, "leave")
    assert [len(each["standings"]) for each in ada.every(f"{club.url}/nights")] == [4, 4]
    (night,) = ada.every(f"{season}/nights")
    (_, better, most), (_, worse, least) = results_of(night)
    assert (most, least) == (1 + (better < worse), 1)


@pytest.mark.parametrize("ending", ["closed", "abandoned", "no tournament"])
def test_only_a_tournament_that_is_played_out_scores(world, ending):
    season = start(club := Club(ada := founder(world), ben := world.player()))
    slow = TOURNAMENT | {"chips": 100_000, "hands_per_level": 100}
    table = club.table(ada, ben, terms=None if ending == "no tournament" else slow)
    table.start()
    table.act("fold")
    if ending == "closed":
        world.staff("operator").post(f"/v1/operator/rooms/{table.id}/close", WHY)
    elif ending == "abandoned":
        world.clock.advance(3600)
    else:
        finish(table)
    assert len(ada.every(f"{club.url}/nights")) == 1
    assert (ada.every(f"{season}/nights"), table_of(ada, season)) == ([], {})


def test_cash_net_is_the_sum_of_the_seasons_ledgers_voids_included(world, monkeypatch):
    monkeypatch.setattr(history, "_BATCH", 2)
    ada, ben, cy = founder(world), *world.players(2)
    club, other = Club(ada, ben, cy), Club(ada, ben)

    def night_with_a_void(where, *players):
        void(world.staff("operator"), cash_night(where, *players)["id"])

    night_with_a_void(club, ada, ben)
    season = start(club)
    night_with_a_void(club, ada, cy)
    night_with_a_void(other, ada, ben)
    (match := club.table(ada, ben)).start()
    finish(match)
    voided_later = cash_night(club, ben, cy)
    before = ada.post(f"{season}/end")
    world.clock.advance(60)
    night_with_a_void(club, ada, ben)
    void(world.staff("operator"), voided_later["id"])

    nets, shown = Counter(), ada.get(season)
    for night in ada.every(f"{club.url}/nights"):
        if night["ledger"] and shown["started_at"] <= night["finished_at"] < shown["ended_at"]:
            nets.update({row["player"]["id"]: row["net"] for row in night["ledger"]})
    assert {each["player"]["id"]: each["cash_net"] for each in shown["standings"]} == dict(nets)
    assert abs(nets[ada.id]) == abs(nets[ben.id]) == 5 and shown != before
    assert set(table_of(ada, season).values()) == {(1, 0, 0, 0)}


def test_the_csv_has_the_table_and_every_night_with_names_as_text(world):
    ada = world.player(name="=1+1", password=PASSWORD)
    ben, guest = world.player(name='Zoë; "B"'), world.player(name="007")
    season = start(club := Club(ada, ben), "@Spring/2030")
    for _ in range(21):
        club.score(ben, guest, ada)
    answer = ada.call("GET", f"{season}/export")
    rows = list(csv.DictReader(io.StringIO(answer.text)))

    def cells(line, *columns):
        return [tuple(row[each] for each in columns) for row in rows if row["line"] == line]

    assert cells("standing", "rank", "player_name", "points", "wins", "played", "cash_net") == [
        ("1", ben.name, "63", "21", "21", "0"),
        ("2", "'=1+1", "21", "0", "21", "0"),
    ]
    night = [("1", ben.name, "3"), ("2", "'007", ""), ("3", "'=1+1", "1")]
    assert cells("result", "place", "player_name", "night_points") == night * 21
    nights = [(each["id"],) for each in ada.every(f"{season}/nights")]
    assert cells("result", "night_id")[::3] == nights
    assert {row["season"] for row in rows} == {"'@Spring/2030"}
    assert answer.headers["Content-Disposition"] == 'attachment; filename="season-Spring-2030.csv"'
    for_excel = ada.call("GET", f"{season}/export", excel="true")
    assert for_excel.text.encode() == BOM_UTF8 + answer.text.encode()


def test_an_empty_seasons_csv_says_so_and_is_named_in_any_script(world):
    season = start(Club(ada := founder(world)), "Весна")
    headers = ada.call("GET", f"{season}/export").headers
    assert headers["Casino-Empty"] == "true"
    assert headers["Content-Disposition"].endswith("season-%D0%92%D0%B5%D1%81%D0%BD%D0%B0.csv")


def test_erasure_takes_their_name_out_of_their_seasons_and_keeps_their_points(world):
    ada, zed = founder(world), world.player(name="Zebedee", password=PASSWORD)
    present, left, visited, closed = Club(ada, zed), Club(ada, zed), Club(ada), Club(zed)
    season = start(present, "For ZEBEDEE")
    present.score(zed, ada)
    left.appoint(zed, "organiser")
    for club in (left, closed):
        club.start_season("Zebedee's cup", zed)
        club.leave(zed)
    visited.start_season("Zebedee comes")
    visited.score(ada, zed)

    erase(zed)

    assert [names_of(each) for each in (present, left, visited)] == [
        ["For Former player"],
        ["Former player's cup"],
        ["Former player comes"],
    ]
    first = ada.get(season)["standings"][0]
    assert (first["player"], first["points"]) == ({"id": zed.id, "name": "Former player"}, 2)
    assert tables_holding(world, "Zebedee") == tables_holding(world, "ZEBEDEE") == []
    assert "seasons" not in tables_holding(world, zed.id)


def test_nobody_can_blot_a_word_out_of_seasons_by_taking_it_for_a_name(world):
    earlier, unrelated = Club(founder(world)), Club(founder(world))
    earlier.start_season("Spring league")
    world.clock.advance(60)
    vandal = world.player(name="Spring", password=PASSWORD)
    vandal.post(earlier.first_invite)
    unrelated.start_season("Spring league")
    erase(vandal)
    assert names_of(earlier) == names_of(unrelated) == ["Spring league"]


def test_a_players_export_has_their_own_results_and_the_seasons_that_they_started(world):
    ada, guest = founder(world), world.player()
    season = (club := Club(ada)).start_season("Secret spring")
    club.score(guest, ada, night_id="first")
    club.score(ada, guest, night_id="second")
    assert [each["name"] for each in exported(ada, "season")] == ["Secret spring"]
    for player, points in ((ada, [2, 1]), (guest, [None, None])):
        results = exported(player, "season_result")
        assert [(each["season_id"], each["night_id"], each["points"]) for each in results] == [
            (season["id"], "second", points[0]),
            (season["id"], "first", points[1]),
        ]
    text = guest.call("GET", "/v1/me/export").text
    assert "Secret spring" not in text and ada.id not in text


def test_a_closed_club_shows_no_season_and_scores_no_more(world):
    season = start(club := Club(ada := founder(world), ben := world.player()))
    club.score(ada, ben, night_id="before")
    world.staff("operator").post(f"{club.operated}/close", WHY)
    club.score(ada, ben, night_id="after")
    with refused("not_found"):
        ada.get(season)
    assert [each["night_id"] for each in exported(ada, "season_result")] == ["before"]


def test_a_restore_undoes_later_nights_and_seasons_but_not_an_erasure(world, tmp_path, new_url):
    operator = Operator(world, tmp_path, new_url)
    ada, zed = founder(world), world.player(name="Zebedee", password=PASSWORD)
    season = start(club := Club(ada, zed), "Zebedee's cup")
    club.score(zed, ada)
    backup, before = operator.back_up(), table_of(ada, season)
    world.clock.advance(60)
    club.score(zed, ada)
    club.start_season("Summer")
    erase(zed)

    operator.restore(backup)

    assert (names_of(club), table_of(ada, season)) == (["Former player's cup"], before)
    assert ada.get(season)["ended_at"] is None


def test_a_move_carries_seasons(world, database_url, new_url):
    season = start(club := Club(ada := founder(world), ben := world.player()))
    club.score(ben, ada)
    before, target = (ada.get(season), ada.get(f"{season}/nights")), new_url("postgres")
    shut(world)
    code, output = command(database_url, "move", target)
    assert code == 0, output
    with closing(World(target)) as moved:
        club.owner = ada = ada.on(moved)
        assert (ada.get(season), ada.get(f"{season}/nights")) == before
        club.score(ben, ada)
        assert table_of(ada, season)[ben.id] == (1, 4, 2, 2)
        club.start_season("Summer")
        assert names_of(club) == ["Summer", "Spring"]
