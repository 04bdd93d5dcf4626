"""An entry that pays a hand or a match out says what that came to."""

from tests.support.logs import void
from tests.support.nights import CASH, TOURNAMENT, Night
from tests.support.tables import deal_stud, play_stud

ACES, KINGS = "As Ad 2c 7h 9d", "Ks Kd 3c 8h Td"


def paid_out(player):
    """Oldest first. A page of one, or a stream, has none of the earlier entries to hand."""
    entries = player.every("/v1/wallet/entries", limit=1)[::-1]
    assert entries == player.every("/v1/wallet/entries")[::-1]
    assert entries == player.get("/v1/wallet", after=0)["entries"]
    return [(e["reason"], e["amount"], e["net"]) for e in entries if e["net"] is not None]


def test_house_hands(sandbox):
    ada, operator = sandbox.player(), sandbox.staff("operator")
    folded = play_stud(ada, kind="fold")
    for cards in (f"{KINGS} {ACES}", f"{ACES} {KINGS}"):
        ada.put("/v1/sandbox/next-deal", {"game": "caribbean-stud", "cards": cards.split()})
        play_stud(ada)
    void(operator, deal_stud(ada)["id"])
    void(operator, folded["id"])
    assert paid_out(ada) == [
        ("payout", 200, -100),
        ("payout", 0, -300),
        ("payout", 600, 300),
        ("void", 300, 0),
    ]


def test_a_cash_game_counts_every_buy_in_and_no_other_game(sandbox):
    night = Night(sandbox, 2, CASH, first_won_by=[1])
    loser, winner = night.players
    night.all_in()
    play_stud(winner, ante=1, kind="fold")
    night.post(loser, "buy-in", {"amount": 500})
    night.post(night.host, "end")
    assert paid_out(loser) == [("cash_out", 500, -1000)]
    assert paid_out(winner) == [("payout", 2, -1), ("cash_out", 2000, 1000)]
    assert [each.every("/v1/me/matches")[0]["net"] for each in (loser, winner)] == [-1000, 1000]


def test_a_prize_counts_the_buy_in(sandbox):
    night = Night(sandbox, 2, TOURNAMENT, first_won_by=[1])
    night.all_in()
    night.wait(40)
    assert [paid_out(each) for each in night.players] == [[], [("prize", 1000, 500)]]
