"""Who this worker's tokens last turned out to be. It is a guess, which a play then confirms."""

from casino.accounts.tokens import Caller, authenticate
from casino.storage.context import Casino

MOST_CALLERS = 20_000
LONG_QUEUE_SECONDS = 0.1


class RecentCallers:
    def __init__(self, casino: Casino) -> None:
        self._casino = casino
        self._by_token_hash: dict[str, Caller] = {}

    def authenticate(self, token: str, token_hash: str) -> Caller:
        """Always asks the database."""
        self._by_token_hash.pop(token_hash, None)
        caller = authenticate(self._casino, token)
        if len(self._by_token_hash) >= MOST_CALLERS:
            self._by_token_hash.clear()
        self._by_token_hash[token_hash] = caller
        return caller

    def presume(self, token_hash: str) -> Caller | None:
        """Act on it only within `confirming`.

        None while the queue for a connection is long, since the load shedder sees only the
        requests that queue to authenticate.
        """
        if self._casino.database.queue_seconds > LONG_QUEUE_SECONDS:
            return None
        return self._by_token_hash.get(token_hash)
