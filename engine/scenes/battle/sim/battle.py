"""A battle, as players, bots, rules and views see it."""

from heapq import heappop
from typing import Final

from engine.core.data import TICKS_PER_SECOND, Record
from engine.scenes.battle.sim import orders, reading, saving
from engine.scenes.battle.sim.agenda import NEVER, ORDER_BITS
from engine.scenes.battle.sim.course import Alarms, Base, Director, Referee
from engine.scenes.battle.sim.enemies import set_out
from engine.scenes.battle.sim.hero import HERO_ID, Hero
from engine.scenes.battle.sim.records import Command, Event, Field, Origin
from engine.scenes.battle.sim.roads import PIXEL
from engine.scenes.battle.sim.specs import RULES, Setup, through
from engine.scenes.battle.sim.weapons import Sky, Weapon
from engine.scenes.battle.sim.world import Listener, World

MOST_SUMMONED: Final = 50_000
MOST_GENERATIONS: Final = 100
_APART: Final = 6 * PIXEL  # enemies that are spawned together


class Battle(World):
    def __init__(
        self,
        setup: Setup,
        seed: int = 0,
        wave: int = 1,
        gold: int | None = None,
        lives: int | None = None,
        record: bool = False,
    ) -> None:
        """`wave` is the first to come. With `record`, events pile up until they are taken."""
        super().__init__(setup, seed, record)
        self.ids = HERO_ID
        self.gold = setup.gold if gold is None else gold
        self.lives = self.all_lives = setup.lives if lives is None else lives
        self.power_used = -1
        self._busy = False
        self.stage(max(0, min(wave, len(setup.waves)) - 1))

    def stage(self, wave: int, began: int = -1, called: bool = False) -> None:
        """Empty the field, but for the hero."""
        self.clear_field()
        Base(self)
        self.sky = Sky(self)
        self.alarms = Alarms(self)
        self.director = Director(self, wave, began, called)
        self.referee = self._referee = Referee(self, self.director)
        self.hero = Hero(self, self.setup.hero) if self.setup.hero else None

    # Playing

    def advance(self, ticks: int = 1) -> None:
        """Time stops when the battle ends."""
        if self.result or ticks <= 0:
            return
        agenda, last = self.agenda, self.tick + ticks
        if last >= NEVER:
            last = NEVER - 1
        end = last + 1 << ORDER_BITS
        if agenda.heap[0] < end:
            self._play(end)
        if not self.result:
            self.tick, agenda.now = last, end - 1

    def _play(self, end: int) -> None:
        agenda, notices = self.agenda, self.notices
        heap, actors = agenda.heap, agenda.actors
        self._busy = True
        try:
            while heap[0] < end:
                moment = heappop(heap)
                actor = actors.pop(moment, None)
                tick = moment >> ORDER_BITS
                if actor is not None and actor.wake == tick:
                    agenda.now, self.tick, actor.wake = moment, tick, NEVER
                    actor.act(tick)
                    if notices:
                        self._deliver()
                    if self.result:
                        break
        finally:
            self._busy = False

    def refusal(self, command: Command) -> str:
        """Why a command would be refused, as a key of REFUSALS, or else empty."""
        return orders.refusal(self, command)

    def command(self, command: Command) -> str:
        """Carry it out between two ticks, unless it is refused."""
        if not (refusal := orders.refusal(self, command)):
            orders.obey(self, command)
            self._follow_up()
        return refusal

    def _deliver(self) -> None:
        while self.notices:
            listener, notice = self.notices.popleft()
            listener(notice)

    def _follow_up(self) -> None:
        """What `advance` sees to within a tick."""
        if not self._busy:
            self._busy = True
            try:
                self._deliver()
                self._referee.announce()
                self._deliver()
            finally:
                self._busy = False

    # Reading

    @property
    def wave(self) -> int:
        """The latest to have begun. In the countdown it is the one before the first."""
        return self.director.wave

    @property
    def next_wave_in(self) -> int | None:
        """Ticks, or None after the last."""
        due = self.director.next_wave
        return None if due == NEVER else 1 if self.director.called else max(1, due - self.tick)

    @property
    def call_bonus(self) -> int:
        return (self.next_wave_in or 0) // TICKS_PER_SECOND * self.setup.combat["early_gold"]

    @property
    def power_in(self) -> int:
        power = self.setup.power
        return max(0, self.power_used + power.cooldown - self.tick) if power and self.power_used >= 0 else 0

    @property
    def hero_in(self) -> int:
        """Ticks until the fallen hero returns, or else 0."""
        return max(1, self.hero.guard.returns - self.tick) if self.hero and not self.hero.guard.kept else 0

    @property
    def stars(self) -> int:
        kept = sum(self.lives * 100 >= share * self.all_lives for share in self.setup.stars)
        return kept if self.result == "won" else 0

    def refund(self, slot: int) -> int:
        return self.towers[slot].spent * self.setup.combat["refund"] // 100

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events

    def field(self, between: float = 1.0) -> Field:
        """All that there is to draw, part of the way from the tick before to this one."""
        return reading.field_of(self, between)

    # Saving

    def snapshot(self) -> Record:
        """The whole state between two ticks, as plain data that shares nothing with the battle."""
        return saving.snapshot(self)

    def restore(self, snapshot: Record) -> None:
        """Listeners stay. A snapshot of another setup is made to fit, as `carry_over` says."""
        saving.restore(self, snapshot)

    def carry_over(self, setup: Setup) -> None:
        """Go on with new numbers. What no longer exists is dropped, and towers are paid back."""
        snapshot, self.setup = self.snapshot(), setup
        self.restore(snapshot)

    # For rules. An id that is no longer on the field, or an unknown name, does nothing.

    def listen(self, kind: str, listener: Listener, breed: str = "", tower: str = "") -> None:
        """Hear each `Notice` of a kind, or only those of one enemy's or tower's name."""
        self.listeners.setdefault(kind, []).append((listener, breed, tower))

    def call_at(self, tick: int, token: int = 0) -> None:
        """Ask for an "alarm" notice, on the next tick at the soonest."""
        self.alarms.add(max(tick, self.tick + 1), token)

    def near(self, x: int, y: int, radius: int) -> list[int]:
        """The ids of the enemies above ground in a circle, in order."""
        return sorted(each.id for each in self.lanes.near(x, y, max(0, radius), True, True, self.tick))

    def spawn(self, name: str, count: int = 1, where: Origin | int = 0) -> list[int]:
        """In a row behind another's place, or at the start of a route. Gives their ids."""
        roads, ids = self.setup.roads, list[int]()
        if isinstance(where, int):
            where = Origin(where, roads[where % len(roads)].top, max(1, self.wave))
        route, left, wave, scale, generation = where
        route %= len(roads)
        for number in range(count if name in self.setup.breeds else 0):
            self.summoned += 1
            if generation >= MOST_GENERATIONS or self.summoned > MOST_SUMMONED:
                self.give_up(name, wave, "is spawned without end")
            if self.verdict:
                break
            origin = Origin(route, min(roads[route].top, left + number * _APART), wave, scale, generation + 1)
            if new := set_out(self, self.setup.breeds[name], origin):
                ids.append(new)
        self._follow_up()
        return ids

    def hurt(self, enemy: int, amount: int, damage_type: str = "") -> None:
        if (victim := self.enemies.get(enemy)) and not victim.underground and amount > 0:
            against = self.setup.damage_types.get(damage_type, self.setup.damage_types[""])
            amount = through(amount, against[victim.breed.armour], victim.shred)
            victim.show("hit", RULES, amount)
            victim.lose(amount, Weapon(self, self.setup.attacks[RULES]))
            self._follow_up()

    def heal(self, enemy: int, amount: int) -> None:
        if enemy in self.enemies:
            self.enemies[enemy].gain(amount)

    def inflict(self, enemy: int, status: str) -> None:
        if (victim := self.enemies.get(enemy)) and not victim.underground and status in self.setup.statuses:
            victim.afflict(self.setup.statuses[status], Weapon(self, self.setup.attacks[RULES]), self.tick)

    def remove(self, enemy: int) -> None:
        """With no death, gold or leak."""
        if enemy in self.enemies:
            self.enemies[enemy].vanish()

    def add_gold(self, amount: int, x: int = 0, y: int = 0) -> None:
        amount = max(amount, -self.gold)
        self.gold += amount
        self.show("gold", x, y, amount=amount)

    def add_lives(self, amount: int) -> None:
        self.lives = max(0, self.lives + amount)
        self.agenda.wake(self.referee)

    def end(self, result: str) -> None:
        """As "won" or "lost", at the end of this tick."""
        self.decide(result)
        self._follow_up()
