"""The kinds of tower. An upgrade is a new object with the old one's id."""

from bisect import bisect_left
from typing import Final

from engine.scenes.battle.sim.agenda import BARRIERS, NEVER, TOWERS
from engine.scenes.battle.sim.enemies import Enemy
from engine.scenes.battle.sim.guards import Guard, Squad
from engine.scenes.battle.sim.lanes import FREE, GROUND, Watcher, sight_of, sorts_of
from engine.scenes.battle.sim.records import Event
from engine.scenes.battle.sim.roads import PIXEL, common
from engine.scenes.battle.sim.specs import Level
from engine.scenes.battle.sim.weapons import Sky, Weapon, flight
from engine.scenes.battle.sim.world import World

FOOTPRINT: Final = 14
"""The radius of a trap or barrier, in pixels."""


class Tower(Watcher):
    """As it stands it does nothing by itself, which is an aura."""

    def __init__(self, world: World, sky: Sky, number: int, slot: int, level: Level) -> None:
        super().__init__(TOWERS | number)
        self.world = world
        self.sky = sky
        self.id = number
        self.slot = slot
        self.level = level
        self.x, self.y = self.aim_x, self.aim_y = self.post = world.setup.ground.slots[slot]
        if level.kind in ("barracks", "barrier", "trap"):
            self.post = world.setup.post(self.x, self.y)
        self.targeting = level.targeting
        self.spent = 0
        self.built = world.tick
        self.fired = -1  # the tick of its latest shot or payment
        self.range = level.range
        self.cooldown = level.attack.cooldown
        self.weapon = Weapon(world, level.attack, number)
        self.guards: list[Guard] = []

    def man(self, ids: list[int]) -> None:
        """Give it its soldiers or barrier, with these ids as far as they go."""

    def strengthen(self, auras: "list[Tower]") -> None:
        level = self.level
        near = [
            each.level.data
            for each in auras
            if (each.x - self.x) ** 2 + (each.y - self.y) ** 2 <= each.level.range**2
            and level.kind not in ("aura", "income")
        ]
        damage, rate, reach = (
            100 + max((each[key] for each in near), default=0)
            for key in ("more_damage", "more_rate", "more_range")
        )
        self.weapon = Weapon(self.world, level.attack, self.id, (level.attack.damage * damage + 50) // 100)
        self.cooldown = max(1, (level.attack.cooldown * 100 + rate // 2) // rate)
        self.range = (level.range * reach + 50) // 100

    def look(self) -> None:
        """Start afresh, now that its numbers or the detectors have changed."""
        self.world.agenda.wake(self)

    def demolish(self) -> None:
        for guard in self.guards:
            guard.let_all_go()
        for actor in (self, *(guard.owner for guard in self.guards)):
            actor.wake = NEVER
            self.world.lanes.waiting.discard(actor)
        del self.world.towers[self.slot]


class Gun(Tower):
    """An attack tower, or a trap."""

    def look(self) -> None:
        level, world = self.level, self.world
        self._trap = level.kind == "trap"
        self._pulse: bool = level.data["pulse"] and not self._trap
        self._shot_speed: int = 0 if self._trap else level.data["shot_speed"]
        if self._trap:
            self.sight = sight_of(world.setup.cover(*self.post, FOOTPRINT), GROUND)
        else:
            cover = world.setup.cover(self.x, self.y, self.range)
            sorts = sorts_of(level.attack.ground, level.attack.air)
            detected = [common(*both) for both in zip(cover, world.detected, strict=True)]
            self.sight = sight_of(cover, sorts, detected)
            self._reach = sight_of(cover, sorts)
        super().look()

    def act(self, tick: int) -> None:
        world = self.world
        lanes = world.lanes
        if tick < self.fired + self.cooldown and self.fired >= 0:
            lanes.waiting.discard(self)
            world.agenda.wake(self, self.fired + self.cooldown)
            return
        target = lanes.first(self.sight, tick)
        if target is None:
            lanes.waiting.add(self)
            world.agenda.wake(self, tick + lanes.soon)
            return
        lanes.waiting.discard(self)
        self.fired = tick
        world.agenda.wake(self, tick + self.cooldown)
        if self._pulse:
            world.show("blast", self.x, self.y, self.id, self.level.id, self.range)
            self.weapon.hit(lanes.within(self._reach, tick), tick)
            return
        if self.targeting != "first":
            target = self._choose(lanes.within(self.sight, tick), tick)
        pixel = (target.key - target.speed * tick) // PIXEL
        self.aim_x = x = target.road.xs[pixel]
        self.aim_y = y = target.road.ys[pixel]
        ticks = flight(x - self.x, y - self.y, self._shot_speed) if self._shot_speed else 0
        if world.record:
            if not self._trap:
                world.events.append(Event("shot", tick, self.x, self.y, self.id, self.level.id, ticks, x, y))
            elif not self.level.attack.radius:
                world.show("blast", *self.post, self.id, self.level.id, FOOTPRINT)
        if ticks:
            self.sky.add((self.weapon, target, tick, self.x, self.y), tick + ticks)
        else:
            self.weapon.aim(target, tick, not self._trap)

    def _choose(self, enemies: list[Enemy], tick: int) -> Enemy:
        if len(enemies) == 1:
            return enemies[0]
        if self.targeting == "last":
            return min(enemies, key=lambda each: (each.speed * tick - each.key, each.id))
        if self.targeting == "strongest":
            return min(enemies, key=lambda each: (-each.health, each.key - each.speed * tick, each.id))
        x, y = self.post
        return min(enemies, key=lambda each: ((each.x - x) ** 2 + (each.y - y) ** 2, each.left, each.id))


class Mine(Tower):
    def act(self, tick: int) -> None:
        world = self.world
        if max(self.built, self.fired) + self.cooldown <= tick:
            self.fired = tick
            if world.enemies:
                world.gold += self.level.data["income"]
                world.show("gold", self.x, self.y, self.id, self.level.id, self.level.data["income"])
        world.agenda.wake(self, max(self.built, self.fired) + self.cooldown)


class Barracks(Tower):
    def man(self, ids: list[int]) -> None:
        self._squad = Squad(self.world, self.id, self.weapon, (self.x, self.y))
        for rank in range(self.level.data["soldiers"]):
            self._squad.enlist(ids[rank] if rank < len(ids) else self.world.new_id(), self.level.body)
        self.guards = self._squad.guards

    def look(self) -> None:
        self._squad.weapon, self._squad.cooldown = self.weapon, self.cooldown
        self._squad.station(*self.post)


class Barrier(Tower):
    """It holds every enemy that would step into its footprint, at the edge."""

    def man(self, ids: list[int]) -> None:
        world, setup = self.world, self.world.setup
        self.order = BARRIERS | self.id
        self.guards = [
            Guard(world, ids[0] if ids else world.new_id(), self, self.level.id, self.level.body, 0)
        ]
        self.guards[0].appear(*self.post)
        edges = [
            tuple((min(high, road.top), min(high, road.top)) for _, high in spans)
            for road, spans in zip(setup.roads, setup.cover(*self.post, FOOTPRINT), strict=True)
        ]
        self.sight = sight_of(edges, (FREE,))

    def act(self, tick: int) -> None:
        lanes, wall = self.world.lanes, self.guards[0]
        if wall.returns > tick:
            lanes.waiting.discard(self)
            self.world.agenda.wake(self, wall.returns)
            return
        if not wall.kept:
            wall.revive(*self.post)
        caught: dict[Enemy, int] = {}
        for lane in lanes.used:
            for edge, _ in self.sight[lane.track]:
                now = edge + lane.speed * tick
                for enemy in lane.members[
                    bisect_left(lane.keys, now - lane.speed) : bisect_left(lane.keys, now)
                ]:
                    caught[enemy] = edge
        for enemy, edge in caught.items():
            enemy.halt(edge)
            wall.hold(enemy, tick)
        lanes.first(self.sight, tick)
        lanes.waiting.add(self)
        self.world.agenda.wake(self, tick + lanes.soon)


KINDS: Final[dict[str, type[Tower]]] = {
    "attack": Gun,
    "trap": Gun,
    "barracks": Barracks,
    "barrier": Barrier,
    "aura": Tower,
    "income": Mine,
}


def refit(world: World, *changed: Tower) -> None:
    """After towers have come or gone. Only auras and detectors matter to the others."""
    everything = list(world.towers.values())
    auras = [each for each in everything if each.level.kind == "aura"]
    widely = any(each.level.kind == "aura" or each.level.detect for each in changed)
    towers = everything if widely else [each for each in changed if world.towers.get(each.slot) is each]
    for tower in towers:
        tower.strengthen(auras)
    if widely:
        covers = [world.setup.cover(each.x, each.y, each.range) for each in everything if each.level.detect]
        routes = range(len(world.setup.roads))
        world.detected = [tuple(span for cover in covers for span in cover[route]) for route in routes]
    for tower in towers:
        tower.look()
