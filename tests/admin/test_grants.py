"""An operator's grant of coins, and all that tells of it (W4)."""

import csv
import io
import json
from copy import deepcopy
from functools import partial

import pytest

from casino.audit.verify.reader import VerificationFailure
from tests.support.client import refused
from tests.support.logs import AUDIT, as_file, assert_sound, bodies, check, export, rechain, void
from tests.support.nights import CASH, Night
from tests.support.notices import notices_of
from tests.support.rows import tables_holding
from tests.support.server import together
from tests.support.tables import Room, play_stud
from tests.support.verifying import run

DAY = 86_400


@pytest.fixture
def operator(world):
    yield world.staff("operator", "Olive")
    assert_sound(world)


def url_of(player):
    return f"/v1/operator/players/{player.id}/grants"


def grant(operator, player, amount=700, reason="A prize.", **options):
    return operator.post(url_of(player), {"amount": amount, "reason": reason}, **options)


def test_everything_that_tells_of_a_grant_agrees(world, operator):
    ada, ben = world.players(2)
    play_stud(ada)
    before = ada.get("/v1/wallet")
    made = grant(operator, ada, 1234)
    balance = before["balance"] + 1234
    assert (made["amount"], made["balance"], made["owed"]) == (1234, balance, 0)
    assert ada.coins == (balance, 0) and ben.coins == (20_000, 0)

    entry = ada.get("/v1/wallet/entries")["items"][0]
    assert (entry["reason"], entry["amount"], entry["balance"]) == ("grant", 1234, balance)
    assert operator.get(f"{AUDIT}/players/{ada.id}/entries")["items"][0] == entry
    own = [json.loads(line) for line in ada.call("GET", "/v1/me/export").text.splitlines()]
    assert entry in bodies(own, "entry")
    row = next(csv.DictReader(io.StringIO(ada.call("GET", "/v1/me/export", format="csv").text)))
    assert (row["reason"], row["amount"]) == ("grant", "1234")
    assert sum(each["net"] for each in ada.get("/v1/me/stats")["games"]) == balance - 21_234

    (notice,) = notices_of(ada)
    assert (notice["type"], notice["by"], notice["coins"]) == ("granted", "operator", 1234)
    assert notice["text"] == "An operator granted you 1,234 coins. The reason given: “A prize.”"

    log = export(operator)
    record, (listed,) = log[-1], operator.get(f"{AUDIT}/grants")["items"]
    assert (record["type"], record["version"]) == ("operator_grant", 3)
    assert record["body"]["transactions"][0]["id"] == made["id"]
    assert listed == {
        "sequence": record["sequence"],
        "at": made["at"],
        "player": {"id": ada.id, "name": ada.name},
        "amount": 1234,
        "reason": "A prize.",
        "operator": {"id": record["body"]["operator_id"], "name": "Olive"},
    }
    coins, totals = check(log).coins, operator.get(f"{AUDIT}/reconciliation")["totals"]
    assert (coins.from_operators, coins.from_house) == (1234, before["balance"] - 20_000)
    assert (totals["granted"], totals["in_wallets"]) == (41_234, coins.in_wallets)
    assert "+1,234 from 1 grant by operators" in run(as_file(log))[1]


def test_a_grant_is_no_hand_and_no_winning_in_any_report(world, operator):
    ada, ben = world.players(2)
    play_stud(ada)
    (room := Room(ada, ben)).start()
    room.play_out()

    def reports():
        paths = ("hands", "returns", "transfers", "shuffles")
        found = [operator.get(f"{AUDIT}/{p}", player=who) for p in paths for who in (None, ada.id)]
        return found, export(operator, player=ada.id)

    before = reports()
    grant(operator, ada)
    assert reports() == before


def test_a_grant_leaves_the_daily_gift_alone_even_in_a_rebuilt_wallet(world, operator):
    ada = world.player()
    grant(operator, ada, 5000)
    due = ada.post("/v1/wallet/gifts")["next_gift_at"]
    world.clock.advance(3600)
    grant(operator, ada, 5000)
    assert ada.get("/v1/wallet")["next_gift_at"] == due
    world.sql("DELETE FROM wallets")
    assert grant(operator, ada, 1)["balance"] == 35_001
    assert ada.get("/v1/wallet")["next_gift_at"] == due


def test_a_grant_is_made_once_under_its_key(world, operator):
    ada = world.player()
    answers = together(*[partial(grant, operator, ada, key="once")] * 4)
    assert answers == [grant(operator, ada, key="once")] * 4
    with refused("idempotency_key_reused"):
        grant(operator, ada, 701, key="once")
    assert ada.coins == (20_700, 0) and len(notices_of(ada)) == 1


def test_the_amount_has_limits_and_only_an_operator_may_grant(world, operator):
    ada = world.player()
    for amount in (0, -5, 1.5, "700", None, 1_000_001):
        with refused("invalid") as problem:
            grant(operator, ada, amount)
        assert list(problem["errors"]) == ["amount"]
    for caller in (ada, world.staff("auditor")):
        with refused("forbidden"):
            grant(caller, ada)
    assert grant(operator, ada, 1_000_000)["balance"] == 1_020_000


def test_an_erased_player_gets_nothing_even_in_a_race(world, operator):
    for ada in world.players(4):
        ask = partial(operator.call, "POST", url_of(ada), {"amount": 9, "reason": "A prize."})
        granted, _ = together(ask, partial(ada.post, "/v1/me/erasure"))
        assert granted.status in (201, 404) and ask().status == 404
        assert operator.get(f"{AUDIT}/players/{ada.id}")["balance"] == 0


def test_the_reason_names_neither_the_player_nor_those_they_played_with(world, operator):
    ada, ben, cy = (world.player(name=name) for name in ("Zuleika", "Zebedee", "Zacharias"))
    world.player(name="Cheated")
    (room := Room(ada, ben)).start()
    room.play_out()
    room.post(ben, "leave")
    cy.post(room.invite)
    made = grant(operator, ada, reason="ZULEIKA was cheated by Zebedee, says Zacharias.", key="k")
    assert made["reason"] == "[this player] was cheated by [a player], says [a player]."
    assert operator.get(f"{AUDIT}/grants")["items"][0]["reason"] == made["reason"]
    for each in (ada, ben, cy):
        assert tables_holding(world, each.name) == ["players"]


def test_a_grant_repays_a_debt_first(sandbox):
    operator, night = sandbox.staff("operator"), Night(sandbox, 2, CASH, first_won_by=[1])
    night.act("all_in")
    hand_id, winner = night.act("call")["hand"]["id"], night.players[1]
    winner.put("/v1/sandbox/wallet", {"balance": 300})
    winner.post("/v1/games/caribbean-stud/hands", {"ante": 100})
    night.post(winner, "leave")
    winner.put("/v1/sandbox/wallet", {"balance": 0})
    void(operator, hand_id)
    assert winner.get("/v1/wallet")["owed"] == 1000

    answers = [grant(operator, winner, 600) for _ in range(2)]

    assert [(each["balance"], each["owed"]) for each in answers] == [(0, 400), (200, 0)]
    told = [(e["type"], e["coins"]) for e in notices_of(winner, "granted", "debt_repaid")]
    assert told == [
        ("granted", 600),
        ("debt_repaid", -600),
        ("granted", 600),
        ("debt_repaid", -400),
    ]
    assert_sound(sandbox)


def test_auditors_find_grants_by_player_and_by_period(world, operator):
    ada, ben = world.player(name="Ada"), world.player(name="Ben")
    for amount, player in enumerate((ada, ben, ada, ada), 1):
        grant(operator, player, amount)
        world.clock.advance(DAY)

    def amounts(**query):
        return [e["amount"] for e in world.staff().every(f"{AUDIT}/grants", limit=2, **query)]

    assert (amounts(), amounts(player="ada"), amounts(player=ben.id)) == (
        [4, 3, 2, 1],
        [4, 3, 1],
        [2],
    )
    assert (amounts(day="2030-01-02"), amounts(player="Ada", to="2030-01-04T00:00Z")) == (
        [2],
        [3, 1],
    )
    with refused("invalid"):
        amounts(player="Nobody")


def test_verify_refuses_a_forged_grant(quick_world):
    world = quick_world()
    operator, ada = world.staff("operator"), world.player()
    grant(operator, ada)
    ada.post("/v1/me/erasure")
    welcome, granted, closing = export(operator)
    understated, later = deepcopy(granted), deepcopy(granted)
    understated["body"]["amount"] = 7
    later["body"]["transactions"][0]["id"] = "another:grant"
    for records, fault in (
        ([welcome, understated], r"moves \+700 coins .* call for \+7"),
        ([welcome, granted, granted], "repeats the transaction id .* an earlier grant has"),
        ([granted, welcome], "never welcomed before it"),
        ([welcome, granted, closing, later], "erased in record 3"),
    ):
        with pytest.raises(VerificationFailure, match=fault):
            check(rechain([deepcopy(each) for each in records]))
