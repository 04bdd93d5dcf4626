"""Which computer takes an empty seat."""

from random import Random

from casino.matches.state import Seated
from casino.rooms.session import RoomSession


def seat_computer(
    session: RoomSession, styles: list[str], others: list[Seated], seat: int
) -> Seated:
    """With no chips yet. It notes its style in `styles`, which is by seat."""
    game = session.game.computer
    assert game
    # From the commitment, so that the opponents vary yet the same decks meet the same ones.
    mixed = Random(session.room.commitment).sample(list(game.styles), len(game.styles))
    in_use = [styles[each["seat"]] for each in others if not each["player"]]
    style = styles[seat] = min(mixed, key=in_use.count)
    name, names = game.styles[style], {each["name"] for each in others if not each["player"]}
    if session.room.terms:  # Nine seats can need more computers than there are styles.
        numbered = (f"{name} {number}" for number in range(2, len(others) + 2))
        name = next(each for each in (name, *numbered) if each not in names)
    return Seated(seat=seat, kind="computer", player=None, name=name, stack=0)
