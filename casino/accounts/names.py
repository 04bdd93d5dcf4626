"""Players' and clubs' names: what may be one, which look alike, and taking one (A1, A2, G1)."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import regex
from confusable_homoglyphs.utils import load
from sqlalchemy import or_, select, update

from casino.accounts.clubs import ClubRow
from casino.accounts.decisions import note_decision
from casino.accounts.models import PlayerRow
from casino.core.clock import DAY, duration_in_words, timestamp
from casino.core.problems import Problem, invalid
from casino.core.registry import Registry
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.scrubbing import scrub_after
from games.contract import Json

SHORTEST, LONGEST = 2, 24
FORMER_PLAYER = "Former player"
FORMER_CLUB = "Former club"
RENAME_EVERY = DAY
_RESERVED_NAMES = ("Operator", "Auditor", "Dealer", FORMER_PLAYER)
Holders = type[PlayerRow] | type[ClubRow]
"""A name must differ from the others of its kind. A player and a club may share one."""

# Persian and the Indic scripts need these two format characters.
_JOINERS = "\u200c\u200d"
# Joiners, variation selectors and fillers draw nothing, so they cannot tell two names apart.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Co", "Cn", "Zl", "Zp")
# Unicode has set room aside for emoji, so this knows those that are newer than its own tables.
# A region's flag is a black flag, the region's code in tag letters, and an end mark.
_EMOJI = regex.compile(
    "\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f"
    r"|\p{Extended_Pictographic}"
)
_WORD = regex.compile(r"[\w'\u2019.]+")
_LATIN, _GREEK_OR_CYRILLIC = regex.compile(r"\p{Latin}"), regex.compile(r"[\p{Greek}\p{Cyrillic}]")
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Hangul's fillers, the blank Braille pattern and the null notehead take room but draw nothing.
_BLANK = regex.compile("[\u115f\u1160\u3164\uffa0\u2800\U0001d159]")


def clean_name(text: str, shortest: int = SHORTEST, longest: int = LONGEST) -> str:
    """The name as it will be shown. Raises `ValueError` with the rule that it breaks."""
    rest, emoji = _EMOJI.subn("", text)
    if any(unicodedata.category(c) in _UNPRINTABLE and c not in _JOINERS for c in rest):
        raise ValueError("Must not contain control characters.")
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not shortest <= len(name) <= longest:
        raise ValueError(f"Must be {shortest} to {longest} characters long.")
    if not emoji and not any(unicodedata.category(c)[0] in "LNPS" for c in name_key(name)):
        raise ValueError("Must contain something visible.")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case or Unicode form."""
    key = unicodedata.normalize("NFD", _INVISIBLE.sub("", name))
    # Twice, as in Unicode's compatibility caseless match: either step can undo the other.
    for _ in range(2):
        key = unicodedata.normalize("NFKD", key.casefold())
    return " ".join(key.split())


def mixes_alphabets(name: str) -> bool:
    """Whether a word has both Latin letters and Cyrillic or Greek ones (A1).

    A hyphen parts two words. Digits, underscores, dots and whatever is invisible do not.
    """
    words = _WORD.findall(_EMOJI.sub(" ", _INVISIBLE.sub("", name)))
    plain = (unicodedata.normalize("NFKC", word) for word in words)
    return any(_LATIN.search(word) and _GREEK_OR_CYRILLIC.search(word) for word in plain)


def without_names(text: str, instead: Mapping[str, str]) -> str:
    """Replaces each name: in any case, with any spacing, with or without what is invisible in it.

    Not inside a longer word of a script that puts spaces between words.
    """
    folded = name_key(text)
    found = [name for name in instead if (key := name_key(name)) and key in folded]
    if not found:
        return text
    names = sorted(found, key=len, reverse=True)
    letter = r"[\p{Latin}\p{Greek}\p{Cyrillic}]"
    any_name = "|".join(f"({_spellings(name)})" for name in names)
    return regex.sub(
        rf"(?<!{letter})(?:{any_name})(?!{letter})",
        lambda match: instead[names[(match.lastindex or 1) - 1]],
        unicodedata.normalize("NFC", text),
        flags=regex.IGNORECASE | regex.FULLCASE,
    )


def named_since(player: AnyRow) -> int:
    """When they took the name that they have."""
    return int(player.named_at or player.created_at)


def title_after_erasure(player: AnyRow, title: str, author_id: str | None, written_at: int) -> str:
    """A season's or a tournament's name, without this player's.

    Another's words lose it only if they came after the name. Otherwise anyone could take a word of
    theirs for a name, and blot it out by erasing the account.
    """
    may_mean_them = author_id == player.id or written_at >= named_since(player)
    return without_names(title, {player.name: FORMER_PLAYER}) if may_mean_them else title


def _spellings(name: str) -> str:
    unseen, words = f"{_INVISIBLE.pattern}*", _INVISIBLE.sub("", name).split()
    return r"\s+".join(unseen + unseen.join(map(regex.escape, word)) + unseen for word in words)


class Skeletons(NamedTuple):
    """A name's skeletons, by Unicode Technical Standard 39. Names that share one look alike."""

    folded_before: str
    """Catches `NORA` beside a lower-case Cyrillic o."""
    folded_after: str
    """Catches capital I for lower-case l."""


def skeletons_of(name: str) -> Skeletons:
    return Skeletons(skeleton(name.casefold()), _decomposed(skeleton(name).casefold()))


def skeleton_variants(name: str) -> set[Skeletons]:
    """The skeletons of each way to read a name, including two that Unicode's table leaves out.

    A blank passes for a space, or goes unnoticed. Cyrillic's palochka passes for l as well as i.
    """
    spaced = (name, _BLANK.sub(" ", name), _BLANK.sub("", name))
    return {skeletons_of(each) for text in spaced for each in (text, text.replace("\u04cf", "l"))}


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


def claim_name(tx: Tx, name: str, holder_id: str, among: Holders = PlayerRow) -> Json | None:
    """The columns that hold `name`, or None if another holder has one like it.

    Locks enforce this. An index cannot, since look-alikes from before the rule are kept.
    """
    for each in sorted({name_key(name)}.union(*skeleton_variants(name))):
        tx.lock(f"name of {among.__tablename__} {each}")
    return name_columns(name) if is_free(tx, name, holder_id, among) else None


def name_columns(name: str) -> Json:
    skeletons = skeletons_of(name)
    columns = {"looks_before": skeletons.folded_before, "looks_after": skeletons.folded_after}
    return {"name": name, "name_key": name_key(name), **columns}


def is_free(tx: Tx, name: str, holder_id: str = "", among: Holders = PlayerRow) -> bool:
    """Whether no other holder has a name like it. One that nobody may take is refused."""
    key, variants = name_key(name), skeleton_variants(name)
    if _is_reserved(tx.casino.games, key, variants, among):
        raise Problem("name_taken", "That looks like a name of the house's. Choose another.")
    alike = or_(
        among.name_key == key,
        among.looks_before.in_([skeletons.folded_before for skeletons in variants]),
        among.looks_after.in_([skeletons.folded_after for skeletons in variants]),
    )
    if among is ClubRow:
        alike &= ClubRow.closed_at.is_(None)
    if tx.first(select(among.id).where(alike, among.id != holder_id).limit(1)):
        return False
    if mixes_alphabets(name):
        raise invalid({"name": ["No word may mix Latin letters with Cyrillic or Greek ones."]})
    return True


def name_taken() -> Problem:
    return Problem(
        "name_taken", "Someone has that name, or one that looks like it. Choose another."
    )


def club_name_taken() -> Problem:
    return Problem("name_taken", "A club has that name, or one that looks like it. Choose another.")


def rename(tx: Tx, player: AnyRow, name: str, *, by_themselves: bool) -> None:
    """The caller holds the player's lock. An operator's change does not use up theirs."""
    if by_themselves and (due_at := next_rename_at(player, tx.now)):
        wait = duration_in_words(due_at - tx.now)
        detail = f"You can change your name once a day. Try again in {wait}."
        raise Problem("rename_too_soon", detail, next_rename_at=timestamp(due_at))
    columns = claim_name(tx, name, player.id)
    if columns is None:
        raise name_taken()
    columns |= {"renamed_at": tx.now} if by_themselves else {}
    columns |= {} if columns["name_key"] == player.name_key else {"named_at": tx.now}
    tx.run(update(PlayerRow).where(PlayerRow.id == player.id).values(columns))
    note_decision(tx, player.id, "name")
    tx.names[player.id] = name
    scrub_after(tx, PlayerRow)


def next_rename_at(player: AnyRow, now: int) -> int | None:
    """None if they may now. A rename in the future was dated by a clock that has gone back."""
    if player.renamed_at is None or not abs(now - player.renamed_at) < RENAME_EVERY:
        return None
    return int(player.renamed_at) + RENAME_EVERY


def _is_reserved(games: Registry, key: str, variants: set[Skeletons], among: Holders) -> bool:
    names = [*_RESERVED_NAMES, *([FORMER_CLUB] if among is ClubRow else [])]
    for game in games.values():
        names += map(str, game.computer.styles.values()) if game.computer else ()
    names += [name.upper() for name in names]
    reserved = [skeletons_of(name) for name in names]
    return key in map(name_key, names) or any(
        ours.folded_before == theirs.folded_before or ours.folded_after == theirs.folded_after
        for ours in reserved
        for theirs in variants
    )
