"""Slots and autosaves, as a player meets them."""

import json
import subprocess
import sys
import time

import pytest

from engine.core.data import GameError
from engine.core.replay import Replay, Start
from engine.hosts import headless
from engine.hosts.storage import UserFolder
from engine.saves import shape
from engine.saves.migration import migrate
from engine.shell.profile import Profile
from tests.disks import contents, room_for
from tests.engine.dialogue.talks import Sitting as Reading
from tests.engine.dialogue.talks import yarn
from tests.engine.games import Project, actor, at, level, w
from tests.engine.saves.tale import Sitting, tale


@pytest.fixture
def pack():
    return tale().builder.pack()


def autosaves(run):
    return [json.loads(file.read_text()) for file in run.folder.glob("auto-*.json")]


def test_quitting_in_a_conversation_keeps_its_line_and_music_and_finishing_grants_once(pack):
    first = Sitting(pack).new_game().read(2)
    assert first.line == "And listen."
    first.close()
    run = Sitting(pack).go_on()
    assert (run.line, run.context.music.name, run.context.variables["presents"]) == ("And listen.", "song", 0)
    run.read(2)  # and the power goes
    last = Sitting(pack).go_on()
    assert (last.line, last.context.inventory, last.context.variables["presents"]) == (None, {"key": 1}, 1)
    assert len(autosaves(last)) == 1


def test_entering_a_map_saves_unless_the_game_turns_that_off():
    for autosave, maps in ((True, ["cellar"]), (False, [])):
        run = Sitting(tale(saves={"autosave": autosave}).builder.pack()).new_game()
        run.loop.game.tick(run.context.input._replace(intent="exit 3"))
        run.wait(90)
        assert [each["memory"]["story:tale"]["player"]["map"] for each in autosaves(run)] == maps


def test_the_mouse_saves_is_asked_before_replacing_and_loads_and_the_replay_agrees(tmp_path):
    pack = tale(width=480, height=270).builder.pack()
    run = Sitting(pack).new_game().read(2).tap("F12").click("Save game").click("2: Empty")
    kept = contents(run.folder)["slot-2.json"]
    run.read(2).tap("F12").click("Save game").click("2: The key to the cellar").click("No, keep it")
    assert contents(run.folder)["slot-2.json"] == kept and run.context.variables["presents"] == 1
    run.click("Back").click("Load game").click("2: ").wait(30)
    assert (run.line, run.context.variables["presents"]) == ("And listen.", 0)
    run.read(2).tap("F12").click("Save game").click("2: ").click("Replace").wait()
    assert json.loads(contents(run.folder)["slot-2.json"])["variables"]["presents"] == 1
    (tmp_path / "run.json").write_text(run.loop.replay.to_text())
    assert headless.run(pack, Replay.read(tmp_path / "run.json")).state_hash() == run.loop.game.state_hash()


def test_a_pad_loads_from_a_designers_button_and_autosave_leaves_the_slot_alone(pack):
    first = Sitting(pack).new_game().read(2).go("Save game", "1: Empty")
    kept = contents(first.folder)["slot-1.json"]
    run = Sitting(pack).tap("PadDown PadDown PadA")
    assert list(run.rows) == ["1: The key to the cellar", "Auto: The yard", "Back"]
    assert run.tap("PadA").wait(30).line == "And listen."
    run.read(2).close()
    assert contents(run.folder)["slot-1.json"] == kept


def test_starting_again_many_times_never_costs_the_long_game(pack):
    Sitting(pack).new_game().read(4).close()
    for _ in range(9):
        (run := Sitting(pack).new_game()).close()
    assert (
        len(autosaves(run)) <= 6 and [each["variables"]["presents"] for each in autosaves(run)].count(1) == 1
    )


def test_two_copies_keep_each_others_slots_and_autosaves(pack):
    Sitting(pack).new_game().close()
    one, other = Sitting(pack).go_on(), Sitting(pack).go_on().go("Save game")
    one.read(4).go("Save game", "1: Empty")
    assert other.go("1: Empty").menu.page().title == "Replace slot 1?"
    other.choose("No").go("2: Empty").wait().close()
    assert {"slot-1.json", "slot-2.json"} < contents(one.folder).keys()
    assert sorted(each["variables"]["presents"] for each in autosaves(one)) == [0, 1]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda text: text[:200], "it is damaged"),
        (lambda text: "", "it is damaged"),
        (lambda text: "[" * 9999, "it is damaged"),
        (lambda text: text.replace('"age": ', '"age": -1'), "it is damaged"),
        (lambda text: text.replace('"version": 1', '"version": 9'), "a newer version of the engine"),
        (lambda text: text.replace('"release": 1', '"release": 2'), "a later release of the game (2)"),
        (lambda text: text.replace('"first"', '"attic"'), "no longer has “attic”"),
    ],
)
def test_what_cannot_be_loaded_says_why_and_stays_whole(pack, change, why):
    folder = Sitting(pack).new_game().go("Save game", "1: Empty").folder
    for file in folder.glob("*.json"):
        file.write_text(change(file.read_text()))
    before, run = contents(folder), Sitting(pack)
    assert why in run.said[0] and run.context.saved is None
    run.notices.queue.clear()
    assert why in run.go("Load game", "1: Cannot be loaded").said[0]
    run.tap("F12").new_game().read(4).close()
    assert before.items() <= contents(folder).items()
    run.go("Save game", "1: Cannot be loaded").choose("Replace")
    assert contents(folder)["slot-1-kept-1.json"] == before["slot-1.json"]


def test_a_full_disk_keeps_the_old_slot_and_says_so(pack):
    run = Sitting(pack).new_game().go("Save game", "1: Empty").read(4)
    before = contents(run.folder)
    with room_for(10):
        run.go("Save game").choose("1: ").choose("Replace")
    assert contents(run.folder) == before and "slot-1.json could not be saved: File too large." in run.said


def test_an_older_format_is_upgraded_step_by_step(pack, monkeypatch):
    saved = Sitting(pack).new_game().context.saved
    steps = {
        -1: lambda old: old | {"played": old["played"] + 1},
        0: lambda old: old | {"played": old["played"] * 2},
    }
    monkeypatch.setattr(shape, "UPGRADES", steps)
    assert migrate(saved | {"version": -1, "played": 2}, pack).saved == saved | {"played": 6}


SAVING = """
import sys
from pathlib import Path
from engine.core.pack import Pack
from engine.hosts.storage import UserFolder
from engine.shell.profile import Profile
pack = Pack.from_bytes(Path(sys.argv[1]).read_bytes())
shelf = Profile(UserFolder(pack.game)).shelf
saved = shelf.offer_newest(pack)
shelf.begin(saved)
while True:
    saved["played"] += 1
    shelf.autosave(saved | {"told": dict.fromkeys(map(str, range(3000)), 1)}, pack)
    print("saved", flush=True)
"""


def test_a_game_that_is_killed_while_saving_leaves_a_whole_save(pack, tmp_path):
    played = Sitting(pack).new_game().context.saved["played"]
    (tmp_path / "pack").write_bytes(pack.to_bytes())
    for delay in (0.003, 0.011):
        with subprocess.Popen(
            [sys.executable, "-c", SAVING, tmp_path / "pack"], stdout=subprocess.PIPE
        ) as child:
            assert b"saved\n" in iter(child.stdout.readline, b"")
            time.sleep(delay)
            child.kill()
        run = Sitting(pack)
        assert run.context.saved["played"] > played and not run.said and len(autosaves(run)) == 1
        played = run.context.saved["played"]


def test_an_arcade_game_may_have_the_pages_too_in_the_retro_look():
    def sitting(menu):
        hero = actor(w("top_down"))
        made = Project(
            level(at("hero", 40, 40)), {"id": "retro", "saves": {"menu": menu}}, actor={"hero": hero}
        )
        return Sitting(made.builder.pack())

    def place(run):
        return run.loop.game.snapshot()["details"]["at"]

    assert not {"Save game", "Load game"} & sitting("told").go().rows.keys()
    first = sitting("always").tap("ArrowRight " * 9).wait(30).tap("F12").click("Save game").click("3: Empty")
    later = sitting("always")
    assert place(later) != place(first)
    assert place(later.tap("F12").click("Load game").click("3: First")) == place(first)


def test_a_novel_saves_on_quitting_but_not_once_it_has_failed():
    endless = yarn("One.\nTwo.\n<<jump Round>>", Round="<<if $n == 0>>\n<<jump Round>>\n<<endif>>")
    first = Reading(endless, game={"id": "novel", "saves": {"menu": "always"}})
    pack, start = first.game.pack, Start("dialogue:talk")
    first.begin(start, Profile(UserFolder(pack.game))).read().shell.close()
    before = contents(UserFolder(pack.game).path)
    with pytest.raises(GameError):
        first.read()
    first.shell.close()
    assert [text for name, text in contents(UserFolder(pack.game).path).items() if "auto" in name] == [
        text for name, text in before.items() if "auto" in name
    ]
    assert Sitting(pack).go("Load game").choose("Auto: Talk").wait(9).line == "Two."
