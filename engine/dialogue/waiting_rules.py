"""The rules that wait for a conversation to end, as a saved game keeps them. They go on without their actors."""

from dataclasses import asdict

from engine.core import serial
from engine.core.context import Context, Thread
from engine.core.data import Record
from engine.core.pack import Pack
from engine.rules.script import data_at

_INT, _COUNT = range(-(2**31), 2**31), range(2**31)


def shape(values: object) -> object:
    """As `engine.saves.shape` checks it, given the shape of a table of values."""
    place = [(str, _COUNT)]
    level = {"place": place, "index": _COUNT, "rounds": _INT, "item": str, "parameters": values}
    return [{"title": str, "key": str, "by_age": bool, "effects": str, "levels": [level]}]


def _effects(pack: Pack, thread: Thread) -> str:
    """It changes when effects are added, removed or moved, but not on a rename. Empty if they are gone."""
    try:
        return serial.digest([[one["type"] for one in data_at(pack, each.place)] for each in thread.levels])[
            :16
        ]
    except (LookupError, TypeError):
        return ""


def kept(game: Context, dialogue: str, node: str) -> list[Record]:
    found = []
    for clock, times in game.waiting.items():
        for thread in (thread for _, threads in sorted(times.items()) for thread in threads):
            last = thread.levels[-1]
            effect = data_at(game.pack, last.place)[last.index - 1] if last.index else {}
            if effect == {"type": "talk", "dialogue": dialogue, "node": node}:
                levels = [
                    {name: each for name, each in asdict(level).items() if not name.startswith("other")}
                    for level in thread.levels
                ]
                own = {"title": thread.title, "key": thread.key, "by_age": clock == "age"}
                found.append(own | {"effects": _effects(game.pack, thread), "levels": levels})
    return found


def restore(game: Context, rules: list[Record]) -> None:
    """Each takes the place of any firing of itself that entering the scene has begun. One since edited is dropped."""
    for each in rules:
        thread = Thread.of({name: each[name] for name in ("title", "key", "levels")})
        if thread.levels and _effects(game.pack, thread) == each["effects"] != "":
            clock, home = "age" if each["by_age"] else "ticks", thread.levels[0].place
            times = game.waiting[clock]
            for time, threads in times.items():
                times[time] = [other for other in threads if other.levels[0].place != home]
            times.setdefault(getattr(game, clock) + 1, []).append(thread)
