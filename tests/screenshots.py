"""Takes the manual's pictures: `./test tests/screenshots.py`. No other run of the tests collects it."""

from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import Qt

from engine.content.build import build_folder
from engine.core.game import Game
from engine.core.input import Input
from engine.core.replay import Replay, Start
from engine.hosts import headless
from tests.projects import shipped
from tests.test_first_game import make_the_first_game
from workbench.model import texts
from workbench.model.edits import Put
from workbench.model.models import from_starter
from workbench.model.templates import templates
from workbench.widgets.graph import GraphView

IMAGES = Path(__file__).parents[1] / "docs/images"


def take(bench, name):
    bench.shot(file := IMAGES / f"{name}.png")
    Image.open(file).convert("RGB").save(file, optimize=True)


@pytest.mark.parametrize(("name", "ticks"), [("arcade", 150), ("dungeon", 2700), ("pyramid", 4000)])
def test_the_games(name, ticks):
    game = headless.run(build_folder(templates()[name].folder), shipped.replay(name), ticks)
    (IMAGES / f"{name}.png").write_bytes(headless.screenshot(game, (640, 400)))


def test_a_battle():
    game = Game(build_folder(templates()["bastion"].folder), Start("battle:ford", details={"bot": "good"}))
    battle = game.scene.match.battle
    while battle.wave < 8 or len(battle.enemies) < 14:
        game.tick(Input(over="talk:next" if game.ticks % 2 and not battle.wave else ""))
    (IMAGES / "bastion.png").write_bytes(headless.screenshot(game, (1280, 720)))


def test_the_workbench(open_bench):
    bench = open_bench("pyramid")
    bench.window.resize(1600, 940)
    bench.open("maps/level 2.yaml")
    bench.keys("F6")
    for key, ticks in ((Qt.Key.Key_Down, 140), (Qt.Key.Key_Left, 175)):
        bench.hold(key, until=lambda ticks=ticks: bench.game.ticks > ticks)
    take(bench, "workbench")


def test_ghost_trails(open_bench):
    bench, jump = open_bench("arcade"), ("parts", 0, "jump")
    at_gap = [
        Put("maps/level 1.yaml", ("layers", 4, "objects", 0, axis), n) for axis, n in (("x", 350), ("y", 160))
    ]
    bench.workspace.edit("Move actor", [*at_gap, Put("actors/hero.yaml", jump, 8)])
    runs = [(12, Input(frozenset({"right"}))), (50, Input(frozenset({"right", "jump"})))]
    bench.workspace.replay_requested.emit(Replay(Start(), runs), 30)
    bench.bench.reveal("actors/hero.yaml", jump)
    bench.workspace.edit("Change jump height", [Put("actors/hero.yaml", jump, 54)])
    bench.qtbot.waitUntil(lambda: not bench.bench.player.busy, timeout=60_000)
    take(bench, "rewind")


def test_an_actor(open_bench):
    bench = open_bench("dungeon")
    panel = bench.open("actors/slime king.yaml")
    for field in (("parts", 0), ("states", 0, "rules", 1)):
        panel.reveal(field)
    take(bench, "actor")


def test_a_model(open_bench):
    bench = open_bench("blank")
    bench.window.resize(1400, 860)
    bench.project.edit("New model", from_starter(bench.project, "knight", "knight", extend=False))
    panel = bench.open("models/knight.yaml")
    panel.reveal(("parts", [part["name"] for part in panel.data["parts"]].index("pauldrons")))
    bench.qtbot.wait(3000)
    take(bench, "model")


def test_the_first_game(open_bench):
    bench = open_bench(None)
    bench.qtbot.waitUntil(lambda: not bench.window.centralWidget().bare, timeout=120_000)
    make_the_first_game(bench, lambda step: take(bench, f"first-{step}"))


def test_a_shader_preset(open_bench):
    bench = open_bench("pyramid")
    bench.window.resize(1600, 940)
    panel = bench.create("shader preset", "arcade cabinet")
    panel.restore_view({"scene": "level 1"})
    panel.starters.actions()[0].trigger()
    bench.qtbot.wait(1000)
    take(bench, "shader")


def test_a_land(open_bench):
    bench = open_bench("bastion")
    panel = bench.create("land", "vale")
    with bench.qtbot.waitSignal(panel.preview.drawn, timeout=30_000):
        panel.preview.redraw()
    take(bench, "land")


def test_a_set(open_bench):
    bench = open_bench("bastion")
    panel = bench.open("timelines/the horde.yaml")
    panel.editing.seek(3500)
    panel.editing.select(set(), (8, "keys"))
    easel = panel.stage.easel
    bench.qtbot.waitUntil(lambda: not easel.busy and not easel.image.isNull(), timeout=30_000)
    take(bench, "timeline-set")


def test_a_tune(open_bench):
    bench = open_bench("arcade")
    panel = bench.create("music", "theme")
    lead = [
        "E5:2 D5:2 C5:4 G4:2 A4 B4 C5:4",
        "D5:6 C5:2 A4+F4:8",
        "E5:2 G5:2 E5:4 D5:2 C5:2 D5:4",
        "C5+G4:12",
    ]
    parts = lead, ["C4:4 G3:4 C4:4 E4:4", "F3:4 A3:4 C4:4 A3:4"] * 2, ["kick - hat - snare - hat - " * 2] * 4
    bench.project.edit(
        "Draw notes", [Put(panel.path, ("voices", n, "notes"), part) for n, part in enumerate(parts)]
    )
    panel.roll.center()
    take(bench, "music")


def test_the_languages(open_bench):
    bench = open_bench("dungeon")
    bench.project.edit("Make all text translatable", texts.keying_all(bench.project))
    catalan = {
        "bag.your_bag": "La teva bossa",
        "chest.you_found_coins": "Has trobat {gold} monedes!",
        "chest.you_found_the": "Has trobat un tresor!",
        "item.key": "clau",
        "item.potion": "poció",
        "item.ring": "anell",
    }
    edits = [
        *texts.adding_language(bench.project, "ca"),
        Put("locales/ca.yaml", ("messages",), catalan),
        Put("locales/en.yaml", ("plurals", "chest.you_found_coins"), {"one": "You found a coin!"}),
    ]
    bench.project.edit("Translate", edits)
    bench.settle()
    bench.open("locales/ca.yaml").reveal(("messages", "chest.you_found_the"))
    take(bench, "locale")


def test_the_flow(open_bench):
    bench = open_bench("pyramid")
    bench.window.resize(1600, 940)
    graph = bench.open("flows/pyramid.yaml").graph
    bench.qtbot.waitUntil(lambda: all(node.picture for node in graph.nodes), timeout=30_000)
    bench.keys("L")
    take(bench, "flow")


def test_towers_and_their_map(open_bench):
    bench = open_bench("defense")
    bench.window.resize(1600, 940)
    bench.open("towers/towers.yaml")
    take(bench, "towers")
    bench.open("maps/crossing.yaml")
    bench.keys("Shift+A")
    take(bench, "battle-map")


def test_waves_and_their_forecast(open_bench):
    bench = open_bench("bastion")
    bench.window.resize(1600, 940)
    panel = bench.open("battles/meadow.yaml")
    for edits in ([], [Put(panel.path, ("attacks", 0, "waves", 4, "health"), 220)]):
        bench.project.edit("Change health", edits)
        bench.qtbot.waitUntil(lambda: "battles each" in panel.status.text(), timeout=60_000)
    take(bench, "waves")


def test_a_story_and_its_dialogue(open_bench):
    bench = open_bench("chronicle")
    bench.window.resize(1600, 940)
    graph = bench.open("stories/chronicle.yaml").findChild(GraphView)
    bench.qtbot.waitUntil(lambda: all(node.picture for node in graph.nodes), timeout=30_000)
    take(bench, "story")
    panel = bench.open("dialogues/1 landing.yarn")
    panel.reveal(("lines", next(n for n, line in enumerate(panel.data["lines"]) if line.startswith("Tib:"))))
    bench.qtbot.wait(1000)
    take(bench, "dialogue")


def test_a_story_in_play():
    game = Game(build_folder(templates()["chronicle"].folder), Start("story:chronicle"))
    guard = next(each for each in game.scene.play.site.active if each.data["name"] == "Tib")
    game.tick(Input(intent=f"interact {guard.id}"))
    while not (game.context.prompt and game.context.prompt.options):
        game.tick(Input(over="talk:next" if game.ticks % 2 else ""))
    (IMAGES / "chronicle.png").write_bytes(headless.screenshot(game, (960, 540)))


@pytest.mark.parametrize(("name", "before_end"), [("platformer", 420), ("shooter", 1750)])
def test_the_action_games(name, before_end):
    pack, replay = build_folder(templates()[name].folder), shipped.replay(name)
    game, size = (
        headless.run(pack, replay, len(replay) - before_end),
        (pack.game["width"], pack.game["height"]),
    )
    (IMAGES / f"{name}.png").write_bytes(headless.screenshot(game, (2 * size[0], 2 * size[1])))


def test_the_platformers_tutorial(open_bench):
    bench = open_bench("platformer")
    bench.open("maps/woods.yaml")
    take(bench, "platformer-map")
    bench.open("actors/toad.yaml").reveal(("states", 1, "parts"))
    take(bench, "platformer-boss")


def test_the_shooters_tutorial(open_bench):
    bench = open_bench("shooter")
    bench.open("tables/upgrades.yaml").reveal(("items", 2, "do"))
    take(bench, "shooter-upgrades")
    bench.open("screens/shop.yaml").reveal(("elements", 3))
    take(bench, "shooter-shop")


def test_the_story_and_battle_tutorials(open_bench):
    bench = open_bench("campaign")
    bench.window.resize(1600, 940)
    bench.open("maps/allotment.yaml").reveal(("layers", 3, "objects", 2, "interactions", 0, "node"))
    take(bench, "campaign-hub")
    panel = bench.open("dialogues/garden.yarn")
    panel.reveal(("lines", next(n for n, line in enumerate(panel.data["lines"]) if "Is that jam" in line)))
    bench.qtbot.wait(1000)
    take(bench, "campaign-choice")
    bench.open("towers/towers.yaml").reveal(("towers", 2, "if", 0, "variable"))
    take(bench, "campaign-tower")
    graph = bench.open("flows/main.yaml").graph
    bench.qtbot.waitUntil(lambda: all(node.picture for node in graph.nodes), timeout=30_000)
    bench.panel.reveal(("nodes", 4))
    take(bench, "campaign-flow")
    panel = bench.open("battles/baron.yaml")
    bench.qtbot.waitUntil(lambda: "battles each" in panel.status.text(), timeout=60_000)
    take(bench, "campaign-waves")


def test_the_campaign_in_play():
    pack, replay = build_folder(templates()["campaign"].folder), shipped.replay("campaign", "bees")
    game = headless.run(pack, replay, len(replay) - 520)
    (IMAGES / "campaign.png").write_bytes(headless.screenshot(game, (800, 450)))
