"""Loading a map from the disk, as its project does on opening, and then showing it in its panel.

The first load in a process also builds the validator of maps, so it is given apart, as Tiled's first is.
"""

import json
import sys
from pathlib import Path

from tests.benchmarks.probes.desk import workbench
from tests.benchmarks.timing import timed
from workbench.cli.actions import Reader

project, path = sys.argv[1:]
cold = timed(Reader(Path(project)).read, path)
with workbench(project) as driver:
    load = timed(Reader(Path(project)).read, path)
    showing = timed(driver.open, path)
    print(json.dumps({"cold": [cold], "load": [load], "paint": [load + showing]}))
