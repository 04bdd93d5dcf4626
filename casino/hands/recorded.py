"""A hand's record, turned back into a hand. It stands in for a stored one that is damaged."""

from contextlib import suppress

from casino.core.clock import parse_timestamp
from casino.core.registry import HostedGame, Registry, game_named
from casino.core.shuffle import NextDeal
from casino.hands.hand import DealInputs, Hand, Move, Play
from casino.hands.names import Names, names_in_hands
from casino.hands.reversal import shares_in
from casino.journal.lookup import records_of_hand
from casino.matches.state import Seated
from casino.storage.context import Tx
from games.contract import Json


def recorded_hand(tx: Tx, games: Registry, hand_id: str, owner_id: str) -> Hand | None:
    """A finished hand as the log has it, with any later void. None if it has not finished."""
    bodies = dict(records := records_of_hand(tx, hand_id))
    if "hand" not in bodies:
        return None
    body = bodies["hand"]
    game = game_named(games, body["game"], body["rules_version"])
    try:
        hand = as_hand(game, body, seated_in_hand(tx, body), owner_id)
    except (ValueError, LookupError, TypeError):  # It was damaged before it had a checksum.
        return None
    if hand.play:
        with suppress(Exception):  # Rules that fail leave a hand with a result but no table.
            *_, last = hand.played().steps(game.plugin)
            hand.play["state"] = last.state
    if later := bodies.get("void"):
        hand.mark_void("operator", later["reason"], later["operator_id"], hand.players)
        hand.shares = shares_in(records)
    return hand


def seated_in_hand(tx: Tx, body: Json) -> list[Seated]:
    return named(body["players"], names_in_hands(tx, [body])[body["id"]], "stack_before")


def named(players: list[Json], names: Names, stack: str) -> list[Seated]:
    found = []
    for each in players:
        person, name = each["player_id"], names[each["seat"]]
        player = {"id": person, "name": name} if person else None
        found.append(
            Seated(
                seat=each["seat"], kind=each["kind"], player=player, name=name, stack=each[stack]
            )
        )
    return found


def as_hand(game: HostedGame, body: Json, players: list[Seated], owner_id: str = "") -> Hand:
    """With no state: the rules rebuild that. With no deck, there is nothing to replay."""
    deal = body["deal"]
    terms = DealInputs(
        players=players,
        rules=body["rules"],
        options=body["options"],
        lot=deal["lot"],
        previous=body["carried_in"],
        seeds=deal["client_seeds"],
        deck=deal["deck"],
        stacked=deal.get("stacked", False),
        for_chips=body.get("for_chips", False),
    )
    moves = [
        Move(
            seat=each["seat"], at=parse_timestamp(each["at"]), by=each["by"], action=each["action"]
        )
        for each in body["actions"]
    ]
    stacks = [each["stack_after"] for each in body["players"]]
    play = Play(
        state=None, moves=moves, to_act=None, result=body["result"], stacks=stacks, carry=None
    )
    hand = Hand(
        game=game,
        id=body["id"],
        rules_version=body["rules_version"],
        owner_id=owner_id,
        match_id=body["match_id"],
        number=body["hand_number"],
        opened_at=parse_timestamp(body["opened_at"]),
        drawn=NextDeal(deal["secret"], deal["commitment"]),
        terms=terms,
        play=play if deal["deck"] else None,
        status="settled",
        finished_at=parse_timestamp(body["at"]),
    )
    if void := body["void"]:
        hand.mark_void(void["cause"], void["detail"], void["operator_id"], players)
    return hand
