"""Keeping a dispute's words, and taking an erased player out of them (A6)."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import delete, insert, select, update

from casino.accounts.dispute_words import DisputeWordsRow, WordsKind
from casino.accounts.lookup import names_of
from casino.accounts.names import FORMER_PLAYER, name_key, named_since, without_names
from casino.core.canonical import from_json, to_json
from casino.core.cooperation import cooperatively
from casino.disputes.models import DisputeRow
from casino.hands.hand import Hand
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.scrubbing import scrub_after


def add_words(
    tx: Tx, dispute_id: str, hand: Hand | None, kind: WordsKind, author_id: str, text: str
) -> None:
    names, folded = names_of(tx, hand.humans.values()) if hand else {}, name_key(text)
    named = {each: str(name) for each, name in names.items() if name_key(name) in folded}
    where = {"dispute_id": dispute_id, "kind": kind, "author_id": author_id, "at": tx.now}
    tx.run(insert(DisputeWordsRow), **where, text=text, named=to_json(named))


def words_of(tx: Tx, dispute_ids: Collection[str], *kinds: WordsKind) -> dict[str, list[AnyRow]]:
    """By dispute, oldest first."""
    wanted = DisputeWordsRow.dispute_id.in_(dispute_ids), DisputeWordsRow.kind.in_(kinds)
    rows = tx.all(select(DisputeWordsRow).where(*wanted)) if dispute_ids else ()
    found = defaultdict(list)
    for row in sorted(rows, key=lambda row: row.number):
        found[row.dispute_id].append(row)
    return found


def erase_from_disputes(tx: Tx, player: AnyRow) -> None:
    """The caller holds their lock. With no question left to answer, an open one is withdrawn."""
    theirs = DisputeRow.player_id == player.id
    still_open = update(DisputeRow).where(theirs, DisputeRow.status == "open")
    tx.run(still_open.values(status="withdrawn", closed_at=tx.now))
    of_theirs = DisputeWordsRow.dispute_id.in_(select(DisputeRow.id).where(theirs))
    tx.lock("dispute words")  # Or two erasures could each put back the name that the other took.
    deleted = tx.run(delete(DisputeWordsRow).where(of_theirs)).rowcount
    if _remove_name(tx, player) or deleted:
        scrub_after(tx, DisputeWordsRow)


def _remove_name(tx: Tx, player: AnyRow) -> bool:
    """Only from since they took the name, or anyone could blot a word out of every dispute."""
    has_changed, named_at = False, named_since(player)
    since = select(DisputeWordsRow).where(DisputeWordsRow.at >= player.created_at)
    for row in cooperatively(tx.all(since)):
        named = from_json(row.named, dict[str, str]) or {}
        as_then = named.pop(player.id, None)
        names = filter(None, [as_then, player.name if row.at >= named_at else None])
        left = without_names(row.text, dict.fromkeys(names, FORMER_PLAYER))
        if as_then or left != row.text:
            corrected = update(DisputeWordsRow).where(DisputeWordsRow.number == row.number)
            tx.run(corrected, text=left, named=to_json(named))
            has_changed = True
    return has_changed
