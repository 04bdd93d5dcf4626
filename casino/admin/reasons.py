"""An operator's reason without players' names, since nothing can be erased from the log (A6).

Players are told it, so one about a finished hand names no hidden card either.
"""

from sqlalchemy import ColumnElement, func, select, union

from casino.accounts.lookup import names_of
from casino.accounts.models import IS_UNDECIDED, EntryRow, PlayerRow, PresenceRow
from casino.accounts.names import without_names
from casino.accounts.tournaments import IS_UNFINISHED, TournamentRow
from casino.hands.hand import Hand
from casino.hands.hidden_cards import without_hidden_cards
from casino.hands.models import HandRow, HistoryRow
from casino.hands.store import IS_OPEN
from casino.lobby.quick_match import IS_SEARCHING, TicketRow
from casino.rooms.models import IS_OPEN as ROOM_IS_OPEN
from casino.rooms.models import RoomRow, WatcherRow
from casino.rooms.session import RoomSession
from casino.storage.context import Tx
from casino.storage.models import AnyRow

A_PLAYER = "[a player]"
THE_PLAYER = "[this player]"
RECENT = 10_000
"""Rows of the whole casino's history, which has one for each person in each finished hand."""


def redact_for_room(
    tx: Tx, reason: str, session: RoomSession | None, hand: Hand | None = None
) -> str:
    """Those in the hand or the room go by their seats. A watcher has none."""
    seats: dict[str, int | None] = {}
    if session:
        played = session.room.match.players if session.room.match else ()
        seats |= dict.fromkeys([*session.watchers, *session.spectators.rooms])
        seats |= {each.player.id: each.seat for each in played if each.player}
        seats |= {member.id: member.seat for member in session.room.members}
    if hand:
        seats |= {player_id: seat for seat, player_id in hand.humans.items()}
    instead: dict[str, str] = {
        name: A_PLAYER if (seat := seats[player_id]) is None else f"[seat {seat + 1}]"
        for player_id, name in names_of(tx, seats).items()
    }
    if hand and not hand.is_open:  # No operator has seen the cards of an open one.
        # A room's whole table is told. A house game's hand has one reader.
        reader = None if hand.match_id else next(iter(hand.humans), None)
        reason = without_hidden_cards(tx, reason, hand, reader)
    return without_names(reason, instead)


def redact_for_player(tx: Tx, reason: str, player: AnyRow) -> str:
    """Them, whoever is in a room with them, and whoever was in a recent hand with them."""
    their_rooms = select(PresenceRow.room_id).where(PresenceRow.player_id == player.id)
    beside = select(PresenceRow.player_id).where(
        PresenceRow.room_id.in_(their_rooms.correlate(None))
    )
    recent = select(HistoryRow.player_id).where(_is_recent(tx))
    their_hands = recent.with_only_columns(HistoryRow.hand_id).where(
        HistoryRow.player_id == player.id
    )
    met = recent.where(HistoryRow.hand_id.in_(their_hands.correlate(None)))
    names = tx.run(select(PlayerRow.name).where(PlayerRow.id.in_(union(beside, met)))).scalars()
    return without_names(reason, dict.fromkeys(names, A_PLAYER) | {player.name: THE_PLAYER})


def redact_for_game(tx: Tx, reason: str, game_id: str) -> str:
    """Those who play or watch it, or played of late. All names would blot out most words."""
    its_rooms = select(RoomRow.id).where(ROOM_IS_OPEN, RoomRow.game == game_id)
    its_tournaments = select(TournamentRow.id).where(IS_UNFINISHED, TournamentRow.game == game_id)
    concerned = union(
        select(EntryRow.player_id).where(IS_UNDECIDED, EntryRow.tournament_id.in_(its_tournaments)),
        select(HistoryRow.player_id).where(_is_recent(tx), HistoryRow.game == game_id),
        select(HandRow.owner_id).where(IS_OPEN, HandRow.game == game_id),
        select(TicketRow.player_id).where(IS_SEARCHING, TicketRow.game == game_id),
        select(PresenceRow.player_id).where(PresenceRow.room_id.in_(its_rooms)),
        select(WatcherRow.player_id).where(WatcherRow.room_id.in_(its_rooms)),
    )
    names = tx.run(select(PlayerRow.name).where(PlayerRow.id.in_(concerned))).scalars()
    return without_names(reason, dict.fromkeys(names, A_PLAYER))


def _is_recent(tx: Tx) -> ColumnElement[bool]:
    latest = tx.run(select(func.max(HistoryRow.id))).scalar() or 0
    return HistoryRow.id.between(latest - RECENT, latest)
