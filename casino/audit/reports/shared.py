"""What the teams report keeps of a hand or a tournament: its people, their coins and choices."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, get_args

from msgspec import Struct, msgpack

from casino.core.registry import HostedGame
from casino.hands.referee import ask
from casino.journal.records import HandRecord, MatchSettled, TournamentSettled
from casino.matches.formats.format import Format
from casino.matches.results import Placing, coin_nets_of, tournament_nets
from games.contract import Choice, Question

QUESTIONS: tuple[Question, ...] = get_args(Question)
"""Their places are stored, so a new one goes last."""


class Answer(Struct, array_like=True, gc=False):
    """A `Choice` that a person made. Each set of seats is a bit mask."""

    question: int
    yes: bool
    situation: int
    rivals: int
    bettor: int
    ahead: int


class Part(Struct, array_like=True, gc=False):
    """One person's."""

    seat: int
    won: int
    """Coins. A tournament's hands move none."""
    answers: list[Answer]


class Shared(NamedTuple):
    people: dict[str, Part]
    telling: bool
    """The game gave its choices, and there was a third player to gang up on."""

    def pack(self) -> bytes:
        return msgpack.encode(self)


unpack = msgpack.Decoder(Shared).decode


def shared_hand(game: HostedGame, hand: HandRecord) -> Shared | None:
    ids = {each.seat: each.player_id for each in hand.players if each.player_id}
    if hand.status != "settled" or len(ids) < 2:
        return None
    answers, questioning = None, game.questioning
    if questioning and len(hand.players) > 2:
        answers = ask(
            game, "choices", lambda: _answers(hand, questioning.choices(hand.played())), hand.id
        )
    nets = coin_nets_of(hand.players, for_chips=hand.for_chips)
    people = {id_: Part(s, nets[s], answers[s] if answers else []) for s, id_ in ids.items()}
    return Shared(people, answers is not None)


def shared_prizes(settled: MatchSettled, format: Format | None) -> Shared | None:
    """Where chips are coins there is none, since the hands have them."""
    if format is None or format.chips_are_coins:
        return None
    people = {
        each.player_id: Part(each.seat, Placing.from_record(each).net(format.buy_in), [])
        for each in settled.players
        if each.player_id
    }
    return Shared(people, telling=False) if len(people) > 1 else None


def shared_scheduled(settled: TournamentSettled) -> Shared | None:
    """Its people have no one seat, and only a hand's are used."""
    people = {player_id: Part(0, net, []) for player_id, net in tournament_nets(settled).items()}
    return Shared(people, telling=False) if people else None


def _answers(hand: HandRecord, choices: Sequence[Choice]) -> dict[int, list[Answer]]:
    """By seat. What cover played, as after a timeout, says nothing about the person."""
    found: dict[int, list[Answer]] = {each.seat: [] for each in hand.players}
    for each in choices:
        if (action := hand.actions[each.action]).by == "person":
            faced = [] if each.bettor is None else [each.bettor]
            found[action.seat].append(
                Answer(
                    QUESTIONS.index(each.question),
                    bool(each.yes),
                    int(each.situation),
                    *(_mask(seats) for seats in (each.rivals, faced, each.ahead)),
                )
            )
    msgpack.encode(found)  # What cannot be stored fails here, and not with the whole batch.
    return found


def _mask(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in set(seats))
