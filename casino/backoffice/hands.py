"""Finished hands as auditors read them. All comes from the log, which holds no open hand."""

from collections import defaultdict
from collections.abc import Sequence

import orjson

from casino.backoffice import search
from casino.backoffice.recorded import as_hand
from casino.core.problems import newer_release, not_found
from casino.hands import history
from casino.journal.chain import FORMAT_VERSION
from casino.journal.sealer import seal
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page
from games.contract import Json, Revealing


def list_hands(casino: Casino, filters: Json, page: Page) -> Json:
    head = seal(casino)
    with casino.read() as tx:
        matching = search.Search(tx, filters, head.sequence, casino.games)
        found = matching.before(tx, page.cursor, page.rows_needed)
        shown = _show(tx, found[: page.limit])
    return page.of(found, lambda row: shown[row.sequence], "sequence")


def get_hand(casino: Casino, hand_id: str) -> Json:
    seal(casino)
    with casino.read() as tx:
        found = search.find_indexed_hand(tx, hand_id)
        if found is None or found.game not in casino.games:
            raise not_found("finished hand")
        return _show(tx, [found])[found.sequence]


def replay_hand(casino: Casino, hand_id: str) -> Json:
    body = get_hand(casino, hand_id)
    game = casino.games[body["game"]]
    if body["rules_version"] > game.spec.rules_version:
        raise newer_release()
    hand = as_hand(game, body)
    if isinstance(game, Revealing):
        return history.replay(hand, game.reveal)
    # The fullest view that such a game offers: its one player's, or else the public's.
    seat = None if game.spec.room else hand.players[0]["seat"]
    return history.replay(hand, lambda state: game.view(state, seat).table)


def body_of(record: AnyRow) -> Json:
    if record.version > FORMAT_VERSION:
        raise newer_release()
    body: Json = orjson.loads(record.body)
    return body


def _show(tx: Tx, found: Sequence[AnyRow]) -> dict[int, Json]:
    hands: dict[int, Json] = {}
    voids: dict[int, Json] = {}
    of_match: dict[str, list[Json]] = defaultdict(list)
    wanted = {row.sequence for row in found} | search.companions(tx, found)
    for record in search.read_records(tx, wanted):
        body = {**body_of(record), "sequence": record.sequence, "hash": record.hash}
        if record.type in ("hand", "void"):
            (hands if record.type == "hand" else voids)[record.sequence] = body
        else:
            of_match[body["match_id"]] += body["transactions"]
    names = search.names_in(tx, hands.values())
    for row in found:
        hand, void = hands[row.sequence], voids.get(row.voided_in)
        people = [each["player_id"] for each in hand["players"] if each["player_id"] in names]
        hand["names"] = [{"id": person, "name": names[person]} for person in people]
        hand["transactions"] += of_match[row.match_id]
        hand["later_void"] = void
        if void:
            hand["status"] = "voided"
            hand["transactions"] += void["transactions"]
    return hands
