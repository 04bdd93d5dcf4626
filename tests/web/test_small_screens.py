"""Every screen on a 320 px phone, and with large text."""

import pytest
from playwright.sync_api import expect

from tests.support.client import HOLDEM
from tests.support.logs import void
from tests.support.scenes import BOARD, HOLES
from tests.support.tables import Room, holdem_deck, play_stud
from tests.web.layout import SMALL, every_size, faults_in, fits, table_fits
from tests.web.visitor import in_a_sandbox

FULL_HOUSE = "Qh Qd Qs 7h 7d"
PAIR = "9c 9d Ks 4c 3d"
NOTICE = "You cannot afford that ante and its reserve. It is now 666, the most you can."


def long_names(casino, count):
    return [casino.player(name="W" * 23 + str(seat)) for seat in range(count)]


def deal(casino, seats):
    """Stacks `HOLES`, with the button at seat 0."""
    casino.shuffler.stack(holdem_deck(*HOLES[1:seats], HOLES[0], board=BOARD))


def dialog_fits(player, opener, *answers):
    player.press(opener)
    dialog = player.page.get_by_role("dialog")
    fits(player, player.button("Close"), *(dialog.get_by_role("button", name=a) for a in answers))
    player.page.keyboard.press("Escape")


def with_a_notice(player):
    """Of the kind that stays until the next press."""
    player.page.evaluate(
        """async (text) => {
            (await import("/static/js/ui/toasts.js")).notify(text, "trouble");
        }""",
        NOTICE,
    )
    player.sees(NOTICE)


def react(player, room, *people):
    """A bubble lasts three seconds, so the page's time stops for good."""
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60)
    for person in people:
        room.post(person, "reactions", {"reaction": "well_played"})


def test_the_measuring_finds_each_kind_of_fault(casino, visit):
    room = casino.room(2)
    player = visit(casino, room.players[room.start()["hand"]["to_act"]], screen=SMALL)
    player.go(f"/room/holdem/{room.id}")
    controls = [player.button(name).element_handle() for name in ("Fold", "Players")]
    assert not faults_in(player.page, controls, whole=True)
    for selector, style, fault in [
        (".play", "width: 400px", "scrolls sideways"),
        (".play", "min-height: 600px", "the table scrolls"),
        (".tag", "font-size: 11px", "is 11px"),
        (".seat.n", "left: -20px", "is cut off"),
        (".seat.n", "top: 45%", "overlaps"),
        (".danger", "flex: 0 0 9px; min-width: 0", "overflows"),
        (".danger", "translate: 0 99px", "is out of view"),
        ("#notices", "top: 0; width: 100%; height: 50px", "is covered"),
    ]:
        damaged = player.page.locator(selector).first
        damaged.evaluate("(element, style) => element.style.cssText = style", style)
        assert fault in " ".join(faults_in(player.page, controls, whole=True))
        damaged.evaluate("element => element.style.cssText = ''")


def test_the_way_in_the_lobby_and_a_quick_match(casino, visit):
    room = Room(*long_names(casino, 2), seats=3)
    player = visit(casino, screen=SMALL)
    player.go("/")
    fits(player, first=[player.button("Play as a guest")])
    account = player.sign_up("M" * 24)
    fits(player, player.link("Wallet"), first=[player.button("Quick Match")])
    dialog_fits(player, "Settings")
    dialog_fits(player, "Create a room")
    dialog_fits(player, "Quick Match", "I am an adult")

    player.go(f"/join/holdem/{room.invite.rpartition('/')[2]}")
    fits(player, first=[player.button("Take a seat")])
    player.go("/account")
    fits(player, first=[player.button("Sign out")])
    dialog_fits(player, "Sign out", "Sign out")
    account.patch("/v1/me", {"adult": True})
    account.post(f"{HOLDEM}/quick-match")
    player.go("/quick-match/holdem")
    fits(player, first=[player.button("Cancel")])
    casino.clock.advance(20)
    player.press("Players", "Step away")
    table_fits(player, "The match is over")
    player.press("See the standings")
    fits(player, player.button("Play again"))


@in_a_sandbox
def test_stud_from_the_first_chip_to_an_empty_wallet(casino, visit):
    account = casino.player()
    casino.shuffler.stack(f"{PAIR} {FULL_HOUSE}")
    player = visit(casino, account, screen=SMALL)
    player.go("/play/caribbean-stud")
    player.page.get_by_role("radio", name="500 chip").check()
    player.press("Add a chip to the ante", "Add a chip to the ante")
    table_fits(player, "Deal")
    dialog_fits(player, "How to play")
    player.press("Deal", "Hint")
    table_fits(player, "Best play", "Bet 2,000")
    player.press("Bet 2,000")
    table_fits(player, "Deal again · 1,000")

    account.put("/v1/sandbox/wallet", {"balance": 0})
    player.press("Change ante")
    table_fits(player, "Claim 5,000 free coins")
    with_a_notice(player)
    table_fits(player, whole=False)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_turn_and_reactions_at_each_size_of_table(casino, visit, seats):
    room = Room(*long_names(casino, seats))
    room.start()
    for _ in range(seats - 1):
        hand = room.act("call")["hand"]
    player = visit(casino, room.players[hand["to_act"]], screen=SMALL)
    player.go(f"/room/holdem/{room.id}")
    player.sees("Your turn")
    react(player, room, *room.players)
    expect(player.page.locator(".seat .bubble")).to_have_count(seats)
    table_fits(player, "Raise to 100")


def test_six_seats_from_a_turn_to_three_pots_and_the_standings(casino, visit):
    room = Room(*long_names(casino, 6))
    deal(casino, 6)
    room.start()
    # Two who put in a little, then fold, leave three sizes of stack.
    room.act("raise", to=1000)
    room.act("call")
    room.act("call")
    player = visit(casino, room.players[0], screen=SMALL)
    player.go(f"/room/holdem/{room.id}")
    table_fits(player, "Call 1,000", "Raise to 1,950")
    player.press("Call 1,000")
    table_fits(player, "Waiting for")
    for kind in "fold", "fold":
        room.act(kind)
    while room.get()["status"] == "playing":
        room.act("check")
    casino.shuffler.stack(holdem_deck(*HOLES, board=BOARD))
    room.step()
    room.act("all_in")
    for _ in range(5):
        room.act("call")
    hand = room.get()["hand"]
    assert len(hand["result"]["pots"]) == 3
    table_fits(player, hand["explanation"]["headline"], "Next hand")
    result = player.page.get_by_role("group", name="Result")
    expect(result.locator("p").last).not_to_be_in_viewport()
    result.press("End")
    expect(result.locator("p").last).to_be_in_viewport()
    player.is_accessible()
    dialog_fits(player, "Players", "Leave the table")
    dialog_fits(player, "React")

    room.step()
    void(casino.staff("operator"), room.get()["hand"]["id"])
    table_fits(player, "Hand voided", "See the standings")
    dialog_fits(player, "Log of play")
    player.press("See the standings")
    fits(player, player.button("Ready"), player.button("Start"))
    react(player, room, room.players[1])
    bubble = player.page.locator(".bubble")
    for _ in every_size(player.page):
        expect(bubble).to_be_in_viewport(ratio=1)


def test_a_raise_moves_no_button_and_a_notice_or_a_cover_hides_none(casino, visit):
    room = Room(*long_names(casino, 2), seats=6)
    deal(casino, 6)
    room.start()
    player = visit(casino, room.players[0], screen=SMALL)
    player.go(f"/room/holdem/{room.id}")
    table_fits(player, "Raise to")
    total = player.page.get_by_label("Raise to total")
    tops = "all => all.map(button => button.getBoundingClientRect().top)"
    buttons = player.dock.get_by_role("button")
    for size, *_ in every_size(player.page):
        total.fill("")
        before = buttons.evaluate_all(tops)
        total.fill("4999")
        assert buttons.evaluate_all(tops) == before, size

    with_a_notice(player)
    table_fits(player, "Raise to 4,999", whole=False)
    player.press("Players")
    with_a_notice(player)
    fits(player, player.button("Close"), player.button("Step away"))
    player.press("Step away")
    player.sees("Reclaim my seat")
    player.excuse("ERR_INTERNET_DISCONNECTED")
    player.context.set_offline(True)
    player.press("Reclaim my seat")
    player.sees("Reconnecting…")
    table_fits(player, "Reclaim my seat", whole=False)


def test_a_guarded_button_looks_like_any_other(casino, visit):
    player = visit(casino, casino.player(), screen=SMALL)
    player.go("/")
    button = player.button("Create a room")
    expect(button).to_be_enabled()
    button.hover()
    usual, guarded, locked = button.evaluate(
        """(button) => {
            const look = () => ["opacity", "filter"].map((name) => getComputedStyle(button)[name]);
            const usual = look();
            button.ariaDisabled = "true";
            const locked = look();
            button.classList.add("fresh");
            return [usual, look(), locked];
        }"""
    )
    assert usual == guarded != locked


def test_the_records_of_a_player_and_of_an_auditor(casino, visit):
    room = Room(*long_names(casino, 6))
    account = room.players[0]
    casino.shuffler.stack(f"{FULL_HOUSE} {PAIR}")
    stud = play_stud(account, 1000)
    deal(casino, 6)
    match = room.start()["match"]
    room.act("all_in")
    for _ in range(5):
        hand = room.act("call")["hand"]
    account.put(f"/v1/me/blocks/{room.players[1].id}")

    player = visit(casino, account, screen=SMALL)
    page = player.page
    for path, heading in [
        ("/wallet", "Wallet"),
        ("/history", "History"),
        (f"/history/matches/{match['id']}", "Hands of this match"),
        ("/account", account.name),
        ("/history/matches", "History"),
    ]:
        player.go(path)
        expect(player.heading(heading)).to_be_visible()
        expect(page.get_by_role("table")).to_be_visible()
        fits(player, player.button("Settings"))
    dialog_fits(player, "Joint 2nd of 6")
    for past in stud, hand:
        player.go(f"/history/hands/{past['id']}")
        player.sees("Step 1 of")
        player.press("Last step")
        fits(player, first=[player.button("Check this deal"), player.button("Previous step")])
    dialog_fits(player, "Check this deal")

    player.go("/audit")
    fits(player, first=[player.button("Open the records")])
    page.get_by_label("Staff token").fill(casino.staff().token)
    player.press("Open the records")
    for path, text in [
        ("", "Download"),
        ("/books", "The books balance"),
        ("/returns", "Observed return"),
        ("/transfers", "Who lost to whom"),
        ("/teams", "What this looked for"),
        ("/shuffles", "hands"),
        (f"/players/{hand['players'][0]['player']['id']}", "Wallet entries"),
        (f"/hands/{hand['id']}", "ledger entries"),
    ]:
        player.go(f"/audit{path}")
        player.sees(text)
        fits(player)
