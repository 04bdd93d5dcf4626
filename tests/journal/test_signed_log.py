"""Checkpoints, consistency proofs and receipts, as a stranger with the docs would check them."""

import pytest
from cryptography.exceptions import InvalidSignature
from sqlalchemy.exc import IntegrityError

from casino.core.canonical import to_json
from casino.core.problems import SetupError
from casino.core.signed_note import SigningKey
from casino.journal import proofs, tree
from casino.server.housekeeping import run_housekeeping
from tests.support.checker import documented, root_of_records, text_at
from tests.support.client import refused
from tests.support.logs import assert_sound, export, void
from tests.support.rows import watching
from tests.support.scenes import cards_in, lose_a_coin, started
from tests.support.server import run_casino, together
from tests.support.tables import deal_stud, play_stud


def receipt_of(player, hand):
    return player.get(f"/v1/me/hands/{hand['id']}/receipt")


def consistency(host, earlier, later):
    return host.visitor.get("/v1/log/consistency", from_=earlier, to=later)["hashes"]


def test_every_checkpoint_is_of_the_log_and_extends_every_earlier_one(world, monkeypatch):
    monkeypatch.setattr(tree, "BATCH", 3)
    key = text_at(world, "key")
    notes = [text_at(world, "checkpoint")]
    player = world.player()
    for _ in range(11):
        notes.append(text_at(world, "checkpoint"))
        lose_a_coin(player)
    records = export(world.staff())
    for size, note in enumerate(notes):
        assert documented.open_checkpoint(note, key) == (size, root_of_records(records[:size]))
        for earlier in range(size + 1):
            documented.check_extends(notes[earlier], note, consistency(world, earlier, size), key)
    for hand in player.every("/v1/me/hands"):
        documented.check_receipt(receipt_of(player, hand), key)

    for sizes in ((3, 2), (1, 13)):
        with refused("invalid"):
            consistency(world, *sizes)
    with pytest.raises(IntegrityError):
        world.sql("DELETE FROM audit_tree")


def test_the_documented_checker_refuses_a_fork_a_changed_result_and_a_wrong_key(
    quick_world, tmp_path
):
    secret = run_casino("new-log-key", "casino.example/log").stdout.strip()
    honest = quick_world(log_key=secret)
    fork = type(honest)(f"sqlite:///{tmp_path}/fork.db", log_key=secret)
    key = text_at(honest, "key")
    assert key == text_at(fork, "key") and key.startswith("casino.example/log+")
    honest.players(3)
    player, *_ = fork.players(4)
    receipt = receipt_of(player, play_stud(player))
    earlier = text_at(honest, "checkpoint")
    with pytest.raises(AssertionError):
        documented.check_extends(earlier, receipt["checkpoint"], consistency(fork, 3, 5), key)
    with pytest.raises(InvalidSignature):
        documented.open_checkpoint(earlier.replace("\n3\n", "\n4\n"), key)
    with pytest.raises(ValueError, match="unpack"):
        documented.check_receipt(receipt, str(SigningKey.new("casino.example/log").public))
    documented.check_receipt(receipt, key)
    receipt["leaf"]["result"]["net"] += 1
    with pytest.raises(AssertionError):
        documented.check_receipt(receipt, key)
    fork.close()


def test_a_receipt_is_its_players_alone_hides_folded_cards_and_outlives_a_void(world):
    room = started(world, 2)
    ada, bo = room.players
    hand = room.get()["hand"]
    with refused("not_found"):
        receipt_of(ada, hand)
    result = room.act("fold")["hand"]["result"]
    receipt = receipt_of(bo, hand)
    assert receipt["leaf"] | {"hash": ""} == {
        "hash": "",
        "hand_id": hand["id"],
        "commitment": hand["commitment"],
        "result": result,
    }
    assert not cards_in(receipt)
    with refused("not_found"):
        receipt_of(world.player(), hand)

    operator, stopped = world.staff("operator"), deal_stud(ada)
    void(operator, stopped["id"])
    assert receipt_of(ada, stopped)["leaf"]["result"] is None
    played = play_stud(ada)
    first = receipt_of(ada, played)
    void(operator, played["id"])
    later = receipt_of(ada, played)
    assert (later["leaf"], later["index"]) == (first["leaf"], first["index"])
    documented.check_receipt(later, text_at(world, "key"))


def test_the_key_is_made_at_the_first_start_and_kept(world, make_world):
    assert len(world.sql("SELECT * FROM audit_keys")) == 1
    key = text_at(world, "key")
    world.restart()
    assert text_at(world, "key") == key
    with pytest.raises(SetupError, match="CASINO_LOG_KEY must be an Ed25519 key"):
        make_world(log_key=key)


def test_a_proof_reads_rows_by_the_logarithm_and_a_backlog_waits_for_housekeeping(
    quick_world, monkeypatch
):
    world = quick_world()
    player = world.player()
    hand = play_stud(player)
    fields = {"enabled": True, "game": "holdem", "operator_id": None, "reason": ""}
    switch = to_json({"at": "2030-01-01T12:00:00.000Z", **fields})
    world.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2045)"
        " INSERT INTO audit_queue (type, version, body) SELECT 'game_switched', 1, :body FROM n",
        body=switch,
    )
    monkeypatch.setattr(proofs, "_MOST_BATCHES", 2)
    with refused("unavailable"):
        receipt_of(player, hand)
    run_housekeeping(world.casino)

    asked = []

    @watching(world)
    def note(statement, parameters):
        if "audit_tree.hashes" in statement:
            asked.extend(parameters)

    receipt = receipt_of(player, hand)
    documented.check_receipt(receipt, text_at(world, "key"))
    assert len(receipt["hashes"]) == 11 and 11 < len(asked) <= 3 * 11


def test_servers_that_sign_at_once_sign_one_history(serve, postgres_url):
    servers = [serve(postgres_url) for _ in range(2)]
    key = text_at(servers[0], "key")

    def play(server):
        player = server.player()
        return [receipt_of(player, play_stud(player))["checkpoint"] for _ in range(6)]

    notes = together(*(lambda each=each: play(each) for each in servers * 3))
    records = export(servers[1].staff())
    for note in (note for each in notes for note in each):
        size, root = documented.open_checkpoint(note, key)
        assert root == root_of_records(records[:size])


def test_strangers_are_paced_by_address(quick_world, monkeypatch):
    monkeypatch.setattr("casino.api.rate_limiter.REQUESTS_PER_WINDOW", 2)
    visitor = quick_world(rate_limits="on").visitor
    assert [visitor.call("GET", "/v1/log/checkpoint").status for _ in range(3)] == [200, 200, 429]


def test_every_welcome_and_gift_is_in_the_log(world):
    player = world.player()
    player.post("/v1/wallet/gifts")
    play_stud(player)
    records = assert_sound(world)
    assert [(each["type"], each["version"]) for each in records] == [
        ("grant", 2),
        ("grant", 2),
        ("hand", 1),
    ]
    entries = [e for r in records for t in r["body"]["transactions"] for e in t["entries"]]
    theirs = sum(each["amount"] for each in entries if each["account"] == f"player:{player.id}")
    assert theirs == player.coins[0]
