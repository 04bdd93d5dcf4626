"""The seeded crowd's operator grants coins (W4), and strangers try a closed casino (G4)."""

from dataclasses import dataclass

from tests.support.client import Client

MUST_REACH = (
    "notices checked: granted",
    *(f"sign-ups by a live invite: {kind}" for kind in ("operator", "room", "club")),
    *(f"sign-ups refused: {kind}" for kind in ("operator", "room", "club", "none")),
)
WEEK = 7 * 86_400_000


@dataclass
class Invite:
    code: str
    uses_left: int
    expires_at: int


def grant(crowd):
    """A debtor comes first, since the grant must go to their debt (V4)."""
    owing = {row.player_id for row in crowd.rows("SELECT player_id FROM wallets WHERE owed > 0")}
    player = crowd.rng.choice([each for each in crowd.players if each.id in owing] or crowd.players)
    body = {"amount": crowd.rng.choice([1, 777, 10_000]), "reason": "A prize."}
    with crowd.telling("granted", [player]):
        crowd.expect(None, crowd.operator, "POST", f"/v1/operator/players/{player.id}/grants", body)


def sign_up(crowd):
    """With live and dead invites of each kind, and with none."""
    crowd.catch_up()
    rng, stored = crowd.rng, crowd.checker.database.rooms()
    invite = _operators_invite(crowd)
    is_live = invite.uses_left > 0 and crowd.world.clock.now < invite.expires_at
    _knock(crowd, "operator", invite.code, is_live)
    invite.uses_left -= is_live
    rooms = [stored[id_] for id_ in crowd.told.rooms]
    of_rooms = {room["status"] != "closed": room["invite_code"] for room in rooms}
    of_clubs = {code == club.live_code: code for club in crowd.clubs for code in club.codes}
    for kind, latest in (("room", of_rooms), ("club", of_clubs)):
        for is_live, code in latest.items():
            _knock(crowd, kind, code, is_live)
    _knock(crowd, "none", rng.choice([None, "0" * 24]), False)


def _operators_invite(crowd):
    if crowd.invites and crowd.rng.random() < 0.6:
        return crowd.rng.choice(crowd.invites)
    uses, path = crowd.rng.randint(1, 2), "/v1/operator/invites"
    made = crowd.operator.post(path, {"reason": "A friend.", "uses": uses})
    if crowd.rng.random() < 0.2:
        crowd.expect(None, crowd.operator, "DELETE", f"{path}/{made['id']}")
        uses = 0
    crowd.invites.append(Invite(made["code"], uses, crowd.world.clock.now + WEEK))
    return crowd.invites[-1]


def _knock(crowd, kind, code, is_live):
    body = {"name": f"Newcomer {len(crowd.told.players)}"} | ({"invite": code} if code else {})
    refusal = None if is_live else "invite_required"
    crowd.expect(refusal, Client(crowd.world), "POST", "/v1/players", body)
    crowd.tally[f"sign-ups {'by a live invite' if is_live else 'refused'}: {kind}"] += 1
