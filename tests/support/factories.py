"""Players and rooms, made through the API; and terms and records, for `Match` alone."""

import factory
from msgspec import to_builtins

from casino.journal import records
from casino.matches.formats.cash import CashGame
from casino.matches.formats.fixed_match import FixedMatch
from casino.matches.formats.tournament import Tournament
from casino.matches.state import HOUSE_RULES
from games.contract import DECK
from tests.support.client import Client
from tests.support.tables import Room


class PlayerFactory(factory.Factory):
    """Signs a player up through the API, and gives their client."""

    class Meta:
        model = Client

    name = factory.Sequence(lambda number: f"Player {number}")
    password = None
    adult = False

    @classmethod
    def _create(cls, model_class, host, name, password, adult):
        body = {"name": name} if password is None else {"name": name, "password": password}
        session = Client(host).post("/v1/players", body)
        player = Client(host, session["token"], session["player"])
        if adult:
            player.patch("/v1/me", {"adult": True})
        return player


class RoomFactory(factory.Factory):
    """A private room in its lobby, with new players in it. Other keywords are `Room`'s."""

    class Meta:
        model = Room

    people = 2

    @classmethod
    def _create(cls, model_class, host, people, **options):
        return Room(*PlayerFactory.create_batch(people, host=host), **options)


class _TermsFactory(factory.Factory):
    stakes = factory.Dict({"small_blind": 5, "big_blind": 10})
    buy_in = 1000
    time_bank_seconds = 0
    computers = False
    watchers = False


class MatchTerms(_TermsFactory):
    class Meta:
        model = FixedMatch

    hands = 3


class CashTerms(_TermsFactory):
    class Meta:
        model = CashGame

    min_buy_in = 200


class TournamentTerms(_TermsFactory):
    class Meta:
        model = Tournament

    chips = 1500
    levels = factory.LazyAttribute(lambda terms: [terms.stakes])
    hands_per_level = 8
    payouts = None


def occupants(count):
    """Seat 0 is player `p0`'s, and so on."""
    return [(seat, "human", f"p{seat}") for seat in range(count)]


class _RecordFactory(factory.Factory):
    """Of the match `m`, and without the ledger's transactions."""

    at = "2026-01-31T18:00:00.000Z"
    match_id = "m"
    game = "holdem"
    transactions = factory.List([])


class MatchStartedFactory(_RecordFactory):
    class Meta:
        model = records.MatchStarted

    class Params:
        format = factory.SubFactory(MatchTerms)
        people = 3

    room_id, visibility, rules_version, seats, house_rules = "r", "private", 1, 6, HOUSE_RULES
    terms = factory.LazyAttribute(lambda o: to_builtins(o.format))
    hands = factory.SelfAttribute("format.hand_limit")
    players = factory.LazyAttribute(
        lambda o: [records.RecordedStack(*e, o.format.starting_stack) for e in occupants(o.people)]
    )


class _NextRecordFactory(_RecordFactory):
    """Give it `after=match`, and it is that match's next record."""

    class Params:
        after = None


class HandFactory(_NextRecordFactory):
    """Everyone with chips is dealt in, and `nets` says by seat what they win."""

    class Meta:
        model = records.HandRecord

    class Params:
        nets = factory.Dict({})
        dealt_in = factory.LazyAttribute(lambda o: [e for e in o.after.state.as_dealt if e.stack])
        voided = factory.Trait(status="voided", void=records.RecordedVoid("rules_failed", "", None))

    id = factory.Sequence("h{}".format)
    status, void, carried_in, result, rules_version = "settled", None, None, None, 1
    opened_at = factory.SelfAttribute("at")
    rules, actions = factory.Dict({}), factory.List([])
    deal = records.RecordedDeal("", "", [], list(DECK), 0)
    hand_number = factory.LazyAttribute(lambda o: o.after.state.hands_finished + 1)
    for_chips = factory.LazyAttribute(lambda o: not o.after.format.chips_are_coins)

    @factory.lazy_attribute
    def options(self):
        seats = [each.seat for each in self.dealt_in]
        return self.after.format.options(self.after.state, self.hand_number, seats)

    @factory.lazy_attribute
    def players(self):
        return [
            records.RecordedPlayer(
                e.seat, e.kind, e.player_id, e.stack, e.stack + self.nets.get(e.seat, 0)
            )
            for e in self.dealt_in
        ]

    @factory.lazy_attribute
    def transactions(self):
        is_marked = self.void and self.after.format.plays_on_after_a_void
        return [records.RecordedTransaction("", "void", self.at, [])] if is_marked else []


class ChipsBoughtFactory(_NextRecordFactory):
    class Meta:
        model = records.ChipsBought

    room_id, seat, in_hand = "r", 0, False
    player_id = factory.LazyAttribute(lambda o: f"p{o.seat}")
    kind = factory.LazyAttribute(lambda o: "human" if o.player_id else "computer")
    number = factory.LazyAttribute(lambda o: o.after.state.changes + 1)
    hands_dealt = factory.LazyAttribute(lambda o: o.after.state.hands_finished + o.in_hand)


class CashedOutFactory(ChipsBoughtFactory):
    class Meta:
        model = records.CashedOut

    owed, kept = False, False


class ChipsTakenFactory(ChipsBoughtFactory):
    class Meta:
        model = records.ChipsTaken


class MatchSettledFactory(_NextRecordFactory):
    class Meta:
        model = records.MatchSettled

    room_id = "r"
    hands_dealt = factory.SelfAttribute("after.state.hand_number")
    ended_by_void = factory.LazyAttribute(lambda o: o.after.state.voids_running > 0)
    players = factory.LazyAttribute(
        lambda o: [each.recorded() for each in o.after.format.placings(o.after.state)]
    )
