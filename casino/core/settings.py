"""Settings, read from the environment and checked before anything starts."""

import math
import os
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, Literal

from sqlalchemy import URL

from casino.core.clock import SECOND
from casino.core.database_url import read_url
from casino.core.problems import SetupError
from casino.core.signed_note import SigningKey

_SIMILAR_IF_SET, _SIMILAR_IF_UNSET = 0.9, 0.68
"""How like a setting's name another must be to be refused: if that setting is given, and if not."""
_KUBERNETES_SERVICE = re.compile(r"_(SERVICE_(HOST|PORT\w*)|PORT(_\d+_\w+)?)$")
"""What Kubernetes sets for each service, such as one named `casino-sandbox`."""

WhoMaySignUp = Literal["open", "invited"]


@dataclass(frozen=True, slots=True)
class Settings:
    """Durations are in milliseconds."""

    database_url: URL
    turn_time: int
    quick_match_time: int
    computer_pause: int
    welcome_coins: int
    sign_up: WhoMaySignUp
    rate_limits: bool
    cors_origins: tuple[str, ...]
    trusted_proxies: int
    metrics_token: str
    log_level: str | None
    log_key: SigningKey | None
    sandbox: bool

    @classmethod
    def read(cls, environ: Mapping[str, str] = os.environ) -> "Settings":
        values: dict[str, Any] = {}
        faults = list(_near_misses(environ))
        for field, (name, default, parse) in _VARIABLES.items():
            if field == "database_url" and values.get("sandbox"):
                default = "sqlite:///sandbox.db"
            try:
                values[field] = parse(environ.get(name, "").strip() or default)
            except ValueError as fault:
                faults.append(f"{name} {fault}.")
        if faults:
            raise SetupError("\n".join(faults))
        return cls(**values)


def _near_misses(environ: Mapping[str, str]) -> Iterator[str]:
    """A misspelt setting would leave the default in force. Other `CASINO_` names are ignored."""
    given = {name for name in environ if name.upper().startswith("CASINO") and environ[name]}
    settings = [name for name, _, _ in _VARIABLES.values()]
    for name in sorted(given.difference(settings)):
        similarity, meant = max((_similarity(name, each), each) for each in settings)
        enough = _SIMILAR_IF_SET if meant in given else _SIMILAR_IF_UNSET
        if similarity >= enough and not _KUBERNETES_SERVICE.search(name):
            yield f"{name} is not a setting. Rename it to {meant}, or unset it."


def _similarity(*names: str) -> float:
    one, other = (re.sub("^CASINO|_", "", e.upper().replace("_DB", "_DATABASE")) for e in names)
    return SequenceMatcher(None, one, other).ratio()


def _seconds(least: float) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            seconds = float(text)
        except ValueError:
            seconds = math.nan
        if not least <= seconds <= 86_400:
            raise ValueError(f"must be a number of seconds from {least:g} to 86400, not {text!r}")
        return round(seconds * SECOND)

    return parse


def _whole(most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch("[0-9]{1,18}", text) or int(text) > most:
            raise ValueError(f"must be a whole number from 0 to {most}, not {text!r}")
        return int(text)

    return parse


def _one_of(**choices: Any) -> Callable[[str], Any]:
    def parse(text: str) -> Any:
        if text.lower() not in choices:
            raise ValueError(f"must be {' or '.join(choices)}, not {text!r}")
        return choices[text.lower()]

    return parse


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(part.strip().rstrip("/") for part in text.split(",") if part.strip())
    for origin in origins:
        if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?", origin):
            raise ValueError(f"must list origins such as https://app.example, not {origin!r}")
    return origins


def _token(text: str) -> str:
    if not re.fullmatch("([!-~]{16,})?", text):
        raise ValueError("must be at least 16 ASCII characters with no spaces")
    return text


def _level(text: str) -> str | None:
    return _one_of(info="INFO", warning="WARNING", error="ERROR")(text) if text else None


_VARIABLES: dict[str, tuple[str, str, Callable[[str], Any]]] = {
    "sandbox": ("CASINO_SANDBOX", "off", _one_of(on=True, off=False)),
    "database_url": ("CASINO_DATABASE_URL", "sqlite:///casino.db", read_url),
    "turn_time": ("CASINO_TURN_SECONDS", "45", _seconds(0.001)),
    "quick_match_time": ("CASINO_QUICK_MATCH_SECONDS", "20", _seconds(0)),
    "computer_pause": ("CASINO_BOT_DELAY_SECONDS", "1", _seconds(0)),
    "welcome_coins": ("CASINO_WELCOME_COINS", "20000", _whole(10**12)),
    "sign_up": ("CASINO_SIGN_UP", "open", _one_of(open="open", invited="invited")),
    "rate_limits": ("CASINO_RATE_LIMITS", "on", _one_of(on=True, off=False)),
    "cors_origins": ("CASINO_CORS_ORIGINS", "", _origins),
    "trusted_proxies": ("CASINO_TRUSTED_PROXIES", "0", _whole(10)),
    "metrics_token": ("CASINO_METRICS_TOKEN", "", _token),
    "log_level": ("CASINO_LOG_LEVEL", "", _level),
    "log_key": ("CASINO_LOG_KEY", "", lambda text: SigningKey.read(text) if text else None),
}
