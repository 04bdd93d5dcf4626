"""What can be checked of deploy/ without installing it."""

import re
import shutil
import subprocess

import pytest

from casino.core.settings import Settings
from casino.server.master import CONNECTIONS, OPTIONS
from tests.support.deployment import DEPLOY, UNITS, Unit, adapted, program

SERVICES = ["casino.service", "casino-backup.service"]


def run(*command):
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    return ended.returncode, ended.stdout + ended.stderr


@pytest.fixture(scope="module")
def analyze(tmp_path_factory):
    """`systemd-analyze`, on a root that has this machine's own units and deploy/'s."""
    command, root = program("systemd-analyze"), tmp_path_factory.mktemp("root")
    program("caddy")  # Its unit is among them.
    shutil.copytree("/lib/systemd/system", root / "lib/systemd/system", symlinks=True)
    shutil.copytree(UNITS, root / "etc/systemd/system")
    for name in [*SERVICES, "caddy.service"]:
        executable = root / Unit(name, {}).executable.lstrip("/")
        executable.parent.mkdir(parents=True, exist_ok=True)
        executable.touch(0o755)
    return lambda *arguments: run(command, f"--root={root}", *arguments)


def test_systemd_finds_no_fault_in_the_units(analyze):
    units = [*SERVICES, "casino-backup.timer", "caddy.service"]
    assert analyze("verify", "--man=no", *units) == (0, "")


@pytest.mark.parametrize("name", SERVICES)
def test_systemd_finds_the_services_confined(analyze, name):
    code, said = analyze("security", "--offline=yes", "--threshold=20", name)
    assert code == 0, said


def test_shellcheck_finds_no_fault_in_the_scripts():
    assert run(program("shellcheck"), DEPLOY / "install", DEPLOY / "casino") == (0, "")


def test_the_files_agree_with_each_other_and_with_the_server(tmp_path):
    def number(name):
        return int(re.search(rf"^{name}=(\d+)$", (UNITS / "casino.service").read_text(), re.M)[1])

    unit = Unit("casino.service", {})
    config = adapted(DEPLOY / "Caddyfile", {"HOME": str(tmp_path), "DOMAIN": "casino.example"})
    [server] = config["apps"]["http"]["servers"].values()
    [proxy] = server["routes"][0]["handle"][0]["routes"][-1]["handle"]
    options = dict(zip(unit.arguments[1::2], unit.arguments[2::2], strict=True))
    address = f"{options['--host']}:{options['--port']}"
    assert proxy["upstreams"] == [{"dial": address}]
    assert f"SERVER=http://{address}\n" in (DEPLOY / "install").read_text()
    assert proxy["transport"]["keep_alive"]["idle_timeout"] / 1e9 < OPTIONS["keepalive"]
    assert "write_timeout" not in server
    assert number("LimitNOFILE") > CONNECTIONS
    assert number("TimeoutStopSec") > OPTIONS["graceful_timeout"]
    settings = Settings.read({f"CASINO_{k.upper()}": v for k, v in unit.settings.items()})
    assert settings.database_url.get_backend_name() == "postgresql"


def checked_domain(text):
    """Only that function, so that no fault in it could start an install."""
    return run("bash", "-c", 'source "$1"; checked_domain "$2"', "test", DEPLOY / "install", text)


@pytest.mark.parametrize(
    "name", ["casino.example", "Poker-1.Club.EXAMPLE", "xn--bcher-kva.example"]
)
def test_a_domain_is_taken_in_lower_case(name):
    assert checked_domain(name) == (0, f"{name.lower()}\n")


@pytest.mark.parametrize(
    "text",
    [
        *("", "casino", "https://casino.example", "casino.example/", "casino.example:8443"),
        *("127.0.0.1", "*.example", "-a.example", "a-.example", "a..example", "casino.example."),
        *("a.example b.example", "a.example\nb.example", "a.example {", "bücher.example"),
        *(f"{'a' * 64}.example", f"{'a.' * 124}example"),
    ],
)
def test_anything_else_is_refused(text):
    code, said = checked_domain(text)
    assert code == 1 and "is not a domain name" in said
