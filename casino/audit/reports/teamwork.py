"""The signs that two people play as a team. docs/reference/reports.md has the method.

Each sign compares how they play against each other with how they play against the rest. A team
can deny that comparison, by leaving the rest no chance to play. So some signs also hold them to a
fixed allowance, unless their play against the rest shows that it is just a habit.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from casino.audit.reports.contrasts import (
    ODDS,
    Contrast,
    Rate,
    chance_of_gap,
    chance_of_so_few,
    comparable,
    is_wide,
    total,
)
from casino.audit.reports.pairs import BETS, BETS_STRONG, KNOWING, Pair, Side, Topic
from games.contract import Question

Sign = Literal["soft_play", "checked_down", "giving_up", "squeezing", "folding_to_better"]
FLAG_BELOW = 1e-4
"""Fixed, so that a flag does not come and go with the number of other pairs."""
SHOW_BELOW = 1e-2
LEAST_HANDS = 20
LEAST_CHANCES = 10
"""With fewer, a sign counts as untested."""
EXAMPLES = 3
_FEW = 3
"""The fewest choices that say anything about a person."""
_SOFT, _SOFTER_THAN_USUAL = 0.25, 0.45
"""Someone who bets a larger share of their strong hands against the other is not going easy. The
second is for when their play against the rest is there to compare with."""
_RAISER, _WILD = 0.3, 0.6
"""Of the chances to bet or raise first, the shares that a keen player and a wild one take."""
_HONEST_BETS = 0.35
"""The least share of strong hands that someone who raises so much is taken to bet."""
_HONEST_CALLS = 0.5
"""The least share of strong hands that someone who raises so much is taken to call a bet with."""
_HONEST_RERAISES = 0.25
"""The largest share of weak hands that someone is taken to re-raise one opponent with."""
_OFTEN = 0.25
"""The share of their strong hands with which two wild players are left alone together."""
_YIELDS = 0.1
"""Someone who stays in no more often than this, where honest players often do, is making way."""

_RERAISES: tuple[Topic, ...] = ("reraise_weak", "reraise_others")
_DECLINED: dict[Question, str] = {
    "enter": "folded in the first round",
    "stay": "folded to a bet",
    "lead_early": "did not make the first raise",
    "lead": "did not bet",
}

Names = Sequence[str]


class Finding(NamedTuple):
    sign: Sign
    chance: float
    tested: bool
    """There were enough choices of the kind."""
    words: Callable[[Names], list[str]]
    shown_by: tuple[Question, ...]

    @property
    def flagged(self) -> bool:
        return self.chance < FLAG_BELOW


def assess(pair: Pair) -> list[Finding]:
    """A finding for each sign, least likely first. None, if they shared too few hands."""
    if pair.telling_hands < LEAST_HANDS:
        return []
    checks = _soft_play, _checked_down, _giving_up, _squeezing, _folding_to_better
    return sorted((check(pair.sides) for check in checks), key=lambda found: found.chance)


def examples(pair: Pair, finding: Finding) -> list[str]:
    """From the situations in which the company made most difference, and else the latest."""
    found = [
        (abs(high.share - low.share) * min(low.of, high.of), hand)
        for side in pair.sides
        for (low, high), hand in side.examples(*finding.shown_by)
    ]
    return list(dict.fromkeys(id_ for _, (_, id_) in sorted(found, reverse=True)))[:EXAMPLES]


def _soft_play(sides: Sequence[Side]) -> Finding:
    every = comparable(c for side in sides for c in side.contrasts(*BETS))
    is_soft = all(_goes_easy(side, _SOFTER_THAN_USUAL) for side in sides)
    chance = chance_of_gap(every) if is_soft and _is_more_than_not_bluffing(sides) else 1.0

    def words(names: Names) -> list[str]:
        return [
            f"With only {other} left, {name} bet {_times(side.aimed(*BETS))}, and"
            f" {_of(side.aimed(*BETS_STRONG))} with a strong hand. With anyone else in, it was"
            f" {_of(side.otherwise(*BETS))}, and {_of(side.otherwise(*BETS_STRONG))}."
            for side, name, other in _named(sides, names)
        ]

    return Finding("soft_play", chance, _is_enough(every), words, BETS_STRONG)


def _checked_down(sides: Sequence[Side]) -> Finding:
    alone = total(side.aimed(*BETS_STRONG) for side in sides)
    crowded = total(side.otherwise(*BETS_STRONG) for side in sides)
    # Two people who raise anything, and often end up alone together, have no habit to plead.
    if all(map(_is_wild, sides)) and alone.of > _OFTEN * (alone.of + crowded.of):
        raisers = list(sides)
    else:
        raisers = [side for side in sides if _is_raiser(side) and not _checks_to_all(side)]
    chance, last = 1.0, total(side.aimed("bet_strong_last") for side in raisers)
    if all(_goes_easy(side, _SOFT) for side in sides) and last.no > last.yes:
        chance = chance_of_so_few(total(s.aimed(*BETS_STRONG) for s in raisers), _HONEST_BETS)

    def words(names: Names) -> list[str]:
        return [
            f"{name} made the first raise {_times(_opens(side))} with others in. With only"
            f" {other} left, {name} bet a strong hand {_times(side.aimed(*BETS_STRONG))}."
            for side, name, other in _named(sides, names)
        ]

    tested = alone.of >= LEAST_CHANCES
    return Finding("checked_down", chance, tested, words, BETS_STRONG)


def _giving_up(sides: Sequence[Side]) -> Finding:
    """Someone timid beside a bully folds too, so both must be keen, and neither timid with all."""
    alone = total(side.aimed("call_strong") for side in sides)
    rest = total(side.otherwise("call_strong") for side in sides)
    is_habit = rest.no >= _FEW and rest.share < _HONEST_CALLS
    is_odd = all(map(_is_raiser, sides)) and alone.share <= _YIELDS and not is_habit
    chance = chance_of_so_few(alone, _HONEST_CALLS) if is_odd else 1.0

    def words(names: Names) -> list[str]:
        return [
            f"{name} made the first raise {_times(_opens(side))} with others in. With only {other}"
            f" left, {name} folded a strong hand to a bet"
            f" {_times(side.aimed('call_strong').opposite)}. With anyone else in, it was"
            f" {_of(side.otherwise('call_strong').opposite)}."
            for side, name, other in _named(sides, names)
        ]

    return Finding("giving_up", chance, alone.of >= LEAST_CHANCES, words, ("call_strong",))


def _squeezing(sides: Sequence[Side]) -> Finding:
    by_topic = {
        topic: [comparable(Contrast(c.high, c.low) for c in s.contrasts(topic)) for s in sides]
        for topic in _RERAISES
    }
    # It must show in the plain counts too: seats can favour some situations with one opponent.
    chance, topic = min(
        (_either_or_both(each) if any(_presses(side, t) for side in sides) else 1.0, t)
        for t, each in by_topic.items()
    )
    chance = min(len(by_topic) * chance, _unopposed_squeezes(sides))
    other_bet = "any other bet" if topic == "reraise_weak" else "anyone else's bet"

    def words(names: Names) -> list[str]:
        found = []
        for (side, name, other), partner in zip(_named(sides, names), sides[::-1], strict=True):
            if (aimed := side.aimed("reraise_weak")).yes:
                rest, defended = side.otherwise(topic), partner.aimed("defend")
                found.append(
                    f"With weak cards and a third player in, {name} raised over {other}"
                    f" {_times(aimed)}. Facing {other_bet} with weak cards, it was {_of(rest)}."
                )
                if defended.no:
                    folded = _times(defended.opposite)
                    found.append(f"Once the rest were out, {other} folded to that {folded}.")
        return found

    tested = _is_enough([c for side in by_topic["reraise_weak"] for c in side])
    return Finding("squeezing", chance, tested, words, ("reraise_weak",))


def _unopposed_squeezes(sides: Sequence[Side]) -> float:
    """For a table at which the rest seldom bet, so that there is little to compare with."""
    unopposed = [
        side
        for side, partner in zip(sides, sides[::-1], strict=True)
        if _squeezes(side, "reraise_others") and _makes_way(partner)
    ]
    is_mutual = all(_squeezes(side, "reraise_weak") for side in sides)
    squeezers = sides if is_mutual else unopposed
    # A maniac raises over anyone, so it tells only if two of them make way for each other.
    is_odd = len(unopposed) == 2 or not any(map(_is_wild, squeezers))
    raised = total(side.aimed("reraise_weak") for side in squeezers)
    if not is_odd or raised.share < 2 * _HONEST_RERAISES:
        return 1.0
    return chance_of_so_few(raised.opposite, 1 - _HONEST_RERAISES)


def _folding_to_better(sides: Sequence[Side]) -> Finding:
    by_question = {q: [comparable(side.contrasts(q)) for side in sides] for q in KNOWING}
    # People may treat two opponents differently, but not two sets of cards that they cannot see.
    chance, question = min((_either_or_both(each, odds=1), q) for q, each in by_question.items())

    def words(names: Names) -> list[str]:
        found = []
        for own, (_, name, other) in zip(by_question[question], _named(sides, names), strict=True):
            behind, ahead = total(c.low for c in own), total(c.high for c in own)
            if own:
                found.append(
                    f"When {other} held better hidden cards, {name} {_DECLINED[question]}"
                    f" {_times(behind.opposite)}. With cards as good, when {other} held worse,"
                    f" it was {_of(ahead.opposite)}."
                )
        return found

    tested = any(_is_enough([*first, *second]) for first, second in by_question.values())
    chance = min(len(KNOWING) * chance, 1.0)
    return Finding("folding_to_better", chance, tested, words, (question,))


def _either_or_both(each: Sequence[list[Contrast]], odds: float = ODDS) -> float:
    tries = *each, [contrast for side in each for contrast in side]
    return min(len(tries) * min(chance_of_gap(tried, odds) for tried in tries), 1.0)


def _is_enough(contrasts: Sequence[Contrast]) -> bool:
    return sum(min(c.low.of, c.high.of) for c in contrasts) >= LEAST_CHANCES


def _goes_easy(side: Side, most_strong: float) -> bool:
    """Checking first may be a trap, so betting strong hands when last to act is enough not to."""
    every = side.aimed(*BETS)
    strong, last = side.aimed(*BETS_STRONG), side.aimed("bet_strong_last")
    rates = (every, _SOFT), (strong, most_strong), (last, most_strong)
    return every.of >= _FEW and all(rate.share <= most or rate.yes < 2 for rate, most in rates)


def _is_more_than_not_bluffing(sides: Sequence[Side]) -> bool:
    """It is honest not to bluff a caller. That explains less if both hold back."""
    if all(side.otherwise(*BETS).share >= _WILD for side in sides):
        return True
    withheld = sum(s.aimed(*BETS_STRONG).no for s in sides if _holds_back(s, *BETS_STRONG))
    return withheld >= (_FEW if all(_holds_back(side, *BETS) for side in sides) else LEAST_CHANCES)


def _holds_back(side: Side, *questions: Question) -> bool:
    return is_wide(side.aimed(*questions).share, side.otherwise(*questions).share)


def _presses(side: Side, topic: Topic) -> bool:
    return is_wide(side.otherwise(topic).share, side.aimed(topic).share)


def _opens(side: Side) -> Rate:
    return side.otherwise("open", "open_weak")


def _is_raiser(side: Side) -> bool:
    return _opens(side).yes >= _FEW and _opens(side).share >= _RAISER


def _is_wild(side: Side) -> bool:
    weak = side.otherwise("open_weak")
    return weak.yes >= _FEW and weak.share >= _WILD


def _checks_to_all(side: Side) -> bool:
    rest = total(c.high for c in side.contrasts(*BETS_STRONG))
    return rest.no >= _FEW and rest.share < _HONEST_BETS


def _squeezes(side: Side, compared_with: Topic) -> bool:
    aimed = side.aimed("reraise_weak")
    rest = total(c.high for c in side.contrasts(compared_with) if c.low.yes)
    is_habit = rest.yes >= _FEW and not is_wide(rest.share, aimed.share)
    return aimed.yes >= _FEW and aimed.share > _HONEST_RERAISES and not is_habit


def _makes_way(side: Side) -> bool:
    defended = side.aimed("defend")
    return defended.of >= LEAST_CHANCES and defended.share <= _YIELDS


def _named(sides: Sequence[Side], names: Names) -> Iterable[tuple[Side, str, str]]:
    return zip(sides, names, names[::-1], strict=True)


def _of(rate: Rate) -> str:
    return f"{rate.yes:,} of {rate.of:,}"


def _times(rate: Rate) -> str:
    return f"{_of(rate)} {'time' if rate.of == 1 else 'times'}"
