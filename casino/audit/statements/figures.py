"""Movements added up: what came in and went out by cause, between an opening and a closing."""

from collections.abc import Iterable
from typing import Annotated, Self, get_args

from msgspec import Struct

from casino.audit.statements.movements import Cause, Movement
from casino.core.values import Signed, Whole
from casino.journal.records import Figures

CAUSES: tuple[Cause, ...] = get_args(Cause)


class StatementLine(Struct):
    cause: Annotated[
        Cause,
        "`welcome`, `gift` and `grant`: from the house. `play`: results, as they pay out."
        " `void`: of a settled hand, whenever that was played. `repayment`: of what a void left"
        " owing. `erasure`: erased accounts' balances. `wallet_set`: in a sandbox.",
    ]
    game: Annotated[str | None, "Of `play`, which has a line for each game."]
    came_in: Whole
    went_out: Whole
    coins: Annotated[Signed, "`came_in` less `went_out`."]


class Sums(Struct):
    """What came in and what went out, by cause and then by game."""

    by_cause: dict[Cause, dict[str, tuple[int, int]]] = {}

    @classmethod
    def of(cls, parts: Iterable["Sums"]) -> Self:
        whole = cls()
        for part in parts:
            whole.include(part)
        return whole

    def include(self, other: "Sums") -> None:
        for cause, by_game in other.by_cause.items():
            for game, both in by_game.items():
                self.add(cause, game, *both)

    def add(self, cause: Cause, game: str, came_in: int, went_out: int) -> None:
        by_game = self.by_cause.setdefault(cause, {})
        before = by_game.get(game, (0, 0))
        by_game[game] = before[0] + came_in, before[1] + went_out

    def count(self, moved: Movement) -> None:
        self.add(moved.cause, moved.game, max(moved.coins, 0), max(-moved.coins, 0))

    def lines(self) -> list[StatementLine]:
        return [
            StatementLine(cause, game or None, came_in, went_out, came_in - went_out)
            for cause in CAUSES
            for game, (came_in, went_out) in sorted(self.by_cause.get(cause, {}).items())
        ]

    @property
    def coins(self) -> int:
        return sum(each.coins for each in self.lines())


def figures_of(before: Sums, during: Sums) -> Figures:
    movements: dict[str, int] = {}
    for line in during.lines():
        movements[line.cause] = movements.get(line.cause, 0) + line.coins
    return Figures(before.coins, movements, before.coins + during.coins)
