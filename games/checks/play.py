"""Seeded random play of any game, dealt as the host deals it."""

import json
from collections.abc import Callable, Collection, Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from games.checks.fault import Fault, blaming, require
from games.checks.requests import any_request, take
from games.contract import (
    BIG_BLIND_SEAT,
    BUTTON_SEAT,
    DECK,
    LOTS,
    POSTING_SEATS,
    SMALL_BLIND_SEAT,
    Game,
    Json,
    Played,
    Setup,
    Stacks,
    Staking,
    Step,
    View,
    deals_dead_blinds,
)

HOUSE_HANDS = 200
MATCHES = 80
MOST_ACTIONS = 2000

Chooser = Callable[[View, Random], Json]


class Hand(NamedTuple):
    played: Played
    steps: list[Step]

    @property
    def viewers(self) -> list[int | None]:
        """The seats dealt in, the public, and a seat that is only watching."""
        idle = next(seat for seat in range(11) if seat not in self.played.stacks)
        return [*self.played.stacks, None, idle]

    @property
    def result(self) -> Json:
        return self.steps[-1].outcome.result if self.steps[-1].outcome else {}

    @property
    def final_stacks(self) -> Stacks:
        return self.steps[-1].outcome.stacks if self.steps[-1].outcome else {}

    def turns(self, game: Game) -> Iterator[tuple[Step, int, View]]:
        """Each step at which someone is to act, with their seat and their view."""
        for step, (seat, _) in zip(self.steps, self.played.actions, strict=False):
            yield step, seat, game.view(step.state, seat)

    def rng(self) -> Random:
        """So that a check does the same with this hand whatever it has checked before."""
        return Random("".join(self.played.deck))


def stored(data: Any) -> Any:
    """As a database may give it back: through JSON, with the keys in another order."""
    return json.loads(json.dumps(data, sort_keys=True))


def random_hands(game: Game, seed: int = 0) -> list[Hand]:
    """Raises `Fault` if a hand cannot be played to its end."""
    count = MATCHES if game.spec.room else HOUSE_HANDS
    seeds = range(seed * count, (seed + 1) * count)
    with blaming(None):
        return [hand for each in seeds for hand in play_session(game, each)]


def play_session(game: Game, seed: int, choose: Chooser | None = None) -> list[Hand]:
    """A house game's one hand, or a room game's match."""
    rng, spec = Random(seed), game.spec
    options = any_request(spec.schemas.options, rng) if spec.schemas.options else {}
    # Even odds would end most hands at once, so each kind of action is favoured in some sessions.
    tastes = {kind: rng.choice([1, 30, 900]) for kind in spec.schemas.actions}
    choose = choose or partial(_at_random, game, tastes)
    seats, least, count = [0], 1, 1
    if room := spec.room:
        seats = rng.sample(range(room.max_seats), rng.randint(room.min_seats, room.max_seats))
        least, count = 2, room.hands
    # A match that began under earlier rules plays on under them, so those are tried too.
    version = rng.choice(sorted(spec.rulebook)) if spec.room else spec.rules_version
    terms = replace(spec.setup(options), rules_version=version, rules=spec.rulebook[version])
    stacks = dict.fromkeys(sorted(seats), game.stakes(terms).commit)
    at_own_stakes = isinstance(game, Staking) and version == spec.rules_version and seed % 2
    hands: list[Hand] = []
    previous = None
    while len(hands) < count and len(stacks) >= least:
        setup = replace(terms, lot=rng.randrange(LOTS))
        if at_own_stakes:
            setup, stacks = _as_with_terms(game, setup, previous, rng)
        hands.append(play_hand(game, setup, stacks, previous, rng, choose))
        stacks = {seat: chips for seat, chips in hands[-1].final_stacks.items() if chips > 0}
        previous = stored((outcome := hands[-1].steps[-1].outcome) and outcome.carry)
    return hands


def _as_with_terms(
    game: Any, setup: Setup, previous: Json | None, rng: Random
) -> tuple[Setup, dict[int, int]]:
    """Any stakes, and seats that come and go with any chips, as at a cash table."""
    level = rng.choice(game.ladder[:4])
    wild = {name: rng.randint(0, max(level.values())) for name in level}
    schema = game.stakes_schema()
    options = dict(level) if schema.validate(wild) else schema.load(wild)
    seats = sorted(rng.sample(range(game.most_seats), rng.randint(2, game.most_seats)))
    if game.big_blind_seat(previous) is not None and rng.random() < 0.5:
        options[BIG_BLIND_SEAT] = big = rng.choice(seats)
        if deals_dead_blinds(game) and rng.random() < 0.75:
            options |= placed_around(big, seats, game.most_seats, rng)
    stacks = {seat: rng.randint(1, rng.choice([1, 20]) * max(level.values())) for seat in seats}
    return replace(setup, options=options), stacks


def placed_around(big: int, seats: Collection[int], size: int, rng: Random) -> Json:
    """Options that put a small blind and a button before `big`, each perhaps dead, and posts."""

    def before(seat: int) -> int:
        back = [(seat - steps) % size for steps in range(1, size)]
        last_dealt = next(place for place, each in enumerate(back) if each in seats)
        return back[rng.choice([last_dealt, rng.randint(0, last_dealt)])]

    if len(seats) == 2:
        (other,) = set(seats) - {big}
        return {BUTTON_SEAT: other, SMALL_BLIND_SEAT: other}
    small = before(big)
    button = before(small)
    posting = [s for s in sorted(seats) if s not in (button, small, big) and rng.random() < 0.3]
    placed = {BUTTON_SEAT: button, SMALL_BLIND_SEAT: small}
    return placed | {POSTING_SEATS: posting} if posting else placed


def play_hand(
    game: Game, setup: Setup, stacks: Stacks, previous: Json | None, rng: Random, choose: Chooser
) -> Hand:
    """The game gets copies, so that one which changes its arguments cannot spoil the record."""
    actions: list[tuple[int, Json]] = []
    played = Played(setup, stacks, rng.sample(DECK, len(DECK)), previous, actions)
    with blaming(played):
        steps = [game.deal(*deepcopy((setup, stacks, played.deck, previous)))]
        while steps[-1].outcome is None:
            require(
                len(actions) < MOST_ACTIONS, f"A hand is not over after {MOST_ACTIONS:,} actions."
            )
            seat, state = steps[-1].to_act, deepcopy(steps[-1].state)
            if seat is None or seat not in stacks:
                raise Fault("A hand is not over, yet nobody at the table is to act.")
            actions.append((seat, choose(game.view(state, seat), rng)))
            steps.append(game.act(state, *deepcopy(actions[-1])))
    return Hand(played, steps)


def _at_random(game: Game, tastes: dict[str, int], view: View, rng: Random) -> Json:
    require(view.legal_actions, "The seat to act is offered nothing.")
    kinds = [offer["type"] for offer in view.legal_actions]
    require(set(kinds) <= set(tastes), f"Of the offers {kinds}, not all have an action's schema.")
    return take(game, rng.choices(view.legal_actions, [tastes[kind] for kind in kinds])[0], rng)
