"""What a game's rules say of a match: its buy-in, its size, and what its hands carry on."""

from casino.audit.money import InvalidRecord
from casino.audit.temp_store import TempStore
from casino.audit.verify.hand import check_seats, rules_of, same
from casino.core.registry import HostedGame
from casino.matches.recorded import format_in
from casino.matches.state import HOUSE_RULES
from casino.matches.terms import are_sound
from games.contract import Json, Setup


def check_start(game: HostedGame, body: Json) -> None:
    players, version = body["players"], body["rules_version"]
    if game.spec.room is None:
        raise InvalidRecord(f"{game.spec.name} is not played in matches.")
    check_seats(players)
    rules = rules_of(game, version)
    if body.keys() & {"terms", "seats", "house_rules"}:
        _check_terms(game, body)
        return
    buy_in = game.plugin.stakes(Setup(version, rules)).commit
    if any(each["stack"] != buy_in for each in players):
        raise InvalidRecord(f"Every seat must buy in for {buy_in:,} coins.")
    if not body["hands"]:
        raise InvalidRecord("A match without terms has a fixed number of hands.")
    # A plugin need not say what its format was under earlier rules.
    if (room := game.spec.room_under(version)) and (
        body["hands"] != room.hands or not room.min_seats <= len(players) <= room.max_seats
    ):
        raise InvalidRecord(
            f"A match has {room.hands} hands, and {room.min_seats} to {room.max_seats} seats."
        )


def _check_terms(game: HostedGame, body: Json) -> None:
    players, seats, terms = body["players"], body.get("seats", 0), body.get("terms", {})
    if body["visibility"] != "private" or not are_sound(game, seats, terms):
        raise InvalidRecord("No room can have its terms.")
    if (version := body.get("house_rules", 1)) > HOUSE_RULES:
        raise InvalidRecord(f"There is no version {version} of the house rules in this release.")
    format = format_in(body)
    if body["hands"] != format.hands:
        raise InvalidRecord("It and its terms disagree on its number of hands.")
    if any(each["stack"] != format.starting_stack for each in players):
        raise InvalidRecord(f"Every seat must begin with {format.starting_stack:,} chips.")
    people = [each for each in players if each["player_id"]]
    filled = len(players) == seats if terms["computers"] else len(players) == len(people) > 1
    if not (people and filled) or any(each["seat"] >= seats for each in players):
        raise InvalidRecord("Its players are not those that its terms would seat.")


def check_carry(carries: TempStore, hand: Json) -> None:
    """`carries` has the number of each match's latest hand, and what that handed on."""
    number, carry = carries.get(hand["match_id"]) or (0, None)
    follows = hand["hand_number"] == number + 1
    if follows and hand["deal"]["deck"] and not same(hand["carried_in"], carry):
        raise InvalidRecord("It does not go on from the hand before: the button, say, was moved.")
    if hand["status"] == "settled":
        carries.put(hand["match_id"], [hand["hand_number"], hand["carried_out"]])
    elif follows:  # A void hands on what it was handed.
        carries.put(hand["match_id"], [hand["hand_number"], carry])
