"""Folders of files under one version, which is a hash of them all.

The version goes in the path, so a module's relative imports keep to it with no build step.
"""

import hashlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from casino.core.cooperation import cooperatively

# The system's own table may be wrong about these, and browsers refuse a module of the wrong type.
MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".jpg": "image/jpeg",
    ".webmanifest": "application/manifest+json",
}
"""Nothing else in a folder is served, such as a plugin's Python."""


@dataclass(frozen=True)
class Snapshot:
    """Held in memory, so that a version's files stay what they were when they were hashed."""

    version: str
    files: Mapping[str, bytes]


class VersionedFiles:
    def __init__(self, paths: Mapping[str, Path]) -> None:
        """`paths` has each file by its name, and each folder by the start of its files' names."""
        self._paths = paths
        self._stamps: dict[str, tuple[str, int, int]] = {}
        self._snapshot = _snapshot_of({})

    def current(self) -> Snapshot:
        """What is on the disk now. The files are read again only if one has changed."""
        stamps = {name: _stamp(path) for name, path in cooperatively(self._find().items())}
        if stamps != self._stamps:
            files = {name: Path(stamps[name][0]).read_bytes() for name in cooperatively(stamps)}
            self._stamps, self._snapshot = stamps, _snapshot_of(files)
        return self._snapshot

    def read(self, version: str, name: str) -> bytes | None:
        """None for any other version, whose address must never be given this one's content."""
        snapshot = self._snapshot
        if version != snapshot.version:  # Another worker may have seen an edit first.
            snapshot = self.current()
        return snapshot.files.get(name) if version == snapshot.version else None

    def _find(self) -> dict[str, str]:
        found = {name: str(path) for name, path in self._paths.items()}
        for prefix, root in self._paths.items():
            for folder, _, names in os.walk(root, followlinks=True):
                for path in (os.path.join(folder, name) for name in names):
                    found[prefix + path.removeprefix(f"{root}/")] = path
        return {
            name: path
            for name, path in found.items()
            if os.path.splitext(name)[1] in MEDIA_TYPES and os.path.isfile(path)
        }


def _stamp(path: str) -> tuple[str, int, int]:
    status = os.stat(path)
    return path, status.st_size, status.st_ctime_ns


def _snapshot_of(files: Mapping[str, bytes]) -> Snapshot:
    """Only names and contents count, so that servers of one release agree."""
    digest = hashlib.sha256()
    for name, content in cooperatively(sorted(files.items())):
        digest.update(os.fsencode(name) + b"\0" + hashlib.sha256(content).digest())
    return Snapshot(digest.hexdigest()[:12], files)
