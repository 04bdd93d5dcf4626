"""What a server's master runs in a process of its own, to check the set-up and migrate.

The master reads the last line of the output. Its workers load the games, and report on them.
"""

import sys

import click

from casino.server.garbage import loading_code

if __name__ == "__main__":
    with loading_code():
        from casino.cli.opening import open_casino
        from casino.core.database_url import describe_url
        from casino.storage.migrate import Purpose
    try:
        with open_casino(Purpose.SERVE) as opened:
            click.echo(describe_url(opened.settings.database_url))
    except click.ClickException as failure:
        failure.show()
        sys.exit(1)
