"""Running the sides of a comparison in turn, each in a fresh process."""

import json
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

ROOT = Path(__file__).parents[2]
PEERS = Path(__file__).with_name("peers")


class Session:
    def __init__(self, folder, rounds):
        self.folder, self.rounds = folder, rounds

    def once(self):
        """For a section whose one round already has many samples, and no peer to take turns with."""
        return Session(self.folder, 1)

    def scratch(self):
        return Path(mkdtemp(dir=self.folder))

    def sample(self):
        """A copy of the sample game."""
        return shutil.copytree(ROOT / "projects/pyramid", self.scratch() / "pyramid")

    def environment(self):
        """Fresh settings and no vsync. Caches are kept, so nobody compiles shaders or fetches a player twice."""
        home = self.scratch()
        folders = {f"XDG_{name}_HOME": str(home / name.lower()) for name in ("CONFIG", "STATE", "DATA")}
        return {
            **os.environ,
            **folders,
            "TMPDIR": str(home),
            "PYTHONPATH": str(ROOT),
            "QT_QPA_PLATFORM": "xcb",
            "SDL_AUDIODRIVER": "dummy",
            "vblank_mode": "0",
        }

    def installed(self):
        """The environment in which Python keeps what it compiles, as it does for an installed package."""
        kept = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(self.folder / "bytecode")}
        return self.environment() | kept

    def python(self, module, *arguments, cwd=None):
        """Run a module to its end, and give what it printed."""
        command = [sys.executable, "-m", module, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=cwd, env=self.environment(), capture_output=True, text=True, timeout=600
        )
        if done.returncode:
            sys.exit(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    def probe(self, name, *arguments):
        return json.loads(self.python(f"tests.benchmarks.probes.{name}", *arguments).splitlines()[-1])

    def compare(self, **sides):
        """Each side gives lists of samples by name. They take turns, and this gives `medians[side][name]`."""
        samples = {side: defaultdict(list) for side in sides}
        order = list(sides)
        for _ in range(self.rounds):
            for side in order:
                for name, values in sides[side]().items():
                    samples[side][name] += values
            order.reverse()
        return {side: {name: median(each) for name, each in found.items()} for side, found in samples.items()}
