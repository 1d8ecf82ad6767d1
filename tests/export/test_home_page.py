"""The home page of a web export, and its pictures."""

import io
from html.parser import HTMLParser

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from engine.content.build import build_folder
from tests.engine.dialogue.talks import picture
from tests.engine.games import Project, actor, at, level, rule, w
from workbench.export import ExportError
from workbench.export.home import home_files
from workbench.export.home.page import files_of
from workbench.export.job import Job
from workbench.model.templates import templates

JOB = Job(lambda *_: None, lambda: False)


class Read(HTMLParser):
    def __init__(self, files):
        super().__init__()
        self.shape, self.texts = [], []
        self.feed(files["home.html"].decode())

    def handle_starttag(self, tag, attributes):
        self.shape.append((tag, [name for name, _ in attributes]))
        self.texts += [value for _, value in attributes]

    def handle_data(self, text):
        self.texts.append(text)


def opened(files, stem):
    return next(Image.open(io.BytesIO(files[name])) for name in files if name.startswith(f"home/{stem}."))


@pytest.mark.parametrize("name", ["story", "dungeon", "defense"])
def test_a_game_gets_the_same_different_pictures_every_time_with_no_setting_up(name):
    pack = build_folder(templates()[name].folder)
    files = home_files(pack, JOB)
    assert files == home_files(pack, JOB)
    shots = [each for each in files if "screenshot" in each]
    assert len({files[each] for each in shots}) >= 3 and set(shots) <= set(Read(files).texts)
    sizes = [opened(files, each).size for each in ("thumbnail", "social", "icon")]
    assert sizes == [(630, 500), (1200, 630), (256, 256)]


def test_the_designer_picks_the_moments_and_only_actions_in_use_are_listed():
    shots = [{"scene": "map:first", "ms": ms, "caption": f"At {ms}"} for ms in (0, 1000)]
    hero = actor(rule(w("press", action="jump"), w("add", variable="n")), sprite="red")
    made = Project(
        level(at("hero"), rules=[rule("start", w("wait", ms=500), w("remove", who="actor:hero"))]),
        {"icon": "red", "page": {"screenshots": shots, "address": "https://example.org/game"}},
        actor={"hero": hero},
        sprite={"red": picture(16, 16, idle=(200, 0, 0))},
    )
    files = files_of(made.builder.pack())
    stems = "screenshot-1", "screenshot-2", "icon"
    reds = [(np.asarray(opened(files, each))[..., :3] == (200, 0, 0)).all(2).sum() for each in stems]
    assert reds == [48 * 48, 0, 256 * 256]
    texts = Read(files).texts
    assert {"At 1000", "Jump", "Space", "https://example.org/game/home/social.jpg"} <= set(texts)
    assert "Action" not in texts


def test_a_chosen_scene_that_cannot_be_played_says_why():
    endless = rule("start", w("while", if_=[], do=[w("add", variable="n")]))
    made = Project(level(rules=[endless]), {"page": {"screenshots": [{"scene": "map:first"}]}})
    with pytest.raises(ExportError, match=r"home page could not be made.*first"):
        home_files(made.builder.pack(), JOB)


def saying(text):
    page = dict.fromkeys(("tagline", "description", "author", "play"), text)
    page["screenshots"] = [{"scene": "map:first", "ms": 0, "caption": text}]
    return Read(files_of(Project(level(), {"name": text, "page": page}).builder.pack()))


@settings(max_examples=8)
@given(st.text("<>/\"'&;$ a{}-!", min_size=1, max_size=30).filter(str.strip))
@example('"></title></style></script><script>alert(1)</script><img src=x onerror=alert(1)> $name &amp;')
@example("十月五十三日" * 40)
def test_a_games_text_stays_text(text):
    hostile = saying(text)
    assert hostile.shape == saying("Plain").shape
    assert hostile.texts.count(text) == 11
