"""What the shell shows besides its menu: the pause sign, the information line and notifications."""

from engine.shell import pen as ink
from engine.shell.notices import Notice
from engine.shell.pen import Pen

_LINE = 10


class Meter:
    """Frames a second, counted over half a second so that the figure can be read."""

    def __init__(self) -> None:
        self.rate = self._frames = 0
        self._seconds = 0.0

    def count(self, seconds: float) -> None:
        self._frames, self._seconds = self._frames + 1, self._seconds + seconds
        if self._seconds >= 0.5:
            self.rate, self._frames, self._seconds = round(self._frames / self._seconds), 0, 0.0


def clock(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def draw_info(pen: Pen, text: str, place: str) -> None:
    width, y = min(pen.measure(text) + 6, pen.width), 0 if place == "top" else pen.height - _LINE - 1
    pen.box(pen.width - width, y, width, _LINE + 1, ink.PANEL)
    pen.text(text, pen.width - width + 3, y, width - 3, ink.GOOD)


def draw_sign(pen: Pen, title: str, hint: str) -> None:
    pen.shade(0.67)
    width = min(max(pen.measure(title), pen.measure(hint)) + 20, pen.width)
    x, y = (pen.width - width) // 2, pen.height // 2 - 17
    pen.plate(x, y, width, 34)
    pen.text(title, x + 2, y + 5, width - 4, ink.ACCENT, "center")
    pen.text(hint, x + 2, y + 19, width - 4, ink.TEXT, "center")


def draw_prompt(pen: Pen, text: str) -> None:
    width = min(pen.measure(text) + 12, pen.width)
    x, y = (pen.width - width) // 2, pen.height - 30
    pen.plate(x, y, width, 16, ink.ACCENT)
    pen.text(text, x + 2, y + 3, width - 4, ink.BRIGHT, "center")


def draw_notice(pen: Pen, notice: Notice) -> None:
    font = pen.font(notice.text)
    lines = font.lines(notice.text, max(8, pen.width - 22))
    width, height = max(map(font.width, lines)) + 14, len(lines) * font.line_height + 6
    y, color = round(4 - (height + 4) * (1 - notice.shown) ** 2), ink.ALARM if notice.alarming else ink.ACCENT
    pen.plate(4, y, width, height)
    pen.box(5, y + 1, 2, height - 2, color)
    for number, line in enumerate(lines):
        pen.text(line, 12, y + 3 + number * font.line_height, width, ink.BRIGHT)
