"""The formats are the host's: a plugin that offers stakes gets them all."""

from dataclasses import replace

import pytest

from games.checks import checks_for
from games.checks.play import random_hands
from games.contract import Stakes
from games.fields import Request, whole
from tests.plugin.last_in import LastIn
from tests.support.logs import assert_sound, bodies

GAME = "/v1/games/last-in"


class LastInStakes(Request):
    ante = whole(least=1, most=10_000_000)


class LastInAtAnyStakes(LastIn):
    """It has no blinds. Nobody antes more than the shortest stack could pay twice, or once."""

    stakes_schema = LastInStakes
    ladder = ({"ante": 10}, {"ante": 20})
    most_seats = 8

    def stakes(self, setup):
        return Stakes(commit=100, max_win=700)

    def deal(self, setup, stacks, deck, previous):
        ante = min(setup.options.get("ante", 10), *stacks.values())
        step = super().deal(replace(setup, rules={"ante": ante}), stacks, deck, previous)
        left = min(each["stack"] for each in step.state["players"])
        return replace(step, state={**step.state, "ante": min(ante, left)})

    def big_blind_seat(self, carry):
        return None

    def has_folded(self, state, seat):
        return any(each["seat"] == seat and each["move"] == "drop" for each in state["players"])


def test_it_passes_the_checks():
    game = LastInAtAnyStakes()
    hands = random_hands(game, 0)
    assert len({hand.played.setup.options.get("ante") for hand in hands}) > 2
    for check in checks_for(game):
        check.run(game, hands)


@pytest.mark.parametrize(
    "terms",
    [
        {"format": "match", "hands": 4},
        {"format": "cash", "min_buy_in": 30},
        {"format": "tournament", "chips": 40, "hands_per_level": 5, "payouts": [100]},
    ],
    ids=lambda terms: terms["format"],
)
def test_it_is_played_in_each_format(quick_world, terms):
    world = quick_world(games=[LastInAtAnyStakes()])
    player = world.player()
    terms = {**terms, "stakes": {"ante": 3}, "buy_in": 60}
    url = f"{GAME}/rooms/{player.post(f'{GAME}/rooms', {'seats': 8, 'terms': terms})['id']}"
    player.post(f"{url}/ready")
    room = player.post(f"{url}/start")
    while room["status"] != "lobby":
        if room["hand"]["legal_actions"]:
            room = player.post(f"{url}/actions", {"type": "stay", "turn": room["hand"]["turn"]})
        elif room["match"]["ledger"] and room["match"]["hand_number"] == 4:
            player.post(f"{url}/end")
        world.clock.advance(5)
        room = player.get(url)
    (match,) = player.every("/v1/me/matches")
    assert player.coins == (20_000 + match["net"], 0)
    hands = bodies(assert_sound(world))
    assert (len(hands[0]["players"]), hands[0]["options"]) == (8, {"ante": 3})
    level_up = terms["format"] == "tournament"
    assert hands[5 if level_up else 1]["options"] == {"ante": 6 if level_up else 3}
