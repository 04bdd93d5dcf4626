"""Whether mindless play takes coins from the house, at the edges of the terms that seat computers.

Each game follows its real format's rules. Each figure is the guests' mean gain in a game, in
percent of their buy-ins, with a 95% interval.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

import click

from casino.core.clock import SECOND
from casino.core.registry import HostedGame
from casino.journal.records import HandRecord, RecordedPlayer
from casino.matches.checks import Replay
from casino.matches.formats.format import Format
from casino.matches.match import Match
from casino.matches.state import HOUSE_RULES, MatchState, Seated
from casino.matches.terms import complete_terms
from casino.rooms.schedule import PAUSES_BETWEEN_HANDS
from games.contract import DECK, Json, Outcome, View
from games.holdem.computer.cards import is_unbeaten
from games.holdem.computer.spot import Spot
from games.holdem.game import Holdem
from games.holdem.simulation.opponents import Strategy, all_in, bet

GAME = Holdem()
HOSTED = HostedGame(GAME)
BIG_BLIND = 50
USUAL = {"small_blind": BIG_BLIND // 2, "big_blind": BIG_BLIND, "ante": 0}
CHEAP = {"small_blind": 1, "big_blind": BIG_BLIND, "ante": 0}
"""The stakes at which waiting costs least."""
RICH = {"small_blind": BIG_BLIND, "big_blind": BIG_BLIND, "ante": BIG_BLIND // 5}
"""Those with the most to steal, which is a little more than T7 allows."""
EDGE = {**RICH, "small_blind": 2 * BIG_BLIND // 3}
CASH_HANDS = 40
LEAST_GAMES = 30


def fold(view: View, rng: Random) -> Json:
    return Spot(view).check_or_fold()


def nuts(view: View, rng: Random) -> Json:
    """Bets the pot while no hand is ahead of its own, and otherwise checks or folds."""
    spot = Spot(view)
    return bet(spot, 1) if is_unbeaten(spot.cards, spot.board) else spot.check_or_fold()


class Plan(NamedTuple):
    play: Strategy
    leaves: Callable[[float], bool] = lambda stacks: False
    """Given the guests' chips between hands, in starting stacks. They then check or fold (K5)."""


STAYING = {"fold": Plan(fold), "all-in": Plan(all_in), "nuts": Plan(nuts)}
LEAVING = {
    "leave": Plan(fold, lambda stacks: True),
    "fold, leave": Plan(fold, lambda stacks: stacks < 0.8),
    "double, leave": Plan(all_in, lambda stacks: stacks > 1.8),
}


class Case(NamedTuple):
    seats: int
    terms: Json
    guests: int = 1
    brings: int | None = None
    """At a cash table, in big blinds, for one hand. Otherwise the most, for `CASH_HANDS`."""

    def __str__(self) -> str:
        terms = self.terms
        depth = terms.get("chips", terms["buy_in"]) // BIG_BLIND
        length = terms.get("hands") or terms.get("hands_per_level")
        parts = [
            terms["format"] + (f" ({length})" if length else ""),
            f"{self.guests} of {self.seats} seats",
            f"{self.brings} of {depth} bb" if self.brings else f"{depth} bb",
            "/".join(map(str, terms["stakes"].values())),
        ]
        return ", ".join(parts)


def match(depth: int, stakes: Json, hands: int) -> Json:
    return {"format": "match", "stakes": stakes, "buy_in": depth * BIG_BLIND, "hands": hands}


def cash(depth: int, stakes: Json) -> Json:
    return {"format": "cash", "stakes": stakes, "buy_in": depth * BIG_BLIND}


def tournament(depth: int, stakes: Json, hands_a_level: int, payouts: list[int]) -> Json:
    own = {"chips": depth * BIG_BLIND, "hands_per_level": hands_a_level, "payouts": payouts}
    return {"format": "tournament", "stakes": stakes, "buy_in": 20_000, **own}


def play(case: Case, plan: Plan, rng: Random) -> tuple[float, int]:
    """One game. Gives the guests' gain in percent of their buy-ins, and the decisions made."""
    format = complete_terms(HOSTED, case.seats, case.terms)
    state = MatchState(
        id="",
        rules_version=0,
        players=_seated(case, format),
        house_rules=HOUSE_RULES,
        dead_blinds=format.moves_the_big_blind,
    )
    machine = Match(format, case.seats, state)
    guests, computers = state.players[: case.guests], state.players[case.guests :]
    began = sum(each.stack for each in guests)
    styles = rng.sample(list(GAME.styles), len(GAME.styles)) * 2
    decisions, left_at, carry = 0, None, None
    is_one_hand = case.brings or format.hand_limit == 1
    while not _is_over(case, format, state):
        # With nobody there, each decision takes a second, and so does each pause between hands.
        now = (decisions + PAUSES_BETWEEN_HANDS * state.hand_number) * SECOND
        if left_at is None and plan.leaves(sum(each.stack for each in guests) / began):
            left_at = now
        if left_at is not None and (wait := format.waits_for_people) and now >= left_at + wait:
            break
        if most := format.most_for_a_computer(state):
            for each in computers:
                each.stack = min(each.stack, most) or format.buy_in
        machine.begin_hand()
        stacks = {each.seat: each.stack for each in state.with_chips}
        options = format.options(state, state.hand_number, stacks)
        setup = GAME.spec.setup(options, lot=rng.randrange(case.seats))
        step = GAME.deal(setup, stacks, rng.sample(DECK, len(DECK)), carry)
        prizes = format.prizes_in_view(state)
        while (seat := step.to_act) is not None:
            view, decisions = replace(GAME.view(step.state, seat), prizes=prizes), decisions + 1
            if seat < case.guests:
                action = (plan.play if left_at is None else fold)(view, rng)
            else:
                action = GAME.choose(view, styles[seat - case.guests], rng)
            step = GAME.act(step.state, seat, action)
            if is_one_hand and all(GAME.has_folded(step.state, g) for g in range(case.guests)):
                kept = GAME.view(step.state, None).stacks
                return 100 * (sum(kept[g] for g in range(case.guests)) / began - 1), decisions
        assert step.outcome
        carry = step.outcome.carry
        record = hand_record(state, options, step.outcome)
        machine.apply(record, Replay(carry, GAME.big_blind_seat(carry)))
    paid = sum(each.paid_out for each in format.placings(state) if each.player)
    cost = began if format.chips_are_coins else format.buy_in * case.guests
    return 100 * (paid / cost - 1), decisions


def hand_record(state: MatchState, options: Json, outcome: Outcome) -> HandRecord:
    """With only what the match reads of it."""
    players = [
        RecordedPlayer(e.seat, e.kind, e.player_id, e.stack, outcome.stacks[e.seat])
        for e in state.with_chips
    ]
    unread = dict.fromkeys(HandRecord.__struct_fields__)
    read = {"hand_number": state.hand_number, "options": options, "players": players}
    return HandRecord(**unread | read)


def _seated(case: Case, format: Format) -> list[Seated]:
    full = format.starting_stack
    own = case.brings * BIG_BLIND if case.brings else full
    return [
        Seated.of((seat, str(seat)), own) if seat < case.guests else Seated(seat, None, full)
        for seat in range(case.seats)
    ]


def _is_over(case: Case, format: Format, state: MatchState) -> bool:
    if format.open_seats and state.hand_number >= (1 if case.brings else CASH_HANDS):
        return True
    return format.is_over(state) or not any(each.player for each in state.with_chips)


class Gain(NamedTuple):
    mean: float
    margin: float


def measure(case: Case, plan: Plan, decisions: int, seed: int = 1) -> Gain:
    """Over as many games as take that many decisions, so that each figure costs about the same."""
    rng, gains = Random(f"{seed} {case}"), list[float]()
    while decisions > 0 or len(gains) < LEAST_GAMES:
        gain, made = play(case, plan, rng)
        gains.append(gain)
        decisions -= made
    return Gain(fmean(gains), NormalDist().inv_cdf(0.975) * stdev(gains) / sqrt(len(gains)))


class Part(NamedTuple):
    cases: list[Case]
    decisions: int
    """For each figure."""
    plans: dict[str, Plan] = STAYING


_CORNERS = product((2, 6, 9), (20, 250), (CHEAP, RICH))
PARTS = {
    "one-hand": Part([Case(n, match(depth, stakes, 1)) for n, depth, stakes in _CORNERS], 5000),
    "long": Part([Case(2, match(250, RICH, 200)), Case(6, match(20, RICH, 200))], 3000),
    "cash": Part(
        [Case(9, cash(250, RICH), brings=20), Case(6, cash(20, RICH)), Case(3, cash(250, CHEAP))],
        6000,
    ),
    "winner-takes-all": Part(
        [
            Case(2, tournament(20, RICH, 5, [100])),
            Case(3, tournament(20, CHEAP, 100, [100])),
            Case(9, tournament(20, CHEAP, 5, [100])),
            Case(3, tournament(250, RICH, 5, [100])),
        ],
        6000,
    ),
    "second-prize": Part(
        [Case(6, tournament(depth, USUAL, 5, [65, 35])) for depth in (100, 250)], 40_000
    ),
    "together": Part(
        [
            Case(3, match(20, RICH, 1), guests=2),
            Case(9, match(20, RICH, 1), guests=8),
            Case(6, tournament(100, USUAL, 5, [65, 35]), guests=3),
        ],
        8000,
    ),
    "closest": Part(
        [Case(2, match(20, CHEAP, 1)), Case(2, match(20, EDGE, 1)), Case(3, match(20, EDGE, 1), 2)],
        40_000,
        {"all-in": STAYING["all-in"]},
    ),
    "leaving": Part([Case(6, tournament(100, USUAL, 8, [65, 35]))], 15_000, LEAVING),
    "refused": Part(
        [Case(9, cash(250, RICH), brings=2), Case(7, tournament(20, CHEAP, 5, [50, 30, 20]))], 5000
    ),
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--longer", type=click.IntRange(1), default=1, help="Play this many times as much.")
@click.option("--seed", default=1)
def main(parts: tuple[str, ...], longer: int, seed: int) -> None:
    for part in parts or PARTS:
        cases, decisions, plans = PARTS[part]
        click.echo(f"{part:<52}" + "".join(f"{name:>18}" for name in plans))
        for case in cases:
            gains = (measure(case, plan, longer * decisions, seed) for plan in plans.values())
            cells = (f"{mean:+.2f} ± {margin:.2f}" for mean, margin in gains)
            click.echo(f"  {case!s:<50}" + "".join(f"{cell:>18}" for cell in cells))


if __name__ == "__main__":
    main()
