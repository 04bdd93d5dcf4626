"""Where each release's files are kept. None of them ever changes."""

import hashlib
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
CHECKSUMS = HERE / "SHA256SUMS"
DATABASES = ("sqlite", "postgres")
VERSIONS = sorted(path.parent.name for path in HERE.glob("*/casino.sql"))


def folder_of(version, database):
    """It holds a dump, the log that was exported, and what the clients were told."""
    return HERE / version if database == "sqlite" else HERE / database / version


def files_of(version):
    return [path for each in DATABASES for path in sorted(folder_of(version, each).iterdir())]


def checksum(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def pinned():
    """Checksums by path. The file is in `sha256sum`'s format."""
    lines = map(str.split, CHECKSUMS.read_text(encoding="utf-8").splitlines())
    return {ROOT / name: digest for digest, name in lines}
