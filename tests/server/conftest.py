import shutil
import sys

import pytest

from tests.support.server import Server


@pytest.fixture(scope="package")
def shared_server(sqlite_template, tmp_path_factory):
    """One worker under plain gunicorn, for the tests that leave it running."""
    path = shutil.copy(sqlite_template, tmp_path_factory.mktemp("shared") / "casino.db")
    command = [sys.executable, "-m", "gunicorn", "-b", "127.0.0.1:0", "wsgi:app"]
    server = Server(f"sqlite:///{path}", command=command, metrics_token="a-scraper's-token")
    yield server
    server.stop()
