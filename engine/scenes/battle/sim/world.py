"""What all the parts of a battle share."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.core.chance import MASK, STEP
from engine.scenes.battle.sim.agenda import Actor, Agenda
from engine.scenes.battle.sim.lanes import Lanes
from engine.scenes.battle.sim.records import Event, Notice, Stall, WaveTally
from engine.scenes.battle.sim.roads import Spans
from engine.scenes.battle.sim.specs import Setup

if TYPE_CHECKING:
    from engine.scenes.battle.sim.enemies import Enemy
    from engine.scenes.battle.sim.towers import Tower

Listener = Callable[[Notice], object]


class World:
    def __init__(self, setup: Setup, seed: int, record: bool) -> None:
        self.setup = setup
        self.record = record
        self.events: list[Event] = []
        self.listeners: dict[str, list[tuple[Listener, str, str]]] = {}
        self.notices: deque[tuple[Listener, Notice]] = deque()
        self.tick = 0
        self.chance = seed & MASK
        self.ids = 0
        self.gold = setup.gold
        self.change = 0  # hundredths of gold, left over from hard mode's bounties
        self.lives = self.all_lives = setup.lives
        self.summoned = 0
        self.result = ""
        self.verdict = ""  # the result, once this tick is over
        self.stall: Stall | None = None
        self.tallies: dict[int, WaveTally] = {}
        self.damage: dict[str, int] = {}
        self.referee = Actor(0)
        self.clear_field()

    def clear_field(self) -> None:
        self.agenda = Agenda()
        self.agenda.close(self.tick)
        self.lanes = Lanes(self.setup, self.agenda)
        self.enemies: dict[int, Enemy] = {}  # by id, in order
        self.towers: dict[int, Tower] = {}  # by slot
        self.detected: list[Spans] = [()] * len(self.setup.roads)

    def new_id(self) -> int:
        self.ids += 1
        return self.ids

    def roll(self, sides: int) -> int:
        """From 0 up to but not including `sides`: `engine.core.chance`, one number at a time."""
        value = self.chance = self.chance + STEP & MASK
        value = (value ^ value >> 16) * 0x85EBCA6B & MASK
        value = (value ^ value >> 13) * 0xC2B2AE35 & MASK
        return (value ^ value >> 16) % sides

    def tally(self, wave: int) -> WaveTally:
        if wave not in self.tallies:
            self.tallies[wave] = WaveTally(self.lives, self.gold)
        return self.tallies[wave]

    def show(self, kind: str, x: int = 0, y: int = 0, who: int = 0, name: str = "", amount: int = 0) -> None:
        if self.record:
            self.events.append(Event(kind, self.tick, x, y, who, name, amount))

    def tell(self, notice: Notice) -> None:
        """Its listeners hear it once the actor whose turn it is has finished."""
        for listener, breed, tower in self.listeners.get(notice.kind, ()):
            if breed in ("", notice.breed) and tower in ("", notice.source.partition(":")[0]):
                self.notices.append((listener, notice))

    def decide(self, verdict: str) -> None:
        self.verdict = self.verdict or verdict
        self.agenda.wake(self.referee)

    def give_up(self, enemy: str, wave: int, why: str) -> None:
        if not self.verdict:
            self.stall = Stall(enemy, wave, f"Wave {wave} can never end: “{enemy}” {why}.")
            self.decide("stalled")
