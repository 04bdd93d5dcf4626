"""The upper tails of two distributions, summed in logarithms so that tiny ones stay accurate."""

from math import erfc, exp, fsum, lgamma, log, sqrt


def chi_square_tail(statistic: float, degrees: int) -> float:
    if statistic <= 0:
        return 1.0
    half, odd = statistic / 2, degrees % 2
    powers = (step + odd / 2 for step in range(degrees // 2))
    total = fsum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, total + (erfc(sqrt(half)) if odd else 0.0))


def binomial_tail(hits: int, trials: int, chance: float) -> float:
    """The chance of `hits` or more, which must be no fewer than the mean."""
    ways = lgamma(trials + 1) - lgamma(hits + 1) - lgamma(trials - hits + 1)
    term = exp(ways + hits * log(chance) + (trials - hits) * log(1 - chance))
    total = 0.0
    while term > total * 1e-15:
        total += term
        term *= (trials - hits) / (hits + 1) * chance / (1 - chance)
        hits += 1
    return min(1.0, total)
