"""The verdict on one recorded hand."""

from games.contract import IllegalAction, Json
from games.holdem.phh.comparison import compare
from games.holdem.phh.history import Unsupported, read_history
from games.holdem.phh.playback import Playback

STATUSES = ("ok", "mismatch", "illegal", "unsupported")


def replay(table: Json) -> Json:
    """The `status`, with the computed `finishing_stacks`, or the `reason` that there are none."""
    try:
        history = read_history(table)
        playback = Playback(history)
        for text, entry in history.actions:
            try:
                playback.play(entry)
            except IllegalAction as refusal:
                return {"status": "illegal", "action": text, "reason": str(refusal)}
        return compare(history, playback.settle())
    except Unsupported as obstacle:
        return {"status": "unsupported", "reason": str(obstacle)}
