"""The page's check of a deal, against a server that lies and a network that fails."""

import re
from copy import deepcopy

from msgspec import convert, to_builtins
from playwright.sync_api import expect

from casino.core.shuffle import ClientSeed, HiddenDeck, NextDeal, Shuffler, proof
from games.contract import DECK
from tests.support.nights import CASH, Night
from tests.web.nights import lose_answers, sits
from tests.web.stream import StreamTap
from tests.web.visitor import in_a_sandbox

FAILS, PARTLY = "This deal fails the check", "Only partly checked"


def redeal(hand, secret, seeds):
    """Make the hand an honest one, but of another deck or other seeds."""
    commitment = HiddenDeck(secret).commitment
    seeds = convert(seeds, list[ClientSeed])
    deck = Shuffler().deal(NextDeal(secret, commitment), seeds).deck
    hand.update(commitment=commitment, proof=to_builtins(proof(secret, seeds, deck[:10])))
    hand["table"].update(player_cards=deck[:5], dealer_cards=deck[5:10])


def test_each_kind_of_lie_about_a_stud_hand_fails_its_own_check(casino, visit):
    account = casino.player()
    player = visit(casino, account)
    player.go("/play/caribbean-stud")
    player.press("Add a chip to the ante", "Deal", "Bet 50")
    expect(player.link("Review")).to_be_visible()
    [honest] = account.every("/v1/me/hands")
    assert player.is_told(honest) == ("This deal checks out", [])
    player.is_accessible()

    secret = casino.staff().get(f"/v1/audit/hands/{honest['id']}")["deal"]["secret"]
    opened = honest["proof"]["cards"]
    unseen = next(card for card in DECK if all(card != each["card"] for each in opened))
    sealed = next(at for at in range(52) if all(at != each["position"] for each in opened))

    def another_deck(hand):
        redeal(hand, "ab" * 32, hand["proof"]["client_seeds"])

    def another_seed(hand):
        redeal(hand, secret, [{"seat": 0, "seed": "cd" * 16}])

    def a_changed_hash(hand):
        hand["proof"]["hashes"][sealed] = "0" * 64

    def a_swapped_card(hand):
        hand["proof"]["cards"][0]["card"] = hand["table"]["player_cards"][0] = unseen

    def traded_hands(hand):
        table = hand["table"]
        table["player_cards"], table["dealer_cards"] = table["dealer_cards"], table["player_cards"]

    def traded_hands_and_indexes(hand):
        traded_hands(hand)
        for each in hand["proof"]["cards"]:
            each["index"] = (each["index"] + 5) % 10

    def no_opened_cards(hand):
        hand["proof"]["cards"] = []

    lies = {
        another_deck: "The deck is the one promised",
        another_seed: "own seed",
        a_changed_hash: "All 52 sealed cards",
        a_swapped_card: "Each opened card",
        traded_hands: "in its proper turn",
        traded_hands_and_indexes: "Each opened card",
        no_opened_cards: "in its proper turn",
    }
    for lie, caught_by in lies.items():
        hand = deepcopy(honest)
        lie(hand)
        verdict, findings = player.is_told(hand)
        assert verdict == FAILS, lie.__name__
        assert caught_by in findings[0], lie.__name__
        # The signed log has the true commitment, so another deck fails the receipt too.
        assert len(findings) == (2 if lie is another_deck else 1), lie.__name__

    voided = {**honest, "status": "voided", "void_reason": "A fault.", "table": None}
    assert player.is_told(voided)[0] == PARTLY


def test_holdem_cards_must_come_in_the_order_of_dealing(casino, visit):
    room = casino.room(3)
    room.start()
    while room.get()["status"] == "playing":
        room.step()
    honest = room.players[0].every("/v1/me/hands")[-1]
    player = visit(casino, room.players[0])
    player.go("/")
    verdict, findings = player.is_told(honest)
    assert verdict == PARTLY
    assert [finding.rpartition(": ")[2] for finding in findings] == ["unchecked", "unchecked"]

    moved_button, late_flop = deepcopy(honest), deepcopy(honest)
    moved_button["table"]["button"] = (honest["table"]["button"] + 1) % 3
    late_flop["table"]["board"].reverse()
    for hand in (moved_button, late_flop):
        verdict, findings = player.is_told(hand)
        assert verdict == FAILS
        assert findings[-1].endswith("in its proper turn: failed")


def unchecked(player, hand):
    """How many findings a partly checked deal leaves open. Its verdict must guess at no cause."""
    verdict, findings = player.check_deal(hand["id"])
    assert verdict == PARTLY
    expect(player.page.get_by_role("dialog")).not_to_contain_text(re.compile("device|Quick Match"))
    return len(findings)


@in_a_sandbox
def test_a_browser_that_was_offline_across_deals_says_only_what_it_missed(casino, visit):
    night = Night(casino, 2, CASH)
    player = sits(visit, night, 0)
    player.excuse("ERR_INTERNET_DISCONNECTED")
    stream = StreamTap(player)
    player.page.reload()
    player.sees("Your turn")
    stream.hold()  # Going offline does not cut a connection that is already open.
    player.context.set_offline(True)
    night.fold_round()
    hands = []
    for _ in range(2):
        night.deal()
        hands.append(night.fold_round()["hand"])
    night.deal()
    player.context.set_offline(False)
    stream.release()
    player.sees("Hand 4")

    # It saw the second hand's commitment during the first, and nothing of the third's.
    assert unchecked(player, hands[0]) == 1
    player.sees("this browser has no note of sending a seed for this hand")
    assert unchecked(player, hands[1]) == 2
    player.sees("This browser has no note of this hand's commitment from before the deal.")


@in_a_sandbox
def test_a_seed_that_did_not_arrive_is_told_from_one_whose_answer_was_lost(casino, visit):
    night = Night(casino, 2, CASH)
    player = sits(visit, night, 0)
    player.sees("Your turn")

    def next_hand():
        commitment = night.get()["next_commitment"]
        with player.page.expect_event("requestfailed", lambda r: commitment in (r.post_data or "")):
            night.fold_round()
        return night.deal()["hand"]

    player.excuse("ERR_FAILED")
    player.page.route("**/next-hand*", lambda route: route.abort())
    late = next_hand()
    lose_answers(player, "**/next-hand*", times=None)
    unanswered = next_hand()
    night.fold_round()

    assert unchecked(player, late) == 1
    player.sees("It tried to send one, and never heard that it had arrived in time.")
    assert player.check_deal(unanswered["id"]) == ("This deal checks out", [])


def test_a_house_deal_whose_answer_was_lost_is_still_checked_in_full(casino, visit):
    account = casino.player()
    player = visit(casino, account)
    player.go("/play/caribbean-stud")
    lose_answers(player, "**/caribbean-stud/hands", times=None)
    player.press("Add a chip to the ante")
    with player.page.expect_event("requestfailed", lambda asked: asked.url.endswith("/hands")):
        player.press("Deal")
    player.page.reload()
    player.press("Bet 50")
    expect(player.link("Review")).to_be_visible()
    [hand] = account.every("/v1/me/hands")
    assert player.check_deal(hand["id"]) == ("This deal checks out", [])


@in_a_sandbox
def test_an_accepted_seed_that_the_proof_leaves_out_is_said_to_be_missing(casino, visit):
    night = Night(casino, 2, CASH)
    player = sits(visit, night, 0)
    player.sees("Your turn")
    night.fold_round()
    kept = f"Object.values(JSON.parse(localStorage['casino.deals.{night.players[0].id}']))"
    player.page.wait_for_function(f"() => {kept}.some((deal) => deal.seed)")
    night.deal()
    hand_id = night.fold_round()["hand"]["id"]
    hand = night.players[0].get(f"/v1/me/hands/{hand_id}")
    hand["proof"].update(client_seeds=[], cards=[])
    hand["table"] = None
    assert player.is_told(hand)[0] == PARTLY
    player.sees("The casino accepted this browser's seed, but the proof has none from your seat.")
