"""Finds out what a restore can take from the database that it replaces, and says what it did."""

from typing import NamedTuple

from sqlalchemy import Connection, inspect

import wallet
from casino.admin.carry_over.carrying import Carrying
from casino.admin.carry_over.people import People, ignoring_damage, read_people
from casino.admin.restoring import Restored, restore, revoke_all_staff
from casino.core.problems import SetupError
from casino.journal.keys import given_key
from casino.journal.restores import Past, past_of_replaced
from casino.storage.context import Tx
from casino.storage.migrate import sandbox_clock_offset

_BATCH = 500
_EVERYTHING = (
    "erasures, renames, sign-outs, new passwords and codes, breaks, suspensions and their lifting,"
    " blocks, removals and replaced invites"
)


class Outcome(NamedTuple):
    restored: Restored
    is_this_casino: bool
    """Whether the replaced database held it."""
    messages: list[str]


def replace_with_backup(
    tx: Tx, backup: Connection, replaced: Connection | None, until: int | None, *, new_key: bool
) -> Outcome:
    """`tx` is on `backup`. Decisions made after `until` are left out."""
    ours = read_people(backup)
    rebuilt = _repair_wallets(tx, sorted(ours.players))
    past, theirs = _read(tx, replaced) if replaced else (None, None)
    if theirs and _is_same_casino(tx, ours, theirs, past):
        decisions = Carrying(tx, ours, theirs, until)
        restored = restore(tx, past, decisions, new_key=new_key)
        messages = [*rebuilt, _describe_log(past), *_describe_decisions(decisions)]
        if theirs.unreadable:
            messages += _revoke_staff_and_explain(
                tx, "What it replaced is damaged", "; ".join(theirs.unreadable)
            )
        return Outcome(restored, True, messages)
    if theirs is None:
        why = "It had no old database that it could read"
    else:
        why = f"What it replaced {'cannot be read' if theirs.unreadable else 'was another casino'}"
    restored = restore(tx, None, new_key=new_key)
    again = "If the old database can still be read, run `casino restore --replaces URL` now."
    messages = [
        *rebuilt,
        _describe_log(None),
        *_revoke_staff_and_explain(tx, why, _EVERYTHING),
        again,
    ]
    return Outcome(restored, False, messages)


def _repair_wallets(tx: Tx, player_ids: list[str]) -> list[str]:
    """A damaged one is rebuilt from the ledger, and is no reason to refuse the backup (V1)."""
    before = max((row.id for row in wallet.latest_repairs(tx.connection, 1)), default=0)
    for first in range(0, len(player_ids), _BATCH):
        wallet.lock_wallets(tx.connection, player_ids[first : first + _BATCH])
    repairs = reversed(wallet.latest_repairs(tx.connection, len(player_ids)))
    return [f"Rebuilt the wallet of {r.player_id}. {r.detail}" for r in repairs if r.id > before]


def _read(tx: Tx, replaced: Connection) -> tuple[Past | None, People]:
    past, was_sandbox = None, tx.casino.is_sandbox
    with ignoring_damage(replaced):
        was_sandbox = sandbox_clock_offset(replaced) is not None
        old = Tx(tx.casino, tx.database.link_of(replaced))
        past = past_of_replaced(tx, old, inspect(replaced).has_table)
    if was_sandbox != tx.casino.is_sandbox and past:
        raise SetupError(
            "A sandbox and a real casino never replace each other. Nothing was changed."
        )
    return past, read_people(replaced)


def _is_same_casino(tx: Tx, ours: People, theirs: People, past: Past | None) -> bool:
    """One key may have been given to two casinos, so it counts only for a backup of nobody."""
    if ours.ids:
        return bool(ours.ids & theirs.ids or (past and past.shared))
    return bool(past and past.key and past.key == given_key(tx))


def _describe_log(past: Past | None) -> str:
    if past is None:
        return "The old log's last checkpoint is not known, so the record has the backup's, if any."
    records = "1 record" if past.records == 1 else f"{past.records:,} records"
    return f"Of the old log's {records}, the backup has {past.shared:,}."


def _describe_decisions(decisions: Carrying) -> list[str]:
    counts = ", ".join(f"{what} {number:,}" for what, number in sorted(decisions.counts.items()))
    messages = [f"Decisions carried over: {counts or 'none'}."]
    if left_out := decisions.dates.left_out:
        messages.append(f"Later decisions left out: {len(left_out):,}.")
    if decisions.dates.are_incomplete:
        messages.append(
            "What it replaced had no dates for the decisions of that time, so only erasures,"
            " suspensions and changes of staff were kept."
        )
    return messages + [
        f"These players {how}: {' '.join(ids)}." for how, ids in decisions.fallbacks.items()
    ]


def _revoke_staff_and_explain(tx: Tx, why: str, what: str) -> list[str]:
    return [
        f"{why}, so it could NOT keep these from after the backup: {what}.",
        f"Every staff token is revoked ({revoke_all_staff(tx):,}). `casino staff add` makes more.",
    ]
