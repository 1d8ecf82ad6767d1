"""Words about the way through the game: outcomes, saving and cut-scenes."""

from typing import Any

from engine.core.context import Destination
from engine.core.data import Record
from engine.flow import earnings, route, saves
from engine.rules.script import Call, Script, Step, Test, Wait
from engine.rules.words.base import words


@words.condition("saved")
def _saved(clause: Record, script: Script) -> Test:
    return lambda call: call.game.saved is not None


@words.effect("restart_game")
def _restart_game(clause: Record, script: Script) -> Step:
    return lambda call: setattr(call.game, "leaving", route.beginning(script.pack))


@words.effect("finish")
def _finish(clause: Record, script: Script) -> Step:
    return lambda call: call.game.finish(clause["outcome"])


@words.effect("go")
def _go(clause: Record, script: Script) -> Step:
    destination = Destination(clause["map"], {"entrance": clause["entrance"]})
    return lambda call: setattr(call.game, "leaving", destination)


@words.effect("save")
def _save(clause: Record, script: Script) -> Step:
    return lambda call: saves.save(call.game)


@words.effect("continue")
def _continue(clause: Record, script: Script) -> Step:
    return lambda call: setattr(call.game, "leaving", saves.way_back(call.game) or call.game.leaving)


@words.effect("erase_save")
def _erase_save(clause: Record, script: Script) -> Step:
    def step(call: Call[Any]) -> None:
        saves.erase(call.game)
        if clause["stars"]:
            earnings.forfeit(call.game)

    return step


@words.effect("save_page")
@words.effect("load_page")
@words.effect("join")
@words.effect("options")
@words.effect("quit")
def _ask_the_shell(clause: Record, script: Script) -> Step:
    return lambda call: setattr(call.game, "request", clause["type"])


@words.effect("cutscene")
def _cutscene(clause: Record, script: Script) -> Step:
    def step(call: Call[Any]) -> Wait:
        call.game.play_cutscene(clause["timeline"], clause["over"])
        return Wait(1)  # the clock that this counts on stands still until the cut-scene is over

    return step
