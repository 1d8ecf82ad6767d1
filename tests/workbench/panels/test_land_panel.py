"""Making a land by mouse, beside a preview of a map."""

import numpy as np
import pytest
from PySide6.QtCore import QTimer

from tests.engine.presenting import rgb_of


def after(bench, act):
    with bench.qtbot.waitSignal(bench.panel.preview.drawn, timeout=30_000):
        act()
    return rgb_of(bench.panel.preview.image)


@pytest.mark.parametrize("template", ["defense", "blank"])
def test_starting_from_a_theme_shows_in_the_preview_and_undoes_in_one_step(open_bench, template):
    bench = open_bench(template)
    bench.create("land", "vale")
    meadow, menu = after(bench, bench.panel.preview.redraw), bench.panel.starters
    snow = next(each for each in menu.actions() if each.text() == "Snow")
    QTimer.singleShot(100, lambda: bench.click(menu, menu.actionGeometry(snow).center()))
    snowy = after(bench, lambda: bench.press_button("Start from"))
    assert snowy[..., 2].mean() > meadow[..., 2].mean() + 60
    assert np.array_equal(after(bench, lambda: bench.keys("Ctrl+Z")), meadow)


def test_a_share_typed_in_the_form_changes_the_preview_and_is_saved(open_bench):
    bench = open_bench("defense")
    bench.create("land", "vale")
    wooded = after(bench, bench.panel.preview.redraw)
    cleared = after(bench, lambda: bench.fill("Trees", "0", bench.panel))
    assert (cleared != wooded).any(axis=2).mean() > 0.1
    bench.keys("Ctrl+S")
    assert "trees: 0" in (bench.project.root / "lands/vale.yaml").read_text()
