"""The seeded crowd's clubs (G1, G2). The outcome of each change is foretold from the rules."""

from tests.simulation.club_checks import MOST_FOUNDED_A_DAY, MOST_OWNED, MOST_TABLES, Club
from tests.simulation.lobby_checks import check_tables
from tests.simulation.moves.public import start
from tests.simulation.terms import any_room
from tests.support.client import HOLDEM

POWERS = ("start", "pause", "resume", "remove", "end", "close")
MUST_REACH = (
    *(f"clubs {what}" for what in ("founded", "joined", "left", "handed on", "inherited")),
    *("club invites replaced", "dead club invites", "members removed from a seat"),
    *("club tables opened by sitting", "club tables opened from no seat", "club tables joined"),
    *(f"from no seat: {power}" for power in POWERS),
    "hands seen by an organiser",
    *(f"notices checked: club_{what}" for what in ("role", "removed", "renamed", "closed")),
    *(f"refused: {code}" for code in ("password_needed", "too_many_clubs", "too_many_tables")),
    *("refused: organiser_only", "refused: owner_only"),
)
ROOMS = f"{HOLDEM}/rooms"


def found(crowd):
    if club := _found(crowd, crowd.rng.choice(crowd.players)):
        _gather(crowd, club)


def _found(crowd, player):
    if sum(player is club.founder for club in crowd.clubs) >= MOST_FOUNDED_A_DAY:
        return None
    refusal = "too_many_clubs" if _owns_the_most(crowd, player) else None
    refusal = refusal if player in crowd.founders else "password_needed"
    asked = {"name": f"Club {len(crowd.clubs)}"}
    if not (made := crowd.expect(refusal, player, "POST", "/v1/clubs", asked)):
        return None
    crowd.clubs.append(Club(made["id"], player, {player: "owner"}, [made["invite_code"]]))
    crowd.tally["clubs founded"] += 1
    return crowd.clubs[-1]


def _owns_the_most(crowd, player):
    return sum(club.roles.get(player) == "owner" for club in crowd.clubs) >= MOST_OWNED


def _gather(crowd, club):
    for player in crowd.awake()[:6]:
        _join(crowd, club, player, club.live_code)


def a_club(crowd):
    """One of the oldest, so that the same few get a history. It is founded if there is none."""
    if clubs := [club for club in crowd.clubs if len(club.roles) > 1][:2]:
        return crowd.rng.choice(clubs)
    founders = (each for each in crowd.founders if not _owns_the_most(crowd, each))
    club = next(filter(None, (_found(crowd, each) for each in founders)))
    _gather(crowd, club)
    return club


def change_members(crowd):
    """Mostly it is an organiser who tries, and now and then anyone at all."""
    club, rng = a_club(crowd), crowd.rng
    for change in rng.sample([_come, _leave, _change_role, _change_role, _remove, _new_invite], 3):
        if club.roles:
            actor = rng.choice(club.organisers if rng.random() < 0.7 else crowd.players)
            change(crowd, club, actor)
            crowd.check()


def _come(crowd, club, _):
    for player in crowd.awake()[:3]:
        _join(crowd, club, player, crowd.rng.choice([club.live_code, *club.codes[-2:]]))


def _join(crowd, club, player, code):
    refusal, invite = None if code == club.live_code else "not_found", f"/v1/club-invites/{code}"
    preview = crowd.expect(refusal, crowd.world.visitor, "GET", invite)
    assert refusal or preview["members"] == len(club.roles)
    if crowd.expect(refusal, player, "POST", invite):
        crowd.tally["clubs joined"] += player not in club.roles
        club.roles.setdefault(player, "member")
    crowd.tally["dead club invites"] += bool(refusal)


def _leave(crowd, club, player):
    role, heirs = club.roles.pop(player, None), []
    if role == "owner":
        in_line = [*club.with_role("organiser"), *club.with_role("member")]
        heirs = sorted(in_line, key=lambda each: _owns_the_most(crowd, each))[:1]
    with crowd.telling("club_role", heirs):
        crowd.expect(None if role else "not_found", player, "POST", f"{club.url}/leave")
    club.roles |= dict.fromkeys(heirs, "owner")
    crowd.tally["clubs left"] += bool(role)
    crowd.tally["clubs inherited"] += len(heirs)


def _refusal(club, actor, needs):
    """Of someone who lacks the role that a change `needs`."""
    if actor not in club.roles:
        return "not_found"
    allowed = club.organisers if needs == "organiser" else club.with_role("owner")
    return None if actor in allowed else f"{needs}_only"


def _change_role(crowd, club, actor):
    role = crowd.rng.choice(["owner", "organiser", "organiser", "member"])
    for other in [each for each in crowd.awake() if each is not actor and each in club.roles][:1]:
        refusal = _refusal(club, actor, "owner")
        if not refusal and role == "owner" and _owns_the_most(crowd, other):
            refusal = "too_many_clubs"
        changed = [] if refusal or club.roles[other] == role else [other]
        with crowd.telling("club_role", changed):
            crowd.expect(
                refusal, actor, "PUT", f"{club.url}/members/{other.id}/role", {"role": role}
            )
        if changed and role == "owner":
            club.roles[actor] = "organiser"
            crowd.tally["clubs handed on"] += 1
        club.roles |= dict.fromkeys(changed, role)


def _remove(crowd, club, actor):
    """Someone at one of its tables if there is one, since they lose that seat too."""
    crowd.catch_up()
    seats = {each["id"]: room for room in _tables(crowd, club) for each in room["members"]}
    others = [each for each in crowd.awake() if each is not actor and each in club.roles]
    for other in sorted(others, key=lambda each: each.id not in seats)[:1]:
        remove_member(crowd, club, actor, other)


def remove_member(crowd, club, actor, other):
    was_seated = any(e["id"] == other.id for room in _tables(crowd, club) for e in room["members"])
    refusal = _refusal(club, actor, "organiser")
    if not refusal and other in club.organisers:
        refusal = _refusal(club, actor, "owner")
    with crowd.telling("club_removed", [] if refusal else [other]):
        crowd.expect(refusal, actor, "DELETE", f"{club.url}/members/{other.id}")
    if refusal:
        return
    del club.roles[other]
    _note_new_invite(crowd, club, actor)
    crowd.tally["members removed from a seat"] += was_seated
    for table in _tables(crowd, club):  # As they were before it
        crowd.expect("not_found", other, "POST", f"{ROOMS}/{table['id']}/join")
        crowd.expect("not_found", other, "POST", f"{HOLDEM}/invites/{table['invite_code']}")
    crowd.check()
    for table in _tables(crowd, club):
        is_there = any(each["id"] == other.id for each in table["members"])
        assert not (is_there and table["status"] == "lobby"), "They kept their seat."


def _new_invite(crowd, club, actor):
    if crowd.expect(_refusal(club, actor, "organiser"), actor, "POST", f"{club.url}/invite"):
        _note_new_invite(crowd, club, actor)
        crowd.tally["club invites replaced"] += 1


def _note_new_invite(crowd, club, member):
    code = crowd.ask(member, "GET", club.url)["invite_code"]
    assert code not in club.codes
    club.codes.append(code)


def _tables(crowd, club):
    """As of the last check."""
    rooms = crowd.checker.rooms
    return [rooms[id_] for id_ in crowd.told.rooms if rooms.get(id_, {}).get("club_id") == club.id]


def open_a_table(crowd):
    club, rng = a_club(crowd), crowd.rng
    sits = rng.random() < 0.4
    opener = rng.choice(list(club.roles) if sits or rng.random() < 0.2 else club.organisers)
    asked = any_room(rng) | {"club_id": club.id, "sit": sits}
    room = crowd.ask(opener, "POST", ROOMS, asked)
    assert sits or bool(room) == (opener in club.organisers), crowd.refusal
    if room is None:
        return
    assert (room["you"] is not None, room["visibility"]) == (sits, "private")
    crowd.tally[f"club tables opened {'by sitting' if sits else 'from no seat'}"] += 1
    url = f"{ROOMS}/{room['id']}"
    seated = _come_to(crowd, club, url)
    if seated and rng.random() < 0.8:
        starter = opener if sits else rng.choice([opener, opener, *seated])
        if (started := start(crowd, url, starter)) and started["you"] is None:
            crowd.tally["from no seat: start"] += 1
    crowd.check()
    shown = crowd.ask(opener, "GET", f"{club.url}/tables", limit=MOST_TABLES)["items"]
    check_tables(shown, [each["id"] for each in _tables(crowd, club)], crowd.checker, opener.id)


def _come_to(crowd, club, url):
    seated = []
    for player in crowd.free()[:4]:
        if player not in club.roles:
            crowd.expect(
                "not_found", player, "POST", f"{url}/{crowd.rng.choice(['join', 'watch'])}"
            )
        elif room := crowd.ask(player, "POST", f"{url}/join"):
            seated.append(player)
            if room["you_may_buy"]:
                crowd.buy(player, url, room)
    crowd.tally["club tables joined"] += len(seated)
    return seated


def organise(crowd):
    """An organiser with no seat looks at each table, and uses a power that outsiders lack."""
    if not any(room["club_id"] for room in crowd.checker.running.values()):
        open_a_table(crowd)
    crowd.catch_up()
    for club in crowd.clubs:
        for table in _tables(crowd, club)[:3]:
            url, there = f"{ROOMS}/{table['id']}", [each["id"] for each in table["members"]]
            for organiser in [each for each in club.organisers if each.id not in there][:1]:
                room = crowd.stream(organiser, f"room:{table['id']}")
                assert (room["you"], room["you_are_watching"]) == (None, True)
                crowd.tally["hands seen by an organiser"] += room["status"] == "playing"
                powers = ["remove", "close"] if room["status"] == "lobby" else POWERS[1:]
                for power in [each for each in powers if crowd.rng.random() < 0.6]:
                    _use(crowd, club, organiser, power, url, there)


def _use(crowd, club, organiser, power, url, there):
    way = ("POST", f"{url}/{power}")
    if power == "remove":
        way = ("DELETE", f"{url}/members/{crowd.rng.choice(there or [organiser.id])}")
    for other in [e for e in crowd.awake() if e not in club.organisers and e.id not in there][:1]:
        assert crowd.ask(other, *way) is None, f"Someone with no seat and no role could {power}."
    crowd.tally[f"from no seat: {power}"] += crowd.ask(organiser, *way) is not None


def press_the_limits(crowd):
    """And then give it all up again, so that the rest of the run has no more to check."""
    founder = crowd.rng.choice(crowd.founders)
    clubs = list(iter(lambda: _found(crowd, founder), None))
    for club in clubs[:1]:
        asked = {"seats": 2, "club_id": club.id, "sit": False}
        tables = [crowd.expect(None, founder, "POST", ROOMS, asked) for _ in range(MOST_TABLES)]
        crowd.expect("too_many_tables", founder, "POST", ROOMS, asked)
        crowd.check()
        for table in tables:
            crowd.expect(None, founder, "POST", f"{ROOMS}/{table['id']}/close")
    for club in clubs:
        _leave(crowd, club, founder)


def rename_or_close(crowd):
    club, body = a_club(crowd), {"reason": "A complaint."}
    url = f"/v1/operator/clubs/{club.id}"
    with crowd.telling("club_renamed", club.roles):
        name = f"Renamed {crowd.rng.getrandbits(32)}"
        crowd.expect(None, crowd.operator, "POST", f"{url}/rename", body | {"name": name})
    assert crowd.ask(club.organisers[0], "GET", club.url)["name"] == name
    if crowd.rng.random() < 0.6:
        with crowd.telling("club_closed", club.roles):
            crowd.expect(None, crowd.operator, "POST", f"{url}/close", body)
        club.roles = {}
        crowd.check()
        assert _tables(crowd, club) == [], "A closed club's table is open."
