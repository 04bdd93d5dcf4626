"""What a worker seldom needs stays out of its memory."""

import subprocess
import sys

from tests.support.server import environment


def test_the_app_starts_without_alembic_or_numpy(sqlite_url):
    script = "import sys; from casino.app import create_app; create_app(); print(*sys.modules)"
    settings = environment(database_url=sqlite_url)
    loaded = subprocess.check_output([sys.executable, "-c", script], env=settings, text=True)
    assert {"flask", "alembic", "numpy"} & set(loaded.split()) == {"flask"}
