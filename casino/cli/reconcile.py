"""`casino reconcile`."""

import json
import sys

import click

from casino.backoffice.reconcile import reconcile
from casino.cli.opening import open_casino
from casino.core.problems import Problem


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the report as the API gives it.")
def command(as_json: bool) -> None:
    """Check the books: the ledger, the wallets, the tables and the log against each other.

    Play may go on meanwhile. Exits 0 when they balance, and 1 when they do not.
    """
    with open_casino(must_exist=True) as casino:
        try:
            report = reconcile(casino)
        except Problem as refusal:
            raise click.ClickException(f"{refusal.title}. Upgrade, then run it again.") from None
    if as_json:
        click.echo(json.dumps(report))
    else:
        for name, figure in (report["counts"] | report["totals"]).items():
            click.echo(f"{name.replace('_', ' ').capitalize():<16}{figure:>16,}")
        for each in report["discrepancies"]:
            click.echo(f"{each['check']}: {each['detail']}")
        verdict = f"do NOT balance (discrepancies: {report['discrepancy_count']:,})"
        click.echo(
            f"As of {report['at']} the books {'balance' if report['balanced'] else verdict}."
        )
    sys.exit(0 if report["balanced"] else 1)
