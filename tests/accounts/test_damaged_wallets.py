"""A damaged wallet is rebuilt from the ledger and reported, and holds nobody up (V1)."""

import pytest

import wallet
from tests.support.client import refused
from tests.support.logs import AUDIT, assert_sound, void
from tests.support.nights import CASH, TOURNAMENT, Night
from tests.support.tables import act_stud, deal_stud, play_stud

THEIRS = "WHERE player_id = :player"
DAMAGE = [
    f"UPDATE wallets SET {change} {THEIRS}"
    for change in (
        *("committed = 0", "committed = committed + 1", "owed = 7", "next_gift_at = 5"),
        *("balance = balance + 1", "balance = 0", "balance = 9223372036854775807"),
    )
] + [f"DELETE FROM wallets {THEIRS}"]
ONLY_ON_SQLITE = [
    f"UPDATE wallets SET {change} {THEIRS}"
    for change in ("balance = 'x'", "balance = ''", "balance = -5", "balance = 0.5", "owed = x'00'")
]


def damage(world, player, statement):
    if statement in ONLY_ON_SQLITE:
        world.sql("PRAGMA ignore_check_constraints = ON")
    world.sql(statement, player=player.id)
    if statement in ONLY_ON_SQLITE:
        world.sql("PRAGMA ignore_check_constraints = OFF")


def every_damage(world):
    return DAMAGE + (ONLY_ON_SQLITE if "sqlite" in world.environ["CASINO_DATABASE_URL"] else [])


def reported(operator):
    rebuilt = operator.get("/v1/operator/overview")["rebuilt_wallets"]
    return [each["player_id"] for each in rebuilt]


@pytest.mark.parametrize("ending", ["leave", "close", "void"])
def test_everyone_at_its_table_is_paid(sandbox, ending, caplog):
    operator = sandbox.staff("operator")
    for statement in every_damage(sandbox):
        night = Night(sandbox, 2, CASH)
        ada, bo = night.players
        hand = night.fold_round()["hand"]
        damage(sandbox, ada, statement)
        if ending == "void":
            void(operator, hand["id"])
        if ending == "close":
            operator.post(f"/v1/operator/rooms/{night.id}/close", {"reason": "Closing."})
        else:
            night.leave(1), night.leave(0)
        blind = 0 if ending == "void" else 5
        assert reported(operator)[0] == ada.id, statement
        assert (ada.coins, bo.coins) == ((20_000 - blind, 0), (20_000 + blind, 0)), statement
    assert caplog.text.count("wallet damaged") == len(every_damage(sandbox))
    assert_sound(sandbox)


def test_it_never_shows_or_pays_from_a_wrong_figure(world):
    operator = world.staff("operator")
    for statement in every_damage(world):
        ada = world.player()
        ada.post("/v1/wallet/gifts")
        hand, right = deal_stud(ada), ada.get("/v1/wallet")
        damage(world, ada, statement)
        seen = operator.get(f"{AUDIT}/players/{ada.id}")
        assert (seen["balance"], seen["committed"], seen["owed"]) == (24_700, 300, 0), statement
        assert (ada.get("/v1/wallet"), reported(operator)[0]) == (right, ada.id), statement
        damage(world, ada, statement)
        act_stud(ada, hand, "fold")
        assert ada.every("/v1/wallet/entries")[0]["balance"] == 24_900, statement
        damage(world, ada, statement)
        with refused("gift_not_due"):
            ada.post("/v1/wallet/gifts")
    assert_sound(world)


def test_a_balance_that_is_too_high_buys_nothing(make_world):
    world = make_world(welcome_coins=10)
    damage(world, ada := world.player(), f"UPDATE wallets SET balance = 5000 {THEIRS}")
    with refused("insufficient_coins"):
        deal_stud(ada)


def test_a_whole_row_from_an_earlier_time_is_not_believed(world):
    ada = world.player()
    ((copy,),) = world.sql('SELECT "copy" FROM wallets')
    play_stud(ada, 100, "fold")
    world.sql('UPDATE wallets SET balance = 20000, "copy" = :copy', copy=copy)
    assert ada.coins == (19_900, 0)


def test_reconciliation_reports_it_and_has_it_rebuilt(world):
    ada, auditor = world.player(), world.staff()
    deal_stud(ada)
    for count, statement in enumerate(every_damage(world), 1):
        damage(world, ada, statement)
        first = auditor.get(f"{AUDIT}/reconciliation")
        if "next_gift_at" in statement:  # It is no part of the books.
            ada.get("/v1/wallet")
        else:
            assert {each["check"] for each in first["discrepancies"]} == {"balances"}, statement
        second = auditor.get(f"{AUDIT}/reconciliation")
        assert (second["balanced"], len(second["rebuilt_wallets"])) == (True, count), statement


def test_the_ledger_alone_gives_what_is_committed_and_owed(sandbox):
    operator = sandbox.staff("operator")
    Night(sandbox, people := sandbox.players(3), TOURNAMENT, first_won_by=[1]).all_in()
    ada = people[0]
    for each in people:
        each.post(f"/v1/games/holdem/rooms/{each.get('/v1/me')['active'][0]['id']}/leave")
    night = Night(sandbox, people, CASH, first_won_by=[1])
    night.act("raise", to=50), night.act("call"), night.act("call")
    night.act("raise", to=50), night.act("call"), night.act("fold")
    hand = night.get()["hand"]
    night.leave(0)
    night.players[0] = ada
    ada.post(night.invite)
    night.post(ada, "buy-in", {"amount": 950})
    void(operator, hand["id"])  # It pays Ada's 50 back, and her 950 stay committed.
    night.deal()
    night.post(ada, "buy-in", {"amount": 20})
    right = [each.get("/v1/wallet") for each in people]
    assert right[0]["committed"] == 970
    sandbox.sql("DELETE FROM wallets")
    assert [each.get("/v1/wallet") for each in people] == right


def test_a_sound_wallet_costs_no_look_at_its_history(world, monkeypatch):
    ada = world.player()
    monkeypatch.setattr(wallet.rows, "whole_history", lambda *_: pytest.fail("It read history."))
    ada.post("/v1/wallet/gifts")
    play_stud(ada, 100, "fold")
    assert ada.coins == (24_900, 0)
