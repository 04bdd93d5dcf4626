"""A club's past nights are its members' own matches, as they see them."""

from tests.support.client import refused
from tests.support.clubs import Club, founder
from tests.support.logs import void
from tests.support.nights import CASH
from tests.support.scenes import cards_in
from tests.support.tables import Room


def cash_night(club, *players):
    """Of two hands, each folded at once. Gives the first."""
    table = club.table(*players, terms=CASH)
    table.start()
    first = table.act("fold")["hand"]
    table.step()
    table.post(table.host, "end")
    table.act("fold")
    finish(table)
    return first


def finish(table):
    table.play_out()
    for player in table.players:
        table.post(player, "leave")
    table.host.host.clock.advance(60)


def test_nights_agree_with_each_players_matches_voids_included(world):
    ada, ben, cy = founder(world), *world.players(2)
    club, other = Club(ada, ben, cy), Club(ada, ben)
    hand = cash_night(club, ada, ben)
    for table in (
        lambda: club.table(ada, ben),
        lambda: other.table(ada, ben),
        lambda: Room(ada, ben),
    ):
        (opened := table()).start()
        finish(opened)
    before = ada.every(f"{club.url}/nights")
    void(world.staff("operator"), hand["id"])

    for player in (ada, ben):
        own = player.every("/v1/me/matches")
        assert [each["club_id"] for each in own] == [None, other.id, club.id, club.id]
        assert player.every(f"{club.url}/nights", limit=1) == own[2:]
    match, cash = nights = ada.every(f"{club.url}/nights")
    assert (match["format"], match["ledger"], len(match["standings"])) == ("match", None, 2)
    assert (cash["voided_hands"], abs(cash["net"]), before[1]["net"]) == (1, 5, 0)
    assert sorted(row["net"] for row in cash["ledger"]) == [-5, 5]
    onlookers = cy.every(f"{club.url}/nights")
    assert onlookers == [each | {"net": 0} for each in nights]
    assert not cards_in(onlookers) and "invite" not in str(onlookers)


def test_another_clubs_night_is_no_cursor(world):
    ada, ben = founder(world), world.player()
    club, other = Club(ada, ben), Club(ada)
    cash_night(club, ada, ben)
    (night,) = ada.every(f"{club.url}/nights")
    for cursor in (night["id"], "nothing"):
        with refused("invalid") as problem:
            ada.get(f"{other.url}/nights", cursor=cursor)
        assert list(problem["errors"]) == ["cursor"]
