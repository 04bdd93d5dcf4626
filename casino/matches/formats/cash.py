"""A cash game: chips are coins, and people come and go until it is ended (C1 to C9)."""

from collections.abc import Collection
from typing import Annotated

from marshmallow import Schema

from casino.core.clock import HOUR, MINUTE
from casino.core.values import Whole
from casino.journal.records import Occupant
from casino.matches import blinds
from casino.matches.formats import house_terms
from casino.matches.formats.format import (
    MOST_BUY_IN,
    Candidates,
    Format,
    GameDefaults,
    TermFields,
    big_blind,
    require_playable,
    whole_term,
)
from casino.matches.results import Placing
from casino.matches.state import Account, MatchState, find
from games.contract import Json

RETURN_WITHIN = HOUR
"""Whoever comes back this soon goes on from where they left (C8)."""


class CashGame(Format, kw_only=True, frozen=True, tag="cash"):
    open_seats = True
    deals_everyone_in = False
    bank_refills_every = 20
    idle_seat_kept = 10 * MINUTE

    min_buy_in: Annotated[Whole, "At a cash table."]

    @classmethod
    def request_fields(cls, stakes: type[Schema] | None, usual: GameDefaults) -> TermFields:
        about = (
            "At a cash table. A fifth of the buy-in unless given, and two big blinds at least, or"
            " twenty with computers."
        )
        return {"min_buy_in": whole_term("Least buy-in", about, (1, MOST_BUY_IN))}

    @classmethod
    def complete(cls, asked: Json, usual: GameDefaults, seats: int) -> Json:
        stakes, most = asked.get("stakes", usual.ladder[0]), asked.get("buy_in", usual.buy_in)
        require_playable("buy_in", most, stakes, MOST_BUY_IN)
        shortest = 2 * big_blind(stakes)
        if asked["computers"]:
            shortest = max(shortest, min(most, house_terms.starting_stacks(stakes, usual)[0]))
        least = asked.get("min_buy_in", max(most // 5, shortest))
        require_playable("min_buy_in", least, stakes, most)
        return {"buy_in": most, "stakes": stakes, "min_buy_in": least}

    def require_fit_for_computers(self, usual: GameDefaults, seats: int) -> None:
        house_terms.require_stakes(self.buy_in, self.stakes, usual)
        house_terms.require_stack("buy_in", self.buy_in, self.stakes, usual)
        # The least too: a short stack that only goes all-in beats them.
        house_terms.require_stack("min_buy_in", self.min_buy_in, self.stakes, usual)

    def buy_in_range(self, left_with: int = 0) -> range:
        return range(max(self.min_buy_in, left_with), max(self.buy_in, left_with) + 1)

    def may_buy(self, state: MatchState, buyer: Occupant, at: int, left_with: int = 0) -> range:
        if (own := find(state.players, buyer)) and own.stack:
            return range(1, self.buy_in - own.stack + 1)
        if not state.house_table and (account := returning(state, buyer[1], at)):
            left_with = account.left_with
        return self.buy_in_range(left_with)

    def covers_the_absent(self, state: MatchState) -> bool:
        return False

    def most_for_a_computer(self, state: MatchState) -> int | None:
        return house_terms.MOST_BUY_INS_KEPT * self.buy_in if state.house_rules > 1 else None

    def dealt_in(self, state: MatchState, candidates: Candidates) -> list[int]:
        people = {each.seat for each in state.players if each.player and each.stack}
        people.intersection_update(candidates.people)
        able = people.union(candidates.computers)
        if not blinds.can_deal(able, people):
            return []
        if state.big_blind_seat is None:
            return sorted(able)
        if state.dead_blinds:
            return sorted(blinds.line_up(state, able, candidates.posting).seats)
        due = able.difference(candidates.waiting) | {blinds.next_seat(able, state.big_blind_seat)}
        if blinds.can_deal(due, people):
            return sorted(due)
        if state.house_table:  # Or people who hopped between tables would come in past the blind.
            return sorted(blinds.skipping_to(able, people, state.big_blind_seat))
        return sorted(able)

    def options(self, state: MatchState, hand_number: int, seats: Collection[int]) -> Json:
        """Someone alone with computers starts in the big blind, or they could leave before it."""
        people = blinds.people_among(state, seats)
        if state.dead_blinds and state.big_blind_seat is None and len(people) == 1:
            return self.stakes | blinds.starting_on(seats, *people).options
        return super().options(state, hand_number, seats)

    def committed(self, state: MatchState) -> dict[str, int]:
        by_id = {each.player.id: each.committed for each in state.accounts}
        return {each.player.id: by_id[each.player.id] for each in state.players if each.player}

    def standings(self, state: MatchState) -> list[Placing]:
        """One for each person who sat. Its stack is what they have, with what they took away."""
        rows = []
        for each in state.accounts:
            seated = find(state.players, (each.seat, each.player.id))
            stack = each.cashed_out + (seated.stack if seated else 0)
            rows.append(Placing(each.seat, each.player, stack, bought_in=each.bought_in))
        return sorted(rows, key=lambda row: -row.net(self.buy_in))


def returning(state: MatchState, player_id: str | None, at: int) -> Account | None:
    """Theirs, if they left within the hour."""
    account = state.account_of(player_id)
    return account if account and at < account.left_at + RETURN_WITHIN else None
