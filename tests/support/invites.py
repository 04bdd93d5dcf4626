"""A casino that is closed to strangers, and the ways into it."""

from itertools import count

from tests.support.client import Client

INVITES = "/v1/operator/invites"
_names = (f"Newcomer {number}" for number in count())


def make_invite(operator, reason="For a friend.", **limits):
    return operator.post(INVITES, {"reason": reason, **limits})


def try_sign_up(host, invite, name=None, **options):
    """Gives the answer, whatever it is."""
    body = {"name": name or next(_names), "invite": invite}
    return Client(host).call("POST", "/v1/players", body, **options)


def invited_player(operator, name=None):
    answer = try_sign_up(operator.host, make_invite(operator)["code"], name)
    assert answer.status == 201, answer.text
    return Client(operator.host, answer.json["token"], answer.json["player"])
