"""A player's notices."""

NOTICES = "/v1/me/notices"


def notices_of(player, *types):
    """The unseen ones, oldest first: all, or those of these types."""
    return [each for each in player.every(NOTICES) if not types or each["type"] in types]


def see(player, notice):
    player.post(f"{NOTICES}/{notice['id']}/seen")
