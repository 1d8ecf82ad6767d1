"""What a slot's ring menu offers."""

from dataclasses import dataclass
from math import cos, radians, sin

from engine.scenes.battle.match import Match
from engine.scenes.battle.presses import Point
from engine.scenes.battle.sim.records import TARGETINGS, Command
from engine.scenes.battle.sim.specs import Level


@dataclass(frozen=True)
class Option:
    command: Command
    way: Point  # from the ring's middle, in hundredths of its radius
    level: Level | None = None  # that it builds or upgrades to


def _way(degrees: float) -> Point:
    """Clockwise from the top."""
    return round(100 * sin(radians(degrees))), round(-100 * cos(radians(degrees)))


def options(match: Match, slot: int) -> dict[str, Option]:
    """By widget id: `build:LEVEL`, `upgrade:LEVEL`, `target` and `sell`."""
    setup, tower = match.battle.setup, match.battle.towers.get(slot)
    kind, names = ("upgrade", tower.level.upgrades) if tower else ("build", setup.offers)
    step = (70 if len(names) < 3 else 55) if tower else 360 / max(1, len(names))
    first = -step * (len(names) - 1) / 2 if tower else 0 if len(names) % 2 else -step / 2
    found = {
        f"{kind}:{name}": Option(Command(kind, slot, name), _way(first + step * number), setup.levels[name])
        for number, name in enumerate(names)
    }
    if not tower:
        return found
    aims = tower.level.kind == "attack" and not tower.level.data["pulse"]
    if aims:
        following = TARGETINGS[(TARGETINGS.index(tower.targeting) + 1) % len(TARGETINGS)]
        found["target"] = Option(Command("target", slot, following), _way(215))
    return found | {"sell": Option(Command("sell", slot), _way(145 if aims else 180))}
