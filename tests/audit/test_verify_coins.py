"""The coins that `casino verify` states, and the grants that it refuses."""

import pytest

from casino.audit.verify.reader import VerificationFailure
from casino.core.clock import DAY, parse_timestamp, timestamp
from tests.support.logs import AUDIT, as_file, bodies, check, export, rechain, void
from tests.support.server import ROOT
from tests.support.tables import play_stud
from tests.support.verifying import grant, run

NOON = parse_timestamp("2030-01-01T12:00:00Z")


def welcome(player="ada", coins=20_000):
    return grant(player, timestamp(NOON), coins, "welcome")


def gift(after, player="ada", **more):
    return grant(player, timestamp(NOON + after), **more)


def brought_forward(after, player="ada"):
    body = {"player_id": player, "at": timestamp(NOON + after)}
    return {"type": "gift_brought_forward", "version": 2, "body": body}


def sources(coins):
    return (
        coins.from_welcomes
        + coins.from_gifts
        + coins.from_house
        + coins.owed
        + coins.written_off
        + coins.for_computers
    )


def assert_agrees(auditor, players, open_stakes=0):
    coins, totals = check(export(auditor)).coins, auditor.get(f"{AUDIT}/reconciliation")["totals"]
    assert coins.in_circulation == sources(coins) == totals["in_wallets"] + totals["in_escrow"]
    assert coins.in_wallets - open_stakes == totals["in_wallets"]
    assert coins.in_wallets - open_stakes == sum(player.coins[0] for player in players)
    assert coins.in_matches + open_stakes == totals["in_escrow"]
    assert coins.from_welcomes + coins.from_gifts == totals["granted"]
    assert coins.from_house + coins.for_computers == -totals["house"] - totals["granted"]
    assert coins.written_off == -totals["house_losses"]
    return coins


def test_the_figures_agree_with_the_books_and_the_wallets_after_an_evening(evening, whole_log):
    players = [evening.ada, evening.bob, evening.cy]
    coins = assert_agrees(evening.operator, players, open_stakes=evening.cy.coins[1])
    assert (coins.in_matches, coins.for_computers) == (15_000, 5000)
    assert coins.from_house and evening.cy.coins[1]
    output = " ".join(run(as_file(whole_log))[1].split())
    play = "won from" if coins.from_house > 0 else "lost to"
    assert (
        f"Coins in circulation: {coins.in_circulation:,}, of which {coins.in_wallets:,} are in "
        "wallets and 15,000 in running matches. +60,000 from 3 welcomes (3 of 20,000) "
        f"+0 from 0 gifts {coins.from_house:+,} {play} the house, net"
    ) in output
    assert "An open house hand is not in the log" in output


def test_they_agree_after_gifts_and_a_write_off(quick_world):
    world = quick_world(welcome_coins=300)
    ada, operator = world.player(), world.staff("operator")
    while (won := play_stud(ada, 20))["result"]["net"] <= 0:
        pass
    while ada.coins[0] >= 3:
        play_stud(ada, min(1000, ada.coins[0] // 3), "fold")
    unpaid = won["result"]["net"] - ada.coins[0]
    void(operator, won["id"])
    for _ in range(2):
        ada.post("/v1/wallet/gifts")
        world.clock.now += DAY
    coins = assert_agrees(operator, [ada])
    assert coins.written_off == unpaid > 0
    assert (coins.gifts, coins.from_gifts, coins.gifts_early) == (2, 10_000, 0)


def test_a_gift_after_the_clock_went_back_passes_as_not_checked(quick_world):
    world = quick_world()
    ada = world.player()
    ada.post("/v1/wallet/gifts")
    world.clock.now -= 3 * DAY
    ada.get("/v1/wallet")
    world.clock.now += DAY
    ada.post("/v1/wallet/gifts")
    records = export(world.staff())
    code, output = run(as_file(records))
    assert code == 0 and "the log says that the clock had gone back (1)." in output
    with pytest.raises(VerificationFailure, match=r"^Record 3 .*under 24 hours"):
        check(rechain([each for each in records if each["type"] == "grant"]))


def test_grants_may_stand_after_the_hands_that_they_paid_for(log):
    coins = check(log).coins
    assert check(rechain(sorted(log, key=lambda record: record["version"]))).coins == coins


def test_a_file_without_grants_says_that_it_cannot_state_the_coins(evening):
    released = (ROOT / "tests/releases/1.0.0/log.ndjson").read_bytes()
    filtered = as_file(export(evening.operator, player=evening.cy.id))
    for file, why in ((released, "no welcome coins or gifts"), (filtered, "takes a whole export")):
        code, output = run(file)
        assert code == 0 and "cannot state the coins in circulation" in output and why in output
        assert "Coins in circulation:" not in output


def test_welcome_amounts_are_reported_up_to_a_bound():
    records = [welcome(f"p{number}", number // 2) for number in range(24)]
    output = run(as_file(rechain(records)))[1]
    assert "+132 from 24 welcomes (2 of 0, 2 of 1, " in output
    assert "2 of 9, 4 of other amounts)" in output


@pytest.mark.parametrize(
    ("records", "complaint"),
    [
        ([gift(0, coins=50_000)], "gift of 50,000 coins, but a gift is 5,000"),
        ([gift(0), gift(DAY - 1)], "under 24 hours after their last"),
        ([gift(2 * DAY), gift(0)], "under 24 hours after their last"),
        ([gift(-DAY)], "from before their welcome"),
        ([gift(DAY), brought_forward(0), gift(DAY - 1)], "after it was brought forward"),
        ([gift(DAY), brought_forward(0), gift(DAY + 1), gift(DAY + 2)], "under 24 hours"),
        ([welcome("bob"), gift(DAY), brought_forward(-2 * DAY, "bob"), gift(DAY + 1)], "under 24"),
        ([gift(0), brought_forward(0)], "brings no gift forward"),
        ([welcome()], "second welcome: player ada had theirs in record 1"),
        ([gift(0, name="x"), gift(DAY, name="x")], "repeats the transaction id x:gift"),
        ([gift(0, "eve")], "player eve, who was never welcomed"),
        ([brought_forward(0, "eve")], "player eve, who was never welcomed"),
        ([grant("ada", "2030-13-01T00:00:00.000Z")], "not in the calendar"),
    ],
)
def test_an_invented_grant_is_caught_though_the_chain_was_recomputed(records, complaint):
    forged = rechain([welcome(), *records])
    check(forged[:-1])
    with pytest.raises(VerificationFailure, match=f"^Record {len(forged)} .*{complaint}"):
        check(forged)


def test_play_by_someone_who_was_never_welcomed_is_named_where_it_begins(evening, log):
    records = rechain([each for each in log if each["body"].get("player_id") != evening.bob.id])
    with pytest.raises(
        VerificationFailure, match=f"{evening.fold['id']}.*{evening.bob.id}, who was never"
    ):
        check(records)


def test_a_wallet_cannot_end_below_zero(evening, log):
    entries = bodies(log, "grant", player_id=evening.bob.id)[0]["transactions"][0]["entries"]
    spent = 20_000 - evening.bob.coins[0]
    entries[0]["amount"], entries[1]["amount"] = spent, -spent
    check(rechain(log))
    entries[0]["amount"], entries[1]["amount"] = spent - 1, 1 - spent
    with pytest.raises(
        VerificationFailure, match=f"player {evening.bob.id} ends below zero, at -1"
    ):
        check(rechain(log))


def test_a_gap_in_a_file_with_grants_is_a_removal(log):
    for records in ([*log[:3], log[4]], log[1:2]):
        with pytest.raises(
            VerificationFailure, match=r"is missing.*only a whole export has grant records"
        ):
            check(records)
