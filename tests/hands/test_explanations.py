"""Every client gets a finished hand in words, from its own reader's side."""

from tests.plugin.high_card import HighCard
from tests.support.logs import AUDIT, bodies, export, void
from tests.support.tables import Room, deal_stud, holdem_deck, play_stud


def test_the_headline_is_each_readers_net_and_stays_out_of_the_log(quick_world):
    world = quick_world()
    world.shuffler.stack(holdem_deck("Ah Kc", "As Qd", board="Ad 9c 5h 3s Js"))
    ada, nour = world.player(name="Ada"), world.player(name="نور")
    table = Room(ada, nour)
    assert table.start()["hand"]["explanation"] is None
    table.act("all_in")
    hand_id, auditor = table.act("call")["hand"]["id"], world.staff()
    hers, theirs = (table.get(each)["hand"]["explanation"] for each in table.players)
    assert (hers["headline"], hers["net"]) == ("You lose 5,000", -5000)
    assert hers["lines"][0].startswith("The pot of 10,000 goes to \u2068نور\u2069, with a pair")
    assert (theirs["headline"], "Against Ada" in theirs["lines"][0]) == ("You win 5,000", True)
    assert ada.get(f"/v1/me/hands/{hand_id}")["explanation"] == hers
    audited = auditor.get(f"{AUDIT}/hands/{hand_id}")["explanation"]
    assert (audited["headline"], audited["net"]) == ("\u2068نور\u2069 wins 5,000", None)
    assert "kicker" not in str(bodies(export(auditor)))


def test_a_voided_hand_says_what_was_taken_or_given_back(make_world):
    world = make_world(welcome_coins=300)
    ada, bo = world.players(2)
    operator = world.staff("operator")

    def win(player):
        world.shuffler.stack("As Ad 9c 5h 3s Kh Kc 9d 5c 4c")
        return play_stud(player)

    def after_void(player, hand):
        void(operator, hand["id"])
        words = player.get(f"/v1/me/hands/{hand['id']}")["explanation"]
        assert (words["headline"], words["net"]) == ("Hand voided", 0)
        assert words["lines"][0] == "An operator voided this hand: A misdeal."
        return words["lines"][1:]

    assert after_void(ada, win(ada)) == ["The 300 that you had won was taken back."]
    assert after_void(ada, deal_stud(ada)) == [
        "The 300 that you had put on the table was given back."
    ]
    folded = play_stud(ada, 50, "fold")
    assert after_void(ada, folded) == ["The 50 that you had lost was given back."]
    won, _ = win(bo), deal_stud(bo, 160)
    assert after_void(bo, won) == [
        "You had won 300. 120 of it was taken back, and you owe 180, out of the coins that you "
        "have in play."
    ]
    cy = world.player()
    won, _ = win(cy), deal_stud(cy, 200)
    operator.post(f"/v1/operator/hands/{won['id']}/void", {"reason": "a misdeal"})
    assert cy.get(f"/v1/me/hands/{won['id']}")["explanation"]["lines"] == [
        "An operator voided this hand: a misdeal.",
        "You had won 300. None of it could be taken back, and you owe 300, out of the coins that "
        "you have in play.",
    ]


def test_an_opponent_named_you_is_not_taken_for_the_reader(quick_world):
    world = quick_world()
    world.shuffler.button_first = True
    table = Room(world.player(), world.player(name="you"))
    table.start()
    assert table.act("fold")["hand"]["explanation"]["lines"] == [
        "The pot of 50 goes to “you”, as everyone else folded."
    ]


def test_a_game_with_no_words_or_faulty_ones_still_gets_a_headline(quick_world):
    class TongueTied(HighCard):
        def explain(self, result, names):
            raise RuntimeError

    for game in (HighCard(), TongueTied()):
        world = quick_world(games=[game])
        world.shuffler.stack("2c Ah")
        ada, url = world.player(), "/v1/games/high-card/hands"
        hand = ada.post(url, {"stake": 40})
        over = ada.post(f"{url}/{hand['id']}/actions", {"turn": hand["turn"], "type": "higher"})
        assert over["explanation"] == {"headline": "You win 40", "net": 40, "lines": []}
