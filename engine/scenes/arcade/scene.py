"""A map being played."""

import numpy as np

from engine.core.context import Context, Destination
from engine.core.data import Record
from engine.graphics.frame import Draw
from engine.rules.runner import Runner
from engine.scenes.arcade import edges, live, memory, motion, travel, view
from engine.scenes.arcade.control import control
from engine.scenes.arcade.rulebook import Rulebook
from engine.scenes.arcade.steering import steer
from engine.scenes.arcade.triggers import Triggers
from engine.scenes.arcade.units import PIXEL
from engine.scenes.arcade.words import ARCADE
from engine.scenes.arcade.world import World

_TIDY_TICKS = 64
_WAKE_MARGIN = 48  # pixels beyond the screen


class ArcadeScene:
    def __init__(self, game: Context, destination: Destination) -> None:
        self.name = destination.scene
        self.world = world = World(game, self.name, destination.details)
        self.runner = world.runner = Runner(game, world, ARCADE)
        self._start_music()
        memory.populate(world)
        travel.let_in(world)
        self._triggers = Triggers(world, self.runner)
        self._triggers.start(destination.new_game)
        self._follow_players()
        self._untidy = True

    @property
    def hud(self) -> str:
        return self.world.level["hud"]

    def _start_music(self) -> None:
        if (level := self.world.level)["music"]:
            self.world.game.play_music(level["music"], level["music_fade"])

    def _follow_players(self) -> None:
        world, actors = self.world, self.world.actors
        players = world.crowd.living("player").tolist()
        if not players and world.ticks:
            world.camera.stay()
            return
        columns = actors.last_x, actors.last_y, actors.x, actors.y
        x0, y0, x, y = (sum(map(column.item, players)) // max(len(players), 1) for column in columns)
        areas = world.kept("camera", lambda: [area for area in world.objects["area"] if area["camera"]])
        world.camera.follow(world.game.pack.game, world.level, areas, (x0, y0), (x, y))

    def _wake_and_sleep(self) -> None:
        world, actors, crowd = self.world, self.world.actors, self.world.crowd
        (left, top), margin, game = (
            world.camera.corner[1].tolist(),
            _WAKE_MARGIN * PIXEL,
            world.game.pack.game,
        )
        right, bottom = left + game["width"] * PIXEL, top + game["height"] * PIXEL
        near = set(crowd.within([left - margin, top - margin, right + margin, bottom + margin], "sleeper"))
        if near != (awake := set(crowd.active("sleeper").tolist())):
            dozing, waking = list(awake - near), list(near - awake)
            actors.asleep[dozing], actors.asleep[waking] = 1, 0
            motion.hold_still(world, np.array(dozing, np.intp))
            for row in waking:
                crowd.loosen(row)
            actors.version += 1

    def _tidy(self) -> None:
        """Put the idle to rest, and forget the removed. It changes nothing that a player could see."""
        world, book = self.world, self._triggers.book
        counted = [bool(actor["parts"].get("health", {}).get("variable")) for actor in world.cast.types]
        removed = world.actors.id[world.actors.alive == 0].tolist()
        world.tints.tidy(removed, world.ticks)
        for actor in removed:
            world.variables.pop(actor, None)
            world.fired.pop(actor, None)
        world.crowd.rest(
            np.array(counted, bool) | book.types_with("finish"), lambda: self._triggers.touches.involved(book)
        )
        self._untidy = False

    def tick(self) -> None:
        world = self.world
        world.ticks += 1
        if world.cast.any_sleeps:
            self._wake_and_sleep()
        self._triggers.end_animations()
        control(world)
        steer(world)
        bumped, spent = motion.move(world)
        if world.game.pack["world"]:
            edges.cross_edges(world)
        self._triggers.tick(bumped)
        if len(spent):  # only now, so that a shot hurts the solid actor that stops it
            world.remove(spent)
        self._follow_players()
        if self._untidy or world.ticks % _TIDY_TICKS == 0:
            self._tidy()

    def draw(self, between: float, overlays: bool) -> list[Draw]:
        return view.draw(self.world, between, overlays)

    def reconcile(self) -> None:
        music = self.world.level["music"]
        live.reconcile(self.world)
        if music != self.world.level["music"]:
            self._start_music()
        self.runner.adopt()
        self._triggers.book = Rulebook(self.world, self.runner)
        self._triggers.settle()
        motion.hold_still(
            self.world, self.world.crowd.living("player")
        )  # or the camera would take it for a jump
        self._follow_players()
        self._untidy = True

    def memory(self) -> Record:
        return memory.memory(self.world)

    def state(self) -> Record:
        world, meetings = self.world, self._triggers.meetings
        return {
            "map": self.name,
            "arrival": world.arrival,
            "progress": world.progress,
            "ticks": world.ticks,
            "roles": world.cast.roles,
            "actors": world.actors.table(),
            "next_id": world.actors.next_id,
            "variables": sorted(world.variables.items()),
            "fired": sorted(world.fired.items()),
            "tiles": sorted(world.tiles.items()),
            "camera": world.camera.corner,
            "touching": sorted(self._triggers.touches.pairs),
            "arrived": sorted(world.arrived),
            "hitting": sorted(meetings.hitting),
            "inside": sorted(meetings.inside),
        }
