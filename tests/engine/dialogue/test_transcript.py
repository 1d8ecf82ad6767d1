"""The dialogue box as text, for hosts that lay their own over it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.replay import Start
from engine.graphics.frame import Windowed
from engine.hosts import headless
from engine.shell.transcript import announcements, box_text, open_box
from tests.engine.dialogue.talks import Sitting
from tests.engine.dialogue.test_box import LONG, LOOKS, MENU, THEMED
from tests.engine.dialogue.test_talking import TALK, film, in_a_battle, on_a_map
from tests.engine.games import rule, w


def text_of(s):
    return box_text(s.shell, open_box(s.shell))


def ask(s, on, pressed=True):
    s.game.reader.ask(on, pressed)
    return s.wait(2)


@LOOKS
def test_the_pages_of_a_long_line_lose_no_word_and_lie_where_they_are_drawn(look):
    s, read = Sitting(f"Ann: [b]{LONG}[/b]\nNext.", **look), ""
    while s.said == LONG:
        box = text_of(s)
        assert box["speaker"]["text"] == "Ann"
        assert [sum(width for _, width in row) for row in box["rows"]] == [r.edges[-1] for r in s.view.rows]
        read += "".join(word for row in box["rows"] for word, _ in row)
        ask(ask(s, "text"), "text")
    assert (read, text_of(s)["speaker"]) == (LONG, None)


def test_an_option_out_of_sight_can_be_reached_and_a_locked_one_cannot_be_picked():
    s = Sitting(MENU).read()
    first, *_, last = text_of(s)["options"]
    assert (first["enabled"], last["text"], last["rect"]) == (False, "Number 14", None)
    assert ask(s, 0).context.prompt.options
    assert text_of(ask(s, 14, pressed=False))["options"][14]["rect"]
    assert announcements(s.shell) == ("", "Number 14")
    assert (ask(s, 14).said, s.game.variables["n"]) == ("Done.", 14)


def test_a_second_press_never_answers_a_question_that_has_not_been_seen():
    s = Sitting("-> A\n-> B\n<<set $n to 1>>\n-> C\n-> D")
    for _ in range(2):
        s.game.reader.ask(0)
    assert [each["text"] for each in text_of(s.wait(10))["options"]] == ["C", "D"]


def test_the_menu_hides_the_box_and_is_announced():
    s = Sitting("Ann: Hi.").press("F12")
    assert (open_box(s.shell), announcements(s.shell)) == (None, ("Options.", "Resume"))


@settings(max_examples=20)
@given(
    st.lists(
        st.sampled_from(["Enter", "ArrowDown", "ArrowUp", "text", "history", "close", 1, 9]), max_size=14
    )
)
def test_reading_changes_nothing_and_what_is_pressed_replays(steps):
    read, unread = Sitting(MENU), Sitting(MENU)
    for step in steps:
        for s in (read, unread):
            s.press(step) if str(step)[0].isupper() else ask(s, step)
        announcements(read.shell)
        if open_box(read.shell):
            text_of(read)
    replayed = headless.run(read.game.pack, read.loop.replay)
    assert read.game.state_hash() == unread.game.state_hash() == replayed.state_hash()


def in_3d():
    s = in_a_battle(Start("battle:fight"), rules=[rule("start", TALK)])
    s.game.scene.draw = lambda *_: [Windowed((1280, 720), [])]
    return s


SCENES = {
    "map": lambda: on_a_map("Ann: One."),
    "novel": lambda: Sitting("Ann: One.", **THEMED),
    "timeline": lambda: Sitting("Ann: One.", "timeline:film", timeline={"film": film(TALK)}),
    "screen": lambda: Sitting(
        "Ann: One.", "screen:menu", screen={"menu": {"elements": [w("button", do=[TALK])]}}
    ).press("Enter"),
    "battle": lambda: in_a_battle(Start("battle:fight"), rules=[rule("start", TALK)]),
    "battle in 3D": in_3d,
}


@pytest.mark.parametrize("kind", SCENES)
def test_every_kind_of_scene_gives_its_line_in_the_frames_own_pixels(kind):
    s = SCENES[kind]().wait(30)
    frame, box = s.shell.frame(), text_of(s)
    assert (box["size"], [word for word, _ in box["rows"][0]]) == ((frame.width, frame.height), ["One."])
    assert ask(s, "text").said is None
