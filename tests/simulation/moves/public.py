"""The seeded crowd at the house's tables, in listed rooms and in the lobby (O1 to O3)."""

from tests.simulation.crowd import TASTES, any_action
from tests.simulation.house_checks import BIG_BLINDS, buy_in_range, tables_for
from tests.simulation.lobby_checks import (
    check_lobby,
    check_nobody_is_named,
    check_tables,
    listed_rooms,
)
from tests.simulation.terms import any_room
from tests.support.client import HOLDEM

MUST_REACH = (
    *("house tables opened", "house tables joined", "house tables chosen among"),
    *("house tables passed over for a block", "hops", "chips brought to another house table"),
    *("into a house table: big", "into a house table: posted", "refused: buy_in_out_of_range"),
    "house tables joined between hands",
    *("rooms listed", "listed rooms joined", "listed rooms watched", "listed rooms started"),
    *("adulthood withdrawn at a public table", "refused: adults_only"),
    *("lobbies read", "lobbies read without a token", "lobbies streamed"),
)
SHY = TASTES | {"fold": 100}
NO_PLACE = ("already_seated", "too_many_games_left", "insufficient_coins")


def sit_with_the_house(crowd):
    (stakes,) = crowd.rng.choices(list(BIG_BLINDS), [6, 1, 1])
    _arrive(crowd, stakes, 1)
    if crowd.rng.random() < 0.7:
        _see_a_hand_out(crowd, stakes)
    _arrive(crowd, stakes, crowd.rng.randint(2, 3))


def _see_a_hand_out(crowd, stakes):
    """So that people also arrive between hands, when only one can have the next big blind."""
    crowd.check()
    tables = _public_rooms(crowd, "house_table")
    at_stakes = (each for each in tables if _stored(crowd, each[0])["house_table"] == stakes)
    url, members = next(at_stakes, (None, []))
    for player in members * 5:
        if not (room := crowd.look(player, url)) or room["status"] != "playing":
            return
        if room["hand"]["legal_actions"]:
            crowd.ask(player, "POST", f"{url}/actions", any_action(room["hand"], crowd.rng, SHY))
        crowd.world.clock.advance(3)


def _arrive(crowd, stakes, people):
    for player in crowd.free()[:people] + crowd.awake()[:1]:
        _sit(crowd, player, stakes, crowd.rng.choice([*buy_in_range(stakes).values()]))


def hop(crowd):
    """Leave, perhaps block someone so as to be sent elsewhere, and try to come back with less."""
    if not _public_rooms(crowd, "house_table"):
        sit_with_the_house(crowd)
        crowd.check()
    for url, (player, *others) in _public_rooms(crowd, "house_table")[:1]:
        if not (room := crowd.look(player, url)):
            return
        crowd.ask(player, "POST", f"{url}/leave")
        if others and crowd.rng.random() < 0.7:
            crowd.catch_up()
            crowd.ask(player, "PUT", f"/v1/me/blocks/{others[0].id}")
        stakes = room["house_table"]
        seated = _sit(crowd, player, stakes, buy_in_range(stakes)["least"])
        if not seated and crowd.refusal["code"] == "buy_in_out_of_range":
            seated = _sit(crowd, player, stakes, crowd.refusal["least"])
        if seated and seated["id"] != room["id"]:
            crowd.tally["hops"] += 1
            _arrive(crowd, stakes, 2)  # They may now have two tables to be given.


def _sit(crowd, player, stakes, amount):
    """O1's choice can be foretold only if no table has steps overdue, so mostly none has."""
    is_foretold = crowd.rng.random() < 0.8
    crowd.catch_up() if is_foretold else crowd.check()
    checker, body = crowd.checker, {"amount": amount, "post_blind": crowd.rng.random() < 0.5}
    before, suitable = set(checker.rooms), tables_for(checker, player.id, stakes)
    with_room = tables_for(checker, None, stakes)
    room = crowd.ask(player, "POST", f"{HOLDEM}/house-tables/{stakes}/seat", body)
    if room is None:
        why = crowd.refusal.get("reason") or crowd.refusal["code"]
        is_minor = player.id in checker.minors
        assert why in (*NO_PLACE, "buy_in_out_of_range", "finishing", "adults_only" * is_minor)
        return None
    assert player.id not in checker.minors and room["house_table"] == stakes
    assert (room["creator"], room["invite_code"], room["visibility"]) == (None, None, "public")
    if room["id"] in before:
        assert not is_foretold or suitable[room["id"]] == max(suitable.values()), "Not the fullest."
        crowd.tally["house tables joined"] += 1
        crowd.tally["house tables joined between hands"] += room["status"] == "review"
        crowd.tally["house tables chosen among"] += is_foretold and len({*suitable.values()}) > 1
    else:
        crowd.check()
        assert tables_for(checker, player.id, stakes).keys() <= {room["id"]}, "One had room."
        assert room["hand"]["id"] in checker.hands, "A new table did not deal at once."
        crowd.tally["house tables opened"] += 1
    crowd.tally["house tables passed over for a block"] += is_foretold and suitable != with_room
    return room


def list_a_room(crowd):
    for host in crowd.free()[:1]:
        asked = any_room(crowd.rng) | {"listed": True}
        if room := crowd.ask(host, "POST", f"{HOLDEM}/rooms", asked):
            assert host.id not in crowd.checker.minors and room["visibility"] == "public"
            crowd.tally["rooms listed"] += 1
            url = f"{HOLDEM}/rooms/{room['id']}"
            _walk_in(crowd, url)
            if crowd.rng.random() < 0.7 and start(crowd, url, host):
                crowd.tally["listed rooms started"] += 1


def join_or_watch(crowd):
    for url, _ in _public_rooms(crowd, "listed"):
        _walk_in(crowd, url)
    for url, _ in crowd.rooms("lobby", "playing", "review"):
        if not ((room := _stored(crowd, url))["listed"] or room["club_id"]):
            way = crowd.rng.choice(["join", "watch"])
            crowd.expect("not_found", crowd.rng.choice(crowd.players), "POST", f"{url}/{way}")


def _walk_in(crowd, url):
    for player in crowd.free()[: crowd.rng.randint(1, 3)]:
        if room := crowd.ask(player, "POST", f"{url}/join"):
            assert player.id not in crowd.checker.minors
            crowd.tally["listed rooms joined"] += 1
            if room["you_may_buy"]:
                crowd.buy(player, url, room)
    for watcher in crowd.awake()[:2]:
        if (room := crowd.ask(watcher, "POST", f"{url}/watch")) and room["you_are_watching"]:
            assert watcher.id not in crowd.checker.minors and room["invite_code"] is None
            crowd.stream(watcher, f"room:{room['id']}")
            crowd.tally["listed rooms watched"] += 1
            crowd.ask(watcher, "POST", f"{url}/leave")


def start(crowd, url, starter):
    for player in dict(crowd.rooms("lobby")).get(url, ()):
        crowd.ask(player, "POST", f"{url}/ready")
    return crowd.ask(starter, "POST", f"{url}/start")


def change_adulthood(crowd):
    """One at a time goes without it, and tries the public tables."""
    crowd.catch_up()  # A hand that was due to be dealt was dealt to them as they were.
    for player in crowd.players:
        if player.id in crowd.checker.minors:
            crowd.ask(player, "PATCH", "/v1/me", {"adult": True})
    rooms = _public_rooms(crowd, "listed") + _public_rooms(crowd, "house_table")
    player = crowd.rng.choice(crowd.rng.choice(rooms)[1] if rooms else crowd.players)
    crowd.ask(player, "PATCH", "/v1/me", {"adult": False})
    crowd.tally["adulthood withdrawn at a public table"] += bool(rooms)
    crowd.play()
    assert not _sit(crowd, player, "5-10", 200)
    assert not crowd.ask(player, "POST", f"{HOLDEM}/rooms", {"seats": 2, "listed": True})


def read_the_lobby(crowd):
    visitor, player = crowd.world.visitor, crowd.rng.choice(crowd.players)
    checker, now = crowd.checker, crowd.world.clock.now
    crowd.check()
    for how, reader, lobby in (
        ("read without a token", visitor, crowd.ask(visitor, "GET", "/v1/lobby")),
        ("read", player, crowd.ask(player, "GET", "/v1/lobby")),
        ("streamed", player, crowd.stream(player, "lobby")),
    ):
        check_lobby(lobby, checker, reader.id, now)
        paged = reader.every("/v1/lobby/tables", limit=1)
        check_tables(paged, listed_rooms(checker, now), checker, reader.id)
        if reader is visitor:
            check_nobody_is_named([lobby, paged], checker.database)
        crowd.tally[f"lobbies {how}"] += bool(lobby["tables"])
    assert visitor.call("GET", "/v1/stream", follow="lobby").status == 401


def _public_rooms(crowd, kind):
    rooms = crowd.rooms("lobby", "playing", "review")
    return [(url, members) for url, members in rooms if _stored(crowd, url)[kind]]


def _stored(crowd, url):
    """As of the last check."""
    return crowd.checker.rooms[url.rpartition("/")[2]]
