"""A damaged cash table or tournament pays what its records support (V1)."""

import pytest

from casino.admin.restore_tables import restore
from tests.support.logs import assert_sound
from tests.support.nights import CASH, TOURNAMENT, Night
from tests.support.scenes import active, on_both_databases
from tests.support.tables import Room

DAMAGE = ["UPDATE rooms SET state = '{'", "DELETE FROM rooms"]


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("in_a_hand", [True, False])
def test_a_cash_table_pays_its_last_stacks_and_all_that_was_bought_since(club, damage, in_a_hand):
    night = Night(club, 3, CASH, seats=5)
    ada, ben, cy = night.players
    night.fold_round(), night.deal()
    bought_in, still_deciding = night.join(300), night.join()
    night.post(ben, "buy-in", {"amount": 5})
    night.act("call"), night.act("fold")
    night.leave(2)
    if not in_a_hand:
        night.act("fold")
    club.sql(damage)
    assert night.get(ada)["status"] == "lobby"
    nets = [0, -5, 5] if in_a_hand else [-10, 10, 0]
    assert [player.coins for player in (ada, ben, cy)] == [(20_000 + net, 0) for net in nets]
    assert bought_in.coins == still_deciding.coins == (20_000, 0)
    assert active(still_deciding) == []


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_tournament_shares_its_pool_by_its_last_stacks(club, damage):
    night = Night(club, 3, TOURNAMENT, first_won_by=[2, 1])
    night.act("fold"), night.all_in(), night.deal()
    club.sql(damage)
    assert night.get()["status"] == "lobby"
    assert [player.coins for player in night.players] == [(20_000, 0), (19_500, 0), (20_500, 0)]


@on_both_databases
def test_a_cash_table_is_rebuilt_on_either_database(world):
    ada, ben = world.players(2)
    table = Room(ada, ben, seats=3, terms=CASH | {"computers": True})
    table.start()
    cy = world.player()
    cy.post(table.invite)
    table.post(cy, "buy-in", {"amount": 250})
    world.sql(DAMAGE[0])
    assert [player.coins for player in (ada, ben, cy)] == [(20_000, 0)] * 3
    assert_sound(world)


@pytest.mark.parametrize("terms", [CASH, TOURNAMENT], ids=["cash", "tournament"])
def test_after_a_restore_it_plays_on_with_a_deck_that_nobody_was_promised(club, terms):
    night = Night(club, 2, terms)
    before = night.act("call")
    with club.casino.write() as tx:
        assert restore(tx, None).voided == 1
    room = night.get()
    assert (room["status"], room["hand"]["status"]) == ("review", "voided")
    assert room["next_commitment"] != before["next_commitment"]
    assert night.deal()["hand"]["status"] == "open"
