"""Dead and posted blinds, absent players and ties, as staff and a history show them."""

from playwright.sync_api import expect

from tests.support.nights import CASH, TOURNAMENT, Night, blinds
from tests.web.nights import row
from tests.web.operating import at_the_console
from tests.web.visitor import PHONE, in_a_sandbox

pytestmark = in_a_sandbox


def steps_through(visitor):
    """Gives each step's caption."""
    counter, caption = (visitor.page.locator(each) for each in (".counter", ".replay-caption"))
    expect(counter).to_contain_text("Step 1 of")
    said = []
    for step in range(int(counter.inner_text().split()[-1])):
        expect(counter).to_contain_text(f"Step {step + 1} of")
        said.append(caption.inner_text())
        visitor.page.keyboard.press("ArrowRight")
    return said


def test_dead_and_posted_blinds_are_put_in_words_replayed_and_proved(casino, visit):
    night = Night(casino, 5, CASH, seats=6)
    night.fold_round()
    newcomer = night.join()
    night.leave(2)
    assert blinds(night.deal()) == (1, 2, 3)
    no_small_blind = night.fold_round()["hand"]["id"]
    night.post(newcomer, "buy-in", {"amount": 1000, "post_blind": True})
    assert blinds(night.deal()) == (2, 3, 4)
    no_button = night.finish("check", "call")["hand"]["id"]

    def name(seat):
        return f"\u2068{night.players[seat].name}\u2069"

    auditor, player = at_the_console(casino, visit), visit(casino, night.players[0], screen=PHONE)
    for hand_id, dealt_in, bets, words in (
        (
            no_small_blind,
            4,
            ["10"],
            f"{name(1)} had the button. The small blind was dead: it was due from seat 3, where"
            f" nobody was dealt in. {name(3)} had the big blind.",
        ),
        (
            no_button,
            5,
            ["10", "10", "5"],
            "The button was dead: it rested on seat 3, where nobody was dealt in."
            f" {name(3)} had the small blind. {name(4)} had the big blind. {name(5)} posted a big"
            " blind to play at once, instead of waiting for it.",
        ),
    ):
        auditor.go(f"/audit/hands/{hand_id}")
        player.go(f"/history/hands/{hand_id}")
        expect(auditor.page.locator(".blinds")).to_have_text(words)
        expect(auditor.page.locator(".replay [data-card]")).to_have_count(2 * dealt_in)
        for reader in auditor, player:
            expect(reader.page.get_by_label("Hand id", exact=True)).to_have_value(hand_id)
            assert sorted(reader.page.locator(".seat .stake b").all_text_contents()) == bets
            expect(reader.page.locator(".replay .dealer-button")).to_be_visible()
            steps_through(reader)
            expect(reader.page.get_by_role("group", name="Result")).to_be_visible()
        _, findings = player.check_deal(hand_id)
        assert [each.rpartition(": ")[2] for each in findings] == ["unchecked", "unchecked"]


def test_nobody_says_that_a_computer_played_for_an_absent_tournament_player(casino, visit):
    night = Night(casino, 3, TOURNAMENT)
    night.post(night.players[1], "away")
    hand = night.act("fold")["hand"]
    assert hand["status"] == "settled"
    for seat, words in (1, "for you while you were absent"), (2, "while they were absent"):
        player = visit(casino, night.players[seat])
        player.go(f"/history/hands/{hand['id']}")
        said = steps_through(player)
        assert [words in each for each in said] == [False, False, True]
        assert "computer" not in " ".join(said).lower()

    operator = at_the_console(casino, visit, f"/rooms/{night.id}")
    expect(operator.page.get_by_role("row", name=night.players[1].name)).to_contain_text("Absent")
    operator.does_not_see("computer")


def test_a_tie_for_third_is_shown_its_share_of_the_prize(casino, visit):
    night = Night(casino, 4, TOURNAMENT | {"payouts": [50, 30, 20]}, first_won_by=[0])
    night.act("all_in"), night.act("call"), night.act("call"), night.act("fold")
    while night.deal()["status"] != "lobby":
        night.all_in()
    tied = night.players[1], night.players[3]
    player = visit(casino, tied[0], screen=PHONE)
    player.go("/history/matches")
    player.press("Joint 3rd of 4")
    for each in tied:
        expect(row(player, "Standings", each.name)).to_contain_text("Prize: 200 coins")
