"""The `casino` command."""

from importlib import import_module

import click

# Each is a module here with a `command`. They load on demand, so that an offline command never
# pays for Flask, and `serve` imports no database driver before gevent has patched the process.
COMMANDS = ("backup", "odds", "reconcile", "replay", "serve", "simulate", "staff", "verify")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"casino.cli.{cmd_name}").command
        return command


@click.group(cls=_Commands)
@click.version_option(package_name="casino-tables")
def main() -> None:
    """A play-money casino: run it, audit it and study its games."""
