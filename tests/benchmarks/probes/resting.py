"""The CPU that an untouched window uses, with each kind's panel open and in a paused game, and its memory over plays.

The share is of one core, for all of the process's threads.
"""

import gc
import json
import sys
from time import perf_counter, process_time

import psutil

from tests.benchmarks.probes.desk import Frames, workbench
from tests.benchmarks.probes.stalls import largest, pause

_SPAN_MS, _MOST_SPANS, _QUIET = 400, 25, 1
WARM_UP, CYCLES = 20, 200


def _share():
    start, used = perf_counter(), process_time()
    pause(_SPAN_MS)
    return (process_time() - used) / (perf_counter() - start) * 100


def idle_share():
    """The greater of two spans in a row, once a panel has finished its pictures or its forecast."""
    shares = [_share(), _share()]
    while max(shares[-2:]) >= _QUIET and len(shares) < _MOST_SPANS:
        shares.append(_share())
    return max(shares[-2:])


def memory_after(driver, frames, cycles):
    for _ in range(cycles):
        driver.keys("F5")
        frames.until(frames.count + 3)
        driver.bench.play_panel.stop.trigger()
        driver.settle()
    gc.collect()
    return psutil.Process().memory_info().rss / 1e6


def measure(driver):
    found, frames = {"panels": {}}, Frames(driver)
    for kind, path in largest(driver.project).items():
        driver.open(path)
        found["panels"][kind] = idle_share()
    driver.open("game.yaml")
    driver.keys("F5")
    frames.until(30)
    driver.bench.play_panel.pause.trigger()
    found["paused"] = idle_share()
    driver.bench.play_panel.stop.trigger()
    found["stopped"] = idle_share()
    return found | {"memory": [memory_after(driver, frames, count) for count in (WARM_UP, CYCLES)]}


if __name__ == "__main__":
    with workbench(sys.argv[1]) as opened:
        print(json.dumps(measure(opened)))
