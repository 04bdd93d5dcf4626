"""Adds up what two people did in the hands that they shared."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from casino.audit.reports.contrasts import Contrast, Rate
from casino.audit.reports.shared import QUESTIONS, Part, Shared
from games.contract import Question
from games.fields import MAX_SEAT

BETS_STRONG: tuple[Question, ...] = ("bet_strong", "bet_strong_last")
BETS: tuple[Question, ...] = ("bet", *BETS_STRONG)
KNOWING: tuple[Question, ...] = ("enter", "stay", "lead_early", "lead")

Topic = Question | Literal["reraise_others"]
"""`reraise_others` is `reraise_weak` without the times when only the two were left."""
HandKey = tuple[int, str]
"""Its sequence and its id."""
_Situation = tuple[str, int, bool]
_Record = tuple[int, str | None, str, Shared]


class Side:
    """One person's answers, each either *aimed* at the other of the pair or not.

    A bet, a call or a defence is aimed if only the other was left. A re-raise is if it was over
    the other, with a third player in. One of `KNOWING` is if the other held better cards, and not
    if worse.
    """

    def __init__(self) -> None:
        self._counts: defaultdict[Topic, dict[_Situation, list[int]]] = defaultdict(dict)
        """No and yes when not aimed, and then when aimed."""
        self._latest: dict[tuple[Topic, _Situation], HandKey] = {}
        """With an aimed answer of the suspect kind."""

    def add(self, own: Part, other: Part, game: str, hand: HandKey) -> None:
        bit = 1 << other.seat
        for each in own.answers:
            question, faced = QUESTIONS[each.question], False
            if question in KNOWING:
                if not each.rivals & bit:
                    continue
                # Their bet tells an honest player something of their cards too.
                aimed, faced = bool(each.ahead & bit), each.bettor == bit
            elif question == "reraise_weak":
                aimed = each.bettor == bit != each.rivals
                if each.rivals != bit:
                    self._count("reraise_others", (game, each.situation, faced), aimed, each.yes)
            else:
                aimed = each.rivals == bit
            situation = game, each.situation, faced
            self._count(question, situation, aimed, each.yes)
            if aimed and each.yes == (question == "reraise_weak"):
                self._latest[question, situation] = hand

    def contrasts(self, *questions: Topic) -> list[Contrast]:
        """For each situation that was met both ways, with the aimed answers as `low`."""
        return [_contrast(*c) for c in self._of(questions) if (c[0] or c[1]) and (c[2] or c[3])]

    def aimed(self, *questions: Topic) -> Rate:
        return self._total(questions).low

    def otherwise(self, *questions: Topic) -> Rate:
        return self._total(questions).high

    def examples(self, *questions: Topic) -> list[tuple[Contrast, HandKey]]:
        """For each situation, the latest hand with a suspect answer."""
        return [
            (_contrast(*self._counts[question][situation]), hand)
            for (question, situation), hand in self._latest.items()
            if question in questions
        ]

    def _count(self, topic: Topic, situation: _Situation, aimed: bool, yes: bool) -> None:
        self._counts[topic].setdefault(situation, [0, 0, 0, 0])[2 * aimed + yes] += 1

    def _of(self, questions: Iterable[Topic]) -> list[list[int]]:
        return [counts for question in questions for counts in self._counts[question].values()]

    def _total(self, questions: Iterable[Topic]) -> Contrast:
        return _contrast(*map(sum, zip(*self._of(questions), strict=True)))


def _contrast(no: int = 0, yes: int = 0, aimed_no: int = 0, aimed_yes: int = 0) -> Contrast:
    return Contrast(Rate(aimed_yes, aimed_no + aimed_yes), Rate(yes, no + yes))


@dataclass
class Pair:
    hands: int = 0
    telling_hands: int = 0
    tournaments: int = 0
    won: int = 0
    won_in_tournaments: int = 0
    sides: tuple[Side, Side] = field(default_factory=lambda: (Side(), Side()))
    """In the order of their ids."""


def pairs_of(
    player: str, records: Iterable[_Record], *, only_later: bool
) -> dict[tuple[str, str], Pair]:
    """From the player's records, each as its sequence, its hand's id, its game and what it holds.

    With `only_later`, the pairs in which theirs is the first id, so that none is added up twice.
    """
    pairs: defaultdict[tuple[str, str], Pair] = defaultdict(Pair)
    for sequence, hand_id, game, (people, telling) in _fields_last(player, records, pairs):
        for other in people:
            if other == player or (only_later and other < player):
                continue
            ids = (player, other) if player < other else (other, player)
            pair, first, second = pairs[ids], people[ids[0]], people[ids[1]]
            pair.won += first.won + second.won
            if hand_id is None:
                pair.tournaments += 1
                pair.won_in_tournaments += first.won + second.won
                continue
            pair.hands += 1
            if telling:
                pair.telling_hands += 1
                pair.sides[0].add(first, second, game, (sequence, hand_id))
                pair.sides[1].add(second, first, game, (sequence, hand_id))
    return pairs


def _fields_last(
    player: str, records: Iterable[_Record], pairs: Collection[tuple[str, str]]
) -> Iterator[_Record]:
    """A tournament of more than one table's people counts only for the `pairs` that the rest make.

    Otherwise 500 entrants would be 125,000 pairs, most of whom never met.
    """
    fields = []
    for record in records:
        if len(record[3].people) > MAX_SEAT + 1:
            fields.append(record)
        else:
            yield record
    met = {player, *(each for pair in pairs for each in pair)}
    for sequence, hand_id, game, (people, telling) in fields:
        theirs = {each: part for each, part in people.items() if each in met}
        yield sequence, hand_id, game, Shared(theirs, telling)
