"""Answers with content that is the same for everyone, which is compressed only once."""

from flask import Flask, Response, g, request
from flask_compress import Compress, DictCache

_TEXT_TYPES = [
    "application/json",
    "application/yaml",
    "image/svg+xml",
    "text/css",
    "text/html",
    "text/javascript",
]

# Flask-Compress reads its settings from an app. The casino's own is not used, so that no answer
# with a player's cards can ever reach this cache.
_settings = Flask(__name__)
_settings.config.update(
    COMPRESS_ALGORITHM=["br", "gzip"],
    COMPRESS_BR_LEVEL=5,  # The lowest that beats gzip. Higher ones would hold up the worker.
    COMPRESS_MIMETYPES=_TEXT_TYPES,
    COMPRESS_CACHE_BACKEND=DictCache,
    COMPRESS_CACHE_KEY=lambda _: g.content_hash,
    COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,  # It would skip whatever it does not compress.
)
_compress = Compress(_settings)


def compressed(response: Response) -> Response:
    """In an encoding that the client accepts, or a 304 if it has this content already."""
    response.add_etag()
    g.content_hash, _ = response.get_etag()
    response = _compress.after_request(response)
    response.make_conditional(request)
    return response
