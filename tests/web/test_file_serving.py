"""Versions, caching and compression of the page's files."""

import gzip
import re
import shutil

import brotli
import pytest
from flask_compress import flask_compress

from casino.web import pages
from tests.plugin.high_card import HighCard
from tests.web.files import edit, static_folder

FOR_GOOD = "public, max-age=31536000, immutable"
DECODERS = {"gzip": gzip.decompress, "br": brotli.decompress}


@pytest.fixture
def serve(quick_world):
    return lambda **setup: quick_world(**setup).app.test_client()


@pytest.fixture
def plugin(tmp_path):
    game = HighCard()
    game.page_folder = tmp_path / "page"
    (game.page_folder / "art").mkdir(parents=True)
    (game.page_folder / "table.js").write_text("import { div } from '/static/js/kit.js';")
    (game.page_folder / "table.css").write_text("a { mask: url(/static/games/high-card/a.svg) }")
    (game.page_folder / "art" / "empty.js").touch()
    return game


def named_by(client, page):
    return re.findall(r'<(?:script|link)\b[^>]*(?:src|href)="(.+?)"', client.get(page).text)


@pytest.mark.parametrize("page", ["/", "/docs"])
def test_whatever_a_page_names_is_kept_for_good(serve, page):
    client = serve()
    assert {client.get(path).headers["Cache-Control"] for path in named_by(client, page)} == {
        FOR_GOOD
    }


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_an_address_with_no_version_is_asked_for_again_but_need_not_be_downloaded(serve, encoding):
    client, accepts = serve(), {"Accept-Encoding": encoding}
    for path in ("/", "/docs", "/openapi.json", "/static/js/kit.js", "/static/icon.svg"):
        first = client.get(path, headers=accepts)
        assert first.headers["Cache-Control"] == "no-cache", path
        again = client.get(path, headers=accepts | {"If-None-Match": first.headers["ETag"]})
        assert (again.status_code, again.data) == (304, b""), path


@pytest.mark.parametrize("encoding", DECODERS)
def test_text_is_compressed_for_a_client_that_accepts_it(serve, encoding):
    client = serve()
    files = [path for path in named_by(client, "/docs") if not path.endswith(".svg")]
    table = f"{static_folder(client)}/games/holdem/felt.js"
    for path in ("/", "/docs", "/openapi.json", "/openapi.yaml?for=auditor", table, *files):
        plain, packed = client.get(path), client.get(path, headers={"Accept-Encoding": encoding})
        assert "Content-Encoding" not in plain.headers, path
        assert packed.headers["Content-Encoding"] == encoding, path
        assert plain.headers["Vary"] == packed.headers["Vary"] == "Accept-Encoding", path
        assert DECODERS[encoding](packed.data) == plain.data, path


def test_a_file_is_compressed_only_once(editable_page, serve, monkeypatch, tmp_path):
    (editable_page / "js/new.js").write_text(f"// {tmp_path}\n" * 50)
    client, calls, compress = serve(), [], flask_compress._compress_data
    monkeypatch.setattr(
        flask_compress, "_compress_data", lambda *a: calls.append(a) or compress(*a)
    )
    for query in ("", "", "?anything"):
        path = f"{static_folder(client)}/js/new.js{query}"
        assert client.get(path, headers={"Accept-Encoding": "br"}).content_encoding == "br"
    assert len(calls) == 1


def test_servers_with_the_same_files_agree_on_the_version(serve, tmp_path, monkeypatch):
    first = static_folder(serve())
    elsewhere = shutil.copytree(pages.STATIC, tmp_path / "elsewhere", copy_function=shutil.copy)
    (elsewhere / "js/.main.js.swp").write_text("An editor's file.")
    monkeypatch.setattr(pages, "STATIC", elsewhere)
    assert serve().get(f"{first}/js/main.js").status_code == 200


def test_an_edit_makes_a_new_version_and_an_old_address_never_gets_it(editable_page, serve):
    worker, other_worker = serve(), serve()
    old = static_folder(worker)
    before = other_worker.get(f"{old}/js/main.js").text
    edit(editable_page / "js/main.js")
    assert worker.get(f"{old}/js/main.js").text == before

    new = static_folder(worker)
    assert new != old
    for each in worker, other_worker:
        assert each.get(f"{new}/js/main.js").text == before + "/* Edited. */\n"
        gone = each.get(f"{old}/js/main.js")
        assert (gone.status_code, gone.headers["Cache-Control"]) == (404, "no-store")


def test_a_change_to_a_games_files_makes_a_new_version(serve, plugin):
    client = serve(games=[plugin])
    versions = [static_folder(client)]
    edit(plugin.page_folder / "table.js")
    versions.append(static_folder(client))
    (plugin.page_folder / "table.css").rename(plugin.page_folder / "felt.css")
    versions.append(static_folder(client))
    assert len(set(versions)) == 3


def test_a_table_keeps_to_its_version_wherever_it_names_a_plain_address(serve, plugin):
    client = serve(games=[plugin])
    static = static_folder(client)
    folder = f"{static}/games/high-card"
    assert client.get(f"{folder}/table.js").text == f"import {{ div }} from '{static}/js/kit.js';"
    assert client.get(f"{folder}/table.css").text == f"a {{ mask: url({folder}/a.svg) }}"
    assert client.get(f"{folder}/art/empty.js").status_code == 200
    plain = client.get("/static/games/high-card/table.js")
    assert plain.text == (plugin.page_folder / "table.js").read_text()


def test_nothing_else_is_served(serve):
    client = serve()
    static, swagger = static_folder(client), named_by(client, "/docs")[1].rpartition("/")[0]
    paths = [f"{swagger}/oauth2-redirect.html", "/docs/0/swagger-ui.css", "/static/v/0/js/main.js"]
    for name in ("nothing.js", "js", "../pages.py", "games/holdem/../game.py"):
        paths += [f"/static/{name}", f"{static}/{name}"]
    for path in paths:
        response = client.get(path)
        assert (response.status_code, response.json["code"]) == (404, "not_found"), path
