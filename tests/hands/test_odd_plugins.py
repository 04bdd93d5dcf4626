"""Whatever a plugin takes or returns, its hands can be settled or voided."""

from collections import Counter
from dataclasses import replace

import pytest
from marshmallow import fields

from casino.hands import referee
from games.contract import Event, Step
from games.fields import Request, Shape, number, whole
from tests.plugin.high_card import CALLS, HighCard, Options
from tests.plugin.last_in import LastIn
from tests.support.client import refused
from tests.support.logs import assert_sound, bodies, void
from tests.support.tables import Room

HIGH_CARD, LAST_IN = "/v1/games/high-card", "/v1/games/last-in"


class Extras(Request):
    tip = number(optional=True)
    exact = fields.Decimal()
    anything = fields.Raw()


class OddOptions(Options, Extras):
    pass


class OddCard(HighCard):
    schemas = replace(
        HighCard.spec.schemas, options=OddOptions, actions=dict.fromkeys(CALLS, Extras)
    )
    spec = replace(HighCard.spec, schemas=schemas)


UNLOGGABLE = [{"tip": 1.5}, {"tip": 1e300}, {"exact": "1"}, {"anything": [{"é": 1}]}]


def call(player, hand, **more):
    action = {"turn": hand["turn"], "type": "higher", **more}
    return player.post(f"{HIGH_CARD}/hands/{hand['id']}/actions", action)


def test_options_and_actions_that_the_log_cannot_hold_are_refused_and_cost_nothing(make_world):
    world = make_world(games=[OddCard()])
    ada = world.player()
    for odd in UNLOGGABLE:
        with refused("invalid") as problem:
            ada.post(f"{HIGH_CARD}/hands", {"stake": 10, **odd})
        assert (problem["errors"].keys(), ada.coins) == (odd.keys(), (20_000, 0))
    hand = ada.post(f"{HIGH_CARD}/hands", {"stake": 10, "tip": 2.0})
    for odd in UNLOGGABLE:
        with refused("invalid"):
            call(ada, hand, **odd)
    assert call(ada, hand, tip=3)["status"] == "settled"
    (record,) = bodies(assert_sound(world))
    assert (record["options"]["tip"], record["actions"][0]["action"]["tip"]) == (2, 3)


def test_a_hand_that_the_first_release_dealt_with_a_float_can_be_ended(make_world, monkeypatch):
    world = make_world(games=[OddCard()])
    players = world.players(2)
    with monkeypatch.context() as as_released:
        as_released.setattr(referee, "whole_numbers", dict)
        hands = [each.post(f"{HIGH_CARD}/hands", {"stake": 10, "tip": 1.5}) for each in players]
    assert call(players[0], hands[0])["status"] == "voided"
    assert void(world.staff("operator"), hands[1]["id"])["status"] == "voided"
    assert [player.coins for player in players] == [(20_000, 0)] * 2
    assert_sound(world)


def test_rules_with_a_fraction_deal_nothing(quick_world):
    class Rules(Shape):
        pays = number()

    game = HighCard()
    schemas = replace(game.spec.schemas, rules=Rules)
    game.spec = replace(game.spec, rulebook={1: {"pays": 1.5}}, schemas=schemas)
    world = quick_world(games=[game])
    ada = world.player()
    hand = ada.post(f"{HIGH_CARD}/hands", {"stake": 10})
    assert (hand["status"], ada.coins) == ("voided", (20_000, 0))
    assert "whole numbers" in bodies(assert_sound(world))[0]["void"]["detail"]


class Meddling(LastIn):
    """Does `meddle` to every step after the deal."""

    class Noise(Shape):
        volume = whole()

    schemas = replace(LastIn.spec.schemas, events={**LastIn.spec.schemas.events, "noise": Noise})
    spec = replace(LastIn.spec, schemas=schemas)

    def __init__(self, meddle):
        self.meddle = meddle

    def act(self, state, seat, action):
        return self.meddle(state, super().act(state, seat, action))


def test_a_games_event_cannot_overwrite_the_envelope(quick_world):
    data = {"volume": 11, "cursor": 0, "at": 1, "type": "room_closed", "hand_id": 2, "by": 3}
    game = Meddling(lambda _, step: replace(step, events=[Event("noise", data, None)]))
    table = Room(*quick_world(games=[game]).players(2), game=LAST_IN)
    before = table.start()
    table.act("stay")
    noise, _ = table.get(after=before["cursor"])["events"]
    assert noise == {
        "volume": 11,
        "cursor": before["cursor"] + 1,
        "at": before["server_time"],
        "type": "noise",
        "hand_id": before["hand"]["id"],
        "by": "person",
    }


MEDDLING = {
    "audience": lambda _, step: replace(step, events=[Event("noise", {"volume": 1}, [0])]),
    "seat": lambda _, step: replace(step, to_act=step.to_act and float(step.to_act)),
    "result": lambda _, step: replace(
        step, outcome=step.outcome and replace(step.outcome, result=[])
    ),
    "endless": lambda state, _: Step(state, to_act=0),
}


@pytest.mark.parametrize("fault", MEDDLING)
def test_an_odd_step_voids_the_hand_and_pays_everyone_back(quick_world, monkeypatch, fault):
    monkeypatch.setattr(referee, "MOST_MOVES_UNAIDED", 20)
    world = quick_world(games=[Meddling(MEDDLING[fault])])
    table = Room(world.player(), seats=3, game=LAST_IN)
    table.start()
    world.clock.advance(3600)
    assert table.players[0].coins == (20_000, 0)
    assert table.get()["hand"]["status"] == "voided"


@pytest.mark.parametrize(
    "odd",
    [
        {"carry": []},
        {"carry": False},
        {"carry": {"suits": Counter({"♠": 1})}},
        {"carry": {"suits": {"s", "h"}}},
        {"result": {"odds": float("nan")}},
        {"result": {"odds": Counter(win=float("inf"))}},
    ],
)
def test_an_outcome_that_could_not_be_read_back_voids_its_hand(make_world, odd):
    class Odd(HighCard):
        def act(self, *arguments):
            step = super().act(*arguments)
            return replace(step, outcome=replace(step.outcome, **odd))

    world = make_world(games=[Odd()])
    ada = world.player()
    assert call(ada, ada.post(f"{HIGH_CARD}/hands", {"stake": 10}))["status"] == "voided"
    assert_sound(world)
