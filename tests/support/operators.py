"""Backs up and restores a `World` as the manual says, on either database."""

import subprocess
from itertools import count

from tests.support.commands import command, kind_of, path_of, shut
from tests.support.postgres import find_programs


class Operator:
    def __init__(self, world, folder, new_url):
        self.world, self.new_url = world, new_url
        self._names = (folder / f"backup {number}" for number in count())

    @property
    def url(self):
        return self.world.environ["CASINO_DATABASE_URL"]

    def back_up(self):
        file = next(self._names)
        code, output = command(self.url, "backup", file)
        assert code == 0, output
        return file

    def fill(self, file, *options):
        """A new PostgreSQL database, loaded by hand."""
        url = self.new_url("postgres")
        load = [find_programs() / "pg_restore", "--no-owner", *options, f"--dbname={url}", file]
        subprocess.run(load, check=True)
        return url

    def restore(self, file, *options, old_is_lost=False, **settings):
        url = self.url
        if kind_of(url) == "postgres":
            options += () if old_is_lost else ("--replaces", url)
            url = self.new_url("postgres")
        elif old_is_lost:
            shut(self.world)
            path_of(url).unlink()
        return self.run(url, file, *options, **settings)

    def run(self, url, *arguments, **settings):
        """Stops the world, runs `casino restore` on `url`, and serves that."""
        shut(self.world)
        self.world.clock.advance(1)
        code, output = command(url, "restore", *arguments, clock=self.world.clock, **settings)
        assert code == 0, output
        self.world.environ["CASINO_DATABASE_URL"] = url
        self.world.restart()
        return output
