"""The page's check of a receipt, against a casino that rewrites or forks its history."""

import pytest

from casino.core.signed_note import SigningKey
from tests.support.checker import text_at
from tests.support.scenes import lose_a_coin
from tests.support.tables import play_stud
from tests.support.world import World
from tests.web.visitor import PHONE

FAILS = "This deal fails the check"


@pytest.fixture
def played(casino, visit):
    """A hand that this browser dealt, and has checked once."""
    account = casino.player()
    casino.players(2)
    player = visit(casino, account, screen=PHONE, lan=True)
    player.go("/play/caribbean-stud")
    player.press("Add a chip to the ante", "Deal", "Bet 50")
    player.link("Review").wait_for()
    [hand] = account.every("/v1/me/hands")

    def check():
        player.page.keyboard.press("Escape")
        return player.check_deal(hand["id"])

    assert check() == ("This deal checks out", [])
    return account, player, hand, check


def test_a_growing_log_passes_and_each_forgery_names_its_cause(casino, played):
    account, player, hand, check = played
    url = f"/v1/me/hands/{hand['id']}/receipt"
    old = account.get(url)
    for _ in range(3):
        lose_a_coin(account)
    assert check() == ("This deal checks out", [])

    def told(receipt, cause):
        player.page.route(f"**{url}", lambda route: route.fulfill(json=receipt), times=1)
        verdict, findings = check()
        assert (verdict, len([each for each in findings if "failed" in each])) == (FAILS, 1)
        player.sees(cause)

    honest, other = account.get(url), play_stud(account)
    told(old, "cannot prove that its history")
    told({**honest, "hashes": honest["hashes"][::-1]}, "does not have this hand as you saw it")
    told(account.get(f"/v1/me/hands/{other['id']}/receipt"), "does not have this hand")
    text = honest["checkpoint"].partition("\n\n")[0] + "\n"
    forged = SigningKey.new(text.split("\n")[0]).sign(text)
    told({**honest, "checkpoint": forged}, "not signed by the casino's key")

    player.page.route(
        "**/v1/log/key", lambda route: route.fulfill(status=500, json={"status": 500})
    )
    player.excuse("status of 500")
    assert check()[0] == "Only partly checked"


def test_a_fork_shown_to_one_browser_fails_when_it_meets_the_true_log(casino, played, tmp_path):
    account, player, _, check = played
    [(secret,)] = casino.sql("SELECT secret FROM audit_keys")
    fork = World(f"sqlite:///{tmp_path}/fork.db", log_key=secret)
    fork.players(3)
    shown = {"checkpoint": text_at(fork, "checkpoint"), "key": text_at(fork, "key")}
    fork.close()
    player.page.evaluate(
        "([id, shown]) => localStorage[`casino.checkpoint.${id}`] = JSON.stringify(shown)",
        [account.id, shown],
    )
    for _ in range(2):
        assert check()[0] == FAILS
        player.sees("cannot prove that its history")
    player.page.get_by_text("What was checked", exact=True).click()
    player.sees(shown["checkpoint"].split("\n")[2])
