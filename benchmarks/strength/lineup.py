"""Who sits in the computers' seats: one style, the mix of all six, or an earlier release."""

import io
import subprocess
import sys
import tarfile
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from zipfile import ZipFile

from games.holdem import computer
from games.holdem.simulation.opponents import Strategy
from games.holdem.simulation.table import Table

MIX = "mix"
NAMES = tuple(computer.STYLES)


def style_at(style: str, seat: int, shift: int) -> str:
    return NAMES[(seat + shift) % len(NAMES)] if style == MIX else style


def seated(style: str, shift: int, player: ModuleType = computer) -> Strategy:
    """Over six shifts, the mix puts every style in every seat."""
    return lambda view, rng: player.choose(
        view, player.STYLES[style_at(style, view.seat, shift)], rng
    )


def winnings(
    table: Table,
    opponent: Strategy,
    style: str,
    hands: int,
    seed: int,
) -> list[float]:
    """One opponent's, for each deck, with computers in all the other seats."""
    deals = -(-hands // len(table.stacks) // len(NAMES))
    return [
        won
        for shift in range(len(NAMES))
        for won in table.duplicate(opponent, seated(style, shift), deals, 10 * seed + shift)
    ]


def earlier(source: str) -> ModuleType:
    """The computer player of a wheel or a git revision, imported beside today's."""
    with TemporaryDirectory() as folder:
        if Path(source).is_file():
            ZipFile(source).extractall(folder)
        else:
            archive = subprocess.check_output(["git", "archive", source, "games"])
            with tarfile.open(fileobj=io.BytesIO(archive)) as files:
                files.extractall(folder, filter="data")
        today = _unload()
        sys.path.insert(0, folder)
        try:
            player = import_module("games.holdem.computer")
            if tables := sys.modules.get("games.holdem.computer.tables"):
                for path in tables.FOLDER.glob("*.bin"):
                    tables.table(path.stem)  # before the folder goes
            return player
        finally:
            sys.path.remove(folder)
            _unload()
            sys.modules.update(today)


def _unload() -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] == "games"]
    return {name: sys.modules.pop(name) for name in names}
