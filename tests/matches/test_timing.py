"""How long a turn runs for someone who falls silent (T3), and how long a result stays up (T6)."""

import pytest

from tests.support.nights import CASH, TOURNAMENT, Night

in_each_format = pytest.mark.parametrize(
    "terms",
    [CASH, TOURNAMENT, {"format": "match", "computers": False}],
    ids=lambda terms: terms["format"],
)


def with_seat_0_silent(club, terms, **clock):
    night = Night(club, 3, terms | clock)
    ada, night.players[0] = night.players[0], None
    return night, ada


@in_each_format
def test_a_turn_runs_its_full_length_though_its_player_falls_silent(club, terms):
    night, ada = with_seat_0_silent(club, terms, turn_seconds=120)
    room = night.wait(119)
    assert (room["seats"][0]["silent"], room["hand"]["moves"]) == (True, [])
    assert night.act_as(ada, "call")["hand"]["moves"][0]["by"] == "person"


@in_each_format
@pytest.mark.parametrize(("turn", "ends", "bank"), [(120, 120, 200), (20, 60, 160)])
def test_a_bank_stops_running_when_they_do(club, terms, turn, ends, bank):
    night, _ = with_seat_0_silent(club, terms, turn_seconds=turn, time_bank_seconds=200)
    assert night.wait(ends - 1)["hand"]["moves"] == []
    room = night.wait(1)
    assert (room["hand"]["moves"][0]["by"], room["seats"][0]["time_bank_seconds"]) == (
        "cover",
        bank,
    )


@pytest.mark.parametrize(
    ("plays", "seconds"), [(["fold"], 8), (["check", "call"], 12), (["all_in", "call"], 17)]
)
def test_a_results_eight_seconds_begin_once_its_cards_are_shown(club, plays, seconds):
    night = Night(club, 2, CASH, first_won_by=[1])
    night.finish(*plays)
    if "all_in" in plays:
        night.post(night.players[0], "buy-in", {"amount": 200})
    assert night.wait(seconds - 0.1)["status"] == "review"
    assert night.wait(0.1)["status"] == "playing"


def test_the_cards_have_their_time_even_if_nobody_present_plays_next(club):
    night = Night(club, 3, TOURNAMENT, first_won_by=[1])
    night.act("all_in"), night.act("call"), night.act("fold")
    for player in night.players[1:]:
        night.post(player, "away")
    assert night.wait(11.9)["match"]["hand_number"] == 1
    assert night.wait(0.1)["match"]["hand_number"] == 2
