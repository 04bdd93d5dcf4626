"""Sitting at the house's tables."""

from tests.support.client import HOLDEM


def sit(player, amount=1000, stakes="5-10", game=HOLDEM, key=None, **more):
    return player.post(f"{game}/house-tables/{stakes}/seat", {"amount": amount, **more}, key=key)


def url_of(room):
    return f"/v1/games/{room['game']}/rooms/{room['id']}"


def play_until(world, room, players, is_done, kinds=("fold", "check")):
    """Each plays the first of `kinds` on offer. Gives the room, as the first of them has it."""
    for _ in range(3000):
        for player in players:
            seen = player.get(url_of(room))
            if player is players[0] and is_done(seen):
                return seen
            offered = {offer["type"] for offer in seen["hand"]["legal_actions"]}
            if kind := next((kind for kind in kinds if kind in offered), None):
                player.post(f"{url_of(room)}/actions", {"type": kind, "turn": seen["hand"]["turn"]})
        world.clock.advance(1 if seen["status"] == "playing" else 4)
    raise AssertionError("It never came to that.")


def between_hands(room):
    return room["status"] == "review"


def is_dealt_in(room):
    you = room["seats"][room["you"]]["player"]
    return room["status"] == "playing" and you in [e["player"] for e in room["hand"]["players"]]
