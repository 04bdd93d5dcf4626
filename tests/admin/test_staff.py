"""Who may do what, and an operator's void (V4)."""

import pytest
from click.testing import CliRunner

from casino.accounts.staff import revoke_staff
from casino.api.routes import all_endpoints
from casino.cli.staff import command
from tests.support.client import STUD, Client, refused
from tests.support.logs import AUDIT, assert_sound, bodies, download, void
from tests.support.server import together
from tests.support.tables import act_stud, deal_stud, play_stud


def test_staff_are_added_listed_and_revoked(quick_world):
    world = quick_world()

    def staff(*arguments):
        return CliRunner().invoke(command, arguments, env=world.environ, catch_exceptions=False)

    world.clock.now = 0  # Tokens from the command line are dated by the real clock.
    auditor = Client(world, staff("add", "Grace", "--role", "auditor").stdout.strip())
    auditor.get(f"{AUDIT}/head")
    for name in ("grace", " ", "a\x1b"):
        assert "will not do" in staff("add", name, "--role", "operator").output
    assert staff("list").output.split()[1:3] == ["auditor", "active"]
    assert staff("revoke", "GRACE").exit_code == 0
    with refused("unauthenticated"):
        auditor.get(f"{AUDIT}/head")
    assert "revoked" in staff("list").output
    assert staff("revoke", "Grace").exit_code == 1


def test_each_token_opens_only_its_own_routes(quick_sandbox):
    world = quick_sandbox
    player, auditor, operator = world.player(), world.staff(), world.staff("operator")
    barred = {"/v1/audit": [player], "/v1/operator": [player, auditor]}
    erased, revoked = world.player(), world.staff("operator", "Gone")
    erased.post("/v1/me/erasure")
    with world.casino.write() as tx:
        revoke_staff(tx, "Gone")
    a_code = Client(world, player.post("/v1/me/recovery-code")["code"])
    for endpoint in all_endpoints(world.casino.games):
        area = "/".join(endpoint.path.split("/")[:3])
        if area in barred or endpoint.access != "public":
            path = endpoint.path.replace("{", "").replace("}", "")
            for caller in (world.visitor, erased, revoked, a_code):
                assert caller.call(endpoint.method, path).status == 401, path
            for caller in barred.get(area, [auditor, operator]):
                assert caller.call(endpoint.method, path).status == 403, path


def test_nobody_reads_an_open_hands_cards_or_secret(evening):
    operator, ids = evening.operator, [evening.open_in_room["id"], evening.open["id"]]
    for path in (f"{AUDIT}/hands/{hand}{tail}" for hand in ids for tail in ("", "/replay")):
        with refused("not_found"):
            operator.get(path)
    listed = operator.every("/v1/operator/hands", limit=1)
    assert sorted(hand["id"] for hand in listed) == sorted(ids)
    assert not {"table", "deal", "cards"} & set(listed[0])
    logged = [download(operator, format=kind) for kind in ("ndjson", "csv", "phhs")]
    logged.append(str(operator.every(f"{AUDIT}/hands")))
    assert not any(hand in text for hand in ids for text in logged)
    secrets = evening.world.sql(
        "SELECT secret FROM hands WHERE status = 'open' UNION SELECT secret FROM next_deals"
        " UNION SELECT json_extract(state, '$.secret') FROM rooms"
    )
    assert len(secrets) == 6
    assert not any(secret in text for (secret,) in secrets for text in [*logged, str(listed)])


def test_a_hand_is_voided_once_whether_open_or_settled(world):
    ada, operator = world.player(), world.staff("operator")
    for hand in (play_stud(ada, kind="fold"), deal_stud(ada)):
        url = f"/v1/operator/hands/{hand['id']}/void"
        answers = together(*[lambda url=url: operator.call("POST", url, {"reason": "Why"})] * 2)
        assert sorted(answer.status for answer in answers) == [200, 409]
        for path in (f"{STUD}/hands", "/v1/me/hands"):
            seen = ada.get(f"{path}/{hand['id']}")
            assert (seen["status"], seen["void_reason"][-3:]) == ("voided", "Why")
        with refused("stale_turn"):
            act_stud(ada, {**hand, "turn": hand["turn"] or "over"})
    assert ada.coins == (20_000, 0)
    assert len(operator.every(f"{AUDIT}/hands", status="voided")) == 2
    assert operator.every(f"{AUDIT}/hands", status="settled") == []
    assert_sound(world)


def test_what_a_wallet_cannot_repay_is_owed(make_world):
    world = make_world(welcome_coins=300)
    ada, operator = world.player(), world.staff("operator")
    while (won := play_stud(ada, 10))["result"]["net"] <= 0:
        pass
    deal_stud(ada, ada.coins[0] // 3)
    left, committed = ada.coins
    void(operator, won["id"])
    assert ada.coins == (0, committed)
    (record,) = bodies(assert_sound(world), "void")
    owed = won["result"]["net"] - left
    assert record["players"][0]["owed"] == owed > 0
    totals = operator.get(f"{AUDIT}/reconciliation")["totals"]
    assert (totals["owed"], totals["house_losses"]) == (owed, 0)
    assert totals["in_wallets"] + totals["in_escrow"] + totals["house"] == 0


def test_a_holdem_hand_is_reversed_only_after_its_match(world):
    room, operator = world.room(2), world.staff("operator")
    room.start()
    first = room.act("fold")["hand"]["id"]
    second = room.step()["hand"]["id"]
    with refused("match_in_progress"):
        void(operator, first)
    void(operator, second)
    assert room.get()["status"] == "lobby"
    assert sorted(player.coins for player in room.players) == [(19_975, 0), (20_025, 0)]
    void(operator, first)
    assert [player.coins for player in room.players] == [(20_000, 0)] * 2

    # Finding a fault in the room's new hand must not make a second void look like a first.
    room.start()
    world.sql("UPDATE hands SET play = '' WHERE status = 'open'")
    with refused("already_voided"):
        void(operator, first)
    assert_sound(world)


@pytest.mark.parametrize("body", [{}, {"reason": " "}, {"reason": "\0"}, {"reason": "x" * 501}])
def test_a_void_needs_a_reason(evening, body):
    with refused("invalid"):
        evening.operator.post(f"/v1/operator/hands/{evening.bet['id']}/void", body)
