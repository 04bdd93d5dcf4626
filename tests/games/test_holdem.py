"""Hold'em through the game contract. The betting edge cases are in `tests/cases/holdem.phhs`."""

import json
from random import Random

import pytest

from games.contract import DECK, IllegalAction
from games.holdem import Holdem

GAME = Holdem()
FOLD, CHECK, CALL, ALL_IN = ({"type": kind} for kind in ("fold", "check", "call", "all_in"))


def raise_to(total):
    return {"type": "raise", "to": total}


def deal(stacks, *, lot=0, previous=None, cards="", board="Ks 9h 5d 4c Js"):
    """`cards` gives each player's two, from the seat after the button."""
    deck = DECK
    if cards:
        pairs, shared = cards.split(), board.split()
        private = [pair[:2] for pair in pairs] + [pair[2:] for pair in pairs]
        rest = [card for card in DECK if card not in private + shared]
        deck = [*private, rest[0], *shared[:3], rest[1], shared[3], rest[2], shared[4], *rest[3:]]
    if not isinstance(stacks, dict):
        stacks = dict(enumerate(stacks))
    return GAME.deal(GAME.spec.setup(lot=lot), stacks, deck, previous)


def play(step, *actions):
    for action in actions:
        step = GAME.act(step.state, step.to_act, action)
    return step


def table(step, seat=None):
    return GAME.view(step.state, seat).table


def offers(step):
    return GAME.view(step.state, step.to_act).legal_actions


def test_the_first_turn_heads_up():
    step = deal([5000, 5000], cards="7c2d AhQc")
    assert step.to_act == 0
    assert offers(step) == [
        {"type": "fold"},
        {"type": "call", "amount": 25},
        {"type": "raise", "min_to": 100, "max_to": 5000},
        {"type": "all_in", "amount": 4975},
    ]
    assert GAME.view(step.state, 1).legal_actions == []
    live = {"folded": False, "all_in": False}
    assert table(step, 0) == {
        "button": 0,
        "small_blind_seat": 0,
        "big_blind_seat": 1,
        "small_blind": 25,
        "big_blind": 50,
        "ante": 0,
        "street": "preflop",
        "board": [],
        "your_hand": "Ace high",
        "pot": 75,
        "pots": [],
        "seats": [
            {"seat": 0, "cards": ["Ah", "Qc"], "stack": 4975, "bet": 25, **live},
            {"seat": 1, "cards": None, "stack": 4950, "bet": 50, **live},
        ],
        "actions": [],
    }


def test_cards_go_twice_round_from_the_buttons_left_with_a_burn_before_each_street():
    end = play(deal({0: 500, 2: 500, 5: 500}, lot=1), ALL_IN, CALL, CALL)
    cards = {seat["seat"]: seat["cards"] for seat in table(end)["seats"]}
    assert cards == {5: [DECK[0], DECK[3]], 0: [DECK[1], DECK[4]], 2: [DECK[2], DECK[5]]}
    assert table(end)["board"] == [DECK[position] for position in (7, 8, 9, 11, 13)]


@pytest.mark.parametrize(
    ("lot", "previous", "button", "small", "big", "first"),
    [
        (0, None, 1, 3, 4, 1),
        (5, None, 4, 1, 3, 4),
        (0, {"button": 1}, 3, 4, 1, 3),
        (0, {"button": 2}, 3, 4, 1, 3),  # the last button has lost its chips
        (1, {"button": 4}, 1, 3, 4, 1),
    ],
)
def test_the_button_is_drawn_and_then_moves_clockwise(lot, previous, button, small, big, first):
    step = deal({4: 900, 1: 900, 3: 900}, lot=lot, previous=previous)
    seen = table(step)
    assert (seen["button"], seen["small_blind_seat"], seen["big_blind_seat"]) == (
        button,
        small,
        big,
    )
    assert step.to_act == first
    assert play(step, FOLD, FOLD).outcome.carry == {"button": button, "big_blind_seat": big}


@pytest.mark.parametrize("stacks", [[5000], [5000] * 10, [5000, 0]])
def test_a_deal_needs_two_to_nine_seats_with_chips(stacks):
    with pytest.raises(ValueError, match="2 to 9 seats"):
        deal(stacks)


@pytest.mark.parametrize(
    ("stacks", "before", "expected"),
    [
        ([90, 5000, 5000], [], ["fold", "call", "all_in"]),  # short of a full raise (H6)
        ([100, 5000, 5000], [], ["fold", "call", "raise", "all_in"]),
        ([5000, 200, 5000], [raise_to(300)], ["fold", "call", "all_in"]),  # a call for everything
        ([300, 5000], [ALL_IN], ["fold", "call"]),  # nobody left to raise (H8)
        ([5000, 70, 5000], [CALL, ALL_IN, CALL], ["fold", "call"]),  # not reopened (H7)
        ([5000, 5000], [CALL], ["fold", "check", "raise", "all_in"]),  # the big blind's option
    ],
)
def test_what_is_offered(stacks, before, expected):
    assert [offer["type"] for offer in offers(play(deal(stacks), *before))] == expected


def test_the_small_blind_owes_the_full_big_blind_and_gets_back_what_is_not_matched():
    step = deal([5000, 30], cards="AcAd 8c8d")
    assert offers(step) == [{"type": "fold"}, {"type": "call", "amount": 25}]
    seats = play(step, CALL).outcome.result["seats"]
    assert [(seat["net"], seat["returned"]) for seat in seats] == [(-30, 20), (30, 0)]


@pytest.mark.parametrize(
    ("stacks", "before", "action", "reason"),
    [
        ([5000, 5000], [], CHECK, "25 to call"),
        ([5000, 5000], [CALL], CALL, "nothing to call"),
        ([5000, 5000], [], {"type": "call", "amount": 50}, "puts in 25"),
        ([5000, 5000], [], {"type": "all_in", "amount": 5000}, "puts in 4975"),
        ([5000, 5000], [], raise_to(99), "between 100 and 5000"),
        ([5000, 5000], [], {"type": "bet"}, "The actions are"),
        ([90, 5000], [], raise_to(90), "all-in to 90"),
        ([300, 5000], [ALL_IN], ALL_IN, "no opponent"),
        ([5000, 300], [ALL_IN], raise_to(300), "whole stack"),
        ([5000, 70, 5000], [CALL, ALL_IN, CALL], ALL_IN, "full raise since you acted"),
    ],
)
def test_a_refusal_says_why(stacks, before, action, reason):
    with pytest.raises(IllegalAction, match=reason):
        play(deal(stacks), *before, action)


def test_nobody_acts_out_of_turn_or_after_the_end():
    step = deal([5000, 5000])
    with pytest.raises(IllegalAction, match="not your turn"):
        GAME.act(step.state, 1, FOLD)
    with pytest.raises(IllegalAction, match="over"):
        GAME.act(play(step, FOLD).state, 1, FOLD)


def test_pots_hold_the_gathered_chips_and_pot_adds_the_bets():
    step = play(deal([100, 5000, 5000]), ALL_IN, raise_to(300), CALL, raise_to(80))
    assert table(step)["pots"] == [
        {"amount": 300, "seats": [0, 1, 2]},
        {"amount": 400, "seats": [1, 2]},
    ]
    assert table(step)["pot"] == 780
    assert [(a["street"], a["type"], a["to"], a["all_in"]) for a in table(step)["actions"]] == [
        ("preflop", "raise", 100, True),
        ("preflop", "raise", 300, False),
        ("preflop", "call", 300, False),
        ("flop", "raise", 80, False),
    ]


def test_a_showdown_shows_the_live_hands_and_only_an_auditor_sees_the_folded():
    end = play(deal([1000, 5000, 400], cards="3c2d AcAd 8c8d"), ALL_IN, FOLD, CALL)
    assert [seat["cards"] for seat in table(end)["seats"]] == [["8c", "8d"], None, ["Ac", "Ad"]]
    assert GAME.reveal(end.state)["seats"][1]["cards"] == ["3c", "2d"]
    result = end.outcome.result
    assert result["pots"] == [{"amount": 825, "winners": [{"seat": 2, "amount": 825}]}]
    assert [
        (s["net"], s["returned"], s["hand"] and s["hand"]["description"]) for s in result["seats"]
    ] == [
        (-400, 600, "Pair of eights"),
        (-25, 0, None),
        (425, 0, "Pair of aces"),
    ]
    assert (table(end)["pot"], table(end)["pots"]) == (0, [])
    assert [seat["stack"] for seat in table(end)["seats"]] == [600, 4975, 825]
    assert [event.type for event in end.events] == [
        *("player_acted", "bet_returned", "bets_gathered", "cards_shown", "cards_shown"),
        *("board_dealt", "board_dealt", "board_dealt", "pot_awarded"),
    ]


def test_the_last_player_left_shows_nothing_and_no_board_is_dealt():
    end = play(deal([5000, 5000]), raise_to(150), FOLD)
    assert GAME.view(end.state, None).cards == []
    assert [seat["hand"] for seat in end.outcome.result["seats"]] == [None, None]


class Animation:
    """A client that follows a hand from its events alone."""

    def __init__(self):
        self.cards, self.board, self.middle = {}, [], 0

    def show(self, event):
        data = event.data
        match event.type:
            case "hand_dealt":
                self.stacks = {dealt["seat"]: dealt["stack"] for dealt in data["seats"]}
                self.bets = dict.fromkeys(self.stacks, 0)
            case "blind_posted" | "player_acted" | "bet_returned":
                amount = -data["amount"] if event.type == "bet_returned" else data["amount"]
                self.stacks[data["seat"]] -= amount
                self.bets[data["seat"]] += amount
                assert self.stacks[data["seat"]] == data["stack"]
            case "bets_gathered":
                for bet in data["bets"]:
                    self.bets[bet["seat"]] -= bet["amount"]
                    self.middle += bet["amount"]
                assert self.middle == sum(pot["amount"] for pot in data["pots"])
            case "cards_dealt" | "cards_shown":
                self.cards[data["seat"]] = data["cards"]
            case "board_dealt":
                self.board += data["cards"]
            case "pot_awarded":
                for winner in data["winners"]:
                    self.stacks[winner["seat"]] += winner["amount"]
                    self.middle -= winner["amount"]


def test_events_alone_rebuild_every_chip_and_card_that_a_seat_sees():
    rng = Random(1)
    for _ in range(400):
        seats = rng.sample(range(6), rng.randint(2, 6))
        stacks = {seat: rng.choice([rng.randint(1, 200), 2000]) for seat in seats}
        step = GAME.deal(GAME.spec.setup(), stacks, rng.sample(DECK, 52), None)
        viewer, client = seats[0], Animation()
        while True:
            for event in step.events:
                if event.audience in (None, viewer):
                    client.show(event)
            seen = table(step, viewer)
            assert client.board == seen["board"]
            assert client.middle + sum(client.bets.values()) == seen["pot"]
            for row in seen["seats"]:
                seat = row["seat"]
                shown = client.stacks[seat], client.bets[seat], client.cards.get(seat)
                assert shown == (row["stack"], row["bet"], row["cards"])
            if step.outcome:
                break
            offer = rng.choice([*offers(step), offers(step)[1], offers(step)[1]])
            step = play(step, raise_to(offer["min_to"]) if "min_to" in offer else offer)


def test_the_state_of_a_full_table_stays_small():
    end = play(deal([5000] * 6), *[CALL] * 5, *[CHECK] * 19)
    assert end.outcome
    assert len(json.dumps(end.state, separators=(",", ":"))) < 1500
