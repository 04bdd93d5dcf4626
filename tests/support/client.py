"""An API client for tests, over the Flask test client or a real socket alike."""

import json
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partialmethod
from urllib.parse import urlencode

import pytest

STUD = "/v1/games/caribbean-stud"
HOLDEM = "/v1/games/holdem"


@dataclass
class Answer:
    status: int
    headers: object
    text: str

    @cached_property
    def json(self):
        return json.loads(self.text) if self.text else None


class Refused(AssertionError):
    def __init__(self, answer):
        super().__init__(f"{answer.status} {answer.text}")
        self.answer = answer


@contextmanager
def refused(code):
    """Expect a refusal. The dict that this yields holds the problem afterwards."""
    problem = {}
    with pytest.raises(Refused) as caught:
        yield problem
    problem.update(caught.value.answer.json)
    assert problem["code"] == code, problem


class Client:
    """`host` is a `World` or a `Server`. `get`, `post` and the rest raise `Refused` unless 2xx."""

    def __init__(self, host, token=None, player=None):
        self.host = host
        self.token = token
        self.id, self.name = (player["id"], player["name"]) if player else (None, None)

    def on(self, host):
        """The same caller on another server."""
        return Client(host, self.token, self.id and {"id": self.id, "name": self.name})

    def call(self, method, path, body=None, *, key=None, headers=None, raw=None, **query):
        sent = {"Content-Type": "application/json", **(headers or {})}
        if self.token:
            sent["Authorization"] = f"Bearer {self.token}"
        if key is not None:
            sent["Idempotency-Key"] = key
        data = raw if body is None else json.dumps(body).encode()
        given = {name.rstrip("_"): value for name, value in query.items() if value is not None}
        url = f"{path}?{urlencode(given)}" if given else path
        answer = self.host.send(method, url, sent, data)
        self.host.spec.check(method, path.partition("?")[0], answer)
        return answer

    def _succeed(self, method, path, body=None, **more):
        answer = self.call(method, path, body, **more)
        if answer.status >= 300:
            raise Refused(answer)
        return answer.json

    get = partialmethod(_succeed, "GET")
    post = partialmethod(_succeed, "POST")
    put = partialmethod(_succeed, "PUT")
    patch = partialmethod(_succeed, "PATCH")
    delete = partialmethod(_succeed, "DELETE")

    def every(self, path, **query):
        """The items of all the pages."""
        items, cursor = [], None
        while True:
            page = self.get(path, cursor=cursor, **query)
            items += page["items"]
            if (cursor := page["next"]) is None:
                return items

    @property
    def coins(self):
        """(balance, committed)"""
        wallet = self.get("/v1/wallet")
        return wallet["balance"], wallet["committed"]
