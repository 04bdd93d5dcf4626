"""A restore mends what the ledger can vouch for, and collects what an erased player owes."""

import pytest

from tests.admin.test_void_debts import won_all
from tests.support.commands import assert_refused, command
from tests.support.logs import assert_sound, bodies, void
from tests.support.operators import Operator
from tests.support.scenes import on_both_databases
from tests.support.tables import deal_stud


@on_both_databases
@pytest.mark.parametrize("in_a_hand", [False, True])
def test_a_damaged_wallet_is_rebuilt_and_reported(world, tmp_path, new_url, in_a_hand):
    operator, (damaged, sound) = Operator(world, tmp_path, new_url), world.players(2)
    if in_a_hand:
        deal_stud(damaged)
    world.sql("UPDATE wallets SET balance = 7 WHERE player_id = :id", id=damaged.id)

    told = operator.restore(operator.back_up())

    assert f"Rebuilt the wallet of {damaged.id}. Its balance was 7, not " in told
    assert damaged.coins == sound.coins == (20_000, 0)
    assert_sound(world)
    assert "Rebuilt" not in operator.restore(operator.back_up())


def test_someone_erased_since_pays_their_debt_first(quick_sandbox, tmp_path, new_url):
    sandbox = quick_sandbox
    operator, staff = Operator(sandbox, tmp_path, new_url), sandbox.staff("operator")
    night, hand_id = won_all(sandbox, people=3)
    debtor = night.players[1]
    night.deal()
    void(staff, hand_id)
    assert debtor.get("/v1/wallet")["owed"] > 0
    backup = operator.back_up()
    staff.post(f"/v1/operator/rooms/{night.id}/close", {"reason": "Asked to."})
    debtor.post("/v1/me/erasure")

    assert "erasures 1" in operator.restore(backup)

    log = assert_sound(sandbox)
    assert len(bodies(log, "account_closed")) == 1
    assert bodies(log, "debt_written_off") == []
    assert sandbox.sql("SELECT max(owed) FROM wallets") == [(0,)]


def test_an_earlier_releases_dump_is_not_served_after_its_restore_failed(
    first_release, new_url, tmp_path
):
    (old, _), new, dump = first_release("postgres"), new_url("postgres"), tmp_path / "dump"
    assert command(old, "backup", dump)[0] == 0

    code, output = command(new, "restore", dump, "--replaces", f"sqlite:///{tmp_path}/typo.db")

    assert (code, "There is no database" in output) == (1, True)
    assert_refused(new, "is a backup")
    assert command(new, "restore", "--replaces", old)[0] == 0
