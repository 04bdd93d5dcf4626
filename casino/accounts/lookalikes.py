"""Whether two names look alike, by the skeletons of Unicode Technical Standard 39 (A1)."""

import unicodedata
from functools import cache
from typing import NamedTuple

import regex
from confusable_homoglyphs.utils import load

_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Hangul's fillers, the blank Braille pattern and the null notehead take room but draw nothing.
_BLANK = regex.compile("[\u115f\u1160\u3164\uffa0\u2800\U0001d159]")


class Looks(NamedTuple):
    """Two names look alike if either is the same for both."""

    folded_before: str
    """Catches `NORA` beside a lower-case Cyrillic o."""
    folded_after: str
    """Catches capital I for lower-case l."""


def looks_of(name: str) -> Looks:
    return Looks(skeleton(name.casefold()), _decomposed(skeleton(name).casefold()))


def ways_to_see(name: str) -> set[Looks]:
    """With what Unicode's table leaves out.

    A blank passes for a space, or goes unnoticed. Cyrillic's palochka passes for l as well as i.
    """
    spaced = (name, _BLANK.sub(" ", name), _BLANK.sub("", name))
    return {looks_of(each) for text in spaced for each in (text, text.replace("\u04cf", "l"))}


def skeleton(text: str) -> str:
    visible = _IGNORABLE.sub("", _decomposed(text))
    return " ".join(_decomposed(visible.translate(_prototypes())).split())


def _decomposed(text: str) -> str:
    return unicodedata.normalize("NFD", text)


@cache
def _prototypes() -> dict[int, str]:
    """The library holds Unicode's table both ways round, and sets right-to-left text in marks."""
    table = {
        text.strip("\u200e"): [each["c"].strip("\u200e") for each in alike]
        for text, alike in load("confusables.json").items()
    }
    prototypes: dict[int, str] = {}
    for text, alike in table.items():
        # A source has one prototype and comes before it. A prototype may have many sources.
        if len(text) == 1 and len(alike) == 1 and prototypes.get(ord(alike[0][0])) != text:
            prototypes[ord(text)] = alike[0]
    return prototypes
