"""All that can be checked of a record without the others, which is nearly all of the work."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

import msgspec
import orjson
from jsonschema_rs import Draft202012Validator
from marshmallow import Schema, ValidationError

from casino.audit.money import check_money
from casino.audit.verify.reader import MOST_ENTRIES, RawRecord
from casino.core.canonical import same_json, sorted_json
from casino.core.clock import parse_timestamp
from casino.core.ids import is_tournament_id, tournament_of
from casino.core.registry import HostedGame, Registry
from casino.core.schemas import load
from casino.core.shuffle import NextDeal, SeatDraw, Shuffler, commitment_to, drawn_order
from casino.hands.referee import replay_of
from casino.journal.chain import record_hash
from casino.journal.checkpoint import leaf_of
from casino.journal.records import (
    RECORD_TYPES,
    HandRecord,
    InvalidRecord,
    MatchStarted,
    MoneyRecord,
    Record,
    RecordedSeat,
    RecordedVoid,
    TournamentOpened,
    TournamentRecord,
    TournamentStarted,
    TournamentStopped,
    WalletSet,
)
from casino.matches.checks import Replay
from casino.matches.formats.cash import CashGame
from casino.matches.formats.format import Format
from casino.matches.match import format_of
from casino.matches.state import HOUSE_RULES
from casino.matches.terms import are_sound, are_sound_scheduled
from games.contract import LOTS, IllegalAction, Json, Played, Setup, Step
from games.fields import Request

Stage = Literal["hash", "body", "money"]
"""Where a fault was found. Each is reported at its own point among the checks across records."""

_SHUFFLER = Shuffler()
_HASH = re.compile("[0-9a-f]{64}")
_FIRST_SCHEDULED_HOUSE_RULES = 3


class _NotInstalled(InvalidRecord):
    """The record may be sound."""


class Examined(msgspec.Struct):
    """What the checks across records need of one. It is small, to pass between processes."""

    raw: RawRecord
    """Without its body."""
    label: str
    sandbox: bool
    fault: tuple[Stage, str] | None = None
    record: Record | None = None
    """A hand's is without its actions and its result."""
    replay: Replay | None = None
    size_is_unstated: bool = False
    """It starts a match under earlier rules, whose length and seats its game does not state."""
    leaf: bytes = b""
    """Hashed, for the Merkle tree."""
    needs_more_installed: bool = False
    """Its fault is only that it takes a plugin, or a newer release."""

    def require_passed(self, stage: Stage) -> None:
        if self.fault and self.fault[0] == stage:
            raise InvalidRecord(self.fault[1])


def examine(raw: RawRecord, games: Registry) -> Examined:
    found = Examined(raw._replace(body={}), raw.label, raw.body.get("sandbox") is True)
    stage: Stage = "hash"
    try:
        _check_hash(raw)
        stage = "body"
        record = found.record = _decode_body(raw)
        _check_rules(record, games, found)
        stage = "money"
        if isinstance(record, MoneyRecord):
            check_money(record)
    except InvalidRecord as invalid:
        found.fault = stage, str(invalid)
        found.needs_more_installed = isinstance(invalid, _NotInstalled)
    else:
        found.leaf = leaf_of(record, raw.hash).hashed()
        if isinstance(record, HandRecord):
            record.actions, record.result = [], None
    return found


def _check_hash(raw: RawRecord) -> None:
    try:
        body = sorted_json(raw.body)
        # The reader lets no fraction through, so only a key that is not ASCII is left to refuse.
        given = orjson.Fragment(body) if body.isascii() else raw.body
        digest = record_hash(raw.sequence, raw.type, raw.version, raw.previous, given)
    except TypeError:
        raise InvalidRecord(
            "It holds text or a number that no record can: it was changed."
        ) from None
    if digest != raw.hash:
        raise InvalidRecord(
            "Its hash does not match its content: it was changed after it was sealed."
        )


def _decode_body(raw: RawRecord) -> Record:
    """Fields that its type lacks are passed over."""
    unknown = InvalidRecord(f"Format version {raw.version} has no record of this type.")
    if raw.type not in RECORD_TYPES:
        raise unknown
    if not _HASH.fullmatch(raw.previous):
        raise InvalidRecord("Its `previous` is not a hash.")
    if not (validator := _validator(raw.type)).is_valid(raw.body):
        fault = next(validator.iter_errors(raw.body))
        path = ".".join(map(str, ["body", *fault.instance_path]))
        raise InvalidRecord(f"Its {path} is malformed: {fault.message:.200}.")
    record = msgspec.convert(raw.body, RECORD_TYPES[raw.type])
    if record.version != raw.version:
        raise unknown
    transactions = record.transactions if isinstance(record, MoneyRecord) else ()
    if any(len(each.entries) > MOST_ENTRIES for each in transactions):
        raise InvalidRecord(
            f"It has a transaction that is over the limit of {MOST_ENTRIES} entries."
        )
    is_stacked = isinstance(record, HandRecord) and record.deal.stacked
    if (is_stacked or isinstance(record, WalletSet)) and not record.sandbox:
        raise InvalidRecord("It sets a wallet or stacks a deck, which only a sandbox can do.")
    return record


@cache
def _validator(kind: str) -> Draft202012Validator:
    """It holds a body to the limits in its type's definition, which decoding leaves alone."""
    return Draft202012Validator(msgspec.json.schema(RECORD_TYPES[kind]), validate_formats=False)


def _check_rules(record: Record, games: Registry, found: Examined) -> None:
    if isinstance(record, MatchStarted):
        _check_match_start(game := _game(games, record.game), record)
        found.size_is_unstated = not (record.terms or game.spec.room_under(record.rules_version))
    elif isinstance(record, HandRecord):
        carry = _check_hand(game := _game(games, record.game), record)
        found.replay = replay_of(game, record, carry) if game.spec.room else None
    elif isinstance(record, TournamentRecord):
        _check_tournament_record(record, games)


def _check_tournament_record(record: TournamentRecord, games: Registry) -> None:
    if not is_tournament_id(record.tournament_id):
        raise InvalidRecord("No scheduled tournament can have its id.")
    match record:
        case TournamentOpened():
            if not are_sound_scheduled(_game(games, record.game), record.table_size, record.terms):
                raise InvalidRecord("No tournament can have its terms and its size of table.")
            try:
                parse_timestamp(record.starts_at or record.at)
            except ValueError:
                raise InvalidRecord("Its time is not in the calendar.") from None
        case TournamentStarted():
            _rules_of(game := _game(games, record.game), record.rules_version)
            _require_known_house_rules(record.house_rules)
            if record.house_rules < _FIRST_SCHEDULED_HOUSE_RULES:
                raise InvalidRecord("Its house rules are from before scheduled tournaments.")
            if record.dead_blinds and not game.deals_dead_blinds:
                raise InvalidRecord("It has dead blinds, which its game cannot deal.")
        case TournamentStopped(cause=cause):
            if {record.operator_id is None, record.reason is None} != {cause != "operator"}:
                raise InvalidRecord("It must name an operator and a reason just if one stopped it.")


def _require_known_house_rules(version: int) -> None:
    if version > HOUSE_RULES:
        raise _NotInstalled(f"There is no version {version} of the house rules in this release.")


def _game(games: Registry, game_id: str) -> HostedGame:
    if game_id not in games:
        raise _NotInstalled(f"The game {game_id[:40]!r} is not installed here. Install its plugin.")
    return games[game_id]


def _check_hand(game: HostedGame, record: HandRecord) -> Json | None:
    """Replays it by its game's rules. Gives what the hand carries over to the next of its match."""
    _check_table(game, record)
    if record.void:
        _check_void(record, record.void)
    if not record.deal.deck:
        cause = record.void.cause if record.void else None
        if record.actions or cause not in ("damaged", "deck_mismatch", "operator"):
            raise InvalidRecord("It has no deck, and no fault that would explain that.")
        return None
    if record.rules is None or record.options is None:
        raise InvalidRecord("It has a deck, but no rules or no options.")
    _check_deck(record)
    hand = record.played()
    _check_terms(game, hand)
    if record.void and not record.actions:
        return None  # The deal itself may be what failed.
    outcome = _replay(game, hand).outcome
    if record.void:
        if outcome:
            raise InvalidRecord("It is recorded as voided while open, yet its actions finish it.")
        return None
    if outcome is None:
        raise InvalidRecord("It is recorded as settled, yet its actions do not finish it.")
    for each in record.players:
        if each.stack_after != outcome.stacks[each.seat]:
            raise InvalidRecord(
                f"The payout is wrong: seat {each.seat} ends with {each.stack_after:,}, but "
                f"the rules give {outcome.stacks[each.seat]:,}."
            )
    if not same_json(record.result, outcome.result):
        raise InvalidRecord(
            "Its result is not the one that the rules give for its deck and actions."
        )
    return outcome.carry


def _check_match_start(game: HostedGame, started: MatchStarted) -> None:
    players, version = started.players, started.rules_version
    if game.spec.room is None:
        raise InvalidRecord(f"{game.spec.name} is not played in matches.")
    if tournament_of(started.match_id) or tournament_of(started.room_id):
        raise InvalidRecord("It has the id of a scheduled tournament, or of one of its tables.")
    _check_seats(players)
    rules = _rules_of(game, version)
    if started.version > 2 or started.terms is not None or started.seats:
        _check_room_terms(game, started)
        return
    buy_in = game.plugin.stakes(Setup(version, rules)).commit
    if any(each.stack != buy_in for each in players):
        raise InvalidRecord(f"Every seat must buy in for {buy_in:,} coins.")
    if not started.hands:
        raise InvalidRecord("A match without terms has a fixed number of hands.")
    # A plugin need not say what its matches were under earlier rules.
    if (room := game.spec.room_under(version)) and (
        started.hands != room.hands or not room.min_seats <= len(players) <= room.max_seats
    ):
        raise InvalidRecord(
            f"A match has {room.hands} hands, and {room.min_seats} to {room.max_seats} seats."
        )


def _check_room_terms(game: HostedGame, started: MatchStarted) -> None:
    players, seats = started.players, started.seats
    # A listed room and a house table are public, and came with version 3.
    is_too_old = started.visibility == "public" and started.house_rules < 3
    if is_too_old or not are_sound(game, seats, started.terms or {}):
        raise InvalidRecord("No room can have its terms.")
    _require_known_house_rules(version := started.house_rules)
    format = format_of(started)
    if started.hands != format.hand_limit:
        raise InvalidRecord("It and its terms disagree on its number of hands.")
    if started.house_table or started.left_with:
        _check_house_table(started, format)
    charged_in_full = (each for each in players if not (started.house_table and each.player_id))
    if any(each.stack != format.starting_stack for each in charged_in_full):
        raise InvalidRecord(f"Every seat must begin with {format.starting_stack:,} chips.")
    people = [each for each in players if each.player_id]
    filled = len(players) == seats if format.computers else len(players) == len(people) > 1
    if not (people and filled) or any(each.seat >= seats for each in players):
        raise InvalidRecord("Its players are not those that its terms would seat.")
    # A game may have learnt to deal dead blinds since, but cannot have forgotten.
    may_be_dead = version > 2 and format.moves_the_big_blind and game.deals_dead_blinds
    if started.dead_blinds and not may_be_dead:
        raise InvalidRecord("It has dead and posted blinds, which it cannot have.")
    if (started.seat_draw is not None) != (version > 2 and format.draws_seats):
        raise InvalidRecord("A tournament's seats are drawn, and no other game's.")
    if started.seat_draw:
        _check_seat_draw(started.seat_draw, players)


def _check_house_table(started: MatchStarted, format: Format) -> None:
    stacks = [each.stack for each in started.players if each.player_id]
    is_public = started.house_table and started.visibility == "public"
    if not (is_public and isinstance(format, CashGame) and len(stacks) == 1):
        raise InvalidRecord("A house table is a public cash game, which one person opens.")
    if stacks[0] not in format.buy_in_range(started.left_with):
        raise InvalidRecord(f"It opens with {stacks[0]:,} chips, which its terms do not allow.")


def _check_seat_draw(draw: SeatDraw, players: Sequence[RecordedSeat]) -> None:
    if commitment_to(draw.secret) != draw.commitment:
        raise InvalidRecord("Its seat draw's secret does not match its commitment.")
    seated = [each.player_id for each in sorted(players, key=lambda each: each.seat)]
    if drawn_order(draw) != seated:
        raise InvalidRecord("Its players are not in the seats that its seat draw gives.")


def _check_seats(players: Sequence[RecordedSeat]) -> None:
    seats = [each.seat for each in players]
    people = [each.player_id for each in players if each.player_id]
    if not seats or len(set(seats)) < len(seats) or len(set(people)) < len(people):
        raise InvalidRecord("Its players must each have one seat of their own.")
    if any((each.kind == "human") != bool(each.player_id) for each in players):
        raise InvalidRecord("A person must have a player id, and a computer none.")


def _rules_of(game: HostedGame, version: int) -> Json:
    if version > game.spec.rules_version:
        raise _NotInstalled(
            f"It was played under version {version} of the rules, newer than this release. "
            "Upgrade, then verify again."
        )
    if version not in game.spec.rulebook:
        raise InvalidRecord(f"{game.spec.name} has no rules version {version}.")
    return game.spec.rulebook[version]


def _check_table(game: HostedGame, record: HandRecord) -> None:
    _check_seats(record.players)
    kinds = {each.seat: each.kind for each in record.players}
    if game.spec.room:
        if record.match_id is None or record.hand_number is None:
            raise InvalidRecord("It belongs to no match, though its game is played in rooms.")
    elif (
        kinds != {0: "human"}
        or (record.match_id, record.hand_number, record.carried_in) != (None,) * 3
    ):
        raise InvalidRecord("A house hand has one person, in seat 0, and no match.")
    if tournament_of(record.match_id) and record.deal.deck and not record.for_chips:
        raise InvalidRecord("It is a tournament's hand, yet it says that its chips are coins.")
    if (record.status == "voided") != (record.void is not None):
        raise InvalidRecord("A voided hand must give its cause, and a settled one none.")
    at_the_table = {
        "human": ("person", "cover") if game.spec.room else ("person",),
        "computer": ("computer",),
    }
    for number, each in enumerate(record.actions, 1):
        if each.by not in at_the_table.get(kinds.get(each.seat, ""), ()):
            raise InvalidRecord(
                f"Action {number} is by a {each.by}, but none had seat {each.seat}."
            )


def _check_void(record: HandRecord, void: RecordedVoid) -> None:
    if record.result is not None or any(
        each.stack_after != each.stack_before for each in record.players
    ):
        raise InvalidRecord("It was voided, yet it has a result or a stack changed.")
    if void.cause == "cancelled" and not tournament_of(record.match_id):
        raise InvalidRecord("It was voided as cancelled, but is of no scheduled tournament.")
    if (void.cause == "operator") != (void.operator_id is not None):
        raise InvalidRecord(
            "An operator's void must name the operator, and an automatic one nobody."
        )


def _check_deck(record: HandRecord) -> None:
    deal = record.deal
    seats = [seed.seat for seed in deal.client_seeds]
    if len(set(seats)) < len(seats):
        raise InvalidRecord("A seat has more than one client seed.")
    try:
        if len(bytes.fromhex(deal.secret)) != 32:
            raise ValueError
        deck, lot = _SHUFFLER.deal(NextDeal(deal.secret, deal.commitment), deal.client_seeds)
    except ValueError:
        raise InvalidRecord("Its deck's secret does not match its commitment.") from None
    if deal.stacked:
        if sorted(deal.deck) != sorted(deck) or deal.lot >= LOTS:
            raise InvalidRecord("Its stacked deck is not the 52 cards, or its lot is too large.")
        return
    if deck != deal.deck:
        raise InvalidRecord("Its deck is not the one that its commitment and client seeds give.")
    if lot != deal.lot:
        raise InvalidRecord(f"Its lot is {deal.lot}, but the shuffle gives {lot}.")


def _check_terms(game: HostedGame, hand: Played) -> None:
    setup = hand.setup
    if not same_json(setup.rules, _rules_of(game, setup.rules_version)):
        raise InvalidRecord(f"Its rules are not version {setup.rules_version} of {game.spec.name}.")
    if game.spec.room:
        if setup.options != {} and not (setup.options and game.staking):
            raise InvalidRecord("It has options, which a hand of this game cannot have.")
        return  # Its match says what they must be.
    try:
        # Today's schema could refuse what earlier rules allowed.
        if setup.rules_version == game.spec.rules_version:
            _validate(game.spec.schemas.options or Request, setup.options)
        stake = game.plugin.stakes(setup).commit
    except Exception:
        raise InvalidRecord(f"The rules do not allow its options, {setup.options!s:.80}.") from None
    if hand.stacks[0] != stake:
        raise InvalidRecord(
            f"It began with {hand.stacks[0]:,} coins, but its options commit {stake:,}."
        )


def _validate(schema: type[Schema], data: Json) -> None:
    """The same few antes and actions come again and again, so short ones are remembered."""
    if len(text := sorted_json(data)) <= 200:
        _validate_cached(schema, text)
    else:
        load(schema, data)


@lru_cache(maxsize=4096)
def _validate_cached(schema: type[Schema], text: bytes) -> None:
    load(schema, orjson.loads(text))


def _replay(game: HostedGame, hand: Played) -> Step:
    doing = "The deal"
    try:
        step = game.plugin.deal(hand.setup, hand.stacks, hand.deck, hand.previous)
        for number, (seat, action) in enumerate(hand.actions, 1):
            doing = f"Action {number}, {action!s:.80} by seat {seat},"
            if step.to_act != seat:
                raise IllegalAction("It was not that seat's turn.")
            details = {name: value for name, value in action.items() if name != "type"}
            _validate(game.spec.schemas.actions[action["type"]], details)
            step = game.plugin.act(step.state, seat, dict(action))
    except IllegalAction as refusal:
        raise InvalidRecord(f"{doing} is illegal. {refusal}") from None
    except ValidationError:
        raise InvalidRecord(f"{doing} is not an action of this game.") from None
    except Exception as fault:
        raise InvalidRecord(f"{doing} cannot be played by the rules: {fault!r:.200}") from None
    return step
