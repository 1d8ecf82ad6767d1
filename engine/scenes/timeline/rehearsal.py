"""What a timeline's effects would have made of the variables by a time, worked out on a game of its own."""

from contextlib import suppress
from copy import copy

from engine.core.context import Context
from engine.core.data import GameError, Record
from engine.graphics.art import Memo
from engine.rules.runner import Runner
from engine.rules.script import Stage
from engine.rules.words import SHARED
from engine.scenes.timeline.keys import key_at
from engine.scenes.timeline.parts import cues

_READ_BY_TEXT = ("variables", "inventory", "equipment")
_rehearsals = Memo(4)


def rehearsed(game: Context, name: str, seed: int, time: int) -> Context:
    """A stand-in for `game` at that time, for text to read. `game` stays as it is."""
    start = repr([getattr(game, field) for field in _READ_BY_TEXT])
    states = _rehearsals.get(game.pack, (name, seed, start, game.random), lambda: _rehearse(game, name, seed))
    stand_in = copy(game)
    vars(stand_in).update(state["values"] if (state := key_at(states, time)) else {})
    return stand_in


def _values(game: Context) -> Record:
    return {field: dict(getattr(game, field)) for field in _READ_BY_TEXT}


def _rehearse(game: Context, name: str, seed: int) -> list[Record]:
    scratch, states = Context(game.pack, game.random), []
    vars(scratch).update(_values(game))
    runner = Runner(scratch, Stage(), SHARED)
    for cue in cues(game.pack, name, seed):
        if cue.type == "effects":
            with suppress(GameError, LookupError, ValueError):  # a draft's faults are the checks' to report
                runner.run_at_once((*cue.place, "do"), "key")
            states.append({"at": cue.at, "values": _values(scratch)})
    return states
