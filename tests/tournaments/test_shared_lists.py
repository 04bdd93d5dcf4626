"""A tournament's lists are worked out once for all who ask before it next changes."""

from tests.support.tournaments import Night


def test_a_new_name_shows_though_the_tournament_has_not_changed(world):
    night = Night(world, 3)
    before = night.get()["standings"]

    night.players[1].patch("/v1/me", {"name": "Somebody else"})

    before[1]["player"]["name"] = "Somebody else"
    assert night.get()["standings"] == before
