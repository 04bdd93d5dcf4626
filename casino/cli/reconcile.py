"""`casino reconcile`."""

import json
import logging
import os
import signal
import sys
from functools import partial

import click
from msgspec import structs, to_builtins

from casino.audit import reconcile_runs
from casino.audit.reconcile import Reconciliation
from casino.cli.opening import open_casino
from casino.core.logs import start_logging
from casino.core.problems import Problem
from casino.storage.migrate import Purpose

_NICENESS = 10


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the report as the API gives it.")
@click.option("--claimed", type=int, hidden=True, help="Carry out this run for a server.")
def command(as_json: bool, claimed: int | None) -> None:
    """Check the books: the ledger, the wallets, the tables and the log against each other.

    Play may go on meanwhile, and a reconciliation that is already running goes first. Exits 0 when
    the books balance, and 1 when they do not.
    """
    # As Ctrl-C, so that the run is marked as over when a service manager or `timeout` stops it.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    click.get_current_context().call_on_close(lambda: signal.signal(signal.SIGTERM, before))
    if claimed is not None:
        return _execute_for_server(claimed)
    report = _reconcile_with_progress()
    if as_json:
        click.echo(json.dumps(to_builtins(report)))
    else:
        _print_report(report)
    sys.exit(0 if report.balanced else 1)


def _print_report(report: Reconciliation) -> None:
    for name, figure in (structs.asdict(report.counts) | structs.asdict(report.totals)).items():
        click.echo(f"{name.replace('_', ' ').capitalize():<16}{figure:>16,}")
    for each in report.discrepancies:
        click.echo(f"{each.check}: {each.detail}")
    for wallet in report.rebuilt_wallets or ():
        click.echo(f"{wallet.at}: rebuilt the wallet of {wallet.player_id}. {wallet.detail}")
    verdict = f"do NOT balance (discrepancies: {report.discrepancy_count:,})"
    click.echo(f"As of {report.at} the books {'balance' if report.balanced else verdict}.")


def _reconcile_with_progress() -> Reconciliation:
    hidden = not sys.stderr.isatty()
    with (
        open_casino(Purpose.READ) as casino,
        click.progressbar(length=100, label="Reconciling", file=sys.stderr, hidden=hidden) as bar,
    ):

        def show(percent: int) -> None:
            bar.update(percent - bar.pos)

        try:
            return reconcile_runs.fresh_report(
                casino, partial(reconcile_runs.execute_run, on_progress=show), show
            )
        except Problem as refusal:
            raise click.ClickException(f"{refusal.title}. Run it again.") from None


def _execute_for_server(run_id: int) -> None:
    """Its output joins the server's log."""
    os.nice(_NICENESS)
    start_logging()
    try:
        with open_casino(Purpose.WRITE) as casino:
            reconcile_runs.execute_run(casino, run_id)
    except KeyboardInterrupt:
        pass  # The server's Ctrl-C reaches it too.
    except Exception:
        logging.getLogger(__name__).exception("reconciliation failed")
        sys.exit(1)
