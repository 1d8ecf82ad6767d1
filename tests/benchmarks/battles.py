"""The two benchmark battles, as documents for the engine and as plain numbers for the peers."""

from dataclasses import dataclass

from engine.core.data import ticks
from tests.engine.battles import battle_project, battleground, enemy, group, tower

TOWERS = [
    tower("arrow", range=110, damage=9, cooldown=600),
    tower("cannon", range=120, damage=20, cooldown=1800, splash=40, shot_speed=300),
    tower("frost", range=100, damage=4, cooldown=1000, inflicts=[{"status": "slow"}]),
]


@dataclass(frozen=True)
class Trial:
    road: list
    slots: list  # each has the next of TOWERS in turn
    enemies: list
    waves: list
    ticks: int
    alive: int  # the fewest that may be on the field at the end

    def pack(self):
        ground = battleground([self.road], self.slots, (80, 60))
        return battle_project(
            TOWERS, self.enemies, self.waves, ground, gold=10_000, lives=100_000
        ).builder.pack()

    def towers(self):
        return [(slot, TOWERS[(slot - 1) % len(TOWERS)]["name"]) for slot in range(1, len(self.slots) + 1)]

    def for_peers(self, setup):
        starts, began = [], setup.countdown
        for number, wave in enumerate(setup.waves, 1):
            for at, breed, _, scale in wave.starts:
                health = setup.health_of(breed, scale, number)
                starts.append({"tick": began + at, "health": health, "speed": breed.speed})
            began += wave.length + wave.pause
        towers = []
        for slot, name in self.towers():
            data, (x, y) = setup.levels[name].data, setup.ground.slots[slot]
            numbers = {key: data[key] for key in ("range", "damage", "splash", "shot_speed")}
            towers.append(
                numbers
                | {"x": x, "y": y, "cooldown": ticks(data["cooldown"]), "slows": bool(data["inflicts"])}
            )
        slow, road = setup.statuses["slow"], setup.roads[0]
        return {
            "ticks": self.ticks,
            "xs": road.xs,
            "ys": road.ys,
            "starts": starts,
            "towers": towers,
            "slow": slow.slow,
            "slow_ticks": slow.ticks,
        }


def _snake(rows, width):
    ends = [(0, width) if row % 2 == 0 else (width, 0) for row in range(rows)]
    return [[100 + x, 100 + 200 * row] for row, pair in enumerate(ends) for x in pair]


PLAIN = Trial(
    road=_snake(3, 560),
    slots=[(170 + 70 * column, 160 + 280 * row) for row in range(2) for column in range(7)],
    enemies=[
        enemy("walker", health=120, speed=40, growth=25),
        enemy("runner", health=70, speed=70, growth=25),
        enemy("brute", health=400, speed=28, growth=25),
    ],
    waves=[
        [
            group("walker", 14, over=33_000),
            group("runner", 8, at=9000, over=20_000),
            group("brute", 3, over=24_000),
        ]
    ]
    * 10,
    ticks=30_000,
    alive=0,
)
HORDE = Trial(
    road=_snake(4, 750),
    slots=[
        (100 + 30 * column, 100 + 200 * row + side)
        for row in range(4)
        for side in (-50, 50)
        for column in range(25)
    ],
    enemies=[
        enemy("walker", health=200, speed=170),
        enemy("runner", health=120, speed=240),
        enemy("brute", health=600, speed=130),
    ],
    waves=[
        [
            group("walker", 2800, over=30_000),
            group("runner", 1400, over=30_000),
            group("brute", 600, over=30_000),
        ]
    ],
    ticks=1800,
    alive=2000,
)
TRIALS = {"plain": PLAIN, "horde": HORDE}
