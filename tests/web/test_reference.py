"""The API reference at /docs, in a browser."""

import re

from playwright.sync_api import expect

from casino.api.examples import OWN_TURN
from casino.core.problems import CODES
from tests.web.visitor import PHONE


def try_out(page, operation_id):
    operation = page.locator(f".opblock[id$='-{operation_id}']")
    operation.locator(".opblock-summary-control").click()
    operation.locator(".try-out__btn:not(.reset)").click()
    return operation


def execute(operation, shown):
    """Gives the answer, which must be a success, once the page shows the field `shown` of it."""
    with operation.page.expect_response("**/v1/**") as waiting:
        operation.locator(".execute").click()
    answer = waiting.value
    assert answer.ok, answer.text()
    expect(operation.locator(".live-responses-table")).to_contain_text(answer.json()[shown])
    return answer.json()


def test_a_newcomer_signs_up_and_plays_with_what_is_filled_in(casino, visit):
    casino.player(name="Player One")
    page = visit(casino).page
    page.goto(f"{casino.url}/docs#/Players/signUp")
    page.locator(".try-out__btn").click()
    sign_up = page.locator("#operations-Players-signUp")
    execute(sign_up, "token")
    session = execute(sign_up, "token")
    assert execute(try_out(page, "signIn"), "token")["player"] == session["player"]

    page.locator(".btn.authorize").click()
    form = page.locator(".auth-container", has_text="A player's token")
    form.locator("input").fill(session["token"])
    form.locator(".authorize").click()
    form.locator(".btn-done").click()
    hand = execute(try_out(page, "dealCaribbeanStudHand"), "id")

    act = try_out(page, "actInCaribbeanStudHand")
    path_id, key = act.locator("input").first, act.locator("input").last
    assert path_id.input_value() == key.input_value() == ""
    path_id.fill(hand["id"])
    body = act.locator("textarea")
    body.fill(body.input_value().replace(OWN_TURN, hand["turn"]))
    assert execute(act, "status")["status"] == "settled"


def test_every_operation_is_on_the_page_and_a_link_leads_to_the_last(casino, visit):
    paths = casino.visitor.call("GET", "/openapi.json").json["paths"]
    ids = {
        each["operationId"] for path in paths.values() for each in path.values() if "tags" in each
    }
    page = visit(casino).page
    page.goto(f"{casino.url}/docs")
    shown = page.locator(".opblock-summary-operation-id")
    expect(shown).to_have_count(len(ids))
    assert set(shown.all_text_contents()) == ids

    link = page.locator(".opblock-summary-path a").last.get_attribute("href")
    page.goto("about:blank")
    page.goto(f"{casino.url}/docs{link}")
    expect(page.locator(".opblock").last.locator(".opblock-body")).to_be_in_viewport()


def test_an_auditor_sees_only_their_routes_with_the_examples_and_codes(casino, visit):
    page = visit(casino).page
    page.goto(f"{casino.url}/docs?for=auditor#/Audit/getAuditHead")
    answers = page.locator("#operations-Audit-getAuditHead .responses-table")
    expect(answers).to_contain_text(re.compile(r'"hash": "[0-9a-f]{64}"'))
    expect(answers).to_contain_text(CODES["forbidden"].title)
    expect(page.locator(".opblock-tag > a")).to_have_text(["Lobby", "Signed log", "Audit"])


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
