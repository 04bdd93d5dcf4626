"""How a scheduled tournament stands, and what follows from that. Only `Tournament` changes it."""

from typing import Literal

from msgspec import Struct

from casino.core.clock import MINUTE
from casino.journal.records import StopCause
from casino.matches.formats.format import Stakes
from casino.matches.formats.scheduled import ScheduledTournament
from casino.matches.match import MatchMachine
from casino.matches.tournaments import seating
from casino.matches.tournaments.prizes import Award, Lasted, awards, prizes_for
from casino.matches.tournaments.seating import Table

MOST_ENTRANTS = 500
LAST_CALL = MINUTE
"""How long the last player left waits, while someone who is out could still enter again."""

Hold = Literal["paused", "break", "hand_for_hand", "players", "final_table", "ending"]
"""Why a table does not deal."""
EntryRefusal = Literal["closed", "full", "entered", "no_re_entries"]


class Entrant(Struct, array_like=True):
    entries: int = 0
    out: Lasted | None = None
    """Once their latest entry has busted."""


class TournamentState(Struct, kw_only=True):
    """It grows with the entrants, but not with the hands."""

    id: str
    game: str
    terms: ScheduledTournament
    table_size: int
    commitment: str
    """To the secret of the next draw."""
    starts_at: int | None = None
    entrants: dict[str, Entrant] = {}
    """By player id, in the order of entering. Not those who withdrew."""
    changes: int = 0
    """How many entries and withdrawals there have been."""
    rules_version: int = 0
    house_rules: int = 0
    dead_blinds: bool = False
    unseated: list[str] = []
    """Those whose seats are about to be drawn."""
    tables: dict[str, Table] = {}
    tables_opened: int = 0
    level: int = 0
    """0 until it starts."""
    on_break: bool = False
    """After that level."""
    ends_at: int = 0
    """When the level or the break does, not counting a pause that has yet to end."""
    reached: int = 0
    """The time that its records show play to have reached. No deal or entry may be before it."""
    last_call_ends_at: int | None = None
    paused_at: int | None = None
    prizes: list[int] | None = None
    """Once entry has closed."""
    busted_in: int = 0
    """As in `Lasted`, for whoever busts in the present hand or round."""
    hand_for_hand: bool = False
    to_deal: list[str] = []
    """The tables that have yet to deal in this round of hand for hand."""
    stopped: StopCause | None = None
    """It deals no more, and settles once no hand is open."""
    settled: bool = False

    @property
    def entries(self) -> int:
        return sum(each.entries for each in self.entrants.values())

    @property
    def pool(self) -> int:
        return self.terms.buy_in * self.entries

    @property
    def players_left(self) -> int:
        return len(self.unseated) + sum(table.size for table in self.tables.values())

    @property
    def rooms(self) -> dict[str, str]:
        """Where each player sits."""
        return {
            each.player.id: room_id
            for room_id, table in self.tables.items()
            for each in table.state.players
            if each.player
        }

    @property
    def stacks(self) -> dict[str, int]:
        """Of those who are still in, as their open hands began."""
        seated = (each for table in self.tables.values() for each in table.state.players)
        waiting = dict.fromkeys(self.unseated, self.terms.chips)
        return waiting | {each.player.id: each.stack for each in seated if each.player}

    @property
    def committed(self) -> dict[str, int]:
        return {name: self.terms.buy_in * each.entries for name, each in self.entrants.items()}

    @property
    def has_open_hands(self) -> bool:
        return any(table.deal for table in self.tables.values())

    @property
    def is_mid_round(self) -> bool:
        return self.hand_for_hand and (bool(self.to_deal) or self.has_open_hands)

    @property
    def is_on_the_bubble(self) -> bool:
        """The next bust decides who is paid, and could come at any of several tables."""
        paid = sum(map(bool, self.prizes or ()))
        return paid > 0 and self.players_left == paid + 1 and len(self.tables) > 1

    @property
    def ends_early(self) -> bool:
        return self.stopped is not None and self.level > 0 and self.players_left > 1

    @property
    def tables_needed(self) -> int:
        return seating.tables_needed(self.players_left, self.table_size)

    def match_at(self, room_id: str) -> MatchMachine:
        return MatchMachine(self.terms, self.table_size, self.tables[room_id].state)

    def stakes_at(self, level: int) -> Stakes:
        return self.terms.stakes_at(level, self.terms.chips * self.entries)

    def prizes_so_far(self) -> list[int]:
        terms, players = self.terms, len(self.entrants)
        return self.prizes or prizes_for(terms.buy_in, self.entries, players, terms.payouts)

    def awards(self) -> dict[str, Award]:
        """If it ended now, best first. Each is placed by their last entry."""
        stacks = self.stacks
        lasted = {name: e.out or Lasted(stacks[name]) for name, e in self.entrants.items()}
        return awards(lasted, self.prizes_so_far(), early=len(stacks) > 1)

    def why_no_entry(self, player_id: str) -> EntryRefusal | None:
        entrant = self.entrants.get(player_id)
        if self.prizes is not None or self.stopped:
            return "closed"
        if entrant is None:
            return "full" if len(self.entrants) >= MOST_ENTRANTS else None
        if entrant.out is None:
            return "entered"
        return "no_re_entries" if entrant.entries > self.terms.re_entries else None

    def holds(self) -> dict[str, Hold]:
        """For each table that may not begin a hand. It may be finishing one."""
        held: dict[str, Hold] = dict.fromkeys(
            self.tables if self.is_mid_round else (), "hand_for_hand"
        )
        held |= dict.fromkeys(seating.short_tables(self.tables), "players")
        if everywhere := self._hold_on_all():
            held = dict.fromkeys(self.tables, everywhere)
        return {room_id: why for room_id, why in held.items() if room_id not in self.to_deal}

    def _hold_on_all(self) -> Hold | None:
        if self.stopped:
            return "ending"
        if self.paused_at is not None:
            return "paused"
        if self.on_break:
            return "break"
        return "final_table" if self.tables_needed == 1 < len(self.tables) else None
