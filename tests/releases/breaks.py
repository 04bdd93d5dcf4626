"""Finds what a later spec has dropped from a released one, or changed in it.

A request may come to allow more, and an answer may not. A keyword with no rule must stay equal.
"""

from math import inf

WORDS = {"description", "summary", "example", "examples", "deprecated"}
BOUNDS = {
    **dict.fromkeys(["maximum", "exclusiveMaximum", "maxLength", "maxItems"], 1),
    **dict.fromkeys(["minimum", "exclusiveMinimum", "minLength", "minItems"], -1),
}
# Clients are told to expect new codes, which come only with new features.
GROWING = "Problem.code"


def breaks(old, new):
    """A sentence for each, which begins with where it is."""
    return sorted(set(_Comparison(old, new).document()))


def _changed(where, old, new, but=()):
    for key in (old.keys() | new.keys()) - WORDS - set(but):
        if old.get(key) != new.get(key):
            yield f"{where}: {key} changed from {old.get(key)} to {new.get(key)}"


def _each(where, kind, old, new, compare):
    """Every member of `old` must still be there. `compare` takes its name and both versions."""
    for name in old:
        if name in new:
            yield from compare(name, old[name], new[name])
        else:
            yield f"{where}: {kind} {name} is gone"


def _operations(document):
    return {
        f"{method.upper()} {path}": operation
        for path, item in document["paths"].items()
        for method, operation in item.items()
    }


def _parameters(document, operation):
    shared = document["components"].get("parameters", {})
    listed = [
        shared[_name(each)] if "$ref" in each else each for each in operation.get("parameters", [])
    ]
    return {f"{each['in']} {each['name']}": each for each in listed}


def _name(reference):
    return reference["$ref"].rpartition("/")[2]


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new
        self.seen = set()

    def document(self):
        old, new = self.old["components"], self.new["components"]
        yield from _changed("spec", self.old, self.new, ["info", "tags", "paths", "components"])
        yield from _changed("info", self.old["info"], self.new["info"], ["version"])
        yield from _each("spec", "token", old["securitySchemes"], new["securitySchemes"], _changed)
        yield from _each("spec", "schema", old["schemas"], new["schemas"], lambda *_: ())
        operations = _operations(self.old), _operations(self.new)
        yield from _each("spec", "operation", *operations, self.operation)

    def operation(self, where, old, new):
        def parameter(name, was, now):
            return self.part(f"{where} {name}", was, now, "request")

        def response(status, was, now):
            return self.part(f"{where} {status}", was, now, "answer")

        yield from _changed(where, old, new, ["parameters", "requestBody", "responses"])
        before, after = _parameters(self.old, old), _parameters(self.new, new)
        before |= {"body": old["requestBody"]} if "requestBody" in old else {}
        after |= {"body": new["requestBody"]} if "requestBody" in new else {}
        yield from _each(where, "input", before, after, parameter)
        for name in after.keys() - before.keys():
            if after[name].get("required"):
                yield f"{where}: new input {name} is required"
        yield from _each(where, "status", old["responses"], new["responses"], response)
        for status in new["responses"].keys() - old["responses"].keys():
            if not status.startswith(("4", "5")):
                yield f"{where}: new status {status} is not a refusal"

    def part(self, where, old, new, side):
        """A parameter, a body, a response, or a header or media type of one."""

        def inner(name, was, now):
            return self.part(f"{where} {name}", was, now, side)

        yield from _changed(where, old, new, ["schema", "content", "headers"])
        for key, kind in (("content", "media type"), ("headers", "header")):
            yield from _each(where, kind, old.get(key, {}), new.get(key, {}), inner)
        if "schema" in old:
            yield from self.schema(where, old["schema"], new.get("schema", {}), side)

    def schema(self, where, old, new, side):
        if side == "request" and "enum" in old and "anyOf" in new:
            # A choice that now allows more: its first member has to keep the old promise.
            first = {key: value for key, value in new["anyOf"][0].items() if key != "title"}
            new = {key: value for key, value in new.items() if key != "anyOf"} | first
        rules = {
            ("properties", "required"): self.fields,
            ("items", "additionalProperties"): self.members,
            ("oneOf", "anyOf", "discriminator"): self.union,
            ("enum",): self.choices,
            ("pattern", *BOUNDS): self.limits,
            ("type",): self.types,
        }
        yield from _changed(where, old, new, [keyword for group in rules for keyword in group])
        for rule in rules.values():
            yield from rule(where, old, new, side)
        if "$ref" in old and (name := _name(old), side) not in self.seen:
            self.seen.add((name, side))
            was, now = (each["components"]["schemas"].get(name) for each in (self.old, self.new))
            if now is not None:
                yield from self.schema(name, was, now, side)

    def types(self, where, old, new, side):
        kinds = (each.get("type", []) for each in (old, new))
        was, now = ([kind] if isinstance(kind, str) else sorted(kind) for kind in kinds)
        if was != now:
            yield f"{where}: type changed from {was} to {now}"

    def fields(self, where, old, new, side):
        def field(name, was, now):
            return self.schema(f"{where}.{name}", was, now, side)

        known = old.get("properties", {})
        yield from _each(where, "field", known, new.get("properties", {}), field)
        was, now = set(old.get("required", [])), set(new.get("required", []))
        for name in was - now:
            yield f"{where}: {name} is no longer required"
        for name in now - was:
            if name in known or side == "request":
                yield f"{where}: {name} is now required"

    def members(self, where, old, new, side):
        for key in ("items", "additionalProperties"):
            was, now = old.get(key), new.get(key)
            if isinstance(was, dict) and isinstance(now, dict):
                yield from self.schema(f"{where}[]", was, now, side)
            elif was != now:
                yield f"{where}: {key} changed from {was} to {now}"

    def union(self, where, old, new, side):
        """Generated clients try the members in order, so new ones go last."""
        for key in ("oneOf", "anyOf"):
            was, now = old.get(key, []), new.get(key, [])
            if len(now) < len(was):
                yield f"{where}: {key} lost a member"
            elif now and not was:
                yield f"{where}: became a union"
            elif any("null" in added.get("type", ()) for added in now[len(was) :]):
                yield f"{where}: became nullable"
            for number, pair in enumerate(zip(was, now, strict=False)):
                yield from self.schema(f"{where} member {number}", *pair, side)
        was, now = old.get("discriminator", {}), new.get("discriminator", {})
        yield from _changed(where, was, now, ["mapping"])
        for tag, target in was.get("mapping", {}).items():
            if now.get("mapping", {}).get(tag) != target:
                yield f"{where}: {tag} no longer maps to {target}"

    def choices(self, where, old, new, side):
        if "enum" in old and "enum" in new:
            if lost := [value for value in old["enum"] if value not in new["enum"]]:
                yield f"{where}: enum lost {lost}"
            gained = [value for value in new["enum"] if value not in old["enum"]]
            if gained and side == "answer" and where != GROWING:
                yield f"{where}: enum gained {gained}"
        elif "enum" in old or "enum" in new:
            yield f"{where}: enum changed from {old.get('enum')} to {new.get('enum')}"

    def limits(self, where, old, new, side):
        """Whatever the sender may send, the receiver must take."""
        sender, receiver = (old, new) if side == "request" else (new, old)
        broken = [
            key
            for key, sign in BOUNDS.items()
            if sign * sender.get(key, sign * inf) > sign * receiver.get(key, sign * inf)
        ]
        if receiver.get("pattern") not in (None, sender.get("pattern")):
            broken.append("pattern")
        for key in broken:
            yield f"{where}: the {side}'s {key} changed from {old.get(key)} to {new.get(key)}"
