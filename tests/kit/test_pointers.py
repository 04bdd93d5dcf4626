"""The docs send their readers only to places that exist."""

import re

from tests.support.server import ROOT

DEVELOP = (ROOT / "docs/guides/develop.md").read_text()


def test_the_pages_scripts_are_where_it_says():
    named = re.findall(r"\| `([\w/-]+\.js)` \|", DEVELOP)
    assert named
    assert [name for name in named if not (ROOT / "casino/web/static/js" / name).exists()] == []


PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    *ROOT.glob("docs/**/*.md"),
    *ROOT.glob("examples/*/README.md"),
]
LINK = re.compile(r'(?:\]\(|src=")([^):"]+)[)"]')
"""A relative link or image. An address on another host has a colon."""


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_between_the_docs_leads_somewhere():
    links = [(page, link) for page in PAGES for link in LINK.findall(prose(page))]
    broken = []
    for page, link in links:
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{page.name}: {link}")
    assert links and broken == []


SOURCES = ("benchmarks", "casino", "examples", "games", "tests", "tools", "wallet")
SUFFIXES = {".py", ".js", ".ts", ".css", ".html", ".sh", ".toml", ".yaml"}


def test_every_page_that_a_source_file_names_exists():
    files = [*ROOT.iterdir(), *(path for name in SOURCES for path in (ROOT / name).rglob("*"))]
    named = [
        (path, page)
        for path in files
        if path.suffix in SUFFIXES and path.is_file()
        for page in re.findall(r"\bdocs/[\w/-]+\.md", path.read_text(encoding="utf-8"))
    ]
    gone = [f"{at.relative_to(ROOT)}: {page}" for at, page in named if not (ROOT / page).exists()]
    assert named and gone == []
