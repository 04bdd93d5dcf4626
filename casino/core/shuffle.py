"""Deals that a player can check. docs/reference/fair-deals.md has the exact algorithm.

A secret fixes a hidden deck, and one hash commits to each of its cards separately. Players' seeds
then fix the order of dealing. Any card can be proved afterwards without opening another.
"""

import hmac
import secrets
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256, shake_256
from random import Random
from struct import Struct
from typing import TYPE_CHECKING, Annotated, NamedTuple

import msgspec

from casino.core.registry import HostedGame
from casino.core.values import Card, Hex32, Hex64, Id, SeatNumber, Whole, json_schema
from games.contract import DECK, LOTS, Json, Setup, Stacks
from games.fields import MAX_SEAT

if TYPE_CHECKING:
    from wallet import Connection

_POSITIONS = range(len(DECK))
_BYTE = [bytes([position]) for position in _POSITIONS]
_PREFIXES = [{card: position + card.encode() for card in DECK} for position in _BYTE]
_BY_NAME = sorted(DECK)
_Position = Annotated[int, json_schema(minimum=0, maximum=len(DECK) - 1)]
_KEYS_AND_SALTS = Struct("16s" * 2 * len(DECK))


class ClientSeed(msgspec.Struct):
    seat: SeatNumber
    seed: Hex32


class OpenedCard(msgspec.Struct):
    card: Card
    index: Annotated[_Position, "Where it came in the order of dealing, from 0."]
    position: Annotated[_Position, "Where it lay in the hidden deck, from 0."]
    salt: Hex32


class Proof(msgspec.Struct):
    """Shows that the cards you saw were fixed before your seed. It opens no other card."""

    version: Whole
    commitment: Hex64
    client_seeds: list[ClientSeed]
    hashes: Annotated[list[Hex64], "One for each position in the hidden deck."]
    cards: list[OpenedCard]


class SeatDraw(msgspec.Struct):
    """What a tournament's seats were drawn from (K6)."""

    commitment: Annotated[Hex64, "The SHA-256 of `secret`, which the lobby showed."]
    secret: Hex64
    client_seeds: Annotated[list[ClientSeed], "Sent with Ready, by seat in the lobby."]
    lobby: Annotated[
        list[Id | None],
        json_schema(maxItems=MAX_SEAT + 1),
        "Player ids, in the order of their seats in the lobby. Null is a computer.",
    ]


class NextDeal(NamedTuple):
    secret: str
    commitment: str


class Deal(NamedTuple):
    deck: Sequence[str]
    """In the order of dealing."""
    lot: int


class Occasion(NamedTuple):
    """The hand that a deck is for, and the transaction that deals it."""

    connection: "Connection"
    game: HostedGame
    owner_id: str
    people: Mapping[int, str]
    """Player ids by seat."""
    setup: Setup
    stacks: Stacks
    previous: Json | None


class HiddenDeck:
    def __init__(self, secret: str) -> None:
        stream = shake_256(b"casino deck 1" + bytes.fromhex(secret)).digest(32 * len(DECK))
        parts = _KEYS_AND_SALTS.unpack(stream)
        self.salts = parts[1::2]
        # The sort is stable, so cards with equal keys stay in the order of their names.
        self.cards = sorted(_BY_NAME, key=dict(zip(DECK, parts[::2], strict=True)).__getitem__)
        self.hashes = [
            sha256(prefixes[card] + salt).digest()
            for prefixes, card, salt in zip(_PREFIXES, self.cards, self.salts, strict=True)
        ]
        self.commitment = sha256(b"".join(self.hashes)).hexdigest()


@lru_cache(maxsize=4096)
def _derived(secret: str) -> tuple[Sequence[str], str]:
    """A deck's cards and its commitment. The worker that drew it most often deals it too."""
    hidden = HiddenDeck(secret)
    return tuple(hidden.cards), hidden.commitment


class Shuffler:
    """A sandbox has a subclass, and tests pass one to the app factory. No request can."""

    def new_secret(self) -> str:
        return secrets.token_hex(32)

    def draw(self) -> NextDeal:
        secret = self.new_secret()
        return NextDeal(secret, _derived(secret)[1])

    def deal(self, drawn: NextDeal, seeds: Sequence[ClientSeed]) -> Deal:
        """Raises `ValueError` unless the secret is the one that was committed to."""
        cards, commitment = _derived(drawn.secret)
        if commitment != drawn.commitment:
            raise ValueError("The secret does not match the commitment.")
        mix = _mix(drawn.commitment, seeds)
        # Keyed by the secret, or a player could try seeds until the button fell to them.
        lot = int.from_bytes(_keyed(drawn.secret, b"lot" + mix)) % LOTS
        return Deal([cards[position] for position in _order(mix)], lot)

    def stacked(self, honest: Deal, occasion: Occasion) -> Deal | None:
        """The deck to use instead of the shuffled one. A real casino never has any."""
        return None


def proof(secret: str, seeds: Sequence[ClientSeed], seen: Collection[str]) -> Proof:
    """Opens the cards in `seen` and no others."""
    hidden = HiddenDeck(secret)
    dealt = enumerate(_order(_mix(hidden.commitment, seeds)))
    opened = [
        OpenedCard(hidden.cards[at], index, at, hidden.salts[at].hex())
        for index, at in dealt
        if hidden.cards[at] in seen
    ]
    return Proof(1, hidden.commitment, list(seeds), [each.hex() for each in hidden.hashes], opened)


def computer_rng(secret: str, action_number: int) -> Random:
    """The same whenever and wherever the turn is played (M10)."""
    return Random(_keyed(secret, b"computer %d" % action_number))


def seat_secret(drawn: NextDeal) -> str:
    """It comes from the waiting deck's secret, and tells nothing about that."""
    return _keyed(drawn.secret, b"seats").hex()


def commitment_to(secret: str) -> str:
    return sha256(bytes.fromhex(secret)).hexdigest()


def drawn_order(draw: SeatDraw) -> list[str | None]:
    """Who gets each seat, from the lowest."""
    start = bytes.fromhex(draw.secret) + _mix(draw.commitment, draw.client_seeds)
    places = sorted(range(len(draw.lobby)), key=lambda at: sha256(start + _BYTE[at]).digest())
    return [draw.lobby[place] for place in places]


def _keyed(secret: str, message: bytes) -> bytes:
    return hmac.digest(bytes.fromhex(secret), message, "sha256")


def _mix(commitment: str, seeds: Sequence[ClientSeed]) -> bytes:
    by_seat = sorted(bytes([seed.seat]) + bytes.fromhex(seed.seed) for seed in seeds)
    return sha256(bytes.fromhex(commitment) + b"".join(by_seat)).digest()


def _order(mix: bytes) -> list[int]:
    keys = [sha256(mix + position).digest() for position in _BYTE]
    return sorted(_POSITIONS, key=keys.__getitem__)
