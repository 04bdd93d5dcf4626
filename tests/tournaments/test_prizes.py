"""Prizes by the number of entries, and that one room and many tables pay alike (K4, E5, T8)."""

from random import Random

import pytest

from casino.matches.match import Match
from casino.matches.tournaments.prizes import prizes_for
from tests.support.factories import HandFactory, MatchStartedFactory, TournamentTerms
from tests.support.pure_tournaments import CHIPS, Play


@pytest.mark.parametrize(
    ("entries", "players", "payouts", "prizes"),
    [
        (3, 3, None, [300]),
        (6, 6, None, [390, 210]),
        (20, 20, None, [1000, 600, 400]),
        (21, 21, None, [917, 508, 371, 304]),
        (21, 2, None, [1367, 733]),
        (7, 2, None, [490, 210]),
        (30, 30, [70, 30], [2100, 900]),
    ],
)
def test_prizes_go_by_entries_and_to_no_more_places_than_there_are_players(
    entries, players, payouts, prizes
):
    assert prizes_for(100, entries, players, payouts) == prizes


def test_of_five_hundred_each_paid_place_gets_more_than_the_next_and_more_than_the_buy_in():
    prizes = prizes_for(1000, 500, 500, None)
    assert (len(prizes), sum(prizes), prizes[-1]) == (83, 500_000, 2004)
    assert prizes == sorted({*prizes}, reverse=True)


def test_at_one_table_it_gives_the_places_and_prizes_that_a_room_would_for_the_same_hands():
    compared = 0
    for seed in range(600):
        played = Play(seed, Random(seed).randint(2, 6)).to_the_end()
        state, (drawn, *others) = played.state, [e for e in played.log if e.TYPE == "seats_drawn"]
        if others or len(state.tables) > 1:
            continue
        seats = sorted(each.seat for each in drawn.seats)
        terms = TournamentTerms(chips=CHIPS, buy_in=state.terms.buy_in, payouts=state.terms.payouts)
        room = Match.start(MatchStartedFactory(format=terms, people=len(seats)))
        for hand in (each for each in played.log if each.TYPE == "hand"):
            nets = {seats.index(e.seat): e.stack_after - e.stack_before for e in hand.players}
            room.apply(HandFactory(after=room, nets=nets))
        in_a_room = [(each.place, each.prize) for each in room.format.placings(room.state)]
        assert sorted(in_a_room) == sorted(state.awards().values()), seed
        compared += 1
    assert compared > 200
