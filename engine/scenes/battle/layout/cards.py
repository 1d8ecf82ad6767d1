"""Cards that explain a tower, a strike or a wave."""

from dataclasses import dataclass, field

from engine.core.data import TICKS_PER_SECOND
from engine.graphics.frame import Images
from engine.interface.widgets import Icon, Label, Panel, Picture, Widget
from engine.scenes.battle.layout.sheet import Sheet
from engine.scenes.battle.sim.specs import Attack, Level

WIDTH = 224
_PAD, _ROW, _SIZE = 12, 22, 16
Row = tuple[str | Images, str, str]
"""An icon or a picture, what it is, and how much."""


@dataclass
class Card:
    title: str
    about: str = ""
    rows: list[Row] = field(default_factory=list)
    traits: list[str] = field(default_factory=list)
    hint: str = ""
    warns: bool = False

    def widgets(self, sheet: Sheet, x: float, y: float) -> list[Widget]:
        """The first is its panel."""
        left, wide, down = x + _PAD, WIDTH - 2 * _PAD, y + 36
        parts: list[Widget] = [Label((left, y + 8, wide, 26), self.title, 21, "left", color="gold")]

        def paragraph(text: str, color: str) -> None:
            nonlocal down
            if text:
                tall = min(sheet.painter.measure(text, _SIZE, wide)[1], 5 * _SIZE * 1.2) + 1
                parts.append(Label((left, down, wide, tall), text, _SIZE, "left", "top", True, color, False))
                down += tall + 4

        paragraph(self.about, "parchment")
        for icon, name, amount in self.rows:
            box, right = (left, down + 1, _ROW - 2, _ROW - 2), sheet.painter.measure(amount, _SIZE)[0] + 4
            parts += [
                Icon(box, icon) if isinstance(icon, str) else Picture(box, icon),
                Label(
                    (left + 26, down, wide - 26 - right, _ROW),
                    name,
                    _SIZE,
                    "left",
                    color="parchment",
                    outline=False,
                ),
                Label((left + wide - right, down, right, _ROW), amount, _SIZE, "right"),
            ]
            down += _ROW
        down += 4 * bool(self.rows)
        paragraph(", ".join(self.traits), "magic")
        paragraph(self.hint, "bad" if self.warns else "good")
        return [Panel((x, y, WIDTH, down - y + 6), "tooltip"), *parts]

    def height(self, sheet: Sheet) -> float:
        return self.widgets(sheet, 0, 0)[0].box[3]


def seconds(sheet: Sheet, ticks: int) -> str:
    return sheet.say("seconds", seconds=f"{round(ticks / TICKS_PER_SECOND, 2):g}")


def _figures(sheet: Sheet, level: Level) -> dict[str, tuple[str, str]]:
    """An icon and an amount, by the name of each."""
    data, kind, found = level.data, level.kind, {}
    if kind == "barracks":
        found["soldiers"] = "flag", str(data["soldiers"])
    if kind in ("barracks", "barrier"):
        found["health"] = "heart", str(data["health"])
    if kind in ("attack", "barracks", "trap") and data["damage"]:
        found["damage"] = "sword", str(data["damage"])
    if kind == "income":
        found["income"] = "coin", str(data["income"])
    if kind in ("attack", "trap", "income"):
        found["cooldown"] = "clock", seconds(sheet, level.attack.cooldown)
    if kind == "aura":
        bonuses = {"more_damage": "sword", "more_rate": "clock", "more_range": "eye"}
        found |= {name: (icon, f"+{data[name]}%") for name, icon in bonuses.items() if data[name]}
    if level.attack.radius:
        found["splash"] = "flame", str(level.attack.radius)
    return found | ({"range": ("target", str(level.range))} if kind in ("attack", "aura") else {})


def _inflicted(sheet: Sheet, attack: Attack) -> list[str]:
    return [sheet.status(status.name) for status, _ in attack.inflicts]


def level_card(sheet: Sheet, level: Level, before: Level | None = None) -> Card:
    """With the level `before`, what an upgrade changes is shown from and to."""
    old, card = (
        _figures(sheet, before) if before else {},
        Card(sheet.level_title(level), sheet.text(level.data["about"])),
    )
    for name, (icon, amount) in _figures(sheet, level).items():
        was = old.get(name, (icon, amount))[1]
        card.rows.append((icon, sheet.say(name), amount if was == amount else f"{was.split()[0]} → {amount}"))
    harms, attacks = level.kind in ("attack", "barracks", "trap"), level.kind == "attack"
    flags = {"pulse": attacks, "ambush": harms, "spread": harms, "detect": True}
    card.traits = [sheet.say(flag) for flag, counts in flags.items() if counts and level.data[flag]]
    if attacks and level.data["hits"] != "all":
        card.traits.append(sheet.say(f"hits.{level.data['hits']}"))
    card.traits += _inflicted(sheet, level.attack) if harms else []
    return card


def strike_card(sheet: Sheet, name: str) -> Card:
    """For "hero" or "power"."""
    data, setup = sheet.setup.side[name], sheet.setup
    card = Card(sheet.text(data["title"]) or sheet.say(name), sheet.text(data["about"]))
    card.rows += [("heart", sheet.say("health"), str(data["health"]))] if name == "hero" else []
    card.rows += [("sword", sheet.say("damage"), str(data["damage"]))] if data["damage"] else []
    if name == "power" and setup.power:
        card.rows.append(("clock", sheet.say("cooldown"), seconds(sheet, setup.power.cooldown)))
        card.traits = _inflicted(sheet, setup.power)
    return card
