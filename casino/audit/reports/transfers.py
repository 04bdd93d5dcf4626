"""What each person lost to each other person, net, largest first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from heapq import nsmallest
from itertools import chain, groupby
from typing import NamedTuple

from sqlalchemy import select

from casino.accounts.lookup import names_of
from casino.audit import search
from casino.audit.filters import Criteria, Filters
from casino.audit.hands import read_reversals
from casino.audit.reports.dumping import FLAG_BELOW, LEAST_COINS, Finding, PotStats, assess_losers
from casino.audit.reports.flows import COMPUTERS
from casino.audit.reports.models import FlowRow
from casino.audit.reports.selection import Selection
from casino.audit.reports.tally import tally
from casino.core.cooperation import yield_to_others
from casino.storage.context import Casino
from casino.storage.models import AnyRow
from casino.storage.paging import Page
from games.contract import Json

_VOIDS_AT_ONCE = 200
_FLOWS = select(
    *(FlowRow.player_id, FlowRow.other_id, FlowRow.won),
    *(FlowRow.pot, FlowRow.lapse, FlowRow.others_lapse),
)
_LOOKED_FOR = [
    f"One person losing pots worth {LEAST_COINS:,} coins or more to another, net, alone or as one"
    " of a group.",
    "Pots that nearly all went one way and, in a game that can judge its hands, pots that were"
    " played recklessly, folded needlessly or overpaid.",
]
_WOULD_MISS = [
    f"Losses under {LEAST_COINS:,} coins to any one winner, however many accounts make them.",
    "Dumping in a few large pots, or mixed with real play, or by going all in with any cards.",
    "Partners who share their cards or go easy on each other, and coins passed through computers.",
    "Voided hands, and whatever happened outside the filters.",
]


@dataclass
class _Opponent:
    """From the player's side."""

    won: int = 0
    """The coins, which in a tournament follow from the prizes and not from the pots."""
    tournaments: int = 0
    pots: PotStats = field(default_factory=PotStats)


class Transfer(NamedTuple):
    loser: str
    winner: str
    coins: int
    hands: int
    tournaments: int
    finding: Finding | None

    @property
    def flagged(self) -> bool:
        return self.finding is not None and self.finding.flagged


def list_transfers(casino: Casino, filters: Filters, page: Page, only_flagged: bool) -> Json:
    """Holds one player's opponents at a time, and the pages up to this one."""
    head = tally(casino, [game for game in casino.games.values() if game.spec.room])
    # Without `player`, so that a pair is judged alike whoever is asked about.
    wanted = filters.criteria._replace(player=None)
    selection = Selection(casino, wanted._replace(status="settled"), head)
    found: Iterable[Transfer]
    counts: Counter[str] = Counter()
    if wanted.status == "voided":
        found = []
    elif filters.criteria.player:
        found = _of_player(selection, filters.criteria.player, counts)
    else:
        found = _of_everyone(selection, counts)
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
        "from_computers": counts["from_computers"],
        "from_voids": _left_by_voids(casino, filters.criteria, head),
        "looked_for": _LOOKED_FOR,
        "would_miss": _WOULD_MISS,
        "warnings": filters.warnings + _warnings(casino, wanted),
    }


def _warnings(casino: Casino, wanted: Criteria) -> list[str]:
    found = []
    if wanted.status == "voided":
        found.append("Voided hands count in no pair.")
    if wanted.game and not (spec := casino.games[wanted.game].spec).room:
        found.append(f"{spec.name} is played against the house, so it has no transfers.")
    return found


def _left_by_voids(casino: Casino, criteria: Criteria, head: int) -> int:
    """What voids have not undone of room hands. That is between a player and the house (V4)."""
    if criteria.status == "settled":
        return 0
    with casino.read() as tx:
        voided = search.Search(tx, criteria._replace(status="voided"), head)
    left = after = 0
    while True:
        with casino.read() as tx:
            hands = voided.after(tx, after, _VOIDS_AT_ONCE)
            reversals = read_reversals(tx, [each for each in hands if each.match_id], head)
        for reversal in reversals.values():
            theirs = (e for e in reversal.void.players if criteria.player in (None, e.player_id))
            left += sum(each.net + reversal.shares[each.player_id].moved for each in theirs)
        if len(hands) < _VOIDS_AT_ONCE:
            return left
        after = hands[-1].sequence
        yield_to_others()


def _counted(transfers: Iterable[Transfer], counts: Counter[str]) -> Iterator[Transfer]:
    for each in transfers:
        counts["pairs"] += 1
        counts["flagged"] += each.flagged
        yield each


def _of_everyone(selection: Selection, counts: Counter[str]) -> Iterator[Transfer]:
    rows = chain.from_iterable(selection.by_player(FlowRow, _FLOWS))
    for player, theirs in groupby(rows, key=lambda row: row[0]):
        opponents, from_computers = _summed(theirs)
        counts["from_computers"] += from_computers
        yield from _wins(player, opponents)


def _of_player(selection: Selection, player: str, counts: Counter[str]) -> Iterator[Transfer]:
    opponents, counts["from_computers"] = _summed(_rows_of(selection, player))
    yield from _wins(player, opponents)
    for other, each in opponents.items():
        if each.pots.won <= -LEAST_COINS:  # The finding depends on who else lost to that winner.
            theirs, _ = _summed(_rows_of(selection, other))
            yield from (win for win in _wins(other, theirs) if win.loser == player)
        elif each.won < 0:
            yield Transfer(player, other, -each.won, each.pots.hands, each.tournaments, None)


def _rows_of(selection: Selection, player: str) -> Iterator[AnyRow]:
    return chain.from_iterable(selection.in_order(FlowRow, _FLOWS, FlowRow.player_id == player))


def _summed(rows: Iterable[AnyRow]) -> tuple[dict[str, _Opponent], int]:
    """One player's opponents, and what they won from computers."""
    opponents: defaultdict[str, _Opponent] = defaultdict(_Opponent)
    for _, other, won, pot, lapse, others_lapse in rows:
        opponent = opponents[other]
        opponent.won += won
        if pot:
            opponent.pots.add(pot, lapse, others_lapse)
        else:
            opponent.tournaments += 1
    computers = opponents.pop(COMPUTERS, _Opponent())
    return opponents, computers.won


def _wins(player: str, opponents: dict[str, _Opponent]) -> Iterator[Transfer]:
    """Chips that were dumped in a tournament are flagged even if they won no prize."""
    findings = assess_losers(
        {other: each.pots for other, each in opponents.items() if each.pots.hands}
    )
    yield_to_others()
    for other, each in opponents.items():
        figures = max(each.won, 0), each.pots.hands, each.tournaments
        transfer = Transfer(other, player, *figures, findings.get(other))
        if transfer.coins or transfer.flagged:
            yield transfer


def _show(transfer: Transfer, names: Mapping[str, str]) -> Json:
    finding = transfer.finding
    return {
        "from_player": transfer.loser,
        "from_name": names.get(transfer.loser, ""),
        "to_player": transfer.winner,
        "to_name": names.get(transfer.winner, ""),
        "coins": transfer.coins,
        "hands": transfer.hands,
        "tournaments": transfer.tournaments,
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
