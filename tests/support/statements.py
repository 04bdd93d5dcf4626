"""Statements and sign-offs, through the API and as `casino verify` prints them."""

import re

from casino.core.clock import parse_timestamp
from tests.support.logs import AUDIT


def wait_until(world, time):
    world.clock.now = parse_timestamp(time)


def statement(staff, **query):
    found = staff.get(f"{AUDIT}/statement", **query)
    assert found["opening"] + sum(found["movements"].values()) == found["closing"]
    assert found["opening"] + sum(line["coins"] for line in found["lines"]) == found["closing"]
    return found


def sign_off(staff, month="2030-01", key=None, **more):
    return staff.post(f"{AUDIT}/sign-offs", {"month": month, **more}, key=key)


def figures(found):
    return found["opening"], found["movements"], found["closing"]


def figures_printed(output):
    rows = re.findall(r"^ +([-+\d,]+) (\w+)", output.partition("\nStatement of")[2], re.MULTILINE)
    coins = {name: int(figure.replace(",", "")) for figure, name in rows}
    opening, closing = coins.pop("opening"), coins.pop("closing")
    return opening, coins, closing
