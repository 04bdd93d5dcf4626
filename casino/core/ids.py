"""Identifiers."""

import re
import secrets

ID_PATTERN = "[A-Za-z0-9_-]{1,64}"
_OF_A_TOURNAMENT = re.compile("(t[0-9a-f]{27})(-[0-9]+)?")


def new_id(now: int) -> str:
    """Led by the time, so that new rows land together in an index however large it grows."""
    return f"{now:011x}{secrets.token_hex(8)}"


def new_tournament_id(now: int) -> str:
    return f"t{new_id(now)}"


def table_id(tournament_id: str, number: int) -> str:
    """Of a tournament's table: both its room's and its match's."""
    return f"{tournament_id}-{number}"


def table_number(room_id: str) -> int:
    return int(room_id.rpartition("-")[2])


def tournament_of(some_id: str | None) -> str | None:
    """The scheduled tournament that this id is of, or is a table of. It takes no query to tell."""
    found = _OF_A_TOURNAMENT.fullmatch(some_id or "")
    return found[1] if found else None


def is_tournament_id(some_id: str | None) -> bool:
    """A scheduled tournament's own, and not one of its tables'."""
    return some_id is not None and tournament_of(some_id) == some_id
