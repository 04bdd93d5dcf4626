"""Hands as CSV: a row for each player in each hand."""

from collections.abc import Iterator

from msgspec import structs

from casino.audit.hands import SealedHand, VoidStory
from casino.core.downloads import Row

COLUMNS = (
    *("sequence", "hand_id", "game", "rules_version", "match_id", "hand_number", "status"),
    *("opened_at", "finished_at", "seat", "kind", "player_id", "player_name"),
    *("stack_before", "stack_after", "net", "void_cause", "commitment", "hash"),
    *("voided_at", "voided_when", "voided_by", "voided_by_id", "void_reason"),
    *("net_as_played", "void_moved", "void_written_off", "counted_in", "stakes", "void_owed"),
    "net_coins",
)


def rows_of(found: SealedHand) -> Iterator[Row]:
    hand, void = found.record, found.story
    shared: Row = {
        "sequence": found.sequence,
        "hand_id": hand.id,
        "game": hand.game,
        "rules_version": hand.rules_version,
        "match_id": hand.match_id,
        "hand_number": hand.hand_number,
        "status": "voided" if void else "settled",
        "opened_at": hand.opened_at,
        "finished_at": hand.at,
        "commitment": hand.deal.commitment,
        "hash": found.hash,
        "counted_in": "chips" if hand.for_chips else "coins",
        "stakes": " ".join(f"{name}={chips}" for name, chips in (found.stakes or {}).items()),
    }
    for seat in found.seats:
        own: Row = {name: cell for name, cell in structs.asdict(seat).items() if name in COLUMNS}
        own |= {"player_name": _as_text(seat.name), "stack_after": seat.stack_before + seat.net}
        own |= {"net_coins": 0 if hand.for_chips else seat.net}
        yield shared | own | (_void_cells(void, seat.seat) if void else {})


def _void_cells(void: VoidStory, seat: int) -> Row:
    cells: Row = {
        "void_cause": void.cause,
        "voided_at": void.at,
        "voided_when": "settled" if void.after_settling else "open",
        "voided_by": _as_text(void.operator.name) if void.operator else "",
        "voided_by_id": void.operator.id if void.operator else "",
        "void_reason": _as_text(void.reason),
    }
    if own := next((each for each in void.people if each.seat == seat), None):
        cells |= {
            "void_moved": own.moved,
            "void_owed": own.owed,
            "void_written_off": own.written_off,
        }
    return cells


def _as_text(text: str) -> str:
    """A spreadsheet takes `=1+1` for a formula and `007` for a number, but not after a quote."""
    return text if not text or text[0].isalpha() else f"'{text}"
