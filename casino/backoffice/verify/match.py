"""What a game's rules say of a match: its buy-in, its size, and what its hands carry on."""

from casino.backoffice.money import Wrong
from casino.backoffice.scratch import Scratch
from casino.backoffice.verify.hand import check_seats, rules_of, same
from games.contract import Game, Json, Setup


def check_start(game: Game, body: Json) -> None:
    players, version = body["players"], body["rules_version"]
    if game.spec.room is None:
        raise Wrong(f"{game.spec.name} is not played in matches.")
    check_seats(players)
    buy_in = game.stakes(Setup(version, rules_of(game, version))).commit
    if any(each["stack"] != buy_in for each in players):
        raise Wrong(f"Every seat must buy in for {buy_in:,} coins.")
    # A plugin need not say what its format was under earlier rules.
    if (room := game.spec.room_under(version)) and (
        body["hands"] != room.hands or not room.min_seats <= len(players) <= room.max_seats
    ):
        raise Wrong(
            f"A match has {room.hands} hands, and {room.min_seats} to {room.max_seats} seats."
        )


def check_carry(carries: Scratch, hand: Json) -> None:
    """`carries` has the number of each match's latest hand, and what that handed on."""
    number, carry = carries.get(hand["match_id"]) or (0, None)
    follows = hand["hand_number"] == number + 1
    if follows and hand["deal"]["deck"] and not same(hand["carried_in"], carry):
        raise Wrong("It does not go on from the hand before: the button, say, was moved.")
    carries.put(hand["match_id"], [hand["hand_number"], hand["carried_out"]])
