"""Telling whether a game is stuck: a minute of a monkey's inputs leads nowhere new, and this is no ending."""

from collections.abc import Callable, Hashable
from concurrent.futures import CancelledError

from engine.core.data import TICKS_PER_SECOND
from engine.core.game import Game
from engine.core.listening import wants_text
from engine.flow import route
from engine.scenes.arcade.scene import ArcadeScene
from engine.scenes.arcade.units import PIXEL
from engine.scenes.battle.scene import BattleScene
from engine.scenes.story.scene import StoryScene
from engine.screens.layout import is_paused
from workbench.playtests.monkey import Monkey
from workbench.playtests.trace import places

PATIENCE = 60 * TICKS_PER_SECOND
_LOOK_EVERY = 4  # ticks
_ROOM = 3, 8
"""In tiles, how far across and how far up or down a player must get. A jump on the spot is not getting anywhere."""
_GETAWAYS = 5
_LONGEST_PROBE = 10 * PATIENCE


class Freedom:
    """Call `look` after each tick."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.since = self._news = game.ticks
        """The last tick at which the player got somewhere."""
        self._where: Hashable = self._whereabouts()
        self._seen: set[Hashable] = set()
        self._box: list[int] = []
        self._had_walker = False
        self._unpaused = self._could_quit = 0  # the last tick at which that was so

    @property
    def stalled(self) -> int:
        """For how many ticks nothing has been new."""
        return self._game.ticks - self._news

    def look(self) -> None:
        game, context = self._game, self._game.context
        if context.request in ("quit", "load_page"):
            self._could_quit, context.request = game.ticks, ""
        if game.ticks % _LOOK_EVERY:
            return
        if not is_paused(context):
            self._unpaused = game.ticks
        if (where := self._whereabouts()) != self._where:
            self._had_walker = False
        if where != self._where or self._has_roamed():
            self.since, self._where, self._seen, self._box = game.ticks, where, set(), []
        if (sight := self._sight()) not in self._seen:
            self._seen.add(sight)
            self._news = game.ticks

    def _whereabouts(self) -> Hashable:
        scene, context = self._game.scene, self._game.context
        if isinstance(scene, StoryScene):
            return context.scene, scene.play.player.map, scene.play.player.cell
        if isinstance(scene, BattleScene):
            return context.scene, scene.match.battle.tick // TICKS_PER_SECOND
        return context.scene, context.node

    def _walkers(self) -> list[tuple[int, int]]:
        """Where the players are whom the arrows move."""
        if not isinstance(scene := self._game.scene, ArcadeScene):
            return []
        world = scene.world
        rows = world.crowd.living("player").tolist()
        rows = [row for row in rows if {"platformer", "top_down"} & world.type_of(row)["parts"].keys()]
        self._had_walker |= bool(rows)
        return [(world.actors.x.item(row) // PIXEL, world.actors.y.item(row) // PIXEL) for row in rows]

    def _is_on_map(self, x: int, y: int) -> bool:
        assert isinstance(self._game.scene, ArcadeScene)
        level = self._game.scene.world.level
        width, height = level["width"] * level["tile_width"], level["height"] * level["tile_height"]
        return bool(-width <= x <= 2 * width and -4 * height <= y <= height + 2 * level["tile_height"])

    def _has_roamed(self) -> bool:
        scene = self._game.scene
        for x, y in [each for each in self._walkers() if self._is_on_map(*each)][:1]:
            assert isinstance(scene, ArcadeScene)
            left, top, right, bottom = self._box or (x, y, x, y)
            left, top, right, bottom = self._box = [min(left, x), min(top, y), max(right, x), max(bottom, y)]
            level, row = scene.world.level, int(scene.world.crowd.living("player")[0])
            high = _ROOM["platformer" in scene.world.type_of(row)["parts"]]
            across = min(_ROOM[0], level["width"] / 4) * level["tile_width"]
            return bool(right - left > across or bottom - top > high * level["tile_height"])
        return False

    def _sight(self) -> Hashable:
        """Variables are news only where nobody walks, or a clock that runs on would hide a player's plight."""
        game, context = self._game, self._game.context
        heads = context.cutscenes or (game.scene.state(),) * context.scene.startswith("timeline:")
        clocks = [each["clock"] if isinstance(each, dict) else each.clock for each in heads]
        counts = not (self._had_walker or context.prompt or context.talks)
        values = (*context.variables.values(), *context.inventory.items()) if counts else ()
        return places(game), tuple(each // 60_000 for each in clocks), values

    def why(self) -> str:
        """What holds the player, once nothing has been new for a minute. Empty at an ending."""
        game, context, scene = self._game, self._game.context, self._game.scene
        kind, _, name = context.scene.partition(":")
        node = route.node_named(game.pack, context.node)
        is_last, screen = not (node and node["links"]), places(game)[1]
        if wants_text(context):  # it may be waiting for a password
            return ""
        if context.cutscenes and not context.talking:
            return f"Stuck: the cut-scene “{context.cutscenes[0].name}” never ends."
        if context.prompt or context.talks:
            return f"Stuck: a conversation in “{name}” never ends, whatever is chosen."
        if isinstance(scene, StoryScene) and scene.play.player.ended:
            return ""
        if kind in ("screen", "timeline", "dialogue", "campaign"):
            return "" if is_last else f"Stuck: nothing leads on from the {kind} “{name}”."
        if self._unpaused <= self._news:
            advice = "If it is an ending, give it a button that quits or starts again."
            has_exit = self._could_quit > self._news
            return "" if has_exit else f"Stuck: nothing closes the screen “{screen}”, over “{name}”. {advice}"
        if isinstance(scene, ArcadeScene):
            return self._plight(scene, is_last)
        return f"Stuck: no input leads anywhere in the {kind} “{name}”."

    def _plight(self, scene: ArcadeScene, is_last: bool) -> str:
        name, walkers = scene.name, self._walkers()
        if walkers and not self._is_on_map(*walkers[0]):
            return f"Stuck: the player has left the map “{name}”, and never comes back."
        if walkers:
            return f"Stuck: the player cannot get away from {walkers[0][0]}, {walkers[0][1]} in “{name}”."
        if self._had_walker:
            return f"Stuck: the player is gone from “{name}”, or cannot move, and nothing happens."
        return "" if is_last else f"Stuck: no input leads anywhere in the map “{name}”."


def stalemate(game: Game) -> str:
    scene = game.scene
    if isinstance(scene, BattleScene) and scene.match.battle.stall:
        return f"Stuck: the battle “{scene.name}” cannot be finished, and is given up as lost."
    return ""


def why_stuck(game: Game, freedom: Freedom, interrupted: Callable[[], bool]) -> str:
    """Let a monkey play on. Empty once it has got somewhere several times, since one may be a fall into a pit."""
    times, began = 0, game.ticks
    if why := stalemate(game):
        return why
    for now in Monkey(game, "probe"):
        game.tick(now)
        freedom.look()
        if interrupted():
            raise CancelledError
        if (
            times := times + (freedom.since == game.ticks)
        ) > _GETAWAYS or game.ticks - began > _LONGEST_PROBE:
            return ""
        if min(freedom.stalled, game.ticks - began) >= PATIENCE:
            break
    return freedom.why()
