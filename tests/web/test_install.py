"""The page on a phone's home screen."""

from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.scenes import started
from tests.web.engines import whole_chromium
from tests.web.files import static_folder
from tests.web.layout import SIDEWAYS
from tests.web.visitor import PHONE, Visitor


def test_chromium_would_install_it(casino, chromium, tmp_path):
    with whole_chromium(chromium, tmp_path / "profile") as context:
        visitor = Visitor(context, casino, casino.url)
        devtools = context.new_cdp_session(visitor.page)

        def objections():
            found = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            return [each["errorId"] for each in found]

        visitor.go("/")
        expect(visitor.heading("Pull up a chair")).to_be_visible()
        assert objections() == []
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert visitor.errors == []
        visitor.page.goto(f"{casino.url}/openapi.json")
        assert "no-manifest" in objections()


def test_each_icon_is_what_the_manifest_says(open_casino):
    client = open_casino.app.test_client()
    address = f"{static_folder(client)}/app.webmanifest"
    manifest = client.get(address).json
    assert (manifest["display"], manifest["id"]) == ("standalone", "/")

    def picture(name):
        return Image.open(BytesIO(client.get(urljoin(address, name)).data)).convert("RGBA")

    for icon in manifest["icons"]:
        assert "{}x{}".format(*picture(icon["src"]).size) == icon["sizes"]
    [maskable] = (each["src"] for each in manifest["icons"] if each.get("purpose") == "maskable")
    assert "icons/apple-touch.png" in client.get("/").text
    for name in (maskable, "icons/apple-touch.png"):
        assert picture(name).getchannel("A").getextrema() == (255, 255), name


@pytest.mark.parametrize(
    ("screen", "insets"),
    [(PHONE, {"top": 47, "bottom": 34}), (SIDEWAYS, {"left": 47, "right": 47, "bottom": 21})],
    ids=["upright", "sideways"],
)
def test_no_control_lies_under_a_notch_or_the_home_bar(casino, visit, screen, insets):
    screen = screen | {"width": screen["width"] + 2 * insets.get("left", 0)}
    room = started(casino, 2)
    player = visit(casino, room.players[0], screen=screen)
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    player.go(f"/room/holdem/{room.id}")
    expect(player.button("Fold")).to_be_visible()
    controls = player.page.locator(".table-bar :is(a, button), .dock button").filter(visible=True)
    boxes = controls.evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")
    assert len(boxes) > 5
    for box in boxes:
        assert box["top"] >= insets.get("top", 0) and box["left"] >= insets.get("left", 0)
        assert box["right"] <= screen["width"] - insets.get("right", 0)
        assert box["bottom"] <= screen["height"] - insets["bottom"]


def test_an_app_that_is_given_only_the_cookies_signs_a_guest_in(casino, visit):
    browser, app = visit(casino), visit(casino)
    browser.go("/")
    with browser.page.expect_response(lambda each: each.request.method == "PUT"):
        browser.sign_up("Ada")
    app.context.add_cookies(browser.context.cookies())
    app.go("/")
    expect(app.link("Account: Ada")).to_be_visible()


def test_an_iphone_app_that_knows_nobody_says_how_to_bring_an_account_over(casino, visit):
    browser, app = visit(casino, screen=PHONE), visit(casino, screen=PHONE)
    app.context.add_init_script("navigator.standalone = true")
    for each in (browser, app):
        each.go("/")
        each.sees("Pull up a chair")
    app.sees("This app signs in separately.")
    browser.does_not_see("This app signs in separately.")
