"""The `casino` command."""

from collections import Counter
from functools import cache
from pkgutil import resolve_name

import click

from casino.server.garbage import loading_code

# They load on demand, so that an offline command never pays for Flask, and `serve` imports no
# database driver before gevent has patched the process.
COMMANDS = {
    "backup": "maintenance:backup",
    "change-log-key": "maintenance:change_log_key",
    "check-game": "check_game:command",
    "daily-backup": "maintenance:daily_backup",
    "move": "maintenance:move",
    "new-log-key": "new_log_key:command",
    "odds": "odds:command",
    "reconcile": "reconcile:command",
    "replay": "replay:command",
    "restore": "maintenance:restore",
    "serve": "serve:command",
    "simulate": "simulate:command",
    "staff": "staff:command",
    "upgrade": "maintenance:upgrade",
    "verify": "verify:command",
    "watch": "watch:command",
}


@cache
def _load(name: str) -> click.Command:
    with loading_code():
        command: click.Command = resolve_name(f"casino.cli.{COMMANDS[name]}")
    return command


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in COMMANDS else None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:
            _refuse_repeats(self, args)
        return super().parse_args(ctx, args)


def _refuse_repeats(command: click.Command, args: list[str]) -> None:
    """click would keep the last of a repeated option, and drop the others without a word."""
    trial = click.Context(command, resilient_parsing=True)
    _, rest, given = command.make_parser(trial).parse_args([*args])
    for option, times in Counter(given).items():
        if times > 1 and isinstance(option, click.Option) and not option.multiple:
            raise click.UsageError(f"{option.opts[0]} was given {times} times. Give it once.")
    if rest and isinstance(command, click.Group) and (inner := command.get_command(trial, rest[0])):
        _refuse_repeats(inner, rest[1:])


@click.group(cls=_Commands)
@click.version_option(package_name="casino-tables")
def main() -> None:
    """A play-money casino: run it, audit it and study its games."""
