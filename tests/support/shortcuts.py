"""Nearly every test builds an app. What comes out the same each time is built once a process.

Servers that tests start as processes take none of these shortcuts.
"""

import gc
import sys
from functools import cache, lru_cache
from importlib.metadata import entry_points

from argon2 import PasswordHasher
from werkzeug.routing import Rule

from casino.api.routes import all_endpoints
from casino.core.builtins import built_in_games
from casino.core.registry import register


def take_shortcuts(patch):
    _share_games_and_routes(patch)
    _share_url_rules(patch)
    patch.setattr("casino.accounts.passwords._hasher", PasswordHasher(1, 8, 1))
    gc.freeze()
    gc.set_threshold(20_000)


def _share_games_and_routes(patch):
    """Games are pure rules, and a route gets its casino with each call."""
    built_in = built_in_games()
    found_on = cache(lambda _path, group: entry_points(group=group))
    routes_of = lru_cache(8)(lambda games: all_endpoints(register(games)))
    patch.setattr("casino.core.registry.built_in_games", built_in.copy)
    patch.setattr("casino.core.registry.entry_points", lambda group: found_on((*sys.path,), group))
    patch.setattr(
        "casino.app.all_endpoints", lambda games: routes_of(tuple(g.plugin for g in games.values()))
    )


def _share_url_rules(patch):
    """Werkzeug would parse each rule again, and compile builders for `url_for`, unused here."""
    compile_rule, compiled = Rule.compile, {}

    def compile_once(rule):
        if rule.rule not in compiled:
            compile_rule(rule)
            compiled[rule.rule] = rule._parts, rule._trace, rule._converters, rule.arguments
        rule._parts, rule._trace, rule._converters, rule.arguments = compiled[rule.rule]

    patch.setattr(Rule, "compile", compile_once)
    patch.setattr(Rule, "_compile_builder", lambda *_: lambda *_: None)
