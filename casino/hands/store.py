"""Saves and loads hands. Checksums tell a damaged hand from a sound one before any rule runs."""

from hashlib import sha256
from typing import Any

import orjson
from sqlalchemy import bindparam, insert, literal_column, select, update

from casino.core.canonical import to_json
from casino.core.problems import newer_release
from casino.core.shuffle import NextDeal
from casino.hands.hand import Hand, Terms
from casino.hands.models import HandRow
from casino.storage.context import Tx
from casino.storage.models import AnyRow

FORMAT_VERSION = 1

# Spelt out, not bound, or neither database would use the partial index.
IS_OPEN = HandRow.status == literal_column("'open'")

_FIND = select(HandRow).where(HandRow.id == bindparam("hand"))
_LOCK = _FIND.with_for_update()
_INSERT = insert(HandRow).execution_options(batched=True)
_UPDATE = update(HandRow).where(HandRow.id == bindparam("hand")).execution_options(batched=True)


def find_hand(tx: Tx, hand_id: str, *, lock: bool = False) -> AnyRow | None:
    return tx.first(_LOCK if lock else _FIND, hand=hand_id)


def read_hand(tx: Tx, row: AnyRow) -> Hand:
    game = tx.casino.games.get(row.game)
    if game is None or row.version > FORMAT_VERSION or row.rules_version > game.spec.rules_version:
        raise newer_release()
    terms = sound_terms(row)
    return Hand(
        game=game,
        id=row.id,
        rules_version=row.rules_version,
        owner_id=row.owner_id,
        match_id=row.match_id,
        number=row.number,
        opened_at=row.opened_at,
        drawn=NextDeal(str(row.secret), str(row.commitment)),  # SQLite lets damage change a type.
        terms=terms,
        play=_sound(row.play, row.play_checksum, row.id) if terms else None,
        status=row.status,
        finished_at=row.finished_at,
        void=orjson.loads(row.void) if row.void else None,
    )


def sound_terms(row: AnyRow) -> Terms | None:
    covered = (row.id, row.rules_version, row.secret, row.commitment)
    terms: Terms | None = _sound(row.terms, row.terms_checksum, *covered)
    return terms


def insert_hand(tx: Tx, hand: Hand) -> None:
    terms = to_json(hand.terms)
    tx.run(
        _INSERT,
        id=hand.id,
        version=FORMAT_VERSION,
        game=hand.game.spec.id,
        rules_version=hand.rules_version,
        owner_id=hand.owner_id,
        match_id=hand.match_id,
        number=hand.number,
        opened_at=hand.opened_at,
        secret=hand.drawn.secret,
        commitment=hand.drawn.commitment,
        terms=terms,
        terms_checksum=_checksum(terms, hand.id, hand.rules_version, *hand.drawn),
        **_play(hand),
        **_standing(hand),
    )


def update_hand(tx: Tx, hand: Hand) -> None:
    # What is damaged stays as it was found, as evidence. An open hand's indexed status is left
    # alone, which spares the index a write.
    changes = {**(_play(hand) if hand.play else {}), **({} if hand.is_open else _standing(hand))}
    tx.run(_UPDATE, hand=hand.id, **changes)


def _play(hand: Hand) -> dict[str, str]:
    play = to_json(hand.play)
    return {"play": play, "play_checksum": _checksum(play, hand.id)}


def _standing(hand: Hand) -> dict[str, Any]:
    void = to_json(hand.void) if hand.void else None
    return {"status": hand.status, "finished_at": hand.finished_at, "void": void}


def _checksum(*parts: object) -> str:
    return sha256(" ".join(map(str, parts)).encode()).hexdigest()[:32]


def _sound(text: str, checksum: str, *covered: object) -> Any:
    return orjson.loads(text) if _checksum(text, *covered) == checksum else None
