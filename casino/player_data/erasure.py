"""Erasing an account (A6). Its id stays, since the ledger and the log are never changed."""

from typing import Any

from sqlalchemy import ColumnElement, delete, or_, select, true, update
from sqlalchemy.orm import InstrumentedAttribute

import wallet
from casino.accounts.coins import notify_wallets
from casino.accounts.decisions import note_erasure
from casino.accounts.idempotency import KeyRow
from casino.accounts.models import BlockRow, NoteRow, PlaceRow, PlayerRow
from casino.accounts.names import FORMER_PLAYER, named_since, without_names
from casino.accounts.notices import erase_notices
from casino.accounts.operator_invites import InviteRow
from casino.accounts.profile import VerifiedCaller
from casino.accounts.tokens import revoke_tokens
from casino.clubs.roster import erase_from_clubs, lock_clubs_of
from casino.clubs.seasons import erase_from_seasons
from casino.core.problems import Problem
from casino.disputes.words import erase_from_disputes
from casino.house.next_deal import NextDealRow
from casino.journal.models import SignOffRow
from casino.journal.queue import queue_record
from casino.journal.records import AccountClosed, RecordedTransaction
from casino.lobby import activity
from casino.lobby.activity import withdraw_from_play
from casino.lobby.quick_match import TicketRow
from casino.rooms.models import HouseReturnRow
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import every_row
from casino.storage.scrubbing import scrub_after
from casino.tournaments.removals import erase_name

_KEPT = ("id", "created_at")


def erase_own_account(casino: Casino, verified: VerifiedCaller) -> None:
    activity.catch_up(casino, verified.caller)
    with casino.write() as tx:
        lock_clubs_of(tx, verified.caller.id)
        with withdraw_from_play(tx, verified.caller.id):
            player = verified.lock(tx)
        erase(tx, player, None)


def erase(tx: Tx, player: AnyRow, operator_id: str | None) -> None:
    """The caller has locked the player and their clubs, and withdrawn them from play."""
    balance = wallet.balances(tx.connection, [player.id], lock=True)[player.id]
    if committed := wallet.read_wallet(tx.connection, player.id).committed:
        advice = "Void the hand or close the room first" if operator_id else "Finish that first"
        detail = f"{committed:,} coins are in an open hand or a running match. {advice}."
        raise Problem("coins_committed", detail)
    memo = wallet.Memo(f"{player.id}:erasure", "erasure", tx.now)
    closing = RecordedTransaction.of(wallet.adjust(tx.connection, memo, player.id, -balance))
    record = AccountClosed(
        at=closing.at,
        player_id=player.id,
        operator_id=operator_id,
        balance=balance,
        transactions=[closing],
    )
    queue_record(tx, record)
    notify_wallets(tx, player.id)
    revoke_tokens(tx, player.id)
    either_way = or_(BlockRow.blocker_id == player.id, BlockRow.blocked_id == player.id)
    tx.run(delete(BlockRow).where(either_way))
    for model in (NoteRow, NextDealRow, TicketRow, PlaceRow, HouseReturnRow):
        tx.run(delete(model).filter_by(player_id=player.id))
    tx.run(delete(KeyRow).filter_by(caller_id=player.id))
    erase_from_seasons(tx, player)
    erase_from_clubs(tx, player.id)
    erase_name(tx, player)
    erase_notices(tx, player.id)
    _remove_name_from_notes(tx, player)
    # Invites of any age, since one comes before the name that it mentions.
    _remove_name(tx, player, InviteRow, InviteRow.reason, since=true())
    since = SignOffRow.at >= named_since(player)
    _remove_name(tx, player, SignOffRow, SignOffRow.note, since=since)
    erase_from_disputes(tx, player)  # Its lock comes after every row above.
    note_erasure(tx, player.id)
    blank = {column.name: None for column in PlayerRow.__table__.c if column.name not in _KEPT}
    # No name has a tab in it, nor an empty skeleton.
    unnamed = {"name_key": f"\t{player.id}", "looks_before": "", "looks_after": ""}
    row = {**blank, **unnamed, "name": FORMER_PLAYER, "erased_at": tx.now}
    tx.run(update(PlayerRow).where(PlayerRow.id == player.id).values(row))
    tx.names[player.id] = FORMER_PLAYER
    scrub_after(tx, PlayerRow, NoteRow)


def _remove_name(
    tx: Tx,
    player: AnyRow,
    model: type[InviteRow | SignOffRow],
    words: InstrumentedAttribute[Any],
    *,
    since: ColumnElement[bool],
) -> None:
    has_changed = False
    for row_id, text in every_row(tx, select(model.id, words).where(since), model.id):
        if text and (left := without_names(text, {player.name: FORMER_PLAYER})) != text:
            tx.run(update(model).filter_by(id=row_id).values({words: left}))
            has_changed = True
    if has_changed:
        scrub_after(tx, model)


def _remove_name_from_notes(tx: Tx, player: AnyRow) -> None:
    """Another player may have been suspended for what they did to this one.

    Only notes from since they took the name, or anyone could blot a word out of all the others.
    """
    since = NoteRow.at >= named_since(player)
    for note in tx.all(select(NoteRow).where(since)):
        if (left := without_names(note.reason, {player.name: FORMER_PLAYER})) != note.reason:
            tx.run(update(NoteRow).where(NoteRow.id == note.id), reason=left)
            shown = update(PlayerRow).filter_by(id=note.player_id, suspension=note.reason)
            tx.run(shown.values(suspension=left))
