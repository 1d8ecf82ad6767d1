"""The Chronicle sample and the templates `story` and `novel`."""

import json
import subprocess
from functools import cache

import pytest

from engine.content.build import build_folder
from engine.dialogue.conversation import words_of
from engine.graphics.layers import draw_layer
from engine.scenes.story.core import Story
from engine.scenes.story.state import NEXT, Intent
from tests.projects.command import playbench
from workbench.export import export_game
from workbench.model.line_ids import ids_of
from workbench.model.templates import templates

FOLDERS = {name: templates()[name].folder for name in ("chronicle", "story", "novel")}


@cache
def chronicle():
    return build_folder(FOLDERS["chronicle"])


class Reader:
    """Plays by the names of figures and maps, and by the first words of options."""

    def __init__(self):
        self.story = Story(chronicle(), "chronicle")
        self.player, self.room, self.receipt = self.story.start()
        self.intents = []

    def _do(self, intent):
        self.player, self.room, self.receipt = self.story.apply(self.player, self.room, intent)
        assert not self.receipt.refusal, self.receipt.refusal
        self.intents.append(intent)
        if self.player.turn.line:
            self._do(NEXT)

    @property
    def options(self):
        offered = enumerate(self.player.turn.options)
        return {words_of(chronicle(), "", each).text: n for n, each in offered if each.enabled}

    def _offered(self, kind, things, field):
        intents = self.story.available(self.player, self.room)
        return {things[each.a].data[field]: each for each in intents if each.kind == kind}

    @property
    def exits(self):
        return self._offered("exit", self.story.site(self.player.map).exits, "map")

    def go(self, *maps):
        for name in maps:
            self._do(self.exits[name])

    def meet(self, name, *choices):
        self._do(self._offered("interact", self.story.site(self.player.map).figures, "name")[name])
        for words in choices:
            (number,) = (n for text, n in self.options.items() if text.startswith(words))
            self._do(Intent("choose", number))


def at_the_hives(ink="Bramble", rank="Good afternoon, Commodore"):
    reader = Reader()
    reader.meet("Tib", "The fifty-third", "It will be")
    reader.go("square")
    reader.meet("Bettany")
    reader.meet("marrow stand")
    reader.meet("Bunce", "It's a very good likeness")
    reader.go("orchard", "mill")
    reader.meet("Gall")
    reader.go("orchard")
    for name in ("sluice", "bramble", "split oak"):
        reader.meet(name)
    reader.go("mill")
    reader.meet("Gall", ink)
    reader.go("orchard")
    reader.meet("Commodore", rank)
    reader.go("wood")
    reader.meet("Sorrel", "Where is", "What is he like", "I should")
    return reader


def in_the_study(ink, *bargain):
    reader = at_the_hives(ink)
    reader.meet("blue hive")
    reader.meet("red hive")
    reader.meet("yellow hive", "Ambrose is dying")
    reader.go("tor")
    reader.meet("Rime", *bargain, "I need to get through", "Good evening")
    reader.go("garden")
    reader.meet("Ambrose", "It's the fifty-third", "Are you frightened")
    reader.go("study")
    return reader


ENDINGS = [
    ("november", ["Iron"], ["Ambrose has", "Kept her. And"]),
    ("filed", ["Iron"], ["I have a warrant", "Write it"]),
    ("october", ["Bramble"], ["Ambrose has", "Kept her for ever", "I understand"]),
    ("thirty-second", ["Bramble", "Could you be late", "Turn the"], ["Ambrose has", "Asked for"]),
]


@pytest.mark.parametrize(("ending", "before", "choices"), ENDINGS)
def test_each_ending_can_be_played_to(ending, before, choices):
    reader = in_the_study(*before)
    reader.meet("Edda", *choices)
    assert reader.player.ended == reader.player.variables["ending"] == ending
    assert reader.room.variables == {"sluice_open": True, "beacon_lit": False}


def test_the_ink_chosen_in_the_second_chapter_closes_an_ending_in_the_fourth():
    reader = in_the_study("Iron", "Could you be late")
    reader.meet("Edda", "Ambrose has")
    assert [text[:8] for text in reader.options] == ["Kept her", "Kept her", "I can't "]


def test_not_listening_to_the_ferryman_costs_a_keepsake():
    assert at_the_hives().player.inventory.get("seed cake")
    assert not at_the_hives("Iron", "Good afternoon, Captain").player.inventory.get("seed cake")


def test_the_hives_keep_the_way_shut_if_they_are_knocked_on_out_of_order():
    reader = at_the_hives()
    for color in ("blue", "yellow", "red", "yellow"):
        reader.meet(f"{color} hive")
    assert (reader.options, list(reader.exits)) == ({}, ["orchard"])


def test_the_sky_fills_the_screen_and_stays_still_wherever_the_camera_is():
    level = chronicle()["map"]["landing"]
    for camera in ((-40, -160), (200, 90)):
        (sky,) = draw_layer(chronicle(), level, level["layers"][0], (*camera, 960, 540), 0)
        assert (sky.x.tolist(), sky.y.tolist()) == ([0], [0])


@pytest.mark.parametrize("name", FOLDERS)
def test_every_line_has_an_id(name):
    files = [each.read_text(encoding="utf-8") for each in FOLDERS[name].glob("dialogues/*.yarn")]
    ids = [own for each in files for _, own in ids_of(each.split("\n"))]
    assert ids and all(ids)


def walkthrough(name, file):
    found = playbench("check", FOLDERS[name], "--walkthrough", file)
    assert (found["problems"], found["proof"]["verdict"]) == ([], "sound")
    return ["--replay", file]


@pytest.mark.parametrize("name", ["story", "novel"])
def test_a_template_is_proved_sound_with_no_warnings(name, tmp_path):
    assert playbench("run", FOLDERS[name], *walkthrough(name, tmp_path / "way.json"))["tick"] > 0


def test_the_generated_walkthrough_finishes_the_exported_chronicle(tmp_path):
    options = walkthrough("chronicle", tmp_path / "way.json")
    executable = export_game(chronicle(), tmp_path / "out").executable
    end = json.loads(subprocess.check_output([executable, "--headless", *options], env={"PATH": ""}))
    assert end["scene"] == "the end"
    assert end["variables"]["ending"] in ("november", "filed", "october", "thirty-second")
