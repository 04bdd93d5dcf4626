"""Seeded random play of any game, knowing only its schemas and what it offers."""

import json
from copy import deepcopy
from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import NamedTuple

from marshmallow import fields, validate

from games.contract import DECK, LOTS, Played, Step

HOUSE_HANDS = 200
MATCHES = 80
MOST_ACTIONS = 2000


class Hand(NamedTuple):
    played: Played
    steps: list[Step]

    @property
    def viewers(self):
        """The seats dealt in, the public, and a seat that is only watching."""
        idle = next(seat for seat in range(11) if seat not in self.played.stacks)
        return [*self.played.stacks, None, idle]


def stored(data):
    """As a database may give it back: through JSON, with the keys in another order."""
    return json.loads(json.dumps(data, sort_keys=True))


def between(least, most, rng):
    """Mostly the edges and the low end, where the faults and the long hands are."""
    low = rng.randint(least, min(most, 4 * abs(least) + 1))
    return rng.choice([least, least, low, low, rng.randint(least, most), most])


def any_value(field, rng):
    for check in field.validators:
        if isinstance(check, validate.OneOf):
            return rng.choice(list(check.choices))
        if isinstance(check, validate.Range):
            return between(check.min, check.max, rng)
    if isinstance(field, fields.Boolean):
        return rng.random() < 0.5
    if isinstance(field, fields.Nested):
        return any_request(type(field.schema), rng)
    raise AssertionError(f"Give the field {field.name!r} a range or a list of choices.")


def any_request(schema, rng):
    declared = schema().fields.items()
    return {name: any_value(field, rng) for name, field in declared if field.required}


def ranges(offer):
    """An offer with `min_to` and `max_to` leaves `to` to the player."""
    names = [key.removeprefix("min_") for key in offer if key.startswith("min_")]
    return {name: (offer[f"min_{name}"], offer[f"max_{name}"]) for name in names}


def take(game, offer, rng):
    """An action that `offer` allows."""
    schema = game.spec.schemas.actions[offer["type"]]
    chosen = {name: between(*limits, rng) for name, limits in ranges(offer).items()}
    limits = {f"{end}_{name}" for name in chosen for end in ("min", "max")}
    as_offered = {key: value for key, value in offer.items() if key not in limits}
    return {**any_request(schema, rng), **as_offered, **chosen}


def at_random(game, tastes, view, rng):
    assert view.legal_actions, "The seat to act is offered nothing."
    # Even odds would end most hands at once, so each kind of action is favoured in some sessions.
    weights = [tastes[offer["type"]] for offer in view.legal_actions]
    return take(game, rng.choices(view.legal_actions, weights)[0], rng)


def play_hand(game, setup, stacks, previous, rng, choose):
    """The game gets copies, so that one which changes its arguments cannot spoil the record."""
    deck = rng.sample(DECK, len(DECK))
    steps, actions = [game.deal(*deepcopy((setup, stacks, deck, previous)))], []
    while steps[-1].outcome is None:
        assert len(actions) < MOST_ACTIONS, "The hand does not end."
        seat, state = steps[-1].to_act, deepcopy(steps[-1].state)
        actions.append((seat, choose(game.view(state, seat), rng)))
        steps.append(game.act(state, *deepcopy(actions[-1])))
    return Hand(Played(setup, stacks, deck, previous, actions), steps)


def play_session(game, seed, choose=None):
    """A house game's one hand, or a room game's match, dealt as the host deals them."""
    rng, spec = Random(seed), game.spec
    options = any_request(spec.schemas.options, rng) if spec.schemas.options else {}
    tastes = {kind: rng.choice([1, 30, 900]) for kind in spec.schemas.actions}
    choose = choose or partial(at_random, game, tastes)
    seats, least, count = [0], 1, 1
    if room := spec.room:
        seats = rng.sample(range(room.max_seats), rng.randint(room.min_seats, room.max_seats))
        least, count = 2, room.hands
    # A match that began under earlier rules plays on under them, so those are tried too.
    version = rng.choice(sorted(spec.rulebook)) if spec.room else spec.rules_version
    terms = replace(spec.setup(options), rules_version=version, rules=spec.rulebook[version])
    stacks = dict.fromkeys(sorted(seats), game.stakes(terms).commit)
    hands, previous = [], None
    while len(hands) < count and len(stacks) >= least:
        setup = replace(terms, lot=rng.randrange(LOTS))
        hands.append(play_hand(game, setup, stacks, previous, rng, choose))
        outcome = hands[-1].steps[-1].outcome
        stacks = {seat: chips for seat, chips in outcome.stacks.items() if chips > 0}
        previous = stored(outcome.carry)
    return hands


@cache
def random_hands(game):
    sessions = MATCHES if game.spec.room else HOUSE_HANDS
    return [hand for seed in range(sessions) for hand in play_session(game, seed)]
