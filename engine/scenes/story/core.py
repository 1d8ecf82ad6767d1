"""A story's rules of play: each intent, applied to a player's and a room's state, gives new ones and a receipt.

Every method is a pure function of the pack and its arguments. A `Story` works on one scratch context, so
a thread needs its own. Content that cannot go on raises `GameError`.
"""

from collections.abc import Iterable

from engine.core.data import GameError, Value
from engine.core.projection import Cell
from engine.dialogue.machine import Turn
from engine.scenes.story.questions import Questions
from engine.scenes.story.routes import Footprint
from engine.scenes.story.site import Interaction, Thing
from engine.scenes.story.slate import Dice, Watch
from engine.scenes.story.state import (
    LEAVE,
    PLAYER,
    Dealing,
    Intent,
    Player,
    Pose,
    Receipt,
    Refusal,
    Result,
    Room,
)

_MOST_WARPS = 100  # in one intent
_OVER = Turn()
_UNREACHABLE = Refusal("unreachable", "There is no way to walk there.")
_Route = tuple[Cell, ...]


class Story(Questions):
    # States

    def fresh(self, seed: int = 0, variables: dict[str, Value] | None = None) -> tuple[Player, Room]:
        """At the first entrance, before any rule has run. `arrive` is what follows."""
        own, room = self.world.split(self._starts[0] | (variables or {}))
        cell, facing = self.site(self.data["map"]).entrance(self.data["entrance"])
        items = self._starts[1]
        return Player(
            self.data["map"], cell, facing, own, items, {}, {}, {}, {}, {}, None, _OVER, seed, ""
        ), room

    def start(self, seed: int = 0, dice: Dice | None = None, watch: Watch | None = None) -> Result:
        """A new game."""
        return self.arrive(*self.fresh(seed), new_game=True, dice=dice, watch=watch)

    def arrive(
        self,
        player: Player,
        room: Room,
        new_game: bool = False,
        dice: Dice | None = None,
        watch: Watch | None = None,
    ) -> Result:
        """The story starts, or the flow comes back to it. The map's start rules run, in a new game after the game's."""
        world = self.world
        world.load(player._replace(ended=""), room, dice, watch)
        world.enter(player.map, Pose(player.cell, player.facing))
        if new_game:
            world.fire("", "start", "start")
        world.fire(player.map, "start", "start")
        return self._result(())

    def notice(
        self,
        player: Player,
        room: Room,
        changed: Iterable[str] = (),
        dice: Dice | None = None,
        watch: Watch | None = None,
    ) -> Result:
        """Variables have been changed from outside, as by a screen or another player. Rules and endings answer."""
        self.world.load(player, room, dice, watch)
        self.world.game.changed = list(changed)
        return self._result(())

    def break_off(self, player: Player) -> Player:
        """With any open conversation left at a checkpoint."""
        if not player.dealing:
            return player
        checkpoints = player.checkpoints | {player.dealing: player.turn.cursor}
        return player._replace(checkpoints=checkpoints, dealing=None, turn=_OVER)

    # Intents

    def apply(
        self, player: Player, room: Room, intent: Intent, dice: Dice | None = None, watch: Watch | None = None
    ) -> Result:
        """A refusal gives back the very states that it was given."""
        self.world.load(player, room, dice, watch)
        done = self._do(intent)
        return (
            Result(player, room, Receipt(refusal=done)) if isinstance(done, Refusal) else self._result(done)
        )

    def _do(self, intent: Intent) -> _Route | Refusal:
        world, kind = self.world, intent.kind
        if world.ended:
            return Refusal("ended", "The story has ended.")
        if kind in ("next", "choose", "leave"):
            return self._answer(intent) if world.dealing else Refusal("silent", "Nobody is talking.")
        if world.dealing:
            return Refusal("talking", "A conversation is open. Finish it or leave it first.")
        if kind == "walk":
            ground, cell = world.ground(), (intent.a, intent.b)
            route = ground.route(world.cell, Footprint(*cell), True) if ground.region(cell) else None
            world.follow(route or ())
            return _UNREACHABLE if route is None else route
        if kind == "interact":
            figure = world.site.figures.get(intent.a)
            if not (figure and world.is_there(figure)):
                return Refusal("absent", f"There is no figure {intent.a} on “{world.site.name}” now.")
            return self._interact(figure, None)
        if kind == "exit":
            way = world.site.exits.get(intent.a)
            return (
                self._take(way) if way else Refusal("absent", f"“{world.site.name}” has no exit {intent.a}.")
            )
        if kind == "resume":
            if not (left := self.left()):
                return Refusal("silent", "No conversation within reach was left midway.")
            if left.figure == PLAYER:
                self._take_up(left)
                return ()
            return self._interact(world.site.figures[left.figure], self.interaction_of(left))
        return Refusal("unknown", f"“{kind}” is not an intent.")

    def _take(self, way: Thing) -> _Route | Refusal:
        world, data = self.world, way.data
        if (route := world.ground().route(world.cell, way.footprint, True)) is None:
            return _UNREACHABLE
        if not self.is_open(way):
            return Refusal("locked", f"The way to “{data['map']}” is locked.", data["locked"])
        world.follow(route)
        if data["do"]:
            world.run((*way.place, "do"), f"effects of {way.title}")
            world.settle()
        if not world.game.leaving:
            self._go(data["map"], data["entrance"])
        return route

    def _go(self, name: str, entrance: str) -> None:
        self.world.enter(name, self.site(name).entrance(entrance))
        self.world.fire(name, "start", "start")

    def _interact(self, figure: Thing, chosen: Interaction | None) -> _Route | Refusal:
        world = self.world
        if (route := world.ground().route(world.cell, world.footprint(figure.id), False)) is None:
            return _UNREACHABLE
        if not (chosen := chosen or self.interaction(figure)):
            return Refusal("idle", f"There is nothing to do with {figure.title} now.")
        world.follow(route)
        world.turn_to(PLAYER, figure.id)
        world.dealing, data = chosen.dealing, chosen.data
        if chosen.dealing in world.checkpoints:
            self._take_up(chosen.dealing)
            return route
        if data["do"]:
            world.run((*chosen.place, "do"), f"interaction with {figure.title}", figure.id)
            world.settle()
        speaks = data["dialogue"] and not (world.game.leaving or world.game.outcome)
        self._converse(self._talk.start(data["dialogue"], data["node"]) if speaks else _OVER)
        return route

    def _take_up(self, dealing: Dealing) -> None:
        """From its checkpoint, or if “talk” has only asked for it, from its start."""
        world = self.world
        world.dealing, cursor = dealing._replace(map=world.site.name), world.checkpoints[dealing]
        world.checkpoints = {key: each for key, each in world.checkpoints.items() if key != dealing}
        file, _, title = dealing.name.partition("/")
        self._converse(self._talk.machine.run_from(cursor) if cursor else self._talk.start(file, title))

    def _answer(self, intent: Intent) -> _Route | Refusal:
        world, turn = self.world, self.world.said
        if intent.kind == "leave" and world.dealing:
            world.checkpoints = world.checkpoints | {world.dealing: turn.cursor}
            world.dealing, world.said = None, _OVER
        elif intent.kind == "next" and turn.line:
            self._converse(self._talk.resume(turn.cursor))
        elif intent.kind == "choose" and 0 <= intent.a < len(turn.options) and turn.options[intent.a].enabled:
            self._converse(self._talk.resume(turn.cursor, intent.a))
        else:
            return Refusal("choice", "There is nothing to choose." if turn.line else "Choose an open option.")
        return ()

    def _converse(self, turn: Turn) -> None:
        """Go on to what the player must answer, or else finish the interaction."""
        world = self.world
        assert world.dealing
        self._call.me = world.dealing.figure
        world.said = self._talk.settled(turn)
        if world.said.cursor:
            return
        finished, world.dealing = self.interaction_of(world.dealing), None
        if (
            finished
            and (finished.data["once"] or finished.data["done"])
            and finished.key not in world.game.told
        ):
            world.game.told[finished.key] = 1
            title = f"interaction with {self.site(finished.dealing.map).figures[self._call.me].title}"
            world.run((*finished.place, "done"), title, self._call.me)

    def _result(self, route: _Route) -> Result:
        world, game = self.world, self.world.game
        for _ in range(_MOST_WARPS):
            world.settle()
            if warp := game.leaving:
                game.leaving = None
                self._break_off()
                self._go(warp.scene, warp.details["entrance"])
            elif asked := self._asked():
                self._take_up(asked)
            else:
                break
        else:
            raise GameError(
                f"The {world.runner.last} leads from one map or conversation to the next without end."
            )
        if not world.ended:
            self._end()
        world.step_clear()
        return Result(*world.store(), Receipt(route, tuple(world.cues), world.said, game.outcome))

    def _asked(self) -> Dealing | None:
        """A conversation that “talk” has asked for, once there is room for it."""
        world = self.world
        waiting = () if world.dealing or world.game.outcome else world.checkpoints.items()
        return next((each for each, cursor in waiting if not cursor), None)

    def _break_off(self) -> None:
        """A rule that takes the player away from a conversation leaves it at a checkpoint."""
        if self.world.dealing:
            self._answer(LEAVE)

    def _end(self) -> None:
        world, game = self.world, self.world.game
        for each in () if world.dealing or game.outcome else self.data["endings"]:
            key = f"ending:{each['outcome']}"
            if (
                each["if"]
                and key not in game.told
                and world.holds(each["if"], f"the ending “{each['outcome']}”")
            ):
                game.told[key], game.outcome = 1, each["outcome"]
                break
        if game.outcome in self.endings:
            self._break_off()
            world.ended = game.outcome
            world.run(
                ("story", self.name, "endings", self.endings[game.outcome], "do"), f"ending “{game.outcome}”"
            )
            world.settle()
