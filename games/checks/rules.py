"""Turns, chips, and which actions are taken."""

import re
from copy import deepcopy
from typing import Any

from games.checks.data import fits, untyped
from games.checks.fault import Fault, require
from games.checks.play import Hand
from games.checks.requests import any_request, ranges, take
from games.contract import Game, IllegalAction, Json


def turns(game: Game, hand: Hand) -> None:
    for step in hand.steps:
        one = (step.to_act is None) != (step.outcome is None)
        require(one, "A step must have exactly one of `to_act` and `outcome`.")
        for viewer in hand.viewers:
            view = game.view(step.state, viewer)
            require(view.seat == viewer, f"The view for seat {viewer} says seat {view.seat}.")
            acts = viewer is not None and viewer == step.to_act
            require(acts or not view.legal_actions, f"Seat {viewer} has offers out of turn.")


def chips(game: Game, hand: Hand) -> None:
    before, after = dict(hand.played.stacks), dict(hand.final_stacks)
    moved = f"the stacks went from {before} to {after}."
    require(after.keys() == before.keys(), f"The seats changed: {moved}")
    require(all(type(each) is int for each in after.values()), f"Chips must be whole: {moved}")
    if game.spec.room:
        require(sum(after.values()) == sum(before.values()), f"Chips were made or lost: {moved}")
    setup = hand.played.setup
    most = sum(before.values()) if game.spec.room and setup.options else sum(game.stakes(setup))
    within = all(0 <= each <= most for each in after.values())
    require(within, f"`stakes` allows a final stack from 0 to {most:,}, but {moved}")
    shown = game.view(hand.steps[-1].state, None).stacks
    require(shown == after, f"The last view shows stacks of {shown}, but {moved}")


def offers_accepted(game: Game, hand: Hand) -> None:
    rng = hand.rng()
    for step, seat, view in hand.turns(game):
        for offer in view.legal_actions:
            taken = take(game, offer, rng)
            edges = [{name: edge} for name, limits in ranges(offer).items() for edge in limits]
            for action in (taken | change for change in [{}, *edges]):
                fits(game.spec.schemas.actions[offer["type"]], untyped(action), "A taken offer")
                game.act(deepcopy(step.state), seat, action)


def others_refused(game: Game, hand: Hand) -> None:
    rng, schemas = hand.rng(), game.spec.schemas.actions
    for step, seat, view in hand.turns(game):
        for kind in sorted(set(schemas) - {offer["type"] for offer in view.legal_actions}):
            action = any_request(schemas[kind], rng, {"type": kind})
            _refused(game, step.state, seat, action, "which was not offered")
        for offer in view.legal_actions:
            action = take(game, offer, rng)
            fixed = {name: (n, n) for name, n in action.items() if type(offer.get(name)) is int}
            for name, (least, most) in (fixed | ranges(offer)).items():
                for beyond in (action | {name: least - 1}, action | {name: most + 1}):
                    # What its schema turns away never reaches `act`.
                    if not schemas[offer["type"]]().validate(untyped(beyond)):
                        _refused(game, step.state, seat, beyond, "beyond its offer")
            other = rng.choice([each for each in hand.viewers if each is not None and each != seat])
            _refused(game, step.state, other, action, "out of turn")
            _refused(game, hand.steps[-1].state, seat, action, "after the hand was over")


def _refused(game: Game, state: Any, seat: int, action: Json, why: str) -> None:
    given = deepcopy(state)
    try:
        game.act(given, seat, action)
    except IllegalAction as refusal:
        reason = str(refusal)
    else:
        raise Fault(f"Seat {seat} was allowed {action}, {why}.")
    require(reason, "A refusal must say why.")
    named = set(re.findall(r"[2-9TJQKA][cdhs]\b", reason))
    require(named <= set(game.view(state, seat).cards), f"A refusal leaks a card: {reason}")
    require(given == state, "A refused action changed the state.")
