"""docs/guides/adding-a-game.md quotes the example and the contract as they are."""

import re
from typing import Protocol

from games import contract
from tests.support.installed import EXAMPLE
from tests.support.server import ROOT

PAGE = (ROOT / "docs/guides/adding-a-game.md").read_text()


def test_every_excerpt_is_in_the_example():
    paths = [EXAMPLE / "pyproject.toml", *(EXAMPLE / "src").rglob("*.py")]
    source = "\n".join(path.read_text() for path in paths)
    excerpts = re.findall(r"```(?:python|toml)\n(.*?)```", PAGE, re.DOTALL)
    assert excerpts
    assert [each for each in excerpts if each not in source] == []


def test_every_extra_is_listed_with_its_members():
    section = PAGE.partition("Add extras\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `(\w+)` \| (.+?) \|", section, re.MULTILINE)
    assert {name: set(re.findall(r"\w+", members)) for name, members in rows} == {
        name: {member for member in (*vars(each), *each.__annotations__) if member[0] != "_"}
        for name, each in vars(contract).items()
        if Protocol in getattr(each, "__bases__", ()) and each is not contract.Game
    }
