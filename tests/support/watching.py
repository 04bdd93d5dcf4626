"""`casino watch` in this process, against a casino or a forger on loopback."""

import json
import os
import re
import subprocess
import sys
from copy import deepcopy
from dataclasses import replace
from threading import Thread

from click.testing import CliRunner
from werkzeug.serving import WSGIRequestHandler, make_server
from werkzeug.wrappers import Request, Response

from casino.cli import main
from casino.core.signed_note import SigningKey
from tests.support import verifying
from tests.support.logs import as_file, rechain
from tests.support.server import environment

TOKEN = "casino_" + "s3cret" * 7
AT = "2030-01-02T12:00:00.000Z"


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class Front:
    """Serves `app`, unless `meddle(request)` gives an answer of its own."""

    def __init__(self, app):
        self.app, self.meddle, self.requests = app, lambda _: None, []
        self._server = make_server("127.0.0.1", 0, self, threaded=True, request_handler=_Quiet)
        self.url = f"http://127.0.0.1:{self._server.port}"
        Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def __call__(self, environ, start):
        self.requests.append(request := Request(environ))
        return (self.meddle(request) or self.app)(environ, start)

    def close(self):
        self._server.shutdown()
        self._server.server_close()


def problem(status, detail, **headers):
    return Response(json.dumps({"code": "any", "detail": detail}), status, headers)


class Forger:
    """A casino that signs `records`, whatever they are, and exports `exported` if that is set."""

    def __init__(self, records):
        self.records, self.exported = deepcopy(records), None
        self.key = self._first_key = SigningKey.new("casino.example/log")
        self._restores = 0

    def __call__(self, environ, start):
        return self.answer(Request(environ))(environ, start)

    def answer(self, request):
        if request.path == "/v1/log/key":
            return Response(str(self.key.public))
        if request.path == "/v1/log/checkpoint":
            return Response(verifying.signed(self.records, self.key))
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            return problem(401, "That token is not valid.")
        records = self.records if self.exported is None else self.exported
        head = records[-1]["sequence"] if records else 0
        if request.path == "/v1/audit/head":
            return Response(json.dumps({"sequence": head}))
        after, through = int(request.args["after"]), int(request.args["through"])
        if after > head:
            return problem(422, "Correct the request.")
        wanted = [each for each in records if after < each["sequence"] <= through]
        return Response(as_file(wanted), headers={"Casino-Empty": json.dumps(not wanted)})

    def welcome(self, *names):
        self.records += [verifying.grant(name, AT, reason="welcome") for name in names]
        rechain(self.records)

    def restore(self, kept, **claims):
        """Goes back to its first `kept` records, and says so but for `claims`."""
        ended = {"origin": self.key.name, "checkpoint": None, "records_kept": kept}
        self._restores += 1
        name = f"{self._first_key.name}/restored-{self._restores}"
        self.key = replace(self.key, name=name)
        body = {"id": str(self._restores), "at": AT, "origin": name, "ended": [ended]}
        for field, claim in claims.items():
            (ended if field == "records_kept" else body)[field] = claim
        self.records[kept:] = [{"type": "restored", "version": 2, "body": body}]
        rechain(self.records)


class Auditor:
    def __init__(self, url, folder, token=TOKEN):
        self.url, self.folder, self.token = url, folder, token
        self.log = folder / "log.ndjson"

    def arguments(self, *options):
        return ["watch", self.url, "--folder", str(self.folder), *map(str, options)]

    def run(self, *options, once=True):
        """The exit code and the output."""
        arguments = self.arguments(*options, *["--once"] * once)
        env = {"CASINO_AUDIT_TOKEN": self.token}
        result = CliRunner().invoke(main, arguments, env=env, catch_exceptions=False)
        assert re.fullmatch(r"[ -~\n]*", result.output) and TOKEN not in result.output
        assert not any(TOKEN.encode() in content for content in self.files().values())
        return result.exit_code, result.output

    def catches_up(self, *options):
        code, output = self.run(*options)
        assert code == 0, output
        self.assert_sound(*(each for each in options if each == "--sandbox"))
        return output

    def assert_sound(self, *options):
        signed = "--key", self.folder / "key.txt", "--checkpoint", self.folder / "checkpoint.txt"
        code, output = verifying.run(self.log.read_bytes(), *signed, *options)
        assert code == 0 and "Proved complete up to its last record" in output, output

    def finds(self, cause, *options):
        """The copy must be left alone, and the fault must stand. Gives the report."""
        copy = self.files("log.ndjson", "key.txt", "checkpoint.txt")
        code, output = self.run(*options)
        assert code == 1 and f"FAILED. {cause}." in output, output
        assert copy.items() <= self.files().items()
        code, again = self.run(*options)
        assert code == 1 and again.startswith(f"FAILED. {cause}.") and "stands" in again
        return output[output.index("FAILED.") :]

    def is_put_off(self):
        code, output = self.run()
        assert code == 3 and "not a finding against the casino" in output, output
        assert "FAILED" not in output and not (self.folder / "fault").exists()
        return output

    def repeat_proof(self):
        """What a third party sees, who runs the commands in the report."""
        report = (self.folder / "fault/fault.txt").read_text()
        env = environment()
        env["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), env["PATH"]])
        script = ["bash", "-c", "\n".join(re.findall("^  (.*)", report, re.M))]
        done = subprocess.run(script, cwd=self.folder, env=env, capture_output=True, text=True)
        assert done.stderr == ""
        return done.stdout

    def records(self, name="log.ndjson"):
        return [json.loads(line) for line in (self.folder / name).read_text().splitlines()]

    def files(self, *names):
        found = {str(p.relative_to(self.folder)): p for p in self.folder.rglob("*") if p.is_file()}
        return {name: p.read_bytes() for name, p in found.items() if name in names or not names}
