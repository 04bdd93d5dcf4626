"""The controls under a felt: they stay put under a finger, and no message resizes the felt."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.fields import Request, many, nested, text, whole
from tests.plugin.swap import Swap
from tests.support.games import all_games
from tests.support.tables import Room, deal_stud
from tests.web.layout import SIDEWAYS, SMALL
from tests.web.visitor import DESKTOP, PHONE

TALL = {"width": 390, "height": 844}
LONG_REASON = "The dealer has gone home, and taken the cards with them. " * 3
everywhere = pytest.mark.parametrize(
    "screen", [SMALL, PHONE, TALL, SIDEWAYS, DESKTOP], ids=lambda each: str(each["height"])
)


class Side(Request):
    amount = whole(least=1, most=5000)


class TypedOptions(Request):
    ante = whole(least=2, most=50)
    side = nested(Side)
    numbers = many(whole(most=99))
    motto = text(optional=True)


class TypedSwap(Swap):
    spec = replace(Swap.spec, id="typed", schemas=replace(Swap.spec.schemas, options=TypedOptions))


@pytest.fixture
def casino_setup():
    return {"games": [*all_games(), Swap(), TypedSwap()]}


def felt_box(player):
    return player.page.locator(".stage > *").bounding_box()


def hold(player, name):
    """Puts a finger down on a button, once it is listening."""
    expect(player.button(name)).to_be_enabled()
    player.button(name).hover()
    player.page.mouse.down()


@everywhere
def test_a_rooms_felt_keeps_its_size_whatever_the_dock_or_a_notice_says(casino, visit, screen):
    room = Room(*(casino.player(name="W" * 23 + str(seat)) for seat in range(3)))
    hand = room.start()["hand"]
    player = visit(casino, room.players[hand["to_act"]], screen=screen)
    player.go(f"/room/holdem/{room.id}")
    total = player.page.get_by_label("Raise to total")
    total.fill("1")
    expect(player.button("Raise to …")).to_be_enabled()
    before = felt_box(player)

    total.press("Enter")
    player.sees("Choose a whole total")
    assert felt_box(player) == before
    player.press("Call 50")
    player.sees("Waiting for")
    room.act("call")
    expect(player.dock).to_contain_text("calls 25")
    assert felt_box(player) == before
    reason = {"reason": LONG_REASON.strip()}
    casino.staff("operator").post(f"/v1/operator/hands/{hand['id']}/void", reason)
    expect(player.dock).to_contain_text(reason["reason"])
    assert felt_box(player) == before


@everywhere
def test_studs_felt_keeps_its_size_from_the_ante_to_the_result(casino, visit, screen):
    player = visit(casino, casino.player(), screen=screen)
    player.go("/play/caribbean-stud")
    player.sees("Choose a chip")
    player.page.evaluate("document.fonts.ready")
    before = felt_box(player)
    player.page.get_by_role("radio", name="500 chip").check()
    for press, words in [
        *[("Add a chip to the ante", "in reserve for your bet")] * 2,
        ("Add a chip to the ante", "The largest ante is"),
        ("Deal", "Bet or fold?"),
        ("Hint", "Best play"),
        ("Bet 2,000", "Deal again"),
    ]:
        player.press(press)
        player.sees(words)
        assert felt_box(player) == before, words


def test_what_is_wrong_with_a_wager_is_said_in_its_own_name_over_the_felt(casino, visit):
    player = visit(casino, casino.player(), screen=SMALL)
    player.go("/play/swap")
    ante = player.page.get_by_role("spinbutton", name="Ante")
    ante.fill("2.5")
    before = felt_box(player)
    ante.press("Enter")
    sentence = "Ante must be a whole number from 2 to 50."
    expect(ante).to_have_accessible_description(sentence)
    expect(player.page.get_by_text(sentence)).to_be_in_viewport(ratio=1)
    expect(ante).to_have_value("2.5")
    assert felt_box(player) == before
    player.is_accessible()
    ante.press("ArrowUp")
    expect(ante).to_have_value("5")
    player.does_not_see(sentence)

    refusal = {"code": "invalid", "detail": "Raw.", "errors": {"ante": ["Must be even."]}}
    player.excuse("status of 422")
    player.page.route("**/swap/hands", lambda r: r.fulfill(status=422, json=refusal), times=1)
    player.press("Deal")
    expect(ante).to_have_accessible_description("Ante must be even.")
    expect(ante).to_be_focused()


def test_a_group_a_list_and_an_empty_box_are_sent_as_their_schema_has_them(casino, visit):
    player = visit(casino, casino.player(), screen=PHONE)
    player.go("/play/typed")
    amount, numbers = (player.page.get_by_label(name) for name in ("Amount", "Numbers"))
    amount = amount.and_(player.page.get_by_role("spinbutton"))
    amount.fill("0")
    numbers.fill("7, x")
    player.press("Deal")
    expect(amount).to_have_accessible_description("Amount must be a whole number from 1 to 5,000.")
    amount.fill("1,500")
    player.press("Deal")
    expect(numbers).to_have_accessible_description(
        "Numbers: each must be a whole number from 0 to 99."
    )
    numbers.fill("7, 11")
    with player.page.expect_request("**/typed/hands") as dealing:
        player.press("Deal")
    sent = dealing.value.post_data_json
    del sent["commitment"], sent["client_seed"]
    assert sent == {"ante": 2, "side": {"amount": 1500}, "numbers": [7, 11]}
    player.sees("Your move")


def test_a_held_button_and_a_half_typed_raise_outlast_other_news(casino, visit):
    room = casino.room(3)
    seat = room.start()["hand"]["to_act"]
    player = visit(casino, room.players[seat], screen=PHONE)
    player.go(f"/room/holdem/{room.id}")
    total = player.page.get_by_label("Raise to total")
    total.fill("1,")
    room.post(room.players[seat - 1], "away")
    expect(player.page.locator(".plate", has_text="Covered")).to_be_visible()
    expect(total).to_be_focused()
    player.page.keyboard.type("250")

    hold(player, "Raise to 1,250")
    room.post(room.players[seat - 1], "reclaim")
    expect(player.page.locator(".plate", has_text="Covered")).to_have_count(0)
    player.page.mouse.up()
    expect(player.page.locator(".mine .stake")).to_have_text("1,250")


def test_a_held_button_outlasts_a_hint_and_a_change_in_the_wallet(casino, visit):
    account = casino.player()
    deal_stud(account)
    player = visit(casino, account, screen=PHONE)
    player.go("/play/caribbean-stud")
    asked = []
    player.page.route("**/advice", lambda route: asked.append(route))
    with player.page.expect_request("**/advice"):
        player.press("Hint")

    hold(player, "Fold")
    asked[0].continue_()
    player.sees("Best play")
    casino.clock.advance(86_400)
    account.post("/v1/wallet/gifts")
    expect(player.link("Wallet: 24,700")).to_be_visible()
    player.page.mouse.up()
    player.sees("You folded")


@pytest.mark.parametrize("game", ["caribbean-stud", "high-card"])
def test_a_house_table_is_closed_or_barred_only_for_as_long_as_it_is(casino, visit, game):
    account, operator = casino.player(), casino.staff("operator")
    operator.patch(f"/v1/operator/games/{game}", {"enabled": False, "reason": "Mending."})
    player = visit(casino, account, screen=SMALL)
    player.go(f"/play/{game}")
    expect(player.dock).to_contain_text("This table is closed for now: Mending.")
    expect(player.button("Deal")).to_have_count(0)
    before = felt_box(player)
    operator.patch(f"/v1/operator/games/{game}", {"enabled": True, "reason": "Mended."})
    expect(player.button("Deal")).to_be_visible()
    player.does_not_see("closed")
    assert felt_box(player) == before

    path = f"/v1/operator/players/{account.id}"
    operator.patch(path, {"suspended": True, "reason": "Rude words."})
    expect(player.dock).to_contain_text("Rude words.")
    player.is_accessible()
    operator.patch(path, {"suspended": False, "reason": "Forgiven."})
    expect(player.button("Deal")).to_be_visible()
    expect(player.dock).not_to_contain_text("suspended")


def test_a_result_stays_when_its_table_closes_until_the_player_would_deal_again(casino, visit):
    account = casino.player()
    deal_stud(account)
    player = visit(casino, account, screen=SMALL)
    player.excuse("status of 409", "status of 403")
    player.go("/play/caribbean-stud")
    expect(player.button("Fold")).to_be_visible()
    operator, path = casino.staff("operator"), "/v1/operator/games/caribbean-stud"
    operator.patch(path, {"enabled": False, "reason": "Mending."})
    player.press("Fold", "Deal again · 100")
    expect(player.dock).to_contain_text("This table is closed for now: Mending.")
    operator.patch(path, {"enabled": True, "reason": "Mended."})
    expect(player.button("Deal")).to_be_enabled()
    player.does_not_see("closed")
