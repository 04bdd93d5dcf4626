"""Following the log to a new origin: where it parts from the copy, and what was lost."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import accumulate
from pathlib import Path

import orjson

from casino.audit.watch.client import CasinoClient
from casino.audit.watch.signed import Signed
from casino.audit.watch.state import Position, State
from casino.core.signed_note import PublicKey
from casino.core.words import plural
from casino.journal.records import MonthSignedOff, RestoredBody


def shared_part(casino: CasinoClient, log: Path, state: State, size: int) -> Position:
    """How far the casino's log of `size` records is the copy, whatever its restores claim."""

    def their_hash(sequence: int) -> object:
        [line] = casino.records(sequence - 1, sequence)
        return orjson.loads(line).get("hash")

    held = state.last
    if held.sequence <= size and (not held.sequence or their_hash(held.sequence) == held.hash):
        return state.end
    with log.open("rb") as file:
        starts = array("Q", accumulate(map(len, file), initial=0))

        def differs(sequence: int) -> bool:
            file.seek(starts[sequence - 1])
            return bool(orjson.loads(file.readline())["hash"] != their_hash(sequence))

        # Each hash covers those before it, so the logs part once and for all.
        shared = bisect_left(range(1, min(held.sequence, size) + 1), True, key=differs)
    return Position(shared, starts[shared])


def falsehood(
    held: Signed, key: PublicKey, kept: int, restores: Mapping[int, RestoredBody], *, accepted: bool
) -> str | None:
    """Why the new records' `restores` do not account for going on from `kept` records under `key`.

    A claim of fewer records than were kept is honest: a backup's queue is sealed again as it was.
    `accepted` is whether the auditor has accepted `key` in place of the last.
    """
    if not restores:
        if key == held.key or (accepted and kept == held.size):
            return None
        shares = f"It has {kept:,} of the {held.size:,} records that it had signed."
        return (
            f"The casino now signs as {key.name}, in place of {held.key.name}, but no new"
            f" `restored` record says so. {shares}"
        )
    sequence, latest = max(restores.items(), key=lambda each: each[0])
    if key == held.key:
        return f"Record {sequence} tells of a restore, but the casino still signs as {key.name}."
    if not (key.name.endswith(f"/restored-{latest.id}") if accepted else key.name == latest.origin):
        return f"Record {sequence} goes on as {latest.origin}, but the casino signs as {key.name}."
    for sequence, restore in restores.items():
        for each in restore.ended:
            if each.origin == held.key.name and min(each.records_kept, held.size) > kept:
                return (
                    f"Record {sequence} says that the restore kept {each.records_kept:,} records"
                    f" (`records_kept`), but the log has only the first {kept:,} of those that the"
                    " casino had signed."
                )
    return None


def notice(
    log: Path, held: Signed, kept: Position, restores: Mapping[int, RestoredBody]
) -> Iterator[str]:
    for sequence, restore in restores.items():
        yield f"RESTORED. At {restore.at} the casino went back to a backup, says record {sequence}."
    if kept.records == held.size:
        yield f"None of the {plural(held.size, 'record')} that you had copied was lost."
    else:
        yield from _losses(log, held, kept)
    for sequence, restore in restores.items():
        if months := ", ".join(f"{each.month} ({each.tz})" for each in restore.lost_sign_offs):
            yield f"Record {sequence} itself names these sign-offs as lost: {months}."
    claimed = [each for restore in restores.values() for each in restore.ended]
    ours = [each for each in claimed if each.origin == held.key.name]
    signed = max((_size_signed(held.key, each.checkpoint) for each in ours), default=0)
    resumed = max([held.size, *(each.records_kept for each in ours)])
    if signed > resumed:
        yield (
            f"The casino had also signed records {resumed + 1} to {signed}, which you never copied."
            " Its backup did not have them."
        )


def _losses(log: Path, held: Signed, kept: Position) -> Iterator[str]:
    types, sign_offs = Counter[str](), []
    first = last = ""
    with log.open("rb") as file:
        file.seek(kept.offset)
        for record in map(orjson.loads, file):
            body = record["body"]
            types[record["type"]] += 1
            first, last = min(first or body["at"], body["at"]), max(last, body["at"])
            if record["type"] == MonthSignedOff.TYPE:
                sign_offs.append(
                    f"The sign-off of {body['month']} ({body['tz']}) was lost: it was record"
                    f" {record['sequence']}."
                )
    counts = ", ".join(f"{count:,} {kind}" for kind, count in types.most_common())
    yield (
        f"It lost {plural(types.total(), 'record')} that you had copied, numbered"
        f" {kept.records + 1} to {held.size} and dated {first} to {last}: {counts}."
    )
    yield from sign_offs


def _size_signed(key: PublicKey, note: str | None) -> int:
    try:
        return Signed.open(key, note or "").size
    except ValueError:
        return 0
