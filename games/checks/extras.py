"""The optional protocols. Each check is given only games that have its protocol."""

from copy import deepcopy
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, get_args

from games.checks.data import fits, leaves, untyped
from games.checks.fault import require
from games.checks.play import Hand, play_hand, stored
from games.contract import DECK, Json, Question, View


def computers(game: Any, hand: Hand) -> None:
    require(game.cover_style in game.styles, "Its `cover_style` is not one of its `styles`.")
    played, rng = hand.played, hand.rng()
    style = rng.choice(list(game.styles))
    play_hand(
        game, played.setup, played.stacks, played.previous, rng, partial(_choose, game, style)
    )
    # Random play reaches spots that computers alone would not, and cover must take them over.
    for step, seat, view in hand.turns(game):
        for style in game.styles:
            game.act(deepcopy(step.state), seat, _choose(game, style, view, rng))


def _choose(game: Any, style: str, view: View, rng: Random) -> Json:
    given, seed, who = deepcopy(view), rng.random(), f"The computer {style!r}"
    action: Json = game.choose(given, style, Random(seed))
    require(given == view, f"{who} changed its view.")
    again = game.choose(given, style, Random(seed))
    require(action == again, f"{who} chose {action}, and then {again} with the same `rng`.")
    offered = [offer["type"] for offer in view.legal_actions]
    require(action["type"] in offered, f"{who} chose {action}, when offered only {offered}.")
    fits(game.spec.schemas.actions[action["type"]], untyped(action), "A computer's action")
    return action


def fallback(game: Any, hand: Hand) -> None:
    for _, _, view in hand.turns(game) if game.spec.room else ():
        offered = {offer["type"] for offer in view.legal_actions}
        has_one = offered & set(game.spec.room.fallback_actions)
        require(has_one, f"None of the offers {sorted(offered)} is in `fallback_actions`.")


def advice(game: Any, hand: Hand) -> None:
    for _, _, view in hand.turns(game):
        given = game.advise(hand.played.setup, view)
        same = game.advice_schema().load(stored(given)) == given
        require(same, f"Its advice has a field that `advice_schema` lacks: {given!s:.300}")


def affordable(game: Any, hand: Hand) -> None:
    setup = hand.played.setup
    balance = game.stakes(setup).commit
    options = setup.options | dict(game.largest_affordable(setup, balance))
    fits(game.spec.schemas.options, options, "What `largest_affordable` gives")
    cost = game.stakes(replace(setup, options=options)).commit
    require(cost == balance, f"With {balance:,} coins it offers {options}, which commit {cost:,}.")


def wagers(game: Any, hand: Hand) -> None:
    opening, wagered = game.wagered(hand.result)
    lost = hand.played.stacks[0] - hand.final_stacks[0]
    told = f"`wagered` gives an opening stake of {opening} and {wagered} in all"
    require(0 < opening <= wagered and lost <= wagered, f"{told}, and the player lost {lost}.")


def explanation(game: Any, hand: Hand) -> None:
    lines = game.explain(stored(hand.result), {seat: f"Seat {seat}" for seat in hand.played.stacks})
    is_text = not isinstance(lines, str) and all(isinstance(line, str) for line in lines)
    require(is_text, f"`explain` must give a list of lines, not {lines!r:.200}.")


def revealed(game: Any, hand: Hand) -> None:
    state = hand.steps[-1].state
    table = game.reveal(state)
    fits(game.spec.schemas.table, table, "What `reveal` gives")
    seen = {card for viewer in hand.viewers for card in game.view(state, viewer).cards}
    hidden = sorted(seen.difference(leaves(table, "A table")))
    require(not hidden, f"`reveal` leaves out {' '.join(hidden)}.")


def review(game: Any, hand: Hand) -> None:
    pots = game.review(hand.played).pots
    require(not any(sum(pot.values()) for pot in pots), f"A pot does not sum to zero: {pots}.")
    for seat, before in hand.played.stacks.items():
        net, in_pots = hand.final_stacks[seat] - before, sum(pot.get(seat, 0) for pot in pots)
        require(net == in_pots, f"Seat {seat}'s net is {net:+}, but its pots give {in_pots:+}.")


def choices(game: Any, hand: Hand) -> None:
    actions = hand.played.actions
    for each in game.choices(hand.played):
        require(each.action in range(len(actions)), f"There is no such action: {each}.")
        require(each.question in get_args(Question), f"There is no such question: {each}.")
        require(each.situation in range(2**16), f"Its situation is not 0 to 65,535: {each}.")
        others = set(hand.played.stacks) - {actions[each.action][0]}
        named = {*each.rivals, *each.ahead, each.bettor} - {None}
        require(named <= others, f"It names a seat that is no opponent's: {each}.")


def scenarios(game: Any, hand: Hand) -> None:
    played = hand.played
    for name, about in game.scenarios.items():
        require(isinstance(name, str) and isinstance(about, str), f"Describe {name!r} in text.")
        seat = hand.rng().choice(list(played.stacks))
        front = list(game.stage(name, seat, played.setup, played.stacks, played.previous))
        distinct = len(set(front).intersection(DECK)) == len(front)
        require(distinct, f"The scenario {name!r} repeats a card, or has what is not one: {front}")
        rest = [card for card in played.deck if card not in front]
        game.deal(played.setup, played.stacks, front + rest, played.previous)
