"""A hand's record, turned back into a hand that the rules can replay."""

from casino.core.clock import parse_timestamp
from casino.core.shuffle import NextDeal
from casino.hands.hand import Hand, Move, Play, Seated, Terms
from games.contract import Game, Json, Played, Setup


def played(body: Json) -> Played:
    setup = Setup(body["rules_version"], body["rules"], body["options"], body["deal"]["lot"])
    stacks = {each["seat"]: each["stack_before"] for each in body["players"]}
    actions = [(each["seat"], each["action"]) for each in body["actions"]]
    return Played(setup, stacks, body["deal"]["deck"], body["carried_in"], actions)


def as_hand(game: Game, body: Json) -> Hand:
    """With no state: the rules rebuild that. With no deck, there is nothing to replay."""
    deal = body["deal"]
    players = [
        Seated(seat=p["seat"], kind=p["kind"], player=None, name="", stack=p["stack_before"])
        for p in body["players"]
    ]
    terms = Terms(
        players=players,
        rules=body["rules"],
        options=body["options"],
        lot=deal["lot"],
        previous=body["carried_in"],
        seeds=deal["client_seeds"],
        deck=deal["deck"],
    )
    moves = [
        Move(
            seat=each["seat"], at=parse_timestamp(each["at"]), by=each["by"], action=each["action"]
        )
        for each in body["actions"]
    ]
    play = Play(state=None, moves=moves, to_act=None, result=None, stacks=None, carry=None)
    return Hand(
        game=game,
        id=body["id"],
        rules_version=body["rules_version"],
        owner_id="",
        match_id=body["match_id"],
        number=body["hand_number"],
        opened_at=parse_timestamp(body["opened_at"]),
        drawn=NextDeal(deal["secret"], deal["commitment"]),
        terms=terms,
        play=play if deal["deck"] else None,
        status=body["status"],
    )
