"""Trains the tables, each on a core of its own, and writes them where the computer reads them."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from time import process_time

import click
import numpy as np

from games.holdem.computer.showdown_odds import dealt_out
from games.holdem.computer.tables import (
    BUBBLE,
    FOLDER,
    FULL_TABLE,
    HEADS_UP,
    MATCHUPS,
    RUNOUTS,
)
from tools.trainer.book import Book, empty_book, page_count
from tools.trainer.deals import all_in_shares
from tools.trainer.export import Tidying, export
from tools.trainer.rounds import DEPTHS, Plan, train_round

PLANS = {
    HEADS_UP: Plan(
        seats=(2,),
        rounds=480,
        visits=(1200, 120, 80, 56),
        pages=90_000,
        seed=1,
        tidying=Tidying(bluffing=0.3, doubt=0.1),
    ),
    FULL_TABLE: Plan(
        seats=(3, 4, 5, 6, 6, 6, 6, 7, 8, 9, 9, 9),
        rounds=500,
        visits=(500, 290, 200, 150),
        pages=98_000,
        seed=2,
        tidying=Tidying(sure_raises=2),
        depths=(*DEPTHS, (12, 24), (18, 32), (22, 45), (28, 55)),
        antes=(*[0] * 10, 100, 100, 100, 125, 125, 125, 200, 200, 200, 700),
    ),
    BUBBLE: Plan(
        seats=(3, 3, 3, 3, 3, 4, 4, 4, 5, 6, 9),
        rounds=520,
        visits=(500, 330, 230, 170),
        pages=68_000,
        seed=3,
        depths=((3, 12), (12, 24), (18, 32), (22, 45), (30, 60), (40, 70), (70, 110), (90, 200)),
        antes=(0, 0, 0, 100, 125, 200),
        loss_weight=1.7,
    ),
}
LINES, NUMBERS = 2_000_003, 120_000_000
ROUNDS_BETWEEN_CHECKPOINTS = 10


@click.command(help=__doc__)
@click.option("--only", type=click.Choice(list(PLANS)), help="Train one table.")
@click.option("--rounds", type=click.IntRange(1), help="Train for longer or shorter.")
@click.option("--into", type=click.Path(file_okay=False, path_type=Path), default=FOLDER)
@click.option(
    "--checkpoints",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save progress in this folder, and go on from what it has.",
)
def main(only: str | None, into: Path, checkpoints: Path | None, rounds: int | None) -> None:
    given = {"rounds": rounds} if rounds else {}
    for folder in filter(None, (into, checkpoints)):
        folder.mkdir(parents=True, exist_ok=True)
    np.save(into / MATCHUPS.name, all_in_shares())
    np.savez_compressed(into / RUNOUTS.name, made=dealt_out(()))
    with ProcessPoolExecutor(len(PLANS)) as pool:
        jobs = [
            pool.submit(train, name, PLANS[name]._replace(**given), into, checkpoints)
            for name in ([only] if only else PLANS)
        ]
        for job in jobs:
            job.result()


def train(name: str, plan: Plan, into: Path, checkpoints: Path | None) -> None:
    book = empty_book(LINES, NUMBERS)
    saved = checkpoints and checkpoints / f"{name}.npz"
    done = _resume(book, saved) if saved and saved.exists() else 0
    for number in range(done + 1, plan.rounds + 1):
        train_round(book, plan, number)
        pages = page_count(book)
        click.echo(f"{name}: {number}/{plan.rounds}, {pages:,} situations, {process_time():.0f} s")
        if saved and (number % ROUNDS_BETWEEN_CHECKPOINTS == 0 or number == plan.rounds):
            _save(book, number, saved)
    size = (into / f"{name}.bin").write_bytes(export(book, plan.tidying))
    click.echo(f"{name}: wrote {size:,} bytes")


def _save(book: Book, done: int, path: Path) -> None:
    draft = path.with_suffix(".draft.npz")
    np.savez(draft, index=book.index, pages=book.pages[: book.used[0]], used=book.used, done=done)
    draft.replace(path)


def _resume(book: Book, path: Path) -> int:
    with np.load(path) as saved:
        book.index[:], book.used[:] = saved["index"], saved["used"]
        book.pages[: book.used[0]] = saved["pages"]
        return int(saved["done"])


if __name__ == "__main__":
    main()
