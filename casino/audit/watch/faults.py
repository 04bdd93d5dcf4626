"""What a watch can find wrong, and the evidence that it keeps."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from pathlib import Path


class Cause(StrEnum):
    FORK = "Fork"
    SHRANK = "The log shrank"
    REWRITTEN = "Rewritten record"
    BAD_RECORD = "Bad record"
    NEW_KEY = "New key"
    FALSE_SIGNATURE = "False signature"
    FALSE_RESTORE = "False restore"
    CHANGED_COPY = "Your copy was changed"


class Fault(Exception):
    """`proof` is shell commands, to be run in the watch's folder."""

    def __init__(
        self,
        cause: Cause,
        detail: str,
        evidence: Mapping[str, bytes | Path] | None = None,
        proof: Sequence[str] = (),
    ) -> None:
        super().__init__(f"{cause}. {detail}")
        self.cause, self.evidence, self.proof = cause, dict(evidence or {}), proof


class StandingFault(Exception):
    """An earlier run found a fault, and its evidence is still in the folder."""


class FolderUnusable(Exception):
    pass


def against(*whose: str) -> str:
    """Options of `casino verify`, for the evidence's checkpoints: `held` or `casino`."""
    return " ".join(
        f"--key fault/{each}-key.txt --checkpoint fault/{each}-checkpoint.txt" for each in whose
    )
