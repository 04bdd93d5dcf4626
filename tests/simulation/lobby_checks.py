"""What the lobby must show (O3), worked out from the stored rooms themselves.

With no request under way. A `reader_id` is None for someone without a token.
"""

import json

from tests.simulation.house_checks import BIG_BLINDS, SEATS, tables_for
from tests.simulation.stored import people_at
from tests.simulation.terms import USUAL

OFFERED_FOR = 300_000
"""After anyone in a listed room's lobby was last heard."""


def check_lobby(lobby, checker, reader_id, now):
    rooms, clubs = checker.rooms, checker.clubs
    mine = {id_: roles[reader_id] for id_, roles in clubs.items() if reader_id in roles}
    assert {each["id"]: each["role"] for each in lobby["clubs"]} == mine

    (holdem,) = (each for each in lobby["games"] if each["id"] == "holdem")
    playing = (*checker.running.values(), *checker.tables.values())
    assert holdem["people"] == sum(len(people_at(room)) for room in playing)

    assert [each["id"] for each in lobby["house_tables"]] == list(BIG_BLINDS)
    for shown in lobby["house_tables"]:
        _check_stakes(shown, checker, reader_id)

    of_clubs = [id_ for id_, room in rooms.items() if room["club_id"] in mine]
    check_tables(lobby["tables"], of_clubs + listed_rooms(checker, now), checker, reader_id)
    assert not lobby["more_tables"]  # The crowd is too small to list more than a page of them.


def listed_rooms(checker, now):
    """Without those that everyone has left, or forgotten."""
    heard = checker.database.rows(
        f"SELECT room_id FROM presence WHERE heard_at > {now - OFFERED_FOR}"
    )
    return [
        id_
        for id_, room in checker.rooms.items()
        if room["listed"] and ((id_,) in heard if room["status"] == "lobby" else people_at(room))
    ]


def check_tables(tables, room_ids, checker, reader_id):
    """They are those rooms, but for any that a block hides."""
    unblocked = [id_ for id_ in room_ids if _is_unblocked(checker.rooms[id_], checker, reader_id)]
    organised = [id_ for id_ in room_ids if _organises(checker.rooms[id_], checker, reader_id)]
    due = {*unblocked, *organised}
    assert sorted(each["id"] for each in tables) == sorted(due)
    for shown in tables:
        room = checker.rooms[shown["id"]]
        assert (shown["people"], shown["seats"]) == (len(people_at(room)), room["size"])
        assert (shown["club_id"], shown["under_way"]) == (
            room["club_id"],
            room["status"] != "lobby",
        )
        free_seats = _free_seats(room, reader_id) if shown["id"] in unblocked else 0
        assert shown["free_seats"] == free_seats
        assert shown["terms"]["buy_in"] == (room["terms"] or USUAL)["buy_in"]
        if reader_id:
            assert [each["id"] for each in shown["players"]] == people_at(room)
            host = {each["seat"]: each["id"] for each in room["members"]}.get(room["creator"])
            assert (shown["host"] or {}).get("id") == (host if host in people_at(room) else None)


def check_nobody_is_named(answer, database):
    text = json.dumps(answer)
    for player in database.rows("SELECT id, name FROM players"):
        assert player.id not in text and player.name not in text, "A stranger was told a name."


def _check_stakes(shown, checker, reader_id):
    at_stakes = [room for room in checker.rooms.values() if room["house_table"] == shown["id"]]
    tables = [room for room in at_stakes if _is_unblocked(room, checker, reader_id)]
    assert (shown["people"], shown["seats"]) == (sum(len(people_at(e)) for e in tables), SEATS)
    if reader_id is None or any(reader_id in _members(room) for room in tables):
        return
    suitable = tables_for(checker, reader_id, shown["id"])
    best = [checker.rooms[id_] for id_ in suitable if suitable[id_] == max(suitable.values())]
    previews = [(people_at(room), _free_seats(room, reader_id)) for room in best]
    preview = [each["id"] for each in shown["players"]], shown["free_seats"]
    assert preview in previews if best else shown["free_seats"] == SEATS, (preview, previews)


def _organises(room, checker, reader_id):
    return checker.clubs.get(room["club_id"], {}).get(reader_id) in ("owner", "organiser")


def _is_unblocked(room, checker, reader_id):
    there = _members(room)
    blocks = (pair for pair in checker.blocks if reader_id in pair)
    return reader_id in there or all(there.isdisjoint(pair) for pair in blocks)


def _members(room):
    return {each["id"] for each in room["members"]}


def _free_seats(room, reader_id):
    match = room["match"] if room["status"] != "lobby" else None
    if reader_id in (*room["removed"], *(match["removed"] if match else ())):
        return 0
    if match and (match["ending"] or (room["terms"] or USUAL)["format"] != "cash"):
        return 0
    return room["size"] - len(room["members"])
