"""A club's Season tab: its table, its nights and its past seasons, and how organisers run it."""

import csv
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.support.clubs import pack, shove_to_the_end
from tests.support.nights import TOURNAMENT
from tests.support.tournaments import Night
from tests.web.clubs import Club, opens
from tests.web.layout import fits
from tests.web.nights import confirm, lose_answers


def rows(visitor, table):
    return visitor.page.get_by_role("table", name=table, exact=True).locator("tbody tr")


def cells(visitor, table, name):
    return rows(visitor, table).filter(has_text=name).get_by_role("cell")


def seasons_of(club):
    listed = club.owner.every(f"{club.url}/seasons")
    return [(each["name"], each["ended_at"] is None) for each in listed]


def test_an_organiser_starts_and_ends_seasons_and_is_asked_first(casino, visit):
    club = Club(casino)
    organiser = opens(visit, club.owner, club.path)
    organiser.link("Season").click()
    organiser.press("Start a season", "Start the season")
    organiser.sees("Season name cannot be empty.")
    organiser.page.get_by_label("Season name").fill("<b>Spring</b>")
    fits(organiser)
    organiser.press("Start the season")
    expect(organiser.heading("<b>Spring</b>")).to_be_visible()

    organiser.press("End the season", "Cancel", "Start a new season")
    organiser.sees("This ends <b>Spring</b>, which keeps its table.")
    organiser.page.get_by_label("Season name").fill("Never")
    organiser.press("Cancel")
    assert seasons_of(club) == [("<b>Spring</b>", True)]

    lose_answers(organiser, "**/seasons")
    organiser.press("Start a new season")
    organiser.page.get_by_label("Season name").fill("Summer")
    organiser.press("Start the season")
    expect(organiser.heading("Summer")).to_be_visible()
    organiser.press("End the season")
    confirm(organiser, "End it")
    organiser.sees("has ended.")
    organiser.does_not_see("End the season")
    assert seasons_of(club) == [("Summer", False), ("<b>Spring</b>", False)]


def test_a_member_reads_the_table_each_night_and_an_earlier_season(casino, visit):
    ada, ben = casino.player(name="Ada"), casino.player(name="W" * 24)
    club, guest = Club(casino, ada, ben), casino.player(name="Gus")
    club.start_season("Winter")
    club.score(ben, ada)
    casino.clock.advance(60)
    club.start_season("M" * 60)
    for _ in range(11):
        club.score(ada, guest, ben)
    member = opens(visit, ada, f"{club.path}/season")

    expect(rows(member, "Season table")).to_contain_text(["Ada", ben.name])
    expect(cells(member, "Season table", "Ada")).to_have_text(["1AdaYou11 played", "33", "11", "0"])
    for name in ("End the season", "Start a new season"):
        expect(member.button(name)).to_have_count(0)
    member.press("Show more")
    expect(rows(member, "Tournaments")).to_have_count(11)
    fits(member)
    member.is_accessible()

    rows(member, "Tournaments").last.get_by_role("button").click()
    expect(cells(member, "Results", "Gus")).to_have_text(["2GusGuest", "–", "–"])
    expect(cells(member, "Results", ben.name).nth(1)).to_have_text("1")
    fits(member)
    member.press("Close")

    member.link("Winter").click()
    expect(rows(member, "Season table")).to_contain_text([ben.name, "Ada"])
    member.go(f"{club.path}/season/nothing")
    member.sees("This club has no such season.")


def test_a_long_table_starts_with_its_leaders_and_the_readers_own_row(casino, visit):
    pack(casino, club := Club(casino), 41)
    club.start_season()
    club.score(*(SimpleNamespace(id=f"extra{number}") for number in range(41)), club.owner)
    last = opens(visit, club.owner, f"{club.path}/season")
    expect(rows(last, "Season table")).to_have_count(31)
    expect(rows(last, "Season table").last).to_contain_text(f"42{club.owner.name}")
    expect(rows(last, "Tournaments")).to_contain_text(["42nd"])
    last.press("Show all 42")
    expect(rows(last, "Season table")).to_have_count(42)


def test_the_table_changes_as_a_tournament_ends(casino, visit):
    club = Club(casino, *(players := casino.players(2)))
    club.start_season()
    (table := club.table(*players, terms=TOURNAMENT)).start()
    onlooker = visit(casino, club.owner)
    onlooker.go(f"{club.path}/season")
    onlooker.sees("Nobody has played yet.")
    onlooker.stall(f"**{club.url}")  # So that only the lobby can bring the news.
    shove_to_the_end(table)
    expect(rows(onlooker, "Season table")).to_have_count(2)
    expect(rows(onlooker, "Tournaments")).to_contain_text(["2 players, won by"])


def test_a_scheduled_tournament_appears_as_it_ends_with_a_link_to_it(casino, visit):
    club = Club(casino, *(players := casino.players(3)))
    club.start_season()
    night = Night(casino, players, organiser=club.owner, club_id=club.id, table_size=3).start()
    onlooker = opens(visit, club.owner, f"{club.path}/season")
    onlooker.sees("Nobody has played yet.")
    onlooker.stall(f"**{club.url}")
    night.play_out()
    expect(rows(onlooker, "Season table")).to_have_count(3)
    link = rows(onlooker, "Tournaments").get_by_role("link", name="Friday night")
    expect(link).to_have_attribute("href", f"#/tournament/holdem/{night.id}")
    fits(onlooker)


def test_a_member_downloads_the_season_for_a_spreadsheet(casino, visit):
    club = Club(casino, zoe := casino.player(name="Zoë"))
    club.start_season("Spring league")
    club.score(zoe, club.owner)
    member = opens(visit, zoe, f"{club.path}/season")
    with member.page.expect_download() as saved:
        member.press("Download CSV")
    assert saved.value.suggested_filename == "season-Spring-league.csv"
    text = saved.value.path().read_text(encoding="utf-8")
    first = next(csv.DictReader(text.splitlines()))
    assert (first["\ufeffseason"], first["player_name"], first["points"]) == (
        "Spring league",
        "Zoë",
        "2",
    )
