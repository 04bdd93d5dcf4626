"""Decks that players stack. Each waits in the database for the deal that it is meant for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from msgspec import Struct
from msgspec.json import decode
from sqlalchemy import Index, delete, insert, select
from sqlalchemy.orm import Mapped

from casino.accounts.models import PlaceRow
from casino.accounts.tokens import Caller
from casino.core.canonical import to_json
from casino.core.problems import invalid
from casino.core.registry import HostedGame
from casino.core.shuffle import ClientSeed, Deal, NextDeal, Occasion, Shuffler
from casino.hands.hand import Malfunction
from casino.lobby import activity
from casino.storage.context import Casino
from casino.storage.models import Model, Serial
from games.contract import DECK


class StackedDeckRow(Model):
    __tablename__ = "sandbox_deals"
    __table_args__ = (Index("sandbox_deals_by_player", "player_id", "game"),)

    id: Mapped[Serial]
    player_id: Mapped[str]
    game: Mapped[str]
    wish: Mapped[str]
    """A `StackedDeck`, as JSON."""


class StackedDeck(Struct, omit_defaults=True):
    """It has either `cards` or a `scenario`."""

    game: str
    cards: list[str] | None = None
    scenario: str | None = None
    lot: int | None = None


def scenarios_of(game: HostedGame) -> Mapping[str, str]:
    return game.staging.scenarios if game.staging else {}


def stack_deck(casino: Casino, player: Caller, deck: StackedDeck) -> None:
    game = casino.games.get(deck.game)
    if game is None:
        raise invalid({"game": [f"Must be one of: {', '.join(casino.games)}."]})
    if deck.scenario is not None and deck.scenario not in (offered := scenarios_of(game)):
        choices = f"Must be one of: {', '.join(offered)}." if offered else "This game has none."
        raise invalid({"scenario": [choices]})
    activity.catch_up(casino, player)  # A deal that was already due is not the next (M10).
    with casino.write() as tx:
        tx.run(delete(StackedDeckRow).filter_by(player_id=player.id, game=deck.game))
        tx.run(insert(StackedDeckRow), player_id=player.id, game=deck.game, wish=to_json(deck))


class StackingShuffler(Shuffler):
    def __init__(self, honest: Shuffler) -> None:
        self._honest = honest

    def new_secret(self) -> str:
        return self._honest.new_secret()

    def deal(self, drawn: NextDeal, seeds: Sequence[ClientSeed]) -> Deal:
        return self._honest.deal(drawn, seeds)

    def stacked(self, honest: Deal, occasion: Occasion) -> Deal | None:
        """If several at the table asked for a deck, the latest gets theirs."""
        members = select(PlaceRow.player_id).where(
            PlaceRow.room_id == occasion.owner_id, PlaceRow.left_at.is_(None)
        )
        asker = StackedDeckRow.player_id
        theirs = delete(StackedDeckRow).where(asker.in_(members) | (asker == occasion.owner_id))
        taken = theirs.filter_by(game=occasion.game.spec.id)
        returned = (StackedDeckRow.id, asker, StackedDeckRow.wish)
        rows = occasion.connection.execute(taken.returning(*returned)).all()
        if not rows:
            return None
        latest = max(rows, key=lambda row: row.id)
        deck = decode(latest.wish, type=StackedDeck)
        front, lot = deck.cards or [], honest.lot if deck.lot is None else deck.lot
        if deck.scenario is not None:
            front = _scenario_cards(occasion, deck.scenario, latest.player_id, lot)
        return Deal([*front, *(card for card in honest.deck if card not in front)], lot)


def _scenario_cards(occasion: Occasion, scenario: str, asker: str, lot: int) -> list[str]:
    game, stacks = occasion.game, dict(occasion.stacks)
    # Someone with no chips left is not dealt in.
    seat = next((seat for seat, each in occasion.people.items() if each == asker), min(stacks))
    try:
        assert game.staging
        setup = replace(occasion.setup, lot=lot)
        cards = list(game.staging.stage(scenario, seat, setup, stacks, occasion.previous))
        if len(set(cards).intersection(DECK)) < len(cards):
            raise ValueError(f"The scenario {scenario!r} repeats a card, or has what is not one.")
    except Exception as fault:
        raise Malfunction("rules_failed", fault) from fault
    return cards
