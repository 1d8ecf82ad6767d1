"""The shell in its own pixel look."""

from engine.core.pack import Pack
from engine.graphics.frame import Draw
from engine.shell import menu_view, signs
from engine.shell.menu import Menu
from engine.shell.notices import Notice
from engine.shell.pen import Pen


class Retro:
    """For one frame. `Painted` has the same members."""

    metrics = menu_view.METRICS
    smallest = 160, 100
    """A smaller game is enlarged under the menu."""

    def __init__(self, pack: Pack, language: str, size: tuple[int, int]) -> None:
        self._pen = pen = Pen(pack, language, *size)
        self.scale: float = pen.scale
        self.size = pen.width, pen.height

    def draws(self) -> list[Draw]:
        return self._pen.draws

    def menu(self, menu: Menu, hint: str, prompt: str) -> None:
        menu_view.draw_menu(self._pen, menu, hint, prompt)

    def info(self, text: str, place: str) -> None:
        signs.draw_info(self._pen, text, place)

    def sign(self, title: str, hint: str) -> None:
        signs.draw_sign(self._pen, title, hint)

    def prompt(self, text: str) -> None:
        signs.draw_prompt(self._pen, text)

    def notice(self, notice: Notice) -> None:
        signs.draw_notice(self._pen, notice)
