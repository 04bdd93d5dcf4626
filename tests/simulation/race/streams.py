"""Streams amid the crowd. What they tell is checked as any answer is, and for what is missing."""

import random
from contextlib import suppress
from http.client import HTTPException
from itertools import islice

from tests.support.client import Refused
from tests.support.streams import Stream


def read_the_lobby(floor, fleet, client):
    """From a stream, or else as a plain answer."""
    with suppress(OSError, HTTPException, StopIteration):
        try:
            if client.token and random.random() < 0.5:
                with Stream(client, "lobby", host=fleet.any_server()) as stream:
                    lobby = next(stream).data
                floor.count("lobbies streamed")
                return lobby
        except Refused as refusal:
            if refusal.answer.status != 503:
                raise
    return floor.ask(client, "GET", "/v1/lobby")


class Following:
    """One player's stream of one room and their wallet, taken up again on any server."""

    def __init__(self, floor, fleet, client, room):
        self._floor, self._fleet, self._client = floor, fleet, client
        self._room_id, self._cursor = room["id"], room["cursor"]
        self._last_id = f"room:{room['id']}={room['cursor']}"
        self._entry = 0

    def read(self, messages):
        """The room as it last stood. None if it was refused, or cut off before it came."""
        room, subjects = None, (f"room:{self._room_id}", "wallet")
        asking = {"last_id": self._last_id, "host": self._fleet.any_server(), "heartbeat": 2}
        with suppress(OSError, HTTPException):
            try:
                stream = Stream(self._client, *subjects, gzip=random.random() < 0.7, **asking)
            except Refused as refusal:
                if refusal.answer.status in (404, 503):
                    return None
                raise
            with stream:
                for message in islice(stream.until_quiet(), messages):
                    self._last_id = message.id
                    self._floor.cards.check_player(self._client.id, message.data)
                    if message.event == "room":
                        self._note_room(room := message.data)
                    else:
                        self._note_wallet(message.data)
            self._floor.count("streams")
        return room

    def _note_room(self, room):
        self._floor.events.note_streamed(self._client.id, self._cursor, room)
        if room["events"]:
            self._floor.count("events streamed")
        self._cursor = room["cursor"]

    def _note_wallet(self, wallet):
        ids = [self._entry, *(int(entry["id"]) for entry in wallet["entries"])]
        assert ids == sorted(set(ids)) and not wallet["resync"], "An entry was repeated."
        if self._entry:
            since = self._floor.ask(self._client, "GET", "/v1/wallet", after=self._entry)["entries"]
            due = [each for each in since if int(each["id"]) <= int(wallet["cursor"])]
            assert wallet["entries"] == due, "An entry was lost."
        self._entry = int(wallet["cursor"])
