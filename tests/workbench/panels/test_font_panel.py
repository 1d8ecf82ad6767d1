import numpy as np
from PIL import ImageFont

from engine.graphics.art import font_of
from workbench.model.edits import Paint
from workbench.widgets.importing import import_files

CONTENT = ImageFont.load_default(12).font_bytes


def test_a_bitmap_font_is_started_painted_and_named_by_mouse(open_bench):
    bench = open_bench()
    panel = bench.create("font", "mine")
    bench.press_button("Start a glyph sheet")
    assert bench.panel.path == "sprites/mine glyphs.yaml"
    bench.open("fonts/mine.yaml")
    before = panel.sample.image(600)
    block = np.ones((10, 8), np.uint8)
    bench.project.edit("Paint the A", [Paint("sprites/mine glyphs.yaml", ("pixels",), 8, 20, block)])
    assert panel.sample.image(600) != before
    with bench.answering(bench.naming("~")):
        bench.click(panel.glyphs, panel.glyphs.area(ord("A") - 32).center())
    bench.press_button("The game's font")
    assert font_of(bench.project.pack()).width("~") == 9
    assert "From the built-in font: A" in bench.texts(panel)
    bench.keys("Ctrl+Z", "Ctrl+Z")
    assert font_of(bench.project.pack(), "mine").width("A") == 9
    assert panel.minimumSizeHint().width() < 480


def test_a_truetype_file_is_imported_sized_and_saved_byte_for_byte(open_bench, tmp_path):
    bench = open_bench()
    (file := tmp_path / "Sans [é].ttf").write_bytes(CONTENT)
    import_files(bench.window, bench.workspace, [file])
    bench.activate()
    small = bench.panel.sample.image(4000)
    bench.fill("Size", "24")
    assert bench.panel.sample.image(4000).width() > 1.5 * small.width()
    bench.keys("Ctrl+S")
    assert (bench.project.root / "fonts" / file.name).read_bytes() == CONTENT


def test_a_damaged_font_is_refused_by_name(open_bench, tmp_path):
    bench = open_bench()
    (file := tmp_path / "bad.ttf").write_bytes(CONTENT[:300])
    with bench.answering("OK") as said:
        import_files(bench.window, bench.workspace, [file])
    assert "bad.ttf cannot be imported" in said[0]
    assert not bench.project.dirty


def test_a_font_is_given_noto_as_a_fallback_by_mouse(open_bench):
    bench = open_bench()
    bench.create("font", "far")
    bench.choose("Made from", "Noto Sans (Chinese, Japanese, Korean)")
    panel = bench.create("font", "near")
    bench.choose("Made from", "the storybook face (Latin, Greek, Cyrillic)")
    bench.click(panel.words)
    bench.type("Ж城")
    assert "No glyph: 城" in bench.texts(panel)
    bench.press_button("Add fallback")
    bench.choose("Font", "far")
    assert "No glyph: 城" not in bench.texts(panel)
