"""The sounds of a battle's events. A crowd is no louder than a few."""

from collections.abc import Iterable

from engine.scenes.battle.sim.records import Event
from engine.scenes.battle.sim.specs import Setup

_REST_TICKS = 7  # before a sound may play again
_MOST_AT_ONCE = 3
_COMMON = "shot", "blast", "death", "hit"  # these give way to the rest


def _sound_of(setup: Setup, event: Event) -> str:
    sounds: dict[str, str] = setup.combat["sounds"]
    match event.kind:
        case "shot" | "blast" if level := setup.levels.get(event.name):
            fires = event.kind == "shot" or level.kind == "trap" or level.data["pulse"]
            return str(level.data["sound"]) if fires else ""
        case "death" if breed := setup.breeds.get(event.name):
            return str(breed.data["sound"]) or sounds["death"]
        case "skill":
            return str(setup.side["hero"]["skill"]["sound"])
        case "power":
            return str(setup.side["power"]["sound"])
        case "end":
            return sounds["victory" if event.name == "won" else "defeat"]
    return sounds.get(event.kind, "")


class Sounds:
    """It is only heard, so it is no part of the state."""

    def __init__(self) -> None:
        self._played: dict[str, int] = {}

    def cues(self, setup: Setup, events: Iterable[Event], now: int) -> list[str]:
        cues: list[str] = []
        distinct = {(event.kind, event.name): event for event in events}.values()
        for event in sorted(distinct, key=lambda each: each.kind in _COMMON):
            sound = _sound_of(setup, event)
            if sound and len(cues) < _MOST_AT_ONCE and now >= self._played.get(sound, 0):
                self._played[sound] = now + _REST_TICKS
                cues.append(sound)
        return cues
