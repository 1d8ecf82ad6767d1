"""The welcome page."""

from PySide6.QtCore import QPoint, QRect

from workbench.model.templates import templates


def test_every_template_is_within_the_windows_width(open_bench):
    bench = open_bench(None)
    cards = [bench.button(name.title() + " (sample)" * each.is_sample) for name, each in templates().items()]

    def laid_out():
        boxes = [QRect(card.mapTo(bench.window, QPoint()), card.size()) for card in cards]
        assert all(box.left() >= 0 and box.right() < bench.window.width() for box in boxes)
        assert not any(a.intersects(b) for n, a in enumerate(boxes) for b in boxes[:n])

    for width in (1600, 1366, 1024):
        bench.window.resize(width, 768)
        bench.qtbot.waitUntil(laid_out, timeout=120_000)
