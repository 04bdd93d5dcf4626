"""A scheduled tournament's terms, which are also the format of each of its tables (E1 to E4)."""

from collections.abc import Collection
from typing import Annotated

from marshmallow import Schema

from casino.core.values import Whole
from casino.matches import blinds
from casino.matches.formats.format import (
    Candidates,
    GameDefaults,
    InvalidTerm,
    Stakes,
    TermFields,
    whole_term,
)
from casino.matches.formats.tournament import MOST_LEVELS, TournamentFormat
from casino.matches.results import Placing
from casino.matches.state import MatchState
from games.contract import Json

USUAL_LEVEL_MINUTES, USUAL_BREAK_MINUTES = 10, 5
USUAL_LEVELS_FOR_RE_ENTRY = 3
MOST_RE_ENTRIES = 10
MOST_PAYOUTS = 100


class ScheduledTournament(TournamentFormat, kw_only=True, frozen=True, tag="tournament"):
    """At a table it answers only for the deal. All else is for `matches.tournaments`."""

    deals_everyone_in = False
    can_pause = False

    level_minutes: Annotated[Whole, "In a scheduled tournament."]
    late_levels: Annotated[
        Whole, "Entry stays open until this level ends. With 0, until the start."
    ]
    re_entries: Annotated[Whole, "How often each player may enter again after busting."]
    break_every: Annotated[Whole, "A break follows each run of so many levels. With 0, none does."]
    break_minutes: Whole

    @classmethod
    def request_fields(cls, stakes: type[Schema] | None, usual: GameDefaults) -> TermFields:
        late = (
            "Entry stays open until this level ends. Unless given it closes at the start, or with"
            f" re-entries after level {USUAL_LEVELS_FOR_RE_ENTRY}."
        )
        again, breaks = "For each player, after busting.", "So many levels. With 0, there are none."
        payouts = (
            "Up to 20 entries play for a room's usual prizes. Of more, about one in six is paid."
        )
        return cls.shared_fields(stakes, MOST_PAYOUTS, payouts) | {
            "level_minutes": whole_term("Minutes a level", "", (1, 120), USUAL_LEVEL_MINUTES),
            "late_levels": whole_term("Late entry", late, (0, MOST_LEVELS)),
            "re_entries": whole_term("Re-entries", again, (0, MOST_RE_ENTRIES), 0),
            "break_every": whole_term("A break every", breaks, (0, MOST_LEVELS), 0),
            "break_minutes": whole_term("Minutes a break", "", (1, 60), USUAL_BREAK_MINUTES),
        }

    @classmethod
    def complete(cls, asked: Json, usual: GameDefaults, seats: int) -> Json:
        re_entries = asked.get("re_entries", 0)
        late_levels = asked.get("late_levels", USUAL_LEVELS_FOR_RE_ENTRY if re_entries else 0)
        if re_entries and not late_levels:
            why = "Must be 0 while `late_levels` is, since entry then closes at the start."
            raise InvalidTerm("re_entries", why)
        return cls.shared_terms(asked, usual) | {
            "level_minutes": asked.get("level_minutes", USUAL_LEVEL_MINUTES),
            "late_levels": late_levels,
            "re_entries": re_entries,
            "break_every": asked.get("break_every", 0),
            "break_minutes": asked.get("break_minutes", USUAL_BREAK_MINUTES),
        }

    def has_break_after(self, level: int) -> bool:
        return self.break_every > 0 and level % self.break_every == 0

    def stakes_for(self, state: MatchState, hand_number: int) -> Stakes:
        return state.stakes

    def dealt_in(self, state: MatchState, candidates: Candidates) -> list[int]:
        """Everyone, but for a newcomer between the button and the small blind."""
        seats = {each.seat for each in state.players if each.stack}
        if len(seats) < 2:
            return []
        if state.dead_blinds and state.big_blind_seat is not None:
            return sorted(blinds.line_up(state, seats, posting=()).seats)
        return sorted(seats)

    def options(self, state: MatchState, hand_number: int, seats: Collection[int]) -> Json:
        """The first big blind is the lowest seat's, which was drawn."""
        if state.dead_blinds and state.big_blind_seat is None:
            return state.stakes | blinds.starting_on(seats, min(seats)).options
        return super().options(state, hand_number, seats)

    def is_over(self, state: MatchState) -> bool:
        return False

    def committed(self, state: MatchState) -> dict[str, int]:
        return {}

    def placings(self, state: MatchState) -> list[Placing]:
        return []
