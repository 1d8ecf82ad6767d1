"""The dialogue box as a tick meets it. Nothing here depends on the language, the window or the theme.

A scene calls `show` with each turn that it comes to, and `answer` on every tick. The game draws the box.
The `Reader` works outside the tick: it keeps the presses that only complete or page a line from the input, and
puts what the pointer, auto-advance and skipping ask for in `Input.over`.
"""

from engine.core.context import Context
from engine.core.talks import Heard, Prompt
from engine.dialogue import scenery
from engine.dialogue.machine import Cursor, Line, Turn
from engine.dialogue.program import program_of

GO_ON = -1
"""The answer to a line."""
NEXT, PICK, POINT, SAVE, LEAVE = "talk:next", "talk:pick:", "talk:point:", "talk:save", "talk:leave"
"""What `Input.over` may be. An option's number, from 0, follows PICK and POINT."""


def show(game: Context, turn: Turn) -> None:
    """A turn with no line or options closes the box. One that is being shown already changes nothing."""
    old, line = game.prompt, turn.line
    if turn.options:
        if not old or old.answered or old.options != turn.options:
            kept = old.line if old and not (old.options and old.answered) else None
            kept = kept if old else _question(game, turn.cursor)
            first = next((number for number, each in enumerate(turn.options) if each.enabled), 0)
            game.prompt = Prompt(kept, turn.options, first)
    elif not line:
        game.prompt = None
        if not (turn.cursor or game.talks or scenery.is_novel(game)):
            game.scenery = {}
    elif not old or old.answered or old.options or old.line != line:
        game.prompt = Prompt(line)
        scenery.express(game, line)


def _question(game: Context, cursor: Cursor) -> Line | None:
    """For options that are come back to: the line before them, if it is always said, and in the same words."""
    file, number, at = cursor[-1]
    node = program_of(game.pack).node((file, number))
    steps = node["steps"]
    if not at or steps[at - 1][0] != "line" or node["lines"][key := steps[at - 1][1]]["values"]:
        return None
    is_bypassed = any(step[0] in ("goto", "gate", "group", "options") and step[-1] == at for step in steps)
    return None if is_bypassed else Line(key, ())


def answer(game: Context) -> int | None:
    """GO_ON, or the number of an enabled option, or None while the player has yet to answer."""
    prompt, over = game.prompt, game.input.over
    if not prompt or prompt.answered:
        return None
    if over == SAVE and scenery.is_novel(game):
        game.request = "save_page"
    confirmed = game.role("confirm", "press")
    going_on = GO_ON if confirmed or over == NEXT else None
    chosen = _chosen(game, prompt, confirmed) if prompt.options else going_on
    if chosen is not None and (line := prompt.line if chosen == GO_ON else prompt.options[chosen]):
        prompt.answered = True
        game.take(game.input.held - game.last_input.held)
        game.heard.append(Heard(line, chosen != GO_ON))
        game.read.add(line.key)
    return chosen


def _chosen(game: Context, prompt: Prompt, confirmed: bool) -> int | None:
    enabled, over = [number for number, each in enumerate(prompt.options) if each.enabled], game.input.over
    if prompt.focus not in enabled:
        return None
    move = game.role("down", "press") - game.role("up", "press")
    prompt.focus = enabled[(enabled.index(prompt.focus) + move) % len(enabled)]
    for number in enabled if over else ():
        if over in (f"{PICK}{number}", f"{POINT}{number}"):
            prompt.focus, confirmed = number, confirmed or over.startswith(PICK)
    return prompt.focus if confirmed else None
