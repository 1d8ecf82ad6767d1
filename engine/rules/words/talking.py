"""Starting a conversation, and setting the stage behind it."""

from typing import Any

from engine.core.data import Record
from engine.core.talks import Talk
from engine.dialogue import scenery
from engine.rules.script import Call, Script, Step, Wait
from engine.rules.words.base import words

_ARRIVAL_MS = 300


@words.effect("talk")
def _talk(clause: Record, script: Script) -> Step:
    def step(call: Call[Any]) -> Wait:
        me, other = call.stage.id_of(call.me), call.stage.id_of(call.other)
        call.game.start_talk(Talk(clause["dialogue"], clause["node"], me, other))
        return Wait(1)  # the clock that this counts on stands still until the conversation is over

    return step


def _changed(call: Call[Any], how: str, milliseconds: int, **parts: object) -> Wait | None:
    length = scenery.change(call.game, how, milliseconds, **parts)
    return Wait(length) if length else None


@words.effect("background")
def _background(clause: Record, script: Script) -> Step:
    return lambda call: _changed(call, clause["how"], clause["ms"], background=clause["sprite"])


@words.effect("enter")
@words.effect("leave")
def _cast(clause: Record, script: Script) -> Step:
    name = clause["character"]
    own = [{key: clause[key] for key in ("character", "place", "expression")}] if "place" in clause else []

    def step(call: Call[Any]) -> Wait | None:
        others = [each for each in scenery.standing(call.game)["cast"] if name not in ("", each["character"])]
        return _changed(call, clause["how"], _ARRIVAL_MS, cast=others + own)

    return step
