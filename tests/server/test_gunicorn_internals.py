"""The parts of gunicorn that the worker relies on, though gunicorn does not promise them.

When one of these fails after an upgrade, look at `server/worker.py` and `live/hangups.py`.
"""

import inspect
import socket
import tomllib
from importlib.metadata import version

import pytest
from gunicorn.config import Config
from gunicorn.http import RequestParser, errors
from gunicorn.workers.ggevent import GeventWorker
from packaging.requirements import Requirement

from casino.server.worker import Worker
from tests.support.server import ROOT

POST = b"POST / HTTP/1.1\r\nHost: casino\r\n"


@pytest.fixture
def parse():
    ours, theirs = socket.socketpair()

    def parse(sent):
        theirs.sendall(sent)
        return next(RequestParser(Config(), ours, ("127.0.0.1", 1)))

    with ours, theirs:
        ours.settimeout(30)
        yield parse


def test_no_later_major_version_is_allowed():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    (allowed,) = (each.specifier for each in map(Requirement, wanted) if each.name == "gunicorn")
    assert version("gunicorn") in allowed
    assert str(int(version("gunicorn").partition(".")[0]) + 1) not in allowed


def test_the_methods_that_the_worker_replaces_exist_and_take_the_same_arguments():
    for name, ours in vars(Worker).items():
        if inspect.isfunction(ours) and (name == "__init__" or not name.startswith("_")):
            theirs = inspect.signature(getattr(GeventWorker, name))
            arguments = [None] * len(inspect.signature(ours).parameters)
            assert theirs.bind(*arguments), name


def test_a_body_knows_how_much_of_it_is_unread(parse):
    body = parse(POST + b"Content-Length: 3\r\n\r\nabc").body
    assert (body.reader.length, body.failed) == (3, False)
    assert (body.read(), body.reader.length) == (b"abc", 0)


def test_a_body_knows_that_it_broke(parse):
    body = parse(POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n").body
    with pytest.raises((OSError, errors.ParseException)):
        body.read()
    assert body.failed


def test_input_can_be_taken_put_back_and_read_from_another_socket(parse):
    request = parse(POST + b"Content-Length: 6\r\n\r\nab")
    request.unreader.unread(request.unreader.take_buffered() + b"cd")
    ours, theirs = socket.socketpair()
    with ours, theirs:
        theirs.sendall(b"ef")
        request.unreader.sock = ours
        assert request.body.read() == b"abcdef"


def test_a_worker_may_bring_its_own_server():
    assert GeventWorker.server_class is None
    assert "self.server_class(" in inspect.getsource(GeventWorker.run)
