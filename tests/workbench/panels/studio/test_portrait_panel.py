import json
import subprocess

import numpy as np
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from engine.content.build import build_folder
from engine.core.pack import Pack
from engine.graphics.rendered import portrait_of
from engine.scenes.battle.pictures import hero_picture
from workbench.model.edits import Put


def picture(bench, expression="", name="hero"):
    return portrait_of(bench.project.pack(), name, expression).pixels[0]


def greens(pixels):
    red, green, blue = pixels[..., :3].astype(int).transpose(2, 0, 1)
    return int(((green > 2 * red + 30) & (green > 2 * blue + 30)).sum())


def drop(widget, file):
    data, how = QMimeData(), (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    data.setUrls([QUrl.fromLocalFile(str(file))])
    QApplication.sendEvent(widget, QDragEnterEvent(QPoint(9, 9), Qt.DropAction.CopyAction, data, *how))
    QApplication.sendEvent(widget, QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *how))


def test_recolouring_a_model_by_mouse_changes_its_portrait_in_the_exported_game(studio, tmp_path):
    bench, panel = studio(template="defense")
    bench.create("portrait", "hero")
    bench.project.edit("Cast", [Put("combat/rules.yaml", ("sides", 0, "hero", "portrait"), "hero")])

    def exported():
        with bench.answering("Close"):
            bench.press_button("Export")
        folder = bench.project.root.with_name(f"{bench.project.root.name} export")
        pack, shot = Pack.from_bytes((folder / "game.pack").read_bytes()), tmp_path / "shot.png"
        program = next(each for each in folder.iterdir() if each.is_file() and each.stat().st_mode & 0o100)
        options = ["--headless", "--scene", "battle:meadow", "--ticks", "30", "--shot", shot]
        assert json.loads(subprocess.run([program, *options], capture_output=True, check=True).stdout)
        return hero_picture(pack, pack["combat"]["rules"]["sides"][0]).pixels[0], np.array(Image.open(shot))

    face, screen = exported()
    bench.open("models/hero.yaml")
    bar, colors = panel.sidebar.tabBar(), panel.sidebar.colors
    bench.click(bar, bar.tabRect(1).center())
    bench.click_item(colors.list, colors.list.findItems("steel", Qt.MatchFlag.MatchExactly)[0])
    bench.click(colors.picker.hue, QPoint(colors.picker.hue.width() // 3, 4))
    bench.click(colors.picker.field, QPoint(colors.picker.field.width() - 1, 4))
    new_face, new_screen = exported()
    assert greens(face) == 0 and greens(new_face) > 2000
    assert np.array_equal(face[..., 3], new_face[..., 3])
    changed = (screen != new_screen).any(-1)
    assert greens(new_screen[changed][None]) > 100 and changed.mean() < 0.02  # the hero's button alone


def test_dragging_orbits_the_camera_and_the_light_and_presets_frame_it(studio):
    bench, _ = studio()
    panel = bench.create("portrait", "hero")
    plain, middle = picture(bench), panel.easel.rect().center()
    assert (
        plain.shape == (128, 128, 4) and plain[0, 0, 3] == 0 and 0 < ((plain[..., 3] % 255) > 0).mean() < 0.1
    )
    bench.drag(
        panel.easel, [middle, middle + QPoint(-30, 0), middle + QPoint(-120, 0)], Qt.MouseButton.RightButton
    )
    lit = picture(bench)
    assert np.array_equal(lit[..., 3], plain[..., 3]) and lit[:, 64:, :3].sum() < plain[:, 64:, :3].sum()
    bench.drag(panel.easel, [middle, middle + QPoint(30, 0), middle + QPoint(90, 20)])
    assert panel.data["camera"]["yaw"] < -30 and panel.data["camera"]["pitch"] > 12
    bench.keys("Ctrl+Z", "Ctrl+Z")
    assert np.array_equal(picture(bench), plain)
    covered = []
    for preset in ("Whole", "Bust", "Face"):
        bench.press_button(preset)
        covered.append(picture(bench)[..., 3].mean())
    assert covered == sorted(set(covered))


def test_an_expression_changes_only_its_own_picture_and_the_strip_follows(studio):
    bench, _ = studio("person")
    panel = bench.create("portrait", "hero")
    plain = picture(bench)
    bench.press_button("Add expression")
    bench.pick("angry")
    angry = picture(bench, "angry")
    assert not np.array_equal(angry, plain) and not bench.project.problems()
    bench.click_item(panel.colors.list, panel.colors.list.item(0))
    bench.click(panel.colors.picker.hue, QPoint(panel.colors.picker.hue.width() // 3, 4))
    bench.click(panel.colors.picker.field, QPoint(panel.colors.picker.field.width() - 1, 4))

    def shown():
        image = panel.strip.item(1).icon().pixmap(64, 64).toImage()
        return not image.isNull() and image.pixelColor(32, 32).green() > 2 * image.pixelColor(32, 32).red()

    bench.qtbot.waitUntil(shown, timeout=30_000)
    assert np.array_equal(picture(bench), plain)
    bench.press_button("Delete expression")
    assert (panel.data["expressions"], panel.strip.count()) == ([], 1)


def test_a_dropped_png_overrides_a_portrait_until_it_is_removed(studio, tmp_path):
    bench, _ = studio()
    panel, root = bench.create("portrait", "hero"), bench.project.root
    rendered, data = picture(bench), panel.data
    (tmp_path / "bad.png").write_bytes(b"not a picture")
    drop(panel, tmp_path / "bad.png")
    assert (
        panel.data is data
        and "bad.png cannot be used" in bench.texts() + bench.window.statusBar().currentMessage()
    )
    Image.new("RGBA", (40, 50), "red").save(tmp_path / "mine.png")
    drop(panel, tmp_path / "mine.png")
    bench.keys("Ctrl+S")
    assert (root / "portraits/hero.png").read_bytes() == (tmp_path / "mine.png").read_bytes()
    assert portrait_of(build_folder(root), "hero").pixels[0].shape == (50, 40, 4)
    bench.press_button("Remove the PNG")
    bench.keys("Ctrl+S")
    bench.qtbot.waitUntil(lambda: len(list(root.glob("rendered/*.png"))) == 1)
    assert not (root / "portraits/hero.png").exists() and np.array_equal(picture(bench), rendered)


def test_an_empty_portrait_offers_a_sprite_and_keeps_its_pixels_sharp(open_bench):
    bench = open_bench("defense")
    bench.create("portrait", "face")
    bench.press_button("Choose a sprite…")
    bench.pick("goblin")
    pixels, sprite = picture(bench, name="face"), bench.project.data("sprite", "goblin")
    assert 1 < len(np.unique(pixels.reshape(-1, 4), axis=0)) <= len(np.unique(sprite["pixels"])) + 1
    assert (pixels[..., 3] > 0).any(1).sum() > 64


def test_the_tree_shows_a_model_and_follows_its_base(studio):
    bench, _ = studio()
    item = bench.bench.tree.items["models/hero.yaml"]

    def green():
        image = item.icon(0).pixmap(48, 48).toImage().convertToFormat(QImage.Format.Format_RGBA8888)
        return greens(np.array(image.constBits()).reshape(1, -1, 4)) > 40

    assert not green()
    bench.project.edit("Recolour", [Put("models/knight.yaml", ("colors", "steel"), "#00ff00")])
    bench.qtbot.waitUntil(green, timeout=30_000)


def test_a_game_in_play_gets_a_portrait_once_it_is_rendered_in_the_background(studio):
    bench, _ = studio("person")
    bench.create("portrait", "hero")
    bench.keys("F5")
    bench.project.edit("Recolour", [Put("models/hero.yaml", ("colors", "skin"), "#00ff00")])

    def green():
        shown = portrait_of(bench.game.pack, "hero")
        return shown is not None and greens(shown.pixels[0]) > 1000

    bench.qtbot.waitUntil(green, timeout=30_000)
