"""A match: so many hands at fixed stakes, and then the stacks go to the wallets (M3 to M6)."""

from casino.matches import house_terms
from casino.matches.format import MOST_BUY_IN, Format, Usual, require_playable
from casino.matches.state import MatchState
from games.contract import Json


class FixedMatch(Format):
    own_terms = ("hands",)
    plays_on_after_a_void = False
    moves_the_big_blind = False
    review = None

    @classmethod
    def complete(cls, given: Json, usual: Usual, seats: int) -> Json:
        terms = {"buy_in": given.get("buy_in", usual.buy_in)}
        if usual.ladder:
            terms["stakes"] = given.get("stakes", usual.ladder[0])
            require_playable("buy_in", terms["buy_in"], terms["stakes"], MOST_BUY_IN)
        return {**terms, "hands": given.get("hands", usual.hands)}

    def require_fit_for_computers(self, usual: Usual, seats: int) -> None:
        if stakes := self.terms.get("stakes"):
            house_terms.require_stakes(self.buy_in, stakes, usual)
            house_terms.require_stack("buy_in", self.buy_in, stakes, usual)

    @property
    def hands(self) -> int:
        return int(self.terms["hands"])

    def is_over(self, state: MatchState) -> bool:
        played_out = state.hand_number >= self.hands or len(state.with_chips) < 2
        return played_out or super().is_over(state)

    def can_be_abandoned(self, state: MatchState) -> bool:
        return state.house_rules > 1 and not any(each["player"] for each in state.with_chips)
