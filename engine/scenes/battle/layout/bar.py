"""The top bar, the hero's and the power's buttons, and the notices between them."""

import numpy as np

from engine.core.data import TICKS_PER_SECOND
from engine.interface.widgets import Bar, Button, Icon, Label, Medallion, Panel, Widget
from engine.scenes.battle import pictures
from engine.scenes.battle.desk import strikes, strikes_on_left
from engine.scenes.battle.layout import cards
from engine.scenes.battle.layout.cards import Card
from engine.scenes.battle.layout.sheet import Sheet
from engine.scenes.battle.sim.records import Command
from engine.scenes.battle.view import BAR

_CALL, _SMALL, _FOE, _STRIKE = 92, 46, 40, 64
_MOST_FOES = 8
_CLEAR = 16  # units round a slot's middle


def _whole_seconds(ticks: int) -> int:
    return -(-ticks // TICKS_PER_SECOND)


def _coming(sheet: Sheet) -> dict[str, int]:
    waves, wave = sheet.setup.waves, sheet.battle.wave
    return waves[wave].counts if wave < len(waves) else {}


def top_bar(sheet: Sheet) -> list[Widget]:
    battle, width, roomy = sheet.battle, sheet.width, sheet.width > 800
    count = len(sheet.setup.waves)
    wave = sheet.say("wave", number=battle.wave, count=count) if roomy else f"{battle.wave}/{count}"
    widgets: list[Widget] = [Panel((-12, -12, width + 24, BAR + 12), "bar", id="bar")]
    x = 8.0
    for icon, text, wide in (
        ("heart", str(battle.lives), 84 if roomy else 66),
        ("coin", str(battle.gold), 104 if roomy else 84),
        ("skull", wave, 156 if roomy else 88),
    ):
        color = "gold" if icon == "coin" else "bad" if icon == "skull" and sheet.setup.hard else "text"
        widgets += [
            Panel((x + 8, 8, wide - 8, 30), "tooltip"),
            Icon((x, 8, 30, 30), icon),
            Label((x + 32, 8, wide - 38, 30), text, 21, color=color),
        ]
        x += wide + (10 if roomy else 4)
    right = width - 2 * _SMALL - 12
    speed = sheet.desk.speed
    return [
        *widgets,
        *_preview(sheet, x, right - (16 if roomy else 4)),
        Button((right, 5, _SMALL, 36), f"×{speed}", id="speed", state=sheet.state("speed", chosen=speed > 1)),
        Button((right + _SMALL + 4, 5, _SMALL, 36), icon="pause", id="pause", state=sheet.state("pause")),
    ]


def _preview(sheet: Sheet, left: float, right: float) -> list[Widget]:
    battle, coming = sheet.battle, _coming(sheet)
    if battle.wave >= len(sheet.setup.waves):
        return [Label((left, 8, right - left, 30), sheet.say("last_wave"), 18, "right")]
    ready, call = not battle.refusal(Command("wave")), right - _CALL
    bonus = f"+{battle.call_bonus}" if ready and battle.call_bonus else ""
    shown = list(coming.items())[: max(0, int((call - left - 4) // _FOE))]
    x = call - 4 - len(shown) * _FOE
    widgets: list[Widget] = []
    if x - left > 110:
        widgets += [Label((x - 110, 8, 102, 30), sheet.say("next_wave"), 17, "right")]
    for number, (name, count) in enumerate(shown):
        picture = pictures.enemy_picture(sheet.pack, sheet.setup.breeds[name].data)
        widgets += [
            Medallion((x + number * _FOE, 4, 37, 37), picture, id="preview", state=sheet.state("preview")),
            Label((x + number * _FOE + 8, 27, _FOE - 8, 19), str(count), 16, "right"),
        ]
    state = sheet.state("wave", ready)
    widgets += [Button((call, 5, _CALL, 36), bonus, "play", 19, "good", id="wave", state=state)]
    if battle.next_wave_in is not None:
        whole = sheet.setup.waves[battle.wave - 1].pause if battle.wave else sheet.setup.countdown
        widgets += [Bar((call + 4, 42, _CALL - 8, 8), round(min(1, battle.next_wave_in / whole), 2), "gold")]
    return widgets


def _strike_corner(sheet: Sheet, name: str) -> tuple[float, float]:
    """They move in from their corner as far as they must to cover no slot."""
    names, step, ground = strikes(sheet.match), _STRIKE + 8, sheet.setup.ground
    wide, top = step * len(names) - 8, sheet.height - _STRIKE - 12
    xs, ys = sheet.view.project(*np.array([*ground.slots.values()], float).reshape(-1, 2).T)
    low = (xs[ys / sheet.scale > top - _CLEAR] / sheet.scale).tolist()
    lefts = range(10, max(11, int(sheet.width - wide) - 9), 2)[:: 1 if strikes_on_left(ground) else -1]
    free = (left for left in lefts if not any(left - _CLEAR < x < left + wide + _CLEAR for x in low))
    return next(free, lefts[0]) + names.index(name) * step, top


def strike_buttons(sheet: Sheet) -> list[Widget]:
    battle, setup, widgets = sheet.battle, sheet.setup, list[Widget]()
    for name in strikes(sheet.match):
        if name == "hero" and setup.hero:
            left, whole, picture = (
                battle.hero_in,
                setup.hero.body.respawn,
                pictures.hero_picture(sheet.pack, setup.side),
            )
        elif setup.power:
            left, whole, picture = (
                battle.power_in,
                setup.power.cooldown,
                pictures.power_picture(sheet.pack, setup.side),
            )
        box = (*_strike_corner(sheet, name), _STRIKE, _STRIKE)
        state = sheet.state(name, chosen=sheet.desk.aiming == name)
        widgets += [Medallion(box, picture, sweep=min(1, left / whole), id=name, state=state)]
        if left:
            widgets += [Label(box, str(_whole_seconds(left)), 24)]
    return widgets


def notices(sheet: Sheet) -> list[Widget]:
    """What is being aimed, or else the countdown."""
    battle, aiming = sheet.battle, sheet.desk.aiming
    if aiming:
        text = sheet.say(
            "send_hero" if aiming == "hero" else "aim_power", name=cards.strike_card(sheet, aiming).title
        )
    elif (
        not battle.tallies
        and battle.next_wave_in is not None
        and not (sheet.desk.slot or sheet.match.game.talks)
    ):
        text = sheet.say("countdown", seconds=_whole_seconds(battle.next_wave_in))
    else:
        return []
    wide = min(sheet.painter.measure(text, 19)[0] + 36, sheet.width - 4 * _STRIKE - 48)
    box = (sheet.width - wide) / 2, sheet.height - 42, wide, 34
    return [Panel(box, "tooltip"), Label((box[0] + 8, box[1], wide - 16, 34), text, 19)]


def explanation(sheet: Sheet) -> list[Widget]:
    """Of the button that has the focus."""
    on, battle = sheet.desk.focus["on"], sheet.battle
    if on in strikes(sheet.match) and not sheet.desk.aiming and not (on == "power" and battle.power_in):
        card, (x, y) = cards.strike_card(sheet, on), _strike_corner(sheet, on)
        y -= card.height(sheet) + 8
    elif on in ("preview", "wave") and (coming := _coming(sheet)):
        card, x, y = Card(sheet.say("next_wave")), sheet.width - 2 * _SMALL - 16 - cards.WIDTH, BAR + 6
        for name, count in list(coming.items())[:_MOST_FOES]:
            data = sheet.setup.breeds[name].data
            card.rows.append((pictures.enemy_picture(sheet.pack, data), sheet.title(data, name), f"×{count}"))
        if not battle.refusal(Command("wave")):
            card.rows.append(("coin", sheet.say("bonus"), f"+{battle.call_bonus}"))
            card.hint = sheet.say("call") if on == "wave" else ""
    else:
        return []
    return card.widgets(sheet, *sheet.kept_in((x, y, cards.WIDTH, card.height(sheet)))[:2])
