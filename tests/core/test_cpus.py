"""How many workers a server has by default."""

import os

import pytest

from casino.cli.serve import MAX_DEFAULT_WORKERS
from casino.core import cpus
from casino.storage.postgres import POOL_SIZE

V1 = {"cpu,cpuacct/cpu.cfs_period_us": "100000"}


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        ("0::/", {"cpu.max": "max 100000"}, 6),
        ("0::/", {"cpu.max": "150000 100000"}, 2),
        ("0::/", {"cpu.max": "1600000 100000"}, 6),
        ("0::/a/b", {"a/cpu.max": "10000 100000", "a/b/cpu.max": "400000 100000"}, 1),
        ("4:cpu,cpuacct:/docker/a", V1 | {"cpu,cpuacct/cpu.cfs_quota_us": "300000"}, 3),
        ("4:cpu,cpuacct:/", V1 | {"cpu,cpuacct/cpu.cfs_quota_us": "-1"}, 6),
        (None, {}, 6),
    ],
)
def test_cores_are_those_allowed_within_every_quota(
    tmp_path, monkeypatch, membership, files, expected
):
    for name, text in (files | ({"own": membership} if membership else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    monkeypatch.setattr(cpus, "MEMBERSHIPS", tmp_path / "own")
    monkeypatch.setattr(cpus, "GROUPS", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(6)), raising=False)
    assert cpus.usable_cores() == expected


def test_two_default_servers_and_two_commands_fit_a_default_postgresql():
    connections, reserved, listener, a_command = 100, 3, 1, 3
    assert (
        2 * MAX_DEFAULT_WORKERS * (POOL_SIZE + listener) + 2 * a_command <= connections - reserved
    )
