"""The welcome page."""

from PySide6.QtCore import QPoint, QRect

from tests.workbench.importers.commands import brought, run
from tests.workbench.shell.test_imports import command
from workbench.model.edits import Put
from workbench.model.project import Project
from workbench.model.templates import own_templates, save_template, templates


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


def test_a_project_saved_as_a_template_starts_new_games_until_it_is_deleted(open_bench):
    bench = open_bench("arcade")
    original = bench.project.game["id"]

    def describe(dialog):
        bench.type("Arcade")
        assert not bench.button("Save", dialog).isEnabled()
        bench.type("my fox")
        bench.keys("Tab")
        bench.type("Jumps high.")
        bench.press_button("Save", dialog)

    def replace(dialog):
        bench.type("My FOX")
        bench.press_button("Replace", dialog)

    for jump, answer in ((70, describe), (77, replace)):
        bench.workspace.edit("Tune", [Put("actors/hero.yaml", ("parts", 0, "jump"), jump)])
        with bench.answering(answer):
            command(bench, "Save as template…")
    assert list(own_templates()) == ["My FOX"]

    fresh = open_bench(None)
    assert "Yours. Jumps high." in fresh.texts(fresh.button("My FOX"))
    with fresh.answering(fresh.naming("Sequel")):
        fresh.press_button("My FOX")
    fresh.qtbot.waitUntil(lambda: fresh.bench is not None)
    assert (fresh.project.name, fresh.project.data("actor", "hero")["parts"][0]["jump"]) == ("Sequel", 77)
    assert fresh.project.game["id"] != original

    page = open_bench(None)
    with page.answering("Delete"):
        page.press_button("Delete “My FOX”")
    assert not own_templates() and "Jumps high." not in page.texts()


def test_a_template_takes_only_the_game_and_serves_the_command_line(new_folder, tmp_path):
    brought(folder := new_folder(), tmp_path / "ink.hex", "000000\nff8800\n")
    for stray in (".git/config.lock", "art/hero.psd"):
        (folder / stray).parent.mkdir()
        (folder / stray).write_text("private")
    save_template(folder, "mine", "Two\nlines")
    run("new", made := tmp_path / "next", "--template", "mine")
    assert Project(made).data("palette", "ink")["colors"][1] == "ff8800"
    left = {each.name for each in folder.iterdir()} - {each.name for each in made.iterdir()}
    assert left == {".git", "art", "imports"}


def test_a_damaged_template_does_not_keep_the_welcome_page_from_opening(open_bench, new_folder):
    folder = new_folder()
    for name, path in (("no game", "game.yaml"), ("no map", "maps/level 1.yaml")):
        save_template(folder, name, "")
        (own_templates()[name].folder / path).write_bytes(b"\xff[")
    bench = open_bench(None)
    card, page = bench.button("no map"), bench.window.centralWidget()
    bench.qtbot.waitUntil(lambda: card not in page.bare, timeout=120_000)
    assert "no game" not in bench.texts()
