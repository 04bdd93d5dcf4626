"""`casino serve`."""

import os
import socket
from typing import Any

import click
from gunicorn.app.base import BaseApplication

from casino.core.cpus import usable_cores
from casino.server.master import OPTIONS, check_setup

MAX_DEFAULT_WORKERS = 4
"""By default, so that two servers and a command fit PostgreSQL's usual 100 connections."""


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
    help="Processes. By default one on SQLite, where more write no faster;"
    " else one for each core that it may use, up to four.",
)
@click.option(
    "--sandbox",
    is_flag=True,
    help="A casino for testing clients, where anyone can stack decks. Its database is sandbox.db.",
)
def command(host: str, port: int, workers: int | None, sandbox: bool) -> None:
    """Migrate the database, then serve the API and the web page."""
    if sandbox:
        os.environ["CASINO_SANDBOX"] = "on"  # for the workers
    _check_address(host, port)
    check_setup()
    on_postgres = os.environ.get("CASINO_DATABASE_URL", "").strip().startswith("postgres")
    _Server(
        {
            **OPTIONS,
            "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
            "workers": workers or (min(usable_cores(), MAX_DEFAULT_WORKERS) if on_postgres else 1),
        }
    ).run()


def _check_address(host: str, port: int) -> None:
    """gunicorn would retry for five seconds, and only after the database had been migrated."""
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except (OSError, TypeError) as fault:
        reason = getattr(fault, "strerror", fault)
        raise click.ClickException(
            f"Cannot listen on {host}, port {port}: {reason}. Choose another --host or --port."
        ) from None
