"""The shell with no host: what it takes, what it lets through, and what it draws."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.pack import Pack
from engine.graphics.compositor import compose, frame_hash
from engine.hosts import headless
from engine.shell.bindings import Bindings, Slot, takes

KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "Enter", "Space", "Escape", "Delete", "KeyA"]
KEYS += ["F4", "F8", "F10", "F11", "F12", "PadA", "PadB", "PadBack", "MouseLeft"]


@given(st.lists(st.tuples(st.sampled_from([*KEYS, "focus"]), st.booleans()), max_size=50))
def test_whatever_is_pressed_no_key_sticks_and_the_replay_gives_the_same_game(start, events):
    run = start()
    for key, down in [("F12", True), *events, *((key, False) for key in KEYS), ("focus", True)]:
        run.focus(down) if key == "focus" else run.key(key, down, int(key.startswith("Pad")))
        run.wait(1).frame()
    run.menu.close()
    run.paused = False
    game = run.wait(6).loop.game
    assert not game.context.input.held
    assert headless.report(game) == headless.report(headless.run(game.pack, run.loop.replay))


def test_the_key_that_closes_the_menu_neither_acts_nor_types(start):
    run = start().tap("Digit6 F12")
    run.key("Space", True)
    run.type(" ")
    run.wait().key("Space", False)
    run.type("a")
    assert not run.wait().menu.is_open
    assert run.loop.game.variables == {"jumps": 0, "name": "a"}
    assert not any("jump" in now.held for now in run.loop.replay)


def test_a_held_key_is_let_go_when_the_menu_opens(start):
    run = start()
    run.key("ArrowLeft", True)
    assert not run.wait().tap("F12 F12").wait().loop.game.context.input.held


def test_pausing_stops_the_game_and_its_music_and_the_key_that_resumes_does_not_jump(start):
    run = start().tap("F11")
    ticks = run.loop.game.ticks
    assert (run.tap("ArrowLeft").loop.game.ticks, run.silent) == (ticks, True)
    assert (run.tap("Space").silent, run.jumps) == (False, 0)
    assert run.tap("Space").jumps == 1


def test_a_screen_may_pause_the_music_which_the_options_over_it_let_play(start):
    run = start()
    assert [run.tap(key).silent for key in ("Digit6", "F12", "F12", "Escape")] == [True, False, True, False]


def test_esc_quits_only_when_pressed_twice_in_a_short_while(start):
    run = start().tap("F12 Escape Escape").wait(130)
    assert (run.paused, run.done) == (True, False)
    assert not run.tap("Escape").done
    assert run.tap("Escape").done


def test_effects_open_the_options_and_quit(start):
    run = start().tap("Digit4")
    assert (run.menu.is_open, run.done) == (True, False)
    assert run.tap("Escape Digit5").done


def test_notifications_queue_and_one_topic_takes_one_place(start):
    run = start().tap("F9 F10 F10")
    assert run.said == ["Filter: Linear", "Frame rate and time: Bottom"]
    assert run.wait(45).said == ["Frame rate and time: Bottom"]
    assert run.wait(60).said == ["Frame rate and time: Bottom"]
    assert run.wait(150).said == []


@pytest.mark.parametrize(("presses", "rows"), [(1, range(11)), (2, range(189, 200)), (3, ())])
def test_the_information_line_is_at_the_top_or_the_bottom_or_off(start, presses, rows):
    run = start().tap("F10 " * presses).wait(200)
    differs = (compose(run.frame()) != compose(run.loop.frame())).any(axis=(1, 2))
    assert np.flatnonzero(differs).tolist() == list(rows)


def test_a_game_picks_its_options_and_the_others_have_no_key(start, pack):
    hidden = dict.fromkeys(("shaders", "audio", "quit", "language"), False)
    run = start(options=pack.game["options"] | hidden).tap("F4 F7 F8")
    assert (run.loop.video.shaders, run.said) == (False, [])
    assert list(run.go().rows) == ["Resume", "Video", "Controls", "Pause in the background"]
    assert not [row for row in run.go("Video").rows if "Shader" in row]


def test_the_menu_speaks_the_language_as_soon_as_it_is_chosen(start):
    run = start().go("Language", "Català")
    assert run.menu.page().title == "Llengua"
    assert "Salta" in run.go("Back", "Controls", "Keyboard").rows


def test_a_range_repeats_while_held_and_stops_at_its_end(start):
    run = start().go("Audio")
    run.key("ArrowLeft", True)
    assert (run.options.volume("master")[0], run.wait(150).options.volume("master")[0]) == (95, 0)


def test_a_clash_swaps_or_takes_the_key_and_says_so_and_reset_undoes_it(start):
    run = start().go("Controls", "Keyboard")
    before, hud = run.rows, frame_hash(run.loop.frame())
    run.go("Jump").tap("KeyA").go("Right").tap("ArrowUp")
    assert run.rows == before | {"Jump": "A", "Left": "Left", "Right": "Up", "Up": "Right"}
    assert run.said == ["A is no longer “Left”", "“Up” is now Right"]
    assert frame_hash(run.loop.frame()) != hud  # it names the key to jump with
    assert run.go("Reset to defaults").rows == before
    assert frame_hash(run.loop.frame()) == hud


def test_waiting_for_a_key_ends_with_esc_or_in_time_and_changes_nothing(start):
    run = start().go("Controls", "Gamepad")
    before = run.rows
    assert run.go("Jump").tap("KeyQ").menu.capturing
    assert not run.tap("Escape").menu.capturing
    assert not run.go("Jump").wait(310).menu.capturing
    assert run.rows == before


def test_each_players_pad_has_its_own_buttons(start):
    run = start().go("Controls", "Gamepad, player 2", "Jump").tap("PadY F12")
    for pad in (1, 2):
        run.key("PadY", True, pad)
    assert run.wait().loop.game.context.input.held == {"jump{2}"}


def test_back_and_start_open_the_menu_of_a_game_that_uses_back(start, pack):
    run = start(actions=[*pack.game["actions"], {"name": "map", "keys": ["PadBack"], "second": []}])
    run.key("PadBack", True, 1)
    assert run.wait().loop.game.context.input.held == {"map"}
    assert run.tap("PadStart").menu.is_open


@given(st.lists(st.tuples(st.integers(0, 99), st.sampled_from([*KEYS, "clear", "reset"])), max_size=12))
def test_however_keys_are_rebound_the_menu_has_one_and_no_shortcut_shares_one(pack, changes):
    bindings = Bindings(pack.game, {})
    slots = bindings.all_slots()
    for number, key in changes:
        slot = slots[number % len(slots)]
        if key in ("clear", "reset"):
            bindings.clear(slot) if key == "clear" else bindings.reset(slot.device)
        elif takes(slot.device, key):
            bindings.assign(slot, key)
    assert bindings.keys(Slot("shell_keys", "menu"))
    every = [key for slot in slots for key in bindings.keys(slot)]
    assert all(
        every.count(key) == 1 for s in slots if s.device.startswith("shell") for key in bindings.keys(s)
    )


@pytest.mark.parametrize("size", [(16, 16), (160, 144), (64, 400), (1281, 721)])
def test_the_last_row_can_be_seen_and_clicked_at_any_size(start, size):
    run = start(width=size[0], height=size[1]).go("Video").tap("ArrowUp").wait(40)
    pixels = compose(run.frame())
    down, across = np.nonzero((pixels == (54, 64, 124, 255)).all(axis=2))  # the bar
    run.point(across.mean(), down.mean(), pixels.shape[1::-1])
    assert run.tap("MouseLeft").menu.page().title == "Options"


def test_a_live_edit_keeps_the_players_keys_and_shows_the_designers_new_default(start, pack):
    run = start().go("Controls", "Keyboard", "Jump").tap("KeyQ F12 F9 F4 F4")
    run.options.swap(
        Pack(pack.content | {"game": {"game": pack.game | {"video": pack.game["video"] | {"shaders": True}}}})
    )
    assert (run.tap("KeyQ").jumps, run.loop.video.shaders, run.loop.video.filter) == (1, True, "linear")
