"""Recovery codes (A3), and the secret keys with which a retry gets a code or a token again.

A code has 100 random bits, so a plain hash keeps it as safe as a token.
"""

import hmac
import math
import re
import secrets
import unicodedata
from hashlib import sha256

import orjson

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no two characters that are easily mistaken for each other."""
_MISREAD = str.maketrans("OIL", "011")
_GROUPS, _GROUP = 5, 4
KEY_BITS = 120
_KEY_ALPHABETS = {
    "[0-9-]*": 10,
    "[0-9a-f-]*|[0-9A-F-]*": 16,
    "[0-9a-z]*|[0-9A-Z]*": 36,
    "[0-9A-Za-z+/_-]*": 64,
}
"""Smallest first. Any other key may be drawn from all of printable ASCII."""


def can_be_secret(key: str) -> bool:
    """Whether an Idempotency-Key can hold 120 random bits, by its length and its alphabet."""
    size = next((size for form, size in _KEY_ALPHABETS.items() if re.fullmatch(form, key)), 95)
    return len(key) >= 32 or len(key) * math.log2(size) >= KEY_BITS


def new_salt() -> str:
    return secrets.token_hex(32)


def code_from(salt: str, *known_to_the_client: str | None) -> str:
    """The salt may be stored only if the rest holds a secret: together they give the code."""
    digest = hmac.digest(salt.encode(), orjson.dumps(known_to_the_client), "sha256")
    letters = "".join(_ALPHABET[byte % 32] for byte in digest[: _GROUPS * _GROUP])
    return "-".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))


def hash_code(code: str) -> str:
    """However it was typed: in either case, with any spaces or dashes."""
    typed = unicodedata.normalize("NFKC", code).upper().translate(_MISREAD)
    return sha256("".join(filter(str.isalnum, typed)).encode()).hexdigest()


def code_matches(stored: str | None, code: str) -> bool:
    return hmac.compare_digest(stored or "", hash_code(code))
