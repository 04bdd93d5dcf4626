"""Keeps a guest's token in a cookie, so that the page can sign them in again (A8).

Safari deletes whatever a script stored after a week with no visit, but not a cookie that the server
set. Signing out ends the token, and so the cookie too. The API never reads it.
"""

import re

from flask import Flask, Response, request

from casino.accounts.players import Session
from casino.accounts.tokens import Caller, authenticate
from casino.api.request_parsing import bearer_token
from casino.core.canonical import encode_answer
from casino.core.problems import Problem
from casino.storage.context import Casino

PATH = "/way-back"
MAX_AGE_SECONDS = 400 * 86_400
"""The most that browsers allow, and more than the longest break. Each visit starts it again."""
PAGE_HEADER = "Casino-Page"
"""The page's origin. CORS never allows this header, so no other origin's page can send it."""


def serve_guest_cookie(app: Flask, casino: Casino) -> None:
    def holder_of(token: str) -> Caller | None:
        try:
            return authenticate(casino, token)
        except Problem:
            return None

    @app.put(PATH)
    def store_guest_token() -> Response:
        """Keep the bearer token if it is a guest's. Anyone else has a password to come back by."""
        cookie, token, done = _Cookie(), bearer_token(request), Response(status=204)
        if caller := holder_of(token):
            cookie.write(done, token if caller.guest else "")
        return done

    @app.post(PATH)
    def restore_guest_session() -> Response:
        """The session of the guest whose token is in the cookie, or 204."""
        cookie = _Cookie()
        token = request.cookies.get(cookie.name, "")
        if (caller := holder_of(token)) and caller.guest:
            return Response(
                encode_answer(Session(caller.public, token)), mimetype="application/json"
            )
        nobody = Response(status=204)
        cookie.write(nobody, "")
        return nobody


class _Cookie:
    """The page says where it is, since behind a proxy the server knows neither scheme nor port."""

    def __init__(self) -> None:
        page = re.fullmatch(r"(https?)://[^/]+?(?::(\d+))?", request.headers.get(PAGE_HEADER, ""))
        if page is None:
            raise Problem("forbidden", "Only the casino's own page may ask this.")
        self.secure = page[1] == "https"
        # Ports share their cookies, and a sandbox often runs beside a casino.
        self.name = f"casino-guest-{page[2] or page[1]}"

    def write(self, response: Response, token: str) -> None:
        """With no token it is deleted."""
        response.set_cookie(
            self.name,
            token,
            max_age=MAX_AGE_SECONDS if token else 0,
            path=PATH,
            secure=self.secure,
            httponly=True,
            samesite="Strict",
        )
