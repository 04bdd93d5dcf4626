"""The verdict on one recorded hand."""

from decimal import Decimal

from games.contract import IllegalAction, Json
from games.holdem.phh.history import UNKNOWN_STACK, Amount, History, Unsupported, read_history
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
        stacks = [history.amount(chips) for chips in playback.settle()]
    except Unsupported as obstacle:
        return {"status": "unsupported", "reason": str(obstacle)}
    verdict: Json = {"status": "ok", "finishing_stacks": [_number(stack) for stack in stacks]}
    recorded = history.finishing_stacks
    if recorded is not None and not _agree(history, stacks, recorded):
        verdict |= {"status": "mismatch", "recorded_stacks": [_number(s) for s in recorded]}
    return verdict


def _agree(history: History, computed: list[Amount], recorded: list[Amount]) -> bool:
    """Within half a chip, since some files split an odd chip. An unknown stack agrees with any."""
    return computed == recorded or all(
        UNKNOWN_STACK in (ours, theirs) or abs(Decimal(ours) - theirs) * history.scale * 2 <= 1
        for ours, theirs in zip(computed, recorded, strict=True)
    )


def _number(amount: Amount) -> int | float | None:
    if isinstance(amount, Decimal):
        return float(amount) if amount.is_finite() else None
    return amount
