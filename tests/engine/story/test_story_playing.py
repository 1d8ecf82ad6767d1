"""Stories played with the mouse and keys, through the loop that hosts drive."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.data import GameError
from engine.core.game import Game
from engine.core.input import Input
from engine.core.loop import Loop
from engine.core.replay import Replay, Start
from engine.dialogue.conversation import words_of
from engine.flow import saves
from engine.interface.widgets import Label
from engine.scenes.story.core import Story
from engine.scenes.story.layout import Layout
from engine.scenes.story.replays import Recorder, replay_of
from engine.scenes.story.state import Intent
from engine.scenes.story.view import View
from tests.engine.games import add, rule, w
from tests.engine.stories import equals, figure, has, project, site, spot, talk, use, way, yarn

SIZE = 480, 270
GIFT = "Take this.\n<<give key>>\nAnd listen.\n<<walk Ann bench>>\n-> Yes\n-> No\nFarewell."
ANN = figure("Ann", 4, 4, talk("Gift", add("n")))
DOOR = way("cellar", 5, 0, if_=[has("key")], locked="Barred.")
STORY = {
    "speed": 900,
    "endings": [{"outcome": "home", "title": "Home again"}],
    "chapters": [
        {"title": "Yard", "entries": [{"text": "I woke."}, {"text": "A key!", "if": [has("key")]}]},
        {"title": "Below", "if": [equals("n", 1)]},
    ],
}
TO_THE_END = "interact 2", "next", "next", "choose 1", "next", "exit 3", "interact 2"


def yard(**fields):
    return site(spot("in", 0, 0), ANN, DOOR, spot("bench", 0, 5), **fields)


def made(game=None, **more):
    bed = figure("bed", 3, 3, use(w("take", item="item:key"), w("finish", outcome="home")))
    drum = figure("drum", 0, 3, use(w("finish", outcome="away")))
    maps = {"cellar": site(spot("stairs", 1, 1), bed, drum, music="drip")}
    game = {"width": SIZE[0], "height": SIZE[1], "typing": 0} | (game or {})
    return project(
        yard(), {"Gift": GIFT}, {"n": 0}, story=STORY, game=game, maps=maps, music={"drip": {}}, **more
    )


class Playing:
    def __init__(self, project=None, **start):
        self.project = project or made()
        self.loop = Loop(self.project.builder.pack(), Start(**start))
        self.game = self.loop.game
        self.run(25)

    def run(self, ticks):
        for _ in range(ticks):
            self.loop.step()
        return self

    def press(self, *keys, hold=1, wait=2):
        for key in keys:
            for down, ticks in ((True, hold), (False, wait)):
                self.loop.controls.key(key, down)
                self.run(ticks)
        return self

    def point(self, column, row, up=0):
        view = View(self.play)
        x, y = view.projection.middle(column, row)
        self.loop.point(x - view.rect[0], y - view.rect[1] - up, SIZE)
        return self.run(1)

    def click(self, column, row, up=0, wait=60):
        return self.point(column, row, up).press("MouseLeft", wait=wait)

    def push(self, name):
        layout = Layout(self.play, self.game.scene.desk)
        x, y, width, height = next(
            each.box for each in layout.widgets(View(self.play), None) if each.id == name
        )
        self.loop.point((x + width / 2) * layout.scale, (y + height / 2) * layout.scale, SIZE)
        return self.press("MouseLeft")

    def edit(self, *document):
        self.project.put(*document)
        self.loop.swap(self.project.builder.pack())
        return self.run(1)

    @property
    def play(self):
        return self.game.scene.play

    @property
    def said(self):
        prompt = self.game.context.prompt
        return prompt and words_of(self.game.pack, "", prompt.line).text

    @property
    def labels(self):
        scene = self.game.scene
        widgets = Layout(self.play, scene.desk).widgets(View(self.play), scene.about())
        return [each.text for each in widgets if isinstance(each, Label)]


def test_a_click_walks_there_and_another_changes_course():
    playing = Playing().click(5, 2, wait=8)
    assert playing.play.acting.poses[0].cell not in [(0, 0), (5, 2)]
    assert playing.click(0, 3).play.player.cell == (0, 3)
    assert playing.click(9, 3).play.player.cell == (5, 3)  # as near as can be


def test_a_click_on_a_figures_head_walks_up_and_only_then_talks():
    playing = Playing().point(4, 4, up=19)
    assert playing.labels == ["Talk: Ann"]
    assert not playing.press("MouseLeft").said
    assert playing.run(40).said == "Take this." and playing.play.player.cell in [(4, 3), (3, 4)]


def test_keys_walk_across_the_screen_slide_along_edges_and_prompt_for_what_is_near():
    playing = Playing().press("ArrowDown", wait=10)
    assert playing.play.player.cell == (1, 1)
    assert playing.press("ArrowLeft", hold=60, wait=10).play.player.cell == (0, 5)
    playing.press("ArrowDown", hold=14, wait=10)
    assert playing.labels == ["[X] Talk: Ann"]
    assert playing.press("KeyX", wait=10).said == "Take this."


def test_a_locked_exit_is_walked_up_to_and_an_open_one_leads_on_with_its_music():
    playing = Playing().click(5, 0)
    assert (playing.play.player.cell, playing.labels) == ((4, 0), ["Locked: Cellar", "Barred."])
    playing.click(4, 4).press("Enter", "Escape").click(5, 0)
    assert (playing.play.site.name, playing.game.context.music.name) == ("cellar", "drip")


def test_a_held_key_walks_through_an_open_exit():
    playing = Playing().click(4, 4).press("Enter", "Escape").click(2, 3)
    assert playing.press("ArrowRight", hold=24, wait=30).play.site.name == "cellar"


def test_a_conversation_is_left_by_the_boxs_button_and_resumed_by_the_scenes():
    playing = Playing().click(4, 4).press("Enter")
    playing.loop.frame()
    x, y, width, height = playing.game.reader.view.tools()["leave"][0]
    playing.loop.point(x + width // 2, y + height // 2, SIZE)
    assert not playing.press("MouseLeft").said
    assert playing.click(0, 0).push("resume").run(40).said == "And listen."
    assert playing.game.context.inventory == {"key": 1}


def test_the_journal_and_keepsakes_follow_the_story_by_mouse_and_by_keys():
    playing = Playing()
    assert playing.push("journal").labels == ["Yard", "I woke."]
    assert playing.push("keepsakes").labels == ["You have no keepsakes yet."]
    playing.push("close").click(4, 4).press("Enter")
    assert playing.labels == ["New keepsake: Key"] and playing.run(130).labels == [
        "Noted in the journal: Yard"
    ]
    playing.press("Enter", wait=40).press("Enter", "Enter").click(3, 1)
    assert playing.press("Enter").labels == ["Below"]
    assert playing.press("ArrowUp").labels == ["Yard", "I woke.", "A key!"]
    assert playing.press("ArrowRight").labels[0] == "Key"
    assert not playing.press("Escape").game.scene.desk.page


def test_an_ending_that_leads_nowhere_is_shown_and_the_game_can_start_again():
    playing = Playing()
    for each in TO_THE_END:
        playing.game.tick(Input(intent=each))
    assert playing.run(300).labels[0] == "Home again"
    assert "A key!" in [each["text"] for each in playing.play.journal()[0][1]]  # though the key is gone
    assert playing.push("again").play.player.map == "first" and playing.game.variables["n"] == 0


def test_a_saved_game_goes_on_at_its_line_after_edits_and_grants_nothing_again():
    playing = Playing().click(4, 4).press("Enter")
    saves.save(playing.game.context)
    later = made({"rules": [rule("start", add("n", 50))]})
    later.put("dialogue", "main", yarn(Other="New.", Gift=f"Ahem.\nWell.\n{GIFT}"))
    game = Game(later.builder.pack(), Start(saved=json.loads(json.dumps(playing.game.context.saved))))
    game.context.leaving = saves.way_back(game.context)
    game.tick(Input())
    assert words_of(game.pack, "", game.context.prompt.line).text == "And listen."
    assert game.scene.play.player.cell == playing.play.player.cell
    assert (game.context.inventory, game.variables["n"]) == ({"key": 1}, 0)


def test_live_edits_keep_the_line_and_free_a_player_who_is_walled_in():
    playing = Playing().click(4, 4).press("Enter")
    assert playing.edit("dialogue", "main", yarn(Gift=f"Ahem.\n{GIFT}")).said == "And listen."
    assert not playing.edit(
        "map", "first", site(spot("in", 0, 0), figure("Ann", 4, 4), spot("bench", 0, 5))
    ).said
    playing.click(2, 2).edit("map", "first", yard(rows=["######"] * 2 + ["####.."] + ["######"] * 3))
    assert playing.play.player.cell == (4, 2)


def test_the_flow_leaves_a_story_and_finds_it_as_it_was():
    nodes = [
        {"name": "tale", "scene": "story:tale", "links": [{"outcome": "away", "to": "film"}]},
        {"name": "film", "scene": "timeline:film", "links": [{"outcome": "done", "to": "tale"}]},
    ]
    flowing = made({"flow": "main"}, flow={"main": {"nodes": nodes}}, timeline={"film": {}})
    assert not flowing.builder.problems()
    recorder = Recorder(flowing.builder.pack())
    for each in TO_THE_END[:-1]:
        recorder.perform(Intent.parse(each))
    before = recorder.game.scene
    recorder.perform(Intent("interact", 3))
    player = recorder.game.scene.play.player
    assert recorder.game.scene is not before and player == before.play.player._replace(random=player.random)
    assert (player.map, player.poses["first", 2].cell) == ("cellar", (0, 5))


def test_a_storys_map_is_played_as_the_story():
    playing = Playing(scene="map:cellar")
    assert (playing.game.context.scene, playing.play.player[:2]) == ("story:tale", ("cellar", (1, 1)))


def test_intents_make_a_replay_that_ends_as_the_core_does(tmp_path):
    pack, intents = made().builder.pack(), list(map(Intent.parse, TO_THE_END))
    (file := tmp_path / "walkthrough.json").write_text(replay_of(pack, intents).to_text())
    game, story = Game(pack), Story(pack, "tale")
    for now in Replay.read(file):
        game.tick(now)
    player, room, _ = story.start()
    for intent in intents:
        player, room, _ = story.apply(player, room, intent)
    assert game.scene.play.player == player and player.ended == "home"
    with pytest.raises(GameError, match="locked"):
        replay_of(pack, [Intent("exit", 3)])


PROJECT = made()
KEYS = "MouseLeft", "Enter", "Escape", "KeyX", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"
PLACES = (4, 4), (5, 0), (0, 5), (3, 3), (0, 3), (-9, 2)


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from(KEYS + PLACES), st.integers(1, 30)), min_size=10, max_size=30))
def test_any_play_replays_to_the_same_state_however_often_it_is_drawn(doings):
    playing = Playing(PROJECT)
    for what, wait in doings:
        playing.press(what, hold=wait // 3 + 1, wait=wait) if what in KEYS else playing.click(
            *what, wait=wait
        )
        playing.loop.frame(overlays=wait < 5)
    again = Game(playing.game.pack)
    for now in playing.loop.replay:
        again.tick(now)
    assert again.state_hash() == playing.game.state_hash()
