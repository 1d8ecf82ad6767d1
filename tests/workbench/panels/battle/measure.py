"""Prints the CPU time that the panel takes on 200 waves of 5 groups, and on the film of a Bastion battle.

Run it with `pytest -s tests/workbench/panels/battle/measure.py`.
"""

from random import Random
from time import process_time

from PySide6.QtCore import QPoint

from workbench.panels.battle.film import Film, fresh_take


def report(title, work, times=20):
    start = process_time()
    for number in range(times):
        work(number)
    print(f"{title}: {(process_time() - start) / times * 1000:.1f} ms")


def test_measure_waves(open_battle):
    groups = [{"enemy": "goblin", "at": 4000 * number} for number in range(5)]
    desk = open_battle(waves=[{"groups": groups}] * 200)
    d, start, bar = desk.d, desk.at(0, 2500), desk.panel.waves.verticalScrollBar()
    report("Scroll", lambda n: (bar.setValue(400 * (19 - n)), d.settle()))
    d.drag(desk.view, [start], release=False)
    report("Drag a bar", lambda n: (d.move(desk.view, start + QPoint(9 + 2 * n, 0)), d.settle()))
    d.drag(desk.view, [start])
    report("Nudge", lambda n: d.keys("Right"))
    report("Checking for problems", lambda n: (d.keys("Left"), d.workspace.check()), 5)


def test_measure_film(open_bench):
    pack, chance = open_bench("bastion").project.pack(), Random(1)
    film = Film(pack, fresh_take(pack, "ford", "", False, 0, 1, 340, 20), "good")
    report("Shoot", lambda n: [film.shoot() for _ in iter(lambda: film.complete, True)], 1)
    report(f"Seek in {film.length} ticks", lambda n: film.seek(chance.randrange(film.length)), 100)
