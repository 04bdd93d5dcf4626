"""W1-W3 through HTTP, and what the ledger refuses by itself."""

import pytest
from sqlalchemy.exc import IntegrityError

import wallet
from tests.support.client import refused
from tests.support.tables import deal_stud, play_stud
from wallet.ledger import Entry, post

HOUR = 3600


def test_a_new_player_has_the_welcome_grant(make_world):
    assert make_world().player().coins == (20_000, 0)
    assert make_world(welcome_coins=7).player().coins == (7, 0)


def test_the_gift_is_due_at_once_and_then_every_24_hours(world):
    player = world.player()
    claimed = player.post("/v1/wallet/gifts")
    assert (claimed["balance"], claimed["next_gift_at"]) == (25_000, "2030-01-02T12:00:00.000Z")

    world.clock.advance(24 * HOUR - 0.001)
    with refused("gift_not_due") as problem:
        player.post("/v1/wallet/gifts")
    assert problem["next_gift_at"] == claimed["next_gift_at"]

    world.clock.advance(0.001)
    assert player.get("/v1/wallet")["gift_due"]
    assert player.post("/v1/wallet/gifts")["balance"] == 30_000


def test_missed_gifts_do_not_pile_up(world):
    player = world.player()
    world.clock.advance(72 * HOUR)
    player.post("/v1/wallet/gifts")
    with refused("gift_not_due"):
        player.post("/v1/wallet/gifts")


def test_the_statement_explains_the_balance_a_page_at_a_time(world):
    player, stranger = world.players(2)
    player.post("/v1/wallet/gifts")
    hands = [play_stud(player, 10, "fold") for _ in range(2)]
    play_stud(stranger)

    first = player.get("/v1/wallet/entries", limit=4)
    deal_stud(player)  # A newer entry must not shift the next page.
    second = player.get("/v1/wallet/entries", limit=4, cursor=first["next"])

    assert second["next"] is None
    entries = (first["items"] + second["items"])[::-1]
    assert [(e["reason"], e["amount"], e["balance"], e["hand_id"]) for e in entries] == [
        ("welcome", 20_000, 20_000, None),
        ("gift", 5000, 25_000, None),
        ("stake", -30, 24_970, hands[0]["id"]),
        ("payout", 20, 24_990, hands[0]["id"]),
        ("stake", -30, 24_960, hands[1]["id"]),
        ("payout", 20, 24_980, hands[1]["id"]),
    ]


def test_a_restart_refunds_nothing(world):
    player = world.player()
    deal_stud(player)
    world.restart()
    assert player.coins == (19_700, 300)


def test_every_transaction_sums_to_zero_and_a_settled_escrow_is_empty(world):
    player = world.player()
    for _ in range(10):
        play_stud(player)
    open_hand = deal_stud(player)
    total = "SELECT {0}, sum(amount) FROM ledger_entries {1} GROUP BY {0} HAVING sum(amount) <> 0"
    assert world.sql(total.format("transaction_id", "")) == []
    escrows = world.sql(total.format("account", "WHERE account LIKE 'escrow%'"))
    assert escrows == [(f"escrow:{open_hand['id']}", 300)]


def test_the_database_refuses_a_negative_balance_and_any_change_to_an_entry(world):
    player = world.player()
    for statement in [
        "UPDATE wallets SET balance = -1",
        "UPDATE ledger_entries SET amount = 1",
        "DELETE FROM ledger_entries",
    ]:
        with pytest.raises(IntegrityError):
            world.sql(statement)
    assert [entry["amount"] for entry in player.every("/v1/wallet/entries")] == [20_000]


def test_one_settlement_cannot_pay_twice(world):
    player = world.player()
    first = play_stud(player, kind="fold")
    deal_stud(player)  # so that there are committed coins for a second payout to draw on
    with pytest.raises(IntegrityError), world.casino.write() as tx:  # noqa: PT012
        stake = wallet.get_transaction(tx.connection, f"{first['id']}:stake")
        memo = wallet.Memo(f"{first['id']}:payout", "payout", tx.now)
        wallet.release_stakes(tx.connection, memo, stake, {player.id: 200})
    assert player.coins == (19_600, 300)


@pytest.mark.parametrize("amounts", [(5, -4), (0.5, -0.5)])
def test_the_ledger_takes_only_whole_coins_that_sum_to_zero(amounts):
    legs = [Entry(wallet.HOUSE, amount) for amount in amounts]
    with pytest.raises(ValueError, match="sum to zero"):
        post(None, wallet.Memo("id", "gift", 0), legs)
