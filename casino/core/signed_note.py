"""Text signed with Ed25519, and its keys, in the C2SP signed-note format."""

import re
import secrets
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from hashlib import sha256

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

MAX_SIGNATURES = 100
_ED25519 = b"\x01"
_PRIVATE = "PRIVATE+KEY+"
_NAME = r"[^\s+\x00-\x1f\ud800-\udfff]+"
_KEY = re.compile(rf"({_NAME})\+([0-9a-f]{{8}})\+(A[A-Za-z0-9+/]{{43}})")
_SIGNATURE = re.compile(
    rf"\u2014 ({_NAME}) ((?:[A-Za-z0-9+/]{{4}})+(?:[A-Za-z0-9+/]{{2}}==|[A-Za-z0-9+/]{{3}}=)?)"
)


class BadNote(ValueError):
    """What is wrong with a note, as the rest of a sentence about it."""


@dataclass(frozen=True)
class PublicKey:
    name: str
    key: bytes

    @classmethod
    def read(cls, text: str) -> "PublicKey":
        """From `NAME+KEYID+BASE64`. Raises `ValueError`."""
        name, key_id, key = _parts(text, "NAME+KEYID+BASE64")
        found = cls(name, key)
        _require_id(found, key_id)
        return found

    @property
    def id(self) -> bytes:
        return sha256(f"{self.name}\n".encode() + _ED25519 + self.key).digest()[:4]

    def __str__(self) -> str:
        return f"{self.name}+{self.id.hex()}+{b64encode(_ED25519 + self.key).decode()}"

    def open(self, note: str) -> str:
        """The note's text, if this key signed it. Other keys' signatures are passed over."""
        text, signatures = _split(note)
        ours = [raw[4:] for name, raw in signatures if (name, raw[:4]) == (self.name, self.id)]
        if not ours:
            name, raw = signatures[0]
            raise BadNote(
                f"is not signed by the key {self.name}+{self.id.hex()}, but by another: "
                f"{name[:100]}+{raw[:4].hex()}"
            )
        try:
            for signature in ours:
                Ed25519PublicKey.from_public_bytes(self.key).verify(signature, text.encode())
        except InvalidSignature:
            raise BadNote("has a false signature: it was changed after it was signed") from None
        return text


@dataclass(frozen=True)
class SigningKey:
    name: str
    seed: bytes = field(repr=False)

    @classmethod
    def new(cls, name: str) -> "SigningKey":
        if not re.fullmatch(_NAME, name):
            raise ValueError("must have no spaces and no plus sign")
        return cls(name, secrets.token_bytes(32))

    @classmethod
    def read(cls, text: str) -> "SigningKey":
        """From `PRIVATE+KEY+NAME+KEYID+BASE64`. Its `ValueError` never quotes the key."""
        rest = text.removeprefix(_PRIVATE) if text.startswith(_PRIVATE) else ""
        name, key_id, seed = _parts(rest, f"{_PRIVATE}NAME+KEYID+BASE64")
        found = cls(name, seed)
        _require_id(found.public, key_id)
        return found

    @property
    def public(self) -> PublicKey:
        return PublicKey(self.name, self._private.public_key().public_bytes_raw())

    @property
    def secret_text(self) -> str:
        encoded = b64encode(_ED25519 + self.seed).decode()
        return f"{_PRIVATE}{self.name}+{self.public.id.hex()}+{encoded}"

    def sign(self, text: str) -> str:
        """`text` ends with a newline."""
        signature = b64encode(self.public.id + self._private.sign(text.encode())).decode()
        return f"{text}\n\u2014 {self.name} {signature}\n"

    @property
    def _private(self) -> Ed25519PrivateKey:
        return Ed25519PrivateKey.from_private_bytes(self.seed)


def is_note(text: str) -> bool:
    """In form. Its signatures may be false."""
    try:
        return bool(_split(text))
    except BadNote:
        return False


def _parts(text: str, form: str) -> tuple[str, str, bytes]:
    found = _KEY.fullmatch(text)
    if not found or (raw := b64decode(found[3]))[:1] != _ED25519:
        raise ValueError(f"must be an Ed25519 key in the form {form}")
    return found[1], found[2], raw[1:]


def _require_id(key: PublicKey, key_id: str) -> None:
    if key.id.hex() != key_id:
        raise ValueError("must have the id that its name and key give: it was miscopied")


def _split(note: str) -> tuple[str, list[tuple[str, bytes]]]:
    text, blank, rest = note.rpartition("\n\n")
    *lines, end = rest.split("\n")
    found = [each for line in lines[:MAX_SIGNATURES] if (each := _SIGNATURE.fullmatch(line))]
    clean = not re.search(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]", text)
    if not (blank and clean and found and len(found) == len(lines) and not end):
        raise BadNote("is not a signed note: text, a blank line, then signature lines")
    return f"{text}\n", [(each[1], b64decode(each[2])) for each in found]
