"""Makes the dungeon from the blank template in the real window, by mouse and keyboard alone.

    xvfb-run -s "-screen 0 1600x1000x24" python -m tests.projects.dungeon.build NEW_FOLDER [PLAN]

The plan is a project that is only read, as a designer reads their notes: by default the template itself.
Its pictures are imported, and all else is entered anew through the panels.
"""

import sys
import tempfile
from collections import defaultdict
from os import environ
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from engine.content.folder import read_folder
from tests.driver import Driver
from tests.projects.dungeon import art, data, maps
from tests.projects.dungeon.forms import fill, only, without
from workbench.model.templates import create_project, templates
from workbench.widgets import theme


def _declare_actor(bench, actor):
    states = [only(state, "name") for state in actor["states"]]
    fill(bench, only(actor, "sprite", "tags", "variables") | {"states": states})


STEPS = (
    # First the names that others refer to.
    ("sound", fill),
    ("sprite", art.sprite),
    ("tileset", art.tileset),
    ("game", lambda bench, game: fill(bench, only(game, "variables", "actions"))),
    ("group", lambda bench, group: fill(bench, only(group, "parameters"))),
    ("actor", _declare_actor),
    ("table", data.table),
    ("map", maps.lay_out),
    # Then what refers to them.
    ("group", fill),
    ("actor", fill),
    ("screen", data.screen),
    ("map", maps.finish),
    ("world", maps.world),
    ("game", lambda bench, game: fill(bench, without(game, "id", "renames"))),
)


def _import_art(bench, plan, documents):
    alike = defaultdict(list)
    for document in documents:
        if document.kind.name == "sprite":
            cut = "Frames of a sprite", document.data["width"], document.data["height"]
        else:
            cut = "A tile set", document.data["tile_width"], document.data["tile_height"]
        alike[cut].append((plan / document.path).with_suffix(".png"))
    for cut, files in alike.items():
        art.import_pictures(bench, files, *cut)


def _delete(bench, path):
    """Nothing uses it, so nothing is asked."""
    bench.click_item(bench.bench.tree, bench.bench.tree.items[path])
    bench.bench.tree.setFocus()
    bench.keys("Del")


def build(bench, plan):
    """`bench` has a blank project open."""
    documents, _ = read_folder(plan)
    _import_art(bench, plan, [each for each in documents.values() if each.kind.has_picture])
    for path, document in documents.items():
        if path not in bench.project.documents:
            bench.create(document.kind.title.lower(), document.name)
            bench.keys("Ctrl+W")
    for kind, step in STEPS:
        for path, document in documents.items():
            if document.kind.name == kind:
                bench.open(path)
                step(bench, document.data)
                bench.keys("Ctrl+W")
    for path in sorted(bench.project.documents.keys() - documents.keys()):
        _delete(bench, path)
    bench.keys("Ctrl+S")


def main(folder, plan=None):
    with tempfile.TemporaryDirectory() as home:
        environ.update({f"XDG_{name}_HOME": f"{home}/{name}" for name in ("CONFIG", "STATE", "DATA")})
        qt_api.set_qt_api("pyside6")
        app = QApplication([])
        app.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        theme.apply(app)
        create_project(folder, templates()["blank"])
        bench = Driver(QtBot(None), folder)
        build(bench, plan or templates()["dungeon"].folder)
        bench.finish()


if __name__ == "__main__":
    main(*(Path(each).resolve() for each in sys.argv[1:]))
