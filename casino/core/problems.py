"""Every refusal that the API can give. A code is forever: clients branch on it."""

from typing import Any

from casino.core.clock import SECOND
from games.contract import Json

# code: (HTTP status, title)
CODES: dict[str, tuple[int, str]] = {
    "unreadable": (400, "The request could not be read"),
    "unauthenticated": (401, "A valid token is needed"),
    "wrong_credentials": (401, "Wrong name or password"),
    "forbidden": (403, "This kind of token may not do that"),
    "creator_only": (403, "Only the room's creator may do that"),
    "adults_only": (403, "Quick Match is for adults"),
    "not_found": (404, "Not found"),
    "method_not_allowed": (405, "Method not allowed"),
    "name_taken": (409, "That name is taken"),
    "gift_not_due": (409, "The next gift is not due"),
    "insufficient_coins": (409, "Not enough coins"),
    "game_disabled": (409, "The game is switched off"),
    "hand_in_progress": (409, "A hand is already open"),
    "hand_finished": (409, "The hand is over"),
    "stale_commitment": (409, "That commitment is not the next one"),
    "stale_turn": (409, "That turn is over"),
    "seat_covered": (409, "A computer is covering the seat"),
    "not_your_turn": (409, "It is not your turn"),
    "illegal_action": (409, "The rules do not allow that action"),
    "already_seated": (409, "You already have a seat or a ticket"),
    "room_unavailable": (409, "The room is not available"),
    "not_ready": (409, "Not everyone is ready"),
    "not_in_lobby": (409, "The room is not in its lobby"),
    "not_in_review": (409, "The table is not between hands"),
    "not_in_match": (409, "No match is running"),
    "no_reactions": (409, "Public rooms have no reactions"),
    "match_started": (409, "The match has begun"),
    "match_in_progress": (409, "The hand's match is still running"),
    "hand_damaged": (409, "The stored hand is damaged"),
    "already_voided": (409, "The hand is already void"),
    "too_large": (413, "The request is too large"),
    "invalid": (422, "The request is invalid"),
    "idempotency_key_reused": (422, "That key belongs to another request"),
    "rate_limited": (429, "Too many requests"),
    "internal_error": (500, "The server failed"),
    "unavailable": (503, "The service is unavailable for now"),
    "advice_unavailable": (503, "No advice is available"),
    "newer_release": (503, "This needs a newer server"),
}


class Problem(Exception):
    """A refusal. Raising one rolls the transaction back, so it changes nothing."""

    def __init__(self, code: str, detail: str, *, retry_after: int = 1, **extras: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.status, self.title = CODES[code]
        self.detail = detail
        self.retry_after = retry_after
        """Seconds; sent with 429 and 503."""
        self.extras = extras

    def body(self) -> Json:
        return {
            "type": f"/docs#{self.code}",
            "title": self.title,
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
            **self.extras,
        }


def not_found(thing: str) -> Problem:
    """The same answer whether it does not exist or is someone else's."""
    return Problem("not_found", f"There is no such {thing}. Check the address.")


def invalid(errors: dict[str, list[str]]) -> Problem:
    faults = " ".join(f"{field}: {' '.join(messages)}" for field, messages in errors.items())
    return Problem("invalid", f"Correct the request. {faults[:500]}", errors=errors)


def internal_error() -> Problem:
    detail = "Something went wrong on our side. Try again, or quote X-Request-Id to the operator."
    return Problem("internal_error", detail)


def newer_release() -> Problem:
    return Problem("newer_release", "A newer release saved this. Try again soon.", retry_after=5)


def slow_down(what: str, wait: int) -> Problem:
    seconds = max(1, -(-wait // SECOND))
    return Problem("rate_limited", f"Too many {what}. Wait {seconds} s.", retry_after=seconds)
