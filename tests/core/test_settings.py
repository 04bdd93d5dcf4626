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


def gunicorn(*arguments, **settings):
    command = [sys.executable, "-m", "gunicorn", "-b", "127.0.0.1:0", *arguments, "wsgi:app"]
    env = environment(**settings)
    return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=120)


def test_both_ways_of_serving_name_every_bad_setting_at_once(tmp_path):
    bad = {"database_url": f"sqlite:///{tmp_path}/a.db", "turn_seconds": "x", "rate_limits": "y"}
    for result in (run_casino("serve", "--port", 0, **bad), gunicorn(**bad)):
        assert result.returncode == 1
        assert "CASINO_TURN_SECONDS" in result.stderr and "CASINO_RATE_LIMITS" in result.stderr
        assert "Traceback" not in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_port_in_use_is_named_before_anything_is_created(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_casino("serve", "--port", port, database_url=f"sqlite:///{tmp_path}/a.db")
    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: Cannot listen on 127.0.0.1, port {port}: ")
    assert not list(tmp_path.iterdir())


def test_preloading_is_refused_since_it_would_come_before_gevent(tmp_path):
    result = gunicorn("--preload", database_url=f"sqlite:///{tmp_path}/a.db")
    assert result.returncode == 1
    assert "without --preload" in result.stderr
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
