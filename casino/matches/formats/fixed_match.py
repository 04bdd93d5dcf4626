"""A match: so many hands at fixed stakes, and then the stacks go to the wallets (M3 to M6)."""

from typing import Annotated

from marshmallow import Schema

from casino.core.values import Whole
from casino.matches.formats import house_terms
from casino.matches.formats.format import (
    MOST_BUY_IN,
    Format,
    GameDefaults,
    TermFields,
    require_playable,
    whole_term,
)
from casino.matches.state import MatchState
from games.contract import Json

MOST_HANDS = 200


class FixedMatch(Format, kw_only=True, frozen=True, tag="match"):
    plays_on_after_a_void = False
    moves_the_big_blind = False
    can_pause = False
    review_time = None

    hands: Annotated[Whole, "In a match, at most."]

    @classmethod
    def request_fields(cls, stakes: type[Schema] | None, usual: GameDefaults) -> TermFields:
        lengths = (1, MOST_HANDS) if stakes else (usual.hands, usual.hands)
        return {"hands": whole_term("Hands", "In a match, at most.", lengths, usual.hands)}

    @classmethod
    def complete(cls, asked: Json, usual: GameDefaults, seats: int) -> Json:
        buy_in, stakes = asked.get("buy_in", usual.buy_in), {}
        if usual.ladder:
            stakes = asked.get("stakes", usual.ladder[0])
            require_playable("buy_in", buy_in, stakes, MOST_BUY_IN)
        return {"buy_in": buy_in, "stakes": stakes, "hands": asked.get("hands", usual.hands)}

    def require_fit_for_computers(self, usual: GameDefaults, seats: int) -> None:
        if self.stakes:
            house_terms.require_stakes(self.buy_in, self.stakes, usual)
            house_terms.require_stack("buy_in", self.buy_in, self.stakes, usual)

    @property
    def hand_limit(self) -> int:
        return self.hands

    def is_over(self, state: MatchState) -> bool:
        played_out = state.hands_finished >= self.hands or len(state.with_chips) < 2
        return played_out or super().is_over(state)

    def can_be_abandoned(self, state: MatchState) -> bool:
        return state.house_rules > 1 and not any(each.player for each in state.with_chips)
