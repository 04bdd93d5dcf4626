"""A tournament's terms, and the one that is played in one room, by hands (K1 to K6)."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

from marshmallow import Schema, fields, validate

from casino.core.clock import MINUTE
from casino.core.values import Whole
from casino.matches.formats import house_terms
from casino.matches.formats.format import (
    Format,
    FormatFacts,
    GameDefaults,
    InvalidTerm,
    KnockedOut,
    Level,
    Stakes,
    TermFields,
    big_blind,
    require_playable,
    whole_term,
)
from casino.matches.formats.house_terms import NotForComputers
from casino.matches.results import Placing
from casino.matches.state import MatchState
from casino.matches.tournaments.prizes import Lasted, awards, prizes_for, usual_payouts
from games.contract import Json
from games.fields import MAX_SEAT, declared, nested, whole

USUAL_CHIPS, MOST_CHIPS = 5000, 10_000_000
USUAL_HANDS_A_LEVEL, LEAST_HANDS_A_LEVEL_WITH_COMPUTERS = 8, 5
MOST_LEVELS = 50


class TournamentFormat(Format, kw_only=True, frozen=True):
    """What a tournament of one table and one of many have in common."""

    chips_are_coins = False
    waits_for_people = 10 * MINUTE

    chips: Annotated[Whole, "Each seat's, in a tournament."]
    levels: Annotated[list[Stakes], "A tournament's. After the last they double."]
    payouts: Annotated[
        list[Whole] | None,
        "A tournament's prizes, in percentages. Null while they depend on how many people enter.",
    ]

    @classmethod
    def shared_fields(cls, stakes: type[Schema] | None, most_paid: int, usual: str) -> TermFields:
        """`usual` says what the prizes are unless they are set."""
        assert stakes
        chips = (
            f"Each seat's in a tournament: two big blinds at least. {USUAL_CHIPS:,} unless given."
        )
        payouts = (
            "A tournament's prizes, in percentages that add up to 100 and never rise. Null goes by"
            f" how many enter. {usual}"
        )
        return {
            "chips": whole_term("Chips", chips, (1, MOST_CHIPS)),
            "levels": fields.List(
                nested(stakes),
                validate=validate.Length(1, MOST_LEVELS),
                **declared("A tournament's, never falling. Then they double.", {"optional": True}),
            ),
            "payouts": fields.List(
                whole(least=1, most=100),
                validate=validate.Length(1, most_paid),
                **declared(payouts, {"optional": True, "nullable": True, "title": "Prizes"}),
            ),
        }

    @classmethod
    def shared_terms(cls, asked: Json, usual: GameDefaults) -> Json:
        levels = asked.get("levels") or _ladder_from(asked.get("stakes"), usual.ladder)
        if asked.get("stakes", levels[0]) != levels[0]:
            raise InvalidTerm("stakes", "Must be the first of `levels`, or be left out.")
        for number, (low, high) in enumerate(pairwise(levels), 2):
            if any(high[name] < low[name] for name in low):
                raise InvalidTerm("levels", f"Must never fall, but level {number} does.")
        chips = asked.get("chips", USUAL_CHIPS)
        require_playable("chips", chips, levels[0], MOST_CHIPS)
        payouts = asked.get("payouts")
        if payouts and (sum(payouts) != 100 or payouts != sorted(payouts, reverse=True)):
            raise InvalidTerm("payouts", "Must add up to 100, and never rise with the place.")
        return {
            "buy_in": asked.get("buy_in", usual.buy_in),
            "stakes": levels[0],
            "chips": chips,
            "levels": levels,
            "payouts": payouts,
        }

    @property
    def starting_stack(self) -> int:
        return self.chips

    def stakes_at(self, level: int, in_play: int) -> Stakes:
        """After the last level they double, up to all the chips that are `in_play`."""
        stakes = self.levels[min(level, len(self.levels)) - 1]
        for _ in range(level - len(self.levels)):
            if big_blind(stakes) >= in_play:
                break
            stakes = {name: min(2 * chips, in_play) for name, chips in stakes.items()}
        return stakes

    def covers_the_absent(self, state: MatchState) -> bool:
        return state.house_rules < 3


class Tournament(TournamentFormat, kw_only=True, frozen=True, tag="tournament"):
    draws_seats = True

    hands_per_level: Whole

    @classmethod
    def request_fields(cls, stakes: type[Schema] | None, usual: GameDefaults) -> TermFields:
        hands = f"In a tournament. {USUAL_HANDS_A_LEVEL} unless given."
        payouts = "The winner of up to 3 takes all, up to 6 share 65 and 35, and more 50, 30, 20."
        terms = cls.shared_fields(stakes, MAX_SEAT + 1, payouts)
        terms["hands_per_level"] = whole_term("Hands a level", hands, (1, 100))
        terms["payouts"] = terms.pop("payouts")  # Forms keep this order.
        return terms

    @classmethod
    def complete(cls, asked: Json, usual: GameDefaults, seats: int) -> Json:
        terms = cls.shared_terms(asked, usual)
        if asked["computers"] or usual_payouts(2) == usual_payouts(seats):
            terms["payouts"] = terms["payouts"] or usual_payouts(seats)
        return terms | {"hands_per_level": asked.get("hands_per_level", USUAL_HANDS_A_LEVEL)}

    def require_fit_for_computers(self, usual: GameDefaults, seats: int) -> None:
        house_terms.require_stakes(self.buy_in, self.stakes, usual)
        house_terms.require_stack("chips", self.chips, self.stakes, usual)
        if self.levels != _ladder_from(self.stakes, usual.ladder):
            raise NotForComputers("levels", "the usual ones")
        if self.hands_per_level < (least := LEAST_HANDS_A_LEVEL_WITH_COMPUTERS):
            raise NotForComputers("hands_per_level", f"{least} at least")
        as_usual = self._allows_a_second_prize(seats)
        if self.payouts not in ([100], usual_payouts(seats) if as_usual else None):
            others = ", or the usual ones" if as_usual else " on these terms"
            raise NotForComputers("payouts", f"100 to the winner{others}")

    def _allows_a_second_prize(self, seats: int) -> bool:
        """Computers are weakest near the money, where their pots hand prizes to whoever keeps out.

        These are the terms on which that is shown to lose. Others need the winner to take all.
        """
        big = big_blind(self.stakes)
        is_usual = seats == 6 and self.chips == 100 * big and self.hands_per_level <= 8
        return is_usual and 2 * self.stakes.get("small_blind", big) >= big

    def stakes_for(self, state: MatchState, hand_number: int) -> Stakes:
        return self.stakes_at(self._level(hand_number), self.chips * len(state.players))

    def is_over(self, state: MatchState) -> bool:
        return not self.is_undecided(state) or super().is_over(state)

    def can_be_abandoned(self, state: MatchState) -> bool:
        return state.house_rules > 1 and self.is_undecided(state)

    def is_undecided(self, state: MatchState) -> bool:
        left = state.with_chips
        return len(left) > 1 and any(each.player for each in left)

    def held(self, state: MatchState) -> int:
        return self._pool(state) if state.chips == self.chips * len(state.players) else 0

    def placings(self, state: MatchState) -> list[Placing]:
        busts = {each.seat: (each.hand_number, each.stack) for each in state.busts}
        lasted = {
            each.seat: Lasted(each.stack, *busts.get(each.seat, ())) for each in state.players
        }
        is_early = state.house_rules > 1 and self.is_undecided(state)
        won = awards(lasted, self._prizes(state), early=is_early)
        if state.house_rules == 1 and state.voids_running:  # The whole pool went by chips.
            pool, chips = self._pool(state), sum(each.stack for each in state.players)
            shares = [pool * lasted[seat].stack // chips for seat in won]
            shares[0] += pool - sum(shares)
            won = {seat: won[seat]._replace(prize=p) for seat, p in zip(won, shares, strict=True)}
        return [
            Placing(each.seat, each.player, each.stack, each.name, *won[each.seat])
            for each in state.players
        ]

    def facts(self, state: MatchState) -> FormatFacts:
        number = max(state.hand_number, 1)
        last = self._level(number) * self.hands_per_level
        now, coming = self.stakes_for(state, number), self.stakes_for(state, last + 1)
        placed = {each.seat: each for each in self.placings(state)}
        out = [placed[each.seat] for each in state.busts]
        return FormatFacts(
            level=Level(self._level(number), now, last - number, coming),
            prizes=self._prizes(state),
            knocked_out=[KnockedOut(each.seat, each.place or 0, each.paid_out) for each in out],
        )

    def prizes_in_view(self, state: MatchState) -> tuple[int, ...]:
        return tuple(self._prizes(state))

    def _level(self, hand_number: int) -> int:
        return (hand_number - 1) // self.hands_per_level + 1

    def _pool(self, state: MatchState) -> int:
        return self.buy_in * len(state.players)

    def _prizes(self, state: MatchState) -> list[int]:
        return prizes_for(self.buy_in, len(state.players), len(state.players), self.payouts)


def _ladder_from(first: Stakes | None, ladder: Sequence[Stakes]) -> list[Stakes]:
    """The game's usual steps, taken from other stakes."""
    if first is None or first == ladder[0]:
        return list(ladder)
    steps = [big_blind(level) for level in ladder]
    scaled = [{name: chips * step // steps[0] for name, chips in first.items()} for step in steps]
    return scaled[:1] + [level for level in scaled[1:] if big_blind(level) <= MOST_CHIPS]
