"""What a room says of the next hand, and of who plays for the absent."""

import pytest

from tests.support.nights import CASH, TOURNAMENT, Night, dealt_in


def playing_next(room):
    return [seat["seat"] for seat in room["seats"] if seat["plays_next"]]


def test_plays_next_foretells_each_deal(sandbox):
    night = Night(sandbox, 4, CASH, seats=6)
    night.join(500)
    poster = night.join(500)
    night.post(poster, "reclaim", {"post_blind": True})
    night.post(night.players[0], "away", {"after_hand": True})
    line_ups = []
    for _ in range(3):
        in_the_hand = playing_next(night.get())
        assert in_the_hand == playing_next(night.fold_round()) == dealt_in(night.deal())
        line_ups.append(in_the_hand)
    assert line_ups == [[1, 2, 3, 5], [1, 2, 3, 4, 5], [1, 2, 3, 4, 5]]


@pytest.mark.parametrize(
    "terms", [{"format": "match"}, CASH, TOURNAMENT], ids=lambda t: t["format"]
)
def test_computers_cover_only_in_a_match(sandbox, terms):
    room = Night(sandbox, 2, terms).get()
    assert room["match"]["computers_cover"] == (terms["format"] == "match")
    assert playing_next(room) == [0, 1]
