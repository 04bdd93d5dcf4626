"""What a reconciliation has found so far."""

from collections import Counter

from casino.core.clock import timestamp
from games.contract import Json

MOST_LISTED = 100
_TOTALS = ("in_wallets", "in_escrow", "on_tables", "committed", "house", "house_losses", "granted")
_COUNTS = ("wallets", "transactions", "records", "finished_hands", "open_escrows")


class Report:
    def __init__(self) -> None:
        self.totals: Counter[str] = Counter()
        self.counts: Counter[str] = Counter()
        self._found = 0
        self._listed: list[Json] = []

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
