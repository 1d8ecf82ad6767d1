"""Widgets that lie on the field: the focus, the reticle, floating numbers and a new wave's banner."""

from engine.interface.widgets import Icon, Label, Panel, Ring, Widget
from engine.scenes.battle.layout.sheet import Sheet, square
from engine.scenes.battle.view import BAR, Moment

_FLOAT_TICKS, _BANNER_TICKS = 48, 110
_MOST_NUMBERS, _MOST_HITS = 24, 10
_NUMBERS = {
    "death": ("+{}", "gold", 18),
    "gold": ("+{}", "gold", 20),
    "sell": ("+{}", "gold", 22),
    "leak": ("-{}", "bad", 28),
    "heal": ("+{}", "good", 15),
    "burn": ("{}", "magic", 15),
    "hit": ("{}", "text", 15),
}


def marks(sheet: Sheet) -> list[Widget]:
    desk = sheet.desk
    if desk.aiming:
        x, y = sheet.place(*desk.reticle)
        return [
            Ring(square(x, y, 32), "dark", 5, opacity=0.6),
            Ring(square(x, y, 30), "focus", 3),
            Icon(square(x, y, 14), "plus", "focus"),
        ]
    kind, _, slot = desk.focus["on"].partition(":")
    if kind == "slot" and desk.focus["keys"] and (at := sheet.setup.ground.slots.get(int(slot))):
        x, y = sheet.place(*at, 6)
        return [Ring(square(x, y, 68), "dark", 7, opacity=0.6), Ring(square(x, y, 65), "focus", 4)]
    return []


def floating_numbers(sheet: Sheet, moment: Moment) -> list[Widget]:
    """The newest few, so that a crowd can still be seen. They float as long at any speed."""
    widgets: list[Widget] = []
    dead: set[int] = set()
    hits, lasts = 0, min(_FLOAT_TICKS * sheet.desk.speed, _BANNER_TICKS)
    for event in reversed(moment.events):
        age = max(0, moment.time - event.tick)
        if event.kind == "death":
            dead.add(event.who)
        if event.kind == "wave" and age < _BANNER_TICKS:
            widgets += _banner(sheet, event.amount)
        elif event.kind in _NUMBERS and event.amount > 0 and age < lasts and len(widgets) < _MOST_NUMBERS:
            small = event.kind in ("hit", "burn", "heal")
            if small and (event.who in dead or (hits := hits + 1) > _MOST_HITS):
                continue
            pattern, color, size = _NUMBERS[event.kind]
            x, y = sheet.place(event.x, event.y, 26) if event.x or event.y else (150, BAR + 44)
            x += (event.tick * 7 + event.who * 5) % 17 - 8 if small else 0
            box = round(x - 50), round(y - 16 - 26 * age / lasts), 100, 32
            opacity = min(4, int((1 - age / lasts) * 10) + 1) / 4
            widgets += [Label(box, pattern.format(event.amount), size, color=color, opacity=opacity)]
    return widgets


def _banner(sheet: Sheet, wave: int) -> list[Widget]:
    if wave != sheet.battle.wave:
        return []
    last = wave == len(sheet.setup.waves)
    text = sheet.say("last_wave") if last else sheet.say("wave_banner", number=wave)
    x = sheet.width / 2
    return [Panel((x - 130, BAR + 12, 260, 46), "banner"), Label((x - 95, BAR + 12, 190, 40), text, 25)]
