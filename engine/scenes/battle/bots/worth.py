"""A player's rules of thumb for what each tower would do, on each slot, against what is coming.

They only choose what to buy. What comes of that is the simulation's affair.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.scenes.battle.bots.threats import Threat, threats_at
from engine.scenes.battle.sim.roads import PIXEL
from engine.scenes.battle.sim.specs import Level, Setup

Floats: TypeAlias = NDArray[np.float64]
CELLS = 24
"""Each road is judged in so many stretches, the first at the base."""
_LONGEST_HOLD = 6.0  # seconds
_OVERKILL = 0.4  # wasted, of a hit that is as large as the enemy's health
_BUNCHING = 3.5  # how much of the road a splash takes in, in radii. Enemies bunch up where they are held


class Survey:
    """What each slot reaches. Arrays go by slot, then level, then road, then cell."""

    def __init__(self, setup: Setup) -> None:
        self.slots, self.levels = list(setup.ground.slots), list(setup.levels.values())
        self.points = list(setup.ground.slots.values())
        self.cell = np.array([max(1, road.length) / CELLS for road in setup.roads])  # px
        self.cover = np.zeros((len(self.slots), len(self.levels), len(setup.roads), CELLS))
        """How many pixels of the cell are in range."""
        self.post = np.zeros_like(self.cover)
        """1 where its soldiers, barrier or trap would stand."""
        for slot, (x, y) in enumerate(self.points):
            covers = {
                reach: self._covered(setup, x, y, reach) for reach in {each.range for each in self.levels}
            }
            post = setup.post(x, y)
            near = [road.nearest(*post) for road in setup.roads]
            for number, level in enumerate(self.levels):
                self.cover[slot, number] = covers[level.range]
                if (post[0] - x) ** 2 + (post[1] - y) ** 2 <= level.range**2:
                    for route, (square, pixel) in enumerate(near):
                        self.post[slot, number, route, min(CELLS - 1, int(pixel / self.cell[route]))] = (
                            square < 150
                        )
        places = np.array(self.points, np.float64).reshape(-1, 1, 2)
        self.apart = np.sqrt(np.square(places - places.reshape(1, -1, 2)).sum(2))

    def _covered(self, setup: Setup, x: int, y: int, reach: int) -> Floats:
        found = np.zeros((len(setup.roads), CELLS))
        for route, spans in enumerate(setup.cover(x, y, reach)):
            edges = np.arange(CELLS + 1) * self.cell[route]
            for low, high in spans:
                inside = np.minimum(np.maximum(edges, low / PIXEL), high / PIXEL)
                found[route] += inside[1:] - inside[:-1]
        return found


class _Against(NamedTuple):
    """One level against one threat."""

    hit: float = 0  # damage to each that is struck
    opening: float = 0  # more, from an ambush
    rate: float = 0  # strikes a second
    targets: float = 1  # of each strike
    delay: float = 0  # seconds that a strike costs the enemy, or that it lets others hit harder
    most_delay: float = 0  # as a share of its time, were it always under the statuses
    holders: float = 0
    hold: float = 0  # seconds that each lasts
    respawn: float = 1


def _against(setup: Setup, level: Level, threat: Threat, stopped: float) -> _Against:
    attack, breed, kind = level.attack, threat.breed, level.kind
    if kind in ("aura", "income") or not (attack.air if breed.flies else attack.ground):
        return _Against()
    holders = hold = 0.0
    if kind == "barracks" or (kind == "barrier" and not breed.climbs):
        blows = breed.damage * breed.against[level.body.armour] * 0.6 / breed.cooldown
        holders, hold = (
            level.data["soldiers"] if kind == "barracks" else 1,
            level.body.health / max(blows, 0.5),
        )
    if kind == "barrier":
        return _Against(holders=holders, hold=hold, respawn=level.body.respawn / 60)
    pulse = kind == "attack" and level.data["pulse"]
    density = max(0, threat.count - 1) / (breed.speed * (threat.seconds + 1))
    targets = min(threat.count, 1 + _BUNCHING * density * attack.radius)
    lands = 1 if pulse or kind == "trap" else 1 - breed.dodge / (200 if attack.radius else 100)
    hit = attack.damage * attack.against[breed.armour] / 100
    opening = min(threat.health, hit * (setup.combat["ambush"] - 100) / 100) * 0.4 * attack.ambush
    hit = min(threat.health, hit / (1 + _OVERKILL * min(1, hit / threat.health)))
    between = attack.cooldown * (1 if pulse else 1.5)  # ticks from one strike on an enemy to the next
    delay = most = 0.0
    for status, chance in attack.inflicts:
        if status.name not in breed.immune:
            share = chance / 100 * (1.3 if attack.spread else 1)
            lasts = min(status.ticks, between / share)
            hit += share * status.damage * status.against[breed.armour] / 100 * lasts / status.every
            lost = 2 if status.fear else 1 if status.stun else status.slow / 100
            lost += status.shred / 100 * stopped / max(0.1, 1 - stopped)
            delay += share * lost * status.ticks / 60
            most = max(most, lost * min(1, share * status.ticks / attack.cooldown))
    return _Against(
        hit * lands,
        opening,
        60 / attack.cooldown,
        1e6 if pulse else targets,
        delay * lands,
        min(most, 0.7),
        holders,
        hold,
        level.body.respawn / 60,
    )


def _stopped(levels: list[Level], threat: Threat) -> float:
    """The share of the side's damage that its armour usually stops."""
    shares = [each.attack.against[threat.breed.armour] for each in levels if each.kind == "attack"]
    return max(0, 1 - sum(shares) / 100 / len(shares)) if shares else 0


class Worth:
    """Arrays go by slot, then level, then threat. Damage is a share of each enemy's health."""

    def __init__(self, setup: Setup, survey: Survey, threats: list[Threat]) -> None:
        levels = survey.levels
        self.routes = np.array([each.route for each in threats], np.intp)
        self.weights = np.array([each.weight for each in threats])
        self.hides = np.array([each.breed.hides for each in threats], bool)
        stops = [_stopped(levels, each) for each in threats]
        table = [
            _against(setup, level, *each) for level in levels for each in zip(threats, stops, strict=True)
        ]
        of = _Against(*np.array(table, np.float64).T.reshape(-1, len(levels), len(threats)))
        speed, seconds, count, crowd, scale = np.array(list(map(_numbers, threats)), np.float64).T
        shoots, traps = (np.array([[each.kind == kind] for each in levels]) for kind in ("attack", "trap"))
        reach = np.maximum(survey.cover.sum(3)[:, :, self.routes], 1e-9)
        posted = survey.post.sum(3)[:, :, self.routes]

        passing = reach / speed
        busy = np.minimum(passing, (seconds + passing) * of.targets / crowd) * shoots
        strikes = busy * of.rate
        self.fire = (strikes * of.hit + np.minimum(strikes, 1) * of.opening) * scale / reach
        """For each pixel in range."""
        slowed = np.minimum(strikes * of.delay / passing, of.most_delay)
        self.slow = slowed / (1 - slowed) / survey.cell[self.routes]
        """How much longer an enemy takes over a cell, for each of its pixels in range."""

        available = of.holders * np.minimum(of.hold, seconds + 8) * (1 + seconds / (of.hold + of.respawn))
        held = np.minimum(np.minimum(available / count, of.hold), _LONGEST_HOLD) * posted
        sprung = np.minimum(1, (1 + seconds * of.rate) * of.targets / count) * traps * posted
        blows = held * of.rate + sprung
        self.melee = (
            (blows * of.hit + np.minimum(blows, 1) * of.opening) * scale * np.minimum(1, count / crowd)
        )
        """It needs no detector."""
        self.hold = (held + sprung * of.delay) * speed / survey.cell[self.routes]
        """How much longer an enemy takes over the cell of its post."""

        typical = 200 / speed
        self.elasticity = 0.35 + 0.65 * np.minimum(1, (seconds + typical) / crowd / typical)
        """Towers that are never short of a target gain little when enemies are delayed."""


def _numbers(threat: Threat) -> tuple[float, ...]:
    breed = threat.breed
    exposed = breed.surfaces / (breed.surfaces + breed.tunnels)
    return breed.speed, threat.seconds, threat.count, threat.crowd, exposed * threat.allowance / threat.health


survey_of = lru_cache(4)(Survey)


@lru_cache(48)
def worth_at(setup: Setup, wave: int, foresight: tuple[float, ...]) -> Worth | None:
    threats = threats_at(setup, wave, foresight)
    return (
        Worth(setup, survey_of(setup), threats) if threats and setup.levels and setup.ground.slots else None
    )
