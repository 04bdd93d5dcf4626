"""What `casino verify` says of a hand's evidence that passed."""

from collections.abc import Iterator

from casino.audit.reveal import fullest_table
from casino.audit.verify.evidence import ProvedHand
from casino.core.canonical import to_json
from casino.core.ids import tournament_of
from casino.core.registry import HostedGame, Registry
from casino.core.words import plural
from casino.hands.referee import ask
from casino.journal.records import HandRecord, VoidRecord
from casino.matches.results import nets_of, void_shares
from games.contract import Row
from games.layouts import plain_layout


def report_evidence(proved: ProvedHand, games: Registry) -> Iterator[str]:
    """Seats count from 1, as they do on the page."""
    hand, game = proved.hand, games[proved.hand.game]
    void = next((each for each in proved.records.values() if isinstance(each, VoidRecord)), None)
    status = "settled, and voided later" if void else "settled"
    yield (
        f"OK. Verified hand {hand.id} of {game.spec.name}: "
        f"{'voided while open' if hand.void else status}."
    )
    if hand.sandbox:
        yield "This is a sandbox's hand. It shows nothing about a real casino."
    yield from _signature(proved)
    place = f", as hand {hand.hand_number} of match {hand.match_id}" if hand.match_id else ""
    if tournament_id := tournament_of(hand.match_id):
        place += f", a table of the tournament {tournament_id}"
    yield f"It was dealt at {hand.opened_at}{place}, and finished at {hand.at}."
    yield from _players(hand)
    yield from _play(game, hand)
    if hand.void:
        yield f"It was voided while open ({hand.void.cause}), so nobody won or lost by it."
        yield f"  Reason: {hand.void.detail}"
    if void:
        yield from _later_void(proved, void)
    yield "This file cannot show:"
    yield from (f"  {each}" for each in _limits(proved, void))


def _signature(proved: ProvedHand) -> Iterator[str]:
    origin, size, _ = proved.checkpoint
    numbers = ", ".join(f"{sequence} ({each.TYPE})" for sequence, each in proved.records.items())
    which = "record" if len(proved.records) == 1 else "records"
    yield f"Your key signed a log of {plural(size, 'record')}, {origin}, with {which} {numbers}."
    if proved.key.name != origin:
        yield (
            f"Your key is named {proved.key.name}, so the casino was restored from a backup "
            "between the making of that key and of this file."
        )


def _players(hand: HandRecord) -> Iterator[str]:
    nets = nets_of(hand.players)
    yield (
        "Players, with their tournament chips:" if hand.for_chips else "Players, with their coins:"
    )
    for each in hand.players:
        who = f"player {each.player_id}" if each.player_id else "a computer"
        yield (
            f"  Seat {each.seat + 1}, {who}: {each.stack_before:,} before, "
            f"{each.stack_after:,} after, net {nets[each.seat]:+,}"
        )


def _play(game: HostedGame, hand: HandRecord) -> Iterator[str]:
    if not hand.deal.deck:
        return
    if rows := ask(game, "layout", lambda: _rows_of_cards(game, hand), hand.id):
        yield "Cards:" if hand.actions else "Cards, as its deck gives them:"
        for row in rows:
            whose = "" if row.seat is None else f"Seat {row.seat + 1}, "
            yield f"  {whose}{row.label.lower() if whose else row.label}: " + " ".join(
                card or "??" for card in row.cards
            )
    if hand.actions:
        yield "Actions:"
    for each in hand.actions:
        details = "".join(
            f" {name} {value}" for name, value in each.action.items() if name != "type"
        )
        cover = " (made for them while they were absent)" if each.by == "cover" else ""
        yield f"  Seat {each.seat + 1}: {each.action['type']}{details}{cover}"
    if (result := hand.result) is not None:
        names, own = {each.seat: f"seat {each.seat + 1}" for each in hand.players}, game.explaining
        lines = own and ask(game, "explanation", lambda: [*own.explain(result, names)], hand.id)
        yield "Result:"
        yield from (f"  {line}" for line in lines or [to_json(result)])


def _rows_of_cards(game: HostedGame, hand: HandRecord) -> list[Row]:
    *_, last = hand.played().steps(game.plugin)
    table = fullest_table(game, last.state)
    if game.arranging:
        layout = game.arranging.arrange(table, None)
    else:
        layout = plain_layout(game.spec.schemas, table, None)
    return [row for row in layout.rows if row.cards]


def _later_void(proved: ProvedHand, void: VoidRecord) -> Iterator[str]:
    yield f"Operator {void.operator_id} voided it at {void.at}."
    yield f"  Reason: {void.reason}"
    for player, (moved, owed, written_off) in void_shares(proved.records.values()).items():
        parts = [f"{plural(abs(moved), 'coin')} {'taken' if moved < 0 else 'given'} back"]
        parts = parts if moved else ["no coins moved"]
        parts += [f"{owed:,} still owed"] if owed else []
        parts += [f"{written_off:,} written off"] if written_off else []
        yield f"  Player {player}: {', '.join(parts)}"


def _limits(proved: ProvedHand, void: VoidRecord | None) -> Iterator[str]:
    hand = proved.hand
    if not (void or hand.void):
        yield "That the hand still stands. A void may be after the checkpoint, or left out."
    else:
        yield "That the reason for the void was true."
    if any(share.owed for share in void_shares(proved.records.values()).values()):
        yield "That the debt still stands. A payment may be after the checkpoint, or left out."
    if hand.match_id:
        yield "That the stacks and the button follow from the match's other hands, or were paid."
    if tournament_of(hand.match_id):
        yield "That its players had entered and were rightly seated, or that no level was overdue."
    if hand.deal.stacked:
        yield "That the deck was shuffled: it was stacked."
    elif not hand.deal.deck:
        yield "Any card: a fault destroyed the deck, or none was dealt."
    yield "Who the players are, that they chose these actions, or that the clock was right."
    yield "That this is the log which others see, or that no later restore lost the hand."
