"""The stream, and the subjects that it can follow."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from flask import Response, request
from marshmallow import ValidationError, fields, validate

from casino.accounts.notices import Notice, follow_notices
from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.event_stream import cursors_in, send_stream
from casino.core.ids import ID_PATTERN
from casino.core.problems import Problem
from casino.live.followers import Follower, News
from casino.live.stream_endings import QUIET_SECONDS
from casino.lobby import activity
from casino.lobby.overview import follow_games, follow_lobby
from casino.lobby.wallet_status import Wallet, follow_wallet
from casino.rooms.answers import RoomAnswer
from casino.rooms.following import follow_room
from casino.storage.paging import PageOf
from casino.tournaments.following import follow_tournament
from games.fields import Request

MOST_SUBJECTS = 8


def _room(call: Call, room_id: str, after: int | None) -> Follower[RoomAnswer]:
    return follow_room(call.casino, room_id, call.caller.id, after)


def _tournament(
    call: Call, tournament_id: str, _: int | None, *, with_lists: bool
) -> Follower[Any]:
    return follow_tournament(call.casino, tournament_id, call.caller.id, with_lists=with_lists)


def _wallet(call: Call, _: str, after: int | None) -> Follower[Wallet]:
    return follow_wallet(call.casino, call.caller, after, followed_rooms=_rooms_followed(call))


def _notices(call: Call, *_: object) -> Follower[PageOf[Notice]]:
    # Overdue steps may leave some. A wallet's follower plays them itself.
    if call.caller.seated and "wallet" not in call.query["follow"].split(","):
        activity.catch_up_rooms(call.casino, call.caller.id, but=_rooms_followed(call))
    return follow_notices(call.casino, call.caller.id)


def _rooms_followed(call: Call) -> list[str]:
    return re.findall("room:([^,]+)", call.query["follow"])


SUBJECTS: dict[str, Callable[[Call, str, int | None], Follower[Any]]] = {
    "room:ID": _room,
    "tournament:ID": partial(_tournament, with_lists=True),
    "entry:ID": partial(_tournament, with_lists=False),
    "wallet": _wallet,
    "notices": _notices,
    "lobby": lambda call, *_: follow_lobby(call.casino, call.caller.id),
    "games": lambda call, *_: follow_games(call.casino),
}
"""Each is given what follows the colon, and the cursor to go on from."""

_SUBJECT = "|".join(SUBJECTS).replace("ID", ID_PATTERN)
_KNOWN = ", ".join(f"`{each}`" for each in SUBJECTS)


def _check_subjects(follow: str) -> None:
    names = follow.split(",")
    if not all(re.fullmatch(_SUBJECT, name) for name in names):
        raise ValidationError(f"Must list any of {_KNOWN}, with commas and no spaces.")
    if len(names) > MOST_SUBJECTS:
        raise ValidationError(f"Must list at most {MOST_SUBJECTS} subjects.")


class StreamQuery(Request):
    follow = fields.String(
        required=True,
        validate=_check_subjects,
        metadata={
            "description": f"Any of {_KNOWN}, joined by commas.",
            "pattern": f"^({_SUBJECT})(,({_SUBJECT})){{0,{MOST_SUBJECTS - 1}}}$",
            "examples": ["wallet"],
        },
    )
    heartbeat = fields.Float(
        load_default=15,
        validate=validate.Range(2, QUIET_SECONDS),
        metadata={"description": "After this many seconds with nothing to send, send a comment."},
    )


endpoints: list[Endpoint] = []
route = Routes(endpoints, "Stream")


@route(
    "GET /stream",
    "followStream",
    query=StreamQuery,
    refusals=["not_found"],
    streams="A message's `event` is the part of its subject before any colon. Its `data` is"
    " what that subject's GET would answer, with the events or entries that are new. `notices`"
    " always has all the unseen ones. `games` has just the `id` and `enabled` of the lobby's"
    " `games`, for a client that needs no more. Likewise `entry:ID` is a tournament without its"
    " lists, as its `entries/mine` gives it.",
)
def follow_stream(call: Call) -> Response:
    """Follow rooms, tournaments, your wallet, your notices and the lobby, as server-sent events.

    It begins with how each subject stands, and may end at any time. Connect again at once, which
    shows a room that you are present. Send the last message's `id` as `Last-Event-ID`: you miss
    nothing, or the data says `resync`. If a subject cannot be read, the refusal names it as
    `subject`.
    """
    names = list(dict.fromkeys(call.query["follow"].split(",")))
    cursors = cursors_in(request.headers.get("Last-Event-ID", ""), names)
    subjects = {_follow(call, name, cursors.get(name)): name for name in names}
    return send_stream(call.casino.notifier, subjects, call.query["heartbeat"])


def _follow(call: Call, name: str, after: int | None) -> Follower[Any]:
    kind, _, subject_id = name.partition(":")
    follower = SUBJECTS[f"{kind}:ID" if subject_id else kind](call, subject_id, after)

    def look(asking: Follower[Any]) -> News[Any]:
        try:
            return follower.look(asking)
        except Problem as refusal:
            refusal.extras["subject"] = name
            raise

    return replace(follower, look=look)
