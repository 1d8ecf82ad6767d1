"""Turning the mouse, keys and pad into intents, and using the journal and the keepsakes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.core.data import Record
from engine.core.input import CLICK
from engine.dialogue import prompts
from engine.flow import route
from engine.scenes.battle import presses
from engine.scenes.story.play import Play
from engine.scenes.story.routes import facing_of
from engine.scenes.story.state import LEAVE, NEXT, RESUME, Intent

PAGES = "journal", "keepsakes"
ENTRIES_A_LEAF = 4
END_BUTTONS = {"again": (0, 0), "quit": (1, 0)}
DEAF_TICKS = 45
"""After the end, so that the press that ended the last line does not also leave the game."""
_REACH = 2  # steps


@dataclass
class Desk:
    """The state of the interface."""

    page: str = ""  # one of PAGES, if it is open
    row: int = 0
    focus: Record = field(default_factory=presses.new_focus)
    wish: Intent | None = None  # what a click asked for, once the step under way is over
    dragging: bool = False  # the button that was pressed on the ground is still held
    pointed_on: str = ""  # the map that the pointer last moved over
    ended: int = 0  # ticks


class Leaf(NamedTuple):
    chapter: Record
    number: int  # within the chapter, from 1
    entries: list[Record]


def leaves(play: Play) -> list[Leaf]:
    return [
        Leaf(chapter, start // ENTRIES_A_LEAF + 1, entries[start : start + ENTRIES_A_LEAF])
        for chapter, entries in play.journal()
        for start in range(0, max(1, len(entries)), ENTRIES_A_LEAF)
    ]


def pages_of(play: Play) -> list[str]:
    """Those that this story has any use for."""
    return [
        page for page, used in zip(PAGES, (play.story.data["chapters"], play.game.items), strict=True) if used
    ]


def nearest(play: Play) -> Intent | None:
    """What a key would do: the closest thing within reach, and of two the one that the player faces."""
    world, (cell, facing), found = play.story.look(play.player, play.room), play.player[1:3], []
    ground, site = world.ground(), world.site
    for kind, things in (("interact", site.active), ("exit", site.exits.values())):
        for each in things:
            place = each.footprint if kind == "exit" else world.footprint(each.id)
            near = place.nearest(cell)
            if max(abs(near[0] - cell[0]), abs(near[1] - cell[1])) > 1:
                continue
            if kind == "exit" or (world.is_there(each) and play.story.offers(each)):
                way = ground.route(cell, place, kind == "exit")
                if way is not None and len(way) <= _REACH:
                    found.append((facing_of(cell, near, facing) != facing, len(way), Intent(kind, each.id)))
    left = play.story.left() if play.can_resume else None
    is_lost = left and not (left.figure in site.figures and world.is_there(site.figures[left.figure]))
    return min(found)[2] if found else RESUME if is_lost else None


class Hands:
    def __init__(self, play: Play, desk: Desk) -> None:
        self._play, self._desk, self._game = play, desk, play.game

    def _pressed(self, name: str) -> bool:
        return self._game.is_down(self._play.story.data["actions"][name], "press")

    def use(self) -> None:
        game, play, desk = self._game, self._play, self._desk
        target = game.input.over if presses.clicked(game) else None
        desk.dragging &= CLICK in game.input.held
        if play.player.ended:
            self._end()
            return
        if presses.pointed(game):
            desk.focus["on"], desk.focus["keys"] = game.input.over, False
            desk.pointed_on = play.site.name
        elif presses.steering(game) != (0, 0):
            desk.focus["keys"] = True
        if desk.page:
            self._read(target)
        elif play.player.dealing:
            self._talk()
        elif play.idle or play.errand or (game.room and game.room.acting):
            self._roam(target)

    def _end(self) -> None:
        game, desk = self._game, self._desk
        desk.ended = min(DEAF_TICKS, desk.ended + self._play.idle)
        button = presses.chosen(game, desk.focus, END_BUTTONS, "again") if desk.ended == DEAF_TICKS else None
        if button == "again" and game.room:
            game.request = "join"
        elif button == "again":
            game.leaving = route.beginning(game.pack)
        elif button == "quit":
            game.request = "quit"

    def _talk(self) -> None:
        if not self._play.idle:
            return
        if self._game.input.over == prompts.LEAVE or self._game.role("back", "press"):
            self._play.intend(LEAVE)
        elif (answer := prompts.answer(self._game)) is not None:
            self._play.intend(NEXT if answer == prompts.GO_ON else Intent("choose", answer))

    def _open(self, page: str) -> None:
        self._desk.page, self._desk.wish = page, None
        self._desk.row = max(0, len(leaves(self._play)) - 1) if page == "journal" else 0
        self._play.halt()

    def _read(self, target: str | None) -> None:
        game, desk, pages = self._game, self._desk, pages_of(self._play)
        asked = next((page for page in pages if self._pressed(page)), "")
        if (
            target in ("close", "")
            or asked == desk.page
            or any(game.role(n, "press") for n in ("back", "confirm"))
        ):
            desk.page = ""
        elif asked or target in pages:
            self._open(asked or str(target))
        elif any(game.role(way, "press") for way in ("left", "right")):
            self._open(pages[pages.index(desk.page) - 1])
        else:
            count = len(leaves(self._play) if desk.page == "journal" else self._play.keepsakes())
            kind, _, number = (target or "").partition(":")
            row = int(number) if kind == "row" and number.isdecimal() and len(number) < 9 else desk.row
            desk.row = max(0, min(row + game.role("down", "press") - game.role("up", "press"), count - 1))

    def _roam(self, target: str | None) -> None:
        game, play, desk, pages = self._game, self._play, self._desk, pages_of(self._play)
        if page := next((each for each in pages if each == target or self._pressed(each)), ""):
            self._open(page)
            return
        if target == "options":
            game.request = target
        if wish := self._wish(target):
            desk.wish = wish if wish != play.errand else None
        elif game.role("confirm", "press") or self._pressed("interact"):
            desk.wish, desk.focus["keys"] = Intent("nearest"), True
        last_step = play.acting.walk and len(play.acting.walk.route) == 1  # which may be onto an exit
        if desk.wish or (presses.steering(game) != (0, 0) and not last_step):
            play.halt()
        if play.takes_next_step and not desk.wish and (step := self._step()):
            play.intend(step)
        if not play.idle:
            return
        wish, desk.wish = desk.wish, None
        if wish and wish.kind == "nearest" and not (wish := nearest(play)) and pages and game.role("confirm"):
            self._open(pages[0])
        elif wish and wish.kind == "walk":
            ground = play.story.ground(play.player, play.room)
            play.intend(Intent("walk", *ground.nearest_free(wish[1:], ground.region(play.player.cell))))
        elif wish := wish or self._step():
            play.intend(wish)

    def _wish(self, target: str | None) -> Intent | None:
        now, desk = self._game.input, self._desk
        if target:
            try:
                return Intent.parse(target)
            except ValueError:
                return None
        desk.dragging |= target == ""
        moved = target == "" or now.ground != self._game.last_input.ground
        return Intent("walk", *now.ground) if desk.dragging and now.ground and moved else None

    def _step(self) -> Intent | None:
        """The keys point across the screen. A step into a wall slides along it."""
        play, (x, y) = self._play, presses.steering(self._game)
        if play.site.projection.isometric:
            x, y = (max(-1, min(each, 1)) for each in (y + x, y - x))
        if not (x or y):
            return None
        cell, ground = play.player.cell, play.story.ground(play.player, play.room)
        for across, down in dict.fromkeys(way for way in ((x, y), (x, 0), (0, y)) if any(way)):
            to = cell[0] + across, cell[1] + down
            if across and down and not (ground.region((to[0], cell[1])) and ground.region((cell[0], to[1]))):
                continue
            for each in play.site.exits.values():
                if each.footprint.nearest(to) == to and each.footprint.nearest(cell) != cell:
                    return Intent("exit", each.id)
            if ground.region(to):
                return Intent("walk", *to)
        return None
