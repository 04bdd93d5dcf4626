"""Files that would cost `casino replay` too much, and large ones that must still be read."""

import codecs
import subprocess
import sys
import tomllib

import pytest

from games.holdem.phh import limits
from games.holdem.phh.limits import Unreadable
from games.holdem.phh.reader import PIECE, read_hands
from games.holdem.phh.replay import replay

HAND = """variant = 'NT'
blinds_or_straddles = [1, 2]
starting_stacks = [100, 100]
actions = ['d dh p1 ????', 'd dh p2 ????', 'p2 f']
"""
PIECES = 3 * PIECE // len(HAND)
"""So many hands are parsed in several pieces."""


def hands(count, extra=""):
    return "".join(f"[{number}]\n{HAND}{extra}\n" for number in range(count))


def read(text):
    return read_hands(text.encode(), "file")


def capped(megabytes, content):
    """The command, in a process with only so much address space."""
    script = (
        f"import resource; resource.setrlimit(resource.RLIMIT_AS, ({megabytes * 10**6},) * 2)\n"
        "from casino.cli import main; main()"
    )
    data = content.encode() if isinstance(content, str) else content
    command = [sys.executable, "-c", script, "replay", "-"]
    done = subprocess.run(command, input=data, capture_output=True)
    return done.returncode, (done.stdout + done.stderr).decode()


COSTLY = {
    "hex": (lambda: HAND.replace("100", "0x" + "f" * 10**6, 1), "over 4,300 digits"),
    "binary": (lambda: f"{HAND}x = 0b{'1_' * 10**4}1", "over 4,300 digits"),
    "fraction": (lambda: f"{HAND}x = 0.{'7' * 10**4}", "over 4,300 digits"),
    "deep headers": (lambda: "".join(f"[{n}{'.a' * 30}]\n" for n in range(45_000)), "16 parts"),
    "dotted keys": (lambda: hands(40_000, "a.b.c.d.e.f.g.h = 1"), "250,000 dots in keys"),
    "deep arrays": (lambda: f"{HAND}x = {'[[], ' * 101}{']' * 101}", "100 levels"),
    "inline tables": (lambda: hands(20, f"x = [{'{},' * 10**5}]"), "1,500,000 opening brackets"),
    "closers": (lambda: hands(20, "#" + "]" * 10**5), "1,500,000 closing brackets"),
    "wide arrays": (lambda: hands(60, f"x = [{'1,' * 10**5}]"), "5,000,000 commas"),
    "dots": (lambda: hands(40, "#" + "." * 10**5), "3,000,000 dots"),
    "escapes": (lambda: hands(40, 'x = "' + r"\t" * 10**5 + '"'), "3,000,000 backslashes"),
    "blank lines": (lambda: hands(50, "\r" * 10**5), "4,000,000 lines"),
    "tables": (lambda: hands(1) + "".join(f"[t{n}]\n" for n in range(200_001)), "200,000 hands"),
    "actions": (lambda: HAND.replace("'p2 f'", "''," * 10**6), "1,000,000 characters in a hand"),
    "a long string": (lambda: f"{hands(2)}x = '{'x' * 10**6}'", "in a hand, from line 7"),
    "surrogates": (lambda: codecs.BOM_UTF16_LE + b"\0\xd8" * 10**6, "that are not utf-16"),
    "a late repeat": (lambda: hands(6, f"x = [{'[],' * 10**5}]") + "[0.y]", "500,000 opening"),
}


@pytest.mark.parametrize("case", COSTLY)
def test_a_costly_file_is_refused_with_the_limit_that_it_is_over(case):
    content, limit = COSTLY[case]
    code, output = capped(1000, content())
    assert code == 2 and output.startswith("Error: cannot read") and limit in output


@pytest.mark.parametrize(
    ("line", "most"),
    [
        (lambda parts: ".".join("k" * parts) + " = 1", limits.DEEPEST_KEY),
        (lambda parts: f"[{' . '.join('k' * parts)}]", limits.DEEPEST_KEY),
        (lambda levels: "x = " + "[" * levels + "]" * levels, limits.DEEPEST_VALUE),
        (lambda digits: "x = " + "9" * digits, limits.LONGEST_NUMBER),
        (lambda digits: "x = 0x" + "f" * digits, limits.LONGEST_NUMBER),
        (lambda length: "#" * (length - len(HAND)), limits.LONGEST_HAND),
    ],
)
def test_a_limit_is_where_it_is_said_to_be(line, most):
    assert replay(read(HAND + line(most))["file"])["status"] == "ok"
    with pytest.raises(Unreadable, match=f"{most:,}"):
        read(HAND + line(most + 1))


def test_what_people_write_in_comments_and_names_trips_no_limit():
    extra = "players = ['[x', '{a.b.c}'] # from www.example.com, v1.2.3" + "." * 80
    assert len(read(hands(PIECES, extra) + f"_note = '{'a' * 100_000}'")) == PIECES


@pytest.mark.slow
def test_many_hands_need_little_more_memory_than_they_fill():
    arrays = "".join(f"_{name} = []\n" for name in "abcdefghijklmnopqrstuvwxyz")
    counted = "10,000 hands: 10,000 with no result to compare\n"
    assert capped(200, hands(10_000, arrays)) == (0, counted)


def test_running_out_of_memory_is_a_refusal():
    code, output = capped(100, hands(14, f"x = [{'{a = 1},' * 10**5}]"))
    assert code == 2 and "not enough memory" in output


@pytest.mark.parametrize(
    "ending",
    [
        "",
        "[0._later]\nnote = 'far from its hand'",
        '_note = """' + "\n[not-a-hand]" * PIECE + '"""',
        "_rows = [" + "\n[1]\n," * PIECE + "]",
    ],
    ids=["plain", "a late subtable", "headers in a string", "headers in an array"],
)
def test_parsing_in_pieces_changes_nothing(ending):
    text = hands(PIECES) + ending
    assert list(read(text).items()) == list(tomllib.loads(text).items())


@pytest.mark.parametrize("ending", ["x = ?\n", f"[0]\n{HAND}"])
def test_a_fault_in_a_later_piece_is_placed_in_the_whole_file(ending):
    with pytest.raises(Unreadable, match=f"not valid TOML.*line {6 * PIECES + 1},"):
        read(hands(PIECES) + ending)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32"])
def test_wide_text_is_decoded_across_pieces(encoding):
    text = hands(PIECES, f"players = ['{'😀' * 41}']")
    assert read_hands(text.encode(encoding), "file") == tomllib.loads(text)
