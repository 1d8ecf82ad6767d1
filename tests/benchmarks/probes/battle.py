"""Plays one of the benchmark battles once, from the pack to the last tick, and prints what came of it."""

import json
import sys
from time import process_time

from engine.scenes.battle.sim.battle import Battle
from engine.scenes.battle.sim.records import Command
from engine.scenes.battle.sim.setup import setup_of
from tests.benchmarks.battles import TRIALS


def play(trial, setup, batch):
    start = process_time()
    battle = Battle(setup)
    for slot, name in trial.towers():
        battle.command(Command("build", slot, name))
    for _ in range(trial.ticks // batch):
        battle.advance(batch)
    return battle, (process_time() - start) * 1000


def main(name):
    trial = TRIALS[name]
    pack = trial.pack()
    battle, whole = play(trial, setup_of(pack, "fight"), trial.ticks)
    _, stepped = play(trial, setup_of(pack, "fight"), 1)
    tallies = battle.tallies.values()
    return {
        "ms": whole,
        "stepped": stepped,
        "kills": sum(each.kills for each in tallies),
        "leaks": sum(sum(each.leaks.values()) for each in tallies),
        "damage": sum(battle.damage.values()),
        "alive": len(battle.enemies),
    }


if __name__ == "__main__":
    print(json.dumps(main(sys.argv[1])))
