"""What a server says once it is listening."""

import os
import shlex
import shutil
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

_EVERY_ADDRESS = {"//0.0.0.0:": "//127.0.0.1:", "//[::]:": "//[::1]:"}


def welcome(address: str, database: str) -> str:
    """For a person at a terminal. Each command works as it stands."""
    for everywhere, here in _EVERY_ADDRESS.items():
        if everywhere in address:  # which a browser will not open
            address = f"{address.replace(everywhere, here)} and this machine's other addresses"
    command, activate = _command()
    url = os.environ.get("CASINO_DATABASE_URL", "").strip()
    same_url = ""
    if url.startswith("sqlite"):
        command = f"CASINO_DATABASE_URL={shlex.quote(url)} {command}"
    elif url:  # It may hold a password.
        same_url = " and with the same CASINO_DATABASE_URL"
    is_sandbox = os.environ.get("CASINO_SANDBOX", "").strip().lower() == "on"
    if is_sandbox:
        command = f"CASINO_SANDBOX=on {command}"
    lines = [
        f"The {'sandbox' if is_sandbox else 'casino'} is open at {address} (Ctrl-C stops it).",
        f"Its data is in {database}",
        f"To add staff, run this in another terminal, in this folder{same_url}:",
        f"    {command} staff add ops --role operator",
    ]
    if activate:
        lines += ["To type just `casino` there, as the docs do, first run:", f"    . {activate}"]
    return "\n".join(lines)


def _command() -> tuple[str, str | None]:
    """How to run `casino` from a new terminal, and the script that would put it on the PATH."""
    scripts = Path(sysconfig.get_path("scripts"))
    casino, activate = scripts / "casino", scripts / "activate"
    if not casino.exists():
        return f"{_as_typed(Path(sys.executable))} -m casino.cli", None
    if activate.exists():  # Even if this terminal has run it, the next has not.
        return _as_typed(casino), _as_typed(activate)
    return "casino" if shutil.which("casino") == str(casino) else _as_typed(casino), None


def _as_typed(path: Path) -> str:
    with suppress(ValueError):
        if path.parent != Path.cwd():  # A bare name would be looked for on the PATH.
            path = path.relative_to(Path.cwd())
    return shlex.quote(str(path))
