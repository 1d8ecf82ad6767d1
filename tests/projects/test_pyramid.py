"""The Pyramid sample, from its logo to its credits."""

import json
import subprocess

import pytest

from engine.content.build import build_folder
from engine.content.kinds.map import objects
from engine.core.game import Game
from engine.core.input import Controls
from engine.core.replay import Start
from engine.flow.cheats import Speller
from engine.graphics.compositor import frame_hash
from engine.shell.words import strings_for
from tests.projects import shipped
from tests.projects.bots import cells, routes
from tests.projects.command import STALE, playbench
from tests.projects.shipped import replay_file
from workbench.export import export_game
from workbench.model.templates import templates

PYRAMID = templates()["pyramid"].folder
LEVELS = [f"level {number}" for number in range(1, 7)]


@pytest.fixture(scope="module")
def pack():
    return build_folder(PYRAMID)


class Player:
    """Someone at the keyboard."""

    def __init__(self, pack, scene="", **start):
        self.game, self._controls, self._speller = (
            Game(pack, Start(scene, **start)),
            Controls(pack.game),
            Speller(),
        )

    def wait(self, ticks):
        for _ in range(ticks):
            code = self._speller.code(self._controls.take_strokes(), {}, self.game.pack)
            self.game.tick(self._controls.next_input()._replace(cheat=code))

    def hold(self, key, ticks):
        self._controls.key(key, True)
        self.wait(ticks)
        self._controls.key(key, False)

    def tap(self, *keys):
        for key in keys:
            self.hold(key, 1)
            self.wait(1)

    def reach(self, scene, within=900):
        """Waits for a scene, and for its transition to end."""
        for _ in range(within):
            if self.game.scene.name == scene and not self.game.transition:
                return
            self.wait(1)
        pytest.fail(f"The game is at “{self.game.scene.name}”, not “{scene}”.")

    def skip(self, *scenes):
        for scene in scenes:
            self.reach(scene)
            self.tap("Escape")

    def __getitem__(self, variable):
        return self.game.shown_variables()[variable]


def placed(pack, level):
    return [each for _, each in objects(pack["map"][level]) if each["type"] == "actor"]


def tombs(pack, levels, holding):
    return sum(each["overrides"].get("state") == holding for level in levels for each in placed(pack, level))


@pytest.mark.parametrize("name", ["finish", "guide"])
def test_a_winning_replay_starts_at_the_logo_and_types_no_cheat(name):
    replay = shipped.replay("pyramid", name)
    assert replay.start == Start()
    assert not any(each.cheat for each in replay)


def test_the_explorer_wins_every_diamond_by_way_of_the_treasury(pack, tmp_path):
    end = playbench("run", PYRAMID, "--replay", replay_file(tmp_path, "pyramid"))
    assert (end["scene"], end["variables"]["guide"]) == ("credits", False), STALE
    hidden = tombs(pack, [*LEVELS, "treasury"], "diamond")
    assert end["variables"]["diamonds"] == hidden > tombs(pack, LEVELS, "diamond")
    assert all(f" {hidden} " in each["messages"]["ending.diamonds"] for each in pack["locale"].values())


def test_the_guide_wins_too_poor_for_the_treasury_and_the_export_agrees(pack, tmp_path):
    options = ["--replay", replay_file(tmp_path, "pyramid", "guide")]
    end = playbench("run", PYRAMID, *options)
    assert (end["scene"], end["variables"]["guide"]) == ("credits", True), STALE
    assert end["variables"]["money"] < 4000
    executable = export_game(pack, tmp_path / "out").executable
    assert json.loads(subprocess.check_output([executable, "--headless", *options], env={"PATH": ""})) == end


@pytest.mark.parametrize(("money", "scene"), [(3799, "banner"), (3800, "secret banner")])
def test_the_treasury_opens_at_4000_counting_the_200_for_the_door(pack, money, scene):
    player = Player(pack, "level 3", variables={"money": money, "key": True})
    player.hold("ArrowUp", 10)
    player.reach(scene)


def test_left_alone_it_comes_to_the_title_by_one_of_three_intros(pack):
    pictures = set()
    for seed in range(8):
        player = Player(pack, "intro", seed=seed)
        player.wait(60)
        pictures.add(frame_hash(player.game.frame()))
    assert len(pictures) == 3
    Player(pack).reach("title")


def test_the_story_waits_for_the_reader_at_each_slide(pack):
    player = Player(pack, "story")
    for _ in range(3):
        player.wait(600)
        assert player.game.scene.name == "story"
        player.tap("Enter")
    player.reach("level 1", within=300)


def test_the_guide_outruns_the_explorer_but_has_fewer_flares(pack):
    def start(*keys):
        player = Player(pack, "title")
        player.tap(*keys, "Enter")
        player.skip("story", "banner")
        player.reach("level 1")
        player.hold("ArrowRight", 60)
        return cells(player.game.scene.world, "player")[0][0], player["flares"]

    assert start() == (14, 3)
    assert start("ArrowDown", "ArrowDown", "Enter", "ArrowUp", "ArrowUp") == (15, 1)


def test_being_caught_ends_the_game_and_trying_again_starts_the_level_afresh(pack):
    player = Player(pack, "story", variables={"lives": 1})
    player.skip("story", "banner")
    player.reach("death", within=60 * 60)
    player.reach("game over")
    assert player["lives"] == 0
    player.tap("Enter")
    player.reach("level 1")
    assert player["lives"] == 1


def test_continue_comes_back_to_the_last_level_as_the_same_hero(pack):
    player = Player(pack, "level 1", variables={"guide": True, "key": True})
    player.hold("ArrowUp", 10)
    player.reach("level 2")
    later = Player(pack, "title", saved=player.game.context.saved)
    later.tap("ArrowDown", "Enter")
    later.reach("level 2")
    assert (later["guide"], later["money"], later["key"], later["flares"]) == (True, 200, False, 1)


@pytest.mark.parametrize("key", ["Enter", "Escape"])
def test_the_pause_screen_stops_the_mummies(pack, key):
    player = Player(pack, "level 1")
    player.wait(160)
    player.tap(key)
    before = cells(player.game.scene.world, "tag:mummy")
    player.wait(120)
    assert cells(player.game.scene.world, "tag:mummy") == before
    player.tap(key)
    player.wait(120)
    assert cells(player.game.scene.world, "tag:mummy") != before


@pytest.mark.parametrize(
    ("code", "variable", "value"), [("ANKH", "lives", 5), ("MIDAS", "money", 4000), ("SESAME", "key", True)]
)
def test_a_cheat_works_when_its_last_letter_is_typed(pack, code, variable, value):
    player = Player(pack, "level 1")
    player.tap(*(f"Key{letter}" for letter in code[:-1]))
    assert player[variable] != value
    player.tap(f"Key{code[-1]}")
    assert player[variable] == value


def test_a_tomb_opens_only_once_it_has_been_walked_all_round(pack):
    player = Player(pack, "level 1")
    for key, ticks in (("ArrowLeft", 12), ("ArrowDown", 49), ("ArrowRight", 37)):
        player.hold(key, ticks)
    assert player["diamonds"] == 0
    player.hold("ArrowUp", 50)
    player.hold("ArrowLeft", 14)
    assert (player["diamonds"], player["money"]) == (1, 500)


@pytest.mark.parametrize(("language", "word"), [("en", "Locked!"), ("ca", "Tancada!")])
def test_the_exit_says_for_a_while_that_it_is_locked(pack, language, word):
    player = Player(pack, "level 1", language=language)
    player.hold("ArrowUp", 30)
    assert player["news"].startswith(word)
    player.wait(60 * 7 - 40)
    assert player.game.scene.name == "level 1"
    player.wait(60 * 8)
    assert player["news"] == ""


@pytest.mark.parametrize("scene", ["title", "story", "node:banner 2", "treasury", "game over", "ending"])
def test_a_scene_reads_differently_in_catalan_and_plays_the_same(pack, scene):
    english, catalan = (Player(pack, scene, language=language) for language in ("en", "ca"))
    for player in (english, catalan):
        player.wait(120)
    assert frame_hash(english.game.frame()) != frame_hash(catalan.game.frame())
    assert english.game.state_hash() == catalan.game.state_hash()


def test_the_options_menu_is_in_catalan_too(pack):
    assert strings_for({"map"}).keys() <= pack["locale"]["ca"]["messages"].keys()


@pytest.mark.parametrize("level", [*LEVELS, "treasury"])
def test_a_level_has_one_key_and_all_its_dust_can_be_reached(pack, level):
    assert tombs(pack, [level], "key") == 1
    world = Game(pack, Start(level)).scene.world
    assert set(cells(world, "actor:dust")) <= set(routes(world, cells(world, "player")))


def test_each_level_is_hunted_harder_than_the_last(pack):
    def pace(level):
        states = (pack["actor"][each["actor"]]["states"] for each in placed(pack, level))
        return sum(each["hunting"]["parts"]["chase"]["speed"] for each in states if "hunting" in each)

    paces = [pace(level) for level in LEVELS]
    assert paces == sorted(set(paces))
