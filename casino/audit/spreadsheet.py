"""Hands as CSV: a row for each player in each hand."""

from collections.abc import Iterator

from casino.audit.seats import counted_seats, stakes_in
from casino.core.downloads import Row
from casino.hands.names import Names
from casino.storage.models import AnyRow
from games.contract import Json

COLUMNS = (
    *("sequence", "hand_id", "game", "rules_version", "match_id", "hand_number", "status"),
    *("opened_at", "finished_at", "seat", "kind", "player_id", "player_name"),
    *("stack_before", "stack_after", "net", "void_cause", "commitment", "hash"),
    *("voided_at", "voided_when", "voided_by", "voided_by_id", "void_reason"),
    *("net_as_played", "void_moved", "void_written_off", "counted_in", "stakes", "void_owed"),
    "net_coins",
)


def rows_of(record: AnyRow, hand: Json, names: Names, void: Json | None) -> Iterator[Row]:
    shared = {
        **{key: hand[key] for key in ("game", "rules_version", "match_id", "hand_number")},
        "sequence": record.sequence,
        "hand_id": hand["id"],
        "status": "voided" if void else "settled",
        "opened_at": hand["opened_at"],
        "finished_at": hand["at"],
        "commitment": hand["deal"]["commitment"],
        "hash": record.hash,
        "counted_in": "chips" if hand.get("for_chips") else "coins",
        "stakes": " ".join(f"{name}={n}" for name, n in (stakes_in(hand) or {}).items()),
        **(_void_cells(void) if void else {}),
    }
    money = {
        each["seat"]: {f"void_{name}": each[name] for name in ("moved", "owed", "written_off")}
        for each in (void["people"] if void else ())
    }
    for seat in counted_seats(hand, names, voided=void is not None):
        name, after = _as_text(seat.pop("name")), seat["stack_before"] + seat["net"]
        own = {**seat, "player_name": name, "stack_after": after}
        own["net_coins"] = 0 if hand.get("for_chips") else seat["net"]
        yield shared | own | money.get(seat["seat"], {})


def _void_cells(void: Json) -> Row:
    operator = void["operator"] or {"id": "", "name": ""}
    return {
        "void_cause": void["cause"],
        "voided_at": void["at"],
        "voided_when": "settled" if void["after_settling"] else "open",
        "voided_by": _as_text(operator["name"]),
        "voided_by_id": operator["id"],
        "void_reason": _as_text(void["reason"]),
    }


def _as_text(text: str) -> str:
    """A spreadsheet takes `=1+1` for a formula and `007` for a number, but not after a quote."""
    return text if not text or text[0].isalpha() else f"'{text}"
