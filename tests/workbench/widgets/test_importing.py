import io

import numpy as np
import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication, QCheckBox, QFileDialog

from engine.graphics.sheets import frame_pixels, to_rgba
from tests.workbench.panels.art import fill_in, named, tick
from workbench.model.project import Project
from workbench.widgets.importing import import_files

NOISE = np.random.default_rng(2).integers(1, 256, (11, 16, 4), np.uint8)


@pytest.fixture
def bring(open_bench, tmp_path):
    """Imports pictures, given by file name, and answers the one dialog that comes up."""
    bench = open_bench()

    def bring(pictures, answer):
        for name, content in pictures.items():
            if isinstance(content, bytes):
                (tmp_path / name).write_bytes(content)
            else:
                Image.fromarray(content).save(tmp_path / name)
        with bench.answering(answer) as said:
            import_files(bench.window, bench.workspace, [tmp_path / name for name in pictures])
        return said

    return bench, bring


def cutting(bench, use, **numbers):
    def answer(dialog):
        tick(bench, use)
        for name, value in numbers.items():
            fill_in(named(dialog, name), value, enter=False)
        bench.press_button("Import")

    return answer


def test_a_picture_keeps_its_exact_colours_opens_and_overwrites_nothing(bring):
    bench, bring = bring
    bring({"é [x].png": NOISE}, cutting(bench, "One picture"))
    bring({"É [X].png": NOISE[:4]}, cutting(bench, "One picture"))
    assert bench.panel.path == "sprites/É [X] 2.yaml"
    bench.keys("Ctrl+S")
    assert np.array_equal(Project(bench.project.root).data("sprite", "é [x]")["pixels"], NOISE)


def test_a_sheet_is_sliced_by_margin_and_spacing_without_its_empty_frames(bring):
    bench, bring = bring
    sheet = NOISE.copy()
    sheet[1:5, 6:10, 3] = 0
    bring({"a.png": sheet}, cutting(bench, "Frames of a sprite", Width=4, Height=4, Margin=1, Spacing=1))
    sprite = bench.project.data("sprite", "a")
    corners = [(1, 1), (11, 1), (1, 6), (6, 6), (11, 6)]
    assert len(sprite["frames"]) == len(corners)
    for number, (x, y) in enumerate(corners):
        assert np.array_equal(frame_pixels(sprite, number), sheet[y : y + 4, x : x + 4])


def test_a_sheet_becomes_a_tile_set_without_its_gaps(bring):
    bench, bring = bring
    bring({"a.png": NOISE}, cutting(bench, "A tile set", Width=4, Height=4, Margin=1, Spacing=1))
    tileset = bench.project.data("tileset", "a")
    assert (tileset["tile_width"], tileset["pixels"].shape) == (4, (8, 12, 4))
    assert np.array_equal(tileset["pixels"][4:, 8:], NOISE[6:10, 11:15])


def test_a_cell_that_does_not_fit_cannot_be_imported(bring):
    bench, bring = bring
    enabled = []

    def answer(dialog):
        cutting(bench, "Frames of a sprite", Width=99)(dialog)
        enabled.append(dialog.ok.isEnabled())
        bench.press_button("Cancel")

    bring({"a.png": NOISE}, answer)
    assert enabled == [False] and not bench.project.dirty


def test_several_files_are_one_step_and_only_exact_art_is_indexed(bring):
    bench, bring = bring
    exact = to_rgba(np.array([[0, 6], [7, 8]], np.uint8), bench.project.palette)

    def answer(dialog):
        for text in ("Use the game's palette", "Same for the other 1"):
            tick(bench, text)
        bench.press_button("Import")

    bring({"exact.png": exact, "loose.png": NOISE}, answer)
    assert bench.project.data("sprite", "exact")["pixels"].tolist() == [[0, 6], [7, 8]]
    assert np.array_equal(bench.project.data("sprite", "loose")["pixels"], NOISE)
    bench.keys("Ctrl+Z")
    assert not bench.project.builder.names("sprite")


def test_art_with_other_colours_is_not_offered_the_palette(bring):
    bench, bring = bring
    offered = []

    def answer(dialog):
        offered.extend(box.isEnabled() for box in dialog.findChildren(QCheckBox) if "palette" in box.text())
        bench.press_button("Cancel")

    bring({"a.png": NOISE}, answer)
    assert offered == [False]


def test_one_bad_file_stops_them_all_with_its_name_and_the_cause(bring):
    bench, bring = bring
    [said] = bring({"good.png": NOISE, "bad.gif": b"GIF89a\x01"}, "OK")
    assert "bad.gif cannot be imported. It is not a whole GIF file" in said
    assert not bench.project.dirty


def test_every_name_typed_after_a_folder_in_the_file_dialog_is_imported(open_bench, tmp_path):
    bench, names = open_bench(), list("abcdef")
    (folder := tmp_path / "outside" / "art").mkdir(parents=True)
    for name in names:
        Image.fromarray(NOISE).save(folder / f"{name}.png")

    def choose(dialog):
        for text in (f"{folder}/", " ".join(f'"{name}.png"' for name in names)):
            QApplication.clipboard().setText(text)
            bench.keys("Ctrl+A", "Ctrl+V")
            if completions := QApplication.activePopupWidget():
                completions.close()
            bench.keys("Return")

    def take_all(dialog):
        if isinstance(dialog, QFileDialog):
            return False
        tick(bench, "Same for the other 5")
        return bench.press_button("Import")

    with bench.answering(choose, take_all):
        bench.keys("Ctrl+I")
    assert bench.project.builder.names("sprite") == names


def test_animated_pictures_can_stand_on_their_feet_and_keep_their_frames(bring):
    bench, bring = bring
    frames, content = np.zeros((2, 20, 10, 4), np.uint8), io.BytesIO()
    frames[0, 2:15] = frames[1, 4:17] = 200, 90, 30, 255
    first, second = map(Image.fromarray, frames)
    first.save(content, "PNG", save_all=True, append_images=[second], duration=[40, 70])

    def answer(dialog):
        for text in ("Put the pivot at its feet", "Same for the other 1"):
            tick(bench, text)
        bench.press_button("Import")

    bring({"a.png": content.getvalue(), "b.png": content.getvalue()}, answer)
    bring({"c.png": content.getvalue()}, "Import")
    for name, y in (("a", 16), ("b", 16), ("c", 10)):
        sprite = bench.project.data("sprite", name)
        assert (sprite["pivot"], [each["ms"] for each in sprite["frames"]]) == ({"x": 5, "y": y}, [40, 70])
