"""A PostgreSQL URL means what it does to libpq, and is shown without its secrets."""

import pytest
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import create_engine

from casino.core.database_url import describe_url, read_url


def given_to_libpq(text):
    url = read_url(text)
    _, arguments = create_engine(url).dialect.create_connect_args(url)
    return {name: str(v) for name, v in arguments.items() if name != "context" and v != ","}


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://u:p%40,:x@a:1/db?sslmode=require",
        "postgresql://a:1,b:2/db",
        "postgres://u:p,q:r@a:1,b,c:3/db?target_session_attrs=read-write",
        "postgresql://u@[::1]:1,[fd00::2]:2,b:3/db",
        "postgresql://a,[::1]/db",
        "postgresql://[::1]:1/db",
        "postgresql://a,b/db",
        "postgresql://a:1,b:2?dbname=db",
        "postgresql://%2Frun%2Fpostgresql/db",
        "postgresql://%2Frun:1,b:2/db",
        "postgresql:///db?host=a,b&port=1,2",
        "postgresql://a:1/db?user=u@realm&password=p@ss",
    ],
)
def test_a_url_is_read_as_libpq_reads_it(url):
    wanted = {name: v for name, v in conninfo_to_dict(url).items() if v != ","}
    assert given_to_libpq(url) == wanted


@pytest.mark.parametrize(
    ("url", "wanted"),
    [
        ("postgresql://a,b:7/db", {"host": "a,b", "port": "7"}),
        ("postgresql+psycopg:///db?host=a:1&host=b:2", {"host": "a,b", "port": "1,2"}),
        ("postgresql://u:p/q?r#s%@a/db", {"user": "u", "password": "p/q?r#s%", "host": "a"}),
        ("postgresql://u@realm:p@a/db", {"user": "u@realm", "password": "p", "host": "a"}),
    ],
)
def test_what_only_sqlalchemy_reads_so_keeps_its_meaning(url, wanted):
    assert given_to_libpq(url) == {"dbname": "db", **wanted}


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("postgresql://u:hunter2@a:1,[::1]:2,c/db", "postgresql://u@a:1,[::1]:2,c/db"),
        ("postgresql://a/db?password=hunter2&oauth_client_secret=hunter2", "postgresql://a/db"),
        ("postgresql://a:1/db?password=p@hunter2", "postgresql://a:1/db"),
    ],
)
def test_a_url_is_shown_without_secrets(url, shown):
    assert describe_url(read_url(url)) == shown
