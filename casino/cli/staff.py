"""`casino staff`."""

import click
from sqlalchemy import select

from casino.accounts.models import PlayerRow
from casino.accounts.staff import ROLES, add_staff, list_staff, revoke_staff
from casino.accounts.tokens import UNUSED_LIFE
from casino.cli.opening import open_casino
from casino.core.clock import timestamp
from casino.core.database_url import describe_url
from casino.storage.migrate import Purpose


@click.group("staff")
def command() -> None:
    """Manage auditors and operators."""


@command.command("add")
@click.argument("name")
@click.option("--role", type=click.Choice(ROLES), required=True)
def add(name: str, role: str) -> None:
    """Add someone and print their token, which is shown only this once."""
    with open_casino(Purpose.CREATE) as casino, casino.write() as tx:
        try:
            token = add_staff(tx, name, role)
        except ValueError as fault:
            raise click.ClickException(f"That name will not do. {fault}") from None
        is_unused = tx.first(select(PlayerRow.id).limit(1)) is None
    database = describe_url(casino.settings.database_url)
    if is_unused:  # It may have been made just now, in the wrong folder.
        click.echo(f"The casino in {database} is new: it has no players yet.", err=True)
    click.echo(f"Added {name} as {role} in {database}. Their token:", err=True)
    click.echo(token)


@command.command("list")
def list_() -> None:
    """List the staff, past and present, with the ids that the log cites."""
    with open_casino(Purpose.READ) as casino, casino.read() as tx:
        for member in list_staff(tx):
            if member.revoked_at is not None:
                state = "revoked"
            else:
                state = "active" if (member.used_at or 0) + UNUSED_LIFE > tx.now else "expired"
            added = timestamp(member.created_at)[:10]
            click.echo(f"{member.id}  {member.role:<8}  {state:<7}  {added}  {member.name}")


@command.command("revoke")
@click.argument("name")
def revoke(name: str) -> None:
    """End someone's access at once, by name or id."""
    with open_casino(Purpose.WRITE) as casino, casino.write() as tx:
        if not revoke_staff(tx, name):
            raise click.ClickException(
                "Nobody on the staff has that name. See `casino staff list`."
            )
    click.echo(f"Revoked {name}.")
