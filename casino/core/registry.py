"""The games on offer: the built-ins, and whatever the entry-point group `casino.games` names."""

import logging
import re
from collections.abc import Callable, Iterable, Mapping
from importlib.metadata import entry_points
from typing import Any, NamedTuple, NoReturn

from casino.core.builtins import built_in_games
from casino.core.problems import Problem, SetupError
from games import contract
from games.contract import Game, GameSpec, Schemas
from games.fields import MAX_SEAT, Shape

log = logging.getLogger(__name__)


class HostedGame:
    """A game, with its capabilities worked out once. One that it lacks is None."""

    def __init__(self, plugin: Game) -> None:
        def offered(protocol: type) -> Any:
            return plugin if isinstance(plugin, protocol) else None

        self.plugin, self.spec = plugin, plugin.spec
        self.is_installed = not isinstance(plugin, _MissingGame)
        self.advising: contract.Advising | None = offered(contract.Advising)
        self.arranging: contract.Arranging | None = offered(contract.Arranging)
        self.budgeting: contract.Budgeting | None = offered(contract.Budgeting)
        self.coaching: contract.Coaching | None = offered(contract.Coaching)
        self.computer: contract.ComputerPlayer | None = offered(contract.ComputerPlayer)
        self.explaining: contract.Explaining | None = offered(contract.Explaining)
        self.exporting: contract.Exporting | None = offered(contract.Exporting)
        self.exporting_as_seen: contract.ExportingAsSeen | None = offered(contract.ExportingAsSeen)
        self.export_comment: str | None = getattr(plugin, "export_comment", None)
        self.known_odds: contract.KnownOdds | None = offered(contract.KnownOdds)
        self.own_table: contract.OwnTable | None = offered(contract.OwnTable)
        self.questioning: contract.Questioning | None = offered(contract.Questioning)
        self.revealing: contract.Revealing | None = offered(contract.Revealing)
        self.reviewing: contract.Reviewing | None = offered(contract.Reviewing)
        self.staging: contract.Staging | None = offered(contract.Staging)
        self.staking: contract.Staking | None = offered(contract.Staking)
        self.deals_dead_blinds = contract.deals_dead_blinds(plugin)

    @property
    def has_layout(self) -> bool:
        """A game that brings its own table has no use for one, unless it arranges one as well."""
        return self.arranging is not None or self.own_table is None

    def require_installed(self) -> None:
        """Open play waits for its rules. That is no malfunction, though an operator may void it."""
        if not self.is_installed:
            advice = "Ask the operator to upgrade the game."
            detail = f"The rules that this began under are missing. {advice}"
            raise Problem("unavailable", detail, retry_after=60)


class _MissingGame:
    """Stands in for a game that is not installed, so that its hands can be read and voided."""

    def __init__(self, game_id: str) -> None:
        nothing = Schemas(Shape, Shape, Shape, {}, {})
        self.spec = GameSpec(game_id, game_id, "", (), {0: {}}, nothing)

    def _fail(self, *_: Any, **__: Any) -> NoReturn:
        raise LookupError(f"The game {self.spec.id} is not installed.")

    stakes = deal = act = view = _fail


Registry = Mapping[str, HostedGame]
Vet = Callable[[HostedGame, Registry], None]
"""Raises if a game cannot stand beside the ones before it."""


class Installed(NamedTuple):
    games: Registry
    faults: dict[str, str]
    """Why each plugin that was left out is unfit, by its entry point's name."""


def find_games(vet: Vet | None = None) -> Installed:
    games, faults = dict(register(built_in_games())), {}
    for point in sorted(entry_points(group="casino.games"), key=lambda point: point.name):
        try:
            loaded = point.load()
            game = _hosted(loaded() if callable(loaded) else loaded, games)
            if vet:
                vet(game, games)
            games[game.spec.id] = game
        except (Exception, SystemExit) as fault:
            why = fault if isinstance(fault, SetupError) else f"It did not load: {fault!r:.300}."
            faults[point.name] = f"The game plugin {point.value} is left out. {why}"
    return Installed(games, faults)


def installed_games(vet: Vet | None = None) -> list[Game]:
    """A faulty plugin is reported and left out, so that it closes no other game."""
    games, faults = find_games(vet)
    for name, fault in faults.items():
        log.error("%s Mend it, and try it with `casino check-game %s`.", fault, name)
    return [game.plugin for game in games.values()]


def register(plugins: Iterable[Game]) -> Registry:
    registry: dict[str, HostedGame] = {}
    for plugin in plugins:
        game = _hosted(plugin, registry)
        registry[game.spec.id] = game
    return registry


def game_named(games: Registry, game_id: str, rules_version: int = 0) -> HostedGame:
    """A plugin that was downgraded is missing for what was played under its later rules."""
    game = games.get(game_id)
    is_known = game and rules_version <= game.spec.rules_version
    return game if game and is_known else HostedGame(_MissingGame(game_id))


def _hosted(plugin: Game, others: Registry) -> HostedGame:
    if not isinstance(plugin, Game):
        raise SetupError(f"{plugin!r} is not a game: it needs spec, stakes, deal, act and view.")
    game, spec = HostedGame(plugin), plugin.spec
    if not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", spec.id):
        raise SetupError(f"The game id {spec.id!r} must be lower-case words and hyphens.")
    if spec.id in others:
        raise SetupError(f"Two games have the id {spec.id!r}. Uninstall or rename one.")
    if spec.room and not game.computer:
        raise SetupError(f"The room game {spec.id!r} needs a computer player.")
    if spec.room and not 2 <= spec.room.min_seats <= spec.room.max_seats <= MAX_SEAT + 1:
        raise SetupError(f"The room game {spec.id!r} must seat from 2 to {MAX_SEAT + 1}.")
    if spec.room and hasattr(plugin, "stakes_schema"):
        if not (game.staking and game.staking.ladder):
            raise SetupError(f"{spec.id!r} has a stakes_schema, so it needs the rest of Staking.")
        if not spec.room.max_seats <= game.staking.most_seats <= MAX_SEAT + 1:
            raise SetupError(f"Its most_seats must be from max_seats to {MAX_SEAT + 1}.")
    return game
