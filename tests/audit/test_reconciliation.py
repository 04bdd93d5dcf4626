"""The books balance while play goes on, and each kind of damage shows."""

import json
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from casino.audit.reconcile import reconcile
from casino.cli.reconcile import command
from casino.journal.sealer import seal
from casino.storage.checksums import checksum
from tests.support.damage import unguarded
from tests.support.logs import AUDIT
from tests.support.tables import Room, act_stud, deal_stud, play_stud


@pytest.fixture
def copied(evening, whole_log, quick_world):
    """The evening's books, with the database's guards taken off."""
    world = quick_world()
    source, target = (each.casino.settings.database_url.database for each in (evening.world, world))
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
    return unguarded(world)


def test_the_totals_add_up(evening):
    report = evening.operator.get(f"{AUDIT}/reconciliation")
    totals = report["totals"]
    coins = [player.coins for player in (evening.ada, evening.bob, evening.cy)]
    assert report["balanced"]
    assert totals["in_wallets"] == sum(balance for balance, _ in coins)
    assert totals["committed"] == sum(committed for _, committed in coins) == 10_300
    assert totals["in_escrow"] == totals["on_tables"] == 15_300
    assert totals["granted"] == 60_000
    assert totals["in_wallets"] + totals["in_escrow"] + totals["house"] == 0


def test_play_and_sealing_between_its_reads_do_not_upset_it(world, monkeypatch):
    ada, bob = world.players(2)
    room = Room(ada, bob)
    room.start()
    play_stud(ada)
    seal(world.casino)
    play_stud(ada)
    hands = [deal_stud(bob)]
    before = reconcile(world.casino)
    assert (before.balanced, before.counts.records) == (True, 5)

    def with_play_between(items):
        yield from items
        act_stud(bob, hands[-1])
        hands.append(deal_stud(bob))
        room.step()
        seal(world.casino)

    with monkeypatch.context() as patch:
        for module in ("storage.paging", "audit.reconcile"):
            patch.setattr(f"casino.{module}.cooperatively", with_play_between)
        assert reconcile(world.casino) == before
    assert len(hands) > 5
    assert reconcile(world.casino).balanced


ENTER = (
    "INSERT INTO ledger_entries (transaction_id, leg, account, amount, reason, at, game) VALUES "
)
DAMAGE = [
    ("UPDATE ledger_entries SET amount = amount + 1 WHERE id = 2", "transactions", "sums to +1"),
    ("UPDATE wallets SET balance = balance + 1", "balances", "its entries"),
    ("UPDATE wallets SET committed = 0", "balances", "its stakes"),
    ("DELETE FROM wallets WHERE player_id = :ada", "balances", "has no wallet"),
    ("DELETE FROM hands WHERE status = 'open' AND match_id IS NULL", "escrows", "its table, 0"),
    ("UPDATE rooms SET state = json_set(state, '$.match.players[0].stack', 1)", "escrows", "holds"),
    ("UPDATE rooms SET state = '{'", "escrows", "cannot be read"),
    ("UPDATE rooms SET status = 'lobby'", "settlements", "no room is playing it"),
    ("DELETE FROM ledger_entries WHERE hand_id = :bet", "settlements", "not in the ledger"),
    (
        "UPDATE ledger_entries SET amount = 2 * amount WHERE hand_id = :bet",
        "settlements",
        "differs",
    ),
    (ENTER + "('x', 0, 'house', 0, 'payout', 0, 'holdem')", "settlements", "in no record"),
    ("UPDATE hands SET status = 'voided' WHERE id = :bet", "settlements", "the log has it settled"),
    ("DELETE FROM hands WHERE id = :bet", "settlements", "is not stored"),
    ("DELETE FROM audit_log WHERE sequence = 4", "log", "Record 5 was changed"),
    ("DELETE FROM audit_log WHERE sequence = 4", "settlements", "no record of it"),
    ("DELETE FROM audit_log WHERE sequence = 7", "settlements", "was never recorded"),
    (
        "DELETE FROM audit_log WHERE sequence = 1",
        "settlements",
        ":welcome is in the ledger, but in",
    ),
    ("UPDATE audit_log SET body = '[]' WHERE sequence = 4", "log", "cannot be read"),
    (
        "UPDATE audit_log SET body = json_set(body, '$.players[0].stack_after', 1)"
        " WHERE sequence = 4",
        "settlements",
        "the stacks call for",
    ),
    (
        "UPDATE audit_log SET body = json_set(body, '$.players[0].stack', 1)"
        " WHERE type = 'match_settled'",
        "settlements",
        "but the hands left",
    ),
    (
        "INSERT INTO audit_queue (type, version, body)"
        " SELECT type, version, unpacked(body) FROM audit_log WHERE sequence = 4",
        "settlements",
        "has the same hand",
    ),
]


@pytest.mark.parametrize(("damage", "check", "detail"), DAMAGE)
def test_damage_is_caught(copied, evening, damage, check, detail):
    assert reconcile(copied.casino).balanced
    copied.sql(damage, ada=evening.ada.id, bet=evening.bet["id"])
    report = reconcile(copied.casino)
    assert not report.balanced
    assert any(d.check == check and detail in d.detail for d in report.discrepancies), report


def test_stacks_that_a_room_vouches_for_but_no_hand_left_are_caught(copied):
    copied.sql("UPDATE rooms SET state = json_set(state, '$.match.players[0].stack', 1)")
    ((state,),) = copied.sql("SELECT state FROM rooms")
    copied.sql("UPDATE rooms SET checksum = :checksum", checksum=checksum(state))
    details = [each.detail for each in reconcile(copied.casino).discrepancies]
    assert "other stacks than its hands left" in details[0] and "its table" in details[1]


def test_the_command_exits_by_its_verdict(copied, tmp_path):
    def run(*options, **environ):
        environ = copied.environ | environ
        return CliRunner().invoke(command, options, env=environ, catch_exceptions=False)

    assert run().exit_code == 0
    assert json.loads(run("--json").stdout)["balanced"]
    copied.sql("UPDATE wallets SET balance = balance + 1")
    assert (failed := run()).exit_code == 1 and "do NOT balance" in failed.output
    elsewhere = run(CASINO_DATABASE_URL=f"sqlite:///{tmp_path}/none.db")
    assert elsewhere.exit_code == 1 and "There is no database" in elsewhere.output
