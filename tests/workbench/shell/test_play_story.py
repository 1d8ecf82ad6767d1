from workbench.model.edits import Put

YARD = """format: 1
grid: isometric
width: 5
height: 5
tile_width: 32
tile_height: 16
layers:
  - type: objects
"""


def test_play_from_here_plays_an_isometric_map_as_its_story_and_follows_edits(open_bench, new_folder, qtbot):
    folder = new_folder()
    (folder / "stories").mkdir(exist_ok=True)
    (folder / "stories/tale.yaml").write_text("format: 1\nmap: yard\n")
    (folder / "maps/yard.yaml").write_text(YARD)
    bench = open_bench(folder)
    bench.open("maps/yard.yaml")
    bench.keys("F6")
    assert bench.game.context.scene == "story:tale"
    play = bench.game.scene.play
    qtbot.waitUntil(lambda: play.idle)
    bench.keys("Down")
    qtbot.waitUntil(lambda: play.player.cell == (3, 3))
    bench.project.edit("Recolour", [Put("maps/yard.yaml", ("background",), 7)])
    qtbot.waitUntil(lambda: bench.game.frame().draws[0].color == 7)
    assert bench.game.scene.play.player.cell == (3, 3)
