"""The hero, who walks the roads, and the strikes of its skill and of the side's power."""

from collections.abc import Iterator

from engine.core.data import TICKS_PER_SECOND
from engine.scenes.battle.sim.agenda import GUARDS
from engine.scenes.battle.sim.guards import Guard, Squad
from engine.scenes.battle.sim.lanes import Watcher, sight_of, sorts_of
from engine.scenes.battle.sim.records import Notice
from engine.scenes.battle.sim.specs import Champion
from engine.scenes.battle.sim.weapons import Weapon
from engine.scenes.battle.sim.world import World

HERO_ID = 1
"""The hero has it, and no one does if there is none."""
GATE = 60
"""The pixels from the middle of the base, along the first route, to where the hero starts and returns."""
Place = tuple[int, int]
"""A road's number, and the pixels left on it."""


class Hero(Squad):
    def __init__(self, world: World, champion: Champion) -> None:
        road = world.setup.roads[0]
        self.home = 0, (left := min(GATE, road.length // 2))
        super().__init__(world, 0, Weapon(world, champion.attack), (road.xs[left], road.ys[left]))
        self.champion = champion
        self.enlist(HERO_ID, champion.body)
        self.guard = self.guards[0]
        self.skill = Skill(self)
        self.walk(self.home, self.home, world.tick)

    def walk(self, start: Place, end: Place, tick: int) -> None:
        """Towards the base as far as it must, and then up the other road."""
        roads = self.world.setup.roads
        self.start, self.end, self.began = start, end, tick
        fork = start[1] if start[0] == end[0] else roads[start[0]].fork(roads[end[0]])
        self._turn = min(start[1], end[1], fork)
        self.way = start[1] + end[1] - 2 * self._turn
        self.arrives = tick - self.way * TICKS_PER_SECOND // -self.champion.speed
        self.station(roads[end[0]].xs[end[1]], roads[end[0]].ys[end[1]])
        self.skill.station()

    def send(self, x: int, y: int) -> None:
        self.guard.let_all_go()
        self.walk(self.place(self.walked), self.world.setup.nearest(x, y), self.world.tick)
        self.guard.appear(*self.post)

    @property
    def walked(self) -> int:
        """The pixels of its latest walk that are behind it."""
        return min(self.way, (self.world.tick - self.began) * self.champion.speed // TICKS_PER_SECOND)

    def place(self, walked: int) -> Place:
        down = self.start[1] - self._turn
        return (
            (self.start[0], self.start[1] - walked)
            if walked < down
            else (self.end[0], self._turn + walked - down)
        )

    @property
    def x(self) -> int:
        route, pixel = self.place(self.walked)
        return self.world.setup.roads[route].xs[pixel]

    @property
    def y(self) -> int:
        route, pixel = self.place(self.walked)
        return self.world.setup.roads[route].ys[pixel]

    def act(self, tick: int) -> None:
        if not self.guard.kept and self.end != self.home:
            self.walk(self.home, self.home, tick)
        if tick < self.arrives:
            self.world.lanes.waiting.discard(self)
            self.world.agenda.wake(self, self.arrives)
        else:
            super().act(tick)


class Skill(Watcher):
    def __init__(self, hero: Hero) -> None:
        super().__init__(GUARDS | HERO_ID)
        self._hero = hero
        self._weapon = Weapon(hero.world, hero.champion.skill)
        self.used = -1

    def station(self) -> None:
        world, attack = self._hero.world, self._weapon.attack
        cover = world.setup.cover(*self._hero.post, attack.radius)
        self.sight = sight_of(cover, sorts_of(attack.ground, attack.air))
        world.agenda.wake(self)

    def act(self, tick: int) -> None:
        hero, world, cooldown = self._hero, self._hero.world, self._weapon.attack.cooldown
        world.lanes.waiting.discard(self)
        ready = max(hero.arrives, hero.guard.returns, self.used + cooldown if self.used >= 0 else 0)
        if ready > tick:
            world.agenda.wake(self, ready)
        elif world.lanes.first(self.sight, tick) is None:
            world.lanes.waiting.add(self)
            world.agenda.wake(self, tick + world.lanes.soon)
        else:
            self.used = tick
            world.agenda.wake(self, tick + cooldown)
            strike("skill", self._weapon, *hero.post, hero)


def guards_of(world: World, hero: Hero | None) -> Iterator[Guard]:
    if hero:
        yield hero.guard
    for tower in world.towers.values():
        yield from tower.guards


def strike(kind: str, weapon: Weapon, x: int, y: int, hero: Hero | None) -> None:
    """A soldier or barrier is healed if its post is in the radius."""
    world, attack = weapon.world, weapon.attack
    world.show(kind, x, y, 0, attack.source, attack.radius)
    world.tell(Notice(kind, x, y, attack.radius, source=attack.source))
    if attack.damage or attack.inflicts:
        weapon.hit(world.lanes.near(x, y, attack.radius, attack.ground, attack.air, world.tick), world.tick)
    if attack.heals:
        posts = [(tower.post, tower.guards) for tower in world.towers.values()]
        for (post_x, post_y), guards in posts + ([((hero.x, hero.y), hero.guards)] if hero else []):
            if (post_x - x) ** 2 + (post_y - y) ** 2 <= attack.radius**2:
                for guard in guards:
                    guard.gain(attack.heals)
