"""What the player's input does to the screens."""

from dataclasses import replace

from engine.core.context import Context
from engine.core.data import GameError, Record
from engine.core.input import CLICK, ERASE, action_of
from engine.graphics.frame import Rect
from engine.rules.runner import Runner
from engine.screens import layout
from engine.screens.layout import Control

_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_REPEAT_AFTER, _REPEAT_EVERY = 22, 5  # ticks, for a direction that is held
_ECHO_TICKS = 3  # letters typed between two ticks arrive at once, but their presses one by one


def as_hud(name: str) -> Record:
    """The HUD is always there, and never has the keys."""
    return {"name": name, "focus": None, "scroll": {}, "item": "", "hud": True}


def use_screens(runner: Runner, hud: str) -> bool:
    """Give this tick's input to the screens. True if the scene is to stand still.

    While the game is paused the top screen has all of it. Otherwise each, down to the HUD, may take a click
    or the press that closes it. The game knows nothing of a press that was taken, until its next one.
    """
    game, used = runner.game, False
    paused = layout.is_paused(game)
    below = [as_hud(hud)] if hud and game.is_down(CLICK, "press", 1) else []
    for opened in game.screens[-1:] if paused else reversed([*below, *game.screens]):
        try:
            used = used or _Use(runner, opened).respond(has_keys=paused)
        except ValueError as error:
            raise GameError(f"The screen “{opened['name']}” cannot be used: {error}") from None
    if paused or used:
        roles = game.pack.game["roles"]
        walking = {action_of(roles[way], player) for way in _WAYS for player in (1, 2)}
        game.take(game.input.held - game.last_input.held - walking - {CLICK})
    return paused


class _Use:
    """One screen, for one tick."""

    def __init__(self, runner: Runner, opened: Record) -> None:
        self._runner, self._opened = runner, opened
        self._game: Context = runner.game
        self._screen = runner.game.pack["screen"][opened["name"]]
        self._found = self._controls()

    def _controls(self) -> list[Control]:
        call = replace(self._runner.call(), item=self._opened["item"])
        return layout.controls(self._screen, self._opened, self._runner.script, call)

    def respond(self, has_keys: bool) -> bool:
        """Whether it took a press."""
        game, screen, opened = self._game, self._screen, self._opened
        clicked, scrolling = game.is_down(CLICK, "press", 1), self._drag_scroll_bar()
        focus = layout.focused(self._found, opened)
        pointed = None if scrolling else layout.pointed_at(self._found, game.input.pointer)
        if pointed and (clicked or game.input.pointer != game.last_input.pointer):
            focus = pointed
        if has_keys and focus:
            self._type(screen["elements"][focus.element])
            for way in self._ways():
                focus = self._neighbour(focus, way)
        if focus:
            opened["focus"], opened["item"] = focus.key, layout.item_at_hand(focus, screen, opened)
        roles = game.pack.game["roles"]
        if focus and ((clicked and pointed) or (has_keys and self._pressed(roles["confirm"]))):
            self._choose(focus, by_mouse=clicked)
            return True
        closing = (screen["closable"] and self._pressed(roles["back"])) or self._pressed(screen["closes"])
        if closing and not opened.get("hud"):
            game.screens = [each for each in game.screens if each is not opened]
            return True
        return clicked and scrolling

    def _pressed(self, action: str) -> bool:
        """A letter that goes into an entry is not also the action that its key is bound to."""
        until, echoes = self._opened.get("typed", (0, ()))
        is_echo = self._game.ticks <= until and any(action_of(action, player) in echoes for player in (1, 2))
        return self._game.is_down(action, "press") and not is_echo

    def _type(self, element: Record) -> None:
        game = self._game
        if element["type"] != "entry" or not game.input.typed:
            return
        text = str(game.variables[element["variable"]])
        for letter in game.input.typed:
            text = text[:-1] if letter == ERASE else (text + letter)[: max(element["length"], len(text))]
        game.set(element["variable"], text)
        until, echoes = self._opened.get("typed", (0, ()))
        earlier = echoes if game.ticks <= until else ()
        self._opened["typed"] = [game.ticks + _ECHO_TICKS, sorted({*earlier, *game.input.held})]

    def _ways(self) -> list[tuple[int, int]]:
        """The directions that are pressed, or else the one that has been held long enough to repeat."""
        game, opened, roles = self._game, self._opened, self._game.pack.game["roles"]
        if pressed := [role for role in _WAYS if self._pressed(roles[role])]:
            opened["repeat"] = [pressed[-1], game.ticks + _REPEAT_AFTER]
            return [_WAYS[role] for role in pressed]
        role, due = opened.pop("repeat", ("", 0))
        if not role or not game.role(role):
            return []
        opened["repeat"] = [role, due if game.ticks < due else game.ticks + _REPEAT_EVERY]
        return [] if game.ticks < due else [_WAYS[role]]

    def _drag_scroll_bar(self) -> bool:
        """One that is pressed follows the pointer, wherever that goes, until it is let go."""
        game, opened, pointer = self._game, self._opened, self._game.input.pointer
        dragged = opened.pop("dragged", None)
        if pointer is None or CLICK not in game.input.held:
            return False
        for number, cells in {each.element: each.cell + 1 for each in self._found if each.cell}.items():
            grid = self._screen["elements"][number]
            x, y, width, height = layout.scroll_bar(game.pack.game, grid)
            grabbed = game.is_down(CLICK, "press", 1) and layout.contains(
                (x - 2, y, width + 4, height), pointer
            )
            if (spare := layout.spare_rows(grid, cells)) and (grabbed or number == dragged):
                opened["dragged"] = number
                self._scroll(number, max(0, min(spare, (pointer[1] - y) * (spare + 1) // height)))
                return True
        return False

    def _scroll(self, element: int, row: int) -> None:
        self._opened["scroll"][str(element)] = row
        self._found = self._controls()

    def _neighbour(self, focus: Control, way: tuple[int, int]) -> Control:
        """The next cell of the same grid, scrolling to it, or else the nearest control that way."""
        element = self._screen["elements"][focus.element]
        if element["type"] == "grid":
            columns, cells = (
                element["columns"],
                [each for each in self._found if each.element == focus.element],
            )
            row, column = focus.cell // columns + way[1], focus.cell % columns + way[0]
            in_grid = 0 <= column < columns and 0 <= row * columns < len(cells)
            if in_grid and (way[1] or focus.cell + way[0] < len(cells)):
                first = next(each.cell for each in cells if each.rect) // columns
                self._scroll(focus.element, max(min(first, row), row - element["rows"] + 1))
                key = [focus.element, min(row * columns + column, len(cells) - 1)]
                return next((each for each in self._found if each.key == key), focus)
        others = [
            (far, each.key, each)
            for each in self._found
            if focus.rect and each.rect and (far := _distance(focus.rect, each.rect, way)) is not None
        ]
        return min(others)[2] if others else focus

    def _choose(self, focus: Control, by_mouse: bool) -> None:
        runner, opened, element = self._runner, self._opened, self._screen["elements"][focus.element]
        if element["type"] == "entry":
            later = (each for each in self._found if each.key > focus.key and not by_mouse)
            opened["focus"] = next(later, focus).key
            return
        place = ("screen", opened["name"], "elements", focus.element, "do")
        waiting = (thread.levels[0] for threads in self._game.waiting["ticks"].values() for thread in threads)
        if focus.enabled and not any((each.place, each.item) == (place, opened["item"]) for each in waiting):
            title = f"{element['type']} {focus.element + 1} of the screen “{opened['name']}”"
            runner.run(place, replace(runner.call(), item=opened["item"]), title)


def _distance(start: Rect, end: Rect, way: tuple[int, int]) -> int | None:
    """How far one control is from another, if it lies that way. Straying aside counts double."""
    dx, dy = (2 * (end[axis] - start[axis]) + end[axis + 2] - start[axis + 2] for axis in (0, 1))
    ahead, aside = dx * way[0] + dy * way[1], abs(dx * way[1]) + abs(dy * way[0])
    side = 2 if way[0] else 3
    return ahead + 2 * aside if ahead >= (start[side] + end[side]) * 3 // 4 else None
