"""The example imports only what docs/reference/api.md promises to keep, and what it declares."""

import ast
import sys
import tomllib

import pytest

import games.poker
from tests.support.installed import EXAMPLE

PROJECT = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
LIBRARIES = {each.partition(">")[0] for each in PROJECT["dependencies"]}
FREE = {*sys.stdlib_module_names, *LIBRARIES, "casino_holdem", "pytest"}


def imported(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def is_public(name):
    match name.split("."):
        case ["games", "contract" | "fields", *names]:
            return not any(each.startswith("_") for each in names)
        case ["games", "poker", exported]:
            return exported in games.poker.__all__
        case [package, *_]:
            return package in FREE


def test_the_example_keeps_to_the_public_surface():
    paths = [path for folder in ("src", "tests") for path in (EXAMPLE / folder).rglob("*.py")]
    names = {name for path in paths for name in imported(path.read_text())}
    assert "games.contract.GameSpec" in names
    assert {name for name in names if not is_public(name)} == set()


@pytest.mark.parametrize(
    "line",
    [
        "import casino.core.shuffle",
        "import games",
        "from games import layouts",
        "from games.poker import ranking",
        "from games.poker.naming import NAMES",
        "from games.fields import _Whole",
        "import flask",
    ],
)
def test_anything_else_is_noticed(line):
    assert not any(map(is_public, imported(line)))
