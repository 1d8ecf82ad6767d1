"""Widgets: plain records that say what to show and where, in layout units. Later ones lie over earlier ones.

A screen is about 960 by 540 units. Equal records paint the same pixels, so build them afresh each frame.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from enum import IntFlag
from typing import Literal, TypeAlias

from engine.graphics.frame import Images

WIDTH, HEIGHT = 960, 540
Box: TypeAlias = tuple[float, float, float, float]
"""x, y, width and height."""
Color: TypeAlias = str | tuple[int, int, int]
"""Red, green and blue, or one of the theme's colours: `text` (light), `ink` (for parchment), `muted`, `gold`,
`good`, `bad`, `magic`, `wood`, `brass`, `parchment`, `dark`, `banner` or `focus`."""
Role: TypeAlias = Literal["bar", "card", "tooltip", "banner", "inset"]
Align: TypeAlias = Literal["left", "center", "right"]


class State(IntFlag):
    NONE = 0
    HOVER = 1
    FOCUS = 2  # where keys and pads are
    PRESSED = 4
    DISABLED = 8
    CHOSEN = 16


@dataclass(frozen=True, slots=True)
class Widget:
    box: Box
    _: KW_ONLY
    id: str = ""
    """Only widgets with one can be hit."""
    state: State = State.NONE
    opacity: float = 1


@dataclass(frozen=True, slots=True)
class Panel(Widget):
    """A `card` is parchment in a wooden frame, and an `inset` a hollow in one: write on those in `ink`.
    A `bar` is wood, a `tooltip` dark and a `banner` a ribbon: write on those in `text`."""

    role: Role = "card"
    tint: Color | None = None
    """For a card's frame, or the body of the others."""


@dataclass(frozen=True, slots=True)
class Button(Widget):
    text: str = ""
    icon: str = ""
    size: float = 20
    tint: Color | None = None


@dataclass(frozen=True, slots=True)
class Medallion(Widget):
    """A round button that fills its box, which should be square."""

    picture: Images | None = None
    icon: str = ""
    """Shown if there is no picture."""
    price: str = ""
    """On a tag that hangs about 8 units below the box. It is red while the medallion is disabled."""
    sweep: float = 0
    """The share of a cooldown that is left."""
    locked: bool = False
    badge: str = ""
    """A count or a key, at the top right."""
    tint: Color | None = None


@dataclass(frozen=True, slots=True)
class Icon(Widget):
    shape: str = "star"
    """One of `engine.interface.icons.ICONS`: heart, coin, skull, star, book, flag, sword, shield, play, fast, faster,
    pause, gear, lock, check, cross, left, right, up, down, upgrade, sell, target, clock, wing, eye, bolt, flame,
    drop, boot, crown, tower, plus, minus, restart, home, shovel, info or dot."""
    color: Color | None = None
    """Each shape has one of its own. A disabled icon is an empty socket, as for a star not won."""


@dataclass(frozen=True, slots=True)
class Bar(Widget):
    value: float = 1
    """From 0 to 1."""
    color: Color = "good"


@dataclass(frozen=True, slots=True)
class Picture(Widget):
    image: Images | None = None
    """Its first pixels, indexed or RGBA. Keep the same object from frame to frame: see `painter.still`."""
    cover: bool = False
    """Fills the box and is cropped, rather than fitting inside it."""
    radius: float = 0


@dataclass(frozen=True, slots=True)
class Label(Widget):
    """Text that shrinks until it fits its box, and failing that is cut short. A line is 1.2 sizes high."""

    text: str = ""
    size: float = 18
    align: Align = "center"
    valign: Literal["top", "middle", "bottom"] = "middle"
    wrap: bool = False
    color: Color = "text"
    outline: bool | None = None
    """By default light text has one, and dark text none."""


@dataclass(frozen=True, slots=True)
class Ring(Widget):
    """The ellipse within the box."""

    color: Color = "text"
    width: float = 2
    fill: float = 0
    """How opaque the inside is."""


@dataclass(frozen=True, slots=True)
class Veil(Widget):
    """A flat colour over what lies beneath."""

    color: Color = "dark"
    strength: float = 0.6


def scale_for(width: int, height: int) -> float:
    """Pixels to a unit, such that a frame of this size has at least 960 by 540 units."""
    return min(width / WIDTH, height / HEIGHT)


def scale_of(size: tuple[int, int]) -> float:
    """As `scale_for`, but a small frame has fewer units, down to 580 by 360, so that it can be read."""
    return max(scale_for(*size), min(0.55, size[0] / 580, size[1] / 360))


def covers(widget: Widget, x: float, y: float) -> bool:
    left, top, width, height = widget.box
    if not (left <= x < left + width and top <= y < top + height):
        return False
    across, down = (x - left) / width - 0.5, (y - top) / height - 0.5
    return not isinstance(widget, Medallion | Ring) or across * across + down * down <= 0.25


def hit(widgets: Sequence[Widget], x: float, y: float) -> str:
    """The id of the topmost widget with one at a point in units, disabled or not. Empty if there is none."""
    return next((each.id for each in reversed(widgets) if each.id and covers(each, x, y)), "")
