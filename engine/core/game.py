"""A running game. The same pack, start and inputs give the same state on every host."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from typing import TYPE_CHECKING

from engine.core import serial
from engine.core.context import Context, Destination, Place
from engine.core.data import TICKS_PER_SECOND, GameError, Record, StartError, Value
from engine.core.input import Input
from engine.core.listening import wants_text
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.core.scene import HasSubject, Scene
from engine.core.trace import Trace
from engine.dialogue import talking
from engine.dialogue.box.reader import Reader
from engine.flow import earnings, links, route, saves
from engine.flow.autosave import Autosave
from engine.flow.cheats import run_cheat
from engine.flow.overlays import use_overlays
from engine.flow.transitions import Transition
from engine.graphics.frame import Frame, cycled
from engine.graphics.sights import flashes
from engine.graphics.windowed import hoisted, window_size, with_draws
from engine.saves.migration import Refusal, migrate, migrate_earned
from engine.scenes.arcade import travel
from engine.scenes.arcade.scene import ArcadeScene
from engine.scenes.registry import SCENES
from engine.scenes.story.scene import StoryScene
from engine.scenes.timeline.cutscene import Cutscenes, delay_screens
from engine.screens.themed import painter_for
from engine.screens.use import as_hud, use_screens
from engine.text.messages import translated
from engine.text.pseudo import PSEUDO

if TYPE_CHECKING:
    from engine.rooms.client import Client


class Game:
    def __init__(
        self, pack: Pack, start: Start | None = None, room: "Client | None" = None, trace: Trace | None = None
    ) -> None:
        start = start or Start()
        self._paused = False
        self._cutscenes = Cutscenes()
        self.transition: Transition | None = None
        self.context = Context(pack, start.seed)
        self.context.room, self.context.trace = room, trace
        self.reader = Reader(self.context)
        self._carry_over(start.saved, start.earned)
        earnings.bring_variables(self.context)
        if start.language and pack["locale"]:
            _require("language", start.language, [*pack["locale"], PSEUDO])
        self.context.language = start.language
        first = (
            replace(scene_named(pack, start.scene), new_game=True) if start.scene else route.beginning(pack)
        )
        _require("scene", first.scene, pack[first.kind])
        if start.details and route.in_its_story(pack, first).kind not in ("battle", "dialogue", "story"):
            raise StartError(
                f"Only a battle, a dialogue or a story starts with details, and “{first.scene}” is a {first.kind}."
            )
        if first.kind == "story" and "map" in start.details:
            _require("map", str(start.details["map"]), pack["map"])
        first = replace(first, details=start.details)
        self.context.node = first.node
        if node := route.node_named(pack, first.node):
            links.set_start_values(self.context, node)
        set_variables(self.context, start.variables)
        self.scene = self._enter(first)
        self._autosave = Autosave(self.context)

    def _carry_over(self, saved: Record | None, earned: Record | None) -> None:
        self.context.saved = migrate(saved, self.pack).saved
        self.context.earned = migrate_earned(earned, self.pack)

    def snapshot(self) -> Record | None:
        """A saved game of this moment. There is none on the way from one scene to the next."""
        if self.context.leaving or (self.transition and self.transition.age < self.transition.half):
            return None
        if isinstance(self.scene, ArcadeScene):
            return travel.snapshot(self.scene.world)
        return saves.snapshot(self.context)

    def _take_saved(self, now: Input) -> bool:
        """True if the game has gone on from it."""
        context = self.context
        try:
            saved, _, refusal = migrate(json.loads(now.saved), self.pack)
        except (ValueError, RecursionError):
            saved, refusal = None, Refusal("damaged")
        if refusal:
            raise GameError(f"The saved game in the input of tick {self.ticks} cannot be used: {refusal}.")
        context.saved = saved
        if now.load and (destination := saves.way_back(context)):
            self.transition = None
            self._leave(destination)
        return now.load

    @property
    def pack(self) -> Pack:
        return self.context.pack

    @property
    def variables(self) -> dict[str, Value]:
        return self.context.variables

    @property
    def ticks(self) -> int:
        return self.context.ticks

    @property
    def hud(self) -> str:
        if self.context.cutscenes:
            return ""
        return self.scene.hud or (self.pack.game["hud"] if self.context.scene.startswith("map:") else "")

    def _enter(self, destination: Destination) -> Scene:
        context, destination = self.context, route.in_its_story(self.pack, destination)
        context.leaving, context.outcome, context.screens, context.cutscenes = None, "", [], []
        context.talks, context.prompt, context.scenery = [], None, {}
        context.scene = f"{destination.kind}:{destination.scene}"
        context.sights = [sight for sight in context.sights if sight["type"] != "particles"]
        if destination.kind == "map":  # the game's own start rules wait for its first map
            destination, context.begun = replace(destination, new_game=not context.begun), True
        return SCENES[destination.kind](context, destination)

    def tick(self, now: Input) -> None:
        context, runner = self.context, self.scene.runner
        context.last_input, context.input, context.cues = context.input, now, []
        if context.taken:
            context.taken &= now.held
            context.take(context.taken)
        context.ticks += 1
        context.played += 1
        if (now.saved and self._take_saved(now)) or self._covering():
            return
        delay_screens(context)
        runner.resume("ticks")
        if now.cheat and not wants_text(context):
            run_cheat(runner, now.cheat)
        use_overlays(context)
        self._paused = use_screens(runner, self.hud)
        if self._paused:
            runner.stage.settle()
        elif context.talking:
            self._paused = True
            talking.tick(runner)
        elif context.cutscenes:
            self._cutscenes.tick(self.scene)
        else:
            context.age += 1
            self.scene.tick()
        outcome, context.outcome = context.outcome, ""
        if outcome and (link := links.link_for(runner, outcome)):
            context.leaving, effects = None, links.effects_of(context, link)
            if link["transition"] == "cut":
                self._go_to_node(link["to"], effects)
            else:
                self.transition = Transition.of(link, effects)
        elif context.leaving:
            self._leave(context.leaving)
        self._autosave.tick(
            not self.transition and (not isinstance(self.scene, StoryScene) or self.scene.ready)
        )

    def _covering(self) -> bool:
        """Advance the transition, if there is one. True if it has had this tick to itself."""
        if not (transition := self.transition):
            return False
        transition.age += 1
        waiting, now = self.context.waiting["ticks"], self.ticks
        if transition.age <= transition.half and now in waiting:  # the effects of buttons and cheats wait on
            waiting.setdefault(now + 1, []).extend(waiting.pop(now))
        if transition.age == transition.half:
            self._go_to_node(transition.to, transition.effects)
        elif transition.age == 2 * transition.half:
            self.transition = None
        self._paused = transition.age <= transition.half
        return self._paused

    def _go_to_node(self, name: str, effects: Place) -> None:
        if node := route.node_named(self.pack, name):  # unless a live edit has just taken it away
            self._leave(route.to_node(node), effects)

    def _leave(self, destination: Destination, effects: Place = ()) -> None:
        """`effects` are those of the link that leads there."""
        context = self.context
        context.talks = []
        if not destination.forget and context.scene.startswith("map:"):
            context.memory[self.scene.name] = self.scene.memory()
        elif context.scene.startswith("story:"):
            context.memory[context.scene] = self.scene.memory()
        earnings.keep_variables(context)
        if destination.new_game:
            context.start_afresh()
            context.filing.append(("begin", destination.progress))
        if destination.progress:
            (saves.restore if destination.new_game else Context.go_back_to)(context, destination.progress)
        if destination.new_game:
            earnings.bring_variables(context)
        if destination.node or destination.new_game:
            context.node, context.checkpoint = destination.node, None
        if not destination.progress and (node := route.node_named(self.pack, destination.node)):
            links.set_start_values(context, node)
            links.run_effects(self.scene.runner, effects, node["name"])
            if node["autosave"]:
                context.scene = node["scene"]
                saves.save(context, saves.snapshot(context) | {"arriving": True})
        self.scene = self._enter(destination)
        if (saved := destination.progress or {}).get("talk") and saved["scene"] == context.scene:
            talking.restore(self.scene.runner, saved["talk"])
        if destination.new_game and saved:
            self._autosave = Autosave(context)
            if not saved["arriving"]:  # in place of what the scene starts with
                saves.resume_music(context, saved)

    def swap(self, pack: Pack) -> None:
        """Carry on with edited content. Call it between ticks."""
        context, before = self.context, self.pack
        context.adopt(pack)
        self._carry_over(context.saved, context.earned)
        if context.leaving and context.leaving.scene not in pack[context.leaving.kind]:
            context.leaving = None
        if context.checkpoint and context.checkpoint.scene not in pack["map"]:
            context.checkpoint = None
        if not (node := route.node_named(pack, context.node)):
            context.node = route.home_of(pack, context.scene)
        if route.has_scene(pack, context.scene):
            self.scene.reconcile()
            talking.reconcile(self.scene.runner, before)
        else:
            destination = route.to_node(node) if node else route.beginning(pack)
            context.node = destination.node
            self.scene = self._enter(destination)

    def frame(self, between: float = 1.0, overlays: bool = False) -> Frame:
        context, game = self.context, self.pack.game
        draw = partial(self._cutscenes.draw, self.scene) if context.cutscenes else self.scene.draw
        draws = draw(1.0 if self._paused else between, overlays) + flashes(context, between)
        palette = cycled(self.pack["palette"][game["palette"]], self.ticks * 1000 // TICKS_PER_SECOND)
        frame = Frame(game["width"], game["height"], palette, draws)
        put_away = [opened for talk in context.talks[:1] if context.talking for opened in talk.screens]
        frame = self._with_screens(frame, [*([as_hud(self.hud)] if self.hud else ()), *put_away])
        subject = self.scene.subject() if context.prompt and isinstance(self.scene, HasSubject) else None
        if box := self.reader.draw(size := window_size(frame), subject):
            frame = with_draws(frame, box, size)
        frame = hoisted(self._with_screens(frame, context.screens))
        return self.transition.over(frame) if self.transition else frame

    def _with_screens(self, frame: Frame, screens: list[Record]) -> Frame:
        context, runner = self.context, self.scene.runner
        random = context.random  # a screen may roll dice to be drawn, and drawing must change nothing
        try:
            for opened in screens:
                screen = self.pack["screen"][opened["name"]]
                size = window_size(frame) if screen["themed"] else None
                frame = with_draws(
                    frame, painter_for(screen, opened, runner.script, runner.call(), size).all(), size
                )
        except ValueError as error:
            raise GameError(f"The screen “{opened['name']}” cannot be drawn: {error}") from None
        finally:
            context.random = random
        return frame

    def shown_variables(self) -> dict[str, Value]:
        """With the keys that text variables hold put into the player's language."""
        return {
            name: translated(self.pack, self.context.language, value) if isinstance(value, str) else value
            for name, value in self.variables.items()
        }

    def state(self) -> Record:
        transition = self.transition and dict(vars(self.transition))
        return {"game": self.context.state(), "scene": self.scene.state(), "transition": transition}

    def state_hash(self) -> str:
        return serial.digest(self.state())


def set_variables(context: Context, values: Mapping[str, Value]) -> None:
    """As a game starts, so no rule hears of it."""
    for name, value in values.items():
        _require("variable", name, context.variables)
        try:
            context.set(name, value)
        except ValueError as error:
            raise StartError(f"The variable “{name}” cannot be set: {error}") from None
    context.changed.clear()


def scene_named(pack: Pack, name: str) -> Destination:
    """By `KIND:NAME` or `node:NAME`, or else by name alone, of the first kind that has it."""
    places = {
        scene: route.to_scene(scene, "")
        for kind in SCENES
        for each in pack[kind]
        if (scene := f"{kind}:{each}")
    } | {f"node:{node['name']}": route.to_node(node) for node in route.flow_of(pack)["nodes"]}
    if name in pack["battle"]:  # rather than its map, which often has its name
        name = f"battle:{name}"
    elif ":" not in name:
        _require("scene", name, [scene.partition(":")[2] for scene in places])
        name = next(scene for scene in places if scene.partition(":")[2] == name)
    _require("scene", name, places)
    return replace(places[name], node=places[name].node or route.home_of(pack, name))


def _require(noun: str, name: str, known: Iterable[str]) -> None:
    if name not in known:
        near = "".join(f" Did you mean “{other}”?" for other in get_close_matches(name, known, 1))
        raise StartError(f"The game has no {noun} “{name}”.{near}")
