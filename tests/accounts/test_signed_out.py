"""A token that is signed out gets nothing more (A9)."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from casino.accounts.staff import revoke_staff
from casino.accounts.tokens import authenticate
from casino.admin import accounts
from casino.api import dispatch
from casino.audit import export
from casino.live import permits
from casino.player_data import export as own_export
from casino.rooms import following, visits
from tests.support.client import Client, refused
from tests.support.rows import watching
from tests.support.scenes import QUICK_MATCH, lose_a_coin, stored
from tests.support.server import eventually
from tests.support.tables import Room

PASSWORD = "a long secret"
OWNER = {"current_password": PASSWORD}


def other_device(player):
    session = player.host.visitor.post("/v1/tokens", {"name": player.name, "password": PASSWORD})
    return Client(player.host, session["token"], session["player"])


def sign_out(player):
    player.delete("/v1/tokens/current")


def change_password(player):
    other_device(player).patch("/v1/me", {"password": "another secret", **OWNER})


def recover(player):
    code = player.post("/v1/me/recovery-code", OWNER)["code"]
    player.host.visitor.post("/v1/recoveries", {"name": player.name, "code": code})


def erase(player):
    other_device(player).post("/v1/me/erasure", OWNER)


def waiting_at(subject, player):
    """The path and query of a wait that has no news coming."""
    if subject == "room":
        table = Room(player.host.player(), player)
        return table.url, {"after": table.get(player)["cursor"], "wait": 25}
    if subject == "wallet":
        return "/v1/wallet", {"after": player.get("/v1/wallet")["cursor"], "wait": 25}
    player.post(QUICK_MATCH)
    return QUICK_MATCH, {"wait": 25}


@pytest.fixture
def ada(world):
    return world.player(password=PASSWORD, adult=True)


@pytest.fixture(autouse=True)
def _no_doubt_by_age(monkeypatch):
    """Or a slow machine would pass these tests without any ring."""
    monkeypatch.setattr(permits, "TRUSTED_SECONDS", 3600)


def before(monkeypatch, owner, name, meanwhile):
    """Runs `meanwhile` just before the next call of that function."""
    real = getattr(owner, name)

    def once(*arguments, **named):
        monkeypatch.setattr(owner, name, real)
        meanwhile()
        return real(*arguments, **named)

    monkeypatch.setattr(owner, name, once)


@pytest.mark.parametrize("subject", ["room", "wallet", "ticket"])
@pytest.mark.parametrize("how", [sign_out, change_password, recover, erase])
def test_a_waiting_request_ends_at_once(ada, sleeps, subject, how):
    path, query = waiting_at(subject, ada)
    sleeps.meanwhile.append(lambda: how(ada))
    with refused("unauthenticated"):
        ada.get(path, **query)
    assert sleeps.lengths == [0]


def test_another_devices_wait_goes_on(ada, sleeps):
    path, query = waiting_at("wallet", ada)
    sleeps.meanwhile.append(lambda: sign_out(other_device(ada)))
    assert ada.get(path, **query)["entries"] == []
    assert sum(sleeps.lengths) == 25


def test_a_sign_out_just_before_the_wait_begins_is_not_missed(ada, sleeps, monkeypatch):
    path, query = waiting_at("room", ada)
    before(monkeypatch, dispatch, "read_query", lambda: sign_out(ada))
    with refused("unauthenticated"):
        ada.get(path, **query)
    assert sleeps.lengths == []


@pytest.mark.parametrize("when", ["asleep", "looking"])
def test_with_its_ring_lost_a_wait_still_carries_no_later_cards(
    world, ada, sleeps, monkeypatch, when
):
    table = Room(world.player(), other_device(ada))
    cursor = table.get(ada)["cursor"]

    def sign_out_and_deal():
        world.sql("DELETE FROM tokens WHERE hash = :hash", hash=authenticated(world, ada))
        table.start()

    if when == "asleep":
        sleeps.meanwhile.append(sign_out_and_deal)
    else:
        before(monkeypatch, following, "_look", sign_out_and_deal)
    with refused("unauthenticated"):
        table.get(ada, after=cursor, wait=25)


def authenticated(world, player):
    return authenticate(world.casino, player.token).token_hash


def test_a_wait_looks_its_token_up_once_more_and_other_requests_do_not(world, ada, sleeps):
    path, query = waiting_at("room", ada)
    seen = []
    watching(world)(lambda statement, _: seen.append("FROM tokens" in statement))
    ada.get(path)
    ada.post(f"{path}/ready")
    assert sum(seen) == 2
    ada.get(path, **query)
    assert sum(seen) == 4


@pytest.mark.parametrize("held_up", [(dispatch, "read_json"), (visits, "retry_until_caught_up")])
def test_a_command_that_was_held_up_past_the_sign_out_does_nothing(
    world, ada, monkeypatch, held_up
):
    table = Room(ada, world.player())
    as_it_was = stored(world)
    before(monkeypatch, *held_up, lambda: sign_out(ada))
    with refused("unauthenticated"):
        table.post(ada, "ready")
    assert stored(world) == as_it_was


def test_a_retry_that_was_held_up_past_the_sign_out_is_not_answered(world, ada, monkeypatch):
    path = f"{Room(ada, world.player()).url}/ready"
    ada.post(path, key="k")
    before(monkeypatch, visits, "retry_until_caught_up", lambda: sign_out(ada))
    with refused("unauthenticated"):
        ada.post(path, key="k")


@pytest.mark.parametrize(
    ("deed", "method", "path", "body"),
    [
        ("issue_code", "POST", "/recovery-code", {}),
        ("change_account", "PATCH", "", {"suspended": True}),
    ],
)
def test_an_operator_who_was_revoked_meanwhile_changes_no_account(
    world, ada, monkeypatch, deed, method, path, body
):
    operator, as_it_was = world.staff("operator", name="Op"), world.sql("SELECT * FROM players")

    def revoke():
        with world.casino.write() as tx:
            revoke_staff(tx, "Op")

    before(monkeypatch, accounts, deed, revoke)
    path = f"/v1/operator/players/{ada.id}{path}"
    assert operator.call(method, path, {"reason": "Asked.", **body}).status == 401
    assert world.sql("SELECT * FROM players") == as_it_was


@pytest.mark.parametrize("protocol", ["HTTP/1.1", "HTTP/1.0"])
@pytest.mark.parametrize("path", ["/v1/me/export", "/v1/audit/export"])
def test_a_download_is_broken_off(world, ada, monkeypatch, path, protocol):
    for module in (export, own_export):
        monkeypatch.setattr(module, "BATCH", 1)
    monkeypatch.setattr("casino.api.downloads._BLOCK", 100)
    lose_a_coin(ada)
    reader = world.staff(name="Audit") if "audit" in path else ada
    chunks = (
        world.app.test_client()
        .get(
            path,
            headers={"Authorization": f"Bearer {reader.token}"},
            environ_overrides={"SERVER_PROTOCOL": protocol},
        )
        .iter_encoded()
    )
    assert next(chunks)
    sign_out(ada)
    with world.casino.write() as tx:
        revoke_staff(tx, "Audit")
    with pytest.raises(ConnectionResetError):
        next(chunks)


def test_a_sign_out_on_one_server_ends_a_wait_on_another(serve, database_url):
    secret = "m" * 16
    here, there = serve(database_url, metrics_token=secret), serve(database_url)
    ada = here.player()
    path, query = waiting_at("wallet", ada)

    def waiting():
        headers = {"Authorization": f"Bearer {secret}"}
        metrics = requests.get(f"{here.url}/metrics", headers=headers, timeout=30).text
        return "casino_waiting_requests 1" in metrics

    with ThreadPoolExecutor(1) as pool:
        wait = pool.submit(ada.call, "GET", path, **query)
        eventually(waiting)
        sign_out(ada.on(there))
        assert wait.result().status == 401
