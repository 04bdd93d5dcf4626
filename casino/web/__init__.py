"""The web page and the API's documentation. They use only the public API."""
