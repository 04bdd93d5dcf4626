"""S1-S8 through HTTP, down to the wallet."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

from tests.support.client import STUD, refused
from tests.support.tables import act_stud, deal_stud, play_stud

CASES = json.loads((Path(__file__).parents[1] / "cases" / "stud.json").read_text())
WEAKEST_QUALIFIER = "Ac Kd 4h 3h 2d"
BEST_NON_QUALIFIER = "Ac Qd Jh Th 9d"
ROYAL = "As Ks Qs Js Ts"

# The player's cards, the dealer's, the outcome, and the net on an ante of 100 and a bet of 200.
SHOWDOWNS = {
    "royal flush": (ROYAL, WEAKEST_QUALIFIER, "win", 100, 100_000),
    "straight flush": ("9s 8s 7s 6s 5s", WEAKEST_QUALIFIER, "win", 100, 10_000),
    "four of a kind": ("9s 9h 9d 9c 5s", WEAKEST_QUALIFIER, "win", 100, 4000),
    "full house": ("9s 9h 9d 5c 5s", WEAKEST_QUALIFIER, "win", 100, 1400),
    "flush": ("Js 9s 7s 6s 5s", WEAKEST_QUALIFIER, "win", 100, 1000),
    "straight": ("As 2s 3s 4s 5d", WEAKEST_QUALIFIER, "win", 100, 800),
    "three of a kind": ("9s 9h 9d 6c 5s", WEAKEST_QUALIFIER, "win", 100, 600),
    "two pair": ("9s 9h 6d 6c 5s", WEAKEST_QUALIFIER, "win", 100, 400),
    "pair": ("9s 9h 7d 6c 5s", WEAKEST_QUALIFIER, "win", 100, 200),
    "high card": ("As Kh 5d 3c 2s", WEAKEST_QUALIFIER, "win", 100, 200),
    "tie": ("As Kh 4d 3c 2s", WEAKEST_QUALIFIER, "push", 0, 0),
    "A-K-4-3-2 qualifies": ("As Qh Jd Tc 9s", WEAKEST_QUALIFIER, "lose", -100, -200),
    "the lowest pair qualifies": ("As Kh Qd Jc 9s", "2c 2d 3h 4h 5d", "lose", -100, -200),
    "A-Q-J-T-9 does not": ("7s 5h 4d 3c 2s", BEST_NON_QUALIFIER, "dealer_not_qualified", 100, 0),
    "royal, unqualified dealer": (ROYAL, BEST_NON_QUALIFIER, "dealer_not_qualified", 100, 0),
}


def cards_in(data):
    return set(re.findall(r'"([2-9TJQKA][cdhs])"', json.dumps(data)))


@pytest.mark.parametrize("case", SHOWDOWNS)
def test_a_bet_is_paid_by_the_rules(world, case):
    mine, dealers, outcome, on_ante, on_bet = SHOWDOWNS[case]
    player = world.player()
    world.shuffler.stack(f"{mine} {dealers}")

    hand = play_stud(player, 100)

    result = hand["result"]
    assert (hand["status"], result["outcome"], result["net"]) == (
        "settled",
        outcome,
        on_ante + on_bet,
    )
    assert result["wagers"] == [
        {"name": "ante", "amount": 100, "net": on_ante},
        {"name": "bet", "amount": 200, "net": on_bet},
    ]
    assert hand["table"]["dealer_cards"] == dealers.split()
    assert player.coins == (20_000 + on_ante + on_bet, 0)


def test_the_largest_win_has_no_cap(world):
    player = world.player()
    world.shuffler.stack(f"{ROYAL} {WEAKEST_QUALIFIER}")
    play_stud(player, 1000)
    assert player.coins == (20_000 + 1_001_000, 0)


def test_the_deal_commits_three_antes_and_shows_six_cards(world):
    player = world.player()
    world.shuffler.stack(f"{ROYAL} {WEAKEST_QUALIFIER}")
    hand = deal_stud(player, 100)
    assert hand["table"]["dealer_cards"] == ["Ac", None, None, None, None]
    assert hand["legal_actions"] == [{"type": "bet", "amount": 200}, {"type": "fold"}]
    assert cards_in(hand) == {*ROYAL.split(), "Ac"}
    assert player.coins == (19_700, 300)


def test_a_fold_loses_the_ante_and_keeps_the_dealers_cards_hidden_everywhere(world):
    player = world.player()
    hand = play_stud(player, 100, "fold")
    assert (hand["result"]["outcome"], hand["result"]["dealer_hand"]) == ("fold", None)
    assert player.coins == (19_900, 0)
    seen = {*hand["table"]["player_cards"], hand["table"]["dealer_cards"][0]}
    past = f"/v1/me/hands/{hand['id']}"
    for path in (f"{STUD}/hands/{hand['id']}", "/v1/me/hands", past, f"{past}/replay"):
        assert cards_in(player.get(path)) == seen, path


def test_a_refusal_names_the_largest_affordable_ante(make_world):
    player = make_world(welcome_coins=1001).player()
    with refused("insufficient_coins") as problem:
        deal_stud(player, 334)
    assert problem["largest_affordable"] == {"ante": 333}
    assert "333" in problem["detail"]
    deal_stud(player, 333)
    assert player.coins == (2, 999)


def test_one_hand_is_open_at_a_time_and_waits_for_its_player(world):
    player = world.player()
    hand = deal_stud(player)
    with refused("hand_in_progress") as problem:
        deal_stud(player)
    assert problem["hand_id"] == hand["id"]

    world.clock.advance(60 * 86_400)
    world.restart()

    (activity,) = player.get("/v1/me")["active"]
    assert player.get(activity["url"]) == hand
    assert player.every("/v1/me/hands") == []
    act_stud(player, hand)
    assert player.get("/v1/me")["active"] == []


def test_an_action_must_quote_the_turn_and_be_as_offered(world):
    player = world.player()
    earlier = deal_stud(player)
    act_stud(player, earlier, "fold")
    hand = deal_stud(player)
    url = f"{STUD}/hands/{hand['id']}/actions"
    with refused("stale_turn"):
        player.post(url, {"turn": earlier["turn"], "type": "bet"})
    with refused("illegal_action"):
        player.post(url, {"turn": hand["turn"], "type": "bet", "amount": 1})

    net = player.post(url, {**hand["legal_actions"][0], "turn": hand["turn"]})["result"]["net"]

    with refused("stale_turn"):
        act_stud(player, hand, "fold")
    assert player.coins == (19_900 + net, 0)


def test_someone_elses_hand_does_not_exist(world):
    player, stranger = world.players(2)
    finished, hand = play_stud(player), deal_stud(player)
    past = f"/v1/me/hands/{finished['id']}"
    for path in (
        f"{STUD}/hands/{hand['id']}",
        f"{STUD}/hands/{hand['id']}/advice",
        past,
        f"{past}/replay",
    ):
        with refused("not_found"):
            stranger.get(path)
    with refused("not_found"):
        act_stud(stranger, hand)
    with refused("not_found"):
        player.get(f"/v1/me/hands/{hand['id']}")


def test_history_is_newest_first(world):
    player = world.player()
    hands = [play_stud(player) for _ in range(5)]
    history = player.every("/v1/me/hands", limit=2)
    assert [(past["id"], past["net"]) for past in history] == [
        (hand["id"], hand["result"]["net"]) for hand in reversed(hands)
    ]
    assert player.every("/v1/me/hands", game="holdem") == []


def test_advice_is_exact_and_only_for_an_open_hand(world):
    player = world.player()
    for situation in CASES["situations"]:
        world.shuffler.stack(f"{situation['hand']} {situation['upcard']}")
        hand = deal_stud(player, 1)
        advice = f"{STUD}/hands/{hand['id']}/advice"
        bet_ev = float(Fraction(situation["bet_ev"]))
        assert player.get(advice) == {"best": situation["best"], "bet_ev": bet_ev, "fold_ev": -1}
        act_stud(player, hand, "fold")
    with refused("hand_finished"):
        player.get(advice)


def test_the_lobby_gives_both_games_with_no_token(world):
    games = {game["id"]: game for game in world.visitor.every("/v1/games", limit=1)}
    assert {name: game["format"] for name, game in games.items()} == {
        "holdem": "room",
        "caribbean-stud": "house",
    }
    stud = world.visitor.get(STUD)
    assert stud == games["caribbean-stud"]
    assert "reserve" in " ".join(stud["how_to_play"])
    edge = -CASES["optimal_play"]["net_antes"] / CASES["combinations"]
    assert stud["rules"]["house_edge"] == pytest.approx(edge, rel=1e-12)
    assert stud["rules"]["strategy"]
    with refused("not_found"):
        world.visitor.get("/v1/games/roulette")


def test_a_first_deal_that_is_refused_quotes_the_commitment_that_really_is_next(world):
    ada = world.player()
    deal = {"ante": 1, "client_seed": "5e" * 16, "commitment": "0" * 64}
    with refused("stale_commitment") as problem:
        ada.post(f"{STUD}/hands", deal, key="deal")
    hand = ada.post(f"{STUD}/hands", {**deal, "commitment": problem["next_commitment"]}, key="deal")
    assert hand["commitment"] == problem["next_commitment"]
