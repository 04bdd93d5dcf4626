"""A casino that is set up wrongly says what to change, and starts nothing."""

import socket
import subprocess
import sys

import pytest

from casino.app import create_app
from casino.core.problems import SetupError
from casino.core.settings import Settings
from tests.support.postgres import free_port
from tests.support.server import ROOT, environment, run_casino


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "nonsense"),
        ("DATABASE_URL", "mysql://casino@127.0.0.1/casino"),
        ("DATABASE_URL", "sqlite://"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("DATABASE_URL", "sqlite:///casino.db?timeout=soon"),
        ("DATABASE_URL", "sqlite:////no/such/folder/casino.db"),
        ("DATABASE_URL", "postgresql://casino@127.0.0.1:port/casino"),
        ("TURN_SECONDS", "0"),
        ("TURN_SECONDS", "nan"),
        ("TURN_SECONDS", "inf"),
        ("QUICK_MATCH_SECONDS", "soon"),
        ("BOT_DELAY_SECONDS", "-1"),
        ("WELCOME_COINS", "1.5"),
        ("WELCOME_COINS", "9" * 30),
        ("RATE_LIMITS", "maybe"),
        ("CORS_ORIGINS", "app.example"),
        ("CORS_ORIGINS", "https://app.example/page"),
        ("TRUSTED_PROXIES", "127.0.0.1"),
        ("METRICS_TOKEN", "short"),
        ("LOG_LEVEL", "loud"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(SetupError, match=f"^CASINO_{name} "):
        Settings.read({f"CASINO_{name}": value})


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        *((f"CASINO_{name}", "DATABASE_URL") for name in ("DATABASE_URI", "DB_URL", "DATABASE")),
        ("casino_database_url", "DATABASE_URL"),
        ("CASINO_DATABASE_HOST", "DATABASE_URL"),
        ("CASINO_LOG_KYE", "LOG_KEY"),
        ("CASINO_LOG_KEY_FILE", "LOG_KEY"),
        ("CASINO_LOGLEVEL", "LOG_LEVEL"),
        ("CASINO_TRUSTED_PROXY", "TRUSTED_PROXIES"),
        ("CASINO_BOT_DELAY", "BOT_DELAY_SECONDS"),
        ("CASINO_SANDBOX_MODE", "SANDBOX"),
    ],
)
def test_a_near_miss_is_refused_and_the_setting_named(name, meant):
    with pytest.raises(SetupError, match=f"^{name} is not a setting. Rename it to CASINO_{meant},"):
        Settings.read({name: "a value"})


def test_beside_the_setting_itself_only_a_slip_is_refused():
    url = {"CASINO_DATABASE_URL": "sqlite:///a.db"}
    parts = {f"CASINO_DATABASE_{part}": "a" for part in ("USER", "PASSWORD", "HOST", "NAME")}
    assert Settings.read(url | parts) == Settings.read(url)
    with pytest.raises(SetupError, match="CASINO_DATABASE_URI"):
        Settings.read(url | {"CASINO_DATABASE_URI": "sqlite:///b.db"})


def test_names_that_kubernetes_and_other_programs_make_are_ignored():
    of_a_service = ("PORT", "SERVICE_HOST", "SERVICE_PORT", "SERVICE_PORT_HTTP", "PORT_8000_TCP")
    of_a_service += tuple(f"PORT_8000_TCP_{each}" for each in ("PROTO", "PORT", "ADDR"))
    services = ("", "DB_", "DATABASE_", "SANDBOX_", "METRICS_")
    names = [service + name for service in services for name in of_a_service]
    names += ["TEST_HANDS", "TEST_PATIENCE_MS", "AUDIT_TOKEN", "URL", "TOKEN", "LOG_DIR", "VERSION"]
    assert Settings.read({f"CASINO_{name}": "a value" for name in names}) == Settings.read({})


def test_an_empty_setting_takes_its_default():
    assert Settings.read({"CASINO_TURN_SECONDS": " ", "CASINO_RATE_LIMITS": ""}) == Settings.read(
        {}
    )


@pytest.mark.parametrize(
    "url",
    [
        "mysql://casino:hunter2@127.0.0.1/casino",
        "postgresql://casino:hunter2@127.0.0.1:{port}/casino",
        "postgresql://casino@127.0.0.1:{port}/casino?password=hunter2",
        "postgresql://casino:hunter2@127.0.0.1:{port}/casino?no_such_option=1",
        "postgresql://casino:hunter2@/casino?host=127.0.0.1&port=abc",
        "postgresql://casino:p@hunter2@127.0.0.1:{port}/casino",
        "postgresql://127.0.0.1:{port}/casino?password=p@hunter2",
        "postgresql://casino:hunter2@127.0.0.1:{port},127.0.0.1:{port}/casino",
        "postgresql://casino:hunter2@127.0.0.1:{port},127.0.0.1:abc/casino",
    ],
)
def test_a_database_that_cannot_be_used_is_reported_without_its_password(url):
    with pytest.raises(SetupError, match=r"CASINO_DATABASE_URL|Cannot use the database") as caught:
        create_app({"CASINO_DATABASE_URL": url.format(port=free_port())})
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    ("version", "complaint"),
    [("3.2.3", "needs psycopg 3.2.4"), ("3.2.4", "Cannot use"), ("3.10.0.dev1", "Cannot use")],
)
def test_a_psycopg_that_can_lose_a_notify_is_refused(version, complaint, monkeypatch):
    monkeypatch.setattr("casino.storage.connect.version", lambda _: version)
    with pytest.raises(SetupError, match=complaint):
        create_app({"CASINO_DATABASE_URL": f"postgresql://casino@127.0.0.1:{free_port()}/casino"})


def gunicorn(*arguments, **settings):
    command = [sys.executable, "-m", "gunicorn", "-b", "127.0.0.1:0", *arguments, "wsgi:app"]
    env = environment(**settings)
    return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=120)


@pytest.mark.slow
def test_both_ways_of_serving_name_every_bad_setting_at_once(tmp_path):
    bad = {"database_url": f"sqlite:///{tmp_path}/a.db", "turn_seconds": "x", "rate_limits": "y"}
    bad["database_uri"] = "postgresql://casino:hunter2@127.0.0.1/casino"
    for result in (run_casino("serve", "--port", 0, **bad), gunicorn(**bad)):
        assert result.returncode == 1
        assert "CASINO_TURN_SECONDS" in result.stderr and "CASINO_RATE_LIMITS" in result.stderr
        assert "CASINO_DATABASE_URI is not a setting" in result.stderr
        assert "Traceback" not in result.stderr and "hunter2" not in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_port_in_use_is_named_before_anything_is_created(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_casino("serve", "--port", port, database_url=f"sqlite:///{tmp_path}/a.db")
    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: Cannot listen on 127.0.0.1, port {port}: ")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("flag", ["--preload", "--worker-class=gevent"])
def test_a_flag_that_would_replace_the_casinos_worker_is_refused(tmp_path, flag):
    result = gunicorn(flag, database_url=f"sqlite:///{tmp_path}/a.db")
    assert result.returncode == 1
    assert f"without {flag.split('=')[0]}" in result.stderr
    assert not list(tmp_path.iterdir())


def test_the_master_imports_no_database_driver(postgres_url):
    # Stands in for gunicorn's fork: what is loaded by then is what a worker inherits unpatched.
    script = """
import sys
from gunicorn.arbiter import Arbiter
from casino.cli import main
Arbiter.spawn_worker = lambda _: sys.exit(f"loaded: {' '.join(sys.modules)}")
main(["serve", "--port", "0"])
"""
    env = environment(database_url=postgres_url)
    result = subprocess.run(
        [sys.executable, "-c", script], env=env, capture_output=True, text=True, timeout=120
    )
    loaded = set(result.stderr.partition("loaded: ")[2].split())
    assert "casino.server.worker" in loaded, result.stderr
    assert not loaded & {"psycopg", "sqlalchemy", "prometheus_client"}
