"""How the retro menu looks."""

from engine.shell import pen as ink
from engine.shell.menu import Item, Level, Menu, Page
from engine.shell.menu_layout import Metrics, Place
from engine.shell.pen import Pen

_ROW, _HEAD, _FOOT, _PAD, _FIGURE = 12, 19, 16, 8, 25
METRICS = Metrics(_ROW, _HEAD, _FOOT, _PAD, widest=232, figure=_FIGURE, margin=6)


def _eased(share: float) -> float:
    return 1 - (1 - share) ** 3


def draw_menu(pen: Pen, menu: Menu, hint: str, prompt: str) -> None:
    """`prompt` stands in the row that is waiting for a key."""
    page, panel = menu.page(), Place.of(menu, METRICS, pen.width, pen.height)
    x, y, width, height = panel[:4]
    pen.shade(menu.shown)
    unrolled = max(2, round(height * _eased(menu.shown)))
    top = y + (height - unrolled) // 2
    pen.plate(x, top, width, unrolled)
    pen.clip = inside = x + 1, top + 1, width - 2, unrolled - 2
    pen.box(x + 1, y + 1, width - 2, _HEAD - 4, ink.HEADER)
    pen.box(x + 1, y + _HEAD - 3, width - 2, 1, ink.ACCENT)
    pen.text(page.title, x + 16, y + 4, width - 32, ink.ACCENT, "center")
    if len(menu.stack) > 1:
        pen.text("◄", x + _PAD - 2, y + 4, 8, ink.DIM)
    pen.box(x + 4, y + height - _FOOT + 2, width - 8, 1, ink.HEADER)
    pen.text(hint, x + 4, y + height - _FOOT + 4, width - 8, ink.DIM, "center")
    first, last = max(inside[1], y + _HEAD), min(inside[1] + inside[3], y + height - _FOOT + 1)
    pen.clip = x + 1, first, width - 2, max(0, last - first)
    bar = y + _HEAD + round(menu.bar * _ROW)
    pen.box(x + 3, bar, width - 6, _ROW, ink.BAR, rounded=True)
    pen.box(x + 3, bar + 1, 2, _ROW - 2, ink.ACCENT)
    shift = round(menu.slide**3 * width)
    _rows(pen, panel._replace(x=x + shift), page, menu.level, menu.room, prompt)
    if shift and menu.leaving:
        beside = panel._replace(x=x + shift + (-width if shift > 0 else width))
        _rows(pen, beside, menu.leaving.page(), menu.leaving, menu.room, "")
    if (count := len(page.items)) > menu.room:
        length = menu.room * _ROW
        pen.box(
            x + width - 3,
            y + _HEAD + length * menu.level.top // count,
            1,
            length * menu.room // count,
            ink.TEXT,
        )
    pen.clip = None


def _rows(pen: Pen, panel: Place, page: Page, level: Level, room: int, prompt: str) -> None:
    for row, item in enumerate(page.items[level.top : level.top + room]):
        y, chosen, left = (
            panel.y + _HEAD + row * _ROW + 1,
            level.top + row == level.cursor,
            panel.x + _PAD + 1,
        )
        color = ink.DIM if item.obstacle else ink.BRIGHT if chosen else ink.TEXT
        if chosen and prompt:
            used = pen.text(prompt, left, y, panel.right - left, ink.ACCENT, "right")
        else:
            used = _value(pen, panel, item, y, color, chosen and not item.obstacle)
        pen.text(item.label, left, y, panel.right - left - used - 3, color)


def _value(pen: Pen, panel: Place, item: Item, y: int, color: ink.Color, chosen: bool) -> int:
    """Draw what is at the right of a row, and return its width."""
    right, mark, half = panel.right, ink.ACCENT if chosen else ink.DIM, panel.width // 2
    match item.kind:
        case "toggle":
            pen.box(
                right - 16, y + 1, 16, 8, ink.GOOD if item.value and not item.obstacle else ink.TRACK, True
            )
            pen.box(
                right - (8 if item.value else 15), y + 2, 7, 6, ink.BRIGHT if item.value else ink.DIM, True
            )
            return 16
        case "choice":
            return pen.text(
                "●" if item.value else "○", right - 8, y, 8, ink.GOOD if item.value else ink.DIM, "right"
            )
        case "cycle":
            pen.text("◄", panel.cycle, y, 8, mark)
            pen.text("►", right - 8, y, 8, mark, "right")
            pen.text(str(item.value), panel.cycle + 7, y, right - panel.cycle - 14, color, "center")
            return right - panel.cycle
        case "range":
            start, length = panel.track
            filled = length * int(item.value) // 100
            pen.box(start, y + 3, length, 4, ink.TRACK, True)
            pen.box(start, y + 3, filled, 4, ink.ACCENT if chosen else ink.EDGE)
            pen.box(start + filled - 1, y + 1, 3, 8, color)
            pen.text(str(item.value), right - _FIGURE, y, _FIGURE, color, "right")
            return right - start
        case "page":
            pen.text("►", right - 8, y, 8, mark, "right")
            return 10 + pen.text(str(item.value), right - 10 - half, y, half, ink.DIM, "right")
        case "key":
            return pen.text(str(item.value), right - half, y, half, ink.ACCENT if chosen else color, "right")
    return 0
