"""A card room's rules at the table: posting, sitting out, pausing, removing and coming back."""

from playwright.sync_api import expect

from tests.support.nights import CASH, Night, dealt_in
from tests.web.layout import SMALL, fits, table_fits
from tests.web.nights import confirm, invite_path, row, sits
from tests.web.visitor import in_a_sandbox

pytestmark = in_a_sandbox
POST = "Post and play now"


def posted(night, seat):
    events = night.events(night.players[seat], "blind_posted")
    return [(e["blind"], e["amount"]) for e in events if e["seat"] == seat]


def until_it_may_post(night, seat):
    while not night.get(night.players[seat])["you_may_post"]:
        night.fold_round()
        night.deal()


def with_a_free_seat_behind_the_big_blind(casino):
    """Seat 4's newcomer may post at once: the next big blind is at seat 3."""
    night = Night(casino, 4, CASH, seats=5)
    night.join()
    return night


def test_a_newcomer_posts_as_they_buy_in(casino, visit):
    night = with_a_free_seat_behind_the_big_blind(casino)
    player = sits(visit, night, 4, SMALL)
    player.press("Buy in")
    player.sees("Waiting is free. Posting costs 10")
    expect(player.page.get_by_role("radio", name="Wait for the big blind")).to_be_checked()
    fits(player, player.button("Buy chips"))
    player.is_accessible()
    player.page.get_by_role("radio", name=POST).check()
    player.press("Buy chips")
    player.sees("You post 10 and are dealt in next hand.")
    night.fold_round()
    expect(player.button("Next hand")).to_be_visible()
    night.deal()
    assert posted(night, 4) == [("posted", 10)]


def test_someone_who_is_waiting_posts_and_can_take_it_back(casino, visit):
    night = with_a_free_seat_behind_the_big_blind(casino)
    night.post(night.players[4], "buy-in", {"amount": 500})
    player = sits(visit, night, 4, SMALL)
    table_fits(player, "when the big blind reaches you, or next hand if you post 10", POST)
    player.press(POST, "Wait instead")
    expect(player.button(POST)).to_be_visible()
    night.fold_round()
    table_fits(player, "if you post 10", POST)
    assert 4 not in dealt_in(night.deal())
    player.sees("You are dealt in next hand, in the big blind.")
    expect(player.button(POST)).to_have_count(0)


def test_a_seat_that_cannot_post_is_told_so(casino, visit):
    night = Night(casino, 4, CASH)
    night.fold_round()
    night.leave(1)
    night.join()
    player = sits(visit, night, 1, SMALL)
    player.press("Buy in")
    player.sees("Posting cannot get this seat in sooner just now.")
    expect(player.page.get_by_role("radio")).to_have_count(0)
    player.press("Buy chips")
    table_fits(player, "when the big blind reaches you. This seat cannot post now.")
    expect(player.button(POST)).to_have_count(0)


def test_someone_who_missed_the_blinds_posts_as_they_come_back(casino, visit):
    night = Night(casino, 5, CASH)
    night.post(night.players[3], "away")
    until_it_may_post(night, 3)
    player = sits(visit, night, 3, SMALL)
    table_fits(player, "You are sitting out", "or post 10 to play the next hand", "I'm back")
    player.press(POST)
    player.sees("You post 10 and are dealt in next hand.")
    night.fold_round()
    night.deal()
    assert posted(night, 3) == [("posted", 10)]


def test_a_player_finishes_the_hand_and_sits_out_the_next(casino, visit):
    night = Night(casino, 3, CASH)
    player = sits(visit, night, 1, SMALL)
    player.press("Players", "Sit out next hand")
    player.sees("You sit out after this hand.")
    player.press("Players", "Play the next hand")
    player.does_not_see("You sit out after this hand.")
    player.press("Players", "Sit out next hand")
    player.sees("You sit out after this hand.")
    night.act("call")
    player.press("Fold")
    player.sees("You folded.")
    night.fold_round()
    player.sees("You are sitting out")
    assert dealt_in(night.deal()) == [0, 2]


def test_the_host_pauses_and_next_hand_cuts_the_notice_short(casino, visit):
    night = Night(casino, 3, CASH)
    host, guest, leaver = (sits(visit, night, seat, SMALL) for seat in range(3))
    guest.press("Players")
    expect(guest.button("Cash out")).to_be_visible()
    expect(guest.button("Pause")).to_have_count(0)
    guest.press("Close")
    host.press("Players")
    host.sees("You have 60 minutes of pauses left.")
    host.press("Pause")
    guest.sees("The game pauses after this hand.")
    night.fold_round()
    table_fits(guest, "The host has paused the game. It resumes in 61 minutes at the latest.")
    table_fits(host, "You have paused the game.", "Resume")
    guest.is_accessible()
    expect(guest.button("Next hand")).to_have_count(0)
    assert night.wait(100)["match"]["hand_number"] == 1

    leaver.press("Cash out")
    confirm(leaver, "Cash out")
    leaver.sees("You have left the table")
    host.press("Resume")
    table_fits(guest, "Play resumes within a minute", "Next hand")
    guest.press("Next hand")
    guest.sees("Waiting for")
    host.press("Next hand")
    guest.sees("Hand 2")
    guest.press("Log of play")
    guest.sees("The host calls a pause.")


def test_the_host_removes_a_player_who_finishes_the_hand_and_is_told(casino, visit):
    night = Night(casino, 3, CASH)
    host, unwanted = sits(visit, night, 0, SMALL), sits(visit, night, 1, SMALL)
    unwanted.excuse("status of 404")
    name = night.players[1].name
    host.press("Players", f"Remove {name}")
    host.sees("cannot come back to this game")
    host.press("Cancel")
    assert not night.get()["seats"][1]["removed"]
    fits(host)
    host.is_accessible()
    host.press(f"Remove {name}", "Remove")
    host.sees("Removed after this hand")
    unwanted.sees("The host has removed you, so you are cashed out after this hand.")
    night.act("fold")
    unwanted.press("Fold")
    unwanted.sees("The host removed you. You bought in for 1,000 and cashed out 995.")
    expect(row(unwanted, "Ledger", "You")).to_contain_text("Bought 1,000 · Took 995−5")
    expect(unwanted.link("Open the invite")).to_have_count(0)
    unwanted.link("See your last hand").click()
    expect(unwanted.button("Last step")).to_be_visible()
    unwanted.go(f"/room/holdem/{night.id}")
    expect(unwanted.link("Go to the lobby")).to_be_visible()
    expect(unwanted.link("Open the invite")).to_have_count(0)


def test_a_host_who_blocks_a_nuisance_can_keep_their_seat(casino, visit):
    night = Night(casino, 3, CASH)
    host, nuisance = sits(visit, night, 0, SMALL), night.players[1]
    host.press("Players", f"Block {nuisance.name}")
    fits(host, host.button("Remove and block"))
    host.press("Remove and block")
    host.sees("is blocked")
    room = night.fold_round()
    assert [seat["kind"] for seat in room["seats"]] == ["human", "empty", "human"]
    assert [each["id"] for each in night.host.every("/v1/me/blocks")] == [nuisance.id]


def test_a_winner_who_comes_back_is_told_what_to_bring(casino, visit):
    night = Night(casino, 3, CASH)
    night.fold_round()
    winner, loser = night.leave(2), night.leave(1)
    for account, words, amount in (
        (
            winner,
            "You left with 1,005 less than an hour ago, so you bring back exactly that.",
            1005,
        ),
        (loser, "You left with 995 less than an hour ago, so you bring back at least that", 995),
    ):
        player = visit(casino, account, screen=SMALL)
        player.excuse("status of 409")
        player.go(invite_path(night))
        player.press("Take a seat", "Buy in")
        player.sees(words)
        chips = player.page.get_by_label("Chips")
        chips.fill("200")
        player.press("Buy chips")
        expect(chips).to_have_attribute("aria-invalid", "true")
        chips.fill(str(amount))
        player.press("Buy chips")
        expect(player.page.get_by_role("dialog")).to_have_count(0)
        assert account.coins == (19_000, amount)


def test_the_players_and_the_ledger_have_each_seats_avatar(casino, visit):
    night = Night(casino, 3, CASH)
    avatars = {seat["name"]: seat["avatar"] for seat in night.get()["seats"]}
    player = sits(visit, night, 0, SMALL)
    for opener in "Players", "Ledger":
        player.page.get_by_role("button", name=opener).click()
        for name, avatar in avatars.items():
            for place in "dialog li", ".seat":
                picture = player.page.locator(place, has_text=name).locator(".avatar")
                expect(picture).to_have_attribute("data-avatar", avatar)
        player.press("Close")
