"""The dialogue box, by keys, pad and mouse."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.game import Game
from engine.core.replay import Start
from tests.engine.dialogue.talks import Sitting, picture

LONG = " ".join(f"word{number}" for number in range(70))
THEMED = {"game": {"theme": "oak", "width": 960, "height": 540}, "theme": {"oak": {}}}
LOOKS = pytest.mark.parametrize("look", [{}, THEMED], ids=["pixels", "themed"])
RED, GREEN = (200, 0, 0), (0, 200, 0)
MENU = (
    "Ann: Which?\n-> Locked <<if false>>\n"
    + "".join(f"-> Number {n}\n    <<set $n to {n}>>" + "\n" for n in range(1, 15))
    + "Done."
)


def count(pixels, color):
    return int((pixels[..., :3] == color).all(axis=2).sum())


def test_a_line_is_typed_out_and_the_first_press_completes_it():
    s = Sitting("Ann: Hello there, traveller.\nBo: Hi.")
    early, typed = s.pixels(), s.wait(10).view.typed
    assert 0 < typed < len(s.said)
    assert (s.pixels() != early).any()
    assert (s.press("Enter").said, s.view.typed) == ("Hello there, traveller.", 23)
    assert (s.press("Enter").said, s.view.layout.speech.title) == ("Hi.", "Bo")


def test_a_pause_holds_the_typing_for_its_time():
    s = Sitting("Well[pause=1000/], no.").wait(50)
    assert s.view.typed == 4
    assert s.wait(30).view.typed == 9


@LOOKS
def test_a_long_line_is_paged_and_loses_no_word(look):
    s, seen = Sitting(f"Ann: {LONG}\nNext.", **look), []
    while s.said == LONG:
        seen += [row.text for row in s.press("Enter").view.rows]
        assert all(row.edges[-1] <= s.view.sheet.area[2] for row in s.view.rows)
        s.press("Enter")
    assert len(seen) > 3
    assert " ".join(seen) == LONG


@LOOKS
def test_each_kind_of_markup_looks_different_and_only_some_move(look):
    pictures = {}
    for name in ("b", "i", "u", "color=red", "color=0f0", "wave", "shake", "unknown"):
        s = Sitting(f"[{name}]Mumbling away[/]", **look).press("Enter")
        x, y, width, height = s.view.sheet.area
        first, later = (s.wait(5).pixels()[y : y + height // 2, x : x + width // 2] for _ in range(2))
        assert (first != later).any() == (name in ("wave", "shake"))
        pictures[name] = first.tobytes()
    assert len(set(pictures.values())) == len(pictures)


def test_a_tag_picks_the_portraits_expression_and_a_stranger_has_none():
    s = Sitting(
        "ANN: One.\nAnn: Two. #happy\nZed: Three. #happy",
        character={"ann": {"portrait": "face", "title": "Lady Ann {n}"}},
        sprite={"face": picture(32, 32, idle=RED, happy=GREEN)},
    )
    assert s.view.layout.speech.title == "Lady Ann 0"
    shown = [(count(pixels := s.read(lines).pixels(), RED), count(pixels, GREEN)) for lines in (0, 1, 1)]
    assert [(bool(red), bool(green)) for red, green in shown] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_keys_and_pad_pass_over_disabled_options_and_scroll_to_the_last():
    s = Sitting(MENU).read()
    assert (s.said, s.context.prompt.focus) == ("Which?", 1)
    assert 14 not in s.view.options()
    assert 14 in s.press("PadUp", pad=1).view.options()
    assert s.press("ArrowUp").press("PadA", pad=1).game.variables["n"] == 13


@LOOKS
def test_the_mouse_picks_an_option_after_scrolling_but_not_a_disabled_one(look):
    s = Sitting(MENU, **look)
    s.click(s.view.layout.page).click(s.view.layout.page)
    assert s.click(s.view.options()[0]).context.prompt.options
    while "later" in s.view.arrows():
        s.click(s.view.arrows()["later"])
    assert (s.click(s.view.options()[14]).said, s.game.variables["n"]) == ("Done.", 14)


@LOOKS
def test_dragging_selects_words_to_copy_and_does_not_go_on(look):
    s = Sitting("Ann: The code is 4711, mind.\nNext.", **look).press("Enter")
    (x, y, *_), edges = s.view.sheet.area, s.view.rows[0].edges
    plain = s.pixels()
    s.drag((x + edges[12], y + 3), (x + edges[16], y + 3))
    assert (s.pixels() != plain)[y + 3, x + edges[12] : x + edges[16]].any()
    s.shell.key("ControlLeft", True)
    assert s.press("KeyC").shell.take_copied() == "4711"
    assert (s.use("copy").shell.take_copied(), s.said) == ("4711", "The code is 4711, mind.")


def test_the_history_has_lines_and_choices_and_takes_the_keys_while_it_is_open():
    s = Sitting("".join(f"Ann: Line {n}.\n" for n in range(30)) + "-> Yes\nEnd.").read(31).press("ArrowUp")
    assert [row.text for row in s.view.rows][-3:] == ["Ann: Line 29.", "> Yes", "End."]
    s.shell.scroll(20)
    assert s.view.rows[0].text == "Ann: Line 0."
    assert (s.press("Escape").view.history, s.said, s.shell.done) == (None, "End.", False)


def test_auto_goes_on_by_itself_and_waits_at_a_choice():
    s = Sitting("One.\nTwo.\n-> A\n-> B").press("ArrowRight", "ArrowRight", "Enter")
    assert len(s.wait(400).context.prompt.options) == 2


def test_a_line_that_comes_twice_running_is_read_twice():
    s = Sitting("Again.\n<<set $n += 1>>\n<<if $n < 99>>\n<<jump Start>>\n<<endif>>").read(2)
    assert (s.game.variables["n"], len(s.context.heard)) == (2, 2)


def test_a_translation_has_its_own_plurals_and_colons_and_the_pseudo_locale_covers_the_rest():
    words = 'Ojo: {0} [plural value={0} one="jabłko" few="jabłka" many="jabłek"/]'
    kinds = THEMED | {
        "game": THEMED["game"] | {"language": "en"},
        "locale": {"en": {}, "pl": {"lines": {"a": words}}},
    }
    said = "Ann: {$n + 3} apples #line:a\n{$n + 3} more #line:b\nAnn: {$n + 3} apples #shadow:a"
    s = Sitting(said, start={"language": "pl"}, **kinds)
    assert (s.view.layout.speech.title, s.said) == ("Ann", "Ojo: 3 jabłka")
    assert s.view.layout.look.width("ł") != s.view.layout.look.width("\u0e01")  # it has a glyph
    assert [s.read().said, s.read().said] == ["3 more", "Ojo: 3 jabłka"]
    assert s.begin(Start("dialogue:talk", language="pseudo")).said == "[3 àpplés~~]"


_DEEDS = st.sampled_from(
    ["Enter", "Enter", "ArrowUp", "ArrowDown", "ArrowLeft", "Space", "MouseLeft", 9]
) | st.tuples(st.integers(0, 319), st.integers(0, 199))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(_DEEDS, min_size=10, max_size=60))
def test_a_recording_gives_the_same_state_in_any_language_and_look(deeds):
    said = f"Ann: Hi. #line:a\n{MENU}\n<<if $n < 99>>\n<<jump Start>>\n<<endif>>"
    languages = {"locale": {"en": {}, "ca": {"lines": {"a": LONG}}}}
    s = Sitting(said, game={"language": "en"}, **languages)
    for deed in deeds:
        s.press(deed) if isinstance(deed, str) else s.point(*deed) if deed != 9 else s.wait(9)
    other = Sitting(said, game={"language": "en", "width": 200, "height": 400, "typing": 0}, **languages)
    game = Game(other.game.pack, Start("dialogue:talk", language="ca"))
    for now in s.loop.replay:
        game.tick(now)
    assert game.frame().width == 200
    assert game.state_hash() == s.game.state_hash()


@pytest.mark.parametrize("size", [(64, 64), (160, 144), (256, 600)])
def test_the_box_can_be_used_in_a_game_of_any_size(size):
    s = Sitting(
        f"Somebody with a long name: [b]{LONG[:60]}[/b]\n{MENU}",
        game=dict(zip(("width", "height"), size, strict=True)),
    )
    assert np.ptp(s.press("ArrowUp").pixels()[..., :3]) > 100
    assert s.press("Enter").read(3).said == "Done."


@pytest.mark.parametrize(("place", "across"), [("center", 480), ("left", 230), ("right", 730)])
def test_options_keep_clear_of_whoever_stands_there(place, across):
    cast = {"character": {"ann": {"standing": "ann"}}, "sprite": {"ann": picture(40, 100, calm=RED)}}
    s = Sitting(f"<<enter ann {place}>>\n-> Stay here with me\n-> Go", **cast, **THEMED).wait(60)
    assert [x > across + 80 or x + width < across - 80 for x, _, width, _ in s.view.options().values()] == [
        True
    ] * 2
