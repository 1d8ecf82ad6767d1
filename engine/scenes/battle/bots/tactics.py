"""Where to send the hero, and where to aim the power."""

from engine.scenes.battle.bots.worth import CELLS, Floats
from engine.scenes.battle.ground import Point
from engine.scenes.battle.sim.battle import Battle
from engine.scenes.battle.sim.enemies import Enemy
from engine.scenes.battle.sim.roads import PIXEL
from engine.scenes.battle.sim.specs import Attack

Seen = list[tuple[int, Enemy]]
"""Enemies with the pixels that they have left, the nearest to the base first."""

_LOOKED_AT = 24  # enemies
_DANGER = 4  # seconds from the base


def look(battle: Battle) -> Seen:
    seen = [(enemy.left // PIXEL, enemy) for enemy in battle.enemies.values()]
    seen.sort(key=lambda each: each[0])
    return seen[:_LOOKED_AT]


def in_danger(battle: Battle, seen: Seen) -> bool:
    """Whether an enemy is on the last third of its way."""
    return bool(seen) and seen[0][0] * 3 < battle.setup.roads[seen[0][1].route].length


def hero_post(battle: Battle, seen: Seen, fire: Floats) -> Point | None:
    """Ahead of the first enemy on foot, where the towers shoot hardest."""
    left, first = next((each for each in seen if not each[1].breed.flies), (0, None))
    if not first or not battle.hero:
        return None
    x, y, reach = battle.hero.x, battle.hero.y, battle.setup.combat["guard"] + 12
    if (first.x - x) ** 2 + (first.y - y) ** 2 <= reach * reach:
        return None
    road, pace = battle.setup.roads[first.route], battle.hero.champion.speed / first.breed.speed
    best, post, strengths = -1.0, (road.xs[0], road.ys[0]), fire[first.route].tolist()
    for cell in range(CELLS):
        if (pixel := road.length * (2 * cell + 1) // (2 * CELLS)) >= left:
            break
        dx, dy, lead = road.xs[pixel] - x, road.ys[pixel] - y, (left - pixel) * pace
        square = dx * dx + dy * dy
        merit = (strengths[cell] + 1e-9) * (2 * CELLS - cell) * (1.3 if square < 400 else 1)
        if merit > best and 1.5 * square <= lead * lead + 400:
            best, post = merit, (road.xs[pixel], road.ys[pixel])
    return None if post == battle.hero.post else post


def power_aim(battle: Battle, power: Attack, seen: Seen, hits: float) -> Point | None:
    """At the thickest crowd, if that is worth so many full hits. An enemy about to leak is worth them all."""
    reached = []
    for left, enemy in seen:
        if power.air if enemy.breed.flies else power.ground:
            damage = power.damage * power.against[enemy.breed.armour] / 100
            value = min(damage, enemy.health) / power.damage if power.damage else 0
            value += 0.5 * bool(power.inflicts or not power.damage)
            urgent = left < _DANGER * enemy.breed.speed and enemy.breed.lives
            reached.append((enemy.x, enemy.y, value + hits * (enemy.breed.lives if urgent and value else 0)))
    best, aim, square = 0.0, None, power.radius * power.radius
    for x, y, _ in reached:
        total = 0.0
        for x2, y2, value in reached:
            if (x - x2) * (x - x2) + (y - y2) * (y - y2) <= square:
                total += value
        if total > best:
            best, aim = total, (x, y)
    overdue = hits / 2 if in_danger(battle, seen) else hits
    return aim if best >= overdue else None
