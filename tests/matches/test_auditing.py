"""`casino verify` and the exports, on the log of a cash game and a tournament."""

from copy import deepcopy
from itertools import product

import pytest
from pokerkit import HandHistory

from casino.audit.verify.reader import VerificationFailure
from tests.support.logs import assert_sound, bodies, check, download, export, rechain, void
from tests.support.nights import CASH, TOURNAMENT, Night
from tests.support.world import World

WITH_ANTE = {"small_blind": 5, "big_blind": 10, "ante": 1}


def play_cash(world):
    night = Night(world, 3, CASH | {"stakes": WITH_ANTE}, seats=4, first_won_by=[2, 1])
    night.act("fold")
    night.all_in()
    night.post(night.players[1], "buy-in", {"amount": 400})
    night.join(300)
    night.deal()
    night.post(night.players[0], "buy-in", {"amount": 1})
    folder = night.get()["hand"]["to_act"]
    night.act("fold")
    night.leave(folder)
    world.clock.advance(1)
    void(world.staff("operator"), night.fold_round()["hand"]["id"])
    void(world.staff("operator"), night.deal()["hand"]["id"])
    for _ in range(2):
        night.deal(), night.fold_round()
    for seat, player in enumerate(night.players):
        if player:
            night.leave(seat)


def play_tournament(world):
    terms = TOURNAMENT | {"hands_per_level": 1, "payouts": [70, 30]}
    night = Night(world, 3, terms, first_won_by=[2, 1])
    night.act("fold")
    night.stack([0, 2], [2])
    night.all_in()
    night.deal(), night.fold_round()
    while night.deal()["status"] != "lobby":
        night.all_in()


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    world = World(f"sqlite:///{tmp_path_factory.mktemp('nights')}/sandbox.db", sandbox="on")
    play_cash(world)
    play_tournament(world)
    yield world, world.staff(), assert_sound(world)
    world.close()


@pytest.fixture
def log(played):
    return deepcopy(played[2])


def refusal(records):
    with pytest.raises(VerificationFailure) as failure:
        check(rechain(records), sandbox=True)
    return str(failure.value)


def scale(body, old, new):
    """Keep a record's ledger entries in step with its amount."""
    for entry in body["transactions"][0]["entries"]:
        entry["amount"] = entry["amount"] // old * new
    body["amount"] = new


def test_a_buy_in_beyond_the_terms_is_caught_though_its_coins_add_up(log):
    scale(bodies(log, "chips_bought", amount=400)[0], 400, 1001)
    assert "terms do not allow" in refusal(log)


def test_a_top_up_beyond_the_most_is_caught(log):
    scale(bodies(log, "chips_bought", amount=1)[0], 1, 2)
    assert "terms do not allow" in refusal(log)


@pytest.mark.parametrize("more", [-1, 1])
def test_any_cash_out_that_is_a_coin_off_is_caught(log, more):
    count = len(bodies(log, "cashed_out"))
    assert count >= 3
    for number in range(count):
        forged = deepcopy(log)
        body = bodies(forged, "cashed_out")[number]
        scale(body, body["amount"], body["amount"] + more)
        assert "changed after" not in refusal(forged)


def test_any_dropped_buy_in_or_cash_out_is_caught_with_no_head(log):
    places = [n for n, record in enumerate(log) if record["type"] in ("chips_bought", "cashed_out")]
    for place in places:
        assert refusal(deepcopy(log[:place] + log[place + 1 :]))
    assert len(places) >= 6


def tournament(log, kind):
    return bodies(log, kind)[-1]


def test_a_level_that_came_early_or_late_is_caught(log):
    tournament(log, "match_started")["terms"]["hands_per_level"] = 2
    assert "its match calls for" in refusal(log)


def test_prizes_that_are_not_the_terms_are_caught(log):
    tournament(log, "match_started")["terms"]["payouts"] = [60, 40]
    assert "the format gives" in refusal(log)


def test_swapped_places_are_caught_though_their_coins_add_up(log):
    settled = tournament(log, "match_settled")
    _, second, third = sorted(settled["players"], key=lambda each: each["place"])
    for name in ("place", "prize"):
        second[name], third[name] = third[name], second[name]
    paid = {f"player:{each['player_id']}": each["prize"] for each in settled["players"]}
    for entry in settled["transactions"][0]["entries"]:
        entry["amount"] = paid.get(entry["account"], entry["amount"])
    assert "the format gives" in refusal(log)


def test_terms_that_no_room_could_have_are_caught(log):
    bodies(log, "match_started")[0]["terms"]["min_buy_in"] = 1
    assert "terms" in refusal(log)


def test_a_tournament_hand_passed_off_as_coins_is_caught(log):
    del tournament(log, "hand")["for_chips"]
    assert "whether its chips are coins" in refusal(log)


@pytest.mark.slow
def test_every_filtered_export_verifies(played):
    _, auditor, log = played
    hands = bodies(log)
    people = {each["player_id"] for hand in hands for each in hand["players"]}
    times = sorted({hand["at"] for hand in hands})
    periods = [{"from": at} for at in times] + [{"to": at} for at in times[1:]]
    others = [{}, {"status": "settled"}, {"status": "voided"}, *({"player": p} for p in people)]
    found = set()
    for period, other in product([{}, *periods], others):
        records = export(auditor, **period, **other)
        found.add(len(bodies(records)))
        if records:
            check(records, sandbox=True)
    assert found == set(range(len(hands) + 1))


def test_pokerkit_plays_the_exported_hands_to_the_same_stacks(played, tmp_path):
    _, auditor, _ = played
    (path := tmp_path / "night.phhs").write_text(download(auditor, format="phhs"))
    with path.open("rb") as file:
        histories = list(HandHistory.load_all(file))
    assert len(histories) == len(auditor.every("/v1/audit/hands", status="settled"))
    assert {sum(history.antes) > 0 for history in histories} == {True, False}
    for history in histories:
        *_, state = history
        assert state.stacks == history.finishing_stacks
