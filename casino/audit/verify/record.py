"""All that can be checked of a record without the others, which is nearly all of the work."""

import re
from functools import cache
from typing import Literal

import msgspec
import orjson
from jsonschema_rs import Draft202012Validator

from casino.audit.money import check_money
from casino.audit.verify.limits import MOST_ENTRIES
from casino.audit.verify.reader import Sealed
from casino.audit.verify.rules import check_hand, check_start
from casino.core.canonical import sorted_json
from casino.core.registry import HostedGame, Registry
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
    WalletSet,
)
from casino.matches.checks import Replay

Stage = Literal["hash", "body", "money"]
"""Each kind of fault is told at its own point among the checks that need other records."""

_HASH = re.compile("[0-9a-f]{64}")


class Examined(msgspec.Struct):
    """What those checks need of a record. It is small, since it may come from another process."""

    sealed: Sealed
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

    def require_passed(self, stage: Stage) -> None:
        if self.fault and self.fault[0] == stage:
            raise InvalidRecord(self.fault[1])


def examine(sealed: Sealed, games: Registry) -> Examined:
    found = Examined(sealed._replace(body={}), sealed.label, sealed.body.get("sandbox") is True)
    stage: Stage = "hash"
    try:
        _check_hash(sealed)
        stage = "body"
        record = found.record = _typed(sealed)
        _check_rules(record, games, found)
        stage = "money"
        if isinstance(record, MoneyRecord):
            check_money(record)
    except InvalidRecord as invalid:
        found.fault = stage, str(invalid)
    else:
        found.leaf = leaf_of(record, sealed.hash).hashed()
        if isinstance(record, HandRecord):
            record.actions, record.result = [], None
    return found


def _check_hash(sealed: Sealed) -> None:
    try:
        body = sorted_json(sealed.body)
        # The reader lets no fraction through, so only a key that is not ASCII is left to refuse.
        given = orjson.Fragment(body) if body.isascii() else sealed.body
        digest = record_hash(sealed.sequence, sealed.type, sealed.version, sealed.previous, given)
    except TypeError:
        raise InvalidRecord(
            "It holds text or a number that no record can: it was changed."
        ) from None
    if digest != sealed.hash:
        raise InvalidRecord(
            "Its hash does not match its content: it was changed after it was sealed."
        )


def _typed(sealed: Sealed) -> Record:
    """Fields that its type lacks are passed over."""
    unknown = InvalidRecord(f"Format version {sealed.version} has no record of this type.")
    if sealed.type not in RECORD_TYPES:
        raise unknown
    if not _HASH.fullmatch(sealed.previous):
        raise InvalidRecord("Its `previous` is not a hash.")
    if not (validator := _validator(sealed.type)).is_valid(sealed.body):
        fault = next(validator.iter_errors(sealed.body))
        path = ".".join(map(str, ["body", *fault.instance_path]))
        raise InvalidRecord(f"Its {path} is malformed: {fault.message:.200}.")
    record = msgspec.convert(sealed.body, RECORD_TYPES[sealed.type])
    if record.version != sealed.version:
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
        check_start(game := _game(games, record.game), record)
        found.size_is_unstated = not (record.terms or game.spec.room_under(record.rules_version))
    elif isinstance(record, HandRecord):
        carry = check_hand(game := _game(games, record.game), record)
        found.replay = replay_of(game, record, carry) if game.spec.room else None


def _game(games: Registry, game_id: str) -> HostedGame:
    if game_id not in games:
        raise InvalidRecord(f"The game {game_id[:40]!r} is not installed here. Install its plugin.")
    return games[game_id]
