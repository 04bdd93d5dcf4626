"""How many cores this process may use. In a container, that is seldom all of the machine's."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

MEMBERSHIPS = Path("/proc/self/cgroup")
GROUPS = Path("/sys/fs/cgroup")


def usable_cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min([allowed or 1, *_quotas()])


def _quotas() -> Iterator[int]:
    """Those of its control groups and their parents, in either version of Linux's files."""
    for line in MEMBERSHIPS.read_text().splitlines() if MEMBERSHIPS.exists() else ():
        _, controllers, path = line.split(":", 2)
        names = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
        own = Path(path.lstrip("/"))
        for group in (own, *own.parents):
            with suppress(OSError, ValueError):  # No such file, or "max".
                words = " ".join((GROUPS / controllers / group / n).read_text() for n in names)
                quota, period = map(int, words.split())
                if quota > 0:
                    yield math.ceil(quota / period)
