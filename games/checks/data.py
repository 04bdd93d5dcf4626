"""The rules are pure, and all that crosses the boundary is plain data that fits its schema."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache
from typing import Any

from marshmallow import Schema

from games.checks.fault import Fault, require
from games.checks.play import Hand, stored
from games.contract import DECK, Game, Json
from games.fields import MAX_COINS


def leaves(data: Any, what: str) -> list[Any]:
    """The plain values inside JSON data. Whatever would not come back the same is a fault."""
    if type(data) is dict:
        if not all(type(key) is str and key.isascii() for key in data):
            raise Fault(f"{what} has a key that is not ASCII text, among {list(data)!r:.200}.")
        data = list(data.values())
    if type(data) is list:
        return [leaf for item in data for leaf in leaves(item, what)]
    if data is None or type(data) in (str, bool) or (type(data) is int and abs(data) <= MAX_COINS):
        return [data]
    raise Fault(
        f"{what} holds the {type(data).__name__} {data!r:.80}. Use only dict, list, str, bool, "
        "None and whole numbers below 2^53."
    )


def fits(schema: type[Schema], data: Json, what: str) -> None:
    leaves(data, what)
    if errors := _instance(schema).validate(data):
        raise Fault(f"{what} does not fit {schema.__name__}: {errors!s:.300}")
    if _instance(schema).load(data) != data:
        raise Fault(f"{what} has a field that {schema.__name__} does not declare: {data!s:.300}")


def untyped(action: Json) -> Json:
    return {key: value for key, value in action.items() if key != "type"}


def complete_spec(game: Game) -> None:
    spec = game.spec
    for name in ("name", "summary", "how_to_play", "rulebook"):
        require(getattr(spec, name), f"Its spec has no {name}.")
    same = set(spec.schemas.actions) == set(spec.schemas.legal_actions)
    require(same, "Its actions and its legal_actions must have the same types.")
    for name, cards in spec.hand_rankings:
        are_cards = len(set(DECK).intersection(cards)) == len(cards)
        require(are_cards, f"The example of {name!r} repeats a card, or has what is not one.")
    for version, rules in spec.rulebook.items():
        fits(spec.schemas.rules, rules, f"Version {version} of the rules")


def unchanged(method: Callable[..., Any], *arguments: Any) -> Any:
    """Calls it with copies, which it must leave as they were."""
    given = deepcopy(arguments)
    answer = method(*given)
    require(given == arguments, f"`{method.__name__}` changed its arguments.")
    return answer


def arguments_unchanged(game: Game, hand: Hand) -> None:
    played = hand.played
    unchanged(game.stakes, played.setup)
    step = unchanged(game.deal, played.setup, played.stacks, played.deck, played.previous)
    for seat, action in played.actions:
        unchanged(game.view, step.state, seat)
        step = unchanged(game.act, step.state, seat, action)


def reproducible(game: Game, hand: Hand) -> None:
    again = deepcopy(hand.played).steps(game)
    for number, (step, first) in enumerate(zip(again, hand.steps, strict=True)):
        what = f"Action {number}" if number else "The deal"
        require(
            step == first,
            f"{what} came out differently when played again. Use no clock, no memory between "
            "calls, and no randomness but the deck and the lot.",
        )


def storable(game: Game, hand: Hand) -> None:
    differs = "once the state has been through JSON, which may reorder its keys."
    for step in hand.steps:
        leaves(step.state, "The state")
        for viewer in hand.viewers:
            same = game.view(stored(step.state), viewer) == game.view(step.state, viewer)
            require(same, f"A view differs {differs}")
    moves = zip(hand.steps, hand.played.actions, hand.steps[1:], strict=False)
    for step, (seat, action), after in moves:
        same = game.act(stored(step.state), seat, stored(action)) == after
        require(same, f"An action's outcome differs {differs}")


def published(game: Game, hand: Hand) -> None:
    schemas = game.spec.schemas
    for step in hand.steps:
        for viewer in {step.to_act, None}:
            view = game.view(step.state, viewer)
            fits(schemas.table, view.table, "A table")
            for offer in view.legal_actions:
                fits(schemas.legal_actions[offer["type"]], untyped(offer), "An offer")
        for kind, details, audience in step.events:
            require(kind in schemas.events, f"The event {kind!r} has no schema.")
            for_a_seat = audience is None or audience in hand.played.stacks
            require(for_a_seat, f"The event {kind!r} is for a seat that is not dealt in.")
            fits(schemas.events[kind], details, f"The event {kind!r}")
        if step.outcome:
            fits(schemas.result, step.outcome.result, "The result")
        if step.outcome and step.outcome.carry is not None:
            if schemas.carry is None:
                raise Fault("It carries data to the next hand, but has no schema for that.")
            fits(schemas.carry, step.outcome.carry, "What it carries on")


@cache
def _instance(schema: type[Schema]) -> Schema:
    return schema()
