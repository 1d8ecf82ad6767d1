"""What stands behind the dialogue box. `Context.scenery` is empty, or has:

- `background`: a sprite's name, and `cast`: for each who stands there, its `character`, `place` and `expression`.
- `change`, since the last command: the `background` and `cast` before it, its `tick`, `ticks` and `how`.
"""

from engine.core.context import Context
from engine.core.data import Record, ticks
from engine.dialogue import characters
from engine.dialogue.machine import Line

PLACES = {"center": 50, "left": 24, "right": 76, "far_left": 11, "far_right": 89}
"""In hundredths of the screen's width."""


def is_novel(game: Context) -> bool:
    return game.scene.startswith("dialogue:")


def standing(game: Context) -> Record:
    """Without the change that led to it."""
    return {"background": game.scenery.get("background", ""), "cast": game.scenery.get("cast", [])}


def change(game: Context, how: str, milliseconds: int, **parts: object) -> int:
    """Gives how many ticks it takes."""
    before = standing(game)
    length = 0 if how == "cut" or before | parts == before else ticks(milliseconds)
    game.scenery = before | parts | {"change": before | {"tick": game.ticks, "ticks": length, "how": how}}
    return length


def express(game: Context, line: Line) -> None:
    """A speaker who stands there takes the expression that its line names, and keeps it."""
    if cast := game.scenery.get("cast"):
        name = characters.speaker_of(game.pack, line)
        if expression := name and characters.expression_of(game.pack, name, line):
            cast = [each | {"expression": expression} if each["character"] == name else each for each in cast]
            game.scenery = game.scenery | {"cast": cast}
