"""What staff type about a hand never shows its reader a card that they were not shown (R3)."""

from collections.abc import Sequence

from casino.accounts.lookup import names_of
from casino.core.card_names import mask_cards_and_ranks
from casino.hands.hand import Hand, Malfunction
from casino.storage.context import Tx


def without_hidden_cards(tx: Tx, text: str, hand: Hand, seat: int | None) -> str:
    """For the player in `seat`, or with None for anyone at the table."""
    names = [*names_of(tx, hand.humans.values()).values(), *(each.name for each in hand.players)]
    return mask_cards_and_ranks(text, _cards_seen(hand, seat), names)


def _cards_seen(hand: Hand, seat: int | None) -> Sequence[str]:
    try:
        return hand.view(seat).cards
    except Malfunction:
        return ()
