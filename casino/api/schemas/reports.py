"""The auditors' reports."""

from marshmallow import fields

from casino.api.schemas.fields import moment, query_whole
from casino.api.schemas.filters import warnings_field
from casino.api.schemas.queries import PageQuery
from casino.audit.reports.returns import MOST_PERIODS, UNITS
from games.fields import Request, Shape, choice, flag, many, nested, number, signed, text, whole


class Scope(Shape):
    looked_for = many(text(), "In sentences to show. No report clears anybody.")
    would_miss = many(text(), "What could have happened without showing here, in sentences.")


class ReturnsQuery(Request):
    by = choice(UNITS, "Also give `periods` of this length, in the zone `tz`.", optional=True)
    top_players = query_whole("Also give `players`: so many of those who wagered most.", 1, 200)


class ReturnInterval(Shape):
    """Where luck alone would put the observed return, if every hand followed the strategy."""

    confidence = number()
    low = number()
    high = number()


class ReturnFigures(Shape):
    hands = whole()
    effective_hands = number("As many equal stakes would say as much as these unequal ones.")
    wagered = whole()
    paid = whole("Stakes included.")
    observed_return = number("`paid / wagered`. Null with no hands.", nullable=True)
    interval = nested(ReturnInterval, nullable=True)
    within_interval = flag(nullable=True)


class PeriodReturn(ReturnFigures):
    start = moment()
    so_far = nested(ReturnFigures, "This period and those before it together.")


class PlayerReturn(ReturnFigures):
    player = text("An id.")
    name = text()


class GameReturn(Scope, ReturnFigures):
    """A house game's settled, unvoided hands under its current rules."""

    game = text()
    rules_version = whole()
    theoretical_return = number("Null if the game does not know its odds.", nullable=True)
    strategy = text("What the theoretical return assumes.", nullable=True)
    note = text("How far to trust the comparison.")
    period = choice(
        UNITS, f"`by`, or a longer unit if that made over {MOST_PERIODS} periods.", optional=True
    )
    periods = many(PeriodReturn, "With `by`: those that had play, oldest first.", optional=True)
    players = many(PlayerReturn, "With `top_players`: most wagered first.", optional=True)


class TransfersQuery(PageQuery):
    flagged = fields.Boolean(
        truthy={"true"},
        falsy={"false"},
        error_messages={"invalid": "Must be true or false."},
        metadata={"description": "If true, only the flagged pairs."},
    )


class Transfer(Shape):
    """What one person lost to another, less what they won back."""

    from_player = text("An id.")
    from_name = text()
    to_player = text("An id.")
    to_name = text()
    coins = whole("0 if they are flagged for a tournament's chips that brought no coins.")
    hands = whole("Those in which coins or a tournament's chips moved between the two.")
    tournaments = whole("Those whose prizes moved coins between the two, either way.")
    flagged = flag("Bad luck and weak play explain it badly. It is a reason to look, not proof.")
    chance = number(
        "At most how often a weak but honest player loses like this. Null for a small sum.",
        nullable=True,
    )
    reason = text("Why it is flagged, in words to show.", nullable=True)


class TransferPage(Scope):
    items = many(Transfer)
    next = text("Pass as `cursor` for the next page; null on the last.", nullable=True)
    pairs = whole("On all the pages, flagged or not.")
    flagged_pairs = whole()
    flag_below = number("A smaller `chance` is flagged.")
    from_computers = signed("What `player`, or else everyone, won from computers, net.")
    from_voids = signed(
        "What voided hands have left them with: winnings that are owed or were written off, less"
        " losses that were not given back to an erased account."
    )
    warnings = warnings_field()


class ShuffleTest(Shape):
    name = text()
    description = text()
    statistic = number()
    degrees_of_freedom = whole("Null unless `statistic` is a chi-square.", nullable=True)
    p_value = number("How often fair decks give a statistic this large or larger.")


class UnrunShuffleTest(Shape):
    name = text()
    least_hands = whole()


class TopRank(Shape):
    rank = text()
    hands = whole("How many decks began with it.")


class ShuffleReport(Scope):
    hands = whole("The decks tested.")
    tests = many(ShuffleTest)
    untested = many(UnrunShuffleTest, "The tests that need more hands.")
    p_value = number("The smallest, times the number of tests. Null with none.", nullable=True)
    flagged = flag("Whether that is below 0.001.")
    top_ranks = many(TopRank)
    note = text("How far to trust the tests.")
    warnings = warnings_field()
