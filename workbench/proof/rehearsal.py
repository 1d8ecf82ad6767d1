"""Playing a guide's way in a real game, which gives a replay. Chance falls as the seed has it, and the guide adapts."""

from collections.abc import Callable
from typing import Any

from engine.core.data import GameError
from engine.core.input import NOTHING, Input
from engine.core.replay import Replay, Start
from engine.dialogue import prompts
from engine.scenes.story.play import Play
from engine.scenes.story.replays import Recorder
from engine.scenes.story.scene import StoryScene
from engine.scenes.story.state import NEXT, RESUME, Intent
from engine.screens import layout
from workbench.proof.budget import Budget
from workbench.proof.chart import State, leaves
from workbench.proof.gauges import Key, records
from workbench.proof.guide import Guide, Lost, Stride
from workbench.proof.spots import Move, Spot

_PAUSE = 12  # ticks before each move, so that it can be followed by eye
_TICK = 60  # its work
_MOST_PRESSES, _PATIENCE = 60, 3600
Arrived = Callable[[int, State], bool]


class Unplayable(Exception):
    """It takes a player: a battle must be won, say."""


class Rehearsal(Recorder):
    def __init__(self, guide: Guide, start: Start, budget: Budget) -> None:
        self._guide, self._chart, self._budget = guide, guide.chart, budget
        self._stepper, self._outline = self._chart.stepper, self._chart.stepper.outline
        super().__init__(self._stepper.pack, start)
        self._context = self.game.context
        self.begun, self._over = self._outline.is_told(self._context.node), False
        self._chats = {
            (each.node, each.cursor, each.about): each
            for each in self._chart.spots[::-1]
            if each.kind == "chat"
        }
        self.strides: list[Stride] = []
        self._plays: dict[str, Play] = {}  # the last of each story
        self._written: State = {}  # by the strides

    def tick(self, now: Input = NOTHING) -> None:
        self._budget.spend(_TICK)
        scene, node = self.game.scene, self._context.node
        super().tick(now)
        if self.game.scene is not scene:
            self._over |= self.begun and (not node or self._outline.ends(node, self._context.node))
            self.begun |= self._outline.is_told(self._context.node)

    def _press(self, role: str) -> None:
        self.tick(Input(frozenset([self.game.pack.game["roles"][role]])))
        self.tick()

    def _wait(self) -> None:
        """Until a move is wanted. A screen that has come up over a story is closed."""
        context = self._context
        for waited in range(_PATIENCE):
            self.settle()
            if self._over or context.request == "quit":
                return
            if layout.is_paused(context) and self._outline.is_told(context.node):
                self._press(("back", "confirm")[waited % 2])
            elif (context.talks and not (context.prompt and not context.prompt.answered)) or (
                context.scene.startswith("dialogue:") and not context.talks and not waited
            ):
                self.tick()
            else:
                return
        raise Unplayable

    def _spot(self) -> Spot | None:
        """None at a line that the chart reads on through."""
        context, scene, node, numbers = (
            self._context,
            self.game.scene,
            self._context.node,
            self._chart.numbers,
        )
        offered = tuple(each.enabled for each in context.prompt.options) if context.prompt else ()
        if self._over or context.request == "quit":
            return Spot("end")
        if context.talks:
            cursor = context.talks[0].cursor
            return self._chats.get((node, cursor, None)) or self._chats.get((node, cursor, offered))
        if not isinstance(scene, StoryScene):
            return Spot("end") if self._outline.is_told(node) else Spot("scene", node, begun=self.begun)
        if (player := scene.play.player).ended:
            return Spot("end")
        cell = self._stepper.teller(node).world.floor_of(player.map).place(player.cell)
        if not player.dealing:
            return Spot("free", node, player.map, cell)
        asked = tuple(each for each, cursor in player.checkpoints.items() if not cursor)
        talk = Spot("talk", node, player.map, cell, player.dealing, player.turn.cursor)
        return next(
            (spot for each in (None, offered) if (spot := talk._replace(about=(each, asked))) in numbers),
            None,
        )

    def _value(self, key: Key) -> Any:
        context, (kind, name) = self._context, key
        if kind == "left":
            return next(
                (
                    each.player.checkpoints[name]
                    for each in self._plays.values()
                    if name in each.player.checkpoints
                ),
                0,
            )
        if kind == "pose":
            play = next((each for each in self._plays.values() if name in each.player.poses), None)
            cell = play.player.poses[name].cell if play else 0
            return 0 if play and cell == play.story.site(name[0]).figures[name[1]].footprint[:2] else cell
        if kind == "fired":
            return int(context.begun if name == "begun:" else name in context.fired)
        if kind == "at":
            return self._written.get(key, 0)
        table: Any = {"variable": context.variables, "item": context.inventory, "slot": context.equipment}
        return self._stepper.trial.folded(key, table.get(kind, context.told).get(name, 0))

    def play(self, has_arrived: Arrived) -> None:
        """Raises Lost, Unplayable, or the GameError that the game does."""
        while True:
            self._wait()
            if not (spot := self._spot()):
                if not self._context.prompt or self._context.prompt.options:
                    raise Lost
                self._make(Move("next"))
                continue
            if (at := self._chart.numbers.get(spot)) is None:
                raise Lost
            if isinstance(scene := self.game.scene, StoryScene):
                self._plays[scene.name] = scene.play
            state = {key: self._value(key) for key in self._chart.start}
            if has_arrived(at, state):
                return
            if not (stride := self._guide.stride(at, state)):
                raise Lost
            self._written.update(stride.leaf.writes)
            by_chance = len(list(leaves(self._chart.tree(at, stride.move), state))) > 1
            self.strides.append(
                stride._replace(
                    leaf=stride.leaf._replace(marks=()) if by_chance else stride.leaf, by_chance=False
                )
            )
            self._make(stride.move, spot)

    def _make(self, move: Move, spot: Spot | None = None) -> None:
        scene = self.game.scene
        if move.kind == "outcome":
            self._finish(move.about)
        elif move.kind in ("chore", "other"):
            raise Unplayable
        elif self._context.talks:
            for _ in range(_PAUSE):
                self.tick()
            self.tick(Input(over=prompts.NEXT if move.kind == "next" else f"{prompts.PICK}{move.about}"))
        elif isinstance(scene, StoryScene):
            for intent in self._intents(scene, move, spot):
                if scene.play.tried(intent).receipt.refusal:
                    raise Lost
                self.perform(intent, _PAUSE)

    def _intents(self, scene: StoryScene, move: Move, spot: Spot | None) -> list[Intent]:
        if move.kind not in ("interact", "exit") or not spot:
            about = move.about if move.kind == "walk" else [move.about] * (move.kind == "choose")
            return [NEXT if move.kind == "next" else Intent(move.kind, *about)]
        world = scene.play.story.look(scene.play.player, scene.play.room)
        floor = self._stepper.teller(spot.node).world.floor_of(spot.map)
        if move.kind == "exit":
            return [Intent("exit", move.about)]
        intent = Intent("interact", move.about) if world.is_there(world.site.figures[move.about]) else RESUME
        cell = floor.beside(world.footprint(move.about), spot.cell)
        route = scene.play.tried(intent).receipt.route
        strays = cell and route and floor.place(route[-1]) != spot.cell
        return [Intent("walk", *cell), intent] if cell and strays else [intent]

    def _finish(self, outcome: str) -> None:
        """Of a screen, by the keys."""
        context, scene = self._context, self.game.scene
        if not context.scene.startswith("screen:"):
            raise Unplayable
        opened = context.screens[-1]
        screen = self.game.pack["screen"][opened["name"]]
        for presses in range(_MOST_PRESSES):
            focus = layout.focused(
                layout.controls(screen, opened, scene.runner.script, scene.runner.call()), opened
            )
            effects = records(screen["elements"][focus.element] if focus else {})
            if any(each["type"] == "finish" and each["outcome"] == outcome for each in effects):
                self._press("confirm")
                break
            self._press(("down", "right", "up", "left")[presses * 4 // _MOST_PRESSES])
        else:
            self._press("back")
        self.settle()
        if self.game.scene is scene:
            raise Unplayable


def rehearse(
    guide: Guide, has_arrived: Arrived | None, budget: Budget, seeds: int
) -> tuple[Replay | None, list[Stride] | None]:
    """With no test of arrival, the goal is a fault. A replay that comes without strides goes only part of the way."""
    outline = guide.chart.stepper.outline
    scene = "" if outline.nodes else outline.scenes[""]
    for seed in range(seeds):
        rehearsal = None
        try:
            rehearsal = Rehearsal(guide, Start(scene, seed=seed), budget)
            rehearsal.play(has_arrived or (lambda at, state: False))
        except Lost:
            if rehearsal and rehearsal.game.context.random == seed:  # chance had no part in it
                break
            continue
        except Unplayable:
            assert rehearsal
            if rehearsal.begun or scene:
                return rehearsal.replay, None
            scene = f"node:{next(filter(outline.is_told, outline.onward(outline.first)))}"
            continue
        except GameError:
            if has_arrived:
                continue
        return (rehearsal.replay, rehearsal.strides) if rehearsal else (Replay(Start(scene, seed=seed)), [])
    return None, None
