"""One hand's record on its own: the deck, the rules, each action, the result and the stacks."""

from functools import lru_cache

import orjson
from marshmallow import Schema, ValidationError

from casino.audit.money import InvalidRecord
from casino.audit.played import played
from casino.core.canonical import sorted_json
from casino.core.registry import HostedGame
from casino.core.shapes import load
from casino.core.shuffle import NextDeal, Shuffler
from games.contract import LOTS, IllegalAction, Json, Played, Step
from games.fields import Request

_SHUFFLER = Shuffler()


def check_hand(game: HostedGame, body: Json) -> Json | None:
    """Raises `Wrong`, or gives what the hand carries over to the next of its match."""
    _check_table(game, body)
    if body["void"]:
        _check_void(body)
    if not body["deal"]["deck"]:
        if body["actions"] or (body["void"] or {}).get("cause") not in (
            "damaged",
            "deck_mismatch",
            "operator",
        ):
            raise InvalidRecord("It has no deck, and no fault that would explain that.")
        return None
    _check_deck(body)
    hand = played(body)
    _check_terms(game, hand)
    if body["void"] and not body["actions"]:
        return None  # The deal itself may be what failed.
    outcome = _replay(game, hand).outcome
    if body["void"]:
        if outcome:
            raise InvalidRecord("It is recorded as voided while open, yet its actions finish it.")
        return None
    if outcome is None:
        raise InvalidRecord("It is recorded as settled, yet its actions do not finish it.")
    for each in body["players"]:
        if each["stack_after"] != outcome.stacks[each["seat"]]:
            raise InvalidRecord(
                f"The payout is wrong: seat {each['seat']} ends with {each['stack_after']:,}, but "
                f"the rules give {outcome.stacks[each['seat']]:,}."
            )
    if not same(body["result"], outcome.result):
        raise InvalidRecord(
            "Its result is not the one that the rules give for its deck and actions."
        )
    return outcome.carry


def same(one: object, other: object) -> bool:
    """Equal as JSON, where `true` is not 1."""
    return sorted_json(one) == sorted_json(other)


def check_seats(players: list[Json]) -> None:
    seats = [each["seat"] for each in players]
    people = [each["player_id"] for each in players if each["player_id"]]
    if not seats or len(set(seats)) < len(seats) or len(set(people)) < len(people):
        raise InvalidRecord("Its players must each have one seat of their own.")
    if any((each["kind"] == "human") != bool(each["player_id"]) for each in players):
        raise InvalidRecord("A person must have a player id, and a computer none.")


def rules_of(game: HostedGame, version: int) -> Json:
    if version > game.spec.rules_version:
        raise InvalidRecord(
            f"It was played under version {version} of the rules, newer than this release. "
            "Upgrade, then verify again."
        )
    if version not in game.spec.rulebook:
        raise InvalidRecord(f"{game.spec.name} has no rules version {version}.")
    return game.spec.rulebook[version]


def _check_table(game: HostedGame, body: Json) -> None:
    check_seats(body["players"])
    kinds = {each["seat"]: each["kind"] for each in body["players"]}
    if game.spec.room:
        if body["match_id"] is None or body["hand_number"] is None:
            raise InvalidRecord("It belongs to no match, though its game is played in rooms.")
    elif kinds != {0: "human"} or any(
        body[key] is not None for key in ("match_id", "hand_number", "carried_in")
    ):
        raise InvalidRecord("A house hand has one person, in seat 0, and no match.")
    if (body["status"] == "voided") != (body["void"] is not None):
        raise InvalidRecord("A voided hand must give its cause, and a settled one none.")
    at_the_table = {
        "human": ("person", "cover") if game.spec.room else ("person",),
        "computer": ("computer",),
    }
    for number, each in enumerate(body["actions"], 1):
        if each["by"] not in at_the_table.get(kinds.get(each["seat"], ""), ()):
            raise InvalidRecord(
                f"Action {number} is by a {each['by']}, but none had seat {each['seat']}."
            )


def _check_void(body: Json) -> None:
    if body["result"] is not None or any(
        each["stack_after"] != each["stack_before"] for each in body["players"]
    ):
        raise InvalidRecord("It was voided, yet it has a result or a stack changed.")
    if (body["void"]["cause"] == "operator") != (body["void"]["operator_id"] is not None):
        raise InvalidRecord(
            "An operator's void must name the operator, and an automatic one nobody."
        )


def _check_deck(body: Json) -> None:
    deal = body["deal"]
    seats = [seed["seat"] for seed in deal["client_seeds"]]
    if len(set(seats)) < len(seats):
        raise InvalidRecord("A seat has more than one client seed.")
    try:
        if len(bytes.fromhex(deal["secret"])) != 32:
            raise ValueError
        deck, lot = _SHUFFLER.deal(
            NextDeal(deal["secret"], deal["commitment"]), deal["client_seeds"]
        )
    except ValueError:
        raise InvalidRecord("Its deck's secret does not match its commitment.") from None
    if deal.get("stacked"):
        if sorted(deal["deck"]) != sorted(deck) or deal["lot"] >= LOTS:
            raise InvalidRecord("Its stacked deck is not the 52 cards, or its lot is too large.")
        return
    if deck != deal["deck"]:
        raise InvalidRecord("Its deck is not the one that its commitment and client seeds give.")
    if lot != deal["lot"]:
        raise InvalidRecord(f"Its lot is {deal['lot']}, but the shuffle gives {lot}.")


def _check_terms(game: HostedGame, hand: Played) -> None:
    setup = hand.setup
    if not same(setup.rules, rules_of(game, setup.rules_version)):
        raise InvalidRecord(f"Its rules are not version {setup.rules_version} of {game.spec.name}.")
    if game.spec.room:
        if setup.options != {} and not (setup.options and game.staking):
            raise InvalidRecord("It has options, which a hand of this game cannot have.")
        return  # Its match says what they must be.
    try:
        # Today's schema could refuse what earlier rules allowed.
        if setup.rules_version == game.spec.rules_version:
            _require(game.spec.schemas.options or Request, setup.options)
        stake = game.plugin.stakes(setup).commit
    except Exception:
        raise InvalidRecord(f"The rules do not allow its options, {setup.options!s:.80}.") from None
    if hand.stacks[0] != stake:
        raise InvalidRecord(
            f"It began with {hand.stacks[0]:,} coins, but its options commit {stake:,}."
        )


def _require(schema: type[Schema], data: Json) -> None:
    """The same few antes and actions come again and again, so short ones are remembered."""
    if len(text := sorted_json(data)) <= 200:
        _require_text(schema, text)
    else:
        load(schema, data)


@lru_cache(maxsize=4096)
def _require_text(schema: type[Schema], text: bytes) -> None:
    load(schema, orjson.loads(text))


def _replay(game: HostedGame, hand: Played) -> Step:
    doing = "The deal"
    try:
        step = game.plugin.deal(hand.setup, hand.stacks, hand.deck, hand.previous)
        for number, (seat, action) in enumerate(hand.actions, 1):
            doing = f"Action {number}, {action!s:.80} by seat {seat},"
            if step.to_act != seat:
                raise IllegalAction("It was not that seat's turn.")
            details = {name: value for name, value in action.items() if name != "type"}
            _require(game.spec.schemas.actions[action["type"]], details)
            step = game.plugin.act(step.state, seat, dict(action))
    except IllegalAction as refusal:
        raise InvalidRecord(f"{doing} is illegal. {refusal}") from None
    except ValidationError:
        raise InvalidRecord(f"{doing} is not an action of this game.") from None
    except Exception as fault:
        raise InvalidRecord(f"{doing} cannot be played by the rules: {fault!r:.200}") from None
    return step
