"""Identifiers."""

import secrets

ID_PATTERN = "[A-Za-z0-9_-]{1,64}"


def new_id(now: int) -> str:
    """Led by the time, so that new rows land together in an index however large it grows."""
    return f"{now:011x}{secrets.token_hex(8)}"
