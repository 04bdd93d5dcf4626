import sys

import pytest

from tests.support.server import CASINO, Server


@pytest.fixture(scope="package")
def folder(tmp_path_factory):
    """Stands for the project's folder, where `make sandbox` keeps its database."""
    folder = tmp_path_factory.mktemp("project")
    (folder / ".venv").symlink_to(sys.prefix)
    return folder


@pytest.fixture(scope="package")
def sandbox(folder):
    """With the default settings, as `make sandbox` has."""
    command = [*CASINO, "serve", "--sandbox", "--port", "0"]
    url = f"sqlite:///{folder}/sandbox.db"
    server = Server(url, command=command, rate_limits="on", bot_delay_seconds=1)
    yield server
    server.stop()
