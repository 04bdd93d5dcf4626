"""`casino new-log-key`."""

import click

from casino.core.signed_note import SigningKey


@click.command()
@click.argument("name")
def command(name: str) -> None:
    """Print a new secret key for CASINO_LOG_KEY.

    NAME becomes the log's origin, such as casino.example/log. A casino that has
    a key already takes it with `casino change-log-key`.
    """
    try:
        key = SigningKey.new(name)
    except ValueError as fault:
        raise click.BadParameter(f"It {fault}.", param_hint="NAME") from None
    click.echo(key.secret_text)
    click.echo(f"Its public key is {key.public}", err=True)
