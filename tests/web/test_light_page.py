"""What a visit downloads, and the way on when a part of the page does not arrive."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.page import visit_name_box
from tests.support.server import Server, eventually
from tests.support.tables import play_stud
from tests.web.files import edit
from tests.web.visitor import CHECK_OR_CALL, PHONE

LOST = ("Part of the page did not load", "ERR_FAILED", "ERR_INTERNET_DISCONNECTED", "status of 404")


@pytest.fixture
def casino_setup(editable_page):
    return {}


def files_asked_by(visitor):
    """A list that grows, of names such as `js/main.js`."""
    names = []

    def note(request):
        if found := re.fullmatch(r"/static/v/\w+/(.*)", urlsplit(request.url).path):
            names.append(found[1])

    visitor.page.on("request", note)
    return names


def page_loads_of(visitor):
    loads = []
    visitor.page.on("request", lambda each: each.is_navigation_request() and loads.append(each))
    return loads


def held_up(visitor, name, link):
    """Follows a link, and gives its first request for a file, which has no answer yet."""
    held = []
    visitor.page.route(f"**/{name}", lambda each: each.fallback() if held else held.append(each))
    visitor.link(link).click()
    eventually(lambda: visitor.page.evaluate("true") and held)  # Handlers run only during a call.
    return held[0]


def in_the_lobby(visit, casino, account=None):
    player = visit(casino, account or casino.player(), screen=PHONE)
    player.excuse(*LOST)
    player.go("/")
    expect(player.heading("Choose your table")).to_be_visible()
    return player


def test_the_first_visit_is_light_and_the_second_needs_no_file(chromium, sqlite_url):
    server = Server(sqlite_url)
    try:
        first, second = visit_name_box(chromium, server.url)
    finally:
        server.stop()
    assert 20 < len(first.requests) <= 60
    assert 50_000 < first.down + first.up <= 250_000
    assert second.requests == ["GET /", "POST /way-back"]


def test_each_part_is_loaded_only_when_it_is_opened(casino, visit):
    account = casino.player()
    hand = play_stud(account)
    player = visit(casino, account, screen=PHONE)
    names = files_asked_by(player)

    def asked(pattern):
        return sorted(filter(re.compile(pattern).search, names))

    player.go("/")
    player.sees("Ante 1 to")
    assert asked("^games/") == ["games/caribbean-stud/table.js", "games/holdem/table.js"]
    assert asked("audit|operator|chart|fairness|history|house/|rooms/room|account/profile") == []

    player.go(f"/history/hands/{hand['id']}")
    expect(player.button("Check this deal")).to_be_visible()
    assert asked("stud/felt") and asked("deal-dialog|ed25519") == []
    player.press("Check this deal")
    expect(player.page.get_by_role("dialog")).to_contain_text(hand["id"])
    assert asked("audit|operator|holdem") == ["games/holdem/table.js"]
    assert len(asked(r"\.js$")) == len(set(asked(r"\.js$")))


def test_a_house_games_table_does_not_wait_for_its_screen(casino, visit):
    player = in_the_lobby(visit, casino)
    names = files_asked_by(player)
    route = held_up(player, "house/screen.js", "Play Stud")
    eventually(lambda: player.page.evaluate("true") and "games/caribbean-stud/play.js" in names)
    route.fallback()
    expect(player.button(re.compile("^Deal"))).to_be_visible()


def test_the_kit_at_its_plain_address_is_the_pages_own(casino, visit):
    player = in_the_lobby(visit, casino)
    assert player.page.evaluate(
        """async () => {
            const main = document.querySelector("script[type=module]").src;
            const plain = await import("/static/js/kit.js");
            const own = await import(new URL("kit.js", main));
            return "notify" in own && Object.keys(own).every((name) => plain[name] === own[name]);
        }"""
    )


def test_a_screen_waits_for_its_styles(casino, visit):
    player = in_the_lobby(visit, casino)
    route = held_up(player, "audit.css", "Auditors")
    player.page.evaluate("import('/static/js/audit/search.js').then(() => {})")
    expect(player.page.locator("main[inert] .lobby")).to_be_attached()
    route.fallback()
    expect(player.page.locator(".lobby")).to_have_count(0)
    assert player.page.evaluate("!!document.querySelector('[href$=\"audit.css\"]').sheet")


@pytest.mark.parametrize("has_room_code", [False, True], ids=["screen", "table"])
def test_a_tab_left_open_over_an_upgrade_reloads_and_keeps_the_turn(
    casino, visit, editable_page, has_room_code
):
    room = casino.room(2)
    room.start()
    player = in_the_lobby(visit, casino, room.players[room.get()["hand"]["to_act"]])
    player.excuse("The table of holdem failed", "Refused to apply style")
    if has_room_code:
        player.page.evaluate("import('/static/js/rooms/room.js').then(() => {})")
    edit(editable_page / "js/ui/elements.js")
    casino.visitor.call("GET", "/")
    loads, turn = page_loads_of(player), room.get()["hand"]["turn"]
    player.link("Back to your table").click()
    with player.page.expect_response("**/v1/**/actions*"):
        player.press(CHECK_OR_CALL)
    assert room.get()["hand"]["turn"] != turn
    assert len(loads) == 1
    expect(player.page.locator(".general-felt")).to_have_count(0)


def test_a_screen_opened_offline_comes_when_the_connection_does(casino, visit):
    player = in_the_lobby(visit, casino)
    player.context.set_offline(True)
    player.link("History").click()
    player.sees("reloads as soon as the casino answers")
    player.context.set_offline(False)
    expect(player.heading("History")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "lost", "shown"),
    [
        ("/history", "replay.js", "No hands yet"),
        ("/account", "profile.js", "Password"),
        ("/operator", "operator.css", "token"),
    ],
)
def test_a_file_that_stays_lost_gets_one_reload_and_then_a_button(casino, visit, path, lost, shown):
    player = in_the_lobby(visit, casino)
    player.page.route(f"**/{lost}", lambda route: route.abort())
    loads = page_loads_of(player)
    player.page.evaluate("path => void (location.hash = path)", path)
    expect(player.button("Reload")).to_be_visible()
    assert len(loads) == 1
    player.page.unroute(f"**/{lost}")
    player.press("Reload")
    player.sees(shown)


@pytest.mark.parametrize("lost", ["table.js", "table.css"])
def test_a_games_file_that_is_dropped_once_still_brings_its_own_table(casino, visit, lost):
    player = visit(casino, casino.player())
    player.excuse(*LOST, "The table of")
    player.page.route(f"**/caribbean-stud/{lost}", lambda route: route.abort(), times=1)
    player.go("/")
    expect(player.link("History")).to_be_visible()
    loads = page_loads_of(player)
    player.page.evaluate("location.hash = '/play/caribbean-stud'")
    player.press("Add a chip to the ante")
    assert len(loads) == 1
    expect(player.page.locator(".general-felt")).to_have_count(0)


def test_a_page_that_cannot_start_says_to_reload(casino, visit):
    guest = visit(casino)
    guest.excuse(*LOST)
    guest.page.route("**/router.js", lambda route: route.abort())
    guest.go("/")
    guest.sees("reload this page")


def test_a_file_that_stalls_is_given_up(casino, visit):
    player = visit(casino, casino.player())
    player.page.clock.install()
    player.go("/wallet")
    expect(player.heading("Wallet")).to_be_visible()
    held_up(player, "replay.js", "History")
    player.page.clock.fast_forward(20_000)
    expect(player.heading("History")).to_be_visible()


def test_a_deal_check_that_does_not_load_offers_a_reload(casino, visit):
    account = casino.player()
    hand, player = play_stud(account), in_the_lobby(visit, casino, account)
    player.page.route("**/ed25519.js", lambda route: route.abort(), times=1)
    player.go(f"/history/hands/{hand['id']}")
    player.press("Check this deal")
    with player.page.expect_navigation():
        player.press("Reload")
    player.press("Check this deal")
    expect(player.page.get_by_role("dialog")).to_contain_text(hand["id"])


def test_quick_match_seats_nobody_whose_room_would_not_open(casino, visit):
    account = casino.player()
    account.patch("/v1/me", {"adult": True})
    player = in_the_lobby(visit, casino, account)
    player.page.route("**/dock.js", lambda route: route.abort())
    player.press("Quick Match")
    expect(player.button("Reload")).to_be_visible()
    assert account.get("/v1/wallet")["active"] == []
