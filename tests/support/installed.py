"""The casino's wheel and the example's, built and installed into a fresh virtual environment."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import yaml

from tests.support.server import ROOT, Server, environment
from tests.support.spec import Spec

PACKAGES = ("casino", "games", "wallet")
EXAMPLE = ROOT / "examples/casino_holdem"
_LEFTOVERS = shutil.ignore_patterns("__pycache__", "build", "*.egg-info")


class Installed:
    def __init__(self, folder):
        self.home = folder / "venv"
        self.site = Path(sysconfig.get_path("purelib", "venv", {"base": self.home}))
        venv.create(self.home, symlinks=True)
        wheels = _build_wheels(folder)
        _pip("--python", self.home / "bin/python", "install", "--no-index", "--no-deps", *wheels)
        # Other people's libraries are borrowed from the tests' environment, to spare a download.
        # Python does not follow that folder's own .pth files, so the checkout stays out of reach.
        (self.site / "libraries.pth").write_text(sysconfig.get_path("purelib"))

    def command(self, folder, program, *arguments):
        """Runs one of the environment's programs in `folder`."""
        script = 'cd "$0" && unset PYTHONPATH && exec "$@"'
        return ["sh", "-c", script, *map(str, [folder, self.home / "bin" / program, *arguments])]

    def run(self, folder, *arguments):
        """Gives the output of a command that must succeed."""
        env = environment() | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command = self.command(folder, *arguments)
        ran = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout

    def serve(self, folder, *flags, database_url=""):
        """Its answers are held to its own spec, which has the example's routes."""
        command = self.command(folder, "casino", "serve", "--port", 0, "--workers", 1, *flags)
        server = Server(database_url, command=command)
        try:
            document = server.visitor.call("GET", "/openapi.yaml").text
            server.spec = Spec(yaml.load(document, yaml.CSafeLoader))
        except BaseException:
            server.stop()
            raise
        return server


def _build_wheels(folder):
    """From copies, since a build writes beside its source."""
    source, wheels = folder / "source", folder / "wheels"
    for package in PACKAGES:
        shutil.copytree(ROOT / package, source / "casino" / package, ignore=_LEFTOVERS)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source / "casino")
    shutil.copytree(EXAMPLE, source / "example", ignore=_LEFTOVERS)
    _pip(
        "wheel", "--no-index", "--no-deps", "--no-build-isolation", "-w", wheels, *source.iterdir()
    )
    shutil.rmtree(source)
    return list(wheels.iterdir())


def _pip(*arguments):
    # With the checkout on its path, pip would take the casino for installed already.
    env = {name: value for name, value in environment().items() if name != "PYTHONPATH"}
    subprocess.run([sys.executable, "-I", "-m", "pip", "--quiet", *arguments], env=env, check=True)
