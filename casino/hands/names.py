"""The names of a record's seats. The log holds none.

A person's is their account's. A computer's is the one that players saw, which the stored hands of
its match keep. It is not worked out again, since a game may rename its computers or be uninstalled.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress

from sqlalchemy import select

from casino.accounts.lookup import names_of
from casino.hands.columns import sound_terms, sound_void
from casino.hands.models import HandRow
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from games.contract import Json

Names = dict[int, str]
"""By seat."""

_HANDS_SEARCHED = 200
_STORED = select(
    *(HandRow.id, HandRow.rules_version, HandRow.secret, HandRow.commitment),
    *(HandRow.terms, HandRow.terms_checksum, HandRow.void),
)


def names_in_hands(tx: Tx, hands: Collection[Json]) -> dict[str, Names]:
    """For the bodies of hand records, by their ids."""
    people = _people(tx, [each for hand in hands for each in hand["players"]])
    wanted = [hand["id"] for hand in hands if _computer_seats(hand["players"])]
    rows = tx.all(_STORED.where(HandRow.id.in_(wanted))) if wanted else []
    stored = {row.id: _computers(tx, row) for row in rows}
    return {
        hand["id"]: _names(
            tx, hand["players"], hand["match_id"], people, stored.get(hand["id"], {})
        )
        for hand in hands
    }


def names_in_match(tx: Tx, match_id: str, players: Sequence[Json]) -> Names:
    return _names(tx, players, match_id, _people(tx, players), {})


def _names(
    tx: Tx, players: Sequence[Json], match_id: str | None, people: dict[str, str], known: Names
) -> Names:
    if match_id and _computer_seats(players) - known.keys():
        latest = _STORED.where(HandRow.match_id == match_id).order_by(HandRow.number.desc())
        for row in tx.all(latest.limit(_HANDS_SEARCHED)):
            known = _computers(tx, row) | known
    return {
        each["seat"]: people.get(each["player_id"], "")
        if each["player_id"]
        else known.get(each["seat"], f"Computer {each['seat'] + 1}")
        for each in players
    }


def _people(tx: Tx, players: Sequence[Json]) -> dict[str, str]:
    return names_of(tx, {each["player_id"] for each in players if each["player_id"]})


def _computer_seats(players: Sequence[Json]) -> set[int]:
    return {each["seat"] for each in players if not each["player_id"]}


def _computers(tx: Tx, row: AnyRow) -> Names:
    """A hand whose deal failed has no terms, but its void lists who was to be dealt in."""
    with suppress(LookupError, TypeError):  # No checksum covers a void.
        if kept := sound_terms(tx, row) or sound_void(tx, row.void):
            return {e["seat"]: str(e["name"]) for e in kept["players"] if not e["player"]}
    return {}
