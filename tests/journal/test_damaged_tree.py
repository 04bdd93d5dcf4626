"""Damage or a wrong key never makes the casino sign a second history (D3, V1)."""

import json
from contextlib import closing

import pytest

from casino.core.problems import SetupError
from casino.core.signed_note import SigningKey
from casino.journal import tree
from casino.server.housekeeping import run_housekeeping
from tests.support.checker import documented, root_of_records, text_at
from tests.support.client import refused
from tests.support.commands import command
from tests.support.damage import unguarded
from tests.support.logs import AUDIT, assert_sound, export, rechain
from tests.support.rows import watching
from tests.support.scenes import lose_a_coin, on_both_databases
from tests.support.world import World

SIZE = 7


class Signed:
    """A casino with `SIZE` records, and every checkpoint that it has given."""

    def __init__(self, world):
        self.world, self.key = unguarded(world), text_at(world, "key")
        self.notes = [text_at(world, "checkpoint")]
        self.player, self.auditor = world.player(), world.staff()
        for _ in range(SIZE - 1):
            self.notes.append(text_at(world, "checkpoint"))
            lose_a_coin(self.player)
        self.notes.append(text_at(world, "checkpoint"))
        self.hands = self.player.every("/v1/me/hands")[::-1]
        self.rows = self.stored()

    def stored(self):
        return self.world.sql("SELECT * FROM audit_tree ORDER BY sequence")

    def receipt(self, hand):
        return self.player.get(f"/v1/me/hands/{hand['id']}/receipt")

    def found(self):
        return [d["detail"] for d in self.auditor.get(f"{AUDIT}/reconciliation")["discrepancies"]]

    def assert_one_history(self):
        latest = text_at(self.world, "checkpoint")
        size, _ = documented.open_checkpoint(latest, self.key)
        for earlier, note in enumerate(self.notes):
            for later, then in ((size, latest), (SIZE - 1, self.notes[SIZE - 1])):
                if earlier <= later:
                    proof = self.world.visitor.get("/v1/log/consistency", from_=earlier, to=later)
                    documented.check_extends(note, then, proof["hashes"], self.key)
        for hand in self.hands:
            documented.check_receipt(self.receipt(hand), self.key)

    def assert_signs_nothing(self, record):
        before = self.world.sql("SELECT note FROM audit_checkpoint")
        for _ in range(2):
            with refused("unavailable") as problem:
                self.world.visitor.get("/v1/log/checkpoint")
            assert f"Record {record} " in problem["detail"]
            lose_a_coin(self.player)
            run_housekeeping(self.world.casino)
        assert self.world.sql("SELECT note FROM audit_checkpoint") == before


@pytest.fixture
def signed(world, monkeypatch):
    monkeypatch.setattr(tree, "BATCH", 3)
    return Signed(world)


def flip(world, sequence, byte=0):
    [(hashes,)] = world.sql("SELECT hashes FROM audit_tree WHERE sequence = :n", n=sequence)
    flipped = hashes[:byte] + bytes([hashes[byte] ^ 1]) + hashes[byte + 1 :]
    world.sql("UPDATE audit_tree SET hashes = :h WHERE sequence = :n", h=flipped, n=sequence)


def as_released(world):
    world.sql("DELETE FROM audit_checkpoint")
    world.restart()


@on_both_databases
def test_a_bit_flipped_in_any_hash_of_the_tree_changes_nothing_that_is_served(signed, caplog):
    for row in signed.rows:
        for byte in range(0, len(row.hashes), 32):
            flip(signed.world, row.sequence, byte)
            signed.assert_one_history()
            signed.found()  # A hash that no proof needs is left to reconciliation.
            assert text_at(signed.world, "checkpoint") == signed.notes[-1]
            assert signed.stored() == signed.rows
            assert "tree damaged" in caplog.text
            caplog.clear()


TREE_DAMAGE = [
    "DELETE FROM audit_tree WHERE sequence = 1",
    "DELETE FROM audit_tree WHERE sequence = 4",
    f"DELETE FROM audit_tree WHERE sequence = {SIZE}",
    "DELETE FROM audit_tree",
    "UPDATE audit_tree SET hashes = 'x' WHERE sequence IN (3, 6)",
    *(
        f"INSERT INTO audit_tree SELECT {extra}, hashes FROM audit_tree WHERE sequence = 1"
        for extra in (0, SIZE + 1, 900)
    ),
    "UPDATE audit_checkpoint SET note = replace(note, '7', '6')",
    "UPDATE audit_checkpoint SET public_key = 'x'",
]


@on_both_databases
def test_reconciliation_finds_damage_to_the_tree_which_is_then_rebuilt(signed):
    for damage in TREE_DAMAGE:
        signed.world.sql(damage)
        [found] = signed.found()
        assert "is damaged" in found, damage
        run_housekeeping(signed.world.casino)
        assert (signed.stored(), signed.found()) == (signed.rows, []), damage


@pytest.mark.parametrize(
    "damage",
    [
        *TREE_DAMAGE,
        *(f"UPDATE audit_checkpoint SET {change}" for change in ("size = 3", "root = 'x'")),
        "DELETE FROM audit_checkpoint",
    ],
)
def test_the_log_goes_on_from_a_damaged_tree_as_if_it_were_sound(quick_world, damage):
    signed = Signed(quick_world())
    signed.world.sql(damage)
    lose_a_coin(signed.player)
    signed.assert_one_history()
    note, records = text_at(signed.world, "checkpoint"), export(signed.auditor)
    assert documented.open_checkpoint(note, signed.key) == (SIZE + 1, root_of_records(records))


@on_both_databases
@pytest.mark.parametrize("released", [False, True])
def test_nothing_is_sealed_or_signed_over_lost_records_until_they_are_back(signed, released):
    world, tables = signed.world, ("audit_log", "audit_index", "audit_index_players")
    for table in tables:
        world.sql(f"CREATE TABLE kept_{table} AS SELECT * FROM {table} WHERE sequence > 5")
        world.sql(f"DELETE FROM {table} WHERE sequence > 5")
    if released:
        as_released(world)
    else:
        assert "The log ends at record 5, but 7 were signed." in signed.found()
    signed.assert_signs_nothing(6)
    for table in tables:
        world.sql(f"INSERT INTO {table} SELECT * FROM kept_{table}")
    signed.assert_one_history()
    assert len(assert_sound(world)) == SIZE + 2


@pytest.mark.parametrize("change", ["hash = previous", "body = '{}'", "type = 'void'"])
def test_nothing_is_signed_after_a_changed_record(signed, change):
    signed.world.sql(f"UPDATE audit_log SET {change} WHERE sequence = {SIZE}")
    signed.assert_signs_nothing(SIZE)
    assert f"Record {SIZE} was changed, or one before it removed." in signed.found()


def test_a_log_that_was_changed_and_chained_again_is_not_signed(signed):
    records = export(signed.auditor)
    records[2]["body"]["result"]["net"] += 1
    for record in rechain(records):
        body = json.dumps(record["body"], sort_keys=True, separators=(",", ":"))
        signed.world.sql(
            "UPDATE audit_log SET body = :body, hash = :hash, previous = :previous"
            " WHERE sequence = :sequence",
            **{name: record[name] for name in ("hash", "previous", "sequence")},
            body=body,
        )
    assert "The first 7 records are not those that were signed." in signed.found()
    signed.assert_signs_nothing(SIZE)


def test_an_old_damaged_record_costs_only_its_own_receipt(signed):
    signed.world.sql("UPDATE audit_log SET body = replace(body, '-1,', '1,') WHERE sequence = 2")
    with refused("unavailable"):
        signed.receipt(hand := signed.hands.pop(0))
    with refused("unavailable"):
        signed.auditor.get(f"{AUDIT}/hands/{hand['id']}")
    lose_a_coin(signed.player)
    signed.assert_one_history()


def test_a_changed_queued_record_is_never_sealed(signed):
    lose_a_coin(signed.player)
    signed.world.sql("UPDATE audit_queue SET body = replace(body, '-1,', '1,')")
    with refused("unavailable"):
        signed.world.visitor.get("/v1/log/checkpoint")
    assert any("was changed" in each for each in signed.found())


@on_both_databases
def test_a_released_tree_is_held_against_the_log_before_its_first_checkpoint(signed):
    flip(signed.world, 4, byte=64)
    as_released(signed.world)
    assert text_at(signed.world, "checkpoint") == signed.notes[-1]
    assert signed.stored() == signed.rows


def test_signing_a_new_record_reads_no_old_one_but_the_last(signed):
    lose_a_coin(signed.player)
    ranges = []

    @watching(signed.world)
    def note(statement, values):
        if "audit_log.sequence BETWEEN" in statement:
            ranges.append(tuple(values))

    text_at(signed.world, "checkpoint")
    assert ranges == [(SIZE, SIZE), (SIZE + 1, SIZE + 1)]


def secret():
    return SigningKey.new("casino.example/log").secret_text


@pytest.mark.parametrize("released", [False, True])
def test_without_its_key_no_server_starts_and_no_command_makes_another(blank_url, released):
    with closing(World(blank_url, log_key=secret())) as world:
        world.player()
        note = text_at(world, "checkpoint")
        if released:
            world.sql("DELETE FROM audit_checkpoint")
        for arguments in (("staff", "list"), ("reconcile",)):
            assert command(blank_url, *arguments)[0] == 0
        for settings in [{}] if released else [{}, {"log_key": secret()}]:
            with pytest.raises(SetupError, match="casino change-log-key"):
                World(blank_url, **settings)
        world.restart()
        assert (world.sql("SELECT * FROM audit_keys"), text_at(world, "checkpoint")) == ([], note)


@on_both_databases
def test_the_key_changes_on_purpose_and_the_old_one_signs_no_more(signed, make_world, database_url):
    old, root = signed.world, documented.open_checkpoint(signed.notes[-1], signed.key)
    for settings in ({"log_key": secret()}, {}):
        with pytest.raises(SetupError, match="CASINO_LOG_KEY"):
            make_world(**settings)
        code, output = command(database_url, "change-log-key", **settings)
        new = make_world(**settings)
        key = text_at(new, "key")
        assert (code, key in output, key == signed.key) == (0, True, False)
        assert documented.open_checkpoint(text_at(new, "checkpoint"), key) == root
        if settings:
            with refused("unavailable"):
                old.visitor.get("/v1/log/checkpoint")


def test_a_sandbox_cannot_sign_as_the_casino_whose_key_it_has(tmp_path):
    with closing(World(f"sqlite:///{tmp_path}/s.db", sandbox="on", log_key=secret())) as world:
        assert text_at(world, "checkpoint").startswith("casino.example/log/sandbox\n")
