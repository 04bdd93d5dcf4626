"""What each person lost to each other person, net, largest first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Annotated

from msgspec import Struct
from sqlalchemy import select

from casino.accounts.lookup import people_of
from casino.audit import search
from casino.audit.filters import Criteria, FilteredPage, Filters, LookedFor, WouldMiss
from casino.audit.hands import read_reversals
from casino.audit.reports.dumping import FLAG_BELOW, LEAST_COINS, Finding, PotStats, assess_losers
from casino.audit.reports.flows import COMPUTERS, FIELD
from casino.audit.reports.models import FlowRow
from casino.audit.reports.precompute import precompute
from casino.audit.reports.selection import Selection, ranked_page
from casino.core.cooperation import yield_to_others
from casino.core.values import PlayerName, Signed, Whole
from casino.storage.context import Casino
from casino.storage.models import AnyRow
from casino.storage.paging import Page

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
    "Partners who share their cards, go easy on each other or gang up on the rest. The teams report"
    " looks for those.",
    "Coins passed through computers, or through a third player in a tournament.",
    "Voided hands, and whatever happened outside the filters.",
]


@dataclass
class _Opponent:
    """From the player's side."""

    won: int = 0
    """The coins, which in a tournament follow from the prizes and not from the pots."""
    tournaments: int = 0
    pots: PotStats = field(default_factory=PotStats)


class Transfer(Struct, kw_only=True):
    """What one person lost to another, less what they won back."""

    from_player: Annotated[str, "An id."]
    from_name: PlayerName = PlayerName()
    to_player: Annotated[str, "An id."]
    to_name: PlayerName = PlayerName()
    coins: Annotated[Whole, "0 if they are flagged for a tournament's chips that brought no coins."]
    hands: Annotated[Whole, "Those in which coins or a tournament's chips moved between the two."]
    tournaments: Annotated[Whole, "Those whose prizes moved coins between the two, either way."]
    flagged: Annotated[
        bool, "Bad luck and weak play explain it badly. It is a reason to look, not proof."
    ]
    chance: Annotated[
        float | None,
        "At most how often a weak but honest player loses like this. Null for a small sum.",
    ]
    reason: Annotated[str | None, "Why it is flagged, in words to show."]


class TransferPage(FilteredPage[Transfer]):
    items: list[Transfer]
    looked_for: LookedFor
    would_miss: WouldMiss
    pairs: Annotated[Whole, "On all the pages, flagged or not."] = 0
    flagged_pairs: Whole = 0
    flag_below: Annotated[float, "A smaller `chance` is flagged."] = FLAG_BELOW
    from_computers: Annotated[
        Signed, "What `player`, or else everyone, won from computers, net."
    ] = 0
    from_field: Annotated[
        Signed,
        "What `player` won, net, by scheduled tournaments' prizes from entrants whom they never"
        " shared a hand with there. For everyone it is 0.",
    ] = 0
    from_voids: Annotated[
        Signed,
        "What voided hands have left them with: winnings that are owed or were written off, less"
        " losses that were not given back to an erased account.",
    ] = 0


def list_transfers(
    casino: Casino, filters: Filters, page: Page, only_flagged: bool
) -> TransferPage:
    """Memory holds one player's opponents at a time, and the pages up to this one."""
    head = precompute(casino, [game for game in casino.games.values() if game.spec.room])
    # Without `player`, so that a pair is judged alike whoever is asked about.
    wanted, player = filters.criteria._replace(player=None), filters.criteria.player
    voided = wanted.status == "voided"
    selection = Selection(casino, wanted._replace(status="settled"), 0 if voided else head)
    warnings = filters.warnings + _warnings(casino, wanted)
    report = TransferPage([], None, warnings, _LOOKED_FOR, _WOULD_MISS)

    def listed() -> Iterator[Transfer]:
        for each in _of_player(selection, player, report) if player else _of_all(selection, report):
            report.pairs += 1
            report.flagged_pairs += each.flagged
            if each.flagged or not only_flagged:
                yield each

    report.items, report.next = ranked_page(
        page, listed(), lambda t: (-t.coins, t.from_player, t.to_player)
    )
    with casino.read() as tx:
        people = people_of(tx, (id_ for t in report.items for id_ in (t.from_player, t.to_player)))
    for each in report.items:
        each.from_name, each.to_name = people[each.from_player].name, people[each.to_player].name
    report.from_voids = _left_by_voids(casino, filters.criteria, head)
    return report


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
    left, voided = 0, criteria._replace(status="voided")
    for hands in search.in_batches(casino, voided, head, _VOIDS_AT_ONCE):
        with casino.read() as tx:
            reversals = read_reversals(tx, [each for each in hands if each.match_id], head)
        for reversal in reversals.values():
            theirs = (e for e in reversal.void.players if criteria.player in (None, e.player_id))
            left += sum(each.net + reversal.shares[each.player_id].moved for each in theirs)
    return left


def _of_all(selection: Selection, report: TransferPage) -> Iterator[Transfer]:
    for player, rows in groupby(selection.by_player(FlowRow, _FLOWS), key=lambda row: row[0]):
        opponents, from_computers, from_field = _sum_by_opponent(rows)
        report.from_computers += from_computers
        report.from_field += from_field
        yield from _wins(player, opponents)


def _of_player(selection: Selection, player: str, report: TransferPage) -> Iterator[Transfer]:
    def opponents_of(who: str) -> tuple[dict[str, _Opponent], int, int]:
        return _sum_by_opponent(selection.in_order(FlowRow, _FLOWS, FlowRow.player_id == who))

    opponents, report.from_computers, report.from_field = opponents_of(player)
    yield from _wins(player, opponents)
    for other, each in opponents.items():
        if each.pots.won <= -LEAST_COINS:  # The finding depends on who else lost to that winner.
            theirs, *_ = opponents_of(other)
            yield from (win for win in _wins(other, theirs) if win.from_player == player)
        elif each.won < 0:
            yield _transfer(player, other, -each.won, each, None)


def _sum_by_opponent(rows: Iterable[AnyRow]) -> tuple[dict[str, _Opponent], int, int]:
    """One player's opponents, and what they won from computers and from fields."""
    opponents: defaultdict[str, _Opponent] = defaultdict(_Opponent)
    for _, other, won, pot, lapse, others_lapse in rows:
        opponent = opponents[other]
        opponent.won += won
        if pot:
            opponent.pots.add(pot, lapse, others_lapse)
        else:
            opponent.tournaments += 1
    computers, fields = (opponents.pop(each, _Opponent()) for each in (COMPUTERS, FIELD))
    return opponents, computers.won, fields.won


def _wins(player: str, opponents: dict[str, _Opponent]) -> Iterator[Transfer]:
    """Chips that were dumped in a tournament are flagged even if they won no prize."""
    findings = assess_losers(
        {other: each.pots for other, each in opponents.items() if each.pots.hands}
    )
    yield_to_others()
    for other, each in opponents.items():
        finding = findings.get(other)
        if each.won > 0 or (finding and finding.flagged):
            yield _transfer(other, player, max(each.won, 0), each, finding)


def _transfer(
    loser: str, winner: str, coins: int, between: _Opponent, finding: Finding | None
) -> Transfer:
    return Transfer(
        from_player=loser,
        to_player=winner,
        coins=coins,
        hands=between.pots.hands,
        tournaments=between.tournaments,
        flagged=bool(finding and finding.flagged),
        chance=finding.chance if finding else None,
        reason=_reason(finding) if finding and finding.flagged else None,
    )


def _reason(finding: Finding) -> str:
    how = {
        "one_sided": "Nearly all the coins went one way",
        "reckless": "Pots were played on weak cards, or built and then given up",
        "needless_folds": "Pots were folded when staying in cost little or nothing",
        "overpaid": "Small pots were paid off many times over on the river, with beaten hands",
    }[finding.sign]
    alike = f" {finding.group} people lost to this winner in that way." if finding.group > 1 else ""
    return f"{how}.{alike}"
