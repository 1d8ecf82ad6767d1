"""Brings pictures in with File > Import, and marks them up in the sprite and tile set panels."""

from PySide6.QtWidgets import QFileDialog

from tests.projects.dungeon.forms import fill, only, says
from tests.workbench.panels.art import CTRL, PLAIN, fill_in, named, stroke, tick
from workbench.model.tilesets import place_of
from workbench.widgets.slicing import SliceDialog


def import_pictures(bench, files, use, width, height):
    """Pictures of one folder that are all cut alike."""

    def choose(dialog):
        if not isinstance(dialog, QFileDialog):
            return False
        bench.type(str(files[0].parent))
        bench.keys("Return")
        bench.type(" ".join(f'"{file.name}"' for file in files))
        return bench.keys("Return")

    def cut(dialog):
        if not isinstance(dialog, SliceDialog):
            return False
        for words in (
            use,
            "Use the game's palette",
            *[f"Same for the other {len(files) - 1}"] * (len(files) > 1),
        ):
            tick(bench, words)
        fill_in(named(dialog, "Width"), width, enter=False)
        fill_in(named(dialog, "Height"), height, enter=False)
        return bench.press_button("Import")

    with bench.answering(choose, cut):
        bench.keys("Ctrl+I")


def _select_frames(bench, numbers):
    strip = bench.panel.strip
    for count, number in enumerate(numbers):
        bar = strip.horizontalScrollBar()
        bar.setValue(bar.value() + strip.rect_of(number).left())
        bench.click(strip.viewport(), strip.rect_of(number).center(), modifiers=CTRL if count else PLAIN)


def sprite(bench, wanted):
    panel = bench.panel
    fill(bench, only(wanted, "pivot", "hitbox"))
    for ms in {frame["ms"] for frame in wanted["frames"]} - {panel.duration.value()}:
        _select_frames(bench, [number for number, frame in enumerate(wanted["frames"]) if frame["ms"] == ms])
        fill_in(panel.duration, ms)
    for number, frame in enumerate(wanted["frames"]):
        if not says(panel.data["frames"][number], frame):
            _select_frames(bench, [number])
            fill(bench, frame, "frames", number)
    for number, animation in enumerate(wanted["animations"]):
        bench.press_button("New animation")
        bench.type(animation["name"])
        bench.keys("Return")
        fill(bench, animation, "animations", number)
    if panel.animations.play.isChecked():
        bench.press_button("Play the animation")


def _click_tiles(bench, names):
    for column, row in map(place_of, names):
        stroke(
            bench,
            bench.panel,
            (column * bench.panel.data["tile_width"], row * bench.panel.data["tile_height"]),
        )


def tileset(bench, wanted):
    """Its marked tiles are all solid, and it has one animation."""
    bench.press_button("Collision")
    _click_tiles(bench, wanted["tiles"])
    (animation,) = wanted["animations"]
    bench.press_button("Animated tiles")
    _click_tiles(bench, animation["tiles"])
    fill_in(named(bench.panel, "Time for each tile"), animation["ms"])
