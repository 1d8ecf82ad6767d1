"""What buttons and medallions are made of. Each part is painted and kept by itself, so a change costs little."""

from dataclasses import dataclass, replace

from engine.interface.typeface import Typeface
from engine.interface.widgets import Bar, Button, Icon, Label, Medallion, Panel, State, Widget

_SWEEP_STEPS = 90
_TAG = 19  # a price tag's height


@dataclass(frozen=True, slots=True)
class Sweep(Widget):
    left: float = 1


def parts_of(widget: Widget, face: Typeface) -> list[Widget]:
    """From the back. A button or medallion among them stands for its bare face."""
    match widget:
        case Button():
            return _button(widget, face)
        case Medallion():
            return _medallion(widget, face)
        case Bar():  # a little is not none
            steps, value = max(2 * widget.box[2], 1), max(0, min(widget.value, 1))
            return [replace(widget, value=min(-(-value * steps // 1) / steps, 1))]
    return [widget]


def _icon(shape: str, x: float, y: float, side: float, dull: bool) -> Icon:
    """By its middle."""
    return Icon((x - side / 2, y - side / 2, side, side), shape, "muted" if dull else None)


def _button(button: Button, face: Typeface) -> list[Widget]:
    (x, y, width, height), dull = button.box, bool(button.state & State.DISABLED)
    y += 1 if button.state & State.PRESSED else -1
    parts: list[Widget] = [Button(button.box, tint=button.tint, state=button.state)]
    if not button.text:
        side = min(width, height) * 0.56
        return parts + [_icon(button.icon, x + width / 2, y + height / 2, side, dull)] * bool(button.icon)
    side = min(height * 0.58, button.size * 1.2) if button.icon else 0
    lead = side + 6 if side else 0
    room = max(1, width - min(20, height / 2) - lead)
    length = min(max(map(face.width, button.text.split("\n"))) * button.size, room)
    left = x + (width - length - lead) / 2
    if side:
        parts.append(_icon(button.icon, left + side / 2, y + height / 2, side, dull))
    color = "muted" if dull else "text"
    wrap = length == room and height - 8 >= button.size * 1.5
    return [
        *parts,
        Label((left + lead, y + 4, length, height - 8), button.text, button.size, wrap=wrap, color=color),
    ]


def _medallion(medallion: Medallion, face: Typeface) -> list[Widget]:
    x, y, width, height = medallion.box
    side, middle, dull = (
        min(width, height),
        (x + width / 2, y + height / 2),
        bool(medallion.state & State.DISABLED),
    )
    box = x, y, _, _ = middle[0] - side / 2, middle[1] - side / 2, side, side
    bare = Medallion(
        box, medallion.picture, locked=medallion.locked, tint=medallion.tint, state=medallion.state
    )
    parts: list[Widget] = [bare]
    if medallion.locked:
        parts.append(_icon("lock", *middle, side * 0.46, False))
    elif medallion.icon and not medallion.picture:
        parts.append(_icon(medallion.icon, *middle, side * 0.54, dull))
    if medallion.sweep > 0:
        parts.append(Sweep(box, -(-min(medallion.sweep, 1) * _SWEEP_STEPS // 1) / _SWEEP_STEPS))
    if medallion.price:
        length, top = face.width(medallion.price) * 15, y + side + 8 - _TAG
        left, color = middle[0] - (length + 24) / 2, "bad" if dull else "gold"
        parts += [
            Panel((left, top, length + 24, _TAG), "tooltip"),
            _icon("coin", left + 9.5, top + _TAG / 2, 12, False),
            Label((left + 17.5, top, length, _TAG), medallion.price, 15, color=color, outline=False),
        ]
    if medallion.badge:
        wide = max(18, face.width(medallion.badge) * 13 + 10)
        badge = x + side + 3 - wide, y - 3, wide, 18
        parts += [Panel(badge, "tooltip"), Label(badge, medallion.badge, 13, outline=False)]
    return parts
