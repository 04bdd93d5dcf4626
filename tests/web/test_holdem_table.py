"""Hold'em in the browser."""

import re

from playwright.sync_api import expect

from tests.support.client import HOLDEM
from tests.support.tables import Room, holdem_deck
from tests.web.stream import StreamTap
from tests.web.visitor import CHECK_OR_CALL, PHONE

MARKUP = "<img src=x onerror=go()>"
MINE = ".seat.s"


def heads_up(casino, visit, **options):
    """The visitor has the button, two aces and the first turn."""
    casino.shuffler.stack(holdem_deck("Kd Kc", "As Ah", board="Ad 9c 7h 4s 2d"))
    room = casino.room(2)
    room.start()
    player = visit(casino, room.players[0], **options)
    player.go("/")
    player.link("Back to your table").click()
    expect(player.heading("Your turn")).to_be_visible()
    return room, player


def test_two_browsers_joined_by_the_link_play_a_whole_match(serve, sqlite_url, visit):
    server = serve(sqlite_url, turn_seconds=600)
    host = visit(server, lan=True)
    host.go("/")
    assert host.page.evaluate("[crypto.subtle, navigator.clipboard]") == [None, None]
    accounts = [host.sign_up("Host")]
    host.press("Create a room")
    host.page.get_by_role("radio", name="2").check()
    host.press("Quick five hands", "Copy link")
    host.sees("Link copied")

    friend = visit(server, lan=True, screen=PHONE)
    friend.page.goto(host.page.get_by_label("Invite link").input_value())
    accounts.append(friend.sign_up(MARKUP))
    friend.press("Take a seat", "Ready")
    host.sees(MARKUP)
    expect(host.button("Start")).to_be_disabled()
    host.is_accessible()
    host.press("Ready", "Start")

    both = [host, friend]
    for number in range(1, 6):
        for each in both:
            each.sees(f"Hand {number} of 5")
        url = accounts[0].get("/v1/me")["active"][0]["url"]
        # The first hand goes to a showdown, and the others are folded.
        while (seat := accounts[0].get(url)["hand"]["to_act"]) is not None:
            with both[seat].page.expect_response("**/v1/**/actions*"):
                both[seat].press(CHECK_OR_CALL if number == 1 else "Fold")
        if number == 1:
            expect(friend.page.locator(".hole [data-card]")).to_have_count(4)
        for each in both if number < 5 else []:
            each.press("Next hand")

    for each, account in zip(both, accounts, strict=True):
        each.press("See the standings")
        [match] = account.get("/v1/me/matches")["items"]
        standings = each.page.get_by_role("list", name="Standings")
        mine = standings.get_by_role("listitem").filter(has_text="You")
        expect(mine).to_contain_text(f"{5000 + match['net']:,}")
        expect(each.link(f"Wallet: {20_000 + match['net']:,}")).to_be_visible()
        hands = account.get("/v1/me/hands")["items"]
        for hand in (hands[0], hands[-1]):
            assert each.check_deal(hand["id"]) == ("This deal checks out", [])


def test_a_reload_and_a_lost_connection_come_back_to_the_same_seat(casino, visit):
    room, player = heads_up(casino, visit)
    player.press("Call 25")
    player.sees("Waiting for")
    player.page.reload()
    player.shows_cards(".hole", "As Ah")
    player.sees("You call 25.")

    player.excuse("ERR_INTERNET_DISCONNECTED")
    player.context.set_offline(True)
    room.act("check")
    player.sees("Reconnecting…")
    room.act("raise", to=200)
    player.context.set_offline(False)
    expect(player.button("Call 200")).to_be_visible()
    expect(player.page.get_by_text("Reconnecting…")).to_be_hidden()
    player.shows_cards("[aria-label=Board]", "Ad 9c 7h")
    expect(player.page.get_by_role("log")).to_contain_text("Flop: ace of diamonds")
    expect(player.page.get_by_role("alert")).to_contain_text("Your turn. 200 to call.")


def test_a_player_who_times_out_is_covered_and_reclaims_the_seat(casino, visit):
    room, player = heads_up(casino, visit)
    expect(player.dock.get_by_role("timer")).to_have_text(re.compile(r"^[1-4]?\d$"))
    casino.clock.advance(45)
    assert room.get(room.players[1])["seats"][0]["covered"]
    player.sees("Your time ran out.")
    expect(player.page.locator(MINE)).to_contain_text("Covered")
    player.is_accessible()

    player.press("Reclaim my seat")
    expect(player.page.locator(MINE)).not_to_contain_text("Covered")
    room.act("all_in")
    expect(player.dock.get_by_role("button")).to_have_text(["Fold", re.compile("Call .*all-in")])


def test_a_raise_keeps_to_its_range_and_the_showdown_marks_the_best_five(casino, visit):
    room, player = heads_up(casino, visit, animated=True)
    page = player.page
    total = page.get_by_label("Raise to total")
    expect(total).to_have_accessible_description("100 to 5,000")
    expect(player.button("Raise to 100")).to_be_enabled()
    total.fill("99")
    total.press("Enter")
    player.sees("Choose a whole total from 100 to 5,000.")

    total.fill("300")
    room.post(room.players[1], "reactions", {"reaction": "good_luck"})
    expect(page.get_by_role("log")).to_contain_text("says: Good luck")
    player.press("Raise to 300")
    player.sees("You raise to 300.")
    room.act("all_in")
    player.press("Call 4,700, all-in")
    expect(player.link("Review")).to_be_visible()
    expect(player.heading("You win 5,000")).to_be_visible()
    best = page.locator(".card.best").evaluate_all("all => all.map(card => card.dataset.card)")
    assert sorted(best) == ["7h", "9c", "Ad", "Ah", "As"]

    player.link("Review").click()
    player.shows_cards(".replay", "As Ah")
    player.press("Next step")
    player.sees("You raise to 300.")
    player.press("Last step")
    player.shows_cards(".replay", "Ad 9c 7h 4s 2d As Ah Kd Kc")


def test_an_animation_or_an_unknown_event_never_hides_a_turn(casino, visit):
    room, player = heads_up(casino, visit, animated=True)
    stream = StreamTap(player)
    player.page.clock.install()  # First, since it cannot clear a timer that was set before it.
    player.page.reload()
    stream.until_at_a_table()
    stream.add_event(type="confetti", seat=9)
    player.page.evaluate("localStorage['casino.settings'] = JSON.stringify({ speed: 0.001 })")
    expect(player.button("Call 25")).to_be_enabled()
    player.stop_the_clock()
    player.press("Call 25")
    expect(player.heading("Your turn")).to_be_hidden()
    room.act("check")
    room.act("check")
    expect(player.button("Check")).to_be_visible()
    player.shows_cards("[aria-label=Board]", "")
    player.page.clock.run_for(1500)
    player.shows_cards("[aria-label=Board]", "Ad 9c 7h")


def test_six_long_names_fit_a_phone_and_a_void_ends_the_match(casino, visit):
    room = Room(*(casino.player(name="W" * 23 + str(seat)) for seat in range(6)))
    hand = room.start()["hand"]
    account = room.players[hand["to_act"]]
    player = visit(casino, account, screen=PHONE)
    player.go(f"/room/holdem/{room.id}")
    for control in player.button("Fold"), player.button("Raise to 100"):
        expect(control).to_be_in_viewport(ratio=1)
    for plate in player.page.locator(".plate").all():
        expect(plate).to_be_in_viewport(ratio=0.99)
    player.fits_the_screen()
    player.is_accessible()

    other = room.players[hand["to_act"] - 1]
    player.press("Players", f"Block {other.name}", "Block")
    player.sees("is blocked")
    assert [each["id"] for each in account.every("/v1/me/blocks")] == [other.id]
    account.delete(f"/v1/me/blocks/{other.id}")
    player.press("Close")

    casino.staff("operator").post(f"/v1/operator/hands/{hand['id']}/void", {"reason": "A drill."})
    expect(player.heading("Hand voided")).to_be_visible()
    expect(player.dock).to_contain_text("A drill.")


def test_a_host_removes_a_member_who_is_told_and_whose_invite_is_dead(casino, visit):
    room = casino.room(2)
    host, member = (visit(casino, account) for account in room.players)
    for each in host, member:
        each.go(f"/room/holdem/{room.id}")
    invite = member.page.get_by_label("Invite link").input_value()
    member.excuse("status of 404")
    host.press(f"Remove {room.players[1].name}")
    host.sees("The invite link will stop working")
    assert room.get()["seats"][1]["player"]
    host.press("Remove")
    host.sees("The invite link has changed")
    member.sees("You are not in this room")
    expect(host.page.get_by_label("Invite link")).not_to_have_value(invite)
    member.page.goto(invite)
    member.sees("This invite has expired")

    host.press("Leave")
    expect(host.button("Create a room")).to_be_visible()


def test_quick_match_asks_for_an_adult_can_be_cancelled_and_seats_computers(casino, visit):
    account = casino.player()
    player = visit(casino, account)
    player.go("/")
    player.press("Quick Match", "I am an adult")
    expect(player.page.get_by_role("timer")).to_be_visible()
    player.is_accessible()
    player.press("Cancel")
    expect(player.heading("Choose your table")).to_be_visible()
    assert account.get(f"{HOLDEM}/quick-match")["status"] == "cancelled"

    player.press("Quick Match")
    player.sees("1 of 6 seats taken")
    casino.clock.advance(20)
    expect(player.page.locator(".plate", has_text="Computer")).to_have_count(5)
    expect(player.button("React")).to_have_count(0)
    expect(player.link("Wallet: 15,000")).to_be_visible()

    player.press("Players", "Step away", "See the standings")
    expect(player.heading("Match over")).to_be_visible()
    first_hand = account.every("/v1/me/hands")[-1]
    assert player.check_deal(first_hand["id"])[0] == "Only partly checked"
    player.sees("This browser has no note of this hand's commitment")
