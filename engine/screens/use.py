"""What the player's input does to the screens."""

from dataclasses import replace

from engine.core.data import Record
from engine.core.input import CLICK, ERASE
from engine.graphics.frame import Rect
from engine.rules.runner import Runner
from engine.screens import layout
from engine.screens.layout import Control

_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def as_hud(name: str) -> Record:
    """The HUD is always there, and never has the focus."""
    return {"name": name, "focus": None, "scroll": {}, "item": "", "hud": True}


def use_screens(runner: Runner, hud: str) -> bool:
    """Give this tick's input to the top screen, or a click to the HUD. True if the scene is to stand still."""
    game = runner.game
    paused = any(game.pack["screen"][each["name"]]["pauses"] for each in game.screens)
    clicked = game.is_down(CLICK, "press", 1)
    if game.screens or (hud and clicked):
        _use(runner, game.screens[-1] if game.screens else as_hud(hud), paused, clicked)
    return paused


def _use(runner: Runner, opened: Record, has_keys: bool, clicked: bool) -> None:
    game, screen = runner.game, runner.game.pack["screen"][opened["name"]]
    found = layout.controls(screen, opened, runner.script, replace(runner.call(), item=opened["item"]))
    focus = layout.focused(found, opened)
    pointed = next((each for each in reversed(found) if _contains(each.rect, game.input.pointer)), None)
    if pointed and (clicked or game.input.pointer != game.last_input.pointer):
        focus = pointed
    elif CLICK in game.input.held:
        _drag_scroll_bars(runner, screen, opened, found)
    # A letter that goes into an entry is not also the action that its key is bound to.
    typing = has_keys and focus is not None and _type(runner, screen["elements"][focus.element])
    keys = has_keys and not typing
    for role, way in _WAYS.items():
        if keys and focus and game.role(role, "press"):
            focus = _neighbour(screen, opened, found, focus, way)
    if focus:
        opened["focus"], opened["item"] = focus.key, layout.item_at_hand(focus, screen, opened)
    if focus and ((clicked and pointed) or (keys and game.role("confirm", "press"))):
        _choose(runner, screen, opened, found, focus, by_mouse=clicked)
    elif not typing and (
        (screen["closable"] and game.role("back", "press")) or game.is_down(screen["closes"], "press")
    ):
        game.screens = game.screens[:-1]


def _contains(rect: Rect | None, point: tuple[int, int] | None) -> bool:
    return bool(rect and point and 0 <= point[0] - rect[0] < rect[2] and 0 <= point[1] - rect[1] < rect[3])


def _drag_scroll_bars(runner: Runner, screen: Record, opened: Record, found: list[Control]) -> None:
    pointer = runner.game.input.pointer
    for number, cells in {each.element: each.cell + 1 for each in found if each.cell}.items():
        grid = screen["elements"][number]
        x, y, width, height = layout.scroll_bar(runner.game.pack.game, grid)
        if pointer and _contains((x - 2, y, width + 4, height), pointer):
            opened["scroll"][str(number)] = (pointer[1] - y) * (layout.spare_rows(grid, cells) + 1) // height


def _type(runner: Runner, element: Record) -> bool:
    game = runner.game
    if element["type"] != "entry" or not game.input.typed:
        return False
    text = str(game.variables[element["variable"]])
    for character in game.input.typed:
        text = text[:-1] if character == ERASE else (text + character)[: max(element["length"], len(text))]
    game.set(element["variable"], text)
    return True


def _neighbour(
    screen: Record, opened: Record, found: list[Control], focus: Control, way: tuple[int, int]
) -> Control:
    """The next cell of the same grid, scrolling to it, or else the nearest control that way."""
    element = screen["elements"][focus.element]
    if element["type"] == "grid":
        columns, cells = element["columns"], [each for each in found if each.element == focus.element]
        row, column = focus.cell // columns + way[1], focus.cell % columns + way[0]
        if (
            0 <= column < columns
            and 0 <= row * columns < len(cells)
            and (way[1] or focus.cell + way[0] < len(cells))
        ):
            first = opened["scroll"].get(str(focus.element), 0)
            opened["scroll"][str(focus.element)] = max(min(first, row), row - element["rows"] + 1)
            return cells[min(row * columns + column, len(cells) - 1)]
    x, y, width, height = focus.rect or (0, 0, 0, 0)

    def distance(rect: Rect) -> int | None:
        dx, dy = 2 * (rect[0] - x) + rect[2] - width, 2 * (rect[1] - y) + rect[3] - height
        ahead, aside = dx * way[0] + dy * way[1], abs(dx * way[1]) + abs(dy * way[0])
        return ahead + 2 * aside if ahead >= (width + rect[2] if way[0] else height + rect[3]) // 2 else None

    others = [
        (far, each.key, each) for each in found if each.rect and (far := distance(each.rect)) is not None
    ]
    return min(others)[2] if others else focus


def _choose(
    runner: Runner, screen: Record, opened: Record, found: list[Control], focus: Control, by_mouse: bool
) -> None:
    element = screen["elements"][focus.element]
    if element["type"] == "entry":
        opened["focus"] = focus.key if by_mouse else found[(found.index(focus) + 1) % len(found)].key
    elif focus.enabled:
        place = ("screen", opened["name"], "elements", focus.element, "do")
        title = f"{element['type']} {focus.element + 1} of the screen “{opened['name']}”"
        runner.run(place, replace(runner.call(), item=opened["item"]), title)
