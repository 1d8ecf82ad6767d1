"""A map being played."""

import numpy as np

from engine.core.context import Context, Destination
from engine.core.data import Record
from engine.graphics.frame import Draw
from engine.scenes.arcade import live, motion, view
from engine.scenes.arcade.cast import is_player
from engine.scenes.arcade.control import control
from engine.scenes.arcade.steering import steer
from engine.scenes.arcade.triggers import Triggers
from engine.scenes.arcade.units import PIXEL, RIGHT
from engine.scenes.arcade.world import World, placed


class ArcadeScene:
    def __init__(self, game: Context, destination: Destination) -> None:
        self.name = destination.scene
        self.world = World(game, self.name, destination.details)
        self.world.place(self.world.objects["actor"])
        self._let_player_in()
        self._triggers = Triggers(self.world)
        self._triggers.start(destination.new_game)
        self._focus = np.zeros((2, 2), np.int32)
        self._follow_player()

    def _let_player_in(self) -> None:
        """A map with an entrance needs no player of its own: the one who came through the door is used."""
        world, actors = self.world, self.world.actors
        entrance = world.entrance(world.arrival.get("entrance", ""))
        if len(players := world.rows("player")):
            for row in players.tolist() if entrance else ():
                actors.put(row, *(entrance or (0, 0)))
                actors.home_x[row], actors.home_y[row] = actors.x[row], actors.y[row]
        elif world.objects["entrance"] and (name := self._visitor()):
            first = world.objects["entrance"][0]
            x, y = entrance or (first["x"] * PIXEL, first["y"] * PIXEL)
            world.spawn([name], [x], [y], [RIGHT], [world.top_layer])

    def _visitor(self) -> str:
        """Whoever came, or else the player of the first map, or else of any."""
        pack = self.world.game.pack
        on_first_map = (each.get("actor", "") for _, each in placed(pack["map"][pack.game["start"]]))
        names = (self.world.arrival.get("player", ""), *on_first_map, *sorted(pack["actor"]))
        return next((name for name in names if name in pack["actor"] and is_player(pack["actor"][name])), "")

    def _follow_player(self) -> None:
        actors = self.world.actors
        self._focus[0] = self._focus[1]
        for row in self.world.rows("player")[:1]:
            self._focus[:] = (actors.last_x[row], actors.last_y[row]), (actors.x[row], actors.y[row])

    def tick(self) -> None:
        world = self.world
        world.ticks += 1
        motion.end_animations(world)
        control(world)
        steer(world)
        motion.move(world)
        self._triggers.tick()
        self._follow_player()

    def draw(self, between: float, overlays: bool) -> list[Draw]:
        return view.draw(self.world, self._focus, between, overlays)

    def reconcile(self) -> None:
        live.reconcile(self.world)
        self._triggers.read_rules()
        self._triggers.settle()
        self._follow_player()

    def state(self) -> Record:
        world, triggers = self.world, self._triggers
        return {
            "map": self.name,
            "arrival": world.arrival,
            "ticks": world.ticks,
            "types": world.cast.names,
            "actors": world.actors.table(),
            "next_id": world.actors.next_id,
            "focus": self._focus,
            "fired": triggers.fired,
            "touching": sorted(triggers.touching),
            "inside": sorted(triggers.inside),
        }
