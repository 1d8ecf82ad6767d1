"""Monkeys find planted faults, and leave sound games alone."""

import pytest

from engine.content.build import build_folder
from engine.core.replay import Start
from tests.engine.games import JUMPER, WALKER, Project, actor, add, at, level, rule, w
from workbench.model.templates import templates
from workbench.playtests import hunt
from workbench.playtests.judge import judge

FLOOR = ["." * 20] * 11 + ["#" * 20]
PIT = ["." * 20] * 2 + ["####..##############"] * 9 + ["#" * 20]
ENDLESS = w("while", do=[add()])


def trap(*do, rows=FLOOR, **kinds):
    """A hero, and some way off a thing that does this when it is touched."""
    first = level(at("hero", 16, 160), at("trap", 200, 160), rows=rows)
    return Project(
        first, actor={"hero": actor(JUMPER), "trap": actor(rule("touch", *do))}, **kinds
    ).builder.pack()


def found(pack, start=None):
    find = hunt.hunt(start or Start(seed=1), 3600, pack).find
    assert judge(find.document.data, pack).failures[0].message == find.message
    return find


def test_an_error_becomes_a_short_playtest_that_fails_until_it_is_mended():
    find = found(trap(ENDLESS))
    assert "goes on without end" in find.message and find.ticks < 400
    assert judge(find.document.data, trap(add())).passed
    assert (
        hunt.hunt(Start(seed=1), 3600, trap(ENDLESS)).find.document.data["inputs"]
        == find.document.data["inputs"]
    )


def test_a_pit_that_is_too_deep_is_found_and_its_playtest_passes_once_it_is_filled():
    def pack(rows):
        return Project(level(at("hero", 16, 16), rows=rows), actor={"hero": actor(JUMPER)}).builder.pack()

    find = found(pack(PIT))
    assert "the player cannot get away from" in find.message
    assert judge(find.document.data, pack(PIT[:3] + PIT[-1:] * 9)).passed


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (w("remove", who="other"), "the player is gone"),
        (w("open", screen="sign"), "nothing closes the screen “sign”"),
    ],
)
def test_a_player_who_can_do_nothing_more_is_found(effect, words):
    assert words in found(trap(effect, screen={"sign": {"pauses": True, "closable": False}})).message


def test_a_conversation_with_no_way_out_is_found(new_folder):
    folder = new_folder("novel")
    file = folder / "dialogues/main.yarn"
    loop = "---\nRound we go.\n-> Again\n    <<jump Start>>\n-> Be honest <<if $honest>>\n"
    file.write_text(file.read_text("utf-8").replace("---\n", loop, 1), "utf-8")
    assert "never ends" in found(build_folder(folder)).message


def test_an_ending_and_an_open_field_are_not_stuck():
    ending = {"pauses": True, "closable": False, "elements": [w("button", do=[w("quit")])]}
    field = Project(level(at("hero", 16, 16)), actor={"hero": actor(WALKER)}).builder.pack()
    for pack in (trap(w("open", screen="end"), screen={"end": ending}), field):
        assert hunt.hunt(Start(seed=1), 3700, pack).find is None


@pytest.mark.parametrize(
    ("name", "scene"), [("blank", ""), ("story", "story:main"), ("defense", "battle:meadow")]
)
def test_a_monkey_plays_a_sound_game_of_any_kind_and_finds_nothing(name, scene):
    outing = hunt.hunt(Start(seed=2), 3700, build_folder(templates()[name].folder))
    assert outing.find is None and outing.ticks >= 3600
    assert not scene or scene in outing.scenes


def test_monkeys_start_in_every_level():
    pack = build_folder(templates()["arcade"].folder)
    assert {each.scene for each in hunt.starts(pack, 0)} == {"", *(f"map:{name}" for name in pack["map"])}
