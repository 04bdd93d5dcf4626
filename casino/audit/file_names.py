"""A download's name, which says what it was filtered by."""

import unicodedata
from datetime import datetime

from casino.accounts.lookup import names_of
from casino.audit.filters import Filters
from casino.core.clock import DAY, LAST_TIME, SECOND
from casino.storage.context import Tx
from games.contract import Json

_LONGEST_BYTES = 220
"""File systems stop at 255, and a browser adds to the name while it saves."""


def file_names(tx: Tx, stem: str, query: Json, filters: Filters) -> tuple[str, str]:
    """In any script, and in ASCII for a client that reads no other. Neither has its extension."""
    rest = [query[name] for name in ("game", "status") if name in query]
    rest += _period(query, filters)
    rest += [f"match-{query['match']}"] if "match" in query else []
    if (player_id := filters.criteria.player) is None:
        return _joined(stem, *rest), _joined(stem, *rest)
    name = _safe(names_of(tx, [player_id])[player_id]) or player_id
    return _joined(stem, name, *rest), _joined(stem, name if name.isascii() else player_id, *rest)


def _period(query: Json, filters: Filters) -> list[str]:
    zone = filters.zone
    parts = [str(query["day"])] if "day" in query else []
    since, until = filters.criteria.since, filters.criteria.until
    for name, word, at in (("from", "from", since), ("to", "before", until)):
        if name in query and at is not None:
            # Or some zone could not write it.
            at = max(0, min(at, LAST_TIME - DAY))
            parts.append(f"{word}-{datetime.fromtimestamp(at // SECOND, zone):%Y-%m-%dT%H%M%S}")
    return [*parts, str(zone)] if parts else []


def _joined(*parts: str) -> str:
    return "-".join(map(_safe, parts)).encode()[:_LONGEST_BYTES].decode(errors="ignore")


def _safe(text: str) -> str:
    """Nothing that a path, a header or a shell would read as more than a name."""
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in "_+" else " " for c in text)
    return "-".join("".join(kept).split())
