"""Makes `gunicorn wsgi:app` in a checkout run as `casino serve` does."""

from casino.server.master import OPTIONS

globals().update(OPTIONS)
