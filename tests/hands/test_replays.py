"""A replay reaches the recorded end, or says that it does not."""

from dataclasses import replace

import pytest

from tests.plugin.high_card import HighCard
from tests.plugin.last_in import LastIn
from tests.support.logs import AUDIT
from tests.support.nights import CASH, TOURNAMENT
from tests.support.replays import assert_replays_reach_their_records
from tests.support.tables import deal_stud, play_stud

ANTES = {"small_blind": 5, "big_blind": 10, "ante": 1}
EVEN_BLINDS = {"small_blind": 7, "big_blind": 7, "ante": 0}
HANDS = "/v1/games/high-card/hands"


@pytest.mark.parametrize(
    ("terms", "stakes"),
    [
        (None, {}),
        ({"stakes": ANTES, "buy_in": 1000, "computers": False}, ANTES),
        ({**CASH, "stakes": ANTES}, ANTES),
        ({**CASH, "stakes": EVEN_BLINDS}, EVEN_BLINDS),
        ({**TOURNAMENT, "levels": [ANTES], "hands_per_level": 1}, ANTES),
    ],
    ids=["usual", "match", "cash", "even-blinds", "tournament"],
)
def test_a_rooms_hands_replay_at_their_own_stakes(world, terms, stakes):
    table = world.room(3, terms=terms)
    table.start()
    table.act("raise", to=120)
    while table.step()["match"]["hand_number"] < 3:
        pass
    first, second = assert_replays_reach_their_records(world.staff())
    assert first["options"].items() >= stakes.items()
    for record in (first, second):
        theirs = table.players[0].get(f"/v1/me/hands/{record['id']}/replay")
        audited = world.staff().get(f"{AUDIT}/hands/{record['id']}/replay")
        assert theirs["complete"] and stacks(theirs) == stacks(audited)


def test_a_player_is_told_only_their_own_moves_and_an_auditor_all(quick_world):
    world = quick_world(games=[LastIn()])
    table = world.room(2, game="/v1/games/last-in")
    first = table.start()["hand"]["to_act"]
    table.act("stay")
    hand_id = table.act("drop")["hand"]["id"]

    def moves(reader, whose):
        steps = reader.get(f"/v1/{whose}/hands/{hand_id}/replay")["steps"]
        return [step["action"] and step["action"]["type"] for step in steps]

    assert moves(table.players[first], "me") == [None, "stay", None]
    assert moves(table.players[1 - first], "me") == [None, None, "drop"]
    assert moves(world.staff(), "audit") == [None, "stay", "drop"]


def stacks(replay):
    return [[seat["stack"] for seat in step["table"]["seats"]] for step in replay["steps"]]


def test_house_hands_replay_whether_settled_or_voided(world):
    ada, operator = world.player(), world.staff("operator")
    play_stud(ada, 7, "fold")
    for hand in (play_stud(ada, 13), deal_stud(ada)):
        operator.post(f"/v1/operator/hands/{hand['id']}/void", {"reason": "A drill."})
    records = assert_replays_reach_their_records(operator)
    assert [each["status"] for each in records] == ["settled", "settled", "voided"]
    assert all(ada.get(f"/v1/me/hands/{each['id']}/replay")["complete"] for each in records)


def fail(step):
    raise ValueError("The next card is As.")


def go_on(step):
    return replace(step, outcome=None, to_act=0)


def pay_more(step):
    return replace(step, outcome=replace(step.outcome, stacks={0: step.outcome.stacks[0] + 1}))


def tell_another_result(step):
    return replace(step, outcome=replace(step.outcome, result={"net": 1}))


@pytest.mark.parametrize(
    ("change", "steps", "said"),
    [
        (fail, 1, "fail at step 2 of 2"),
        (go_on, 2, "the end that was recorded"),
        (pay_more, 2, "the end that was recorded"),
        (tell_another_result, 2, "the end that was recorded"),
    ],
)
def test_a_replay_that_the_rules_cannot_finish_says_so(quick_world, change, steps, said):
    game = HighCard()
    world = quick_world(games=[game])
    player, act = world.player(), game.act
    hand = player.post(HANDS, {"stake": 10})
    player.post(f"{HANDS}/{hand['id']}/actions", {"turn": hand["turn"], "type": "lower"})
    game.act = lambda *move: change(act(*move))
    for reader, whose in ((player, "me"), (world.staff(), "audit")):
        replay = reader.get(f"/v1/{whose}/hands/{hand['id']}/replay")
        assert (replay["complete"], len(replay["steps"])) == (False, steps)
        assert said in replay["reason"] and "As" not in replay["reason"]
