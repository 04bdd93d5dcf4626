"""The WSGI entry point: `gunicorn wsgi:app`."""

from casino.app import serving_app

app = serving_app()
