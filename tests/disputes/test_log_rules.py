"""`casino verify` holds a log's disputes to R3, however well a forger chains it."""

from copy import deepcopy

import pytest

from casino.audit.verify.reader import VerificationFailure
from tests.support.disputes import dispute, rule
from tests.support.logs import assert_sound, bodies, check, rechain
from tests.support.tables import play_stud


@pytest.fixture
def log(quick_world):
    """Ada has had a ruling and has five more open. Ben had one open when he was erased."""
    world = quick_world()
    ada, ben, cy = world.players(3)
    rule(world.staff(), dispute(ada))
    for _ in range(5):
        dispute(ada)
    dispute(ben)
    for each in (ada, ben, cy):
        play_stud(each)
    ben.post("/v1/me/erasure")
    return assert_sound(world)


def forgeries(log):
    """Each is a type, changes to the first record of it, and the complaint."""
    first, waiting, *_, bens = bodies(log, "dispute_opened")
    adas_hand, bens_hand, cys_hand = (
        {"hand_id": hand["id"], "player_id": hand["players"][0]["player_id"], "dispute_id": "new"}
        for hand in bodies(log)[-3:]
    )
    return [
        ("dispute_opened", cys_hand, None),
        ("dispute_opened", {**cys_hand, "hand_id": "unknown"}, "No earlier record has that hand"),
        ("dispute_opened", {**cys_hand, "hand_id": first["hand_id"]}, "with that player in it"),
        ("dispute_opened", {**cys_hand, "dispute_id": first["dispute_id"]}, "the same id"),
        ("dispute_opened", {"dispute_id": "new"}, "disputed that hand already"),
        ("dispute_opened", adas_hand, "5 disputes open"),
        ("dispute_opened", bens_hand, "had been erased"),
        ("dispute_ruled", waiting, None),
        ("dispute_ruled", {"upheld": True}, "no such dispute"),
        ("dispute_ruled", adas_hand, "no such dispute"),
        ("dispute_ruled", {**waiting, "hand_id": first["hand_id"]}, "no such dispute"),
        ("dispute_ruled", {**waiting, "player_id": cys_hand["player_id"]}, "no such dispute"),
        ("dispute_ruled", bens, "had been erased"),
    ]


def test_each_way_to_break_the_rule_is_named(log):
    for kind, changes, complaint in forgeries(log):
        model = next(each for each in log if each["type"] == kind)
        forged = rechain(deepcopy([*log, {**model, "body": model["body"] | changes}]))
        if complaint is None:
            check(forged)
            continue
        with pytest.raises(VerificationFailure, match=complaint):
            check(forged)
