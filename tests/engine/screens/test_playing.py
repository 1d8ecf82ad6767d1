import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.data import GameError
from engine.core.input import ERASE

CLOSE = {"type": "close"}
GRID = {"type": "grid", "table": "items", "rows": 3, "do": [{"type": "give", "item": "this"}]}
ENTRY = {"type": "entry", "variable": "name", "length": 8}
ONCE_A = [{"type": "compare", "variable": "a", "op": ">=", "value": 1}]
KEYS = {"a": "KeyA", "s": "KeyS", "w": "KeyW", "x": "KeyX", " ": "Space", ERASE: "Backspace"}


def add(variable, amount=1):
    return {"type": "add", "variable": variable, "amount": amount}


def button(y, *do, **more):
    return {"type": "button", "y": y, "do": list(do)} | more


def test_keys_go_to_the_nearest_button_that_way(play):
    player = play(button(0, add("a")), button(0, add("a", 10), x=80), button(20, add("a", 100)))
    player.tap("Enter", "ArrowRight", "Enter", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowDown", "Space")
    assert player["a"] == 111


def test_a_hidden_button_is_passed_over_and_a_disabled_one_does_nothing(play):
    player = play(
        button(0, add("b"), enabled=ONCE_A), button(20, add("b", 10)) | {"if": ONCE_A}, button(40, add("a"))
    )
    player.click(5, 5)
    player.click(5, 25)
    player.tap("Enter")
    assert player["b"] == 0
    player.tap("ArrowDown", "Enter", "ArrowUp", "Enter", "ArrowUp", "Enter")
    assert (player["a"], player["b"]) == (1, 11)


def test_the_focus_starts_on_a_button_that_is_enabled(play):
    player = play(button(0, add("b"), enabled=ONCE_A), button(20, add("a")))
    player.tap("Enter")
    assert player["a"] == 1


def test_the_pointer_takes_the_focus_only_when_it_moves(play):
    player = play(button(0, add("a")), button(20, add("b")))
    player.point(5, 25)
    player.tap("Enter", "ArrowUp", "Enter")
    player.click(200, 150)
    assert (player["a"], player["b"], player.open) == (1, 1, ["menu"])


def test_a_grid_scrolls_to_its_last_item_under_a_held_key_and_is_left_there(play):
    player = play(GRID, button(80, CLOSE, x=130))
    player.tap("ArrowDown", ticks=22 + 5 * 7 + 3)
    player.tap("Enter")
    player.click(5, 5)
    assert player.owned == {"item 9": 1, "item 7": 1}
    player.tap("ArrowRight", "Enter")
    assert not player.open


def test_a_direction_held_from_before_does_not_move_the_focus(play):
    player = play(GRID)
    player.tap("Escape")
    player.controls.key("ArrowDown", True)
    player.tap("KeyX", ticks=60)
    player.tap("Enter")
    assert player.owned == {"item 0": 1}


def test_dragging_the_scroll_bar_takes_the_focus_along(play):
    player = play(GRID)
    player.point(123, 2)
    player.controls.key("MouseLeft", True)
    player.wait()
    player.point(60, 190)
    player.controls.key("MouseLeft", False)
    player.tap("Enter")
    assert player.owned == {"item 7": 1}


def test_a_grid_that_empties_as_it_is_used_keeps_a_focus(play):
    unowned = [{"type": "none", "of": [{"type": "has", "item": "this"}]}]
    player = play(GRID | {"only": unowned, "columns": 2, "rows": 2})
    player.tap(*["ArrowDown"] * 4, *["Enter"] * 11)
    assert list(player.owned.values()) == [1] * 10


def test_a_second_screen_has_the_keys_and_the_item_until_it_closes(play):
    sure = {"elements": [button(100, {"type": "give", "item": "this"}, CLOSE)]}
    player = play(GRID | {"do": [{"type": "open", "screen": "sure"}]}, others={"sure": sure})
    player.tap("ArrowDown", "Enter", "ArrowDown")
    player.click(5, 5)
    assert (player.open, player.owned) == (["menu", "sure"], {})
    player.tap("Enter", "ArrowDown", "Enter", "Escape", "Enter", "Enter")
    assert (player.open, player.owned) == (["menu"], {"item 1": 1, "item 2": 1})


@pytest.mark.parametrize("pauses", [True, False])
def test_only_a_screen_that_pauses_stops_the_game_and_has_the_keys(play, pauses):
    player = play(button(0, add("a")), pauses=pauses)
    age = player.game.context.age
    player.tap("Enter")
    assert (player.game.context.age == age, player["a"] == 1, player["heard"] == 0) == (pauses,) * 3


@pytest.mark.parametrize("pauses", [True, False])
def test_the_press_that_closes_a_screen_neither_reaches_the_game_nor_opens_it_again(play, pauses):
    player = play(button(0, CLOSE), pauses=pauses, closes="action")
    player.tap("KeyX", ticks=9)
    assert not player.open
    player.tap("KeyX")
    assert player.open
    player.click(5, 5)
    assert (player.open, player["heard"]) == ([], 0)
    player.tap("Enter")
    assert player["heard"]


def test_a_confirming_key_that_stays_down_is_not_held_or_released_for_the_game(play):
    player = play(button(0, CLOSE))
    player.tap("Space", ticks=30)
    assert (player.open, player["heard"]) == ([], 0)


def test_a_hud_button_takes_its_click_even_under_a_screen_that_does_not_pause(play):
    player = play(others={"hud": {"elements": [button(0, add("a"))]}}, hud="hud", pauses=False)
    player.click(5, 5)
    assert (player["a"], player["heard"], player.open) == (1, 0, ["menu"])
    player.click(200, 100)
    assert player["heard"]


def test_a_button_waits_though_the_game_is_paused_and_does_not_run_twice_meanwhile(play):
    player = play(button(0, add("a"), {"type": "wait", "ms": 500}, add("b"), CLOSE))
    player.tap("Enter", "Enter")
    assert (player["a"], player["b"]) == (1, 0)
    player.wait(30)
    assert (player["b"], player.open) == (1, [])


@given(st.lists(st.tuples(st.sampled_from(sorted(KEYS)), st.integers(0, 2)), max_size=14))
def test_typing_at_any_speed_is_never_also_the_action_of_its_key(play, strokes):
    player, wanted = (
        play(button(0, add("a"), enabled=ONCE_A), ENTRY | {"y": 20}, button(40, CLOSE), closes="action"),
        "",
    )
    for letter, ticks in strokes:
        player.controls.key(KEYS[letter], True)
        player.controls.type(letter)
        player.controls.key(KEYS[letter], False)
        player.wait(ticks)
        wanted = wanted[:-1] if letter == ERASE else (wanted + letter)[:8]
    player.wait(6)
    player.tap("Enter")
    assert (player["name"], player.open) == (wanted, ["menu"])
    player.tap("Enter")
    assert not player.open


def test_edits_show_in_an_open_screen_which_keeps_its_place(play):
    player = play(GRID, button(80, add("a")))
    player.tap(*["ArrowDown"] * 5)
    before = player.picture()
    player.edit({"menu": {"elements": [GRID | {"rows": 8}]}})
    assert not np.array_equal(player.picture(), before)
    player.tap("Enter")
    assert player.owned == {"item 5": 1}
    player.edit({"menu": {"elements": [button(0, add("b"))]}})
    player.tap("Enter")
    player.edit({"menu": {}})
    player.tap("ArrowDown", "Enter", "Escape")
    assert (player["b"], player.open) == (1, [])


def test_a_condition_that_cannot_be_worked_out_names_its_screen(play):
    with pytest.raises(GameError, match="“menu”"):
        play(
            button(
                0, enabled=[{"type": "test", "a": {"type": "field", "field": "price", "item": "item:letter"}}]
            )
        )


@given(
    st.lists(
        st.sampled_from(["ArrowDown", "ArrowUp", "ArrowRight", "Enter", "Escape", "KeyX"])
        | st.tuples(st.integers(0, 130), st.integers(0, 110)),
        max_size=10,
    )
)
def test_drawing_never_changes_the_game(play, moves):
    dice = [{"type": "chance"}]
    elements = [
        GRID | {"enabled": dice},
        ENTRY | {"y": 70},
        button(90, add("a")) | {"if": dice},
        {"type": "bar", "value": {"type": "random"}},
        {"type": "icon", "count": {"type": "count", "who": "anyone"}},
    ]
    watched, unwatched = play(*elements), play(*elements)
    for move in moves:
        for player in (watched, unwatched):
            player.tap(move) if isinstance(move, str) else player.click(*move)
        assert np.array_equal(watched.picture(), watched.picture())
        assert watched.game.state_hash() == unwatched.game.state_hash()
