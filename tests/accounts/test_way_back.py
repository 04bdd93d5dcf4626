"""The cookie that keeps a guest opens nothing to another site (A8)."""

import pytest
from werkzeug.http import parse_cookie

PAGE = {"Casino-Page": "https://casino.example"}


def keep(player, page=PAGE):
    headers = {**page, "Authorization": f"Bearer {player.token}"}
    return player.host.send("PUT", "/way-back", headers, None).headers.get("Set-Cookie")


def sent_back(cookie):
    return {"Cookie": cookie.partition(";")[0]}


def test_it_is_hidden_from_scripts_and_other_sites_and_outlasts_any_break(quick_world):
    guest = quick_world().player()
    cookie = keep(guest)
    assert {"HttpOnly", "Secure", "SameSite=Strict", "Path=/way-back"} < set(cookie.split("; "))
    assert int(parse_cookie(cookie)["Max-Age"]) > 366 * 86_400
    back = guest.host.send("POST", "/way-back", PAGE | sent_back(cookie), None)
    assert back.json == {"player": {"id": guest.id, "name": guest.name}, "token": guest.token}
    assert back.headers["Cache-Control"] == "no-store"


def test_two_casinos_on_one_host_keep_their_own(quick_world):
    guest = quick_world().player()
    cookies = [keep(guest, {"Casino-Page": f"http://[::1]:{port}"}) for port in (8000, 8001)]
    assert len({cookie.partition("=")[0] for cookie in cookies}) == 2
    assert "Secure" not in cookies[0]


@pytest.mark.parametrize("allowed", ["*", "https://app.example"])
def test_no_other_origin_can_use_it_even_one_that_cors_allows(quick_world, allowed):
    world = quick_world(cors_origins=allowed)
    foreign = {"Origin": "https://app.example", **sent_back(keep(world.player()))}
    assert world.send("GET", "/v1/me", PAGE | foreign, None).status == 401
    for method in ("POST", "PUT"):
        assert world.send(method, "/way-back", foreign, None).status == 403
        asks = {
            "Access-Control-Request-Method": method,
            "Access-Control-Request-Headers": "authorization, casino-page",
        }
        preflight = world.send("OPTIONS", "/way-back", foreign | asks, None).headers
        assert preflight["Access-Control-Allow-Headers"] == "authorization"
        assert "Access-Control-Allow-Credentials" not in preflight


def test_only_a_guests_live_token_is_kept(quick_world):
    world = quick_world()
    for other in (world.player(password="a long secret"), world.staff("operator")):
        assert other.token not in keep(other)
    guest = world.player()
    cookie = keep(guest)
    guest.delete("/v1/tokens/current")
    assert keep(guest) is None
    assert world.send("POST", "/way-back", PAGE | sent_back(cookie), None).status == 204
