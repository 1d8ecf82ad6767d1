"""A timeline open in the real window, and the ways a designer works its tracks and stage."""

import pytest
from PySide6.QtTest import QTest

from tests.driver import LEFT, NO_KEYS
from workbench.model.edits import Put


class Cinema:
    def __init__(self, bench):
        self.bench, self.panel = bench, bench.create("timeline", "intro")
        self.view, self.stage, self.editing = self.panel.tracks, self.panel.stage, self.panel.editing

    def given(self, *tracks, **fields):
        fields["tracks"] = list(tracks)
        edits = [Put(self.panel.path, (name,), value) for name, value in fields.items()]
        assert self.bench.workspace.edit("Set up", edits)
        self.view.setFocus()
        self.bench.settle()

    @property
    def tracks(self):
        return self.panel.data["tracks"]

    def keys(self, track=0, *fields, lane="keys"):
        found = self.tracks[track][lane]
        return [(key["at"], *(key[name] for name in fields)) if fields else key["at"] for key in found]

    def at(self, time, track=0, lane="keys"):
        return self.view.point_of(track, lane, time)

    def ruler(self, time):
        point = self.at(time)
        point.setY(self.view.sheet.ruler - 4)
        return point

    def header(self, track, x=60):
        point = self.at(0, track)
        point.setX(x)
        return point

    def click(self, point, **how):
        self.bench.click(self.view.viewport(), point, **how)

    def double_click(self, point):
        self.click(point)
        QTest.mouseDClick(self.view.viewport(), LEFT, NO_KEYS, point)
        self.bench.settle()

    def drag(self, *points, **how):
        self.bench.drag(self.view.viewport(), points, **how)

    def drag_on_stage(self, *places, **how):
        self.bench.drag(self.stage, [self.stage.to_widget(x + 0.5, y + 0.5) for x, y in places], **how)


@pytest.fixture
def cinema(open_bench):
    return Cinema(open_bench("arcade"))
