"""Loading a map from the disk, as its project does on opening, and then showing it in its panel.

The first load in a process also builds the validator of maps, so it is given apart, as Tiled's first is.
"""

import json
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.benchmarks.probes.desk import workbench
from tests.benchmarks.timing import timed
from workbench.cli.actions import Reader

project, path = sys.argv[1:]


def show(driver):
    """The whole map, as Tiled opens it, after the corner at which this editor starts."""
    driver.workspace.open(path)
    QApplication.processEvents()
    driver.panel.canvas.fit()
    driver.panel.canvas.repaint()


cold = timed(Reader(Path(project)).read, path)
with workbench(project) as driver:
    load = timed(Reader(Path(project)).read, path)
    paint = load + timed(show, driver)
    settled = paint + timed(driver.settle)
    print(json.dumps({"cold": [cold], "load": [load], "paint": [paint], "settled": [settled]}))
