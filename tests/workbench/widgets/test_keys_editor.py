"""Binding an action's keys and buttons."""

import pytest

LEFT = ["ArrowLeft", "KeyA", "PadLeft"]


@pytest.fixture
def bench(open_bench):
    bench = open_bench()
    bench.open("game.yaml").reveal(("actions", 0, "keys"))
    bench.settle()
    return bench


def keys(bench, field="keys"):
    return bench.project.game["actions"][0][field]


@pytest.mark.parametrize(
    ("key", "name"), [("J", "KeyJ"), ("Tab", "Tab"), ("Esc", "Escape"), ("Space", "Space"), ("Del", "Delete")]
)
def test_the_next_key_pressed_is_bound_whatever_else_it_does(bench, key, name):
    bench.click(bench.field("Keys"))
    bench.keys(key, "K")
    assert keys(bench) == [*LEFT, name]
    bench.keys("Ctrl+Z")
    assert keys(bench) == LEFT


def test_a_key_that_is_bound_already_or_is_the_workbenchs_changes_nothing(bench):
    for key in ("A", "F5"):
        bench.click(bench.field("Keys"))
        bench.keys(key)
    assert (keys(bench), bench.project.dirty, bench.bench.player.loop) == (LEFT, set(), None)


def test_buttons_come_from_a_list_and_a_click_removes_a_chip(bench):
    bench.press_button("Button", bench.panel)
    bench.pick("Right click", "mouse")
    bench.activate()
    bench.press_button("Remove A")
    assert (keys(bench), keys(bench, "second")) == (["ArrowLeft", "PadLeft"], ["MouseRight"])
    bench.keys("Ctrl+Z")
    assert bench.button("Remove A").isVisible()
