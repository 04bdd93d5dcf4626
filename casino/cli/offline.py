"""What the commands that check a log share: reading a file or a key, and printing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import click

from casino.audit.verify.checkpoints import read_short_text
from casino.core.signed_note import PublicKey
from casino.core.words import escaped


def print_escaped(*lines: str) -> None:
    click.echo("\n".join(map(escaped, lines)))


@contextmanager
def opened(path: str) -> Iterator[IO[bytes]]:
    try:
        with click.open_file(path, "rb") as file:
            yield file
    except OSError as fault:
        reason = fault.strerror or fault
        raise click.ClickException(
            f"Cannot read {click.format_filename(path)}: {reason}."
        ) from None


def public_key(given: str) -> PublicKey:
    """From an option: the key itself, or a file that holds it."""
    text, subject = given.strip(), "It names no file, so it"
    try:
        if os.path.exists(given):
            subject = "The file"
            with opened(given) as file:
                text = read_short_text(file)
            subject = "The file's text"
        if text.startswith("PRIVATE+KEY+"):
            raise click.BadParameter("That is the secret key. Give the one from /v1/log/key.")
        return PublicKey.read(text)
    except ValueError as fault:
        raise click.BadParameter(f"{subject} {fault}. Get the key from /v1/log/key.") from None
