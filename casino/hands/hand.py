"""A hand in memory: what it was dealt on, how far it has got, and who may see what."""

from dataclasses import dataclass, field
from typing import Any, Literal, NotRequired, TypedDict

import orjson

from casino.core.clock import timestamp
from casino.core.registry import HostedGame
from casino.core.shuffle import ClientSeed, NextDeal
from casino.hands.reversal import Share
from casino.matches.state import Seated
from games.contract import Json, Played, Setup, View

Chooser = Literal["person", "computer", "cover"]
Cause = Literal["rules_failed", "damaged", "deck_mismatch", "bad_result", "operator"]

DAMAGED = "The stored hand does not match its checksum."
MALFUNCTION_REASON = (
    "A fault on our side voided this hand. Everyone has back what they had when it began."
)


class Move(TypedDict):
    seat: int
    at: int
    by: Chooser
    action: Json


class DealInputs(TypedDict):
    players: list[Seated]
    rules: Json
    options: Json
    lot: int
    previous: Json | None
    seeds: list[ClientSeed]
    deck: list[str]
    stacked: NotRequired[bool]
    """A sandbox chose the deck, so there is nothing to prove (X3)."""
    for_chips: NotRequired[bool]
    """Its stacks are not coins (K1)."""


class Play(TypedDict):
    state: Any
    moves: list[Move]
    to_act: int | None
    result: Json | None
    stacks: list[int] | None
    """Once settled, in the order of the players."""
    carry: Json | None


class Void(TypedDict):
    cause: Cause
    reason: str
    """For the players."""
    detail: str
    """For auditors only: it may name cards."""
    operator_id: str | None
    players: list[Seated]


class Malfunction(Exception):
    """The server's own fault within an open hand (V1)."""

    def __init__(self, cause: Cause, fault: BaseException | str) -> None:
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
    match_id: str | None
    number: int | None
    opened_at: int
    drawn: NextDeal
    terms: DealInputs | None
    """None if what was stored is damaged."""
    play: Play | None = None
    """None if what was stored is damaged, or the deal failed."""
    status: Literal["open", "settled", "voided"] = "open"
    finished_at: int | None = None
    void: Void | None = None
    shares: dict[str, Share] = field(default_factory=dict)
    """By player id, what a later void has done to their coins."""
    views: dict[int | None, View] = field(default_factory=dict)

    @property
    def is_open(self) -> bool:
        return self.status == "open"

    @property
    def players(self) -> list[Seated]:
        known = self.void or self.terms
        return known["players"] if known else []

    @property
    def humans(self) -> dict[int, str]:
        """Player ids by seat."""
        return {each["seat"]: each["player"]["id"] for each in self.players if each["player"]}

    @property
    def moves(self) -> list[Move]:
        return self.play["moves"] if self.play else []

    @property
    def to_act(self) -> int | None:
        return self.play["to_act"] if self.play and self.is_open else None

    @property
    def turn(self) -> str | None:
        return f"{self.id}-{len(self.moves)}" if self.is_open else None

    @property
    def stacks_after(self) -> dict[int, int]:
        """By seat, as played out; as they began if the hand never was."""
        before = {each["seat"]: each["stack"] for each in self.players}
        after = self.play["stacks"] if self.play else None
        return before if after is None else dict(zip(before, after, strict=True))

    def seat_of(self, player_id: str) -> int | None:
        """Cards belong to the player who was dealt them, whoever has the seat now (H12)."""
        return next((seat for seat, each in self.humans.items() if each == player_id), None)

    def stack_before(self, seat: int) -> int:
        return next(each["stack"] for each in self.players if each["seat"] == seat)

    @property
    def nets(self) -> dict[int, int]:
        """What each seat won or lost as the hand was played out, even if it was voided later."""
        after = self.stacks_after
        return {each["seat"]: after[each["seat"]] - each["stack"] for each in self.players}

    @property
    def for_chips(self) -> bool:
        return bool(self.terms and self.terms.get("for_chips"))

    @property
    def coin_nets(self) -> dict[int, int]:
        """What a void of it would undo."""
        return dict.fromkeys(self.nets, 0) if self.for_chips else self.nets

    def go_back_to(self, play: Play | None) -> None:
        """Undo a step, even one that finished the hand."""
        self.play, self.status, self.finished_at, self.views = play, "open", None, {}

    def mark_void(
        self, cause: Cause, detail: str, operator_id: str | None, players: list[Seated]
    ) -> None:
        reason = f"An operator voided this hand: {detail}" if operator_id else MALFUNCTION_REASON
        self.void = Void(
            cause=cause, reason=reason, detail=detail, operator_id=operator_id, players=players
        )
        self.status = "voided"

    def intact(self) -> tuple[DealInputs, Play]:
        if self.terms is None or self.play is None:
            raise Malfunction("damaged", DAMAGED)
        return self.terms, self.play

    def setup(self, terms: DealInputs) -> Setup:
        return Setup(self.rules_version, terms["rules"], terms["options"], terms["lot"])

    def played(self) -> Played:
        terms, play = self.intact()
        stacks = {each["seat"]: each["stack"] for each in terms["players"]}
        actions = [(move["seat"], move["action"]) for move in play["moves"]]
        occasion = timestamp(self.opened_at), self.match_id, self.number
        return Played(
            self.setup(terms), stacks, terms["deck"], terms["previous"], actions, *occasion
        )

    def view(self, seat: int | None) -> View:
        if seat not in self.views:
            self.views[seat] = checked_view(self.game, self.intact()[1]["state"], seat)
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
