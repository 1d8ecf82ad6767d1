"""What a player sees coming. Of a wave that has not begun it knows the enemies, but not how they are scaled."""

from dataclasses import dataclass, replace
from math import sqrt

from engine.scenes.battle.sim.specs import Breed, Setup

_PASSING = 180  # ticks for which one enemy keeps a tower busy


@dataclass(frozen=True)
class Threat:
    """Enemies of one kind on one road."""

    breed: Breed
    route: int
    health: float
    count: float  # with the others that come at the same time
    crowd: float  # the same, measured in its own health
    seconds: float  # from the first to the last
    weight: float
    allowance: float  # how much stronger the defence will be when it comes


def _of_wave(setup: Setup, number: int, usual: int) -> list[Threat]:
    groups: dict[tuple[Breed, int], list[int]] = {}
    for start in setup.waves[number - 1].starts:
        group = groups.setdefault((start.breed, start.route), [start.at, 0, 0])
        group[1:] = start.at, group[2] + 1
    healths = {breed: setup.health_of(breed, usual, number) for breed, _ in groups}
    found = []
    for (breed, route), (first, last, count) in groups.items():
        bodies = bulk = 0.0
        for (other, road), (begins, ends, more) in groups.items():
            share = max(0, min(last, ends) - max(first, begins) + _PASSING) / (ends - begins + _PASSING)
            share *= 1 if road == route else 0.5
            bodies += share * more
            bulk += share * more * healths[other]
        crowd = min(bulk / healths[breed], 3 * bodies)
        weight = sqrt(count * (breed.lives + 0.1))
        found.append(Threat(breed, route, healths[breed], bodies, crowd, (last - first) / 60, weight, 1))
    return found


def threats_at(setup: Setup, wave: int, foresight: tuple[float, ...]) -> list[Threat]:
    """`wave` is the latest that has begun."""
    worst: dict[tuple[Breed, int], Threat] = {}
    weights: dict[tuple[Breed, int], float] = {}
    soonest, usual = (
        0,
        min((each.scale for each in setup.waves[wave - 1].starts), default=100) if wave else 100,
    )
    for number, minded in enumerate(foresight, wave):
        if not 1 <= number <= len(setup.waves):
            continue
        counts = setup.waves[number - 1].counts
        bulk = sum(count * setup.health_of(setup.breeds[name], 100, number) for name, count in counts.items())
        soonest = bulk if number <= wave + 1 else soonest
        for threat in _of_wave(setup, number, usual):
            key = threat.breed, threat.route
            threat = replace(
                threat, weight=threat.weight * minded, allowance=max(1, bulk / (soonest or bulk))
            )
            weights[key] = weights.get(key, 0) + threat.weight
            if key not in worst or threat.weight > worst[key].weight:
                worst[key] = threat
    return [replace(threat, weight=weights[key]) for key, threat in worst.items()]
