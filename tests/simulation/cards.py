"""Each card in an answer belongs to a hand, and is one that the asker may see there (H12, S3)."""

from games.contract import DECK

CARDS = set(DECK)


class CardWatch:
    """Ask it straight after the answer: it goes by how far each hand has got by then."""

    def __init__(self, database):
        self._database = database
        self._finished = {}

    def check_player(self, player_id, answer):
        # In a race, a hand that the answer shows open may have been shown down since.
        still_open = {part["id"] for part in _objects(answer) if part.get("status") == "open"}
        if (answer or {}).get("you_are_watching"):
            player_id = None
        for hand, cards in self._by_hand(answer):
            leaked = cards - _visible(hand, player_id, over=hand.id not in still_open)
            assert not leaked, f"{leaked} leaked: {answer}"

    def check_auditor(self, answer):
        for hand, cards in self._by_hand(answer):
            assert hand.status != "open", f"{cards} leaked from open hand {hand.id}."

    def _by_hand(self, answer):
        found = {}
        for hand_id, card in _cards(answer, None):
            found.setdefault(hand_id, set()).add(card)
        hands = {id_: self._finished[id_] for id_ in found if id_ in self._finished}
        if unknown := found.keys() - hands.keys() - {None}:
            with self._database.moment() as now:
                hands |= now.hands(unknown)
            self._finished.update({id_: h for id_, h in hands.items() if h.status != "open"})
        for hand_id, cards in found.items():
            assert hand_id in hands, f"{cards} leaked outside any hand: {answer}"
            yield hands[hand_id], cards


def _visible(hand, player_id, over):
    state, seat = hand.play["state"], hand.people.get(player_id)
    if hand.game == "caribbean-stud":
        dealers = state["dealer_cards"][: 5 if over and state["decision"] == "bet" else 1]
        return set() if seat is None else {*state["player_cards"], *dealers}
    open_seats = {seat, *(hand.shown_down if over else ())}
    holes = [each["cards"] for each in state["players"] if each["seat"] in open_seats]
    return set(state["board"][: (0, 3, 4, 5)[state["street"]]]).union(*holes)


def _cards(data, hand_id):
    if isinstance(data, dict):
        hand_id = data.get("hand_id") or data.get("id") or hand_id
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from _cards(item, hand_id)
    elif data in CARDS:
        yield hand_id, data


def _objects(answer):
    """Where an answer can show an open hand: as itself, or as a room's."""
    return [part for part in (answer, (answer or {}).get("hand")) if part]
