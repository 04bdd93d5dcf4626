"""Finds where people's words name playing cards, in English, and masks those that are hidden.

What is masked depends only on the words and on what the reader has seen, never on where a card
lay. So a mask tells the reader nothing. In doubt, it masks.
"""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

import regex

MASK = "[hidden]"

_FACES = {"ace": "A", "king": "K", "queen": "Q", "jack": "J", "knave": "J"}
_FACES |= {"deuce": "2", "trey": "3"}
_NUMBERS = {"two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7"}
_NUMBERS |= {"eight": "8", "nine": "9", "ten": "T"}
_RANKS = _FACES | _NUMBERS | {"10": "T"} | {each.lower(): each for each in "23456789TJQKA"}
_SUITS = dict(zip("♣♧♦♢♥♡❤♠♤", "ccddhhhss", strict=True))

_FACE, _NUMBER, _SIGN = "|".join(_FACES), "|".join(_NUMBERS), "10|[2-9tjqka]"
_RANK = f"(?P<rank>{_FACE}|{_NUMBER}|{_SIGN})"
_RANK_LIST = rf"{_RANK}(?:(?:[\s,/&+-]+(?:(?:and|or)\s+)?(?:the\s+)?){_RANK}){{0,6}}"
_SUIT = "(?P<suit>club|diamond|heart|spade)"
_SYMBOL = f"(?P<suit>[{''.join(_SUITS)}])[\ufe0e\ufe0f]?"
_CARD = f"(?:{_SIGN})[cdhs]"
# Scripts without spaces run straight into a card, so only Latin letters and digits join a word.
_START, _END = r"(?<![\p{Latin}\d]|\d[.:])", r"(?![\p{Latin}\d]|[.,:]\d+(?![\dcdhs]))"
_FLAGS = regex.IGNORECASE


def _pattern(*forms: str) -> "regex.Pattern[str]":
    return regex.compile("|".join(forms), _FLAGS)


_WHOLE_CARDS = _pattern(
    rf"{_START}{_RANK_LIST}[\s-]+of[\s-]+(?:{_SUIT}s?{_END}|{_SYMBOL})",
    rf"{_START}(?P<rank>{_FACE}|[tjqk])[\s-]+{_SUIT}s?{_END}",
    rf"{_START}(?!a\b){_RANK}[\s-]+{_SUIT}{_END}",
    rf"{_START}{_SUIT}[\s-]+(?P<rank>{_FACE}|{_NUMBER}|10|(?-i:[2-9TJQKA])){_END}",
    rf"{_START}{_RANK}{{1,5}}[ -]?{_SYMBOL}",
    rf"{_SYMBOL} ?{_RANK}{{1,5}}{_END}",
    rf"{_START}(?P<run>(?P<card>{_CARD})+){_END}",
    "(?P<glyph>[\U0001f0a1-\U0001f0de])",
)
_CAPITAL = "(?-i:(?P<rank>10|[2-9TJQKA]))"
_SPELT = f"(?P<rank>{_FACE}|{_NUMBER}|10|[2-9])"
_RANKS_ALONE = _pattern(
    rf"{_START}(?P<pair>{_FACE}|{_NUMBER})e?s{_END}",
    rf"{_START}(?:pocket|pair of)\s+(?P<pair>{_SIGN})'?s?{_END}",
    # AK, K-9, QQ, T9s and 72o, but no plain number.
    rf"{_START}(?=[\d/-]*(?-i:[TJQKA])|\d+o){_CAPITAL}(?:[/-]?{_CAPITAL}){{1,4}}[so]?{_END}",
    rf"{_START}(?:{_SPELT}[ /-])?(?P<rank>{_FACE})(?:[ /-]{_SPELT}){{0,4}}{_END}",
    rf"{_START}{_SPELT}(?:[ /-]{_SPELT})?(?=[ -](?:high|kicker|suited|offsuit){_END})",
    rf"(?<={_START}an?\s+)(?:{_SPELT}|{_CAPITAL}){_END}(?!-|\s+(?!(?:and|or|in|on|with)\b)\w)",
)

_NEXT_TO_A_CARD = rf"[\s,/&+-]*(?:(?:and|or|with)\s+)?(?:{_CARD})+{_END}"
_SAID_OF_A_CARD = "and|or|plus|was|is|were|came|fell|would|beats?|ma[dk]es?|won|wins|high|kicker"
_ORDINARY = _pattern(
    r"(?-i:[Aa](?:cts|sks)|ACTS|ASKS|Thad)\b",
    r"ad[ -]hoc\b",
    # At a sentence's start, as in "As you can see" and "Ah, yes".
    rf"(?<=(?:^|[.!?\n])[\s\"“'(*•-]*)(?-i:As|Ah,)"
    rf"(?!{_NEXT_TO_A_CARD}) +(?!(?:{_SAID_OF_A_CARD})\b)\w",
    r"(?<=: )As (?:you|we|I)\b",
    # In small letters it is the word, unless it is held, or other cards are written so too.
    r"(?-i:as) +(?:much|many|well|long|far|soon|kicker|shown|you|your|it)\b",
    rf"(?<!\b(?:had|has|held|holds|holding|the|(?-i:{_CARD})(?: and)?)[ ,/-]+)"
    rf"(?-i:as(?!{_NEXT_TO_A_CARD}))\s+[^\s,.;:)]",
    rf"(?-i:AS(?!(?i:{_NEXT_TO_A_CARD})) +(?!(?i:{_SAID_OF_A_CARD})\b)[A-Z]+)\b",
    # Lengths of time.
    r"\d+[hsd] +(?:left|ago|late|later|earlier|remaining|delay|timeout|outage)\b",
    rf"(?<=\b(?:after|within|took|waited|lasted|back in) +)\d+[hsd]\b(?!{_NEXT_TO_A_CARD})",
)


class _Mention(NamedTuple):
    start: int
    end: int
    cards: list[str]
    """Such as `Ah`, or `A` for a rank alone."""


def mask_cards(text: str, seen: Collection[str] = ()) -> str:
    """Masks each card that is named by its rank and suit, unless it is among `seen`."""
    hidden = (each for each in _whole_cards(_plain(text)) if not {*each.cards} <= {*seen})
    return _masked(text, hidden)


def mask_cards_and_ranks(text: str, seen: Collection[str], names: Collection[str] = ()) -> str:
    """Also a rank without a suit, as in "pocket aces", unless that many of it were seen.

    A word of one of `names` is taken for the person, if it is written as they write it.
    """
    text = mask_cards(text, seen)
    ranks_seen = Counter(card[0] for card in {*seen})
    people = {word for name in names for word in name.split() if word.istitle()}
    hidden = (
        each
        for each in _ranks_alone(_plain(text))
        if not Counter(each.cards) <= ranks_seen and text[each.start : each.end] not in people
    )
    return _masked(text, hidden)


def _plain(text: str) -> str:
    """With wide and styled letters as plain ones, and every character still in its place."""
    folded = (unicodedata.normalize("NFKC", each) for each in text)
    plain = "".join(new if len(new) == 1 else old for old, new in zip(text, folded, strict=True))
    return regex.sub(r"\p{Dash}", "-", plain).replace("\u2019", "'")


def _whole_cards(text: str) -> Iterator[_Mention]:
    for found in _WHOLE_CARDS.finditer(text):
        if glyph := found["glyph"]:
            suit, rank = divmod(ord(glyph) - 0x1F0A0, 16)
            yield _Mention(*found.span(), ["?A23456789TJ?QK?"[rank] + "shdc"[suit]])
        elif not found["run"]:
            letter = _SUITS.get(found["suit"], found["suit"][0].lower())
            yield _Mention(*found.span(), [_rank(each) + letter for each in found.captures("rank")])
        elif not _ORDINARY.match(text, found.start()):
            for span, card in zip(found.spans("card"), found.captures("card"), strict=True):
                yield _Mention(*span, [_rank(card[:-1]) + card[-1].lower()])


def _ranks_alone(text: str) -> Iterator[_Mention]:
    for found in _RANKS_ALONE.finditer(text):
        ranks = found.captures("rank") + 2 * found.captures("pair")
        yield _Mention(*found.span(), [_rank(each) for each in ranks])


def _rank(written: str) -> str:
    """Ignoring case also matches a few letters that only look like ours. Those are no rank seen."""
    return _RANKS.get(written.lower(), "?")


def _masked(text: str, hidden: Iterator[_Mention]) -> str:
    parts, done = [], 0
    for start, end, _ in hidden:
        parts += [text[done:start], MASK]
        done = end
    return "".join(parts) + text[done:]
