"""X1: stacked decks, the clock, wallets and malfunctions."""

from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from casino.core.clock import parse_timestamp
from games.contract import DECK
from games.holdem import Holdem
from games.holdem.scenarios import SCENARIOS
from games.poker import category_of, strength
from tests.support.client import HOLDEM, STUD, refused
from tests.support.logs import assert_sound, bodies
from tests.support.scenes import QUICK_MATCH, by_seat
from tests.support.server import eventually
from tests.support.sleeps import stand_in
from tests.support.tables import Room, act_stud, deal_stud, play_stud

SANDBOX = "/v1/sandbox"


def stack(player, game="caribbean-stud", **wish):
    player.put(f"{SANDBOX}/next-deal", {"game": game, **wish})


def advance(host, seconds):
    return host.visitor.post(f"{SANDBOX}/clock", {"advance_seconds": seconds})["now"]


def my_cards(room):
    return next(s["cards"] for s in room["hand"]["table"]["seats"] if s["seat"] == room["you"])


def test_each_of_studs_scenarios_happens(quick_sandbox):
    player = quick_sandbox.player()
    ended = {}
    for scenario in player.get(SANDBOX)["scenarios"]["caribbean-stud"]:
        stack(player, scenario=scenario["name"])
        result = play_stud(player, 10)["result"]
        ended[scenario["name"]] = result["outcome"], result["net"]
    assert ended == {
        "royal-flush": ("win", 10_010),
        "win": ("win", 30),
        "dealer-not-qualified": ("dealer_not_qualified", 10),
        "push": ("push", 0),
        "lose-on-kicker": ("lose", -30),
    }
    assert_sound(quick_sandbox)


def test_a_stacked_deck_is_the_callers_is_used_once_and_has_no_proof(sandbox):
    ada, ben = sandbox.players(2)
    stack(ada, cards=["2c"])
    stack(ada, cards=["As", "Kd", "7h"])
    stack(ada, "high-card", cards=["3c"])
    others = play_stud(ben)
    ada.put(f"{SANDBOX}/wallet", {"balance": 299})
    with refused("insufficient_coins"):
        deal_stud(ada)
    sandbox.restart()
    stacked, honest = play_stud(ada, 1), play_stud(ada, 1)
    assert stacked["table"]["player_cards"][:3] == ["As", "Kd", "7h"]
    assert ada.get(f"/v1/me/hands/{stacked['id']}")["proof"] is None
    assert ada.get(f"/v1/me/hands/{honest['id']}")["proof"]
    assert ben.get(f"/v1/me/hands/{others['id']}")["proof"]
    assert ada.post("/v1/games/high-card/hands", {"stake": 1})["table"]["yours"] == "3c"
    assert [hand["deal"].get("stacked") for hand in bodies(assert_sound(sandbox))] == [
        None,
        True,
        None,
    ]


def test_any_member_stacks_their_rooms_deck_and_the_latest_wins(sandbox):
    ada, ben, stranger = sandbox.players(3)
    table = Room(ada, ben)
    stack(ada, "holdem", cards=["2c", "2d", "2h", "2s"])
    stack(ben, "holdem", cards=["As", "Kd", "Ah", "Kh"], lot=1)
    stack(stranger, "holdem", cards=["3c"])
    room = table.start()
    assert (room["hand"]["table"]["button"], my_cards(room)) == (1, ["As", "Ah"])
    table.act("fold")
    table.play_out()
    assert [hand["deal"].get("stacked", False) for hand in bodies(assert_sound(sandbox))] == [
        True,
        *[False] * 4,
    ]


def test_a_deck_stacked_before_quick_match_is_dealt_there(quick_sandbox):
    player = quick_sandbox.player(adult=True)
    stack(player, "holdem", scenario="royal-flush")
    player.post(QUICK_MATCH)
    advance(quick_sandbox, 20)
    room_id = player.get(QUICK_MATCH)["room_id"]
    assert my_cards(player.get(f"{HOLDEM}/rooms/{room_id}")) == ["As", "Ks"]


def test_whoever_is_waiting_on_a_ticket_is_there_throughout_a_jump(quick_sandbox, monkeypatch):
    waiting, asking = quick_sandbox.players(2, adult=True)
    for player in (waiting, asking):
        player.post(QUICK_MATCH)
    sleeps = stand_in(quick_sandbox, monkeypatch)
    sleeps.meanwhile = [lambda: (advance(quick_sandbox, 20), asking.get(QUICK_MATCH))]
    assert waiting.get(QUICK_MATCH, wait=2)["status"] == "matched"


def test_a_deal_that_was_already_due_is_not_the_next(quick_sandbox):
    table = quick_sandbox.room(2)
    table.start()
    table.act("fold")
    advance(quick_sandbox, 46)
    stack(table.players[0], "holdem", scenario="royal-flush")
    assert table.get()["match"]["hand_number"] == 2
    table.act("fold")
    assert my_cards(table.step()) == ["9h", "9s"]


def test_a_side_pot_goes_by_the_stacks(quick_sandbox):
    table = quick_sandbox.room(3)
    table.start()
    for kind, more in (("raise", {"to": 500}), ("fold", {}), ("call", {}), ("fold", {})):
        table.act(kind, **more)
    before = by_seat(table.get(), "stack")
    assert len(set(before)) == 3
    stack(table.players[0], "holdem", scenario="side-pot")
    for player in table.players:
        table.post(player, "next-hand")
    for _ in range(3):
        offers = [
            offer["type"]
            for offer in table.get(table.players[table.get()["hand"]["to_act"]])["hand"][
                "legal_actions"
            ]
        ]
        room = table.act("all_in" if "all_in" in offers else "call")
    winners = [[each["seat"] for each in pot["winners"]] for pot in room["hand"]["result"]["pots"]]
    assert winners == [[before.index(chips)] for chips in sorted(before)[:2]]


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("name", SCENARIOS)
def test_holdems_scenarios_hold_for_every_seat_and_button(name, seats):
    game = Holdem()
    stacks = {seat: 1000 + 100 * (seat * 5 % 7) for seat in range(seats)}
    for asker, lot in permutations(range(seats), 2):
        setup = game.spec.setup(lot=lot)
        front = game.stage(name, asker, setup, stacks, None)
        state = game.deal(setup, stacks, front + [c for c in DECK if c not in front], None).state
        hands = {p["seat"]: strength(p["cards"] + state["board"]) for p in state["players"]}
        first, second, *rest = sorted(hands, key=hands.get, reverse=True)
        kinds = category_of(hands[first]), category_of(hands[second])
        if name == "split-pot":
            assert len(set(hands.values())) == 1
        elif name == "side-pot":
            assert [first, second, *rest] == sorted(stacks, key=stacks.get)
            assert len(set(hands.values())) == seats
        else:
            assert (first, second) == (asker, (asker + 1) % seats) and hands[first] > hands[second]
            assert kinds == {"kicker": ("pair", "pair")}.get(
                name, ("royal_flush", "four_of_a_kind")
            )


@pytest.mark.parametrize(
    ("wish", "field"),
    [
        ({}, "cards"),
        ({"cards": ["As"], "scenario": "push"}, "cards"),
        ({"cards": ["As", "Kd", "As"]}, "cards"),
        ({"cards": ["1x"]}, "cards.0"),
        ({"cards": [], "lot": 2520}, "lot"),
        ({"scenario": "side-pot"}, "scenario"),
        ({"game": "roulette", "cards": []}, "game"),
    ],
)
def test_a_deck_that_cannot_be_is_refused_and_the_one_before_stays(quick_sandbox, wish, field):
    player = quick_sandbox.player()
    stack(player, scenario="push")
    with refused("invalid") as problem:
        stack(player, **wish)
    assert list(problem["errors"]) == [field]
    assert play_stud(player)["result"]["outcome"] == "push"


def test_a_faulty_scenario_voids_only_its_own_hand(sandbox):
    game = sandbox.casino.games["high-card"].plugin
    game.scenarios, game.stage = {"twins": "Two of one card."}, lambda *_: ["As", "As"]
    sandbox.restart()
    player = sandbox.player()
    stack(player, "high-card", scenario="twins")
    dealt = [player.post("/v1/games/high-card/hands", {"stake": 5}) for _ in range(2)]
    assert [hand["status"] for hand in dealt] == ["voided", "open"]
    assert_sound(sandbox)


def test_a_wallet_is_set_through_the_ledger(sandbox):
    player = sandbox.player()
    hand = deal_stud(player)
    for balance in (0, 0, 10**12):
        wallet = player.put(f"{SANDBOX}/wallet", {"balance": balance})
        assert (wallet["balance"], wallet["committed"], wallet["gift_due"]) == (balance, 300, True)
    for wrong in (-1, 10**12 + 1, 1.5, "7"):
        with refused("invalid"):
            player.put(f"{SANDBOX}/wallet", {"balance": wrong})
    entries = player.every("/v1/wallet/entries")[:2]
    assert [(e["amount"], e["reason"]) for e in entries] == [
        (10**12, "wallet_set"),
        (-19_700, "wallet_set"),
    ]
    act_stud(player, hand)
    player.post("/v1/wallet/gifts")
    assert_sound(sandbox)


def test_the_clock_goes_only_forward_and_stays_moved(sandbox):
    player, start = sandbox.player(), sandbox.clock.now
    player.post("/v1/wallet/gifts")
    for wrong in (-1, "5", True, None, 1e300):
        with refused("invalid"):
            advance(sandbox, wrong)
    assert parse_timestamp(advance(sandbox, 86_399.5)) == start + 86_399_500
    assert not player.get("/v1/wallet")["gift_due"]
    sandbox.restart()
    advance(sandbox, 0.5)
    assert parse_timestamp(player.get(SANDBOX)["now"]) == start + 86_400_000
    player.post("/v1/wallet/gifts")
    advance(sandbox, 199 * 365 * 86_400)
    with refused("invalid"):
        advance(sandbox, 2 * 365 * 86_400)
    play_stud(sandbox.player())
    assert_sound(sandbox)


def test_every_server_shares_the_clock_and_the_decks_and_waiters_wake(serve, blank_url):
    one, other = (serve(blank_url, sandbox="on", metrics_token="m" * 16) for _ in range(2))
    ada, ben, idle = one.players(3)
    table = Room(ada, ben)
    stack(ada.on(other), "holdem", cards=[], lot=0)
    cursor = table.start()["cursor"]
    coins = idle.get("/v1/wallet")["cursor"]
    scrape = {"Authorization": f"Bearer {'m' * 16}"}
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(table.get, ben, after=cursor, wait=25)
        no_news = pool.submit(idle.get, "/v1/wallet", after=coins, wait=25)
        eventually(lambda: "waiting_requests 2.0" in one.send("GET", "/metrics", scrape, None).text)
        now = advance(other, 46)
        room = waiting.result(20)
        assert no_news.result(20)["entries"] == []
    assert (room["server_time"] >= now, by_seat(room, "cover_reason")) == (True, ["timeout", None])


def test_a_malfunction_voids_only_an_open_hand_of_the_callers(sandbox):
    ada, ben, stranger = sandbox.players(3)
    house, table = deal_stud(ada), Room(ada, ben)
    table.start()
    first = table.act("fold")["hand"]
    second = table.step()["hand"]

    def break_(player, hand):
        player.post(f"{SANDBOX}/malfunctions", {"hand_id": hand["id"]})

    for hand in (house, second, {"id": "nothing"}):
        with refused("not_found"):
            break_(stranger, hand)
    with refused("hand_finished"):
        break_(ada, first)
    for player, hand in ((ada, house), (ben, second)):
        break_(player, hand)
        with refused("hand_finished"):
            break_(player, hand)
    assert "A fault on our side" in ada.get(f"{STUD}/hands/{house['id']}")["void_reason"]
    assert (table.get()["status"], table.get()["hand"]["status"]) == ("lobby", "voided")
    assert sorted(player.coins for player in (ada, ben)) == [(19_975, 0), (20_025, 0)]
    assert_sound(sandbox)


def test_three_players_malfunctions_switch_the_game_off_as_in_a_real_casino(quick_sandbox):
    for player in quick_sandbox.players(3):
        assert player.get(STUD)["enabled"]
        player.post(f"{SANDBOX}/malfunctions", {"hand_id": deal_stud(player)["id"]})
    assert "voided by faults" in player.get(STUD)["reason"]
