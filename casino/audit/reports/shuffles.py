"""The tests of randomness, run over the recorded decks."""

import numpy as np
from sqlalchemy import select

from casino.audit.filters import Filters
from casino.audit.reports.models import DeckRow
from casino.audit.reports.randomness import (
    CARDS,
    FLAG_BELOW,
    RANKS,
    TESTS,
    DeckCounts,
    overall_p_value,
)
from casino.audit.reports.selection import Selection
from casino.audit.reports.tally import tally
from casino.storage.context import Casino
from games.contract import DECK, Json

ENOUGH_HANDS = 5000
"""About what it takes to be sure of finding an ace moved to the top of one deck in thirty."""


def report_shuffles(casino: Casino, filters: Filters) -> Json:
    counts = _count(Selection(casino, filters.criteria, tally(casino)))
    tests = [
        {"name": test.name, "description": test.description, **test.run(counts)._asdict()}
        for test in TESTS
        if counts.decks >= test.least_hands
    ]
    p_value = overall_p_value([test["p_value"] for test in tests])
    by_rank = counts.places[0].reshape(RANKS, -1).sum(axis=1)
    warnings = list(filters.warnings)
    if filters.criteria.status:
        warnings.append(
            "A void can depend on the cards, so decks picked by status may look biased."
        )
    return {
        "hands": counts.decks,
        "tests": tests,
        "untested": [
            {"name": test.name, "least_hands": test.least_hands}
            for test in TESTS
            if counts.decks < test.least_hands
        ],
        "p_value": p_value,
        "flagged": p_value is not None and p_value < FLAG_BELOW,
        "top_ranks": [
            {"rank": card[0], "hands": int(hands)}
            for card, hands in zip(DECK[:: CARDS // RANKS], by_rank, strict=True)
        ],
        "note": _note(counts.decks),
        "looked_for": [test["description"] for test in tests],
        "would_miss": _would_miss(counts.decks),
        "warnings": warnings,
    }


def _count(selection: Selection) -> DeckCounts:
    counts = DeckCounts()
    for rows in selection.in_order(DeckRow, select(DeckRow.cards, DeckRow.repeated)):
        decks = np.frombuffer(b"".join(row[0] for row in rows), np.uint8).reshape(-1, CARDS)
        counts.add(decks, sum(row[1] for row in rows))
    return counts


def _would_miss(hands: int) -> list[str]:
    unrun = [test for test in TESTS if hands < test.least_hands]
    slight = (
        "An ace moved to the top of one deck in thirty, or any" if hands < ENOUGH_HANDS else "A"
    )
    return [
        *(["Whatever the tests that need more decks would find."] if unrun else []),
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
