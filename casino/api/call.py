"""One request, authenticated and validated, as a route's handler gets it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import orjson

from casino.accounts.idempotency import Key, claim, is_used, remember
from casino.accounts.tokens import Caller, require_signed_in
from casino.api.remembered import from_kept, to_keep
from casino.live.permits import Permit
from casino.storage.context import Casino, Tx
from games.contract import Json


@dataclass(frozen=True, slots=True)
class Call:
    casino: Casino
    signed_in: Caller | None
    address: str
    path: Mapping[str, str]
    query: Json
    body: Json
    key: Key | None
    permit: Permit

    @property
    def caller(self) -> Caller:
        if self.signed_in is None:
            raise LookupError("A public route has no caller.")
        return self.signed_in

    def once(self, command: Callable[[Tx], Json | None]) -> bytes:
        """Run `command` in one transaction, unless this Idempotency-Key already has an answer."""
        with self.casino.write() as tx:
            still_signed_in = partial(require_signed_in, tx, self.caller.token_hash)
            tx.names[self.caller.id] = self.caller.name
            if self.key and (earlier := claim(tx, self.key)) is not None:
                self.permit.check_if_in_doubt(still_signed_in)
                return from_kept(tx, earlier, self.caller.id)
            result = command(tx)
            self.permit.check_if_in_doubt(still_signed_in)  # A lock may have taken long.
            answer = b"" if result is None else orjson.dumps(result)
            if self.key:
                remember(tx, self.key, to_keep(result, answer))
            return answer

    def once_in_steps(self, command: Callable[[], Json]) -> bytes:
        """As `once`, for a command of many transactions, which a retry takes up where it failed."""
        with self.casino.read() as tx:
            used = self.key and is_used(tx, self.key)
        result = None if used else command()
        return self.once(lambda _: result)
