"""Logging never waits and never fails, and catches up when it can."""

import json
import logging
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from casino.core import logs
from casino.core.logs import JsonLines, LogStream


def say(stream, message, *arguments):
    stream.setFormatter(JsonLines())
    stream.handle(logging.makeLogRecord({"msg": message, "args": arguments, "levelname": "INFO"}))


@pytest.mark.parametrize("padding", [0, 9000])
def test_a_stalled_reader_gets_whole_lines_in_order_and_a_count_of_the_rest(monkeypatch, padding):
    monkeypatch.setattr(logs, "MAX_PENDING_LINES", 50)
    reading, writing = os.pipe()
    os.set_blocking(reading, False)
    stream, read = LogStream(writing), b""
    with ThreadPoolExecutor(1) as pool, open(writing, "wb"), open(reading, "rb") as reader:
        pool.submit(lambda: [say(stream, str(n) + " " * padding) for n in range(3000)]).result(30)
        while more := reader.read():
            read += more
            stream.flush()
    *kept, note = map(json.loads, read.splitlines())
    assert [int(line["message"]) for line in kept] == list(range(len(kept)))
    assert (note["message"], note["count"]) == ("log lines dropped", 3000 - len(kept))


def test_lines_that_could_not_be_written_follow_once_they_can(tmp_path):
    path = tmp_path / "log"
    with open(path, "wb") as writable, open(path, "rb") as refusing:
        stream = LogStream(refusing.fileno())
        say(stream, "first")
        assert not path.read_text()
        os.dup2(writable.fileno(), refusing.fileno())
        say(stream, "%d", "As Kd")
    lines = [json.loads(line)["message"] for line in path.read_text().splitlines()]
    assert lines == ["first", "log line unwritable"]
    assert "As Kd" not in path.read_text()
