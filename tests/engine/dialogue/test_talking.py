"""Conversations in the midst of scenes, and as scenes of their own."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core import serial
from engine.core.context import Destination
from engine.core.replay import Start
from engine.flow import earnings
from engine.graphics.frame import Windowed
from engine.hosts.storage import UserFolder
from engine.shell.profile import Profile
from tests.engine.battles import battle_project
from tests.engine.dialogue.talks import Sitting, picture, yarn
from tests.engine.dialogue.test_box import GREEN, RED, count
from tests.engine.games import JUMPER, actor, add, at, level, rule, w

TALK = w("talk", dialogue="talk")
BLUE = 0, 0, 200
STAGE = {
    "character": {"ann": {"standing": "ann"}, "bo": {"standing": "bo"}},
    "sprite": {
        "ann": picture(20, 180, idle=RED, happy=GREEN),
        "bo": picture(20, 180, idle=(200, 200, 0)),
        "hall": picture(32, 20, idle=BLUE),
    },
}


def on_a_map(said, **kinds):
    first = level(at("hero"), rules=[rule("start", TALK, add("m"))])
    return Sitting(said, "map:first", first, actor={"hero": actor(JUMPER)}, **kinds)


def test_a_map_stands_still_and_its_rule_goes_on_afterwards():
    s = on_a_map("Ann: One.\n<<wait 0.5>>\n<<add n>>\nAnn: Two.")
    before = serial.digest(s.game.scene.state())
    assert (s.read().wait(20).said, s.game.variables) == (None, {"n": 0, "m": 0})
    assert (s.wait(12).said, s.game.variables) == ("Two.", {"n": 1, "m": 0})
    assert serial.digest(s.game.scene.state()) == before
    assert (s.read().wait().said, s.game.variables["m"]) == (None, 1)


def test_a_screens_button_talks_and_the_screen_comes_back():
    menu = {"elements": [w("button", text="Ask", do=[TALK, add("m")])]}
    s = Sitting("Ann: One.", "screen:menu", screen={"menu": menu}).press("Enter").wait(20)
    assert (s.said, s.game.variables["m"]) == ("One.", 0)
    s.read().wait(3)
    assert (s.said, s.game.variables["m"], [each["name"] for each in s.context.screens]) == (
        None,
        1,
        ["menu"],
    )


def in_a_battle(scene, stage=None, **battle):
    s = Sitting("Ann: One.")
    s.project = battle_project(game={"width": 480, "height": 270}, **battle)
    s.project.put("dialogue", "talk", yarn("Ann: One."))
    s.project.put("campaign", "war", {"combat": "rules", "stages": [{"battle": "fight"} | (stage or {})]})
    return s.begin(scene)


@pytest.mark.parametrize("when", ["start", "wave", w("timer", ms=100), w("press", action="action")])
def test_a_battle_stands_still_for_a_briefing(when):
    s = (
        in_a_battle(Start("battle:fight"), rules=[rule(when, TALK, add("m"), once=True)])
        .press("KeyX")
        .wait(20)
    )
    tick = s.game.scene.match.battle.tick
    assert (s.wait(20).said, s.game.variables["m"], s.game.scene.match.battle.tick) == ("One.", 0, tick)
    s.click(s.view.layout.page).wait(3)
    assert (s.said, s.game.variables["m"]) == (None, 1)


def test_a_campaign_talks_after_a_stage_is_won():
    s = in_a_battle(Start("campaign:war"), {"do": [TALK, add("m")]})
    earnings.owe(s.context, "fight")
    s.context.leaving = Destination("war", {"side": "us", "battle": "fight", "won": True}, kind="campaign")
    assert (s.wait(20).said, s.game.variables["m"]) == ("One.", 0)
    assert s.read().wait(3).game.variables["m"] == 1


def test_over_a_picture_of_the_windows_size_the_box_has_that_size_too(monkeypatch):
    s = in_a_battle(Start("battle:fight"), rules=[rule("start", TALK)]).wait(30)
    monkeypatch.setattr(s.game.scene, "draw", lambda *_: [Windowed((1280, 720), [])])
    assert s.pixels().shape[:2] == (720, 1280)
    assert s.view.layout.page[2] > 1000
    assert s.use("history").view.history


def film(*effects):
    return {
        "length": 200,
        "skippable": False,
        "tracks": [w("effects", keys=[{"at": 50, "do": list(effects)}, {"at": 150, "do": [add("m")]}])],
    }


@pytest.mark.parametrize("scene", ["timeline:film", "map:first"])
def test_a_timeline_waits_for_a_conversation_as_a_scene_and_as_a_cutscene(scene):
    first = level(rules=[rule("start", w("cutscene", timeline="film"))])
    s = Sitting("Ann: One.", scene, first, timeline={"film": film(TALK)}).wait(60)
    assert (s.said, s.game.variables["m"]) == ("One.", 0)
    assert s.read().wait(20).game.variables["m"] == 1


def test_a_conversation_waits_for_the_cutscenes_and_screens_that_it_brings_up():
    shop = {"pauses": True, "elements": [w("button", text="Leave", do=[w("close")])]}
    s = Sitting(
        "<<cutscene film>>\n<<open shop>>\nAnn: {$m}", timeline={"film": film(add())}, screen={"shop": shop}
    )
    assert s.wait(60).said is None
    assert s.press("Enter").wait().said == "1"


@pytest.mark.parametrize(
    ("edited", "shown"),
    [
        ("New.\nNewer.\nOne.\nTwo, changed. #line:b\nThree.", "Two, changed."),
        ("New.\nOne.\nThree.", "Three."),
        ("One.\n<<jump Other>>", "Elsewhere."),
    ],
)
def test_a_live_edit_and_an_old_save_go_on_at_the_same_line(edited, shown):
    s = Sitting("One.\nTwo. #line:b\nThree.").read().use("save").press("Enter")
    assert s.edit("dialogue", "talk", yarn(edited, Other="Elsewhere.")).said == shown
    assert continued(s).said == shown


def continued(s):
    """In a new run, from what was saved."""
    saved = s.context.saved
    s.project.put("screen", "title", {"elements": [w("button", text="Go on", do=[w("continue")])]})
    return s.begin(Start("screen:title", saved=saved)).press("Enter").wait()


def test_a_save_in_a_detour_on_a_map_goes_on_there_and_repeats_no_command():
    s = on_a_map(yarn("<<detour Aside>>\nBack.", Aside="One.\n<<add n>>\n<<save>>\nTwo.")).read()
    assert [continued(s).said, s.read().said, s.game.variables["n"]] == ["Two.", "Back.", 1]


@pytest.mark.parametrize("when", ["start", w("timer", ms=50)])
def test_the_rule_that_started_a_saved_conversation_goes_on_once_after_it(when):
    first = level(rules=[rule(when, TALK | {"node": "Before"}, TALK, add("m"), once=True)])
    s = Sitting(yarn("<<save>>\nOne.", Before="Zero."), "map:first", first).wait(5).read().wait(3)
    assert (continued(s).wait(3).said, s.game.variables["m"]) == ("One.", 0)
    assert (s.read().wait(20).said, s.game.variables["m"]) == (None, 1)


def test_deleting_the_node_ends_its_conversation():
    s = on_a_map(yarn("<<jump Gone>>", Gone="One."))
    assert s.edit("dialogue", "talk", yarn("Other.")).wait().said is None
    assert s.game.variables["m"] == 1


def test_the_stage_fades_in_lights_the_speaker_and_is_saved():
    s = Sitting(
        "<<background hall>>\n<<enter ann left>>\n<<enter bo right>>\nAnn: Hi. #happy\nBo: Ho.\n<<leave>>\nBye.",
        **STAGE,
    )
    assert 0 < s.wait(15).pixels()[5, 5, 2] < 200
    lit = s.wait(60).pixels()
    assert [bool(count(lit, each)) for each in (BLUE, GREEN, RED, (200, 200, 0))] == [
        True,
        True,
        False,
        False,
    ]
    second = s.read().pixels()[:130]
    assert [bool(count(second, each)) for each in (GREEN, (200, 200, 0))] == [False, True]
    assert (continued(s.use("save").press("Enter")).pixels()[:130] == second).all()
    assert count(s.read().wait(30).pixels()[:130], BLUE) == 130 * 320


def test_a_dialogue_is_a_scene_of_the_flow_with_its_outcomes():
    nodes = [
        {
            "name": "novel",
            "scene": "dialogue:talk",
            "links": [{"outcome": "done", "to": "novel"}, {"outcome": "left", "to": "out"}],
        },
        {"name": "out", "scene": "map:first"},
    ]
    s = Sitting(
        "-> Stay\n    <<add n>>\n-> Go\n    <<finish left>>",
        "",
        game={"flow": "main"},
        flow={"main": {"nodes": nodes}},
    )
    assert s.project.builder.problems() == []
    s.press("Enter").wait(2).press("ArrowDown", "Enter")
    assert (s.context.scene, s.game.variables["n"], s.said) == ("map:first", 1, None)


def test_skipping_stops_at_what_no_earlier_run_has_read():
    folder = UserFolder({"id": "a novel"})
    said = "One.\nTwo.\nThree.\nFour."
    Sitting(said, profile=Profile(folder)).read(2).shell.close()
    assert Sitting(said, profile=Profile(folder)).use("skip").wait(60).said == "Three."
    assert Sitting(said).use("skip").wait(60).said == "One."


def test_a_line_has_its_languages_voice_until_it_goes_and_otherwise_its_speakers_typing():
    s = Sitting(
        "Ann: One. #line:a\nAnn: Two. #voice:sigh\nAnn: Three.",
        game={"language": "en"},
        start={"language": "ca"},
        locale={"en": {}, "ca": {}},
        sound={name: {} for name in ("a", "a-ca", "sigh", "blip")},
        character={"ann": {"typing": "blip"}},
    )
    heard = [(s.read(lines).wait(4).game.reader.voice[1], s.loop.take_cues()) for lines in (0, 1, 1)]
    assert heard == [("a-ca", []), ("sigh", []), ("", ["blip"])]


@pytest.mark.parametrize(("details", "shown"), [({"node": "Other"}, "Three."), ({"line": 4}, "Two.")])
def test_a_preview_starts_at_a_node_or_a_line(details, shown):
    assert Sitting(yarn("One.\nTwo.", Other="Three."), start={"details": details}).said == shown


def test_a_talk_from_a_missing_node_and_a_false_shadow_are_errors():
    s = on_a_map("One. #line:a")
    s.project.put("map", "first", level(rules=[rule("start", TALK | {"node": "Stort"})]))
    s.project.put("dialogue", "talk", yarn("One. #line:a\nTwo. #shadow:a\nOne. #shadow:b"))
    errors = [each.message for each in s.project.builder.errors()]
    assert ["same words" in errors[0], "No line has" in errors[1], "Did you mean “Start”" in errors[2]] == [
        True
    ] * 3


_BODIES = st.lists(
    st.sampled_from(
        [
            "Ann: Hi. #happy",
            "Bo: {$n}",
            "-> A\n    <<add n>>\n-> B",
            "<<wait 0.1>>",
            "<<enter ann left>>",
            "<<leave>>",
            "<<background hall iris 100>>",
            "<<detour Aside>>",
            "=> X\n=> Y",
            "<<save>>",
            "-> No <<if false>>",
        ]
    ),
    max_size=6,
).map("\n".join)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(_BODIES, st.lists(st.tuples(st.integers(0, 4), _BODIES, st.sampled_from(["", "Psst."])), max_size=4))
def test_however_it_is_edited_in_play_a_conversation_is_drawn_and_comes_to_its_end(first, edits):
    s = on_a_map(yarn(first, Aside="Psst."), **STAGE)
    for presses, body, aside in edits:
        s.press(*["Enter"] * presses).edit("dialogue", "talk", yarn(body, Aside=aside)).shell.frame()
    for _ in range(100):
        if s.context.talks:
            s.press("Enter").shell.frame()
    assert (s.wait().game.variables["m"], s.context.prompt, s.context.scenery) == (1, None, {})
