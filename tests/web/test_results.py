"""A player on a phone can tell who won what, and why."""

from playwright.sync_api import expect

from tests.support.logs import void
from tests.support.scenes import started
from tests.web.layout import SMALL
from tests.web.nights import with_a_side_pot
from tests.web.visitor import PHONE


def at_the_table(casino, visit, room, seat, **options):
    player = visit(casino, room.players[seat], screen=PHONE, **options)
    player.go(f"/room/holdem/{room.id}")
    expect(player.dock).to_be_visible()
    return player


def won_by_aces(casino):
    """A match of one hand, which seat 0 has yet to win by seat 1's call."""
    room = started(casino, 2)
    hand_id = room.act("all_in")["hand"]["id"]
    return room, hand_id


def test_each_pot_has_its_line_under_the_players_net(casino, visit):
    room = with_a_side_pot(casino)
    ada, bo, cy = room.players
    player = at_the_table(casino, visit, room, 0)

    result = player.dock.get_by_role("group", name="Result")
    expect(result.get_by_role("heading")).to_have_text("You lose 800")
    expect(result.locator("p")).to_have_text(
        [
            "The side pot of 400 goes to you, with a pair of kings. Against "
            f"{bo.name}, kings beat queens. There is no share for {cy.name}, who had a better hand "
            "but went all-in for less.",
            f"The main pot of 3,000 goes to {cy.name}, with three of a kind, nines.",
        ]
    )
    player.page.set_viewport_size(SMALL)
    expect(result.get_by_text("The side pot of 400 goes to you")).to_be_in_viewport(ratio=0.5)
    player.press("Log of play")
    player.sees("You take a side pot of 400.")
    player.is_accessible()

    player.go(f"/history/hands/{ada.get('/v1/me/hands')['items'][0]['id']}")
    player.press("Last step")
    expect(player.heading("You lose 800")).to_be_visible()


def test_a_player_whose_seat_is_covered_is_told_the_result(casino, visit):
    room = started(casino, 2)
    player = at_the_table(casino, visit, room, 1)
    player.press("Players", "Step away")
    player.sees("A computer is playing for you")
    room.act("fold")
    player.sees("The pot of 50 goes to you, as everyone else folded.")
    player.sees("A computer is playing for you")
    player.press("Reclaim my seat", "Next hand")


def test_stud_names_the_kicker_and_how_to_play_teaches_it(casino, visit):
    casino.shuffler.stack("Kh Kd 9c 5s 3h Ks Kc 9d 5h 4c")
    player = visit(casino, casino.player(), screen=PHONE)
    player.go("/play/caribbean-stud")
    player.press("Add a chip to the ante", "Deal", "Bet 50")
    expect(player.heading("You lose 75")).to_be_visible()
    player.sees("The third kicker decides: a four beats a three.")
    player.go("/")
    player.page.locator("[data-game=holdem]").get_by_role("button", name="How to play").click()
    for lesson in "kickers", "split the pot", "side pot":
        player.sees(lesson)


def test_the_log_and_reactions_keep_to_the_people_of_their_time(casino, visit):
    room, _ = won_by_aces(casino)
    ada, bo = room.players
    player = at_the_table(casino, visit, room, 0)
    room.act("call")
    expect(player.button("See the standings")).to_be_visible()
    room.post(bo, "leave")
    room.players[1] = newcomer = casino.player(name="Newcomer")
    newcomer.post(room.invite)
    room.post(newcomer, "reactions", {"reaction": "hello"})
    # The felt still shows Bo in that seat.
    expect(player.page.locator("#bubbles")).to_have_text("Newcomer: Hello")
    expect(player.page.locator(".seat .bubble")).to_have_count(0)

    room.start()
    player.page.reload()
    player.press("Log of play")
    log = player.page.get_by_role("dialog")
    expect(log.locator("p", has_text="calls 4,950")).to_contain_text(bo.name)
    expect(log.locator("p", has_text="Newcomer")).to_have_count(1)
    room.post(newcomer, "reactions", {"reaction": "hello"})
    expect(player.page.locator(".seat", has_text="Newcomer").locator(".bubble")).to_have_count(1)
    assert ada.coins == (20_000, 5000)


def test_a_later_void_says_what_was_taken_back_wherever_the_hand_shows(casino, visit):
    room, hand_id = won_by_aces(casino)
    player = at_the_table(casino, visit, room, 0)
    room.act("call")
    expect(player.heading("You win 5,000")).to_be_visible()
    expect(player.page.get_by_role("log")).to_contain_text("You win 5,000. The pot")
    expect(player.page.locator("#masthead .purse")).to_contain_text("25,000")
    assert not player.page.locator(".notice").count()
    void(casino.staff("operator"), hand_id)
    taken = "The 5,000 that you had won was taken back."
    expect(player.dock).to_contain_text(taken)
    expect(player.dock).to_contain_text("Nobody won or lost")
    player.does_not_see("You win")
    player.does_not_see("+5,000")

    player.page.reload()
    expect(player.heading("Nobody won or lost")).to_be_visible()
    player.press("See the last hand", "Log of play")
    expect(player.page.get_by_role("dialog")).to_contain_text(taken)

    player.go(f"/history/hands/{hand_id}")
    player.press("Last step")
    expect(player.page.locator(".replay")).to_contain_text(taken)
    player.does_not_see("+5,000")
    player.go("/wallet")
    expect(player.page.get_by_role("row", name="coins taken back")).to_contain_text("5,000")


def test_a_match_voided_in_its_first_hand_has_no_winner(casino, visit):
    room = casino.room(2)
    hand_id = room.start()["hand"]["id"]
    player = at_the_table(casino, visit, room, 0)
    void(casino.staff("operator"), hand_id)
    expect(player.dock).to_contain_text("Everyone has what they had when it began.")
    player.press("See the standings")
    expect(player.heading("Nobody won or lost")).to_be_visible()
    player.does_not_see("came first")
