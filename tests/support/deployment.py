"""Runs the files in deploy/ as an installed machine would, but on loopback and in a folder."""

import json
import os
import shlex
import shutil
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager, suppress
from http.client import HTTPSConnection

from tests.support.client import Answer, Client
from tests.support.needs import missing
from tests.support.server import CASINO, ROOT, eventually

DEPLOY = ROOT / "deploy"
UNITS = DEPLOY / "systemd"
DOMAIN = "localhost"
_CONFINED = """
local_certs
default_bind 127.0.0.1
http_port {http}
https_port {https}
"""


def program(name):
    return shutil.which(name) or missing(name)


class Unit:
    """A service with its drop-ins. `changes` replaces arguments, such as a port or a folder."""

    def __init__(self, name, changes):
        files = [*UNITS.glob(name), *sorted(UNITS.glob(f"{name}.d/*.conf"))]
        lines = [pair for file in files for pair in _assignments(file)]
        self.executable, *arguments = shlex.split([v for k, v in lines if k == "ExecStart"][-1])
        assert changes.keys() <= set(arguments)
        self.arguments = [str(changes.get(each, each)) for each in arguments]
        self._lines = lines

    @property
    def casino_command(self):
        assert self.executable == "/opt/casino/current/bin/casino"
        return [*CASINO, *self.arguments]

    @property
    def settings(self):
        """As `Server` takes them."""
        found = dict(value.split("=", 1) for key, value in self._lines if key == "Environment")
        for key, value in self._lines:
            if key == "EnvironmentFile":
                found.update(_assignments(DEPLOY / value.removeprefix("/etc/casino/")))
        ours = (name for name in found if name.startswith("CASINO_"))
        return {name.removeprefix("CASINO_").lower(): found[name] for name in ours}


def _assignments(file):
    lines = file.read_text().splitlines()
    return [line.split("=", 1) for line in lines if "=" in line and not line.startswith("#")]


def adapted(caddyfile, env):
    """The configuration that Caddy makes of it. This starts nothing."""
    command = [program("caddy"), "adapt", "--config", caddyfile]
    return json.loads(subprocess.run(command, env=env, capture_output=True, check=True).stdout)


@contextmanager
def reserved_port():
    """Nobody else is given it. It refuses connections, unless Caddy listens there too."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@contextmanager
def caddy_to(upstream_port, folder, spec):
    with reserved_port() as https, reserved_port() as http:
        caddyfile = folder / "Caddyfile"
        caddyfile.symlink_to(DEPLOY / "Caddyfile")
        (folder / "test.options").write_text(_CONFINED.format(http=http, https=https))
        env = {"HOME": str(folder), "DOMAIN": DOMAIN, "CASINO_PORT": str(upstream_port)}
        _require_confined(adapted(caddyfile, env))
        unit = Unit("caddy.service", {"/etc/casino/Caddyfile": caddyfile})
        command = [program(os.path.basename(unit.executable)), *unit.arguments]
        with (
            (folder / "log").open("w") as log,
            subprocess.Popen(command, env=env, stdout=log, stderr=log) as process,
        ):
            try:
                caddy = Caddy(folder, process.pid, https, http, spec)
                eventually(lambda: process.poll() is not None or caddy.has_certificate())
                assert process.poll() is None, caddy.log
                yield caddy
            finally:
                process.kill()


class Caddy:
    """A host for `Client` and `Stream`, whose connections come from the address `source`."""

    def __init__(self, folder, pid, port, http_port, spec):
        self.pid, self.port, self.http_port = pid, port, http_port
        self.spec, self.source, self.visitor = spec, "127.0.0.1", Client(self)
        self._root = folder / ".local/share/caddy/pki/authorities/local/root.crt"
        self._log = folder / "log"

    @property
    def log(self):
        return self._log.read_text()

    def connection(self):
        trusting = ssl.create_default_context(cafile=self._root)
        source = self.source, 0
        return HTTPSConnection(
            DOMAIN, self.port, timeout=120, source_address=source, context=trusting
        )

    def fetch(self, method, url, headers=(), data=None):
        """The status, the headers and the body's bytes."""
        with closing(self.connection()) as line:
            line.request(method, url, data, dict(headers))
            response = line.getresponse()
            return response.status, response.headers, response.read()

    def send(self, method, url, headers, data):
        status, headers, body = self.fetch(method, url, headers, data)
        return Answer(status, headers, body.decode())

    def has_certificate(self):
        with suppress(OSError), closing(self.connection()) as line:
            line.connect()
            return True
        return False


def _require_confined(config):
    """Before it starts, so that no edit can make a test reach beyond this machine, or change it."""
    apps = config["apps"]
    assert config["admin"] == {"disabled": True}
    assert apps["pki"]["certificate_authorities"] == {"local": {"install_trust": False}}
    policies = apps["tls"]["automation"]["policies"]
    assert policies and all(each["issuers"] == [{"module": "internal"}] for each in policies)
    listening = [each for server in apps["http"]["servers"].values() for each in server["listen"]]
    assert all(each.startswith("127.0.0.1:") for each in listening)
