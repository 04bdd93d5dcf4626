"""Whoever joins, leaves, sits out or busts, and whenever, T6's and C2's promises hold."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino.matches.checks import Replay
from casino.matches.formats.format import Candidates
from casino.matches.match import Match
from games.contract import DECK, Setup
from games.holdem import Holdem
from tests.support.factories import (
    CashedOutFactory,
    CashTerms,
    ChipsBoughtFactory,
    HandFactory,
    MatchStartedFactory,
    TournamentTerms,
)
from tests.support.logs import bodies, export
from tests.support.nights import CASH, Night
from tests.support.promises import Promises, dealt

GAME = Holdem()
CHOICES = ("join", "join and post", "leave", "sit out", "sit in", "sit in and post", "rebuy")


class Table:
    """A match with real deals and no database. Each of its records is checked as verify would."""

    def __init__(self, terms, seats, people):
        players = seats if terms.computers else people
        started = MatchStartedFactory(format=terms, seats=seats, people=players, dead_blinds=True)
        for each in started.players[people:]:
            each.kind, each.player_id = "computer", None
        self.match, self.seats, self.promises = Match.start(started), seats, Promises(seats)
        self.state, self.terms, self.out, self.posting = self.match.state, terms, set(), set()
        self.newcomers = set()

    def take(self, factory, replay=None, **fields):
        record = factory(after=self.match, **fields)
        self.match.check(record, replay)
        self.match.apply(record, replay)

    def cash_out(self, holder):
        who = {"seat": holder.seat, "player_id": holder.player_id}
        self.take(CashedOutFactory, amount=holder.stack, **who)

    def buy(self, seat, player_id):
        amount = self.terms.may_buy(self.state, (seat, player_id), 0)[-1]
        self.take(ChipsBoughtFactory, seat=seat, player_id=player_id, amount=amount)

    def choose(self, player_id, choice, number):
        own = next((each for each in self.state.players if each.player_id == player_id), None)
        free = [seat for seat in range(self.seats) if seat not in self.people()]
        if own is None and choice.startswith("join") and free:
            if computer := self.state.at(seat := free[number % len(free)]):
                self.cash_out(computer)
            self.buy(seat, player_id)
            self.newcomers.add(player_id)
        elif own and choice == "leave":
            self.cash_out(own)
        elif own and choice == "rebuy" and not own.stack:
            self.buy(own.seat, player_id)
        (self.out.add if choice == "sit out" else self.out.discard)(player_id)
        (self.posting.add if choice.endswith("post") else self.posting.discard)(player_id)

    def check_newcomers(self, hand):
        """Each pays a big blind, or the small if they just had it or are one of two who wait."""
        last, new = self.promises.last, self.newcomers & {*hand.players.values()}
        self.newcomers -= new
        for seat, player_id in hand.players.items():
            if last and player_id in new and hand.paid.get(seat) not in ("big", "posted"):
                big_was_waiting = hand.big not in self.state.paid_up
                is_needed = len(hand.players) == 2 and big_was_waiting
                assert is_needed or player_id == last.players[last.big]
                assert hand.paid.get(seat) == "small"

    def people(self):
        return {each.seat: each.player_id for each in self.state.players if each.player}

    def deal(self, lot=0, busts=0):
        """`busts` has a bit for each seat that loses everything. One seat always survives."""
        people = self.people()
        computers = set(range(self.seats)) - people.keys() if self.terms.computers else set()
        candidates = Candidates(
            people={seat for seat, id_ in people.items() if id_ not in self.out},
            computers=computers,
            waiting=(),
            posting={seat for seat, id_ in people.items() if id_ in self.posting},
        )
        seats = self.terms.dealt_in(self.state, candidates)
        if not seats or self.terms.is_over(self.state):
            return None
        for seat in computers if self.terms.open_seats else ():
            if not ((holder := self.state.at(seat)) and holder.stack):
                self.buy(seat, None)
        holders = [self.state.at(seat) for seat in seats]
        options = self.terms.options(self.state, self.state.hand_number + 1, seats)
        setup = Setup(2, GAME.spec.rulebook[2], options, lot)
        step = GAME.deal(setup, dict.fromkeys(seats, 1000), DECK, self.state.carry)
        events = [{"type": each.type, **each.data} for each in step.events]
        players = {each.seat: each.player_id for each in holders}
        hand = dealt(players, GAME.view(step.state, None).table, events)
        self.check_newcomers(hand)
        self.promises.keep(hand)
        # Only a person wins, since a computer's stack has a limit.
        winner = next(each for each in holders if each.player)
        nets = {e.seat: -e.stack for e in holders if busts >> e.seat & 1 and e is not winner}
        self.take(
            HandFactory,
            Replay({"button": hand.button}, hand.big),
            dealt_in=holders,
            nets=nets | {winner.seat: -sum(nets.values())},
            carried_in=self.state.carry,
        )
        return hand


def play(table, rng, hands, restlessness):
    crowd = [f"p{number}" for number in range(rng.randint(2, table.seats + 1))]
    for _ in range(hands):
        while table.terms.open_seats and rng.random() < restlessness:
            table.choose(rng.choice(crowd), rng.choice(CHOICES), rng.randrange(9))
        busts = rng.getrandbits(9) & rng.getrandbits(9) if rng.random() < 0.15 else 0
        table.deal(rng.randrange(2520), busts)


@settings(max_examples=150, deadline=None)
@given(st.integers(2, 9), st.booleans(), st.sampled_from([0.3, 0.6, 0.8]), st.integers(0, 2**32))
def test_a_cash_table_keeps_them(seats, computers, restlessness, seed):
    rng = Random(seed)
    table = Table(CashTerms(computers=computers), seats, rng.randint(2 - computers, seats))
    play(table, rng, 40, restlessness)


@settings(max_examples=50, deadline=None)
@given(st.integers(2, 9), st.integers(0, 2**32))
def test_a_tournament_keeps_them_and_never_jumps(people, seed):
    table = Table(TournamentTerms(), 9, people)
    play(table, Random(seed), 40, 0)
    assert table.promises.last and not table.promises.seen["jumps"]


def test_such_play_reaches_every_kind_of_deal():
    seen = Counter()
    for seed in range(20):
        table = Table(CashTerms(computers=bool(seed % 2)), 6, 3)
        play(table, Random(seed), 40, 0.6)
        seen += table.promises.seen
    assert seen.keys() == {"dead button", "dead small blind", "posted", "heads-up", "jumps"}


@pytest.mark.parametrize("seat", range(6))
def test_changing_seats_after_the_big_blind_dodges_no_small_blind(seat):
    table = Table(CashTerms(computers=True), 6, 1)
    assert table.deal().big == 0
    table.cash_out(table.state.at(5))  # The seat of the last small blind stays out of the deal.
    table.choose("p0", "leave", 0)
    table.choose("p0", "join", seat)
    assert table.deal().paid.get(seat) == "small"


def test_someone_who_missed_no_blind_plays_on_from_behind_the_small_blind():
    table = Table(CashTerms(computers=True), 4, 3)
    while table.deal().big != 2:
        pass
    table.out = {"p1", "p2"}
    assert table.deal().paid == {0: "small", 3: "big"}
    table.out = {"p0", "p2"}
    table.cash_out(table.state.at(0))
    hand = table.deal()
    assert (hand.button, hand.paid) == (1, {3: "small", 0: "big"})


@pytest.mark.parametrize("seats", [3, 4, 6, 9])
@pytest.mark.parametrize("dodge", ["sit out", "leave"])
@pytest.mark.parametrize("apart", [1, 2])
def test_two_people_who_take_turns_against_computers_pay_their_share(seats, dodge, apart):
    """Each goes just before their big blind, and comes back as soon as the other has gone."""
    table, hands, big_blinds = Table(CashTerms(computers=True), seats, 1), 0, 0
    playing, resting = "p0", "p1"
    table.choose(resting, "join", apart - 1)
    table.choose(resting, "sit out", 0)
    for number in range(20 * seats):
        hand = table.deal()
        hands += sum(map(bool, hand.players.values()))
        big_blinds += bool(hand.players[hand.big])
        due = min(hand.players, key=lambda seat: (seat <= hand.big, seat))
        if hand.players[due] == playing:
            table.choose(resting, "join" if dodge == "leave" else "sit in", number * apart)
            table.choose(playing, dodge, 0)
            playing, resting = resting, playing
    assert big_blinds * seats >= hands


@pytest.mark.parametrize("computers", [False, True])
def test_a_real_room_keeps_them(club, computers):
    rng, promises = Random(3), Promises(6)
    night = Night(club, 4, CASH | {"computers": computers}, seats=6)
    anchor, gone = night.players[0], []
    for _ in range(30):
        night.finish("all_in" if rng.random() < 0.1 else "fold", "call")
        for seat, player in enumerate(night.players):
            choice, post = rng.randrange(8), {"post_blind": rng.random() < 0.5}
            if player is None:
                continue
            if choice == 0 and player is not anchor:
                gone.append(night.leave(seat))
            elif choice == 1 and player is not anchor:
                night.post(player, "away")
            elif choice < 6:
                room = night.post(player, "reclaim", post)
                if room["you_may_buy"] and not room["seats"][seat]["stack"]:
                    night.post(player, "buy-in", {"amount": room["you_may_buy"]["least"], **post})
        if gone and rng.random() < 0.7:
            player = night.join(player=gone.pop(0))
            least = night.get(player)["you_may_buy"]["least"]
            night.post(player, "buy-in", {"amount": least, "post_blind": rng.random() < 0.5})
        night.deal()
    events = night.events(anchor, "blind_posted")
    for hand in bodies(export(club.staff()))[1:]:  # The first does not name its seats.
        players = {each["seat"]: each["player_id"] for each in hand["players"]}
        table = hand["options"] | {"button": hand["options"]["button_seat"]}
        promises.keep(dealt(players, table, [e for e in events if e["hand_id"] == hand["id"]]))
    assert {"dead small blind", "posted"} <= {*+promises.seen}
