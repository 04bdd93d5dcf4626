"""A recorded deck in 52 bytes, and whether it has been seen before."""

from collections.abc import Sequence
from hashlib import sha256

from sqlalchemy import select

from casino.audit.reports.models import DeckRow
from casino.storage.context import Tx
from games.contract import DECK, Json

_NUMBERS = {card: number for number, card in enumerate(DECK)}


def rows_of(hand: Json) -> list[Json]:
    """One `DeckRow`, or none for a hand that was voided before it had a deck."""
    deck = hand["deal"]["deck"]
    if len(deck) != len(DECK) or set(deck) != _NUMBERS.keys():
        return []
    cards = bytes(_NUMBERS[card] for card in deck)
    fingerprint = int.from_bytes(sha256(cards).digest()[:8], signed=True)
    return [{"cards": cards, "fingerprint": fingerprint}]


def marked(tx: Tx, rows: Sequence[Json]) -> list[Json]:
    """Rows that are about to be stored, each with its `repeated`."""
    tx.lock("tally decks")  # A deck may come again in another game.
    alike = DeckRow.fingerprint.in_([row["fingerprint"] for row in rows])
    seen = set(tx.run(select(DeckRow.cards).where(alike, ~DeckRow.repeated)).scalars())
    found = []
    for row in rows:
        found.append({**row, "repeated": row["cards"] in seen})
        seen.add(row["cards"])
    return found
