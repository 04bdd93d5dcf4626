"""The balance, the daily gift and the statement (W1-W3)."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Struct

import wallet
from casino.accounts.notices import NoticeType, coins_in_words, leave_notice
from casino.accounts.restrictions import erased_among, signed_out
from casino.core.clock import MINUTE, duration_in_words, timestamp
from casino.core.ids import new_id, tournament_of
from casino.core.problems import Problem
from casino.core.values import Signed, Timestamp, Whole
from casino.journal.queue import queue_record
from casino.journal.records import (
    DebtRepaid,
    DebtWrittenOff,
    GiftBroughtForward,
    Grant,
    RecordedTransaction,
)
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf

GIFT_COINS = 5000
ENTRIES_AT_ONCE = 200
_REPAIRS_SHOWN = 20


Balance = Annotated[Whole, "Coins that can be spent."]
Committed = Annotated[Whole, "Coins in an open hand or a running match, on top of `balance`."]
Owed = Annotated[Whole, "Winnings from voided hands, to be repaid as committed coins come back."]
_Reason = Annotated[
    Literal[
        "welcome",
        "gift",
        "grant",
        "stake",
        "payout",
        "buy_in",
        "top_up",
        "cash_out",
        "prize",
        "refund",
        "void",
        "chips_taken",
        "repayment",
        "erasure",
        "wallet_set",
    ],
    "`welcome`: the coins that a player starts with. `gift`: the daily gift."
    " `grant`: from an operator."
    " `stake`: what the deal of a house hand commits. `payout`: what that hand gives back."
    " `buy_in`: for a match, a tournament or a cash table. `top_up`: more chips at a cash table."
    " `cash_out`: a final stack. `prize`: a tournament's, unless it is 0. `void`: undoes a hand."
    " `refund`: a tournament's buy-in, after a withdrawal or if it never started."
    " `chips_taken`: part of a stack at a cash table, to repay a void."
    " `repayment`: of what a void left the player owing."
    " `erasure`: the balance of an erased account. `wallet_set`: in a sandbox.",
]


class WalletEntry(Struct):
    id: str
    amount: Annotated[Signed, "0 when a hand or a match ended with nothing to return."]
    balance: Annotated[Whole, "After this entry."]
    net: Annotated[
        Signed | None,
        "On the entry that pays a hand or a match out: what you had won or lost there in all, as"
        " `amount` may only return a stake. A later void has its own entry.",
    ]
    reason: _Reason
    at: Timestamp
    game: str | None
    hand_id: str | None
    match_id: Annotated[str | None, "Or a scheduled tournament's id."]
    tournament_id: Annotated[str | None, "If it is for a scheduled tournament."]


class RebuiltWallet(Struct):
    """A wallet that was found damaged, and was set to what the ledger says."""

    player_id: str
    at: Timestamp
    detail: Annotated[str, "What was wrong with it."]


def topic_of(player_id: str) -> str:
    return f"wallet:{player_id}"


def notify_wallets(tx: Tx, *player_ids: str) -> None:
    """Wake the wallet polls of players whose coins or places this transaction changes."""
    for player_id in player_ids:
        tx.notify(topic_of(player_id))


def record_grant(tx: Tx, player_id: str, paid: wallet.Transaction) -> None:
    """For a welcome or a gift that has just been paid."""
    grant = RecordedTransaction.of(paid)
    queue_record(tx, Grant(at=grant.at, player_id=player_id, transactions=[grant]))


def collect_debts(tx: Tx, paid: wallet.Transaction) -> None:
    """What a void left a winner owing comes out of any coins that reach their wallet (V4).

    Call it after every transaction that can pay a player, once that one's own record is queued.
    """
    for player_id in paid.debtors:
        for transaction, coins, still_owed in wallet.collect(tx.connection, player_id, tx.now):
            memo = transaction.memo
            record = (DebtRepaid if memo.reason == "repayment" else DebtWrittenOff)(
                at=timestamp(memo.at),
                player_id=player_id,
                hand_id=str(memo.hand_id),
                game=str(memo.game),
                match_id=memo.match_id,
                amount=coins,
                owed=still_owed,
                transactions=[RecordedTransaction.of(transaction)],
            )
            queue_record(tx, record)
            _tell_of_debt(tx, record)


def _tell_of_debt(tx: Tx, record: DebtRepaid | DebtWrittenOff) -> None:
    amount = coins_in_words(record.amount)
    kind: NoticeType
    if isinstance(record, DebtRepaid):
        kind, cost = "debt_repaid", -record.amount
        text = f"{amount} of yours went to repay what you had won in a voided hand."
    else:
        kind, cost = "debt_written_off", 0
        text = (
            f"The casino wrote off {amount} that you had won in a voided hand, and could not repay."
        )
    left = f"You still owe {record.owed:,} for it." if record.owed else "You owe no more for it."
    leave_notice(
        tx,
        record.player_id,
        kind,
        f"{text} {left}",
        by="casino",
        coins=cost,
        game=record.game,
        match_id=record.match_id,
        hand_id=record.hand_id,
    )


def repair_wallet(casino: Casino, player_id: str) -> None:
    """Rebuild a damaged wallet (V1). If the clock has gone back, cut the gift's wait to a day."""
    with casino.read() as tx:
        held = wallet.sound_wallet(tx.connection, player_id)
    if held is None or held.next_gift_at > tx.now + wallet.GIFT_EVERY + MINUTE:
        with casino.write() as tx:
            due_at = wallet.lock_wallets(tx.connection, [player_id])[player_id].next_gift_at
            if due_at > tx.now + wallet.GIFT_EVERY + MINUTE:
                wallet.set_next_gift(tx.connection, player_id, tx.now + wallet.GIFT_EVERY)
                # Without this, the next gift would look too early to `casino verify`.
                queue_record(tx, GiftBroughtForward(at=timestamp(tx.now), player_id=player_id))


def rebuilt_wallets(tx: Tx) -> list[RebuiltWallet]:
    """The latest that were found damaged."""
    return [
        RebuiltWallet(row.player_id, timestamp(row.at), row.detail)
        for row in wallet.latest_repairs(tx.connection, _REPAIRS_SHOWN)
    ]


def claim_gift(tx: Tx, player_id: str) -> None:
    memo = wallet.Memo(f"{new_id(tx.now)}:gift", "gift", tx.now)
    try:
        gift = wallet.claim_gift(tx.connection, memo, player_id, GIFT_COINS)
    except wallet.GiftNotDue as early:
        detail = f"Come back in {duration_in_words(early.due_at - tx.now)}."
        raise Problem("gift_not_due", detail, next_gift_at=timestamp(early.due_at)) from None
    # Only now, with the wallet locked: an erasure that came first must leave it empty.
    if erased_among(tx, [player_id]):
        raise signed_out()
    record_grant(tx, player_id, gift)
    collect_debts(tx, gift)
    notify_wallets(tx, player_id)


def entries_after(tx: Tx, player_id: str, after: int | None) -> tuple[list[WalletEntry], int]:
    """The entries that follow a cursor, if one is given, and the next cursor."""
    rows = (
        []
        if after is None
        else wallet.entries_after(tx.connection, player_id, after, ENTRIES_AT_ONCE)
    )
    latest = rows[-1:] or wallet.statement(tx.connection, player_id, None, 1)
    cursor = latest[0].id if latest else 0
    if after is not None and not rows:
        cursor = min(cursor, after)  # An entry that came between the two reads is still to give.
    nets = wallet.nets_of(tx.connection, player_id, rows)
    return [_show_entry(row, nets) for row in rows], cursor


def statement(
    tx: Tx, player_id: str, page: Page, since: int | None = None, until: int | None = None
) -> PageOf[WalletEntry]:
    rows = wallet.statement(tx.connection, player_id, page.cursor, page.rows_needed, since, until)
    nets = wallet.nets_of(tx.connection, player_id, rows)
    return page.of(rows, lambda row: _show_entry(row, nets), "id")


def _show_entry(row: AnyRow, nets: Mapping[int, int]) -> WalletEntry:
    return WalletEntry(
        id=str(row.id),
        amount=row.amount,
        balance=row.balance,
        net=nets.get(row.id),
        reason=row.reason,
        at=timestamp(row.at),
        game=row.game,
        hand_id=row.hand_id,
        match_id=row.match_id,
        tournament_id=tournament_of(row.match_id),
    )
