"""`casino change-log-key`."""

import click

from casino.cli.opening import open_casino
from casino.journal.keys import change_key
from casino.storage.migrate import Purpose


@click.command()
def command() -> None:
    """Sign the log from here on with the key in CASINO_LOG_KEY.

    If that is not set, a new key is made and kept in the database. The log and its tree stay as
    they are. Afterwards, restart every server with the same setting.
    """
    with open_casino(Purpose.WRITE) as casino, casino.write() as tx:
        key = change_key(tx)
    click.echo(f"The log's public key is now {key.public}")
