"""The page's files: where a casino has them, and editing one."""

import re


def static_folder(client):
    """Such as `/static/v/0123456789ab`."""
    return re.search(r'"(/static/v/\w+)/js/main.js"', client.get("/").text)[1]


def edit(file):
    file.write_text(file.read_text() + "/* Edited. */\n")
