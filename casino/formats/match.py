"""A match: so many hands at fixed stakes, and then the stacks go to the wallets (M3 to M6)."""

from casino.formats.format import MOST_BUY_IN, Format, Usual, require_playable
from casino.formats.progress import Progress
from games.contract import Json


class FixedMatch(Format):
    own_terms = ("hands",)
    plays_on_after_a_void = False
    moves_the_big_blind = False
    review = None

    @classmethod
    def complete(cls, given: Json, usual: Usual, entrants: range) -> Json:
        terms = {"buy_in": given.get("buy_in", usual.buy_in)}
        if usual.ladder:
            terms["stakes"] = given.get("stakes", usual.ladder[0])
            require_playable("buy_in", terms["buy_in"], terms["stakes"], MOST_BUY_IN)
        return {**terms, "hands": given.get("hands", usual.hands)}

    @property
    def hands(self) -> int:
        return int(self.terms["hands"])

    def is_over(self, progress: Progress) -> bool:
        played_out = progress.hand_number >= self.hands or len(progress.with_chips) < 2
        return played_out or super().is_over(progress)
