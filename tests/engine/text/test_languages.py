import json
import subprocess

import pytest
from babel import Locale, localedata
from hypothesis import given
from hypothesis import strategies as st

from engine.content.kinds.locale import language_facts
from engine.core.game import Game
from engine.core.input import NOTHING
from engine.core.replay import Replay, Start
from engine.hosts import headless
from engine.rules.words import text_of
from engine.text.messages import languages, say
from engine.text.plurals import form_for
from tests.disks import playbench
from tests.projects import shipped
from workbench.export import export_game
from workbench.model import texts
from workbench.model.edits import Put
from workbench.model.project import Project

EN = {
    "messages": {"hi": "Hello", "only": "Only", "coins": "{coins} coins", "loop": "a{text:loop}"},
    "plurals": {"coins": {"one": "a coin"}},
}
CA = {"messages": {"hi": "Hola, col·lega", "coins": "{coins} monedes", "shell.fps": "{n} q/s"}}
PL = {"messages": {"coins": "{coins} monet"}, "plurals": {"coins": {"few": "{coins} monety"}}}
REMEMBER = [
    {"type": "set", "variable": "note", "value": {"type": "text", "text": "{text:coins}!"}},
    {"type": "add", "variable": "coins", "amount": 5},
]


@pytest.fixture
def project(make):
    hud = {"elements": [{"type": "text", "text": "{text:hi} {note}"}]}
    return make(
        {("locale", "en"): EN, ("locale", "ca"): CA, ("locale", "pl"): PL, ("screen", "hud"): hud},
        language="en",
        variables=[{"name": "coins", "start": 2}, {"name": "note", "holds": "text", "start": ""}],
        rules=[{"when": {"type": "start"}, "do": REMEMBER}],
    )


def reads(game, template):
    return text_of(template, game.scene.runner.call())


def test_a_missing_key_falls_back_to_the_default_language_and_then_shows_itself(project):
    game = Game(project.pack(), Start(language="ca"))
    assert reads(game, "{text:hi}/{text:only}/{text:nope}") == "Hola, col·lega/Only/nope"
    assert languages(game.pack) == {"en": "English", "ca": "Català", "pl": "Polski"}
    assert reads(game, "{text:loop}") == "aloop"


@pytest.mark.parametrize(
    ("language", "count", "said"),
    [("en", 1, "a coin"), ("en", 1.5, "1.5 coins"), ("pl", 22, "22 monety"), ("pl", 12, "12 monet")],
)
def test_a_number_picks_its_plural_form(project, language, count, said):
    game = Game(project.pack(), Start(language=language))
    game.context.set("coins", count)
    assert reads(game, "{text:coins}") == said


@given(st.integers(-200, 2_000_000) | st.integers(1, 30_000).filter(lambda n: n % 100).map(lambda n: n / 100))
def test_plurals_agree_with_babel_in_every_language(rules, count):
    assert {code: form_for(own, count) for code, (own, _) in rules.items()} == {
        code: theirs(count) for code, (_, theirs) in rules.items()
    }


@pytest.fixture(scope="module")
def rules():
    codes = [code for code in localedata.locale_identifiers() if len(code) == 2]
    return {code: (language_facts(code, {"name": ""})["rules"], Locale(code).plural_form) for code in codes}


def test_text_in_a_variable_keeps_its_values_and_follows_the_language(project):
    game = Game(project.pack())
    game.tick(NOTHING)
    before = headless.report(game)
    game.context.language = "ca"
    after = headless.report(game)
    assert (before["variables"]["note"], after["variables"]["note"]) == ("2 coins!", "2 monedes!")
    assert before["state_hash"] == after["state_hash"]
    assert before["frame_hash"] != after["frame_hash"]


def test_what_a_variable_says_is_never_read_as_a_key(project):
    game = Game(project.pack())
    game.context.set("note", "{text:hi}")
    assert reads(game, "{note}") == "{text:hi}"


def test_the_pseudo_locale_changes_keys_but_not_values_or_plain_text(project):
    assert reads(Game(project.pack(), Start(language="pseudo")), "on {text:coins}") == "on [7 çöïñs~~]"


def test_a_locale_replaces_the_engines_own_words(project):
    said = [say(project.pack(), code, "shell.fps", "{n} fps", n=60) for code in ("ca", "pl")]
    assert said == ["60 q/s", "60 fps"]


def test_the_language_is_in_replays_and_the_command_line_and_an_export(project, tmp_path):
    project.save()
    (replay := tmp_path / "run.json").write_text(Replay(Start(language="ca"), [(2, NOTHING)]).to_text())
    recorded = json.loads(playbench("run", project.root, "--replay", replay, "--json").stdout)
    assert recorded["variables"]["note"] == "2 monedes!"
    command = [
        export_game(project.pack(), tmp_path / "out").executable,
        "--headless",
        "--ticks",
        "2",
        "--language",
        "ca",
    ]
    assert json.loads(subprocess.check_output(command)) == recorded
    wrong = playbench("run", project.root, "--language", "cat")
    assert (wrong.returncode, wrong.stderr) == (2, "The game has no language “cat”. Did you mean “ca”?\n")
    shown = playbench("show", project.root, "locales/ca.yaml", "--json")
    assert json.loads(shown.stdout) == {"kind": "locale", "messages": 3}


def test_gathering_a_games_text_changes_nothing_that_the_player_sees(new_folder):
    project = Project(new_folder("dungeon"))
    replay = shipped.replay("dungeon")

    def seen():
        game, frames = Game(project.pack(), replay.start), []
        for now in replay:
            game.tick(now)
            if game.context.screens and game.ticks % 3 == 0:
                frames.append(headless.report(game)["frame_hash"])
        return frames, game.shown_variables()

    before = seen()
    project.edit("Gather", texts.keying_all(project))
    assert before[0] and seen() == before
    assert (project.problems(), texts.keying_all(project)) == ([], [])
    assert project.data("locale", "en")["messages"]["item.potion.about"] == "Restores three hearts."


def test_problems_name_missing_unused_and_mismatched_keys(make):
    project = make(
        {
            ("locale", "en"): {"messages": {"a": "{n} up", "b": "Bee"}},
            ("locale", "ca"): {"messages": {"a": "amunt"}},
            ("screen", "hud"): {"elements": [{"type": "text", "text": "{text:a}{text:zzz}"}]},
        },
        language="en",
        variables=[{"name": "n"}],
    )
    assert {(each.file, each.message) for each in project.problems()} == {
        ("locales/ca.yaml", "Català has no text for “b”."),
        ("locales/ca.yaml", "“a” lacks {n}, which English has."),
        ("locales/en.yaml", "Nothing shows the key “b”."),
        ("screens/hud.yaml", "There is no text key “zzz”."),
    }
    assert {each.severity for each in project.problems()} == {"warning"}


BOX = {"type": "box", "width": 40, "height": 20}


@pytest.mark.parametrize(
    ("kind", "fields", "fault"),
    [
        ("screen", {"elements": [{"type": "button", "text": "{text:a}"}]}, "too wide for its button"),
        ("screen", {"elements": [BOX, {"type": "text", "text": "{text:a}"}]}, "too wide for the box behind"),
        ("screen", {"elements": [{"type": "text", "text": "{text:a}", "x": 280}]}, "too wide for the screen"),
        ("screen", {"elements": [{"type": "text", "text": "{text:a}", "wrap": 40, "clip": 10}]}, "too tall"),
        ("timeline", {"tracks": [{"type": "text", "scale": 4, "keys": [{"text": "{text:a}"}]}]}, "too wide"),
    ],
)
def test_overflow_and_missing_glyphs_are_problems_of_the_language_that_has_them(make, kind, fields, fault):
    english, catalan = {"messages": {"a": "Go"}}, {"messages": {"a": "Endavant, il·lustríssim 猫"}}
    project = make({("locale", "en"): english, ("locale", "ca"): catalan, (kind, "x"): fields}, language="en")
    glyph, size = [each.message for each in project.problems()]
    assert glyph == "In Català, “Endavant, il·lustríssim 猫” has no glyph in its font for 猫."
    assert size.startswith("In Català, ") and fault in size


def test_an_overflow_comes_and_goes_with_the_message(make):
    button = {"elements": [{"type": "button", "text": "{text:a}"}]}
    project = make({("locale", "en"): {"messages": {"a": "Go"}}, ("screen", "x"): button})
    assert project.problems() == []
    project.edit("Write", [Put("locales/en.yaml", ("messages", "a"), "Go on, and on, and on")])
    assert [each.file for each in project.problems()] == ["screens/x.yaml"]
    project.undo()
    assert project.problems() == []
