"""A hand in memory: what it was dealt from, how far it has got, and who may see what."""

from dataclasses import dataclass, field
from typing import Any, Literal

import orjson
from msgspec import Struct

from casino.core.clock import timestamp
from casino.core.registry import HostedGame
from casino.core.shuffle import ClientSeed, NextDeal
from casino.journal.records import Chooser, RecordedPlayer, VoidCause
from casino.matches.results import VoidShare, coin_nets_of, nets_of
from casino.matches.state import Seated
from games.contract import Json, Played, Setup, View

HandStatus = Literal["open", "settled", "voided"]

DAMAGED = "The stored hand does not match its checksum."
MALFUNCTION_REASON = (
    "A fault on our side voided this hand. Everyone has back what they had when it began."
)


class DealInputs(Struct, omit_defaults=True):
    players: list[Seated]
    """With the chips that they had when the hand began."""
    rules: Json
    options: Json
    lot: int
    previous: Json | None
    seeds: list[ClientSeed]
    deck: list[str]
    stacked: bool = False
    """A sandbox chose the deck, so there is nothing to prove (X3)."""
    for_chips: bool = False
    """Its stacks are a tournament's chips, not coins (K1)."""


class PlayedMove(Struct):
    seat: int
    at: int
    by: Chooser
    action: Json


class Play(Struct):
    state: Any
    moves: list[PlayedMove]
    to_act: int | None = None
    result: Json | None = None
    stacks: list[int] | None = None
    """Once settled, in the order of the players."""
    carry: Json | None = None


class Void(Struct):
    cause: VoidCause
    reason: str
    """For the players."""
    detail: str
    """For auditors only: it may name cards."""
    operator_id: str | None
    players: list[Seated]

    @property
    def is_a_fault(self) -> bool:
        return self.operator_id is None and self.cause != "cancelled"


class Malfunction(Exception):
    """The server's own fault within an open hand, which voids it (V1)."""

    def __init__(self, cause: VoidCause, fault: BaseException | str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.detail = ascii(fault)[:500] if isinstance(fault, BaseException) else fault


@dataclass(slots=True)
class Hand:
    game: HostedGame
    id: str
    rules_version: int
    owner_id: str
    """The player in a house game; otherwise the room."""
    opened_at: int
    drawn: NextDeal
    match_id: str | None = None
    number: int | None = None
    inputs: DealInputs | None = None
    """None if what was stored is damaged."""
    play: Play | None = None
    """None if what was stored is damaged, or the deal failed."""
    status: HandStatus = "open"
    finished_at: int | None = None
    void: Void | None = None
    shares: dict[str, VoidShare] = field(default_factory=dict)
    """By player id, what a later void has done to their coins."""
    views: dict[int | None, View] = field(default_factory=dict)

    @property
    def is_open(self) -> bool:
        return self.status == "open"

    @property
    def players(self) -> list[Seated]:
        known = self.void or self.inputs
        return known.players if known else []

    @property
    def humans(self) -> dict[int, str]:
        """Player ids by seat."""
        return {each.seat: each.player.id for each in self.players if each.player}

    @property
    def moves(self) -> list[PlayedMove]:
        return self.play.moves if self.play else []

    @property
    def result(self) -> Json | None:
        return self.play.result if self.play else None

    @property
    def to_act(self) -> int | None:
        return self.play.to_act if self.play and self.is_open else None

    @property
    def turn(self) -> str | None:
        return f"{self.id}-{len(self.moves)}" if self.is_open else None

    @property
    def for_chips(self) -> bool:
        return bool(self.inputs and self.inputs.for_chips)

    @property
    def stacks_before(self) -> dict[int, int]:
        return {each.seat: each.stack for each in self.players}

    @property
    def recorded_players(self) -> list[RecordedPlayer]:
        """With their stacks as played out, or as they began if the hand never was."""
        after = (self.play and self.play.stacks) or self.stacks_before.values()
        return [
            RecordedPlayer(each.seat, each.kind, each.player_id, each.stack, stack)
            for each, stack in zip(self.players, after, strict=True)
        ]

    @property
    def stacks_after(self) -> dict[int, int]:
        return {each.seat: each.stack_after for each in self.recorded_players}

    @property
    def nets(self) -> dict[int, int]:
        return nets_of(self.recorded_players)

    @property
    def coin_nets(self) -> dict[int, int]:
        return coin_nets_of(self.recorded_players, for_chips=self.for_chips)

    def seat_of(self, player_id: str) -> int | None:
        """Cards belong to the player who was dealt them, whoever has the seat now (H12)."""
        return next((each.seat for each in self.players if each.player_id == player_id), None)

    def go_back_to(self, play: Play | None) -> None:
        """Undo a step, even one that finished the hand."""
        self.play, self.status, self.finished_at, self.views = play, "open", None, {}

    def mark_void(
        self, cause: VoidCause, detail: str, operator_id: str | None, players: list[Seated]
    ) -> None:
        reason = f"An operator voided this hand: {detail}" if operator_id else MALFUNCTION_REASON
        reason = detail if cause == "cancelled" else reason
        self.void, self.status = Void(cause, reason, detail, operator_id, players), "voided"

    def intact(self) -> tuple[DealInputs, Play]:
        if self.inputs is None or self.play is None:
            raise Malfunction("damaged", DAMAGED)
        return self.inputs, self.play

    def setup(self, inputs: DealInputs) -> Setup:
        return Setup(self.rules_version, inputs.rules, inputs.options, inputs.lot)

    def played(self) -> Played:
        inputs, play = self.intact()
        dealt = self.setup(inputs), self.stacks_before, inputs.deck, inputs.previous
        actions = [(move.seat, move.action) for move in play.moves]
        return Played(*dealt, actions, timestamp(self.opened_at), self.match_id, self.number)

    def view(self, seat: int | None) -> View:
        if seat not in self.views:
            self.views[seat] = checked_view(self.game, self.intact()[1].state, seat)
        return self.views[seat]

    def last_view(self, seat: int | None) -> View | None:
        """As `view`, but a finished hand that cannot be shown is no longer a malfunction."""
        try:
            return self.view(seat)
        except Malfunction:
            if self.is_open:
                raise
            return None


def checked_view(game: HostedGame, state: Any, seat: int | None) -> View:
    try:
        view = game.plugin.view(state, seat)
        # All that the host will do with it, so that none of that can fail later.
        offers = [offer["type"] for offer in view.legal_actions]
        orjson.dumps([view.table, view.legal_actions, offers, [*view.stacks.values(), *view.cards]])
    except Exception as fault:
        raise Malfunction("rules_failed", fault) from fault
    return view
