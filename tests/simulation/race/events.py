"""Rooms' events: what anyone was shown is stored as shown, and was meant for them."""

import json
from collections import Counter

from tests.support.rows import as_text


class EventWatch:
    def __init__(self, database):
        self._database = database
        self._shown, self._reactions, self._streamed = [], [], []

    def note(self, player_id, method, path, answer):
        """For every request that succeeded."""
        if answer and "events" in answer and "resync" in answer:
            cursors = [event["cursor"] for event in answer["events"]]
            assert cursors == sorted(set(cursors)) and not answer["resync"]
            self._shown += [(player_id, answer["id"], event) for event in answer["events"]]
            if method == "POST" and path.endswith("/reactions"):
                self._reactions.append(answer["id"])

    def note_streamed(self, player_id, after, room):
        self.note(player_id, "GET", "/v1/stream", room)
        assert room["cursor"] >= after, "The room went back in time."
        told = [event["cursor"] for event in room["events"]]
        self._streamed.append((player_id, room["id"], range(after + 1, room["cursor"] + 1), told))

    def check_in_full(self):
        """With no request under way."""
        stored, latest, reactions = {}, Counter(), Counter()
        for room_id, events in self._saves():
            for audience, event in events:
                latest[room_id] += 1
                assert event["cursor"] == latest[room_id], "A room's events skip or repeat."
                stored[room_id, event["cursor"]] = audience, event
                reactions[room_id] += event["type"] == "reaction"
        for player_id, room_id, event in self._shown:
            audience, as_stored = stored[room_id, event["cursor"]]
            assert _nameless(event) == as_stored and audience in (None, player_id)
        for player_id, room_id, cursors, told in self._streamed:
            due = [each for each in cursors if stored[room_id, each][0] in (None, player_id)]
            assert told == due, "A stream lost or repeated an event."
        assert reactions == Counter(self._reactions), "A reaction was lost or doubled."

    def reached(self):
        tally = Counter()
        for _, saved in self._saves():
            events = [event for _, event in saved]
            types = {event["type"] for event in events}
            for event in events:
                if event["type"] == "seat_covered":
                    tally[f"seats covered: {event['reason']}"] += 1
                elif event["type"] == "member_left" and event["reason"] == "removed":
                    tally[_kind_of_removal(types)] += 1
                tally["seats reclaimed"] += event["type"] == "seat_reclaimed"
                tally["reactions"] += event["type"] == "reaction"
        return tally

    def _saves(self):
        rows = self._database.rows("SELECT room_id, events FROM room_events ORDER BY cursor")
        return [(row.room_id, json.loads(as_text(row.events))) for row in rows]


def _nameless(value):
    """People's names are not stored with events."""
    if isinstance(value, list):
        return [_nameless(each) for each in value]
    if not isinstance(value, dict):
        return value
    of_a_person = "name" in value and (value.keys() == {"id", "name"} or value.get("player"))
    return {key: _nameless(each) for key, each in value.items()} | (
        {"name": ""} if of_a_person else {}
    )


def _kind_of_removal(types_beside_it):
    if "match_started" in types_beside_it:
        return "starts without the creator"
    return "removals" if "invite_changed" in types_beside_it else "removals without the creator"
