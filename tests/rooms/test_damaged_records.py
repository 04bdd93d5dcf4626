"""Damaged records, beside a damaged room or hand, hold up nobody's coins (V1)."""

import pytest

from casino.journal.lookup import read_record
from casino.journal.sealer import seal
from tests.support.damage import unguarded
from tests.support.logs import AUDIT
from tests.support.nights import CASH, TOURNAMENT
from tests.support.scenes import active, on_both_databases
from tests.support.tables import deal_stud, play_stud

ROOM = "UPDATE rooms SET state = '{'"
HANDS = "UPDATE hands SET play = '{'"
CHANGES = {
    "cut": "UPDATE {table} SET body = substr(body, 1, 300)",
    "figure": "UPDATE {table} SET body = replace(replace(body, '00,', '01,'), '00}}', '01}}')",
    "lost": "DELETE FROM {table}",
}
FORMATS = {"match": None, "cash": CASH, "tournament": TOURNAMENT}


class Damaged:
    """The first to act has won 100 in one hand. At a cash table the loser has bought 100 more."""

    def __init__(self, world, kind, *, playing=True):
        self.world, self.operator = unguarded(world), world.staff("operator")
        world.shuffler.button_first = True
        self.table = table = world.room(2, terms=FORMATS[kind])
        table.start()
        self.first = table.act("raise", to=100)["hand"]["id"]
        table.act("call"), table.act("check"), table.act("raise", to=200), table.act("fold")
        if kind == "cash":
            table.post(table.players[1], "buy-in", {"amount": 100})
        if playing:
            table.step()

    def spoil(self, record, how, table="audit_queue"):
        if table == "audit_log":
            seal(self.world.casino)
        self.world.sql(f"{CHANGES[how].format(table=table)} WHERE type = '{record}'")

    def close(self):
        return self.operator.post(f"/v1/operator/rooms/{self.table.id}/close", {"reason": "Ill."})

    def assert_paid(self, won):
        players = self.table.players
        assert [player.coins for player in players] == [(20_000 + won, 0), (20_000 - won, 0)]
        for player, net in zip(players, (won, -won), strict=True):
            assert [match["net"] for match in player.every("/v1/me/matches")] == [net]
            player.every("/v1/me/hands"), player.get("/v1/me/stats")
            assert play_stud(player)["status"] == "settled"
        assert self.operator.every("/v1/operator/hands") == []
        assert self.operator.get(f"{AUDIT}/reconciliation")["totals"]["in_escrow"] == 0


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize(
    ("table", "how", "also"),
    [
        ("audit_queue", "figure", ROOM),
        ("audit_log", "figure", ROOM),
        ("audit_log", "cut", None),
        ("audit_queue", "lost", ROOM),
    ],
)
def test_a_stored_hand_stands_in_for_its_record(quick_world, kind, table, how, also):
    night = Damaged(quick_world(), kind, playing=table == "audit_log")
    night.spoil("hand", how, table)
    if also:
        night.world.sql(also)
    assert night.close()["status"] == "closed"
    night.assert_paid(34 if kind == "tournament" else 100)


@on_both_databases
@pytest.mark.parametrize(
    ("kind", "record", "won"),
    [
        ("match", "match_started", 100),
        ("cash", "match_started", 100),
        ("cash", "chips_bought", 100),
        ("tournament", "match_started", 0),
    ],
)
@pytest.mark.parametrize("playing", [True, False])
def test_without_its_room_or_its_records_a_match_is_refunded(world, kind, record, won, playing):
    night = Damaged(world, kind, playing=playing)
    night.spoil(record, "cut" if playing else "lost")
    world.sql(ROOM)
    assert night.table.get()["status"] == "closed"
    night.assert_paid(won)
    assert [active(player) for player in night.table.players] == [[], []]
    night.operator.post(f"/v1/operator/hands/{night.first}/void", {"reason": "Ill."})


def test_a_refund_records_an_open_hand_whose_number_is_damaged_too(quick_world):
    night = Damaged(world := quick_world(), "match", playing=True)
    night.spoil("match_started", "lost")
    world.sql("UPDATE hands SET number = 'x' WHERE status = 'open' RETURNING 1")
    world.sql(ROOM)
    assert night.table.get()["status"] == "closed"
    queued = world.sql("SELECT * FROM audit_queue")
    assert [read_record(row).TYPE for row in queued][-2:] == ["hand", "match_settled"]


@pytest.mark.parametrize("record", ["match_started", "chips_bought"])
def test_a_sound_room_is_believed_over_records_that_are_not_whole(quick_world, record):
    night = Damaged(quick_world(), "cash")
    night.spoil(record, "figure")
    night.close()
    night.assert_paid(100)


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("playing", [True, False])
@pytest.mark.parametrize("room_too", [True, False])
def test_a_hand_that_is_lost_with_its_record_counts_only_if_its_room_has_it(
    quick_world, kind, playing, room_too
):
    night = Damaged(quick_world(), kind, playing=playing)
    night.spoil("hand", "cut")
    night.world.sql(HANDS)
    if room_too:
        night.world.sql(ROOM)
    night.close()
    night.assert_paid(0 if room_too else 34 if kind == "tournament" else 100)
    void = night.operator.call("POST", f"/v1/operator/hands/{night.first}/void", {"reason": "Ill."})
    preview = night.operator.call("GET", f"/v1/operator/hands/{night.first}/void")
    assert void.json["code"] == preview.json["code"] == "hand_damaged"


@pytest.mark.parametrize("body", ['["MATCH"]', '{"id": "HAND", "match_id": "MATCH"}'])
@pytest.mark.parametrize("record", ["hand", "match_started", "chips_bought"])
def test_a_record_with_no_checksum_and_the_wrong_shape_supports_nothing(quick_world, body, record):
    night = Damaged(quick_world(), "cash")
    match_id = night.table.get()["match"]["id"]
    night.world.sql(
        "INSERT INTO audit_queue (type, version, body) VALUES (:type, 1, :body)",
        type=record,
        body=body.replace("HAND", night.first).replace("MATCH", match_id),
    )
    night.world.sql(ROOM)
    night.close()
    night.assert_paid(100)


@on_both_databases
@pytest.mark.parametrize("column", ["play", "terms"])
def test_a_house_hand_that_is_lost_with_its_record_is_not_paid_again(world, column):
    player, operator = unguarded(world).player(), world.staff("operator")
    hand = play_stud(player, kind="fold")
    coins = player.coins
    world.sql("UPDATE audit_queue SET body = '{' WHERE type = 'hand'")
    world.sql(f"UPDATE hands SET {column} = '{{'")
    assert player.call("GET", f"/v1/games/caribbean-stud/hands/{hand['id']}").status == 200
    player.every("/v1/me/hands")
    void = operator.call("POST", f"/v1/operator/hands/{hand['id']}/void", {"reason": "Ill."})
    assert (void.json["code"], player.coins) == ("hand_damaged", coins)
    assert deal_stud(player)["status"] == "open"
