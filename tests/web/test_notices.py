"""The one way in which the page shows a notice (N1)."""

import pytest
from playwright.sync_api import expect

from tests.support.logs import void
from tests.support.notices import notices_of
from tests.support.scenes import QUICK_MATCH, started
from tests.support.server import eventually
from tests.support.tables import deal_stud, play_stud
from tests.web.layout import SMALL, fits

LONGEST_REASON = ("A reason that goes on and on. " * 20)[:499] + "."


def rename(casino, player, reason="A rude name."):
    name = f"Name {len(notices_of(player))} of {player.id[-6:]}"
    casino.staff("operator").patch(
        f"/v1/operator/players/{player.id}", {"name": name, "reason": reason}
    )


def waiting(visitor):
    """Within a live region, so that a screen reader says it."""
    return visitor.page.get_by_role("status").locator(".notice.waiting")


def until_seen(visitor, player):
    """Asked through the page, whose routes are served only while a test calls it."""
    eventually(lambda: visitor.page.evaluate("true") and notices_of(player) == [])


def test_one_stays_on_every_screen_until_dismissed_and_then_goes_from_every_device(casino, visit):
    player = casino.player()
    rename(casino, player, LONGEST_REASON)
    phone, laptop = visit(casino, player, screen=SMALL), visit(casino, player)
    phone.page.clock.install()
    for device in (phone, laptop):
        device.go("/")
        expect(waiting(device)).to_contain_text(LONGEST_REASON)
    rename(casino, player, "<b>Latest</b>")
    expect(waiting(phone)).to_contain_text("1 more")
    phone.page.clock.fast_forward(60_000)
    phone.link("Wallet").click()
    phone.sees("Statement")
    phone.page.reload()
    expect(waiting(phone)).to_contain_text("your name. The reason given: “<b>Latest</b>”")

    phone.press("Dismiss, 1 more")
    for device in (phone, laptop):
        expect(waiting(device)).to_contain_text(LONGEST_REASON)
    expect(phone.button("Dismiss")).to_be_focused()
    phone.is_accessible()
    fits(phone, phone.button("Dismiss"))
    laptop.press("Dismiss")
    expect(waiting(phone)).to_have_count(0)
    assert notices_of(player) == []


def test_a_double_tap_dismisses_only_the_one_that_was_read(casino, visit):
    visitor = visit(casino, player := casino.player())
    for reason in ("First.", "Second."):
        rename(casino, player, reason)
    visitor.page.clock.install()
    visitor.go("/")
    expect(visitor.button("Dismiss, 1 more")).to_be_enabled()
    visitor.stop_the_clock()
    visitor.button("Dismiss, 1 more").dblclick()
    eventually(lambda: [each["reason"] for each in notices_of(player)] == ["First."])
    expect(waiting(visitor)).to_contain_text("First.")


@pytest.mark.parametrize("reloads", [False, True])
def test_a_dismissal_outlasts_a_bad_network(casino, visit, reloads):
    visitor = visit(casino, player := casino.player())
    visitor.excuse("ERR_FAILED")
    rename(casino, player)
    visitor.page.route("**/seen", lambda route: route.abort())
    visitor.go("/")
    with visitor.page.expect_event("requestfailed", lambda request: request.url.endswith("/seen")):
        visitor.press("Dismiss")
    if reloads:
        with visitor.page.expect_request("**/seen"):
            visitor.page.reload()
    expect(waiting(visitor)).to_have_count(0)
    assert len(notices_of(player)) == 1
    visitor.page.unroute("**/seen")
    until_seen(visitor, player)


def test_whoever_signs_in_next_does_not_read_it(casino, visit):
    visitor = visit(casino, player := casino.player(password="a long passphrase"))
    visitor.excuse("status of 401")
    rename(casino, player)
    visitor.go("/account")
    expect(waiting(visitor)).to_be_visible()
    visitor.press("Sign out")
    expect(visitor.page.get_by_label("Your name")).to_be_visible()
    expect(waiting(visitor)).to_have_count(0)


def test_a_void_is_told_once_and_by_the_server(casino, visit):
    visitor = visit(casino, player := casino.player())
    hand = play_stud(player, kind="fold")
    visitor.go("/wallet")
    visitor.sees("Lost 100")
    void(casino.staff("operator"), hand["id"])
    expect(visitor.link("Wallet: 20,000")).to_be_visible()
    expect(waiting(visitor)).to_contain_text(notices_of(player)[0]["text"])
    expect(visitor.page.locator(".notice")).to_have_count(1)


@pytest.mark.parametrize("game", ["holdem", "caribbean-stud"])
def test_at_a_table_it_moves_nothing_and_leaves_the_cards_and_the_moves_clear(casino, visit, game):
    if game == "holdem":
        player = (room := started(casino, 6)).players[3]
        path, cards = (
            f"/room/holdem/{room.id}",
            room.get(player)["hand"]["table"]["seats"][3]["cards"],
        )
    else:
        hand = deal_stud(player := casino.player())
        path, cards = "/play/caribbean-stud", hand["table"]["player_cards"]
    visitor = visit(casino, player, screen=SMALL)
    visitor.go(path)
    expect(visitor.button("Fold")).to_be_enabled()
    own = ", ".join(f".stage [data-card='{card}']" for card in cards)
    expect(visitor.page.locator(own)).to_have_count(len(cards))
    clear = visitor.page.locator(f"{own}, .dock .button")
    parts = clear.or_(visitor.page.locator(".stage"))
    before = [each.bounding_box() for each in parts.all()]

    for _ in range(2):
        rename(casino, player, LONGEST_REASON)
    expect(waiting(visitor)).to_contain_text("1 more")
    assert [each.bounding_box() for each in parts.all()] == before
    box = visitor.page.locator("#notices").bounding_box()
    assert box["y"] + box["height"] <= min(each.bounding_box()["y"] for each in clear.all())


def test_a_screen_that_is_about_one_shows_it_once_and_marks_it_seen_when_in_view(casino, visit):
    visitor = visit(casino, player := casino.player(adult=True))
    player.post(QUICK_MATCH)
    casino.clock.advance(30)
    (dropped,) = notices_of(player)
    visitor.go("/nowhere")
    expect(waiting(visitor)).to_contain_text(f"{dropped['text']} Texas Hold'em · ")
    hide = "is => Object.defineProperty(document, 'hidden', {value: is, configurable: true})"
    visitor.page.evaluate(f"({hide})(true) && (location.hash = '/quick-match/holdem')")
    expect(visitor.page.locator("main")).to_contain_text(dropped["text"])
    expect(waiting(visitor)).to_have_count(0)
    assert visitor.page.evaluate("Object.keys(localStorage).join()").count("seen-notices") == 0

    visitor.page.evaluate(f"({hide})(false).dispatchEvent(new Event('visibilitychange'))")
    until_seen(visitor, player)
    expect(visitor.page.locator("main")).to_contain_text(dropped["text"])


def test_an_error_outlasts_a_reconnection_and_the_clock_until_the_next_press(casino, visit):
    visitor = visit(casino, casino.player())
    visitor.excuse("status of 500")
    problem = {"code": "internal_error", "detail": "Failed."}
    visitor.page.route("**/gifts", lambda route: route.fulfill(status=500, json=problem), times=1)
    visitor.page.clock.install()
    visitor.go("/wallet")
    visitor.press("Claim 5,000 free coins")
    error = visitor.page.locator(".notice.trouble")
    expect(error).to_be_visible()
    visitor.page.evaluate(
        """async () => {
            const { setReachable } = await import("/static/js/core/connection.js");
            setReachable(false), setReachable(true);
        }"""
    )
    visitor.page.clock.fast_forward(60_000)
    expect(error).to_be_visible()
    visitor.press("Claim 5,000 free coins")
    visitor.sees("5,000 coins are in your wallet.")
    expect(error).to_have_count(0)


@pytest.mark.parametrize("cause", ["suspended", "enabled"])
def test_a_refusal_goes_once_the_operator_has_lifted_its_cause(casino, visit, cause):
    visitor = visit(casino, player := casino.player(adult=True))
    visitor.excuse("status of 403", "status of 409")
    operator = casino.staff("operator")
    path = f"players/{player.id}" if cause == "suspended" else "games/holdem"

    def bar(is_barred):
        value = is_barred == (cause == "suspended")
        operator.patch(f"/v1/operator/{path}", {cause: value, "reason": "A test."})

    # Only as the request leaves, or the lobby would no longer offer the button.
    visitor.page.route("**/quick-match", lambda route: (bar(True), route.continue_()), times=1)
    visitor.go("/")
    visitor.press("Quick Match")
    error = visitor.page.locator(".notice.trouble")
    expect(error).to_be_visible()
    visitor.sees("A test.")
    expect(error).to_be_visible()
    bar(False)
    expect(error).to_have_count(0)
