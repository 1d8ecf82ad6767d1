"""The pause, victory and defeat screens."""

from collections.abc import Sequence

from engine.interface.widgets import Button, Icon, Label, Panel, State, Veil, Widget
from engine.scenes.battle.desk import DEAF_TICKS
from engine.scenes.battle.layout.sheet import Sheet, square

_WIDTH = 330
_ICONS = {
    "resume": "play",
    "next": "play",
    "continue": "play",
    "retry": "restart",
    "options": "gear",
    "leave": "home",
}
_STAR_TICKS = 16


def screen(sheet: Sheet, buttons: Sequence[str], note: str) -> list[Widget]:
    battle, setup, age = sheet.battle, sheet.setup, sheet.desk.ended
    whole = 0, 0, sheet.width, sheet.height
    if battle.result and age < DEAF_TICKS:
        return [Veil(whole, strength=0.15 * (age * 4 // DEAF_TICKS), id="veil")]
    won = battle.result == "won"
    if won:
        title, tint = sheet.say("victory"), "good"
        lines = [sheet.say("lives_kept", lives=battle.lives, count=setup.lives)]
    elif battle.result:
        title, tint = sheet.say("defeat"), "bad"
        lines = [sheet.say("reached", number=battle.wave, count=len(setup.waves))]
    else:
        title, tint, lines = sheet.shell("paused"), "banner", [sheet.title(setup.battle, setup.name)]
    lines += [sheet.say(note)] if note else []
    step, star = (52, 72) if sheet.height > 480 else (39, 48)
    star *= won and bool(setup.stars)
    tall = 46 + star + 24 * len(lines) + step * len(buttons) + 20
    middle, top = sheet.width / 2, (sheet.height - tall + 24) / 2
    widgets: list[Widget] = [
        Veil(whole, id="veil"),
        Panel((middle - _WIDTH / 2, top, _WIDTH, tall)),
        Panel((middle - 200, top - 26, 400, 60), "banner", tint),
        Label((middle - 150, top - 26, 300, 52), title, 34),
        *(_stars(sheet, middle, top + 38 + star / 2, star) if star else ()),
    ]
    y = top + 40 + star
    for line in lines:
        widgets += [Label((middle - _WIDTH / 2 + 18, y, _WIDTH - 36, 24), line, 19, color="ink")]
        y += 24
    for number, name in enumerate(buttons):
        text = sheet.shell(name) if name in ("resume", "options") else sheet.say(name)
        box = middle - 125, y + 10 + number * step, 250, step - (8 if step > 40 else 3)
        widgets += [
            Button(box, text, _ICONS[name], 21, None if number else "good", id=name, state=sheet.state(name))
        ]
        if State.FOCUS in sheet.state(name):
            widgets += [Icon(square(box[0] - 4, box[1] + box[3] / 2, 30), "right", "gold")]
    return widgets


def _stars(sheet: Sheet, x: float, y: float, side: float) -> list[Widget]:
    """They land in their sockets one by one."""
    count, widgets = len(sheet.setup.stars), list[Widget]()
    side = min(side, (_WIDTH - 40) / count)
    for number in range(count):
        at = x + (number - (count - 1) / 2) * side
        age = sheet.desk.ended - DEAF_TICKS - (number + 1) * _STAR_TICKS
        if number < sheet.battle.stars and age >= 0:
            widgets += [Icon(square(at, y, side * (1 + max(0, 3 - age // 2) / 6)), "star")]
        else:
            widgets += [Icon(square(at, y, side), "star", state=State.DISABLED)]
    return widgets
