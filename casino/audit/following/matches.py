"""Each record of a match in turn, held to the ones before it."""

from collections.abc import Callable, Mapping

from casino.audit.following import rules
from casino.audit.following.followed import Followed
from casino.audit.following.holes import Hole, skip_to
from casino.audit.money import InvalidRecord
from casino.audit.temp_store import TempStore
from casino.matches import recorded
from casino.matches.recorded import who_in
from casino.matches.state import Who
from games.contract import BIG_BLIND_SEAT, Json


class Matches:
    """`note_hole` is told of the hands that a match had and the file does not."""

    def __init__(self, store: TempStore, note_hole: Callable[[Hole], None]) -> None:
        self._store = store
        self._note_hole = note_hole

    def start(self, body: Json) -> None:
        if not self._store.add(body["match_id"], Followed.starting(body)):
            raise InvalidRecord("This match has already started once.")

    def hand(self, body: Json) -> None:
        match, number = self._running(body), body["hand_number"]
        if not match.could_reach(number):
            raise InvalidRecord(
                f"Its match, having had hand {match.dealt}, cannot have hand {number}."
            )
        before = {who_in(each): each["stack_before"] for each in body["players"]}
        if number > match.dealt + 1:
            rules.require_seated(before, match.stacks)
            self._skip(match, number - 1, before, None)
        rules.check_deal(match, body, before)
        recorded.count_hand(match.format, match.state, body)
        match.state.big_blind_seat = body.get(BIG_BLIND_SEAT, match.state.big_blind_seat)
        match.unsure = [each for each in match.unsure if each not in before]
        match.has_a_hand, match.last_cause = True, body["void"] and body["void"]["cause"]
        rules.check_outcome(match, body)
        self._store.put(body["match_id"], match)

    def change(self, kind: str, body: Json) -> None:
        """Chips bought, cashed out or taken."""
        match, finished = self._running(body), body["hands_dealt"] - body["in_hand"]
        if not match.format.open_seats:
            raise InvalidRecord("Nobody can buy chips or cash out while its match runs.")
        if finished < match.dealt or (
            match.is_over and (finished > match.dealt or not body.get("owed"))
        ):
            raise InvalidRecord(
                f"It is out of place in its match, which has had hand {match.dealt}."
            )
        if finished > match.dealt:
            is_all = kind == "cashed_out" and not (body["in_hand"] or body["owed"])
            self._skip(match, finished, {who_in(body): body["amount"]} if is_all else {}, body)
        rules.check_change(match, kind, body)
        recorded.count_change(match.state, kind, body)
        match.held += body["amount"] if kind == "chips_bought" else -body["amount"]
        self._store.put(body["match_id"], match)

    def settle(self, body: Json) -> None:
        match, dealt = self._running(body), body["hands_dealt"]
        stacks = {who_in(each): each["stack"] for each in body["players"]}
        if [who_in(each) for each in body["players"]] != list(match.stacks):
            raise InvalidRecord("It pays other players than those who bought in.")
        if dealt != match.dealt:
            if not match.could_reach(dealt):
                raise InvalidRecord(
                    f"Its match, having had hand {match.dealt}, cannot end with hand {dealt}."
                )
            self._skip(match, dealt, stacks, body)
            match.state.voids_running = 2 * body["ended_by_void"]
        rules.check_settlement(match, body, stacks)
        match.settled = True
        self._store.put(body["match_id"], match)

    def void(self, body: Json) -> bool:
        """True if its hand may be in a stretch too long to have a hole of its own."""
        match = self._find(body)
        if not (match.settled or match.format.open_seats):
            raise InvalidRecord(
                "It voids a hand of a match whose settlement is not before it in the file."
            )
        if not match.settled and match.could_reach(body["hand_number"] or 0):
            self._skip(match, body["hand_number"], {}, body)
            self._store.put(body["match_id"], match)
        return match.has_a_long_hole and (body["hand_number"] or 0) in range(1, match.dealt + 1)

    def unsettled(self) -> dict[str, Followed]:
        running = ((name, kept) for name, kept in self._store.items() if not kept["settled"])
        return {name: Followed.from_json(kept) for name, kept in running}

    def _find(self, body: Json) -> Followed:
        kept = self._store.get(body["match_id"])
        if kept is None:
            raise InvalidRecord(
                f"The buy-in of its match, {body['match_id']}, is missing. Every export has it, "
                "even a filtered one."
            )
        if kept["started"]["game"] != body["game"]:
            raise InvalidRecord("It is of another game than its match.")
        return Followed.from_json(kept)

    def _running(self, body: Json) -> Followed:
        match = self._find(body)
        if match.settled:
            raise InvalidRecord("Its match has already settled.")
        return match

    def _skip(
        self, match: Followed, last: int, then: Mapping[Who, int], ending: Json | None
    ) -> None:
        for hole in skip_to(match, last, then, ending):
            self._note_hole(hole)
