"""Reads the database's URL, and shows it. It may hold a password, so no message repeats it."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.util import to_list

_WANTED = "must look like sqlite:///path/to/casino.db or postgresql://user:password@host/name"

_HOST = r"(?:\[([^\]/?@]+)\]|([^\[\]:,/?@]*))(?::([0-9]*))?"
_HOSTS = rf"{_HOST}(?:,{_HOST})*"
# The user and the password are matched as SQLAlchemy matches them.
_PARTS = re.compile(r"(\w[\w+]*://(?:[^:/]*(?::[^@]*)?@)?)([^/?]*)(.*)", re.DOTALL)
_NO_USER = re.compile(rf"[\w+]+://{_HOSTS}(?:/[^?@]*)?\?\w+=")


def read_url(text: str) -> URL:
    """Raises `ValueError`, with words that follow the setting's name."""
    try:
        if text.partition("://")[0] in ("postgresql", "postgres", "postgresql+psycopg"):
            return _postgres(text).set(drivername="postgresql+psycopg")
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError(_WANTED) from None
    in_a_file = url.database not in (None, "", ":memory:") and not (url.host or url.query)
    if url.drivername != "sqlite" or not in_a_file:
        raise ValueError(_WANTED)
    path = Path(os.path.realpath(str(url.database)))
    if not os.path.isdir(path.parent):
        raise ValueError(f"names a folder that does not exist: {path.parent}")
    return url.set(database=str(path))


def _postgres(text: str) -> URL:
    """libpq's forms that SQLAlchemy cannot read are put in the one that both can."""
    if _NO_USER.match(text):
        # An @ in a parameter would be taken for the end of a password.
        text = text.replace("@", "%40")
    parts = _PARTS.fullmatch(text)
    if parts is None or "@" in parts[2][1:]:  # The rest of a password would be shown as a host.
        raise ValueError
    start, hosts, rest = parts.groups()
    # In "a,b:5433", which SQLAlchemy can read, the port is both hosts'.
    if not re.search(r"[:\]].*,|,\[|(^|,)%2[Ff]", hosts):
        return make_url(text)
    names, ports = [], []
    for each in hosts.split(","):
        if not (host := re.fullmatch(_HOST, each)):
            raise ValueError
        names.append(unquote(host[1] or host[2]))
        ports.append(host[3] or "")
    url = make_url(start + rest)
    listed = {"host": ",".join(names)} | ({"port": ",".join(ports)} if any(ports) else {})
    return url.set(query={**listed, **url.query})


def sqlite_path(url: URL) -> Path | None:
    """None for PostgreSQL."""
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def describe_url(url: URL) -> str:
    """A file's path, or a URL without its password and parameters, several of which are secret."""
    if url.drivername == "sqlite":
        return str(url.database)
    names = ",".join(to_list(url.query.get("host", url.host or ""))).split(",")
    ports = ",".join(to_list(url.query.get("port", str(url.port or "")))).split(",")
    if len(ports) != len(names):
        ports = ports[:1] * len(names)
    hosts = [
        (f"[{name}]" if name.count(":") > 1 else name) + (port and f":{port}")
        for name, port in zip(names, ports, strict=True)
    ]
    user = f"{url.username}@" if url.username else ""
    return f"postgresql://{user}{','.join(hosts)}/{url.database or ''}"
