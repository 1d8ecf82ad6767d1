"""The side and map screens as widgets."""

from engine.core.data import Record
from engine.graphics.colors import rgb_of
from engine.interface.widgets import Box, Button, Color, Icon, Label, Medallion, Panel, Picture, Veil, Widget
from engine.scenes.battle import pictures
from engine.scenes.battle.showing import Showing, stars
from engine.scenes.campaign.diorama import cast_of
from engine.scenes.campaign.pages import Pages, columns_for
from engine.scenes.campaign.progress import Standing

_SKY = 150, 196, 232


def lay_out(pages: Pages, show: Showing, live: dict[str, Box] | None = None) -> list[Widget]:
    """Given `live`, sides that have models leave room for a diorama, and note it there by their names."""
    width, height, side, arrows = show.width, show.height, pages.side, pages.arrows()
    roomy = height >= 480
    top, margin = (112 if roomy else 70), (56 if arrows else 24 if roomy else 8)
    room = margin, top, width - 2 * margin, height - top - (24 if roomy else 8)
    stages = [each["battle"] for each in pages.campaign["stages"] if each["battle"] in show.pack["battle"]]
    whole = 0, 0, width, height
    widgets: list[Widget] = [Veil(whole, strength=1)]
    if stages:
        widgets += [Picture(whole, pictures.backdrop(show.pack, stages[0]), cover=True)]
    title = show.text(pages.campaign["title"]) or show.pack.game["name"]
    title = show.title(side, side["name"]) if side and len(pages.sides) > 1 else title
    tall, wide, y = (60, 440, 12) if roomy else (42, 250, 4)
    widgets += [
        Panel(((width - wide) / 2, y, wide, tall), "banner", rgb_of(side["color"]) if side else None),
        Label(((width - wide) / 2 + tall * 0.7, y, wide - tall * 1.4, tall * 0.85), title, tall * 0.5),
        Label(
            (width / 2 - 200, y + tall, 400, top - tall - y - 4),
            show.say("maps" if side else "sides"),
            20 if roomy else 16,
        ),
        Button((12, 12, 48, 44), icon="left", id="back", state=show.state("back")),
        Button((width - 60, 12, 48, 44), icon="gear", id="options", state=show.state("options")),
    ]
    for arrow in arrows:
        x, icon = (8, "left") if arrow == "earlier" else (width - 48, "right")
        widgets += [Button((x, top + room[3] / 2 - 32, 40, 64), icon=icon, id=arrow, state=show.state(arrow))]
    if side:
        everything = pages.standings(side)
        shown = pages.shown(everything)
        widgets += _total(everything, (width - 160, 20, 92, 28), "text")
        for stage, box in zip(shown, _grid(room, len(shown), columns_for(len(shown)), 380, 250), strict=True):
            widgets += _stage_card(show, stage, box)
    else:
        sides = pages.shown(pages.sides)
        across, largest = (3, (290, 520)) if height > width else (len(sides), (250, 410))
        boxes = _grid(room, len(sides), max(1, min(across, len(sides))), *largest)
        for each, box in zip(sides, boxes, strict=True):
            widgets += _side_card(pages, show, each, box, live)
    return widgets


def _grid(room: Box, count: int, across: int, widest: float, tallest: float) -> list[Box]:
    left, top, width, height = room
    down, gap = max(1, -(-count // across)), 14 if width > 700 else 6
    wide = min(widest, (width - gap * (across - 1)) / across)
    tall = min(tallest, (height - gap * (down - 1)) / down)
    left += (width - wide * across - gap * (across - 1)) / 2
    top += (height - tall * down - gap * (down - 1)) / 2
    return [
        (left + n % across * (wide + gap), top + n // across * (tall + gap), wide, tall) for n in range(count)
    ]


def _total(stages: list[Standing], box: Box, color: str) -> list[Widget]:
    x, y, width, height = box
    count = f"{sum(each.stars for each in stages)}/{sum(each.most for each in stages)}"
    return [
        Icon((x, y, height, height), "star"),
        Label((x + height + 4, y, width - height - 4, height), count, height * 0.72, "left", color=color),
    ]


def _side_card(
    pages: Pages, show: Showing, side: Record, box: Box, live: dict[str, Box] | None
) -> list[Widget]:
    x, y, width, height = box
    target, offered, roomy = f"side:{side['name']}", pages.offered(side), height > 330
    left, wide = x + 12, width - 24
    stage = left, y + 12, wide, min(wide * 1.1, height * 0.42)
    below = stage[1] + stage[3] + 2
    towers = pictures.towers_of(show.pack, side)
    across = max(1, len(towers) if roomy and len(towers) < 6 else -(-len(towers) // 2))
    each = min(40.0 if roomy else 34.0, (wide + 4) / across)
    bottom = y + height - 12
    army = show.pack["army"].get(side["against"], {"title": ""})
    against = show.say("against", army=show.title(army, side["against"]))
    if live is not None and offered and cast_of(show.pack, side):
        live[side["name"]] = stage
    widgets: list[Widget] = [
        Panel(box, "card", rgb_of(side["color"]), id=target, state=show.state(target)),
        Panel(stage, "inset", _sky(side)),
        Picture(stage, None if side["name"] in (live or ()) else pictures.diorama(show.pack, side)),
        Label((left, below, wide, 32), show.title(side, side["name"]), 22, color="ink"),
        *(
            Medallion(
                (
                    x + (width - each * across) / 2 + n % across * each + 1,
                    below + 34 + n // across * each,
                    each - 2,
                    each - 2,
                ),
                pictures.tower_picture(show.pack, tower, side),
            )
            for n, tower in enumerate(towers)
        ),
        Label((left, bottom - 64, wide, 36), against, 14, wrap=True, color="ink", opacity=0.75),
        *_total(pages.standings(side), (x + width / 2 - 38, bottom - 26, 84, 24), "ink"),
    ]
    if roomy:
        top = below + 42 + each * -(-len(towers) // across)
        about = left + 2, top, wide - 4, bottom - 64 - top
        widgets += [Label(about, show.text(side["about"]), 16, valign="top", wrap=True, color="ink")]
    return widgets if offered else widgets + _lock(stage, show.say("locked"))


def _sky(side: Record) -> Color:
    red, green, blue = ((own + 2 * sky) // 3 for own, sky in zip(rgb_of(side["color"]), _SKY, strict=True))
    return red, green, blue


def _lock(box: Box, reason: str) -> list[Widget]:
    x, y, width, height = box
    side = min(44.0, height * 0.4)
    return [
        Veil(box, strength=0.52),
        Icon((x + (width - side) / 2, y + height * 0.55 - side, side, side), "lock"),
        Label((x + 4, y + height * 0.57, width - 8, height * 0.4), reason, 16, valign="top", wrap=True),
    ]


def _stage_card(show: Showing, stage: Standing, box: Box) -> list[Widget]:
    x, y, width, height = box
    battle, target, hard = show.pack["battle"][stage.battle], f"battle:{stage.battle}", f"hard:{stage.battle}"
    foot = 34 if height > 170 else 26
    picture = x + 11, y + 11, width - 22, height - 22 - foot
    title = x + 16, y + height - 10 - foot, width - 32, foot
    side = min(foot - 6, width * 0.36 / max(1, stage.most))
    middle = title[0] + title[2] - side * stage.most / 2
    widgets: list[Widget] = [
        Panel(box, "card", id=target, state=show.state(target)),
        Picture(picture, pictures.map_card(show.pack, stage.battle), cover=True, radius=6),
        Label(
            (*title[:2], title[2] - side * stage.most - 4, foot),
            show.title(battle, stage.battle),
            20,
            "left",
            color="ink",
        ),
        *stars(middle, title[1] + (foot - side) / 2, side, stage.best.get("normal", 0), stage.most),
    ]
    if stage.best:
        button = x + width - 110, picture[1] + picture[3] - 36, 94, 32
        widgets += [Button(button, show.say("hard"), "skull", 16, "bad", id=hard, state=show.state(hard))]
        if "hard" in stage.best:
            widgets += stars(button[0] + 47, button[1] - 19, 18, stage.best["hard"], stage.most)
    if stage.open:
        return widgets
    if stage.after:
        reason = show.say("win_first", battle=show.title(show.pack["battle"][stage.after], stage.after))
    else:
        reason = show.say("needs_stars", count=stage.lacking) if stage.lacking else show.say("locked")
    return widgets + _lock(picture, reason)
