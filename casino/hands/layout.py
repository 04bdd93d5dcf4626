"""A table as rows of cards and facts, for a client that has never heard of its game."""

import logging
from copy import deepcopy

from casino.core.registry import HostedGame
from games.contract import Json, Layout, Stacks
from games.layouts import as_json, plain_layout

log = logging.getLogger(__name__)


def show_layout(game: HostedGame, table: Json, result: Json | None, stacks: Stacks) -> Json:
    """It only draws the hand, so a fault here costs its looks and voids nothing."""
    chips = [{"seat": seat, "stack": stack} for seat, stack in sorted(stacks.items())]
    if game.arranging:
        try:
            own = as_json(game.arranging.arrange(*deepcopy((table, result))))
            return {**own, "stacks": chips, "arranged": True}
        except Exception:
            log.exception("layout failed", extra={"fields": {"game": game.spec.id}})
    try:
        plain = as_json(plain_layout(game.spec.schemas, table, result))
    except Exception:
        log.exception("layout failed", extra={"fields": {"game": game.spec.id}})
        plain = as_json(Layout())
    return {**plain, "stacks": chips, "arranged": False}
