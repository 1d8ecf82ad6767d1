"""Reading a map from the disk, which is done when its project opens, and then showing it in its panel."""

import json
import sys
from pathlib import Path

from tests.benchmarks.probes.desk import workbench
from tests.benchmarks.timing import timed
from workbench.cli.actions import Reader

project, path = sys.argv[1:]
reading = timed(Reader(Path(project)).read, path)
with workbench(project) as driver:
    showing = timed(driver.open, path)
    print(json.dumps({"time": [reading + showing], "reading": [reading], "showing": [showing]}))
