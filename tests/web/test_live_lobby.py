"""The lobby's lists, as people come and go."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.tables import Room
from tests.web.layout import SMALL, fits
from tests.web.lobby import adult, arrives, open_room, sit_at_the_house, stakes
from tests.web.nights import row
from tests.web.visitor import CHECK_OR_CALL

PLACES = "rows => rows.map(row => [row.dataset.means, row.getBoundingClientRect().top])"


def adults(casino, *names):
    return [adult(casino, name=name) for name in names]


def places(visitor):
    """Where each table's row is on the screen."""
    return dict(visitor.page.locator(".table-rows > li").evaluate_all(PLACES))


@pytest.mark.parametrize("where", ["the house's table", "a listed room"])
def test_five_people_and_a_free_seat_are_the_first_thing_in_view(casino, visit, where):
    five = adults(casino, "W" * 24, "Bo", "Cy", "Di", "Ed")
    if where == "a listed room":
        open_room(*five).start()
    else:
        for player in five:
            sit_at_the_house(player, "25-50", 5000)
    for host in adults(casino, "Flo", "Gus", "Hal"):
        open_room(host)
    Room(casino.player(name="Private"))
    newcomer = arrives(visit, casino, casino.player(), SMALL)
    best = newcomer.page.locator(".table-rows > li:has(.primary)")
    expect(best).to_contain_text("5 playing")
    expect(best).to_contain_text("1 seat free")
    expect(best).to_contain_text("Bo")
    fits(newcomer, first=[best.locator(".primary")])
    newcomer.does_not_see("Private")
    newcomer.is_accessible()


def test_no_update_moves_a_table_or_takes_the_focus_or_a_dialog(casino, visit):
    ada, bo, cy, di, ed = adults(casino, "Ada", "Bo", "Cy", "Di", "Ed")
    first, second = open_room(ada, cy), open_room(bo, seats=2)
    player = arrives(visit, casino, adult(casino), {"width": 390, "height": 1200})
    join = row(player, "Listed rooms", "Bo").get_by_role("button").first
    join.focus()
    before = places(player)

    di.post(f"{second.url}/join")
    for leaver in cy, ada:
        first.post(leaver, "leave")
    open_room(ed)
    player.sees("This table has left the list.")
    expect(join).to_have_text("Full")
    expect(player.button("Show 1 more")).to_be_visible()
    sit_at_the_house(ada, "100-200", 5000)
    expect(stakes(player, "100/200")).to_contain_text("Ada")
    assert places(player) == before
    expect(join).to_be_focused()

    player.press("Show 1 more")
    player.does_not_see("This table has left the list.")
    row(player, "Listed rooms", "Ed").get_by_role("button", name="Join").click()
    sit_at_the_house(cy, "100-200", 5000)
    expect(player.page.locator(".house-table").last).to_contain_text("2 playing")
    player.press("Take a seat")
    expect(row(player, "Players", "Ed")).to_be_visible()


def test_a_room_comes_into_the_list_and_goes_by_itself(casino, visit):
    player = arrives(visit, casino, casino.player())
    player.sees("None just now")
    room = open_room(ada := adult(casino, name="Ada"))
    expect(row(player, "Listed rooms", "Ada")).to_contain_text("1 waiting · 5 seats free")
    room.post(ada, "leave")
    player.sees("None just now")


def test_rooms_past_the_first_page_come_on_request(casino, visit):
    for _ in range(27):
        open_room(adult(casino))
    assert casino.visitor.get("/v1/lobby")["more_tables"]
    player = arrives(visit, casino, casino.player())
    rows = row(player, "Listed rooms", "Host")
    expect(rows).to_have_count(3)
    player.press("Show more")
    expect(rows).to_have_count(23)
    player.press("Show 4 more")
    expect(rows).to_have_count(27)
    assert len(set(rows.all_text_contents())) == 27


def test_only_the_lobby_follows_the_lobby(casino, visit):
    room = casino.room(2)
    account = room.players[room.start()["hand"]["to_act"]]
    player, subjects = visit(casino, account), set()

    def note(request):
        if (url := urlsplit(request.url)).path == "/v1/stream":
            subjects.update(parse_qs(url.query)["follow"][0].split(","))

    player.page.on("request", note)
    player.go(f"/room/holdem/{room.id}")
    player.press(CHECK_OR_CALL)
    with player.page.expect_request("**/v1/stream?*games*"):
        player.go("/play/caribbean-stud")
    assert f"room:{room.id}" in subjects
    assert "lobby" not in subjects
    with player.page.expect_request("**/v1/stream?*lobby*"):
        player.go("/")
