"""Makes `gunicorn wsgi:app` in a checkout run as `casino serve` does."""

from casino.ops.server import OPTIONS

globals().update(OPTIONS)
