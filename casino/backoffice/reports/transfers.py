"""What each person lost to each other person, net, largest first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from heapq import nsmallest
from itertools import chain, groupby
from typing import NamedTuple

from sqlalchemy import select

from casino.accounts.lookup import names_of
from casino.backoffice.filters import Filters
from casino.backoffice.models import FlowRow
from casino.backoffice.reports.dumping import FLAG_BELOW, LEAST_COINS, Dealings, Finding, judge
from casino.backoffice.reports.selection import Selection
from casino.backoffice.reports.tally import tally
from casino.core.turns import let_others_run
from casino.storage.context import Casino
from casino.storage.models import AnyRow
from casino.storage.paging import Page
from games.contract import Json

_FLOWS = select(
    FlowRow.player_id, FlowRow.other_id, FlowRow.won, FlowRow.lapse, FlowRow.others_lapse
)


class Transfer(NamedTuple):
    loser: str
    winner: str
    coins: int
    hands: int
    finding: Finding | None

    @property
    def flagged(self) -> bool:
        return self.finding is not None and self.finding.flagged


def list_transfers(casino: Casino, filters: Filters, page: Page, only_flagged: bool) -> Json:
    """Holds one player's opponents at a time, and the pages up to this one."""
    head = tally(casino, [game for game in casino.games.values() if game.spec.room])
    # Without `player`, so that a pair is judged alike whoever is asked about.
    wanted = {name: value for name, value in filters.values.items() if name != "player"}
    selection = Selection(casino, {**wanted, "status": "settled"}, head)
    found: Iterable[Transfer]
    if wanted.get("status") == "voided":
        found = []
    elif "player" in filters.values:
        found = _of_player(selection, filters.values["player"])
    else:
        found = _of_everyone(selection)
    counts: Counter[str] = Counter()
    start = page.cursor or 0
    listed = (each for each in _counted(found, counts) if each.flagged or not only_flagged)
    largest = nsmallest(start + page.rows_needed, listed, key=lambda each: (-each.coins, each[:2]))
    shown = largest[start : start + page.limit]
    with casino.read() as tx:
        names = names_of(tx, {person for each in shown for person in each[:2]})
    return {
        "items": [_show(each, names) for each in shown],
        "next": str(start + page.limit) if len(largest) > start + page.limit else None,
        "pairs": counts["pairs"],
        "flagged_pairs": counts["flagged"],
        "flag_below": FLAG_BELOW,
        "warnings": filters.warnings + _warnings(casino, wanted),
    }


def _warnings(casino: Casino, wanted: Json) -> list[str]:
    found = []
    if wanted.get("status") == "voided":
        found.append("Voided hands count for nothing in transfers.")
    if "game" in wanted and not (spec := casino.games[wanted["game"]].spec).room:
        found.append(f"{spec.name} is played against the house, so it has no transfers.")
    return found


def _counted(transfers: Iterable[Transfer], counts: Counter[str]) -> Iterator[Transfer]:
    for each in transfers:
        counts["pairs"] += 1
        counts["flagged"] += each.flagged
        yield each


def _of_everyone(selection: Selection) -> Iterator[Transfer]:
    rows = chain.from_iterable(selection.by_player(FlowRow, _FLOWS))
    for player, theirs in groupby(rows, key=lambda row: row[0]):
        yield from _wins(player, _summed(theirs))


def _of_player(selection: Selection, player: str) -> Iterator[Transfer]:
    opponents = _opponents(selection, player)
    yield from _wins(player, opponents)
    for other, dealings in opponents.items():
        if dealings.won <= -LEAST_COINS:  # The finding depends on who else lost to that winner.
            wins = _wins(other, _opponents(selection, other))
            yield from (each for each in wins if each.loser == player)
        elif dealings.won < 0:
            yield Transfer(player, other, -dealings.won, dealings.hands, None)


def _opponents(selection: Selection, player: str) -> dict[str, Dealings]:
    stretches = selection.in_order(FlowRow, _FLOWS, FlowRow.player_id == player)
    return _summed(chain.from_iterable(stretches))


def _summed(rows: Iterable[AnyRow]) -> dict[str, Dealings]:
    opponents: defaultdict[str, Dealings] = defaultdict(Dealings)
    for _, other, won, lapse, others_lapse in rows:
        opponents[other].add(won, lapse, others_lapse)
    return opponents


def _wins(player: str, opponents: dict[str, Dealings]) -> Iterator[Transfer]:
    findings = judge(opponents)
    let_others_run()
    for other, dealings in opponents.items():
        if dealings.won > 0:
            yield Transfer(other, player, dealings.won, dealings.hands, findings.get(other))


def _show(transfer: Transfer, names: dict[str, str]) -> Json:
    finding = transfer.finding
    return {
        "from_player": transfer.loser,
        "from_name": names.get(transfer.loser, ""),
        "to_player": transfer.winner,
        "to_name": names.get(transfer.winner, ""),
        "coins": transfer.coins,
        "hands": transfer.hands,
        "flagged": transfer.flagged,
        "chance": finding.chance if finding else None,
        "reason": _reason(finding) if finding and finding.flagged else None,
    }


def _reason(finding: Finding) -> str:
    how = {
        "one_sided": "Nearly all the coins went one way",
        "reckless": "Pots were played on weak cards, or built and then given up",
        "needless_folds": "Pots were folded when staying in cost little or nothing",
        "overpaid": "Small pots were paid off many times over on the river, with beaten hands",
    }[finding.sign]
    alike = f" {finding.group} people lost to this winner in that way." if finding.group > 1 else ""
    return f"{how}.{alike}"
