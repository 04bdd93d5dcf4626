"""All that can be checked of a record without the others, which is nearly all of the work."""

import re
from typing import NamedTuple

import orjson

from casino.audit.money import InvalidRecord, check_money
from casino.audit.verify.hand import check_hand
from casino.audit.verify.limits import MOST_ENTRIES
from casino.audit.verify.match import check_start
from casino.audit.verify.reader import Record
from casino.audit.verify.shape import checked_body
from casino.core.canonical import sorted_json
from casino.core.registry import HostedGame, Registry
from casino.journal.chain import VERSIONS, record_hash, version_of
from casino.journal.checkpoint import hashed, leaf_of
from games.contract import BIG_BLIND_SEAT, Json

_HASH = re.compile("[0-9a-f]{64}")
_OF_A_HAND = ("id", "game", "status", "at", "match_id", "hand_number", "rules_version", "players")


class Faults(NamedTuple):
    """Apart, because each is told at its own point among the checks that need other records."""

    hash: str = ""
    body: str = ""
    money: str = ""


class Examined(NamedTuple):
    """What those checks need of a record. It is small, since it may come from another process."""

    line: int
    sequence: int
    type: str
    previous: str
    hash: str
    label: str
    sandbox: bool
    faults: Faults | None
    body: Json
    """A hand's has no cards, actions or result, and gains `carried_out`."""
    moves: dict[str, int]
    """What its transactions add to each account."""
    leaf: bytes
    """Hashed, for the Merkle tree."""


def examine(record: Record, games: Registry) -> Examined:
    chained = (record.line, record.sequence, record.type, record.previous, record.hash)
    place = (*chained, record.label, _is_sandbox(record))
    try:
        _check_hash(record)
    except InvalidRecord as invalid:
        return Examined(*place, Faults(hash=str(invalid)), {}, {}, b"")
    try:
        body = _checked_shape(record)
        kept = _check_rules(record.type, body, games)
    except InvalidRecord as invalid:
        return Examined(*place, Faults(body=str(invalid)), {}, {}, b"")
    try:
        check_money(record.type, body)
    except InvalidRecord as invalid:
        return Examined(*place, Faults(money=str(invalid)), kept, {}, b"")
    leaf = hashed(leaf_of(record.type, record.hash, body))
    return Examined(*place, None, kept, _moves(body), leaf)


def _check_hash(record: Record) -> None:
    try:
        body = sorted_json(record.body)
        # The reader lets no fraction through, so only a key that is not ASCII is left to refuse.
        given = orjson.Fragment(body) if body.isascii() else record.body
        digest = record_hash(record.sequence, record.type, record.version, record.previous, given)
    except TypeError:
        raise InvalidRecord(
            "It holds text or a number that no record can: it was changed."
        ) from None
    if digest != record.hash:
        raise InvalidRecord(
            "Its hash does not match its content: it was changed after it was sealed."
        )


def _checked_shape(record: Record) -> Json:
    sandbox = _is_sandbox(record)
    if record.type not in VERSIONS or version_of(record.type, record.body) != record.version:
        raise InvalidRecord(f"Format version {record.version} has no record of this type.")
    if not _HASH.fullmatch(record.previous):
        raise InvalidRecord("Its `previous` is not a hash.")
    body = checked_body(record.type, record.body)
    if any(len(each["entries"]) > MOST_ENTRIES for each in body.get("transactions", ())):
        raise InvalidRecord(
            f"It has a transaction that is over the limit of {MOST_ENTRIES} entries."
        )
    if not sandbox and (record.type == "wallet_set" or body.get("deal", {}).get("stacked")):
        raise InvalidRecord("It sets a wallet or stacks a deck, which only a sandbox can do.")
    return body


def _is_sandbox(record: Record) -> bool:
    return record.body.get("sandbox") is True


def _check_rules(kind: str, body: Json, games: Registry) -> Json:
    """Gives what to keep of the body."""
    if kind == "match_started":
        game = _game(games, body)
        check_start(game, body)
        stated = "terms" in body or game.spec.room_under(body["rules_version"]) is not None
        return body | {"size_unstated": not stated}
    if kind != "hand":
        return body
    game = _game(games, body)
    carried_out, deal = check_hand(game, body), body["deal"]
    kept = {name: body[name] for name in _OF_A_HAND}
    kept["deal"] = {"commitment": deal["commitment"], "deck": bool(deal["deck"])}
    kept["stacked"] = deal.get("stacked", False)
    kept["carried_in"], kept["carried_out"] = body["carried_in"], carried_out
    return kept | _for_its_match(game, body, carried_out) if game.spec.room else kept


def _for_its_match(game: HostedGame, body: Json, carried_out: Json | None) -> Json:
    assert game.spec.room
    covered = {each["action"].get("type") for each in body["actions"] if each["by"] == "cover"}
    kept = {
        "options": body["options"],
        "for_chips": body.get("for_chips", False),
        "void": body["void"] and {"cause": body["void"]["cause"]},
        "transactions": bool(body["transactions"]),
        "cover_played": not covered.issubset(game.spec.room.fallback_actions),
    }
    if (own := game.staking) and not body["void"]:
        kept[BIG_BLIND_SEAT] = own.big_blind_seat(carried_out)
    return kept


def _game(games: Registry, body: Json) -> HostedGame:
    if body["game"] not in games:
        raise InvalidRecord(
            f"The game {body['game'][:40]!r} is not installed here. Install its plugin."
        )
    return games[body["game"]]


def _moves(body: Json) -> dict[str, int]:
    moves: dict[str, int] = {}
    for transaction in body.get("transactions", ()):
        for entry in transaction["entries"]:
            moves[entry["account"]] = moves.get(entry["account"], 0) + entry["amount"]
    return moves
