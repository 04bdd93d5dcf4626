"""A cash game: chips are coins, and people come and go until it is ended (C1 to C7)."""

from collections.abc import Collection

from casino.matches import house_terms
from casino.matches.format import (
    MOST_BUY_IN,
    Company,
    Format,
    Usual,
    big_blind,
    next_seat,
    require_playable,
)
from casino.matches.state import MatchState, find
from games.contract import Json


class CashGame(Format):
    own_terms = ("min_buy_in",)
    open_seats = True
    bank_refills_every = 20

    @classmethod
    def complete(cls, given: Json, usual: Usual, seats: int) -> Json:
        stakes, most = given.get("stakes", usual.ladder[0]), given.get("buy_in", usual.buy_in)
        require_playable("buy_in", most, stakes, MOST_BUY_IN)
        shortest = 2 * big_blind(stakes)
        if given["computers"]:
            shortest = max(shortest, min(most, house_terms.starting_stacks(stakes, usual)[0]))
        least = given.get("min_buy_in", max(most // 5, shortest))
        require_playable("min_buy_in", least, stakes, most)
        return {"buy_in": most, "stakes": stakes, "min_buy_in": least}

    def require_fit_for_computers(self, usual: Usual, seats: int) -> None:
        house_terms.require_stakes(self.buy_in, self.terms["stakes"], usual)
        # The least too: a short stack that only goes all-in beats them.
        for term in ("buy_in", "min_buy_in"):
            house_terms.require_stack(term, self.terms[term], self.terms["stakes"], usual)

    def begin(self, state: MatchState) -> None:
        for each in state.players:
            state.note_purchase(each)

    def may_buy(self, stack: int) -> range:
        least = 1 if stack else self.terms["min_buy_in"]
        return range(least, self.buy_in - stack + 1)

    def most_for_a_computer(self, state: MatchState) -> int | None:
        return house_terms.MOST_BUY_INS_KEPT * self.buy_in if state.house_rules > 1 else None

    def dealt_in(self, state: MatchState, company: Company) -> list[int]:
        people = {
            each["seat"]
            for each in state.players
            if each["player"] and each["stack"] and each["seat"] in company.people
        }
        able = people.union(company.computers)
        if not _can_deal(able, people):
            return []
        if state.big_blind_seat is None:
            return sorted(able)
        due = able.difference(company.waiting) | {next_seat(able, state.big_blind_seat)}
        return sorted(due if _can_deal(due, people) else able)

    def committed(self, state: MatchState) -> dict[str, int]:
        seated = {each["player"]["id"] for each in state.players if each["player"]}
        by_id = {each["player"]["id"]: each["committed"] for each in state.accounts}
        return {player_id: by_id[player_id] for player_id in seated}

    def standings(self, state: MatchState) -> list[Json]:
        """A row for each person who sat. Its stack is what they have, with what they took away."""
        rows = []
        for account in state.accounts:
            player, seat = account["player"], account["seat"]
            seated = find(state.players, (seat, player["id"]))
            rows.append(
                {
                    "seat": seat,
                    "kind": "human",
                    "player": player,
                    "name": player["name"],
                    "stack": account["cashed_out"] + (seated["stack"] if seated else 0),
                    "bought_in": account["bought_in"],
                }
            )
        return sorted(rows, key=lambda row: row["bought_in"] - row["stack"])


def _can_deal(seats: Collection[int], people: set[int]) -> bool:
    return len(seats) > 1 and not people.isdisjoint(seats)
