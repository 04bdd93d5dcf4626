"""Names the fault, and gathers the proof, when the casino's log does not go on from the copy."""

from contextlib import closing
from pathlib import Path

import orjson

from casino.audit.verify.checkpoints import Fork
from casino.audit.verify.log import verify_examined
from casino.audit.verify.reader import VerificationFailure
from casino.audit.verify.workers import examine_file
from casino.audit.watch.client import CasinoClient, Unavailable, Withheld
from casino.audit.watch.faults import Cause, Fault, against
from casino.audit.watch.folder import Folder
from casino.audit.watch.signed import Signed
from casino.core.canonical import same_json
from casino.core.cpus import usable_cores

_BOTH = against("held", "casino")


def not_larger(folder: Folder, held: Signed, seen: Signed) -> Fault:
    """For another checkpoint of the same origin, which covers no more than the copy."""
    proof = [f"head -n {held.size} {folder.log.name} | casino verify - {_BOTH}"]
    if _is_fork(folder.log, held, seen):
        detail = (
            f"The casino has signed two histories. Its checkpoint of {seen.size:,} records is not"
            f" of the first {seen.size:,} that it had signed before."
        )
        return Fault(Cause.FORK, detail, proof=proof)
    detail = (
        f"The casino had signed {held.size:,} records, and now signs only the first {seen.size:,}."
        " No restore explains it."
    )
    return Fault(Cause.SHRANK, detail, proof=proof)


def in_whole_log(casino: CasinoClient, folder: Folder, held: Signed, seen: Signed) -> Fault | None:
    """For a larger checkpoint. None if the casino's whole export cannot be had, or has the copy."""
    theirs = folder.incoming / "casino.ndjson"
    try:
        with theirs.open("wb") as file:
            file.writelines(casino.records(0, seen.size))
    except (Unavailable, Withheld):
        return None
    with folder.log.open("rb") as ours, theirs.open("rb") as file:
        pairs = enumerate(zip(ours, file, strict=False), 1)
        first = next((number for number, lines in pairs if not are_same_record(*lines)), None)
    if first is None:
        return None
    cause, detail = Cause.REWRITTEN, f"The casino's log was rewritten from record {first}."
    if _is_fork(theirs, held, seen):
        cause = Cause.FORK
        detail += (
            f" It has signed two histories: its checkpoint of {seen.size:,} records does not extend"
            f" that of {held.size:,}."
        )
    return Fault(
        cause, detail, {theirs.name: theirs}, [f"casino verify fault/{theirs.name} {_BOTH}"]
    )


def compare(casino: CasinoClient, after: int, ours: list[bytes]) -> None:
    """Raises `Fault` unless the casino still has these records as they were copied."""
    theirs = casino.records(after, after + len(ours))
    for number, (held, given) in enumerate(zip(ours, theirs, strict=True), after + 1):
        if not are_same_record(held, given):
            raise Fault(
                Cause.REWRITTEN,
                f"The casino no longer gives record {number} as it signed it.",
                {"held-record.ndjson": held, "casino-record.ndjson": given},
                ["diff fault/held-record.ndjson fault/casino-record.ndjson"],
            )


def are_same_record(one: bytes, other: bytes) -> bool:
    """However each is spaced or ordered."""
    try:
        return one == other or same_json(orjson.loads(one), orjson.loads(other))
    except (ValueError, TypeError):
        return False


def _is_fork(log: Path, held: Signed, seen: Signed) -> bool:
    checkpoints = [held.named("held"), seen.named("casino")]
    with log.open("rb") as file, closing(examine_file(file, usable_cores())) as records:
        try:
            verify_examined(records, (), checkpoints, sandbox=True)
        except VerificationFailure as failure:
            return isinstance(failure, Fork)
    return False
