"""A casino for testing clients, in which anyone can move the clock on, stack a deck, set their
balance or cause a malfunction (X1). A real casino uses nothing from here.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from threading import Lock

from msgspec import Struct
from msgspec.json import decode
from sqlalchemy import Connection, Index, delete, insert, select, update
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Mapped

import wallet
from casino.accounts.coins import collect_debts, notify_wallets
from casino.accounts.models import PlaceRow
from casino.accounts.restrictions import erased_among
from casino.accounts.tokens import Caller
from casino.core.canonical import to_json
from casino.core.clock import DAY, SECOND, Clock, timestamp
from casino.core.ids import new_id, tournament_of
from casino.core.problems import Problem, invalid, not_found
from casino.core.registry import HostedGame
from casino.core.shuffle import ClientSeed, Deal, NextDeal, Occasion, Shuffler
from casino.hands.hand import Hand, Malfunction
from casino.hands.store import find_hand, read_hand
from casino.house.play import void_open_hand
from casino.journal.queue import queue_record
from casino.journal.records import RecordedTransaction, WalletSet
from casino.live.notifier import EVERYONE
from casino.lobby import activity, quick_match
from casino.rooms import play, stepping, visits
from casino.storage.backend import Backend
from casino.storage.context import Casino, Tx
from casino.storage.models import Model, SandboxRow, Serial
from games.contract import DECK

MOST_COINS = 10**12
MOST_YEARS_AHEAD = 200
MOST_AHEAD = MOST_YEARS_AHEAD * 365 * DAY
"""Ids begin with the time in eleven hex digits, which last until the year 2527."""

_AHEAD = select(SandboxRow.clock_ahead)


class MovableClock:
    """Its lead over the true time is in the database, so all workers share it."""

    def __init__(self, true_time: Clock, database: Backend) -> None:
        self._true_time = true_time
        self._database = database
        self._connection: Connection | None = None
        self._turn = Lock()
        self._ahead = 0
        self()

    def __call__(self) -> int:
        with self._turn:
            try:
                self._ahead = self._connected().execute(_AHEAD).scalar_one()
            except SQLAlchemyError:
                self._disconnect()  # Use the last lead. The caller's own query will fail too.
            return self._true_time() + self._ahead

    def __del__(self) -> None:
        self._disconnect()

    def _connected(self) -> Connection:
        if self._connection is None:
            self._connection = self._database.engine.connect()
            # Out of the pool: callers hold a connection already, and could use the pool up.
            self._connection.detach()
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(SQLAlchemyError):
                self._connection.close()
        self._connection = None


def move_clock(casino: Casino, seconds: float) -> int:
    """Gives the new time. Every waiting request answers, so that its client learns of it."""
    with casino.write() as tx:
        ahead = tx.run(_AHEAD.with_for_update()).scalar_one() + round(seconds * SECOND)
        if ahead > MOST_AHEAD:
            limit = f"The clock goes {MOST_YEARS_AHEAD} years ahead at most. Start a new sandbox."
            raise invalid({"advance_seconds": [limit]})
        quick_match.skip_time(tx, round(seconds * SECOND))
        tx.run(update(SandboxRow), clock_ahead=ahead)
        tx.notify(EVERYONE)
    return casino.clock()


class StackedDeckRow(Model):
    __tablename__ = "sandbox_deals"
    __table_args__ = (Index("sandbox_deals_by_player", "player_id", "game"),)

    id: Mapped[Serial]
    player_id: Mapped[str]
    game: Mapped[str]
    wish: Mapped[str]
    """A `StackedDeck`, as JSON."""


class StackedDeck(Struct, omit_defaults=True):
    """It has either `cards` or a `scenario`."""

    game: str
    cards: list[str] | None = None
    scenario: str | None = None
    lot: int | None = None


def scenarios_of(game: HostedGame) -> Mapping[str, str]:
    return game.staging.scenarios if game.staging else {}


def stack_deck(casino: Casino, player: Caller, deck: StackedDeck) -> None:
    game = casino.games.get(deck.game)
    if game is None:
        raise invalid({"game": [f"Must be one of: {', '.join(casino.games)}."]})
    if deck.scenario is not None and deck.scenario not in (offered := scenarios_of(game)):
        choices = f"Must be one of: {', '.join(offered)}." if offered else "This game has none."
        raise invalid({"scenario": [choices]})
    activity.catch_up(casino, player)  # A deal that was already due is not the next (M10).
    with casino.write() as tx:
        tx.run(delete(StackedDeckRow).filter_by(player_id=player.id, game=deck.game))
        tx.run(insert(StackedDeckRow), player_id=player.id, game=deck.game, wish=to_json(deck))


class StackingShuffler(Shuffler):
    def __init__(self, honest: Shuffler) -> None:
        self._honest = honest

    def new_secret(self) -> str:
        return self._honest.new_secret()

    def deal(self, drawn: NextDeal, seeds: Sequence[ClientSeed]) -> Deal:
        return self._honest.deal(drawn, seeds)

    def stacked(self, honest: Deal, occasion: Occasion) -> Deal | None:
        """If several at the table asked for a deck, the latest gets theirs."""
        members = select(PlaceRow.player_id).where(
            PlaceRow.room_id == occasion.owner_id, PlaceRow.left_at.is_(None)
        )
        asker = StackedDeckRow.player_id
        # Nobody holds a place at a tournament's table.
        dealt_to = occasion.people.values() if tournament_of(occasion.owner_id) else ()
        is_here = asker.in_(members) | asker.in_([occasion.owner_id, *dealt_to])
        theirs = delete(StackedDeckRow).where(is_here)
        taken = theirs.filter_by(game=occasion.game.spec.id)
        returned = (StackedDeckRow.id, asker, StackedDeckRow.wish)
        rows = occasion.connection.execute(taken.returning(*returned)).all()
        if not rows:
            return None
        latest = max(rows, key=lambda row: row.id)
        deck = decode(latest.wish, type=StackedDeck)
        front, lot = deck.cards or [], honest.lot if deck.lot is None else deck.lot
        if deck.scenario is not None:
            front = _scenario_cards(occasion, deck.scenario, latest.player_id, lot)
        return Deal([*front, *(card for card in honest.deck if card not in front)], lot)


def _scenario_cards(occasion: Occasion, scenario: str, asker: str, lot: int) -> list[str]:
    game, stacks = occasion.game, dict(occasion.stacks)
    # Someone with no chips left is not dealt in.
    seat = next((seat for seat, each in occasion.people.items() if each == asker), min(stacks))
    try:
        assert game.staging
        setup = replace(occasion.setup, lot=lot)
        cards = list(game.staging.stage(scenario, seat, setup, stacks, occasion.previous))
        if len(set(cards).intersection(DECK)) < len(cards):
            raise ValueError(f"The scenario {scenario!r} repeats a card, or has what is not one.")
    except Exception as fault:
        raise Malfunction("rules_failed", fault) from fault
    return cards


def set_wallet(tx: Tx, player_id: str, balance: int) -> None:
    """Through the ledger, so that the books still add up."""
    held = wallet.lock_wallets(tx.connection, [player_id])[player_id]
    amount = balance - held.balance + (held.owed if balance else 0)  # A debt comes out first.
    if not amount or erased_among(tx, [player_id]):
        return
    memo = wallet.Memo(f"{new_id(tx.now)}:wallet_set", "wallet_set", tx.now)
    moved = wallet.adjust(tx.connection, memo, player_id, amount)
    at, recorded = timestamp(tx.now), [RecordedTransaction.of(moved)]
    queue_record(tx, WalletSet(at=at, player_id=player_id, amount=amount, transactions=recorded))
    collect_debts(tx, moved)
    notify_wallets(tx, player_id)


def cause_malfunction(tx: Tx, player_id: str, hand_id: str) -> None:
    """It takes the same course as a real fault, which voids the hand (V1)."""
    fault = Malfunction("rules_failed", "A player of this sandbox asked for a malfunction.")
    hand = _read_hand(tx, hand_id, lock=False)
    if hand.seat_of(player_id) is None:
        raise not_found("hand of yours")
    if hand.match_id is None:
        hand = _read_hand(tx, hand_id, lock=True)
        _require_open(hand.is_open)
        void_open_hand(tx, hand, fault)
        return
    session = visits.lock_up_to_date(tx, hand.owner_id)
    _require_open(bool(session.open_hand and session.open_hand.id == hand_id))
    play.void(session, fault)
    stepping.catch_up(session)


def _read_hand(tx: Tx, hand_id: str, *, lock: bool) -> Hand:
    row = find_hand(tx, hand_id, lock=lock)
    if row is None:
        raise not_found("hand of yours")
    return read_hand(tx, row)


def _require_open(is_open: bool) -> None:
    if not is_open:
        raise Problem("hand_finished", "Only an open hand can malfunction. Deal another.")
