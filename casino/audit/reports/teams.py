"""Each two people who shared hands, with those who most seem to play as a team first."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Annotated, NamedTuple, get_args

from msgspec import Struct
from sqlalchemy import select

from casino.accounts.lookup import people_of
from casino.audit.filters import Criteria, FilteredPage, Filters, LookedFor, WouldMiss
from casino.audit.reports.models import SharedRow, SharerRow
from casino.audit.reports.pairs import Pair, pairs_of
from casino.audit.reports.precompute import precompute
from casino.audit.reports.selection import Selection, ranked_page
from casino.audit.reports.shared import unpack
from casino.audit.reports.teamwork import (
    FLAG_BELOW,
    LEAST_HANDS,
    SHOW_BELOW,
    Finding,
    Sign,
    assess,
    examples,
)
from casino.core.cooperation import cooperatively
from casino.core.values import PlayerName, Signed, Whole
from casino.core.words import isolated
from casino.journal.models import IndexRow
from casino.storage.context import Casino
from casino.storage.models import AnyRow
from casino.storage.paging import Page

_PACKED = select(SharedRow.packed).where(SharedRow.sequence == SharerRow.sequence)
_SHARED = select(
    *(SharerRow.player_id, SharerRow.sequence, IndexRow.hand_id, IndexRow.game),
    _PACKED.scalar_subquery(),
)
_TITLES: dict[Sign, str] = {
    "soft_play": "Going easy on each other",
    "checked_down": "Raising the others out, then checking down",
    "giving_up": "Folding strong hands to each other",
    "squeezing": "Squeezing a third player",
    "folding_to_better": "Folding to the other's better hand",
}
_LOOKED_FOR = [
    "Two people who bet against the rest, but check even strong hands to each other.",
    "Two people who raise the others out, and then check the hand down or fold strong hands to each"
    " other.",
    "One raising over the other with weak cards while a third player is in, far more than over"
    " anyone else.",
    "One folding, or not betting, when the other's hidden cards are better, while playing cards as"
    " good when they are worse.",
]
_WOULD_MISS = [
    f"Pairs with under {LEAST_HANDS} hands together at a table of three or more, or who seldom"
    " meet in a pot.",
    "Teams that do it in few of their hands, or who often bet and call each other for show."
    " Honest hands water down a short spell, so try a shorter period too.",
    "A team whose raises never drive the rest out, since it plays as two wild players do.",
    "Only one of the two going easy, and rings of three or more who stay in the pot together.",
    "Coins lost on purpose, which the transfers report looks for.",
    "Moves made for someone who was absent or out of time, voided hands, and whatever happened"
    " outside the filters.",
]


class TeamSign(Struct):
    """Something odd in how a pair play against each other."""

    sign: Sign
    title: str
    flagged: Annotated[bool, "If false, it is odd, but too weak to flag them."]
    chance: Annotated[float, "About how often honest players would show it so strongly."]
    sentences: Annotated[list[str], "With the counts. They hold names: show them as text."]
    example_hands: Annotated[list[str], "The ids of a few hands that show it."]


class Team(Struct, kw_only=True):
    """Two people who were dealt into the same hands."""

    players: Annotated[list[str], "Their two ids, in order."]
    names: Annotated[list[PlayerName], "In the same order."]
    hands: Annotated[Whole, "Those that both were dealt into, unless voided."]
    tournaments: Annotated[Whole, "Those that both were in, and that have ended."]
    won: Annotated[Signed, "Their joint net coins in those hands and tournaments."]
    won_in_tournaments: Annotated[Signed, "The part of `won` that is prizes less buy-ins."]
    flagged: Annotated[bool, "Honest play explains it badly. It is a reason to look, not proof."]
    too_few_to_tell: Annotated[bool, "Their hands had too few choices to test any sign."]
    signs: Annotated[list[TeamSign], "Strongest first. Having none clears nobody."]
    untested: Annotated[list[Sign], "The signs for which their hands had too few choices."]
    summary: Annotated[str, "What can be said of them, in words to show."]


class TeamPage(FilteredPage[Team]):
    items: list[Team]
    looked_for: LookedFor
    would_miss: WouldMiss
    pairs: Annotated[Whole, "On all the pages, flagged or not."] = 0
    flagged_pairs: Whole = 0
    pairs_too_few_to_tell: Whole = 0
    flag_below: Annotated[float, "A sign with a smaller `chance` is flagged."] = FLAG_BELOW


class _Assessed(NamedTuple):
    ids: tuple[str, str]
    pair: Pair
    findings: list[Finding]

    @property
    def shown(self) -> list[Finding]:
        return [each for each in self.findings if each.chance < SHOW_BELOW]

    @property
    def flagged(self) -> bool:
        return any(each.flagged for each in self.findings)

    @property
    def tested(self) -> set[Sign]:
        return {each.sign for each in self.findings if each.tested or each.chance < SHOW_BELOW}

    def rank(self) -> tuple[float, bool, int, tuple[str, str]]:
        chance = min((each.chance for each in self.shown), default=1)
        return chance, not self.tested, -self.pair.won, self.ids


def list_teams(casino: Casino, filters: Filters, page: Page, only_flagged: bool) -> TeamPage:
    """Memory holds one player's pairs at a time, and the pages up to this one."""
    head = precompute(casino, [game for game in casino.games.values() if game.spec.room])
    wanted = filters.criteria
    voided = wanted.status == "voided"
    selection = Selection(
        casino, wanted._replace(player=None, status="settled"), 0 if voided else head
    )
    warnings = filters.warnings + _warnings(casino, wanted)
    report = TeamPage([], None, warnings, _LOOKED_FOR, _WOULD_MISS)

    def listed() -> Iterator[_Assessed]:
        for each in _assessed(selection, wanted.player):
            report.pairs += 1
            report.flagged_pairs += each.flagged
            report.pairs_too_few_to_tell += not each.tested
            if each.flagged or not only_flagged:
                yield each

    found, report.next = ranked_page(page, listed(), _Assessed.rank)
    with casino.read() as tx:
        people = people_of(tx, (id_ for each in found for id_ in each.ids))
    report.items = [_team(each, [people[id_].name for id_ in each.ids]) for each in found]
    return report


def _warnings(casino: Casino, wanted: Criteria) -> list[str]:
    found = ["Voided hands count in no pair."] if wanted.status == "voided" else []
    for game in [casino.games[wanted.game]] if wanted.game else casino.games.values():
        if game.spec.room and not game.questioning:
            found.append(f"{game.spec.name} cannot judge its choices, so its hands show no sign.")
        elif wanted.game and not game.spec.room:
            found.append(f"{game.spec.name} is played against the house, so it has no teams.")
    return found


def _assessed(selection: Selection, player: str | None) -> Iterator[_Assessed]:
    rows: Iterable[AnyRow]
    if player:
        rows = selection.in_order(SharerRow, _SHARED, SharerRow.player_id == player)
    else:
        rows = selection.by_player(SharerRow, _SHARED)
    for who, theirs in groupby(cooperatively(rows), key=lambda row: row[0]):
        records = ((sequence, hand, game, unpack(data)) for _, sequence, hand, game, data in theirs)
        for ids, pair in cooperatively(pairs_of(who, records, only_later=not player).items()):
            yield _Assessed(ids, pair, assess(pair))


def _team(found: _Assessed, names: list[PlayerName]) -> Team:
    pair, untested = found.pair, [sign for sign in get_args(Sign) if sign not in found.tested]
    written = [isolated(name) for name in names]
    return Team(
        players=list(found.ids),
        names=names,
        hands=pair.hands,
        tournaments=pair.tournaments,
        won=pair.won,
        won_in_tournaments=pair.won_in_tournaments,
        flagged=found.flagged,
        too_few_to_tell=not found.tested,
        signs=[
            TeamSign(
                f.sign, _TITLES[f.sign], f.flagged, f.chance, f.words(written), examples(pair, f)
            )
            for f in found.shown
        ],
        untested=untested,
        summary=_summary(found, untested),
    )


def _summary(found: _Assessed, untested: Sequence[Sign]) -> str:
    if found.flagged:
        return "They play like a team. That is a reason to replay their hands, and not proof."
    if found.shown:
        return "Their play is odd, but not enough to flag."
    if not found.findings:
        return (
            f"Too few hands to tell: it takes {LEAST_HANDS} that can be judged, with a third player"
            f" dealt in, and they have {found.pair.telling_hands}."
        )
    if not found.tested:
        return "Too few hands to tell: they seldom had a choice to make against each other."
    skipped = "; ".join(_TITLES[sign].lower() for sign in untested)
    return "No sign showed, which does not clear them." + (
        f" Too few hands to test for: {skipped}." if untested else ""
    )
