"""The API reference at /docs, in a browser."""

from playwright.sync_api import expect

from casino.core.problems import CODES
from tests.web.visitor import PHONE


def test_it_calls_the_api_under_its_own_policy(casino, visit):
    reader = visit(casino)
    reader.page.goto(f"{casino.url}/docs#/Lobby/listGames")
    reader.press("Try it out", "Execute")
    expect(reader.page.locator(".live-responses-table")).to_contain_text("Caribbean Stud")


def test_an_errors_type_opens_its_explanation_on_a_phone(casino, visit):
    address = casino.url + casino.visitor.call("GET", "/v1/me").json["type"]
    reader = visit(casino, screen=PHONE)
    page, explanation = reader.page, reader.page.get_by_role("article")
    page.goto(address)
    expect(reader.heading("Casino tables")).to_be_visible()
    expect(explanation).to_contain_text(CODES["unauthenticated"].meaning)
    expect(explanation).to_be_in_viewport(ratio=1)
    assert page.url == address
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    page.get_by_text("All error codes").click()
    reader.link("idempotency_key_reused").click()
    expect(explanation).to_contain_text(CODES["idempotency_key_reused"].remedy)
    expect(explanation).to_be_in_viewport(ratio=1)
