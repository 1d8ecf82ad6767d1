"""The field as views draw it. This alone uses fractions, and it changes nothing."""

from math import atan2, hypot
from typing import TYPE_CHECKING

from engine.core.data import TICKS_PER_SECOND
from engine.scenes.battle.sim.agenda import ID_BITS
from engine.scenes.battle.sim.enemies import Enemy
from engine.scenes.battle.sim.guards import STRIDE, Guard
from engine.scenes.battle.sim.hero import Hero
from engine.scenes.battle.sim.records import Field, Missile, Unit
from engine.scenes.battle.sim.roads import PIXEL
from engine.scenes.battle.sim.towers import Tower

if TYPE_CHECKING:
    from engine.scenes.battle.sim.battle import Battle

_HALF_TURN = atan2(0, -1)


def field_of(battle: "Battle", between: float) -> Field:
    time = battle.tick if battle.result else battle.tick - 1 + between
    guards = [_hero(battle.hero, time)] if battle.hero and battle.hero.guard.kept else []
    for slot in sorted(battle.towers):
        tower = battle.towers[slot]
        if tower.level.kind == "barracks":
            guards += [_guard(each, "soldier", time) for each in tower.guards if each.kept]
        elif tower.level.kind == "trap" or (tower.guards and tower.guards[0].kept):
            guards.append(_fixture(tower))
    shots = []
    for arrival, volley in battle.sky.shots.items():
        for weapon, target, fired, x, y in volley:
            to_x, to_y = _point(target, time)
            done = max(0.0, (time - fired) / (arrival - fired))
            here = x + (to_x - x) * done, y + (to_y - y) * done
            number = -(fired << ID_BITS | weapon.tower)
            shots.append(Missile(number, weapon.source, *here, x, y, to_x, to_y, done, target.id))
    return Field(_enemies(battle, time), guards, shots)


def _point(enemy: Enemy, time: float) -> tuple[float, float]:
    left = min(enemy.road.length, max(0.0, (enemy.key - enemy.speed * time) / PIXEL))
    x, y, dx, dy, _ = enemy.road.lines[int(left)]
    return x + dx * left, y + dy * left


def _enemies(battle: "Battle", time: float) -> list[Unit]:
    units: list[Unit] = []
    make, detected = tuple.__new__, battle.detected  # twice as quick as calling Unit
    for enemy in battle.enemies.values():
        road, breed, speed = enemy.road, enemy.breed, enemy.speed
        left = (enemy.key - speed * time) / PIXEL
        if not 0 <= left <= road.length:
            left = road.length if left > 0 else 0
        x, y, dx, dy, heading = road.lines[int(left)]
        if speed > 0:
            doing = "walk"
        elif speed < 0:
            doing, heading = "flee", heading + _HALF_TURN
        else:
            doing = "stunned" if enemy.stunned else "fight" if enemy.holder and breed.damage else "stand"
        hidden = breed.hides
        if hidden:
            for low, high in detected[enemy.route]:
                hidden = hidden and not low <= enemy.left < high
        unit = (
            enemy.id,
            "enemy",
            breed.name,
            x + dx * left,
            y + dy * left,
            heading,
            road.length - left,
            enemy.health,
            enemy.full,
            doing,
            enemy.struck,
            tuple([status.name for status in enemy.statuses]) if enemy.statuses else (),
            hidden,
            enemy.underground,
        )
        units.append(make(Unit, unit))
    return units


def _guard(guard: Guard, kind: str, time: float) -> Unit:
    done = min(1.0, max(0.0, (time - guard.moved) / STRIDE))
    dx, dy = guard.x - guard.from_x, guard.y - guard.from_y
    x, y = guard.from_x + dx * done, guard.from_y + dy * done
    doing, heading = "walk" if done < 1 and (dx or dy) else "stand", atan2(dy, dx)
    if doing == "stand" and (guard.foes or guard.struck >= guard.moved):
        doing, heading = "fight", atan2(guard.face_y - y, guard.face_x - x)
    walked = hypot(dx, dy) * done
    return Unit(
        guard.id,
        kind,
        guard.source,
        x,
        y,
        heading,
        walked,
        guard.health,
        guard.body.health,
        doing,
        guard.struck,
    )


def _hero(hero: Hero, time: float) -> Unit:
    unit = _guard(hero.guard, "hero", time)
    walked = max(0.0, (time - hero.began) * hero.champion.speed / TICKS_PER_SECOND)
    if walked >= hero.way:
        return unit
    (route, pixel), (next_route, next_pixel) = hero.place(int(walked)), hero.place(int(walked) + 1)
    road, after = hero.world.setup.roads[route], hero.world.setup.roads[next_route]
    onward = next_pixel < pixel
    x, y, dx, dy, heading = road.lines[next_pixel] if onward else after.lines[pixel]
    left = pixel + (next_pixel - pixel) * (walked % 1)
    heading += 0 if onward else _HALF_TURN
    return unit._replace(x=x + dx * left, y=y + dy * left, heading=heading, walked=walked, doing="walk")


def _fixture(tower: Tower) -> Unit:
    """A trap or barrier, headed along the road."""
    setup, (x, y) = tower.world.setup, tower.post
    route, pixel = setup.nearest(tower.x, tower.y)
    heading = setup.roads[route].lines[pixel][4]
    if tower.guards:
        wall = tower.guards[0]
        doing = "fight" if wall.foes else "stand"
        return Unit(
            wall.id, "barrier", wall.source, x, y, heading, 0, wall.health, wall.body.health, doing, -1
        )
    doing = "spent" if tower.fired >= 0 and tower.world.tick < tower.fired + tower.cooldown else "armed"
    return Unit(tower.id, "trap", tower.level.id, x, y, heading, 0, 1, 1, doing, tower.fired)
