"""What Hold'em's felt says of the blinds, the player's hand and the pots."""

from playwright.sync_api import expect

from tests.support.nights import CASH, Night, blinds
from tests.support.tables import Room, holdem_deck
from tests.web.layout import SMALL, table_fits
from tests.web.nights import sits
from tests.web.visitor import in_a_sandbox

# Notes the number of cards on the board, each time that the felt names the player's hand.
NOTE_WORDS = """() => {
    window.said = new Set();
    new MutationObserver(() => {
        const words = document.querySelector(".your-hand")?.lastChild.textContent;
        if (words) said.add(`${document.querySelector(".five").children.length}: ${words}`);
    }).observe(document.querySelector(".stage"), { childList: true, subtree: true });
}"""


def seat(player, number):
    return player.page.get_by_role("group", name=f"Seat {number + 1}")


def logs(player, *lines):
    player.press("Log of play")
    for line in lines:
        expect(player.page.get_by_role("dialog")).to_contain_text(line)
    player.press("Close")


@in_a_sandbox
def test_a_dead_small_blind_a_posted_blind_and_then_a_dead_button(casino, visit):
    night = Night(casino, 5, CASH, seats=6)
    player = sits(visit, night, 0, SMALL)
    expect(seat(player, 1)).to_contain_text("Small blind")
    newcomer = night.join()
    night.post(newcomer, "buy-in", {"amount": 1000, "post_blind": True})
    night.fold_round()
    night.leave(2)

    assert blinds(night.deal()) == (1, 2, 3)
    expect(seat(player, 2).locator(".vacancy")).to_be_visible()
    expect(seat(player, 2).locator(".tag")).to_have_text("No small blind")
    expect(seat(player, 5)).to_contain_text("Posted blind")
    expect(seat(player, 5).locator(".stake")).to_have_text("10")
    expect(player.page.locator(".tag").get_by_text("Small blind", exact=True)).to_have_count(0)
    logs(player, "There is no small blind this hand.", "posts 10 to play at once.")
    table_fits(player)
    night.fold_round()

    assert blinds(night.deal()) == (2, 3, 4)
    expect(seat(player, 2).get_by_role("img", name="Dead button")).to_be_visible()
    expect(player.page.locator(".dealer-button")).to_have_count(1)
    logs(player, "The button rests on a seat that is not dealt in.")
    table_fits(player)
    player.is_accessible()

    hand = night.finish("check", "call")["hand"]
    expect(player.page.locator(".hole [data-card]")).to_have_count(10)
    _, findings = player.check_deal(hand["id"])
    expect(player.page.locator(".findings .passed", has_text="proper turn")).to_be_visible()
    assert not [each for each in findings if "failed" in each]
    player.press("Close")
    player.sees("The button rests on a seat that is not dealt in.")
    expect(seat(player, 2).get_by_role("img", name="Dead button")).to_be_visible()
    expect(player.page.locator(".plate [data-avatar=plain]")).to_have_count(5)


@in_a_sandbox
def test_a_big_blind_that_nobody_matches_makes_no_pot(casino, visit):
    night = Night(casino, 4, CASH)
    player = sits(visit, night, 3, SMALL)
    night.fold_round()
    night.leave(2)
    night.deal()
    assert night.fold_round()["hand"]["result"]["pots"] == []
    player.sees("The big blind goes back to you")
    expect(seat(player, 3).locator(".plate")).to_contain_text("1,000")


def test_the_hand_in_words_never_runs_ahead_of_the_board_or_behind_it(casino, visit):
    casino.shuffler.stack(holdem_deck("Qd Qc", "Kh 7s", board="Kd 9c 2h 7d Kc"))
    room = casino.room(2)
    room.start()
    player = visit(casino, room.players[0], screen=SMALL, animated=True)
    player.go(f"/room/holdem/{room.id}")
    words = player.page.locator(".your-hand")
    expect(words).to_have_text("You have: King high")
    player.page.evaluate(NOTE_WORDS)
    room.act("call")
    room.act("check")
    expect(words).to_have_text("You have: Pair of kings")
    room.act("all_in")
    room.act("call")
    expect(words).to_have_text("You have: Full house, kings full of sevens")
    true = {"0: King high", "3: Pair of kings", "5: Full house, kings full of sevens"}
    assert set(player.page.evaluate("[...said]")) == true


def test_a_folded_hand_has_no_name(casino, visit):
    room = casino.room(3)
    player = visit(casino, room.players[room.start()["hand"]["to_act"]], screen=SMALL)
    player.go(f"/room/holdem/{room.id}")
    expect(player.page.locator(".your-hand")).to_have_count(1)
    player.press("Fold")
    expect(player.page.locator(".your-hand")).to_have_count(0)


def test_each_reader_finds_their_own_pot_first(casino, visit):
    room = Room(*casino.players(3))
    button = room.start()["hand"]["table"]["button"]
    # From the button round, this leaves 4,000, 6,050 and 4,950.
    room.act("raise", to=1000)
    room.act("all_in")
    room.act("fold")
    room.act("fold")
    casino.shuffler.stack(holdem_deck("Kh Kd", "Ah Ad", "Qh Qd", board="2c 7d 9h Js 3s"))
    room.step()
    for kind in "all_in", "call", "call":
        room.act(kind)
    for account, words in zip(
        room.players[button:] + room.players[:button],
        [
            "You take 12,000 from the main pot · Side pot 1,900",
            "Main pot 12,000 · Side pot 1,900",
            "You take 1,900 from a side pot · Main pot 12,000",
        ],
        strict=True,
    ):
        player = visit(casino, account, screen=SMALL)
        player.go(f"/room/holdem/{room.id}")
        expect(player.page.locator(".board-caption")).to_have_text(words)
        table_fits(player, "Next hand")
