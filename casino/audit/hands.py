"""Finished hands as auditors read them. All comes from the log, which holds no open hand."""

from collections import defaultdict
from collections.abc import Sequence

from casino.audit import search
from casino.audit.seats import counted_seats, stakes_in
from casino.audit.void_story import void_stories
from casino.core.problems import not_found
from casino.core.registry import game_named
from casino.hands import history
from casino.hands.explanation import explain
from casino.hands.names import names_in_hands
from casino.hands.recorded import as_hand, named, seated_in_hand
from casino.journal.chain import DEBT_PAYMENTS
from casino.journal.lookup import sealed_body
from casino.journal.sealer import seal
from casino.matches.recorded import CHANGES
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page
from games.contract import Json


def list_hands(casino: Casino, filters: Json, page: Page) -> Json:
    head = seal(casino)
    with casino.read() as tx:
        matching = search.Search(tx, filters, head.sequence)
        found = matching.before(tx, page.cursor, page.rows_needed)
        shown = _show(tx, found[: page.limit])
    return page.of(found, lambda row: shown[row.sequence], "sequence")


def get_hand(casino: Casino, hand_id: str) -> Json:
    seal(casino)
    with casino.read() as tx:
        found = search.find_indexed_hand(tx, hand_id)
        if found is None:
            raise not_found("finished hand")
        return _show(tx, [found])[found.sequence]


def replay_hand(casino: Casino, hand_id: str) -> Json:
    body = get_hand(casino, hand_id)
    game = game_named(casino.games, body["game"], body["rules_version"])
    with casino.read() as tx:
        hand = as_hand(game, body, seated_in_hand(tx, body))
    everyone = [each["seat"] for each in hand.players]
    if game.revealing:
        return history.replay(hand, game.revealing.reveal, everyone)
    # The fullest view that such a game offers: its one player's, or else the public's.
    seat = None if game.spec.room else hand.players[0]["seat"]
    return history.replay(hand, lambda state: game.plugin.view(state, seat).table, everyone)


def _show(tx: Tx, found: Sequence[AnyRow]) -> dict[int, Json]:
    hands: dict[int, Json] = {}
    voids: dict[int, Json] = {}
    of_match: dict[str, list[Json]] = defaultdict(list)
    payments: dict[str, list[Json]] = defaultdict(list)
    wanted = {row.sequence for row in found} | search.companions(tx, found, but=CHANGES)
    for record in search.read_records(tx, wanted):
        body = {**sealed_body(record), "sequence": record.sequence, "hash": record.hash}
        if record.type in ("hand", "void"):
            (hands if record.type == "hand" else voids)[record.sequence] = body
        elif record.type in DEBT_PAYMENTS:
            payments[body["hand_id"]] += body["transactions"]
        else:
            of_match[body["match_id"]] += body["transactions"]
    names = names_in_hands(tx, hands.values())
    later = {row.sequence: voids[row.voided_in] for row in found if row.voided_in in voids}
    stories = void_stories(tx, hands, later)
    shown = {}
    for row in found:
        hand, void, story = hands[row.sequence], later.get(row.sequence), stories.get(row.sequence)
        game = game_named(tx.casino.games, hand["game"], hand["rules_version"])
        players = named(hand["players"], names[hand["id"]], "stack_before")
        own = hand["transactions"]
        undone = void["transactions"] + payments[hand["id"]] if void else []
        shown[row.sequence] = {
            **hand,
            "stakes": stakes_in(hand),
            "status": "voided" if void else hand["status"],
            "names": [each["player"] for each in players if each["player"]],
            "seats": counted_seats(hand, names[hand["id"]], voided=story is not None),
            "explanation": explain(as_hand(game, hand, players), None),
            "later_void": void,
            "void_story": story,
            "transactions": own + of_match[row.match_id] + undone,
            "hand_transactions": own + undone,
            "match_transactions": of_match[row.match_id],
        }
    return shown
