"""A client that openapi-python-client makes from the spec, and a strict way to call it."""

import re
import subprocess
import sys
from importlib import import_module

import attrs
import httpx


def generate(spec, folder):
    """Writes a package, named as the folder is."""
    config = folder.with_suffix(".yaml")
    config.write_text("post_hooks: []\n")  # They would only format the code.
    options = ["--meta", "none", "--fail-on-warning", "--config", config, "--output-path", folder]
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--path", spec, *options]
    subprocess.run(command, check=True)


class Generated:
    def __init__(self, folder):
        """The folder's parent must be on `sys.path`."""
        self.package = import_module(folder.name)
        self.models = import_module(f"{folder.name}.models")
        self.operations = {
            file.stem: import_module(f"{folder.name}.api.{file.parent.name}.{file.stem}")
            for file in folder.glob("api/*/[a-z]*.py")
        }


class Caller:
    """Has a method for each operation, which gives the parsed answer or the `Problem` expected."""

    def __init__(self, generated, app, token=None):
        self._generated, self._app = generated, app
        options = {
            "base_url": "http://127.0.0.1",
            "raise_on_unexpected_status": True,
            "httpx_args": {"transport": httpx.WSGITransport(app)},
        }
        package = generated.package
        self._client = (
            package.AuthenticatedClient(token=token, **options)
            if token
            else package.Client(**options)
        )

    def using(self, token):
        return Caller(self._generated, self._app, token)

    def __getattr__(self, name):
        operation = self._generated.operations[name]

        def call(*path, refused=None, **more):
            answer = operation.sync_detailed(*path, client=self._client, **more)
            assert (answer.parsed is None) == (answer.status_code == 204), answer
            assert not (raw := list(unparsed(answer.parsed))), f"{name} left unparsed: {raw}"
            code = answer.parsed.code if answer.status_code >= 300 else None
            assert code == refused, answer
            return answer.parsed

        return call


def unparsed(model):
    """The fields that do not hold what they declare.

    The generated code checks no plain value, and keeps the JSON when a nullable one fails to parse.
    """
    if not attrs.has(type(model)):
        return
    for field in attrs.fields(type(model)):
        if field.name == "additional_properties":
            continue
        declared = set(re.findall(r"\w+", field.type))
        declared |= {"int"} if "float" in declared else set()
        for value in _flattened(getattr(model, field.name)):
            if ("None" if value is None else type(value).__name__) not in declared:
                yield f"{type(model).__name__}.{field.name}"
            yield from unparsed(value)


def _flattened(value):
    yield value
    for item in value if isinstance(value, list) else ():
        yield from _flattened(item)
