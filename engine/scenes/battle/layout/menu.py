"""The ring menu, and the card beside it."""

from engine.interface.widgets import Icon, Medallion, Ring, Widget
from engine.scenes.battle import pictures
from engine.scenes.battle.layout import cards
from engine.scenes.battle.layout.cards import Card
from engine.scenes.battle.layout.sheet import Sheet, square
from engine.scenes.battle.ring import Option, options

_SIDE = 54
_TARGETING_ICONS = {"first": "flag", "last": "boot", "strongest": "shield", "closest": "target"}


def ring_menu(sheet: Sheet) -> list[Widget]:
    desk, offered = sheet.desk, options(sheet.match, sheet.desk.slot)
    radius = max(62, len(offered) * 11)
    reach = radius + _SIDE / 2 + 8
    left, top, _, _ = sheet.kept_in(square(*sheet.place(*sheet.setup.ground.slots[desk.slot], 8), 2 * reach))
    x, y = left + reach, top + reach
    widgets: list[Widget] = [
        Ring(square(x, y, 2 * radius + 9), "dark", 9, opacity=0.55),
        Ring(square(x, y, 2 * radius + 5), "brass", 4),
    ]
    for name, option in offered.items():
        widgets += _medallion(
            sheet, name, option, x + option.way[0] * radius / 100, y + option.way[1] * radius / 100
        )
    shown = desk.focus["on"] if desk.focus["on"] in offered else desk.armed
    if card := _card(sheet, shown, offered.get(shown)):
        tall, beside = card.height(sheet), x + reach if x < sheet.width / 2 else x - reach - cards.WIDTH
        box = sheet.kept_in((beside, y - tall / 2, cards.WIDTH, tall))
        return [Widget(box, id="card"), *card.widgets(sheet, *box[:2]), *widgets]
    return widgets


def _medallion(sheet: Sheet, name: str, option: Option, x: float, y: float) -> list[Widget]:
    battle, level, armed = sheet.battle, option.level, sheet.desk.armed == name
    locked = bool(level and not sheet.match.offered(level.id))
    allowed = not sheet.match.refusal(option.command)
    box, state = square(x, y, _SIDE), sheet.state(name, allowed, armed)
    if level:
        picture = pictures.tower_picture(sheet.pack, level.data, sheet.setup.side, level.depth)
        medallion = Medallion(
            box, picture, price="" if locked else str(level.cost), locked=locked, id=name, state=state
        )
    elif name == "sell":
        medallion = Medallion(
            box, icon="sell", price=f"+{battle.refund(sheet.desk.slot)}", id=name, state=state
        )
    else:
        icon = _TARGETING_ICONS[battle.towers[sheet.desk.slot].targeting]
        medallion = Medallion(box, icon=icon, id=name, state=state)
    if armed and allowed and name != "target":
        return [medallion, Icon(square(x, y - 2, 36), "check")]
    return [
        medallion,
        *([Icon(square(x + 19, y - 19, 22), "upgrade")] if level and level.parent and not locked else ()),
    ]


def _card(sheet: Sheet, name: str, option: Option | None) -> Card | None:
    battle, armed = sheet.battle, sheet.desk.armed == name
    tower = battle.towers.get(sheet.desk.slot)
    if option and (level := option.level):
        card = cards.level_card(sheet, level, tower.level if tower else None)
        if not sheet.match.offered(level.id):
            card.hint, card.warns = sheet.say("gated"), True
        elif level.cost > battle.gold:
            card.hint, card.warns = sheet.say("short", count=level.cost - battle.gold), True
        elif armed:
            card.hint = sheet.say(option.command.kind)
        return card
    if not tower:
        return None
    if name == "sell":
        row = "coin", sheet.level_title(tower.level), f"+{battle.refund(tower.slot)}"
        return Card(sheet.say("sell"), rows=[row], hint=sheet.say("sell_again") if armed else "")
    if name == "target":
        rows: list[cards.Row] = [
            ("check" if each == tower.targeting else icon, sheet.say(f"targeting.{each}"), "")
            for each, icon in _TARGETING_ICONS.items()
        ]
        return Card(sheet.say("targeting"), rows=rows, hint=sheet.say("target_again") if armed else "")
    return cards.level_card(sheet, tower.level)
