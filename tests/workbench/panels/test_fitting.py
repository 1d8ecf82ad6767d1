import numpy as np
import pytest
from PySide6.QtCore import QPoint

from engine.content.document import new_document
from engine.content.kinds import KINDS
from engine.graphics.sheets import to_rgba
from workbench.model.dithering import WAYS
from workbench.model.edits import Replace
from workbench.model.sprites import sprite_fields

BLACK_AND_WHITE = np.uint8([[9, 9, 9, 0], [0, 0, 0, 255], [255, 255, 255, 255]])


@pytest.mark.parametrize("way", list(WAYS)[1:])
def test_dithering_keeps_the_average_and_leaves_what_is_clear_or_exact(way):
    pixels = np.full((32, 48, 4), (64, 64, 64, 255), np.uint8)
    pixels[:, 32:40], pixels[:, 40:] = 0, 255
    indexes = WAYS[way](pixels, BLACK_AND_WHITE)
    assert (indexes[:, :32] == 2).mean() == pytest.approx(0.25, abs=0.03) and indexes[:, :32].all()
    assert not indexes[:, 32:40].any() and (indexes[:, 40:] == 2).all()


def test_fitting_to_the_palette_shows_what_it_will_do_and_undoes_in_one_step(open_bench):
    bench, ramp = open_bench(), np.full((16, 64, 4), 255, np.uint8)
    ramp[..., 0], ramp[..., 1] = np.arange(64) * 4, 77
    sprite = new_document(KINDS["sprite"], "sky", sprite_fields([ramp]))
    bench.project.edit("Add", [Replace(sprite.path, sprite)])
    panel, shown = bench.open(sprite.path), []

    def answer(dialog):
        for way in WAYS:
            bench.click(bench.button(way), QPoint(6, 8))
            shown.append(dialog.canvas.grab().toImage())
        assert shown[0] != shown[1] != shown[2] and panel.data["colors"] == "full"
        bench.press_button("Convert", dialog)

    with bench.answering(answer):
        bench.press_button("Convert to indexed colour")
    assert np.array_equal(panel.data["pixels"], WAYS["Dither by scattering"](ramp, bench.project.palette))
    bench.keys("Ctrl+Z")
    assert np.array_equal(to_rgba(panel.data["pixels"], bench.project.palette), ramp)
