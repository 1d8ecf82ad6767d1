"""Exporting the sample again after an edit, beside `pyxel app2exe`. Both are whole commands."""

import re
import shutil
from importlib.metadata import distribution
from itertools import count

from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import timed


def measure(session):
    project, out, edits = session.sample(), session.folder / "out", count()

    def export():
        palette = project / "palettes/pyramid.yaml"
        text, changed = re.subn(r"(?m)^  - \S+", f"  - a{next(edits):05x}", palette.read_text(), count=1)
        assert changed
        palette.write_text(text)
        return {"time": [timed(session.python, "workbench", "export", project, "--out", out)]}

    app = session.folder / "hello"
    app.mkdir()
    shutil.copy(distribution("pyxel").locate_file("pyxel/examples/01_hello_pyxel.py"), app / "main.py")
    session.python("pyxel", "package", app, app / "main.py", cwd=session.folder)

    def app2exe():
        shutil.rmtree(session.folder / "dist", ignore_errors=True)  # or PyInstaller stops to ask
        elapsed = timed(lambda: session.python("pyxel", "app2exe", "hello.pyxapp", cwd=session.folder))
        assert (session.folder / "dist/hello/hello").is_file()
        return {"time": [elapsed]}

    export()
    found = session.compare(ours=export, pyxel=app2exe)
    yield Figure("Re-export of the sample", found["ours"]["time"], found["pyxel"]["time"], "app2exe", ratio=2)
