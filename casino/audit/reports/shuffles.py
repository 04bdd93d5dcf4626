"""The tests of randomness, run over the recorded decks."""

from itertools import islice
from typing import Annotated

from msgspec import Struct
from sqlalchemy import select

from casino.audit.filters import Filters, LookedFor, Warnings, WouldMiss
from casino.audit.reports.models import DeckRow
from casino.audit.reports.precompute import precompute
from casino.audit.reports.randomness import (
    CARDS,
    FLAG_BELOW,
    RANKS,
    TESTS,
    DeckCounts,
    overall_p_value,
)
from casino.audit.reports.selection import STRETCH, Selection
from casino.core.values import Whole
from casino.storage.context import Casino
from games.contract import DECK

ENOUGH_HANDS = 5000
"""About what it takes to be sure of finding an ace moved to the top of one deck in thirty."""


class ShuffleTest(Struct):
    name: str
    description: str
    statistic: float
    degrees_of_freedom: Annotated[Whole | None, "Null unless `statistic` is a chi-square."]
    p_value: Annotated[float, "How often fair decks give a statistic this large or larger."]


class UnrunShuffleTest(Struct):
    name: str
    least_hands: Whole


class TopRank(Struct):
    rank: str
    hands: Annotated[Whole, "How many decks began with it."]


class ShuffleReport(Struct):
    hands: Annotated[Whole, "The decks tested."]
    tests: list[ShuffleTest]
    untested: Annotated[list[UnrunShuffleTest], "The tests that need more hands."]
    p_value: Annotated[float | None, "The smallest, times the number of tests. Null with none."]
    flagged: Annotated[bool, f"Whether that is below {FLAG_BELOW}."]
    top_ranks: list[TopRank]
    note: Annotated[str, "How far to trust the tests."]
    looked_for: LookedFor
    would_miss: WouldMiss
    warnings: Warnings


def report_shuffles(casino: Casino, filters: Filters) -> ShuffleReport:
    counts, selection = DeckCounts(), Selection(casino, filters.criteria, precompute(casino))
    decks = selection.in_order(DeckRow, select(DeckRow.cards, DeckRow.repeated))
    while rows := list(islice(decks, STRETCH)):
        counts.add(bytearray().join(row.cards for row in rows), sum(row.repeated for row in rows))
    tests, untested = [], []
    for test in TESTS:
        if counts.decks >= test.least_hands:
            tests.append(ShuffleTest(test.name, test.description, *test.run(counts)))
        else:
            untested.append(UnrunShuffleTest(test.name, test.least_hands))
    p_value = overall_p_value([test.p_value for test in tests])
    by_rank = counts.places[0].reshape(RANKS, -1).sum(axis=1)
    by_status = "A void can depend on the cards, so decks picked by status may look biased."
    return ShuffleReport(
        hands=counts.decks,
        tests=tests,
        untested=untested,
        p_value=p_value,
        flagged=p_value is not None and p_value < FLAG_BELOW,
        top_ranks=[
            TopRank(card[0], int(hands))
            for card, hands in zip(DECK[:: CARDS // RANKS], by_rank, strict=True)
        ],
        note=_note(counts.decks),
        looked_for=[test.description for test in tests],
        would_miss=_would_miss(counts.decks, all_ran=not untested),
        warnings=filters.warnings + ([by_status] if filters.criteria.status else []),
    )


def _would_miss(hands: int, *, all_ran: bool) -> list[str]:
    slight = (
        "An ace moved to the top of one deck in thirty, or any" if hands < ENOUGH_HANDS else "A"
    )
    return [
        *([] if all_ran else ["Whatever the tests that need more decks would find."]),
        f"{slight} bias too slight to show in so many decks.",
        "A few stacked deals, or somebody who knew the cards.",
    ]


def _note(hands: int) -> str:
    if hands < ENOUGH_HANDS:
        return (
            f"Under {ENOUGH_HANDS:,} hands these tests find only gross bias, so passing them says "
            "little. Only verifying the log shows that each deck came from its commitment."
        )
    return (
        "A fair shuffle gives a p-value under 0.05 in one test of twenty. Passing does not rule "
        "out a rare or cunning bias: verify the log too."
    )
