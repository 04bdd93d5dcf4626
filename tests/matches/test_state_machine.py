"""The formats on `Match` alone, with no database and no game."""

from contextlib import ExitStack
from copy import deepcopy

import pytest

from casino.audit.follower import LogFollower
from casino.audit.temp_store import Stores
from casino.journal.records import InvalidRecord, RecordedVoid
from casino.matches.checks import Replay
from casino.matches.formats import FORMATS
from casino.matches.formats.format import Candidates
from casino.matches.match import Match
from casino.matches.results import VoidedHand, VoidShare, after_voids
from tests.support.factories import (
    CashedOutFactory,
    CashTerms,
    ChipsBoughtFactory,
    ChipsTakenFactory,
    HandFactory,
    MatchSettledFactory,
    MatchStartedFactory,
    MatchTerms,
    TournamentTerms,
)

TERMS = {"match": MatchTerms, "cash": CashTerms, "tournament": TournamentTerms}
in_each_format = pytest.mark.parametrize("terms", TERMS.values(), ids=TERMS)


def start(terms, people=3):
    return Match.start(MatchStartedFactory(format=terms, people=people))


def take(match, factory, replay=None, **fields):
    record, before = factory(after=match, **fields), deepcopy(match)
    match.check(record, replay)
    assert match == before
    match.apply(record, replay)
    return record


def refuse(match, complaint, factory, replay=None, **fields):
    before = deepcopy(match)
    with pytest.raises(InvalidRecord, match=complaint):
        match.check(factory(after=match, **fields), replay)
    assert match == before


def stacks(match):
    return {each.seat: each.stack for each in match.state.players}


def nets(match):
    standings = match.format.standings(match.state)
    return {each.player_id: each.net(match.format.buy_in) for each in standings}


def test_every_format_is_tried_here():
    assert TERMS.keys() == FORMATS.keys()


@in_each_format
def test_a_hand_moves_chips_and_the_escrow_stays_whole(terms):
    match = start(terms())
    began, held = match.format.starting_stack, match.format.held(match.state)
    take(match, HandFactory, nets={0: 40, 2: -40})
    assert stacks(match) == {0: began + 40, 1: began, 2: began - 40}
    assert held == match.format.held(match.state) == 3000
    assert sum(nets(match).values()) == 0


@in_each_format
@pytest.mark.parametrize(
    ("forged", "complaint"),
    [
        ({"nets": {0: 1}}, "made or lost chips"),
        ({"hand_number": 3}, "Hand 2 of its match was never recorded"),
        ({"hand_number": 1}, "cannot have hand 1"),
        ({"options": {"small_blind": 1, "big_blind": 2}}, "dealt with options"),
        ({"rules_version": 2}, "other rules"),
        ({"carried_in": {"button": 2}}, "does not go on from the hand before"),
    ],
)
def test_a_hand_that_does_not_follow_is_refused(terms, forged, complaint):
    match = start(terms())
    take(match, HandFactory, Replay({"button": 0}))
    refuse(match, complaint, HandFactory, Replay(), **{"carried_in": {"button": 0}, **forged})


@in_each_format
def test_a_hand_begins_with_the_stacks_that_the_last_one_left(terms):
    match = start(terms())
    stale = match.state.with_chips
    take(match, HandFactory, nets={0: 5, 1: -5})
    refuse(match, "begins with stacks", HandFactory, dealt_in=stale)


@pytest.mark.parametrize(
    ("terms", "voids"), [(MatchTerms, 1), (CashTerms, 2), (TournamentTerms, 2)]
)
def test_voids_in_a_row_end_it_and_nothing_follows_its_settlement(terms, voids):
    match = start(terms())
    for _ in range(voids):
        assert not match.format.is_over(match.state)
        take(match, HandFactory, voided=True)
    refuse(match, "cannot have hand", HandFactory)
    take(match, MatchSettledFactory)
    assert set(nets(match).values()) == {0}
    refuse(match, "already settled", MatchSettledFactory)


@pytest.mark.parametrize("terms", [MatchTerms, TournamentTerms])
def test_with_fixed_seats_nobody_buys_chips_and_only_an_operator_ends_it_early(terms):
    match = start(terms())
    take(match, HandFactory)
    refuse(match, "Nobody can buy chips", ChipsBoughtFactory, amount=10)
    refuse(match, "play should have gone on", MatchSettledFactory)
    take(match, HandFactory, voided=True, void=RecordedVoid("operator", "Closed.", "ops"))
    take(match, MatchSettledFactory)


def test_a_match_ends_after_its_hands_and_not_while_the_last_is_open():
    match = start(MatchTerms(hands=2))
    take(match, HandFactory)
    match.begin_hand()
    assert not match.format.is_over(match.state)
    take(match, HandFactory, nets={0: -300, 1: 300})
    assert match.format.is_over(match.state)
    assert nets(match) == {"p1": 300, "p2": 0, "p0": -300}


def test_the_big_blind_moves_to_the_next_seat_that_is_dealt_in():
    match = start(TournamentTerms())
    first = take(match, HandFactory, Replay(big_blind_seat=1), nets={0: 1500, 2: -1500})
    assert "big_blind_seat" not in first.options
    assert HandFactory(after=match).options["big_blind_seat"] == 0
    stays = {**first.options, "big_blind_seat": 1}
    refuse(match, "dealt with options", HandFactory, Replay(), options=stays)


def test_without_the_games_rules_only_the_second_hands_big_blind_is_taken_on_trust():
    match = start(TournamentTerms())
    at_seat_2 = {**take(match, HandFactory).options, "big_blind_seat": 2}
    take(match, HandFactory, options=at_seat_2)
    refuse(match, "dealt with options", HandFactory, options=at_seat_2)


def test_a_tournaments_places_follow_the_order_of_busting():
    match = start(TournamentTerms(buy_in=100, payouts=[70, 30]))
    take(match, HandFactory, nets={0: -1500, 1: 1500})
    take(match, HandFactory, nets={1: 1500, 2: -1500})
    settled = MatchSettledFactory(after=match)
    assert [(each.place, each.prize) for each in settled.players] == [(3, 0), (1, 210), (2, 90)]
    settled.players[0].prize, settled.players[2].prize = 90, 0
    refuse(match, "the format gives", MatchSettledFactory, players=settled.players)


def test_a_cash_game_holds_each_purchase_to_its_terms():
    match = start(CashTerms())
    take(match, HandFactory, nets={0: -400, 1: 400})
    refuse(match, "do not allow that stack", ChipsBoughtFactory, amount=401)
    refuse(match, "do not allow that stack", ChipsBoughtFactory, seat=3, amount=199)
    refuse(match, "not theirs to take", ChipsBoughtFactory, seat=1, player_id="p9", amount=500)
    refuse(match, "not theirs to take", ChipsBoughtFactory, seat=6, amount=500)
    refuse(match, "only where they play", ChipsBoughtFactory, seat=3, player_id=None, amount=1000)
    refuse(match, "number 1 is missing", ChipsBoughtFactory, amount=400, number=2)
    take(match, ChipsBoughtFactory, amount=400)
    take(match, ChipsBoughtFactory, seat=3, amount=200)
    assert stacks(match) == {0: 1000, 1: 1400, 2: 1000, 3: 200}
    assert match.format.committed(match.state) == {"p0": 1400, "p1": 1000, "p2": 1000, "p3": 200}
    assert nets(match) == {"p1": 400, "p2": 0, "p3": 0, "p0": -400}


def test_between_hands_a_cash_out_is_the_whole_stack():
    match = start(CashTerms())
    take(match, HandFactory, nets={0: 50, 1: -50})
    refuse(match, "for a stack of 1,050", CashedOutFactory, amount=1000)
    refuse(match, "no chips there", CashedOutFactory, seat=4, amount=1)
    take(match, CashedOutFactory, amount=1050)
    assert (stacks(match), nets(match)["p0"]) == ({1: 950, 2: 1000}, 50)


def test_who_folds_and_leaves_gets_their_bet_back_if_the_hand_is_voided():
    match = start(CashTerms())
    take(match, CashedOutFactory, amount=970, in_hand=True)
    refuse(match, "took away more than it left", HandFactory, nets={0: -31, 1: 31})
    take(match, HandFactory, voided=True)
    refuse(match, "never paid", HandFactory)
    refuse(match, "never paid", MatchSettledFactory)
    take(match, CashedOutFactory, amount=30, owed=True)
    assert (match.format.held(match.state), nets(match)["p0"]) == (2000, 0)


def test_chips_bought_during_a_hand_are_added_to_what_it_leaves():
    match = start(CashTerms())
    take(match, HandFactory, nets={0: -500, 1: 500})
    take(match, ChipsBoughtFactory, amount=300, in_hand=True)
    hand = take(match, HandFactory, nets={0: -500, 2: 500})
    assert (hand.players[0].stack_before, stacks(match)[0]) == (500, 300)


def test_a_computer_gives_up_its_chips_above_two_buy_ins():
    match = start(CashTerms(computers=True), people=2)
    computer = {"seat": 2, "player_id": None}
    take(match, HandFactory)
    take(match, ChipsBoughtFactory, **computer, amount=1000)
    take(match, HandFactory, nets={0: -600, 1: -600, 2: 1200})
    refuse(match, "more than the 2,000 chips", HandFactory)
    refuse(match, "above twice the buy-in", ChipsTakenFactory, **computer, amount=300, stack=1900)
    take(match, ChipsTakenFactory, **computer, amount=200, stack=2000)
    take(match, HandFactory)


def test_whom_the_big_blind_passed_waits_for_it_unless_the_table_could_not_deal():
    match = start(CashTerms(), people=4)
    take(match, HandFactory, Replay(big_blind_seat=0))

    def dealt_in(people, waiting):
        return match.format.dealt_in(match.state, Candidates(people, (), waiting))

    assert dealt_in(range(4), {1, 3}) == [0, 1, 2]
    assert dealt_in({2, 3}, {2, 3}) == [2, 3]
    assert dealt_in({2}, ()) == []


def test_a_later_void_counts_for_nothing_but_for_what_was_written_off():
    match = start(MatchTerms(hands=1))
    take(match, HandFactory, nets={0: 600, 1: -600})
    voided = VoidedHand({"p0": VoidShare(-450, owed=50, written_off=100), "p1": VoidShare(600)}, {})
    totals = after_voids(match.format.standings(match.state), 1000, [voided])
    assert {each.placing.player_id: (each.stack, each.net) for each in totals} == {
        "p0": (1100, 100),
        "p1": (1000, 0),
        "p2": (1000, 0),
    }


def test_no_cash_out_can_deny_that_a_hand_is_open():
    match = start(CashTerms())
    take(match, HandFactory)
    take(match, CashedOutFactory, amount=990, in_hand=True)
    refuse(match, "out of place", CashedOutFactory, seat=1, amount=1000)


def test_the_follower_holds_the_stacks_to_the_escrow_even_if_a_check_is_missed(monkeypatch):
    monkeypatch.setattr(Match, "check", lambda *_: None)
    started = MatchStartedFactory(format=CashTerms())
    with ExitStack() as cleanup:
        follower = LogFollower(Stores.temporary(cleanup))
        follower.add(started)
        with pytest.raises(InvalidRecord, match="3,001 coins on a table that holds 3,000"):
            follower.add(HandFactory(after=Match.start(started), nets={0: 1}))
