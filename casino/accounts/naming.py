"""Taking a name (A1), and changing it (A2)."""

from sqlalchemy import or_, select, update

from casino.accounts.decisions import note_decision
from casino.accounts.models import PlayerRow
from casino.accounts.names import (
    FORMER_PLAYER,
    Skeletons,
    mixes_alphabets,
    name_key,
    skeleton_variants,
    skeletons_of,
)
from casino.core.clock import DAY, duration_in_words, timestamp
from casino.core.problems import Problem, invalid
from casino.core.registry import Registry
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.scrubbing import scrub_after
from games.contract import Json

RENAME_EVERY = DAY
_RESERVED_NAMES = ("Operator", "Auditor", "Dealer", FORMER_PLAYER)


def claim_name(tx: Tx, name: str, player_id: str) -> Json | None:
    """The columns that hold `name`, or None if another player has one like it.

    Locks enforce this. An index cannot, since look-alikes from before the rule are kept.
    """
    for each in sorted({name_key(name)}.union(*skeleton_variants(name))):
        tx.lock(f"name {each}")
    return columns_for(name) if is_free(tx, name, player_id) else None


def columns_for(name: str) -> Json:
    skeletons = skeletons_of(name)
    columns = {"looks_before": skeletons.folded_before, "looks_after": skeletons.folded_after}
    return {"name": name, "name_key": name_key(name), **columns}


def is_free(tx: Tx, name: str, player_id: str = "") -> bool:
    """Whether no other player has a name like it. One that nobody may take is refused."""
    key, variants = name_key(name), skeleton_variants(name)
    if _is_reserved(tx.casino.games, key, variants):
        raise Problem("name_taken", "That looks like a name of the house's. Choose another.")
    alike = or_(
        PlayerRow.name_key == key,
        PlayerRow.looks_before.in_([skeletons.folded_before for skeletons in variants]),
        PlayerRow.looks_after.in_([skeletons.folded_after for skeletons in variants]),
    )
    if tx.first(select(PlayerRow.id).where(alike, PlayerRow.id != player_id).limit(1)):
        return False
    if mixes_alphabets(name):
        raise invalid({"name": ["No word may mix Latin letters with Cyrillic or Greek ones."]})
    return True


def name_taken() -> Problem:
    return Problem(
        "name_taken", "Someone has that name, or one that looks like it. Choose another."
    )


def rename(tx: Tx, player: AnyRow, name: str, *, by_themselves: bool) -> None:
    """The caller holds the player's lock. An operator's change does not use up theirs."""
    if by_themselves and (due_at := next_rename_at(player, tx.now)):
        wait = duration_in_words(due_at - tx.now)
        detail = f"You can change your name once a day. Try again in {wait}."
        raise Problem("rename_too_soon", detail, next_rename_at=timestamp(due_at))
    columns = claim_name(tx, name, player.id)
    if columns is None:
        raise name_taken()
    columns |= {"renamed_at": tx.now} if by_themselves else {}
    columns |= {} if columns["name_key"] == player.name_key else {"named_at": tx.now}
    tx.run(update(PlayerRow).where(PlayerRow.id == player.id).values(columns))
    note_decision(tx, player.id, "name")
    tx.names[player.id] = name
    scrub_after(tx, PlayerRow)


def next_rename_at(player: AnyRow, now: int) -> int | None:
    """None if they may now. A rename in the future was dated by a clock that has gone back."""
    if player.renamed_at is None or not abs(now - player.renamed_at) < RENAME_EVERY:
        return None
    return int(player.renamed_at) + RENAME_EVERY


def _is_reserved(games: Registry, key: str, variants: set[Skeletons]) -> bool:
    names = list(_RESERVED_NAMES)
    for game in games.values():
        names += map(str, game.computer.styles.values()) if game.computer else ()
    names += [name.upper() for name in names]
    reserved = [skeletons_of(name) for name in names]
    return key in map(name_key, names) or any(
        ours.folded_before == theirs.folded_before or ours.folded_after == theirs.folded_after
        for ours in reserved
        for theirs in variants
    )
