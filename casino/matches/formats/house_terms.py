"""The terms on which the house pays for computers: those where they hold their own (T7).

A limit gives way to a game's own usual match, which always has computers.
"""

from fractions import Fraction

from casino.matches.formats.format import GameDefaults, InvalidTerm, Stakes, big_blind

MOST_BUY_IN = 20_000
LEAST_BIG_BLINDS, MOST_BIG_BLINDS = 20, 250
MOST_OF_THE_BIG_BLIND = {"small_blind": Fraction(2, 3), "ante": Fraction(1, 5)}
MOST_BUY_INS_KEPT = 2
"""By a computer at a cash table, so that no stack which it could lose grows too deep."""


class NotForComputers(InvalidTerm):
    def __init__(self, term: str, allowed: str) -> None:
        super().__init__(term, f"With computers, must be {allowed}. Or play without them.")


def require_stakes(buy_in: int, stakes: Stakes, usual: GameDefaults) -> None:
    if buy_in > (most := max(MOST_BUY_IN, usual.buy_in)):
        raise NotForComputers("buy_in", f"{most:,} at most")
    own, big = usual.ladder[0], big_blind(stakes)
    for name, share in MOST_OF_THE_BIG_BLIND.items():
        most = int(big * max(share, Fraction(own.get(name, 0), big_blind(own))))
        if stakes.get(name, 0) > most:
            raise NotForComputers(f"stakes.{name}", f"{most:,} at most")


def starting_stacks(stakes: Stakes, usual: GameDefaults) -> range:
    big, own = big_blind(stakes), big_blind(usual.ladder[0])
    as_usual = big * usual.buy_in // own
    return range(min(LEAST_BIG_BLINDS * big, as_usual), max(MOST_BIG_BLINDS * big, as_usual) + 1)


def require_stack(term: str, chips: int, stakes: Stakes, usual: GameDefaults) -> None:
    if chips not in (allowed := starting_stacks(stakes, usual)):
        least, most, big = allowed[0], allowed[-1], big_blind(stakes)
        in_blinds = f"{least // big:,} to {most // big:,} big blinds"
        raise NotForComputers(term, f"from {least:,} to {most:,}, which is {in_blinds}")
