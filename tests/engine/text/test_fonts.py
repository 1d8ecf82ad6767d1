import json

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageFont

from engine.content.document import as_array
from engine.content.font import default_font
from engine.core.game import Game
from engine.core.pack import Pack
from engine.graphics.art import font_of
from engine.graphics.compositor import compose
from engine.graphics.text import Font
from tests.disks import playbench
from workbench.model.edits import Put
from workbench.model.sprites import sprite_fields

BUILT_IN = Font(default_font(), default_font())
TRUETYPE = {"source": "truetype", "size": 32, "file": as_array(ImageFont.load_default(12).font_bytes)}
SHEET = np.array([[0, 1, 0, 1, 1, 1], [0, 1, 0, 0, 0, 1]], np.uint8)
BITMAP = {"sheet": "glyphs", "characters": "AB", "cell_width": 3, "cell_height": 2}


def ink(font, text):
    return font.image(text, 1, None, 1, "left", 0).pixels[0]


def test_the_built_in_font_tells_catalans_letters_apart():
    letters = "aeiouclàèéíïòóúüçÀÈÉÍÏÒÓÚÜÇ·ŀĿ«»’€\ufffd"
    assert len({ink(BUILT_IN, each).tobytes() for each in letters}) == len(letters)


@given(st.text("ab l·í\n", max_size=60), st.integers(6, 80))
def test_wrapping_keeps_every_letter_within_the_width(text, wrap):
    lines = BUILT_IN.lines(text, wrap)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert max(map(BUILT_IN.width, lines)) <= wrap


def test_a_sheets_glyphs_are_trimmed_and_the_rest_come_from_the_built_in_font(make):
    project = make({("sprite", "glyphs"): sprite_fields([SHEET], []), ("font", "tiny"): BITMAP}, font="tiny")
    font = font_of(project.pack())
    assert ink(font, "AB")[:2, :5].tolist() == [[1, 0, 1, 1, 1], [1, 0, 0, 0, 1]]
    assert np.array_equal(ink(font, "ç"), ink(BUILT_IN, "ç"))
    project.edit("Fixed width", [Put("fonts/tiny.yaml", ("proportional",), False)])
    assert np.array_equal(ink(font_of(project.pack()), "AB")[:2, :6], SHEET)


def test_a_truetype_font_is_kerned_and_has_only_the_glyphs_that_are_needed(make):
    project = make({("font", "big"): TRUETYPE, ("locale", "ca"): {}})
    font = font_of(Pack.from_bytes(project.pack().to_bytes()), "big")
    assert font.width("AV") < font.width("A") + font.width("V")
    assert "·" not in font.own
    project.edit("Write", [Put("locales/ca.yaml", ("messages", "a"), "l·l")])
    font = font_of(project.pack(), "big")
    assert font.own == {*map(chr, range(32, 127)), "·"}
    project.save()
    shown = json.loads(playbench("show", project.root, "fonts/big.ttf", "--json").stdout)
    assert shown.pop("kernings") > 0
    assert shown == {"kind": "font", "glyphs": 96, "line_height": font.line_height}


def test_an_element_has_its_own_font_smoothed_and_cut_off(make):
    element = {"type": "text", "text": "Ag\nAg", "font": "big"}
    project = make({("font", "big"): TRUETYPE, ("screen", "hud"): {"elements": [element]}})

    def picture():
        return compose(Game(project.pack()).frame())

    sharp = picture()
    assert (sharp[40:] != sharp[-1, -1]).any() and len(np.unique(sharp[..., 0])) == 2
    project.edit("Cut", [Put("screens/hud.yaml", ("elements", 0, "clip"), 20)])
    assert np.array_equal(picture()[:20], sharp[:20]) and (picture()[20:] == sharp[-1, -1]).all()
    project.edit("Smooth", [Put("fonts/big.yaml", ("smooth",), True)])
    assert len(np.unique(picture()[..., 0])) > 10


def test_a_damaged_font_file_is_an_error_that_names_its_document(make):
    project = make({("font", "bad"): TRUETYPE | {"file": TRUETYPE["file"][:200]}})
    assert [(each.file, each.severity) for each in project.problems()] == [("fonts/bad.yaml", "error")]
