"""Coming in at a casino that is closed to strangers, and its console (G4, W4)."""

import pytest
from playwright.sync_api import expect

from tests.support.invites import INVITES, invited_player, make_invite, try_sign_up
from tests.support.tables import Room
from tests.web.layout import fits
from tests.web.operating import MARKUP, at_the_console, confirm, dialog, give_reason, lose_answers

SMALL = {"width": 320, "height": 568}
PASSWORD = "a long passphrase"
REFUSALS = ("status of 403", "status of 404", "status of 409")


@pytest.fixture
def casino_setup():
    return {"sign_up": "invited"}


@pytest.fixture
def operator(casino):
    return casino.staff("operator", "Olive")


@pytest.fixture
def arrive(casino, visit):
    def open_page(path):
        visitor = visit(casino, screen=SMALL)
        visitor.excuse(*REFUSALS)
        visitor.go(path)
        return visitor

    return open_page


def paste(visitor, text):
    visitor.page.get_by_label("Invite link or code").fill(text)
    visitor.press("Use this invite")


def found_club(operator, name):
    owner = invited_player(operator)
    owner.patch("/v1/me", {"password": PASSWORD})
    return owner, owner.post("/v1/clubs", {"name": name})


def test_a_stranger_is_told_that_they_need_an_invite_and_can_paste_one(operator, arrive):
    stranger = arrive("/")
    expect(stranger.heading("You need an invite")).to_be_visible()
    expect(stranger.page.get_by_label("Your name")).to_have_count(0)
    stranger.is_accessible()
    paste(stranger, "https://casino.example/#/wallet")
    stranger.sees("That is not an invite's link or code.")
    paste(stranger, "0" * 24)
    stranger.sees("That invite does not work any more.")
    code = make_invite(operator)["code"]
    paste(stranger, f" {code[:12].upper()} {code[12:]} ")
    expect(stranger.heading("You are invited")).to_be_visible()
    stranger.sign_up("Ada")
    expect(stranger.page).to_have_url(f"{stranger.url}/#/")


@pytest.mark.parametrize("label", ["Password", "Recovery code"])
def test_a_player_with_no_link_signs_in_or_recovers(operator, arrive, label):
    ada = invited_player(operator, "Ada")
    secrets = {"Password": PASSWORD, "Recovery code": ada.post("/v1/me/recovery-code")["code"]}
    ada.patch("/v1/me", {"password": PASSWORD})
    visitor = arrive("/")
    visitor.press(f"I have a {label.lower()}")
    visitor.page.get_by_label("Your name").fill("Ada")
    visitor.page.get_by_label(label, exact=True).fill(secrets[label])
    visitor.page.keyboard.press("Enter")
    expect(visitor.page.locator("#masthead")).to_contain_text("Ada")


@pytest.mark.parametrize("by", ["link", "pasted code"])
def test_a_rooms_invite_leads_to_the_room_with_only_a_name(operator, arrive, by):
    room = Room(invited_player(operator, "Ada"))
    code = room.invite.rpartition("/")[2]
    friend = arrive(f"/join/holdem/{code}" if by == "link" else "/")
    if by != "link":
        paste(friend, code)
    expect(friend.heading("A seat is waiting")).to_be_visible()
    friend.sign_up("Ben")
    friend.sees("Ada")


@pytest.mark.parametrize("by", ["link", "pasted link"])
def test_a_clubs_invite_names_the_club_and_leads_into_it(operator, arrive, by):
    _, club = found_club(operator, "<b>Friday</b>")
    path = f"/club-invite/{club['invite_code']}"
    friend = arrive(path if by == "link" else "/")
    if by != "link":
        paste(friend, f"Join us: {friend.url}/#{path}.")
    friend.sees("<b>Friday</b>")
    ben = friend.sign_up("Ben")
    expect(friend.page).to_have_url(f"{friend.url}/#/club/{club['id']}")
    assert [each["id"] for each in ben.every("/v1/me/clubs")] == [club["id"]]


@pytest.mark.parametrize("screen", ["invite", "join/holdem", "club-invite"])
def test_a_dead_invite_says_so_before_a_name_is_chosen(arrive, screen):
    visitor = arrive(f"/{screen}/{'0' * 24}")
    expect(visitor.heading("This invite no longer works")).to_be_visible()
    expect(visitor.page.get_by_label("Your name")).to_have_count(0)
    for way in ("Use this invite", "I have a password", "I have a recovery code"):
        expect(visitor.button(way)).to_be_visible()


def test_an_invite_that_is_spent_while_a_name_is_chosen_says_so(casino, operator, arrive):
    invited_player(operator, "Ada")
    code = make_invite(operator)["code"]
    visitor = arrive(f"/invite/{code}")
    name = visitor.page.get_by_label("Your name")
    name.fill("Ada")
    visitor.press("Play as a guest")
    visitor.sees("Someone has that name")
    assert try_sign_up(casino, code).status == 201
    name.fill("Ben")
    visitor.press("Play as a guest")
    expect(visitor.heading("This invite no longer works")).to_be_visible()
    visitor.page.reload()
    expect(visitor.heading("This invite no longer works")).to_be_visible()


def test_a_lost_answer_and_a_reload_do_not_cost_the_invite(operator, arrive):
    visitor = arrive(f"/invite/{make_invite(operator)['code']}")
    visitor.excuse("ERR_FAILED")
    visitor.page.route("**/v1/players", lambda route: (route.fetch(), route.abort()))
    visitor.page.get_by_label("Your name").fill("Ada")
    with visitor.page.expect_event("requestfailed"):
        visitor.press("Play as a guest")
    visitor.page.unroute_all(behavior="ignoreErrors")
    visitor.page.reload()
    assert operator.get(INVITES)["items"][0]["status"] == "spent"
    ada = visitor.sign_up("Ada")
    assert [each["id"] for each in operator.every("/v1/audit/players")] == [ada.id]


def test_an_operator_makes_copies_and_revokes_an_invite(casino, visit, arrive):
    console = at_the_console(
        casino, visit, "/invites", permissions=["clipboard-read", "clipboard-write"]
    )
    expect(console.heading("Closed to strangers")).to_be_visible()
    console.press("Make an invite")
    people = dialog(console).get_by_label("Number of people")
    people.fill("501")
    give_reason(console, MARKUP)
    confirm(console, "Make it")
    console.sees("Number of people must be a whole number from 1 to 500.")
    people.fill("3")
    lost = lose_answers(console, 1)
    confirm(console, "Make it")
    console.press("Copy link")
    console.sees("Link copied")
    link = console.page.evaluate("navigator.clipboard.readText()")
    console.is_accessible()
    console.press("Done")

    arrive(link.partition("#")[2]).sign_up("Ada")
    console.sees("1 of 3 used")
    rows = console.page.get_by_role("list", name="Invites").get_by_role("listitem")
    expect(rows).to_contain_text([MARKUP])
    assert len(lost) == rows.count() == 1
    console.is_accessible()
    console.page.set_viewport_size(SMALL)
    fits(console)
    console.press("Show link")
    expect(dialog(console).get_by_label("Invite link")).to_have_value(link)
    console.press("Done", "Revoke")
    confirm(console, "Revoke")
    expect(rows).to_contain_text(["Revoked"])
    assert try_sign_up(casino, link).status == 403


@pytest.mark.parametrize("casino_setup", [{}], ids=["open"])
def test_the_console_says_when_anyone_may_sign_up(casino, visit):
    console = at_the_console(casino, visit, "/invites")
    expect(console.heading("Open to anyone")).to_be_visible()
    console.sees("CASINO_SIGN_UP=invited")


def test_a_grant_is_made_once_and_shows_to_the_player_and_to_auditors(casino, operator, visit):
    ada = invited_player(operator, "Ada")
    player = visit(casino, ada, screen=SMALL)
    player.go("/wallet")
    console = at_the_console(casino, visit, f"/players/{ada.id}", token=operator.token)
    console.press("Grant coins")
    dialog(console).get_by_label("Coins").fill("1,500")
    give_reason(console, MARKUP)
    lost = lose_answers(console, 1)
    confirm(console, "Grant")
    console.sees("Granted 1,500 coins.")
    assert len(lost) == 1 and ada.coins == (21_500, 0)
    player.sees(f"An operator granted you 1,500 coins. The reason given: “{MARKUP}”")
    player.sees("Granted by an operator")

    for path in (f"/operator/players/{ada.id}", f"/audit/players/{ada.id}", "/audit/grants"):
        console.go("/operator/nowhere")
        console.sees("Nothing here")
        console.go(path)
        table = "What operators did" if path.startswith("/audit/players") else "Grants"
        row = console.page.get_by_role("table", name=table).locator("tbody tr")
        for words in ("By Olive", MARKUP, "1,500"):
            expect(row).to_contain_text(words)
        console.is_accessible()
    row.get_by_role("link", name="Ada").click()
    console.sees("Granted by an operator")


def test_an_operator_finds_renames_and_closes_a_club(casino, operator, visit):
    owner, club = found_club(operator, MARKUP)
    found_club(operator, "Sunday Best")
    console = at_the_console(casino, visit, "/clubs", token=operator.token, screen=SMALL)
    console.excuse(*REFUSALS)
    rows = console.page.get_by_role("table", name="Clubs").locator("tbody tr")
    expect(rows).to_have_count(2)
    console.page.get_by_role("searchbox").fill("IMG")
    console.press("Search")
    expect(rows).to_have_count(1)
    console.is_accessible()
    console.link(MARKUP).click()

    console.press("Rename")
    give_reason(console, "Not a name.")
    dialog(console).get_by_label("New name").fill("sunday best")
    confirm(console, "Rename")
    expect(dialog(console).get_by_label("New name")).to_have_attribute("aria-invalid", "true")
    dialog(console).get_by_label("New name").fill("Friday Night")
    confirm(console, "Rename")
    expect(console.heading("Friday Night")).to_be_visible()
    assert owner.get(f"/v1/clubs/{club['id']}")["name"] == "Friday Night"
    console.is_accessible()
    fits(console)

    console.press("Close club")
    give_reason(console, "Spam.")
    dialog(console).get_by_label("I know that this cannot be undone").check()
    confirm(console, "Close for good")
    for words in ("This club closed on", "Not a name.", "Spam."):
        console.sees(words)
    assert owner.every("/v1/me/clubs") == []
