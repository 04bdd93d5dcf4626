"""The docs send their readers only to places that exist."""

import re

from tests.support.server import ROOT

KIT = (ROOT / "docs/front-end-kit.md").read_text()


def test_the_pages_scripts_are_where_it_says():
    named = re.findall(r"\| `([\w/-]+\.js)` \|", KIT)
    assert named
    assert [name for name in named if not (ROOT / "casino/web/static/js" / name).exists()] == []


PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/README.md")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_between_the_docs_leads_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^):]+)\)", prose(page))]
    broken = []
    for page, link in links:
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{page.name}: {link}")
    assert links and broken == []
