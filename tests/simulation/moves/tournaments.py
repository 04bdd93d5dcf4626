"""The seeded crowd's scheduled tournaments (E1 to E7). The tables are small, so many move."""

from tests.simulation.crowd import RECKLESS, TASTES, any_action
from tests.simulation.moves import clubs
from tests.simulation.terms import any_tournament
from tests.simulation.tournament_checks import records
from tests.support.client import HOLDEM, Client
from tests.support.tournaments import in_seconds

MUST_REACH = (
    *records(*(f"seats_drawn, occasion {each}" for each in ("start", "entry", "break", "final"))),
    *records("player_moved", "level_started", "break_started", "clock_moved"),
    *records("tournament_withdrawn", "tournament_paused", "tournament_resumed"),
    *records("tournament_stopped, cause cancelled"),
    *records("tournament_settled, early False", "tournament_settled, early True"),
    *("re-entries", "tournaments folded from the log", "tables read by those who were moved"),
    *("tournament tables watched", "tournament tables rebuilt", "tournament hands voided"),
    *(f"at a tournament table: {command}" for command in ("away", "leave", "reclaim")),
    *("entrants suspended", "entrants erased", "entrants removed from the club"),
)
TOURNAMENTS, ROOMS = f"{HOLDEM}/tournaments", f"{HOLDEM}/rooms"


def _a_tournament(crowd):
    """As it now stands. One is scheduled if none is unfinished."""
    crowd.catch_up()
    unfinished = [each for each in crowd.checker.tournaments.values() if not each.is_over]
    return crowd.rng.choice(unfinished) if unfinished else _schedule(crowd)


def _schedule(crowd):
    rng, organiser, asked = crowd.rng, crowd.rng.choice(crowd.players), any_tournament(crowd.rng)
    asked["name"] = f"Night {len(crowd.checker.tournaments)}"
    if rng.random() < 0.5:
        asked["starts_at"] = in_seconds(crowd.world, rng.choice([2, 20]))
    if rng.random() < 0.5:
        club = clubs.a_club(crowd)
        organiser, asked["club_id"] = club.organisers[0], club.id
    made = crowd.expect(None, organiser, "POST", TOURNAMENTS, asked)
    tournament = _again(crowd, made["id"])
    others = [each for each in crowd.awake() if each is not organiser]
    for player in others[: rng.randint(5, 9)]:
        _enter(crowd, tournament, player)
    return _again(crowd, made["id"])


def _again(crowd, tournament_id):
    crowd.check()
    return crowd.checker.tournaments[tournament_id]


def _one_in_play(crowd):
    """Unless it could not be started."""
    if (tournament := _a_tournament(crowd)).status == "registering":
        _command(crowd, tournament, "start")
    return _again(crowd, tournament.id)


def _command(crowd, tournament, command):
    """By an organiser, if it still has one. Anyone else is refused."""
    runs_it = [each for each in crowd.players if each.id == tournament.row.organiser_id]
    for club in (each for each in crowd.clubs if each.id == tournament.club_id):
        runs_it = club.organisers
    way = "POST", f"{TOURNAMENTS}/{tournament.id}/{command}"
    for other in [each for each in crowd.awake() if each not in runs_it][:1]:
        assert crowd.ask(other, *way) is None, f"Someone who does not run it could {command} it."
    for organiser in runs_it[:1]:
        crowd.ask(organiser, *way)


def _enter(crowd, tournament, player):
    invite = {"invite_code": tournament.row.invite_code}
    return crowd.ask(player, "POST", f"{TOURNAMENTS}/{tournament.id}/entries", invite)


def enter_or_withdraw(crowd):
    """It may be late, or again, or too late for either."""
    tournament, player = _a_tournament(crowd), crowd.rng.choice(crowd.players)
    for each in [each for each in crowd.awake() if each.id not in tournament.seats][:3]:
        _enter(crowd, tournament, each)
    done = crowd.ask(player, "DELETE", f"{TOURNAMENTS}/{tournament.id}/entries/mine")
    after = _again(crowd, tournament.id)
    if tournament.is_in_play:
        assert done is None and tournament.entries.keys() <= after.entries.keys()
    else:
        assert player.id not in after.entries


def play(crowd):
    """A few hands. Whoever loses their seat then reads the table that they were at."""
    tournament = _one_in_play(crowd)
    for _ in range(3):
        before, tastes = tournament.seats, crowd.rng.choice([TASTES, RECKLESS])
        for room_id in sorted(set(before.values())):
            _play_hand(crowd, room_id, tastes)
            tournament = _again(crowd, tournament.id)
        for player in crowd.awake():
            if (was := before.get(player.id)) != (now := tournament.seats.get(player.id)) and was:
                _look_back(crowd, tournament, player, was, now)
        crowd.world.clock.advance(crowd.rng.choice([1, 15]))


def _play_hand(crowd, room_id, tastes):
    url, there = f"{ROOMS}/{room_id}", crowd.checker.tables.get(room_id, {"members": []})
    people = {player.id: player for player in crowd.awake()}
    players = [people[each["id"]] for each in there["members"] if each["id"] in people]
    for player in players * 4:
        room = crowd.ask(player, "GET", url, after=0)
        if not room or room["you"] is None or not room["hand"] or room["status"] == "closed":
            return
        if room["seats"][room["you"]]["covered"]:
            crowd.ask(player, "POST", f"{url}/reclaim")
        elif room["hand"]["legal_actions"]:
            action = any_action(room["hand"], crowd.rng, tastes)
            assert crowd.ask(player, "POST", f"{url}/actions", action, after=0), action
        elif room["status"] == "review":
            for each in players:
                crowd.ask(each, "POST", f"{url}/next-hand", {"hand_id": room["hand"]["id"]})
            return


def _look_back(crowd, tournament, player, was, now):
    """Every answer's cards are checked, and so are those of all the events that it goes back to."""
    left = crowd.ask(player, "GET", f"{ROOMS}/{was}", after=0)
    if now:
        crowd.ask(player, "GET", f"{ROOMS}/{now}", after=0)
        crowd.tally["tables read by those who were moved"] += bool(left)
        return
    for room_id in sorted(set(tournament.seats.values())):
        assert crowd.ask(player, "GET", f"{ROOMS}/{room_id}", after=0)["you"] is None
        crowd.tally["tournament tables watched"] += 1
    if crowd.rng.random() < 0.5:
        _enter(crowd, tournament, player)


def come_and_go(crowd):
    tournament = _one_in_play(crowd)
    seated = (each for each in crowd.awake() if each.id in tournament.seats)
    for player, command in zip(seated, ("away", "leave", "reclaim"), strict=False):
        done = crowd.ask(player, "POST", f"{ROOMS}/{tournament.seats[player.id]}/{command}")
        crowd.tally[f"at a tournament table: {command}"] += done is not None


def organise(crowd):
    tournament = _one_in_play(crowd)
    for command in [each for each in ("pause", "resume", "cancel") if crowd.rng.random() < 0.6]:
        _command(crowd, tournament, command)
        crowd.world.clock.advance(crowd.rng.choice([0, 30]))


def _is_behind(crowd, one, other):
    """So that a short run reaches both."""
    return crowd.tally[one] <= crowd.tally[other]


def upset_a_table(crowd):
    """A void or a fault costs only that table's hand, unless it is one too many (E7)."""
    tournament = _one_in_play(crowd)
    tables = {id_: crowd.checker.tables[id_] for id_ in sorted(set(tournament.seats.values()))}
    playing = {id_: room["hand_id"] for id_, room in tables.items() if room["status"] == "playing"}
    if not playing:
        return
    hand_id = playing.pop(room_id := crowd.rng.choice(list(playing)))
    if _is_behind(crowd, "tournament hands voided", "tournament tables rebuilt"):
        void = f"/v1/operator/hands/{hand_id}/void"
        crowd.expect(None, crowd.operator, "POST", void, {"reason": "A misdeal."})
        crowd.tally["tournament hands voided"] += 1
    else:
        crowd.world.sql("UPDATE rooms SET state = '{}' WHERE id = :id", id=room_id)
        crowd.checker.damaged.add(hand_id)
        crowd.visit(room_id)
        crowd.tally["tournament tables rebuilt"] += 1
    crowd.check()
    assert crowd.checker.hands[hand_id].void
    assert not any(crowd.checker.hands[each].void for each in playing.values())


def lose_an_entrant(crowd):
    """Before the start they are withdrawn, and after it their chips play on."""
    tournament = _a_tournament(crowd)
    lose = _remove_a_member if tournament.club_id and crowd.rng.random() < 0.5 else _bar_a_guest
    if player := lose(crowd, tournament):
        is_in = player.id in _again(crowd, tournament.id).entries
        assert is_in == tournament.is_in_play


def _remove_a_member(crowd, tournament):
    (club,) = (each for each in crowd.clubs if each.id == tournament.club_id)
    for member in [each for each in club.with_role("member") if each.id in tournament.entries][:1]:
        clubs.remove_member(crowd, club, club.organisers[0], member)
        crowd.tally["entrants removed from the club"] += 1
        return member
    return None


def _bar_a_guest(crowd, tournament):
    """They sign up by its invite, so that the rest of the crowd can go on as it was."""
    body = {"name": f"Guest {len(crowd.told.players)}", "invite": tournament.row.invite_code}
    if not (session := crowd.ask(Client(crowd.world), "POST", "/v1/players", body)):
        return None
    guest = Client(crowd.world, session["token"], session["player"])
    if not _enter(crowd, tournament, guest):
        return None
    crowd.done.pop()  # They may be in no position to try it again.
    url, why = f"/v1/operator/players/{guest.id}", {"reason": "A complaint."}
    if _is_behind(crowd, "entrants suspended", "entrants erased"):
        crowd.expect(None, crowd.operator, "PATCH", url, why | {"suspended": True})
        crowd.tally["entrants suspended"] += 1
    else:
        refusal = (
            "coins_committed" if tournament.is_in_play and tournament.terms["buy_in"] else None
        )
        crowd.expect(refusal, crowd.operator, "POST", f"{url}/erasure", why)
        crowd.tally["entrants erased"] += not refusal
    return guest
