"""What a reconciliation has found so far."""

from collections import Counter
from collections.abc import Callable

from casino.core.clock import timestamp
from games.contract import Json

MOST_LISTED = 100
_TOTALS = (
    "in_wallets",
    "in_escrow",
    "on_tables",
    "committed",
    "house",
    "house_losses",
    "granted",
    "owed",
)
_COUNTS = ("wallets", "transactions", "records", "finished_hands", "open_escrows")
_SHARES = {"records": 0.5, "finished_hands": 0.1, "transactions": 0.4}
"""Of the work, roughly."""
_TELL_EVERY = 200


class Report:
    def __init__(self, on_progress: Callable[[float], None]) -> None:
        self._on_progress = on_progress
        self.expected: Counter[str] = Counter()
        """What the counts should reach. The log is read first, and says that for the rest."""
        self.totals: Counter[str] = Counter()
        self.counts: Counter[str] = Counter()
        self.tree_is_damaged = False
        self._found = 0
        self._listed: list[Json] = []

    def count(self, name: str) -> None:
        self.counts[name] += 1
        if self.counts[name] % _TELL_EVERY == 0:
            done = {each: self.counts[each] / max(self.expected[each], 1) for each in _SHARES}
            self._on_progress(sum(min(done[each], 1) * share for each, share in _SHARES.items()))

    def flag(self, check: str, detail: str) -> None:
        self._found += 1
        if len(self._listed) < MOST_LISTED:
            self._listed.append({"check": check, "detail": detail})

    def as_of(self, at: int) -> Json:
        return {
            "balanced": not self._found,
            "at": timestamp(at),
            "totals": {name: self.totals[name] for name in _TOTALS},
            "counts": {name: self.counts[name] for name in _COUNTS},
            "discrepancy_count": self._found,
            "discrepancies": self._listed,
        }
