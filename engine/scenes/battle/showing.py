"""What every layout needs: its room, its words, and the look of what has the focus."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.core.data import GameError, Record, Value
from engine.core.input import CLICK
from engine.interface.painter import painter_of
from engine.interface.widgets import Icon, State, Widget
from engine.rules.runner import Runner
from engine.rules.words import text_of
from engine.scenes.battle.view import scale_of
from engine.shell.words import BATTLE_PREFIX, Words
from engine.text.messages import message


@contextmanager
def only_looking(runner: Runner) -> Iterator[None]:
    """A title or a condition may roll dice, and drawing must change nothing."""
    random = runner.game.random
    try:
        yield
    except ValueError as error:
        raise GameError(f"“{runner.game.scene.partition(':')[2]}” cannot be drawn: {error}") from None
    finally:
        runner.game.random = random


def plain(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


class Showing:
    def __init__(self, runner: Runner, size: tuple[int, int], focus: Record) -> None:
        self._runner, self._focus, self._words = runner, focus, Words(runner.game)
        self.pack = runner.game.pack
        self.painter = painter_of(self.pack, runner.game.language)
        self.scale = scale_of(size)
        self.width, self.height = size[0] / self.scale, size[1] / self.scale

    def say(self, name: str, /, **values: Value) -> str:
        return self._words(f"battle.{name}", **values)

    def shell(self, name: str) -> str:
        return self._words(name)

    def status(self, name: str) -> str:
        return message(
            self.pack, self._runner.game.language, f"{BATTLE_PREFIX}status.{name}", {}, plain(name)
        )

    def text(self, template: str) -> str:
        return text_of(template, self._runner.call())

    def title(self, data: Record, name: str) -> str:
        return self.text(data["title"]) or plain(name)

    def state(self, target: str, enabled: bool = True, chosen: bool = False) -> State:
        state = (State.NONE if enabled else State.DISABLED) | (State.CHOSEN if chosen else State.NONE)
        if self._focus["on"] != target:
            return state
        if self._focus["keys"]:
            return state | State.FOCUS
        return state | (State.PRESSED if CLICK in self._runner.game.input.held else State.HOVER)


def stars(middle: float, top: float, side: float, earned: int, count: int) -> list[Widget]:
    left = middle - count * side / 2
    return [
        Icon((left + n * side, top, side, side), "star", state=State.NONE if n < earned else State.DISABLED)
        for n in range(count)
    ]
