"""The seats on a felt: their pictures, and names that nothing covers on a 320 px phone."""

from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from casino.accounts.avatars import Avatar
from casino.web.pages import STATIC
from tests.support.games import all_games
from tests.support.nights import TOURNAMENT
from tests.support.tables import Room, holdem_deck
from tests.web.layout import SIDEWAYS, SMALL, faults_in
from tests.web.test_general_night import StakedLastIn
from tests.web.visitor import DESKTOP, PHONE

FIND_COVERED = Path(__file__).with_name("seats.js").read_text()
DEEP = TOURNAMENT | {
    "stakes": {"small_blind": 49_999, "big_blind": 99_999},
    "chips": 10_000_000,
    "time_bank_seconds": 300,
    "turn_seconds": 300,
}
# With BOARD, the first has the hand with the longest name.
HOLES = ["Qh Qd", "Kh Kd", "Ah Ad", "Th Td", "8h 8d", "6h 6d", "5h 5d", "4h 4d", "Kc 2d"]
BOARD = "Qc 7d 7h Js 3s"


@pytest.fixture
def casino_setup():
    return {"games": [*all_games(), StakedLastIn()]}


def long_names(casino, count):
    return [casino.player(name="W" * 23 + str(seat)) for seat in range(count)]


def covered(player):
    return player.page.evaluate(FIND_COVERED)


def react(player, room):
    """A bubble lasts three seconds, so the page's time stops for good."""
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60)
    for person in room.players:
        room.post(person, "reactions", {"reaction": "well_played"})
    expect(player.page.locator(".stage .bubble")).to_have_count(len(room.players))


def is_clear(player, room):
    """Once the felt has caught up with the room."""
    hand = room.get()["hand"]
    if hand["to_act"] is None:
        expect(player.dock).to_contain_text(hand["explanation"]["headline"])
    else:
        seat = player.page.get_by_role("group", name=f"Seat {hand['to_act'] + 1}")
        expect(seat.locator(".countdown")).to_have_count(1)
    assert not covered(player) + faults_in(player.page, [], whole=True)


@pytest.mark.parametrize("seats", range(2, 10))
def test_nothing_covers_a_name_at_any_stage_of_a_hand(casino, visit, seats):
    room = Room(*long_names(casino, seats), terms=DEEP)
    button = room.start()["hand"]["table"]["button"]
    player = visit(casino, room.players[0], screen=SMALL)
    player.excuse("status of 409")  # The test may deal on before the page has sent its seed.
    player.go(f"/room/holdem/{room.id}")
    player.page.evaluate("document.fonts.ready")

    # A round of hands takes the button, the blinds and the clock to every seat.
    for number in range(seats):
        is_clear(player, room)
        while room.get()["status"] == "playing":
            room.act("fold")
        if number == seats - 1:
            casino.shuffler.stack(
                holdem_deck(*HOLES[button + 1 : seats], *HOLES[: button + 1], board=BOARD)
            )
        for each in room.players[1:]:
            room.post(each, "next-hand")
        expect(player.page.locator(".done")).to_have_count(seats - 1)
        is_clear(player, room)
        room.post(room.players[0], "next-hand")

    for _ in range(seats - 1):
        room.act("call")
    is_clear(player, room)
    room.act("check")
    expect(player.page.locator(".your-hand")).to_contain_text("Full house, queens full of sevens")
    is_clear(player, room)
    room.act("raise", to=room.get()["hand"]["table"]["big_blind"])
    for _ in range(seats - 2):
        room.act("call")
    is_clear(player, room)
    while (hand := room.get()["hand"])["to_act"] is not None:
        room.act(room.get(room.players[hand["to_act"]])["hand"]["legal_actions"][-1]["type"])
    is_clear(player, room)
    react(player, room)
    for screen in SMALL, PHONE, SIDEWAYS, DESKTOP:
        player.page.set_viewport_size(screen)
        assert not covered(player), screen


@pytest.mark.parametrize("seats", [2, 4, 9])
def test_nothing_covers_a_name_on_the_general_table(casino, visit, seats):
    terms = {"format": "cash", "stakes": {"table_toll": 3}, "time_bank_seconds": 300}
    room = Room(*long_names(casino, seats), game="/v1/games/staked", terms=terms)
    room.start()
    player = visit(casino, room.players[0], screen=SMALL)
    player.go(f"/room/staked/{room.id}")
    while (to_act := room.get()["hand"]["to_act"]) is not None:
        seat = player.page.get_by_role("group", name=f"Seat {to_act + 1}")
        expect(seat.locator(".countdown")).to_be_visible()
        assert not covered(player)
        room.act("stay")
    for each in room.players[1:]:
        room.post(each, "next-hand")
    expect(player.page.locator(".done")).to_have_count(seats - 1)
    react(player, room)
    assert not covered(player)


def test_the_measuring_finds_a_badge_on_a_name_and_a_clocks_note_too(casino, visit):
    room = Room(*long_names(casino, 3), terms=DEEP)
    waiting = room.start()["hand"]["table"]["big_blind_seat"]
    player = visit(casino, room.players[waiting], screen=SMALL)
    player.go(f"/room/holdem/{room.id}")
    is_clear(player, room)
    for selector, style in (".tag", "translate: 0 -25px"), (".seat .countdown", "margin-bottom: 0"):
        moved = player.page.locator(selector).last
        moved.evaluate("(element, style) => element.style.cssText = style", style)
        assert "covers name" in " ".join(covered(player))
        moved.evaluate("element => element.style.cssText = ''")


def test_a_felt_that_was_scrolled_stays_where_it_was_put(casino, visit):
    terms = {"format": "cash", "stakes": {"table_toll": 3}}
    room = Room(*long_names(casino, 9), game="/v1/games/staked", terms=terms)
    room.start()
    player = visit(casino, room.players[8], screen={"width": 320, "height": 420})
    player.go(f"/room/staked/{room.id}")
    felt = player.page.locator(".general-felt")
    expect(felt).not_to_have_js_property("scrollTop", 0)
    felt.evaluate("felt => felt.scrollTop = 7")
    to_act = room.act("stay")["hand"]["to_act"]
    seat = player.page.get_by_role("group", name=f"Seat {to_act + 1}")
    expect(seat.locator(".countdown")).to_have_count(1)
    assert felt.evaluate("felt => felt.scrollTop") == 7


def test_every_avatar_has_a_drawing_in_the_place_where_the_page_looks(casino, visit):
    drawings = [each.get("id") for each in ElementTree.parse(STATIC / "avatars.svg").getroot()]
    assert sorted(drawings) == sorted([*get_args(Avatar), "computer", "plain"])
    player = visit(casino)
    player.go("/")
    places = player.page.evaluate(
        """async (names) => {
            const { avatar } = await import("/static/js/ui/avatar.js");
            const pictures = [...names.map((name) => avatar(name)), avatar("dodo")];
            pictures[names.indexOf("computer")] = avatar(null, true);
            return pictures.map(({ style }) => parseFloat(style.backgroundPositionX) / 100);
        }""",
        drawings,
    )
    last = len(drawings) - 1
    assert [round(each * last, 2) for each in places] == [*range(last + 1), last]


@pytest.mark.parametrize("game", ["holdem", "last-in"])
def test_each_seat_has_its_picture_and_a_computer_its_label(casino, visit, game):
    room = Room(*casino.players(2), seats=4, game=f"/v1/games/{game}")
    room.players[0].patch("/v1/me", {"avatar": "whale"})
    other = room.start()["seats"][1]["avatar"]
    player = visit(casino, room.players[0], screen=SMALL)
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    with player.page.expect_response("**/avatars.svg") as drawings:
        player.go(f"/room/{game}/{room.id}")
    assert drawings.value.ok
    for number, name in enumerate(["whale", other, "computer", "computer"]):
        seat = player.page.get_by_role("group", name=f"Seat {number + 1}")
        expect(seat.locator(".avatar")).to_have_attribute("data-avatar", name)
    labels = player.page.locator(".plate .role", has_text="Computer")
    assert labels.evaluate_all("all => all.map(it => it.scrollWidth - it.clientWidth)") == [0, 0]
    assert sum(url.endswith("avatars.svg") for url in asked) == 1
