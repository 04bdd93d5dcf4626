import os

import pytest


def missing(what):
    """Skip for want of a program, except in CI, which has to run everything."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is not installed, and CI may not skip.")
    pytest.skip(f"{what} is not installed")
