"""The web page and the API reference, as files. The other tests here play them."""

import re
from html import unescape
from urllib.parse import urljoin

import pytest

from casino.core.problems import CODES, Problem
from casino.core.registry import installed_games
from casino.web.pages import STATIC
from tests.support.spec import spec_for
from tests.web.files import static_folder

# In markup, in a module and in a stylesheet.
REFERENCE = re.compile(
    r"(?:<(?:script|link)\b[^>]*(?:src|href)=|^(?:import|export) [^;]*?from |import\(|url\()"
    r'"(.+?)"',
    re.M,
)
STATIC_IMPORT = re.compile(r'^(?:import|export) [^;]*?from "(.+?)"', re.M)
STYLESHEET = re.compile(r'"([\w-]+\.css)"')
SOURCES = (".js", ".ts", ".css", ".html", ".py")


@pytest.fixture
def browser(quick_sandbox):
    """A sandbox has every file that a real casino has, and its own."""
    return quick_sandbox.app.test_client()


def policy_of(response):
    directives = map(str.split, response.headers["Content-Security-Policy"].split(";"))
    return {name: sources for name, *sources in directives}


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_may_run_only_its_own_files(browser, path):
    response = browser.get(path, buffered=True)
    policy = policy_of(response)
    assert response.mimetype == "text/html"
    assert policy["default-src"] == policy["frame-ancestors"] == ["'none'"]
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == ["'self'"]
    assert not re.search(r"<script(?![^>]*\bsrc=)|<style|\son\w+=", response.text)


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_only_a_sandbox_says_that_it_is_one(browser, open_casino, path):
    assert "<b>Sandbox" in browser.get(path).text
    assert not re.search('[>"/]sandbox', open_casino.app.test_client().get(path).text, re.I)


def test_the_page_cannot_turn_a_string_into_markup(browser):
    policy = policy_of(browser.get("/", buffered=True))
    assert policy["require-trusted-types-for"] == ["'script'"]
    assert policy["trusted-types"] == ["'none'"]


def test_every_file_that_is_needed_is_served_and_every_one_shipped_is_needed(browser):
    types = {"js": "text/javascript", "css": "text/css", "woff2": "font/woff2"}
    static = static_folder(browser)
    links = [game["links"]["table"] for game in browser.get("/v1/games").json["items"]]
    waiting, reached = ["/", "/docs", *(each.replace("/static", static) for each in links)], set()
    while waiting:
        path = waiting.pop()
        reached.add(path)
        assert path.startswith("/"), f"{path} is on another host"
        response = browser.get(path, buffered=True)
        assert response.status_code == 200, path
        assert response.mimetype == types.get(path.rpartition(".")[2], response.mimetype), path
        if response.mimetype.startswith("text/") and not path.startswith("/docs/"):
            styles = "" if "/games/" in path else f"{static}/css/"
            names = REFERENCE.findall(response.text)
            names += [styles + name for name in STYLESHEET.findall(response.text)]
            waiting += {urljoin(path, name) for name in names} - reached
    assert [path for path in reached if not path.startswith((static, "/docs"))] == ["/"]
    folders = {f"{static}/games/{game.spec.id}": game.page_folder for game in installed_games()}
    for address, folder in {static: STATIC, **folders}.items():
        shipped = (file for file in folder.rglob("*") if file.suffix[1:] in types)
        assert {f"{address}/{file.relative_to(folder).as_posix()}" for file in shipped} <= reached


def test_no_screen_waits_on_a_long_chain_of_imports():
    """A browser learns of a module only from one that has arrived, so each step is a round trip."""

    def steps(entry, loaded):
        found, count = {entry}, 0
        while found := found - loaded:
            loaded |= found
            count += 1
            found = {
                (file.parent / name).resolve()
                for file in found
                for name in STATIC_IMPORT.findall(file.read_text())
            }
        return count

    main, at_start = (STATIC / "js/main.js").resolve(), set()
    assert steps(main, at_start) <= 5
    screens = re.findall(r'import\("(.+?)"', main.read_text())
    depths = {name: steps((main.parent / name).resolve(), set(at_start)) for name in screens}
    assert 1 < max(depths.values()) <= 6, depths


def test_the_page_names_no_game_outside_that_games_folder():
    games = [game.spec for game in installed_games()]
    words = {word for spec in games for word in (*spec.id.split("-"), *spec.name.split())}
    # Each by itself, or as a part of a name in code.
    forms = "|".join(re.escape(word.lower()) for word in words)
    naming = re.compile(f"(?i:{forms})(?![a-z])")
    assert all(map(naming.search, ["Hold'em", "holdemFelt", "CaribbeanStudHand", ".stud .side"]))
    files = [file for file in STATIC.parent.rglob("*.*") if file.suffix in SOURCES]
    assert len(files) > 50
    found = {file.name: naming.findall(file.read_text()) for file in files}
    assert {name: words for name, words in found.items() if words} == {}


def test_the_type_of_every_error_leads_to_what_it_means_and_what_to_do(browser):
    for name, code in CODES.items():
        path, _, fragment = Problem(name, "").body()["type"].partition("#")
        [markup] = re.findall(f'id="{fragment}">(.*?)</article>', browser.get(path).text, re.S)
        shown = unescape(re.sub(r"<[^>]*>", "", markup))
        assert code.title in shown and str(code.status) in shown, name
        for sentence in (code.meaning, code.remedy):
            assert sentence.endswith(".") and sentence.count("`") % 2 == 0, name
            assert sentence.replace("`", "") in shown, name


def test_the_explanations_name_only_routes_that_exist():
    paths = spec_for(installed_games()).document["paths"]
    named = re.findall(r"`([A-Z]+) (/\S+)`", " ".join(code.remedy for code in CODES.values()))
    assert named
    assert [route for route in named if route[0].lower() not in paths.get(route[1], ())] == []
