"""One match, as far as its records have been read."""

from dataclasses import dataclass, field

from casino.matches.format import Format
from casino.matches.recorded import at_the_start, format_in
from casino.matches.state import MatchState, Who, who
from games.contract import Json


@dataclass
class Followed:
    started: Json
    """The body of its `match_started`."""
    state: MatchState
    held: int
    """The coins in its escrow, which are known even where hands are missing."""
    last_cause: str | None = None
    """Of the latest hand's void."""
    has_a_hand: bool = False
    has_holes: bool = False
    has_a_long_hole: bool = False
    unsure: list[Who] = field(default_factory=list)
    """Those whose stack a missing hand may have changed."""
    settled: bool = False

    @classmethod
    def starting(cls, body: Json) -> "Followed":
        state = at_the_start(body)
        return cls({**body, "transactions": None}, state, format_in(body).held(state))

    @classmethod
    def from_json(cls, kept: Json) -> "Followed":
        match = cls(**kept)
        match.state = MatchState(**kept["state"])
        match.unsure = [(seat, player_id) for seat, player_id in kept["unsure"]]
        return match

    @property
    def format(self) -> Format:
        return format_in(self.started)

    @property
    def dealt(self) -> int:
        return self.state.hand_number

    @property
    def stacks(self) -> dict[Who, int]:
        return {who(each): each["stack"] for each in self.state.players}

    @property
    def is_over(self) -> bool:
        return self.format.is_over(self.state)

    def could_reach(self, hand_number: int) -> bool:
        return (
            self.dealt < hand_number <= (self.started["hands"] or hand_number) and not self.is_over
        )
