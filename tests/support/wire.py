"""HTTP as raw bytes, for what no client library would send, and metrics as numbers."""

import socket
from http.client import HTTPResponse, parse_headers
from urllib.parse import urlsplit

from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import Answer, Client


def connect(server):
    address = urlsplit(server.url)
    return socket.create_connection((address.hostname, address.port), timeout=60)


def head(line, *headers):
    """A request up to its body. Each character stands for one byte."""
    return "\r\n".join([f"{line} HTTP/1.1", "Host: casino", *headers, "", ""]).encode("latin-1")


def read_answer(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return Answer(response.status, response.headers, response.read().decode())


def read_answers(connection, count):
    """Answers to pipelined requests, which `read_answer` would read past."""
    answers = []
    with connection.makefile("rb") as stream:
        for _ in range(count):
            status, headers = int(stream.readline().split()[1]), parse_headers(stream)
            text = stream.read(int(headers["Content-Length"])).decode()
            answers.append(Answer(status, headers, text))
    return answers


def exchange(server, data):
    with connect(server) as connection:
        connection.sendall(data)
        return read_answer(connection)


def scrape(host, token):
    """Gives `total(name, **labels)`, the sum of the samples that match."""
    answer = Client(host, token).call("GET", "/metrics")
    assert answer.status == 200, answer.text
    samples = [s for family in text_string_to_metric_families(answer.text) for s in family.samples]

    def total(name, **labels):
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )

    return total
