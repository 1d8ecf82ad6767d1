import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.game import Game
from engine.core.replay import Start
from engine.graphics.art import font_of
from engine.graphics.compositor import frame_hash
from engine.interface.painter import painter_of
from engine.interface.widgets import Label
from engine.text.breaks import pieces, wrapped
from tests.engine.games import Project, level, sprite, w

BONE = "骨"  # drawn one way in Japan, another in China, and a third in Taiwan
SPOKEN = {code: {"messages": {"k": BONE}} for code in ("en", "ja", "zh-Hans", "zh-TW")}
HUD = {"hud": {"elements": [w("text", text="{text:k}")]}}


@pytest.mark.parametrize(
    "text",
    [
        "Hold |the |well-|built |gate",
        "10\u00a0kg |de |blé !",
        "« Oui » |dit-|il",
        "-5 |to |4–6 |or |.5",
        "「よ|く|やっ|た！」|タ|ワー|だ。",
        "建|造|（3）|座|Tower|塔，|好",
        "과수원을 |지켰습니다.",
        "long\u200b|word",
    ],
)
def test_lines_break_only_where_the_language_allows(text):
    assert "|".join(pieces(text.replace("|", ""))) == text


@given(st.text("ab -城。「가\u00a0\n", max_size=60), st.integers(1, 12))
def test_wrapping_fits_the_room_and_loses_only_spaces(text, room):
    lines = wrapped(text, len, room)
    assert max(map(len, lines)) <= room
    assert "".join(lines).replace(" ", "") == text.replace(" ", "").replace("\n", "")


def test_pixel_text_breaks_by_the_same_rules():
    font = font_of(Project(level()).builder.pack())
    assert font.lines("pay 10\u00a0gold", font.width("pay 10 go")) == ["pay", "10\u00a0gold"]


def smooth(pack, language, text=BONE):
    return (
        painter_of(pack, language).paint([Label((0, 0, 99, 60), text, 48)], 1)[0].images.pixels[0].tobytes()
    )


def test_each_language_gets_its_own_shapes_and_only_used_glyphs_ship():
    pack = Project(level(), {"theme": "t"}, theme={"t": {}}, locale=SPOKEN).builder.pack()
    assert len({smooth(pack, code) for code in ("ja", "zh-Hans", "zh-TW")}) == 3
    assert painter_of(pack, "ja").typeface.lacks("骨日本語城Ж") == "城Ж"
    assert len(pack.to_bytes()) < 100_000


def test_a_game_with_no_theme_or_battle_ships_no_smooth_glyphs():
    assert Project(level(), theme={"spare": {}}, locale=SPOKEN).builder.pack()["outlines"] == {}


def test_a_newly_typed_character_is_baked_and_one_that_no_face_has_is_a_problem():
    project = Project(level(), {"theme": "t", "hud": "hud"}, theme={"t": {}}, screen=HUD)
    project.put("screen", "hud", HUD["hud"] | {"themed": True})
    project.put("locale", "ko", {"messages": {"k": "탑\u202fก"}})
    assert painter_of(project.builder.pack()).typeface.lacks("탑\u202fก") == "ก"
    (problem,) = project.builder.problems()
    assert (problem.file, problem.message[:24]) == ("locales/ko.yaml", "There is no glyph for ก.")


def test_a_themes_font_comes_before_the_storybook_face():
    def letter(**theme):
        project = Project(level(), {"theme": "t"}, theme={"t": theme}, font={"sans": {"source": "cjk"}})
        return smooth(project.builder.pack(), "", "A")

    assert letter(font="sans") != letter()


def test_pixel_text_falls_back_on_noto_in_the_shapes_of_the_language():
    fonts = {"own": {"source": "storybook"}, "far": {"source": "cjk", "size": 24}}
    project = Project(level(), {"font": "own", "hud": "hud"}, font=fonts, locale=SPOKEN, screen=HUD)
    assert any("no glyph" in each.message for each in project.builder.problems())
    project.put("font", "own", fonts["own"] | {"fallbacks": [{"font": "far"}]})
    assert project.builder.problems() == []
    pack = project.builder.pack()
    assert (
        len({frame_hash(Game(pack, Start(language=code)).frame()) for code in ("ja", "zh-Hans", "zh-TW")})
        == 3
    )


def test_a_fallback_for_the_language_is_asked_first_and_a_circle_of_them_ends():
    def drawn(width, *fallbacks):
        return {"sheet": "ink", "characters": BONE, "cell_width": width, "fallbacks": list(fallbacks)}

    wanted = [{"font": "narrow", "languages": "ja, ko"}, {"font": "wide", "languages": "zh-Hant"}]
    fonts = {"own": {"fallbacks": wanted}, "narrow": drawn(3, {"font": "own"}), "wide": drawn(9)}
    ink = sprite() | {"pixels": np.ones((16, 16), np.uint8)}
    pack = Project(level(), font=fonts, sprite={"ink": ink}).builder.pack()
    assert [font_of(pack, "own", code).width(BONE) for code in ("ja", "zh-TW", "en")] == [4, 10, 4]
