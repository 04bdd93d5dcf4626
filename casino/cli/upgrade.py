"""`casino upgrade`."""

import click

from casino.cli import stopped
from casino.core.database_url import describe_url
from casino.core.settings import Settings
from casino.storage.migrate import Purpose, prepare


@click.command("upgrade", context_settings=stopped.ONE_ARGUMENT)
def command() -> None:
    """Migrate the stopped casino to this release. A SQLite file is backed up first."""
    with stopped.explained():
        settings = Settings.read()
        with stopped.opened(settings.database_url) as database:
            state = prepare(database, Purpose.UPGRADE, settings.sandbox)
            database.close()
    place = describe_url(settings.database_url)
    click.echo(f"{place} is up to date already." if state.is_up_to_date else f"Upgraded {place}.")
    if state.backup:
        click.echo(f"It was backed up first, as {state.backup}.")
