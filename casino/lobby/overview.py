"""The lobby as anyone may see it: which games are open."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Struct

from casino.accounts.snapshots import follow_snapshots
from casino.hands.switches import SWITCHES_TOPIC, ask_which_are_off
from casino.live.followers import Follower
from casino.storage.context import Casino, Tx


class LobbyGame(Struct):
    id: str
    enabled: Annotated[bool, "False while it takes no new hands or matches."]


class Lobby(Struct):
    games: list[LobbyGame]


def show_lobby(tx: Tx) -> Lobby:
    return _ask_for_lobby(tx)()


def follow_lobby(casino: Casino) -> Follower[Lobby]:
    return follow_snapshots(casino, SWITCHES_TOPIC, _ask_for_lobby)


def _ask_for_lobby(tx: Tx) -> Callable[[], Lobby]:
    asked = ask_which_are_off(tx)

    def read() -> Lobby:
        off = asked()
        return Lobby([LobbyGame(each, each not in off) for each in tx.casino.games])

    return read
