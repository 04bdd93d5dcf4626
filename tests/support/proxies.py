"""nginx in front of a server, told nothing but where it is. deployment.py has Caddy."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.needs import missing
from tests.support.server import eventually

NGINX = """
daemon off; master_process off; pid {folder}/pid; events {{}}
http {{
    access_log off; gzip on; tcp_nopush on;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{ listen unix:{folder}/socket; location / {{ proxy_pass {url}; }} }}
}}
"""


class Proxy:
    def __init__(self, path):
        self._path = str(path)

    def connection(self):
        line = HTTPConnection("casino")
        line.sock = socket.socket(socket.AF_UNIX)
        line.sock.settimeout(120)
        try:
            line.sock.connect(self._path)
        except OSError:
            line.close()
            raise
        return line

    def is_up(self):
        with suppress(OSError):
            self.connection().close()
            return True
        return False


@contextmanager
def nginx_to(server):
    """On a socket in a folder of its own, so that no two tests want the same port."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin") or missing("nginx")
    with TemporaryDirectory() as folder:
        settings = Path(folder, "settings")
        settings.write_text(NGINX.format(folder=folder, url=server.url))
        command = [program, "-e", "stderr", "-c", settings]
        with subprocess.Popen(command, env={"HOME": folder}) as process:
            try:
                proxy = Proxy(Path(folder, "socket"))
                eventually(lambda: process.poll() is not None or proxy.is_up())
                assert process.poll() is None, "nginx did not start."
                yield proxy
            finally:
                process.kill()
