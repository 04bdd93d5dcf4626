"""No request, however odd, gets a 5xx or an answer outside the spec.

FUZZ_EXAMPLES and FUZZ_SEED make the generated part longer or different.
"""

import json
import os
from contextlib import suppress
from functools import cache
from itertools import product
from urllib.parse import quote_from_bytes, urlencode

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from casino.core.registry import installed_games
from tests.api.staging import operations, stage
from tests.support.spec import spec_for
from tests.support.streams import read_message
from tests.support.world import World

# Schemathesis would hold each message to the schema of the whole body, which is text.
STREAM_CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
]
CHECKS = [*STREAM_CHECKS, checks.response_schema_conformance]
TEXTS = ["a\0b", "a\ud800b", "9" * 18, "9" * 19, "9" * 5000]
TIMES = ["0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "2030-01-01\0" + "12:00"]
NUMBERS = [str(2**63), str(-(2**63) - 1), "1e308", "1e999"]


@pytest.fixture
def world(blank_url, reconcile_in_this_process):
    """A sandbox, which has every route."""
    world = World(blank_url, sandbox="on", trusted_proxies=1, cors_origins="*")
    world.casino.notifier.close()  # so that no request waits
    yield world
    world.close()


@cache
def schema():
    return schemathesis.openapi.from_dict(spec_for(installed_games()).document)


@cache
def generated(method, path):
    """Drawn once, and sent to each database."""
    cases = []
    for mode in schemathesis.GenerationMode:

        @seed(int(os.environ.get("FUZZ_SEED", 1)))
        @settings(
            max_examples=int(os.environ.get("FUZZ_EXAMPLES", 4)),
            phases=[Phase.generate],
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(schema()[path][method].as_strategy(mode))
        def draw(case):
            cases.append(case)

        with suppress(Unsatisfiable):  # An operation that takes nothing cannot be called wrongly.
            draw()
    return cases


def test_generated_requests(world):
    for method, path, _ in operations(world.spec.document):
        assert generated(method, path), f"{method} {path}"
        staged = stage(world, method, path)
        for number, drawn in enumerate(generated(method, path)):
            body = drawn.body
            if isinstance(body, dict) and isinstance(body.get("turn"), str):
                body = {**body, "turn": staged.body["turn"]}
            # With real ids, so as to get past 404, and now and then as it was drawn.
            real = drawn.operation.Case(
                path_parameters={name: staged.ids[name] for name in drawn.path_parameters},
                query=drawn.query,
                headers=dict(drawn.headers),
                body=body,
                media_type=drawn.media_type,
            )
            for case in (real, drawn) if drawn.path_parameters and number % 3 == 0 else (real,):
                headers = {"Authorization": f"Bearer {staged.client.token}"}
                headers["Accept-Encoding"] = "identity"  # Its WSGI client does not unzip.
                answer = case.call(app=world.app, headers=headers)
                is_stream = path == "/v1/stream" and answer.status_code == 200
                case.validate_response(answer, checks=STREAM_CHECKS if is_stream else CHECKS)
                if is_stream:
                    blocks = answer.content.removesuffix(b"\n\n").split(b"\n\n")
                    assert all(read_message(world.spec, block) for block in blocks)
    assert_unharmed(world)


def test_nul_lone_surrogates_and_huge_numbers_in_every_place(world):
    for method, path, operation in operations(world.spec.document):
        staged = stage(world, method, path)
        answer = staged.client.call(method, staged.path(path), staged.body, **staged.query)
        assert answer.status < 300, f"Teach `stage` a good {method} {path}: {answer.text}"

        staged = stage(world, method, path)
        for url, body, headers in spoiled(staged, path, operation):
            answer = world.send(method, url, headers, body and body.encode())
            assert answer.status < 500, f"{method} {url[:200]} {body!s:.200} {headers!s:.200}"
            world.spec.check(method, staged.path(path), answer)
    assert_unharmed(world)


def spoiled(staged, path, operation):
    """The good request, with one thing wrong at a time, as (URL, body, headers)."""
    url, good = staged.path(path), staged.body
    body, headers = good and json.dumps(good), {"Authorization": f"Bearer {staged.client.token}"}
    parameters = operation.get("parameters", [])
    for parameter in parameters:
        name, place = parameter.get("name"), parameter.get("in")
        timely = parameter.get("schema", {}).get("format") == "date-time"
        for text in TEXTS + TIMES if timely else TEXTS:
            escaped = quote_from_bytes(as_bytes(text))
            if place == "path":
                yield staged.path(path, **{name: escaped}), body, headers
            elif place == "query":
                others = urlencode({k: v for k, v in staged.query.items() if k != name})
                yield f"{url}?{name}={escaped}&{others}", body, headers
    for name in good or ():
        for value in [*map(json.dumps, TEXTS), *NUMBERS]:
            yield url, json.dumps({**good, name: "@"}).replace('"@"', value), headers
    for name in TEXTS if good else ():
        yield url, json.dumps({**good, name: 1}), headers
    # Last, since the request may well succeed despite these. Most are read once for all routes.
    names = ["Idempotency-Key"] if "Idempotency-Key" in str(parameters) else []
    if path in ("/v1/me", "/v1/players"):
        names += ["Authorization", "Content-Type", "X-Request-Id", "X-Forwarded-For", "Origin"]
    for name, text in product(names, ("a\0b", "\ud800", "9" * 5000)):
        scheme = "Bearer " if name == "Authorization" else ""
        yield url, body, {**headers, name: scheme + as_bytes(text).decode("latin-1")}


def as_bytes(text):
    return text.encode(errors="surrogatepass")


def assert_unharmed(world):
    """Whatever was accepted can be sealed and adds up, and no player caused a malfunction."""
    assert world.staff().get("/v1/audit/reconciliation")["balanced"]
    voided = world.staff().every("/v1/audit/hands", status="voided")
    faults = [hand["void"]["detail"] for hand in voided if hand["void_story"]["operator"] is None]
    assert all("asked for a malfunction" in fault for fault in faults)
