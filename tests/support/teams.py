"""Tables at which scripted people play through the API."""

from tests.support.nights import CASH
from tests.support.tables import Room

TEAMS = "/v1/audit/teams"


def _offers(hand):
    return {offer["type"]: offer for offer in hand["legal_actions"]}


def _ids(hand):
    return {each["seat"]: (each["player"] or {}).get("id") for each in hand["players"]}


def _first(hand, *kinds):
    return {"type": next(kind for kind in kinds if kind in _offers(hand))}


def folds(hand, seat):
    return _first(hand, "check", "fold")


def calls(hand, seat):
    return _first(hand, "check", "call")


def mostly(usual, rare, rng):
    return lambda hand, seat: (rare if rng.random() < 0.2 else usual)(hand, seat)


def partner_of(partner):
    """Raises while anyone else is in, and checks down with the partner."""

    def play(hand, seat):
        table, offer = hand["table"], _offers(hand).get("raise")
        others = {place for place, id_ in _ids(hand).items() if id_ != partner.id} - {seat}
        contested = any(each["seat"] in others and not each["folded"] for each in table["seats"])
        now = [each for each in table["actions"] if each["street"] == table["street"]]
        if contested and offer and not any(each["type"] == "raise" for each in now):
            to = max(offer["min_to"], min(3 * table["big_blind"], table["pot"] * 2))
            return {"type": "raise", "to": min(to, offer["max_to"])}
        is_dear = _offers(hand).get("call", {"amount": 0})["amount"] > 5 * table["big_blind"]
        return (folds if is_dear else calls)(hand, seat)

    return play


def team_of(one, other):
    return {one: partner_of(other), other: partner_of(one)}


def play_hands(world, scripts, hands, terms=CASH, seats=None, *, to_the_end=False):
    """Each person plays by their script, or runs out of time if it gives None.

    A match or a tournament that ends too soon is followed by another. With `to_the_end`, the last
    is played out, or a cash game is ended.
    """
    by_id, done, room = {player.id: player for player in scripts}, set(), None
    while len(done) < hands or (room and to_the_end):
        if room is None:
            room = Room(*scripts, seats=seats, terms=terms)
            state = room.start()
        hand = state["hand"]
        if state["status"] == "lobby":
            done.add(hand["id"])
            for player in scripts:
                room.post(player, "leave")
            room = None
            continue
        if state["status"] != "playing":
            done.add(hand["id"])
            if len(done) >= hands and not to_the_end:
                return
            if terms["format"] == "cash" and len(done) >= hands:
                state = room.post(room.host, "end")
                continue
            for each in state["seats"] if terms["format"] == "cash" else ():
                if each["player"] and not each["stack"]:
                    room.post(by_id[each["player"]["id"]], "buy-in", {"amount": terms["buy_in"]})
        elif player := by_id.get(_ids(hand)[hand["to_act"]]):
            hand = room.get(player)["hand"]
            if action := hand["legal_actions"] and scripts[player](hand, hand["to_act"]):
                state = room.post(player, "actions", {**action, "turn": hand["turn"]})
                continue
        world.clock.advance(2 if state["status"] == "playing" else 10)
        state = [room.get(player) for player in scripts][-1]


def pair_in(page, *players):
    ids = sorted(player.id for player in players)
    (found,) = (each for each in page["items"] if each["players"] == ids)
    return found
