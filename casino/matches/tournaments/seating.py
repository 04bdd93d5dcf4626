"""Who sits where in a tournament of many tables: draws, moves, and which tables wait (E4)."""

from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct

from casino.core.ids import table_number
from casino.journal.records import DrawnSeat
from casino.matches.blinds import next_seat
from casino.matches.state import MatchState, Seated

MOVE_AT = 2
"""A table that has this many more than the smallest gives it a player."""
WAIT_AT = 3
"""A table that has this many fewer than the largest waits."""


class Deal(Struct, array_like=True):
    seats: list[int]
    big_blind_seat: int | None


class Table(Struct):
    state: MatchState
    big_blind_seat: int | None = None
    """Of its last hand that stood, unless the game chose it, which only the rules could tell."""
    deal: Deal | None = None
    """While a hand is open."""

    @property
    def size(self) -> int:
        return len(self.state.players)

    def free_seats(self, table_size: int) -> set[int]:
        return set(range(table_size)).difference(each.seat for each in self.state.players)

    def reached_first(self, seats: Collection[int]) -> int:
        """By the big blind, once any open hand is over."""
        last = self.deal.big_blind_seat if self.deal else self.big_blind_seat
        return next_seat(seats, -1 if last is None else last)


Tables = Mapping[str, Table]
"""By room id."""


class Move(NamedTuple):
    player: Seated
    from_room_id: str
    room_id: str
    seat: int


def tables_needed(players: int, table_size: int) -> int:
    return -(-players // table_size)


def draw_seats(
    secret: str, players: Collection[str], free: Mapping[str, Collection[int]]
) -> list[DrawnSeat]:
    """Each in turn gets a seat at one of the emptiest tables. See docs/reference/fair-deals.md."""

    def lot(label: str) -> bytes:
        return sha256(bytes.fromhex(secret) + label.encode()).digest()

    lots = {
        room_id: sorted(((lot(f"{room_id}:{seat}"), seat) for seat in seats), reverse=True)
        for room_id, seats in free.items()
    }
    drawn = []
    for player_id in sorted(players, key=lot):
        room_id = min(lots, key=lambda each: (-len(lots[each]), lots[each][-1:]))
        drawn.append(DrawnSeat(player_id, room_id, lots[room_id].pop()[1]))
    return drawn


def table_to_break(tables: Tables) -> str:
    """The smallest. Of equals, one that is between hands, and then the newest."""
    return min(tables, key=lambda e: (tables[e].size, bool(tables[e].deal), -table_number(e)))


def next_move(tables: Tables, table_size: int) -> Move | None:
    """From the largest table that is between hands, if that has too many."""
    to = min(tables, key=lambda each: (tables[each].size, table_number(each)))
    idle = (room_id for room_id, table in tables.items() if not table.deal)
    giver = min(idle, key=lambda each: (-tables[each].size, table_number(each)), default=to)
    if tables[giver].size < tables[to].size + MOVE_AT:
        return None
    seated = {each.seat: each for each in tables[giver].state.players}
    player = seated[tables[giver].reached_first(seated)]
    return Move(player, giver, to, tables[to].reached_first(tables[to].free_seats(table_size)))


def short_tables(tables: Tables) -> set[str]:
    """Those that wait for players."""
    least = max(2, max((table.size for table in tables.values()), default=0) - WAIT_AT + 1)
    return {room_id for room_id, table in tables.items() if table.size < least}
