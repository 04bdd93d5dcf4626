"""Switching a game off for new hands and matches, by an operator or after malfunctions (V3)."""

from collections.abc import Callable, Collection
from itertools import combinations

from sqlalchemy import ColumnElement, and_, bindparam, delete, insert, select
from sqlalchemy.orm import Mapped

from casino.core.clock import HOUR, timestamp
from casino.core.problems import Problem
from casino.hands.models import MalfunctionRow
from casino.journal.queue import queue_record
from casino.journal.records import GameSwitched
from casino.storage.context import Tx
from casino.storage.models import AnyRow, Key, Model

SWITCHES_TOPIC = "switches"
VOIDS_TO_SWITCH_OFF = 3
VOID_WINDOW = HOUR
AFTER_FAULTS = "Several hands were voided by faults, so it is closed until an operator has looked."


class SwitchedOffRow(Model):
    __tablename__ = "switched_off"

    game: Mapped[Key]
    reason: Mapped[str | None]
    """For the players."""


_IS_OFF = select(SwitchedOffRow.reason).where(SwitchedOffRow.game == bindparam("id"))
_ALL_OFF = select(SwitchedOffRow.game)


def switched_off(tx: Tx, game_id: str) -> AnyRow | None:
    return tx.first(_IS_OFF, id=game_id)


def is_enabled(tx: Tx, game_id: str) -> bool:
    return switched_off(tx, game_id) is None


def ask_which_are_off(tx: Tx) -> Callable[[], list[str]]:
    """On PostgreSQL the query may wait to travel with others, until its answer is called for."""
    return tx.run(_ALL_OFF).scalars


def game_disabled() -> Problem:
    return Problem("game_disabled", "This game is switched off for now. Try another, or later.")


def require_enabled(tx: Tx, game_id: str) -> None:
    if not is_enabled(tx, game_id):
        raise game_disabled()


def switch(tx: Tx, game_id: str, enabled: bool, reason: str, operator_id: str | None) -> None:
    tx.lock(f"switch {game_id}")
    was_off = tx.run(delete(SwitchedOffRow).where(SwitchedOffRow.game == game_id)).rowcount
    if not enabled:
        tx.run(insert(SwitchedOffRow), game=game_id, reason=reason if operator_id else AFTER_FAULTS)
    elif was_off:
        # The operator has dealt with these, so the count starts again.
        tx.run(delete(MalfunctionRow).where(MalfunctionRow.game == game_id))
    tx.notify(SWITCHES_TOPIC)
    at = timestamp(tx.now)
    queue_record(
        tx,
        GameSwitched(at=at, game=game_id, enabled=enabled, reason=reason, operator_id=operator_id),
    )


def is_recent(now: int) -> ColumnElement[bool]:
    """Bounded on both sides, since a clock that was fast leaves times in the future."""
    return and_(MalfunctionRow.at > now - VOID_WINDOW, MalfunctionRow.at < now + VOID_WINDOW)


def count_malfunction(tx: Tx, game_id: str, hand_id: str, players: Collection[str]) -> None:
    """Only voids with no player in common count together, so nobody can close a game alone."""
    tx.lock(f"switch {game_id}")
    recent = select(MalfunctionRow.players).where(MalfunctionRow.game == game_id, is_recent(tx.now))
    earlier = [set(row.players.split()) for row in tx.all(recent.distinct())]
    row = {"hand_id": hand_id, "game": game_id, "at": tx.now, "players": " ".join(players)}
    tx.run(insert(MalfunctionRow), **row)
    if is_enabled(tx, game_id) and any(
        len(set(players).union(*others)) == len(players) + sum(map(len, others))
        for others in combinations(earlier, VOIDS_TO_SWITCH_OFF - 1)
    ):
        reason = f"{VOIDS_TO_SWITCH_OFF} automatic voids within an hour, with different players."
        switch(tx, game_id, False, reason, None)
