"""The `casino` command."""

from collections import Counter
from importlib import import_module

import click

# Each is a module here with a `command`. They load on demand, so that an offline command never
# pays for Flask, and `serve` imports no database driver before gevent has patched the process.
COMMANDS = (
    "backup",
    "check-game",
    "move",
    "new-log-key",
    "odds",
    "reconcile",
    "replay",
    "restore",
    "serve",
    "simulate",
    "staff",
    "verify",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = cmd_name.replace("-", "_")
        command: click.Command = import_module(f"casino.cli.{module}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:
            _warn_of_repeats(self, args)
        return super().parse_args(ctx, args)


def _warn_of_repeats(command: click.Command, args: list[str]) -> None:
    """click keeps the last of a repeated option. Scripts rely on that, so it is not refused."""
    trial = click.Context(command, resilient_parsing=True)
    values, rest, given = command.make_parser(trial).parse_args([*args])
    for option, times in Counter(given).items():
        if (
            times > 1
            and isinstance(option, click.Option)
            and not (option.multiple or option.is_flag)
        ):
            last = values[option.name or ""]
            click.echo(
                f"Warning: {option.opts[0]} takes one value. Using the last, {last!r}.", err=True
            )
    if rest and isinstance(command, click.Group) and (inner := command.get_command(trial, rest[0])):
        _warn_of_repeats(inner, rest[1:])


@click.group(cls=_Commands)
@click.version_option(package_name="casino-tables")
def main() -> None:
    """A play-money casino: run it, audit it and study its games."""
