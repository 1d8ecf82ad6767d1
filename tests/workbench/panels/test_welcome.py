"""The welcome page."""

import pytest
from PySide6.QtCore import QPoint, QRect

from workbench.model.templates import templates


@pytest.mark.parametrize("width", [1024, 1366, 1600])
def test_every_template_is_within_the_windows_width(open_bench, width):
    bench = open_bench(None)
    bench.window.resize(width, 768)
    cards = [bench.button(name.title() + " (sample)" * each.is_sample) for name, each in templates().items()]

    def laid_out():
        boxes = [QRect(card.mapTo(bench.window, QPoint()), card.size()) for card in cards]
        assert all(box.left() >= 0 and box.right() < width for box in boxes)
        assert not any(a.intersects(b) for n, a in enumerate(boxes) for b in boxes[:n])

    bench.qtbot.waitUntil(laid_out)
