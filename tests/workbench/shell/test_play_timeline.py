from workbench.model.edits import Put


def test_play_from_here_plays_the_open_timeline_and_follows_its_edits(open_bench, new_folder, qtbot):
    folder, path = new_folder(), "timelines/intro.yaml"
    (folder / "timelines").mkdir(exist_ok=True)
    (folder / path).write_text("format: 1\nlength: 600000\n")
    bench = open_bench(folder)
    bench.open(path)
    bench.keys("F6")
    assert bench.game.context.scene == "timeline:intro"
    playhead = bench.game.scene.playback.head
    bench.project.edit("Recolour", [Put(path, ("background",), 7)])
    qtbot.waitUntil(lambda: bench.game.frame().draws[0].color == 7)
    assert bench.game.scene.playback.head is playhead
