"""`casino odds`: a game's exact odds."""

import json
from typing import TYPE_CHECKING

import click

from games.caribbean_stud import CaribbeanStud
from games.caribbean_stud.rules import CURRENT, with_payout
from games.contract import Json
from games.poker import RANKS
from games.poker.ranking import deciding_ranks

if TYPE_CHECKING:
    from games.caribbean_stud.enumeration import OutcomeTable


@click.command("odds")
@click.argument("game", type=click.Choice([CaribbeanStud.spec.id]))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option(
    "--royal-pays",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help="Try a pay table whose royal flush pays N to 1.",
)
def command(game: str, as_json: bool, royal_pays: int | None) -> None:
    """Count how every deal of a game ends under optimal play."""
    # Not at the top, so that `casino --help` does not load numpy.
    from games.caribbean_stud.enumeration import outcome_table

    rules = CURRENT if royal_pays is None else with_payout(CURRENT, "royal_flush", royal_pays)
    table = outcome_table(rules)
    click.echo(json.dumps(_as_json(table)) if as_json else _as_text(table))


def _as_json(table: "OutcomeTable") -> Json:
    odds = table.odds()
    return {
        "combinations": table.combinations,
        "net_antes": table.net_antes,
        **odds._asdict(),
        "theoretical_return": odds.theoretical_return,
        "outcomes": {
            name: {"net_antes": row.net_antes, "count": row.deals}
            for name, row in table.rows.items()
        },
    }


def _as_text(table: "OutcomeTable") -> str:
    odds, deals = table.odds(), table.combinations
    lines = [f"{'Outcome':<22}{'Net antes':>10}{'Deals':>21}{'Probability':>13}"]
    lines += [
        f"{name:<22}{row.net_antes:>10,}{row.deals:>21,}{row.deals / deals:>13.8f}"
        for name, row in table.rows.items()
    ]
    summary = {
        "Deals": f"{deals:,}",
        "Net": f"{table.net_antes:,} antes",
        "House edge": f"{odds.house_edge:.3%} of the ante",
        "Mean wagered": f"{odds.mean_wagered:.4f} antes",
        "Return": f"{odds.theoretical_return:.3%} of all that is wagered",
        "Deviation": f"{odds.deviation:.4f} antes",
        "Weakest bet": _ranks(table.weakest_bet),
        "Strongest fold": _ranks(table.strongest_fold),
    }
    return "\n".join([*lines, "", *(f"{label:<16}{value}" for label, value in summary.items())])


def _ranks(strength: int) -> str:
    return "-".join(RANKS[rank] for rank in deciding_ranks(strength))
