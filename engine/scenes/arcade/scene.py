"""A map being played."""

import numpy as np

from engine.core.context import Context, Destination
from engine.core.data import Record
from engine.graphics.frame import Draw
from engine.rules.runner import Runner
from engine.scenes.arcade import live, motion, travel, view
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
        self.runner = Runner(game, world, ARCADE)
        travel.populate(world)
        travel.let_in(world)
        self._triggers = Triggers(world, self.runner)
        self._triggers.start(destination.new_game)
        self._follow_players()
        self._untidy = True

    @property
    def hud(self) -> str:
        return self.world.level["hud"]

    def _follow_players(self) -> None:
        world, actors = self.world, self.world.actors
        players = world.crowd.living("player").tolist()
        if not players and world.ticks:
            world.camera.stay()
            return
        columns = actors.last_x, actors.last_y, actors.x, actors.y
        x0, y0, x, y = (
            sum(int(column[row]) for row in players) // max(len(players), 1) for column in columns
        )
        world.camera.follow(world.game.pack.game, world.level, world.objects["area"], (x0, y0), (x, y))

    def _wake_and_sleep(self) -> None:
        world, actors, crowd, game = (
            self.world,
            self.world.actors,
            self.world.crowd,
            self.world.game.pack.game,
        )
        if not (sleepy := (world.cast.sleeps != 0) & (world.cast.player == 0)).any():
            return
        corner = world.camera.corner[1] - _WAKE_MARGIN * PIXEL
        box = np.concatenate(
            [corner, corner + (np.array([game["width"], game["height"]]) + 2 * _WAKE_MARGIN) * PIXEL]
        )
        near, awake = crowd.near(box.astype(np.int32)[:, None], sleepy)[1], crowd.active()
        dozing = np.setdiff1d(awake[sleepy[actors.type[awake]]], near, assume_unique=True)
        if len(dozing) or actors.asleep[near].any():
            actors.asleep[dozing], actors.asleep[near], actors.loose[near] = 1, 0, 1
            actors.last_x[dozing], actors.last_y[dozing] = actors.x[dozing], actors.y[dozing]
            actors.version += 1

    def _tidy(self) -> None:
        """Put the idle to rest, and forget the removed. It changes nothing that a player could see."""
        world, cast = self.world, self.world.cast
        counted = np.array(
            [bool(actor["parts"].get("health", {}).get("variable")) for actor in cast.types], bool
        )
        count = world.actors.count
        world.crowd.rest(
            counted | self._triggers.book.types_with("finish"), self._triggers.meetings.ids_in_touch()
        )
        if world.actors.count < count:
            for notes in (world.variables, world.fired):
                for actor in notes.keys() - {0, *world.actors.id.tolist()}:
                    del notes[actor]
        self._untidy = False

    def tick(self) -> None:
        world = self.world
        world.ticks += 1
        self._wake_and_sleep()
        self._triggers.end_animations()
        control(world)
        steer(world)
        bumped, spent = motion.move(world)
        if world.game.pack["world"]:
            travel.cross_edges(world)
        self._triggers.tick(bumped)
        if len(spent):  # only now, so that a shot hurts the solid actor that stops it
            world.remove(spent)
        self._follow_players()
        if self._untidy or world.ticks % _TIDY_TICKS == 0:
            self._tidy()

    def draw(self, between: float, overlays: bool) -> list[Draw]:
        return view.draw(self.world, between, overlays)

    def reconcile(self) -> None:
        live.reconcile(self.world)
        self.runner.adopt()
        self._triggers.book = Rulebook(self.world, self.runner)
        self._triggers.settle()
        self._follow_players()
        self._untidy = True

    def memory(self) -> Record:
        return travel.memory(self.world)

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
            "touching": meetings.touching,
            "hitting": meetings.hitting,
            "inside": sorted(meetings.inside),
        }
