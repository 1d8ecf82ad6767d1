"""Effects that wait, branch and repeat."""

from bisect import bisect
from itertools import accumulate
from typing import Any

from engine.core.data import TICKS_PER_SECOND, Record
from engine.rules.script import Call, Enter, Script, Step, Stop, Wait
from engine.rules.words.base import words


def waiting(milliseconds: float) -> Wait:
    return Wait(max(1, int(milliseconds * TICKS_PER_SECOND / 1000 + 0.5)))


@words.effect("wait")
def _wait(clause: Record, script: Script) -> Step:
    milliseconds = script.number(clause["ms"])
    return lambda call: waiting(milliseconds(call))


@words.effect("until")
def _until(clause: Record, script: Script) -> Step:
    return lambda call: None if script.holds(clause["if"], call) else Wait(1, again=True)


@words.effect("if")
def _if(clause: Record, script: Script) -> Step:
    then, otherwise = (Enter((key,)) if clause[key] else None for key in ("do", "else"))
    return lambda call: then if script.holds(clause["if"], call) else otherwise


@words.effect("repeat")
def _repeat(clause: Record, script: Script) -> Step:
    times = script.number(clause["times"])
    return lambda call: Enter(("do",), rounds=rounds) if (rounds := int(times(call))) > 0 else None


@words.effect("while")
def _while(clause: Record, script: Script) -> Step:
    return lambda call: Enter(("do",), again=True) if script.holds(clause["if"], call) else None


@words.effect("choose")
def _choose(clause: Record, script: Script) -> Step:
    ends = list(accumulate(option["weight"] for option in clause["options"]))

    def step(call: Call[Any]) -> Enter | None:
        return (
            Enter(("options", bisect(ends, int(call.game.roll(1, ends[-1])[0])), "do")) if any(ends) else None
        )

    return step


@words.effect("call")
def _call(clause: Record, script: Script) -> Step:
    arguments = script.arguments(clause)
    return lambda call: Enter(("group", clause["group"], "do"), nested=False, parameters=arguments(call))


@words.effect("stop")
def _stop(clause: Record, script: Script) -> Step:
    return lambda call: Stop()
