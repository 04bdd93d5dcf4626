"""The page's check of a deal, against a server that lies."""

from copy import deepcopy

from msgspec import convert, to_builtins
from playwright.sync_api import expect

from casino.core.shuffle import ClientSeed, HiddenDeck, NextDeal, Shuffler, proof
from games.contract import DECK

FAILS = "This deal fails the check"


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
    assert player.is_told(voided)[0] == "Only partly checked"


def test_holdem_cards_must_come_in_the_order_of_dealing(casino, visit):
    room = casino.room(3)
    room.start()
    while room.get()["status"] == "playing":
        room.step()
    honest = room.players[0].every("/v1/me/hands")[-1]
    player = visit(casino, room.players[0])
    player.go("/")
    verdict, findings = player.is_told(honest)
    assert verdict == "Only partly checked"
    assert [finding.rpartition(": ")[2] for finding in findings] == ["unchecked", "unchecked"]

    moved_button, late_flop = deepcopy(honest), deepcopy(honest)
    moved_button["table"]["button"] = (honest["table"]["button"] + 1) % 3
    late_flop["table"]["board"].reverse()
    for hand in (moved_button, late_flop):
        verdict, findings = player.is_told(hand)
        assert verdict == FAILS
        assert findings[-1].endswith("in its proper turn: failed")
