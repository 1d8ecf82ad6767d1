from PySide6.QtCore import QTimer

from engine.interface.theme import is_themed, theme_of


def color_at(preview, x, y):
    return preview.grab().toImage().pixelColor(preview.place_of(x, y).toPoint())


def test_a_theme_is_made_recoloured_and_chosen_by_mouse_and_undone(open_bench):
    bench = open_bench()
    panel = bench.create("theme", "slate")
    plank = color_at(panel.preview, 290, 34)
    assert plank.red() > plank.blue()
    QTimer.singleShot(0, lambda: bench.pick("Slate and silver"))
    bench.press_button("Start from")
    slate = color_at(panel.preview, 290, 34)
    assert slate.blue() > slate.red()
    bench.fill("Grain", "0")
    assert not is_themed(bench.project.pack())
    bench.press_button("The game's theme")
    assert is_themed(bench.project.pack()) and theme_of(bench.project.pack())["grain"] == 0
    bench.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert color_at(bench.open("themes/slate.yaml").preview, 290, 34) == plank
    assert panel.minimumSizeHint().width() < 480


def test_the_preview_answers_the_mouse_and_tells_which_characters_have_no_glyph(open_bench):
    bench = open_bench()
    panel = bench.create("theme", "oak")
    plain = color_at(panel.preview, 52, 300)
    bench.drag(panel.preview, [panel.preview.place_of(x, 310).toPoint() for x in (90, 100)], release=False)
    assert color_at(panel.preview, 52, 300).lightness() < plain.lightness()
    bench.click(panel.preview)
    bench.click(panel.words)
    bench.type("城ก")
    assert "No glyph: ก" in bench.texts(panel)
