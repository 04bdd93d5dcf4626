"""The auditors' reports."""

from games.fields import Shape, flag, nested, number, text, whole


class ReturnInterval(Shape):
    """Where luck alone would put the observed return, if every hand followed the strategy."""

    confidence = number()
    low = number()
    high = number()


class GameReturn(Shape):
    """A house game's settled, unvoided hands under its current rules."""

    game = text()
    rules_version = whole()
    hands = whole()
    effective_hands = number("As many equal stakes would say as much as these unequal ones.")
    wagered = whole()
    paid = whole("Stakes included.")
    observed_return = number("`paid / wagered`. Null with no hands.", nullable=True)
    theoretical_return = number("Null if the game does not know its odds.", nullable=True)
    strategy = text("What the theoretical return assumes.", nullable=True)
    interval = nested(ReturnInterval, nullable=True)
    within_interval = flag(nullable=True)
    note = text("How far to trust the comparison.")
