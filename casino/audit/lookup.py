"""What the text in an auditor's one search box is the id or the whole name of."""

from sqlalchemy import select

from casino.audit.filters import game_of_match, player_named
from casino.audit.players import get_player
from casino.audit.search import find_indexed_hand
from casino.hands.models import HandRow
from casino.journal.sealer import seal
from casino.storage.context import Casino, Tx
from games.contract import Json


def look_up(casino: Casino, text: str) -> Json:
    seal(casino)
    with casino.read() as tx:
        nothing: Json = {"player": None, "hand_id": None, "match_id": None, "warnings": []}
        return nothing | _found(tx, text.strip())


def _found(tx: Tx, text: str) -> Json:
    if find_indexed_hand(tx, text):
        return {"hand_id": text}
    if tx.first(select(HandRow.id).where(HandRow.id == text)):
        return {"warnings": ["That hand is not in the log yet. It will be once it has finished."]}
    if game_of_match(tx, text):
        return {"match_id": text}
    if player_id := player_named(tx, text):
        return {"player": get_player(tx, player_id)}
    return {}
