"""Tickets, joins and blocks racing each other across real gunicorn workers."""

from functools import partial
from itertools import combinations

from tests.support.client import HOLDEM
from tests.support.scenes import on_both_databases
from tests.support.server import together
from tests.support.tables import Room

QUICK_MATCH = f"{HOLDEM}/quick-match"


@on_both_databases
def test_racing_requests_seat_nobody_twice_or_with_someone_blocked(serve, database_url):
    server = serve(database_url, workers=2, quick_match_seconds=1.5, bot_delay_seconds=600)
    a_rush_for_tickets(server.players(16, adult=True))
    for _ in range(2):
        a_cancel_against_the_sixth_ticket(server.players(6, adult=True))
        a_block_against_a_join(*server.players(2))
        a_rush_for_the_last_seat(*server.players(4))
    assert '"level":"error"' not in server.log.replace(" ", "")


def buy_ins(player):
    return [entry["reason"] for entry in player.every("/v1/wallet/entries")].count("buy_in")


def a_rush_for_tickets(players):
    enemies = [*combinations(players[:3], 2), *zip(players[3:9], players[9:15], strict=True)]
    for blocker, blocked in enemies:
        blocker.put(f"/v1/me/blocks/{blocked.id}")

    answers = together(*[partial(player.call, "POST", QUICK_MATCH) for player in players * 2])
    for twins in zip(answers[: len(players)], answers[len(players) :], strict=True):
        taken, refused = sorted(twins, key=lambda answer: answer.status)
        assert (taken.status, refused.json["code"]) == (201, "already_seated")

    tickets = together(*[partial(player.get, QUICK_MATCH, wait=25) for player in players])
    room_of = {player: ticket["room_id"] for player, ticket in zip(players, tickets, strict=True)}
    for player, room_id in room_of.items():
        seats = player.get(f"{HOLDEM}/rooms/{room_id}")["seats"]
        seated = sorted(seat["player"]["id"] for seat in seats if seat["player"])
        assert seated == sorted(other.id for other in players if room_of[other] == room_id)
        assert (player.coins, buy_ins(player)) == ((15_000, 5000), 1)
    assert all(room_of[blocker] != room_of[blocked] for blocker, blocked in enemies)


def a_cancel_against_the_sixth_ticket(players):
    first, *_, sixth = players
    for player in players[:5]:
        player.post(QUICK_MATCH)
    cancel, _ = together(
        partial(first.call, "DELETE", QUICK_MATCH), partial(sixth.post, QUICK_MATCH)
    )
    assert (cancel.status, first.get(QUICK_MATCH)["status"], first.coins) in [
        (204, "cancelled", (20_000, 0)),
        (409, "matched", (15_000, 5000)),
    ]
    for player in players:
        player.call("DELETE", QUICK_MATCH)


def a_block_against_a_join(host, guest):
    for blocker, blocked in [(host, guest), (guest, host)]:
        table, block = Room(host), f"/v1/me/blocks/{blocked.id}"
        together(partial(blocker.put, block), partial(guest.call, "POST", table.invite))
        (seated,) = [player for player in (host, guest) if player.get("/v1/me")["active"]]
        table.post(seated, "leave")
        blocker.delete(block)


def a_rush_for_the_last_seat(host, *guests):
    table = Room(host)
    answers = together(*[partial(guest.call, "POST", table.invite) for guest in guests])
    assert sorted(answer.status for answer in answers) == [200, 409, 409]
    assert sum(len(guest.get("/v1/me")["active"]) for guest in guests) == 1
