"""The pictures that stand for players at a table."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Literal, get_args

from sqlalchemy import bindparam, select

from casino.accounts.models import PlayerRow
from casino.storage.context import Tx

Avatar = Literal[
    "fox",
    "owl",
    "cat",
    "bear",
    "rabbit",
    "frog",
    "panda",
    "penguin",
    "lion",
    "koala",
    "pig",
    "whale",
    "bee",
    "turtle",
    "octopus",
    "dog",
]
AVATARS: tuple[Avatar, ...] = get_args(Avatar)

_CHOICES = select(PlayerRow.id, PlayerRow.avatar).where(
    PlayerRow.id.in_(bindparam("players", expanding=True))
)


def known_avatar(stored: str | None) -> Avatar | None:
    """A damaged choice is as good as none."""
    return next((each for each in AVATARS if each == stored), None)


def avatars_at_table(tx: Tx, player_ids: Sequence[str]) -> dict[str, Avatar]:
    """Give the longest-seated first, so that only a newcomer's own choice takes one from them.

    Whoever has not chosen gets their usual one or, if someone there has that, the next free one.
    """
    if unread := [each for each in player_ids if each not in tx.avatars]:
        tx.avatars.update((row.id, row.avatar) for row in tx.all(_CHOICES, players=unread))
    given = {each: own for each in player_ids if (own := known_avatar(tx.avatars.get(each)))}
    for player_id in player_ids:
        if player_id not in given:
            usual = sha256(player_id.encode()).digest()[0] % len(AVATARS)
            in_turn = AVATARS[usual:] + AVATARS[:usual]
            given[player_id] = next((e for e in in_turn if e not in given.values()), in_turn[0])
    return given
