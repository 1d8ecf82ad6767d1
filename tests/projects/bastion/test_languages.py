"""Bastion says everything in each of its languages, and all of it fits."""

from collections import defaultdict

import pytest

from engine.content.build import build_folder
from engine.core.loop import Loop
from engine.core.replay import Start
from engine.dialogue.box.view import View
from engine.dialogue.program import program_of
from engine.hosts.storage import system_languages
from engine.interface.painter import Painter, painter_of
from engine.interface.widgets import Label
from engine.scenes.battle.flat.view import FlatView
from engine.shell.profile import Profile
from engine.shell.shell import Shell
from engine.shell.words import BATTLE_PREFIX, STRINGS, action_key, strings_for
from engine.text.messages import languages, nearest_language, placeholders
from tests.projects.bastion.tour import PROJECT, briefings, press, run, tour

NAMES = {
    **{"en": "English", "ca": "Català", "de": "Deutsch", "es": "Español", "fr": "Français", "it": "Italiano"},
    **{"ja": "日本語", "ko": "한국어", "nl": "Nederlands", "pl": "Polski", "pt-BR": "Português (Brasil)"},
    **{"ru": "Русский", "tr": "Türkçe", "zh-Hans": "简体中文"},
}


@pytest.fixture(scope="module")
def pack():
    return build_folder(PROJECT)


def test_each_language_has_every_key_and_line_with_the_same_placeholders(pack):
    english = strings_for({"battle", "dialogue"}) | pack["locale"]["en"]["messages"]
    english |= {action_key(each["name"]): "" for each in pack.game["actions"]}
    english |= {f"{BATTLE_PREFIX}status.{each['name']}": "" for each in pack["combat"]["bastion"]["statuses"]}
    lines = {key.removeprefix("line:") for key in program_of(pack).homes}
    assert languages(pack) == NAMES
    for code in NAMES.keys() - {"en"}:
        locale = pack["locale"][code]
        assert (set(english) - set(locale["messages"]), lines ^ set(locale["lines"])) == (set(), set()), code
        for key, text in locale["messages"].items():
            assert set(placeholders(text)) == set(placeholders((STRINGS | english)[key])), (code, key)


def test_all_text_fits_and_has_its_glyphs_in_every_language(pack, monkeypatch):
    """Frames are laid out as ever, but nothing is painted."""
    shown, faults, said = [], defaultdict(str), defaultdict(set)
    monkeypatch.setattr(Painter, "paint", lambda self, widgets, scale: shown.extend(widgets) or [])
    monkeypatch.setattr(FlatView, "draw", lambda self, moment: [])
    monkeypatch.setattr(View, "draw", lambda self, switched_on: [])
    painters = {code: painter_of(pack, code) for code in NAMES}
    for stop, shell in tour(pack):
        game, shell.options.has_gl = shell.loop.game, False
        for code, painter in painters.items():
            game.context.language = code
            shown.clear()
            shell.frame()
            labels = [each for each in shown if isinstance(each, Label)]
            found = painter.misfits(each for each in shown if getattr(each, "text", ""))
            found += [
                f"“{each.text}” leaves the screen."
                for each in labels
                if not (
                    each.box[0] >= 0 and each.box[0] + each.box[2] <= 960 and each.box[1] + each.box[3] <= 540
                )
            ]
            said[code] |= {each.text for each in labels}
            if view := game.reader.view:
                found += [f"“{view.sheet.text}” takes two pages."] * (not view.on_last_page)
                found += [f"It has no glyph for {each}." for each in painter.typeface.lacks(view.sheet.text)]
            faults |= {f"{code}: {each}": stop for each in found}
    assert not faults, "\n".join(f"{fault} ({stop})" for fault, stop in faults.items())
    for code, texts in said.items():
        messages = pack["locale"][code]["messages"]
        keys = [key for key in messages if key.startswith(("tower.", "power.", "side.", "hero."))]
        assert [key for key in keys if messages[key] not in texts] == [], "The tour misses these."


def test_only_the_characters_that_are_used_ship(pack):
    used = set("".join(path.read_text() for path in (PROJECT / "locales").iterdir())) | set(
        "".join(NAMES.values())
    )
    for code in ("ja", "ko", "zh-Hans"):
        typeface = painter_of(pack, code).typeface
        rest = {chr(each) for each in (*range(0x4E00, 0x5E00), *range(0xAC00, 0xB400))} - used
        assert set(typeface.lacks("".join(rest))) == rest


def test_the_options_offer_each_language_by_its_own_name(pack):
    shell = Shell(Loop(pack, Start("campaign:bastion")))

    def tap(key):
        for down in (True, False):
            shell.key(key, down)
            shell.advance(0.1)

    shell.perform("menu")
    while shell.menu.item.label != "Language":
        tap("ArrowDown")
    tap("Enter")
    for code, name in NAMES.items():
        assert shell.menu.item.label == name
        tap("Enter")
        assert shell.loop.game.context.language == code
        tap("ArrowDown")
    assert shell.menu.page().title == "语言"


def test_each_side_is_briefed_by_its_own_hero_and_the_warband_about_its_own_foes(pack):
    heard = defaultdict(list)
    for stop, shell in briefings(pack):
        layout = shell.loop.game.reader.view.layout
        assert layout.portrait[2] > 100
        heard[tuple(stop.split()[1:3])].append((layout.speech.title, layout.sheet.text))
    assert len(heard) == 30 and len({text for lines in heard.values() for _, text in lines}) == 39
    for (_, side), lines in heard.items():
        adviser = "Drummer" if side == "warband" else "Steward"
        assert [who for who, _ in lines] == [
            adviser,
            pack["locale"]["en"]["messages"][f"hero.{side}"],
            adviser,
        ]


def test_a_briefing_holds_the_battle_back_and_is_not_repeated_on_a_retry_or_once_it_is_won(pack):
    loop = Loop(pack, Start("campaign:bastion"))
    context = loop.game.context

    def choose(button):
        loop.game.scene.desk.focus |= {"on": button, "keys": True}
        press(loop)
        run(loop, 90)

    def end(result, button):
        loop.game.scene.match.battle.end(result)
        run(loop, 90)
        choose(button)

    def briefed(battle):
        was, count = loop.game.scene.match.battle.tick, len(context.heard)
        assert context.scene == f"battle:{battle}" and (not context.talks or was < 2)
        while context.talks:
            press(loop)
        run(loop, 5)
        assert loop.game.scene.match.battle.tick > was
        return len(context.heard) > count

    def pick(battle):
        loop.game.scene.pages.show("grove", f"battle:{battle}")
        loop.game.scene.pages.focus["keys"] = True
        press(loop)
        run(loop, 90)

    pick("meadow")
    assert briefed("meadow")
    end("lost", "retry")
    assert not briefed("meadow")
    end("won", "next")
    assert briefed("ford")
    end("lost", "leave")
    pick("meadow")
    assert not briefed("meadow")


@pytest.mark.parametrize(
    ("lang", "preferred", "code"),
    [
        *(("de_AT.UTF-8", "", "de"), ("pt_PT.UTF-8", "", "pt-BR"), ("zh_CN.UTF-8", "", "zh-Hans")),
        *(("fi_FI.UTF-8", "sv:ca:es", "ca"), ("fi_FI.UTF-8", "", ""), ("C", "", "")),
    ],
)
def test_a_first_start_follows_the_systems_language(pack, monkeypatch, lang, preferred, code):
    monkeypatch.setenv("LANG", lang)
    monkeypatch.setenv("LANGUAGE", preferred)
    profile, system = Profile(), nearest_language(pack, system_languages())
    assert profile.start(pack, Start(), system).language == code
    profile.settings.language = "en"
    assert profile.start(pack, Start(), system).language == "en"
    assert profile.start(pack, Start(language="ko"), system).language == "ko"
