"""Finding one finished match by its id."""

from tests.support.tables import all_in_match


def test_a_player_finds_one_match_of_theirs_and_a_stranger_does_not(world):
    ada, bob, stranger = world.players(3)
    first = all_in_match(world, ada, bob)["match"]["id"]
    all_in_match(world, bob, ada)
    [found] = ada.every("/v1/me/matches", match=first)
    assert (found["id"], found["net"]) == (first, -5000)
    assert stranger.every("/v1/me/matches", match=first) == []
