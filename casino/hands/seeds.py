"""Takes a player's seed, but only against the commitment that is next."""

from casino.core.problems import Problem
from casino.core.shuffle import ClientSeed, NextDeal
from games.contract import Json

SEED_FIELDS = ("client_seed", "commitment")


def offered_seeds(request: Json, drawn: NextDeal, seat: int) -> list[ClientSeed]:
    """The seed in a `Seeded` request, if it has one."""
    if request.get("commitment", drawn.commitment).lower() != drawn.commitment:
        raise Problem(
            "stale_commitment",
            "That commitment is not the next one. Take `next_commitment`, then draw a new seed.",
            next_commitment=drawn.commitment,
        )
    if "client_seed" not in request:
        return []
    return [ClientSeed(seat=seat, seed=request["client_seed"].lower())]
