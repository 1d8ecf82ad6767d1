from engine.core.game import Game
from engine.graphics.compositor import frame_hash
from engine.scenes.story.replays import replay_of
from engine.scenes.story.state import Intent
from tests.engine.games import add
from tests.engine.stories import figure, has, project, site, spot, talk, way
from workbench.export import export_game


def test_an_exported_story_plays_intents_as_the_workbench_does(play, tmp_path):
    first = site(
        spot("in", 0, 0), figure("Ann", 4, 4, talk("Gift", add())), way("cellar", 5, 0, if_=[has("key")])
    )
    cellar = site(spot("stairs", 1, 1), rows=["###", "#..", "#.#"])
    pack = project(
        first, {"Gift": "Take this.\n<<give key>>"}, {"n": 0}, maps={"cellar": cellar}
    ).builder.pack()
    replay, game = replay_of(pack, map(Intent.parse, ("interact 2", "next", "exit 3"))), Game(pack)
    for now in replay:
        game.tick(now)
    (file := tmp_path / "walk.json").write_text(replay.to_text())
    played = play(
        export_game(pack, tmp_path / "out").executable, "--replay", file, "--ticks", str(len(replay))
    )
    assert (played["variables"], game.scene.play.site.name) == ({"n": 1}, "cellar")
    assert (played["state_hash"], played["frame_hash"]) == (game.state_hash(), frame_hash(game.frame()))
