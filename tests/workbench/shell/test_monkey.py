"""MONKEY_STEPS and MONKEY_SEED ask for a longer or another run."""

import os
import traceback

import numpy as np
import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from tests.monkey import Monkey
from workbench.model.project import Project

STEPS, SEED = int(os.environ.get("MONKEY_STEPS", "70")), os.environ.get("MONKEY_SEED", "1")


@pytest.fixture(autouse=True)
def kept_indoors(monkeypatch):
    """A file dialog that is reached after all is cancelled, and no other program is opened."""
    for name in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *args, **options: ("", ""))
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: 0)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *args: "")
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: False)


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def assert_reopens_equal(project):
    project.save()
    reopened = Project(project.root)
    assert {path: each.broken for path, each in reopened.documents.items() if each.broken} == {}
    assert reopened.documents.keys() == project.documents.keys()
    for path, document in project.documents.items():
        np.testing.assert_equal(reopened.documents[path].data, document.data, path)
    reopened.close()


@pytest.mark.parametrize("template", ["dungeon", "arcade"])
def test_no_use_of_the_window_faults_or_loses_work(open_bench, qtbot, template):
    d = open_bench(template)
    before, faults = files_in(d.project.root), {}
    with qtbot.capture_exceptions() as raised, Monkey(d, f"{template} {SEED}") as monkey:
        for _ in range(STEPS):
            monkey.step()
            while raised:
                fault = "".join(traceback.format_exception(raised.pop()[1], limit=-6))
                faults.setdefault(fault, monkey.trail[-4:])
    assert not faults, "\n".join(f"{fault}after {trail}\n" for fault, trail in faults.items())

    d.bench.disk.commit_typing()
    assert d.project.history.steps
    assert_reopens_equal(d.project)
    while d.project.history.position:
        d.project.undo()
    d.project.save()
    assert files_in(d.project.root) == before
