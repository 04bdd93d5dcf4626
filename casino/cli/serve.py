"""`casino serve`."""

import os
import subprocess
import sys
from typing import Any

import click
from gunicorn.app.base import BaseApplication

from casino.ops.server import OPTIONS


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from casino.app import serving_app  # in the worker, once gevent has patched it

        return serving_app()


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option(
    "--workers",
    type=click.IntRange(min=1),
    help="Processes. By default one on SQLite, where more write no faster; else one for each core.",
)
def command(host: str, port: int, workers: int | None) -> None:
    """Migrate the database, then serve the API and the web page."""
    # Apart, because a database driver imported here, before gevent, would block every worker.
    if status := subprocess.call([sys.executable, "-P", "-m", "casino.cli.opening"]):
        sys.exit(status)
    on_postgres = os.environ.get("CASINO_DATABASE_URL", "").strip().startswith("postgres")
    bind = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    _Server(
        {
            **OPTIONS,
            "bind": bind,
            "workers": workers or (min(os.cpu_count() or 1, 8) if on_postgres else 1),
            "when_ready": lambda arbiter: click.echo(
                f"The casino is open at {arbiter.LISTENERS[0]}"
            ),
        }
    ).run()
