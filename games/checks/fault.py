"""What a check finds, with the deal that shows it."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.contract import IllegalAction, Played


class Fault(Exception):
    """In a sentence. If the game raised an error, that is its `__cause__`."""

    played: Played | None = None


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Fault(otherwise)


@contextmanager
def blaming(played: Played | None) -> Iterator[None]:
    """Whatever goes wrong inside is a fault of this deal."""
    try:
        try:
            yield
        except Fault:
            raise
        except IllegalAction as refusal:
            raise Fault(f"It refused a legal action: {refusal}") from None
        except Exception as error:
            raise Fault(f"It failed with {error!r:.300}.") from error
    except Fault as fault:
        fault.played = fault.played or played
        raise
