"""What a void under release 1.1.0 left in the ledger of a table that is still running."""

import wallet
from casino.storage.migrations.versions.v0015_debts import VOUCH_FOR_RETURNED_LEAVERS
from tests.support.logs import assert_sound, void
from tests.support.nights import CASH, Night
from tests.support.older import as_release_1_1


def test_who_left_and_bought_in_again_during_the_voided_hand_keeps_it_committed(
    sandbox, monkeypatch
):
    change_escrow = wallet.change_escrow

    def as_released(connection, memo, *args):
        return change_escrow(connection, memo._replace(hand_id=None), *args)

    monkeypatch.setattr(wallet, "change_escrow", as_released)
    with as_release_1_1():
        night, operator = Night(sandbox, 3, CASH), sandbox.staff("operator")
    ben = night.players[1]
    night.act("raise", to=30)
    hand_id = night.act("fold")["hand"]["id"]
    night.post(ben, "leave"), ben.post(night.invite), night.post(ben, "buy-in", {"amount": 300})
    void(operator, hand_id)

    sandbox.sql('UPDATE wallets SET "copy" = NULL RETURNING 1')
    assert sandbox.sql(f"{VOUCH_FOR_RETURNED_LEAVERS} RETURNING player_id") == [(ben.id,)]
    assert ben.coins == (19_700, 300)
    assert operator.get("/v1/operator/overview")["rebuilt_wallets"] == []
    assert_sound(sandbox)
