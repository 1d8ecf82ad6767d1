"""One picture of a battle: its view, and the interface over that."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.core.data import TICKS_PER_SECOND
from engine.core.input import FARTHEST
from engine.graphics.frame import Draw, Frame, Windowed, cycled
from engine.graphics.windowed import hoisted
from engine.interface.widgets import Widget, hit
from engine.scenes.battle.desk import Desk
from engine.scenes.battle.flat.view import FlatView
from engine.scenes.battle.layout import lay_out
from engine.scenes.battle.layout.field import floating_numbers
from engine.scenes.battle.layout.sheet import Sheet
from engine.scenes.battle.match import Match
from engine.scenes.battle.ring import options
from engine.scenes.battle.showing import only_looking
from engine.scenes.battle.sights import with_sights
from engine.scenes.battle.signs import health_bars
from engine.scenes.battle.sim.records import Event
from engine.scenes.battle.solid.view import SolidView
from engine.scenes.battle.view import Circle, Moment, View

EVENT_TICKS = 2 * TICKS_PER_SECOND
_SLOT_REACH = 26  # of the map's pixels
_LEAST_SLOT_REACH = 26  # units, for a finger


def view_of(match: Match) -> View:
    """It is asked for each frame, so a view keeps what is slow to make elsewhere."""
    context, game = match.runner.game, match.runner.game.pack.game
    if context.in_3d and context.surface and match.battle.setup.battle["land"] in context.pack["land"]:
        return SolidView(context.pack, match.battle, context.surface)
    return FlatView(match.runner.game.pack, match.battle, (game["width"], game["height"]))


@dataclass(frozen=True)
class Picture:
    match: Match
    view: View
    desk: Desk
    buttons: Sequence[str] = ()
    """Those of the pause, victory or defeat screen, if one is up."""
    note: str = ""
    """The name of a string for that screen."""

    def sheet(self) -> Sheet:
        return Sheet(self.match, self.view, self.desk)

    def widgets(self, sheet: Sheet) -> list[Widget]:
        with only_looking(self.match.runner):
            return lay_out(sheet, self.buttons, self.note)

    def resolve(self, x: float, y: float) -> tuple[str, tuple[int, int] | None]:
        """What is at a screen point: a widget, or else the ground while something is aimed, or else a slot."""
        sheet, slots = self.sheet(), self.match.battle.setup.ground.slots
        if over := hit(self.widgets(sheet), x / sheet.scale, y / sheet.scale):
            return over, None
        if self.desk.aiming:
            across, down = (max(-FARTHEST, min(round(each), FARTHEST)) for each in self.view.ground_at(x, y))
            return "", (across, down)
        if not slots:
            return "", None
        xs, ys = np.array(list(slots.values()), float).T
        built = np.array([slot in self.match.battle.towers for slot in slots])
        across_, down_ = self.view.project(xs, ys, built * 12.0)
        reach = np.maximum(
            self.view.project(xs + _SLOT_REACH, ys, built * 12.0)[0] - across_,
            _LEAST_SLOT_REACH * sheet.scale,
        )
        far = np.hypot(across_ - x, down_ - y) / reach
        return (f"slot:{list(slots)[far.argmin()]}" if far.min() <= 1 else ""), None

    def moment(self, between: float, events: Sequence[Event]) -> Moment:
        battle, desk = self.match.battle, self.desk
        setup, circles, ghost = battle.setup, [], None
        kind, _, number = desk.focus["on"].partition(":")
        slot = desk.slot or (int(number) if kind == "slot" and not self.buttons else 0)
        if at := setup.ground.slots.get(slot):
            if (tower := battle.towers.get(slot)) and tower.level.kind != "income":
                circles.append(Circle(*at, tower.range, "range"))
            offered = options(self.match, slot) if desk.slot else {}
            option = offered.get(desk.focus["on"]) or offered.get(desk.armed)
            if option and (ghost := option.level) and ghost.kind != "income":
                circles.append(Circle(*at, ghost.range, "next"))
        if desk.aiming == "power" and setup.power:
            circles.append(Circle(*desk.reticle, setup.power.radius, "aim"))
        elif desk.aiming:
            circles.append(Circle(*setup.post(*desk.reticle), setup.combat["guard"], "aim"))
        time = battle.tick + desk.ended + between - 1
        return Moment(time, battle.field(between), events, circles, slot if at else 0, ghost)

    def draw(self, between: float = 1.0, events: Sequence[Event] = (), interface: bool = True) -> list[Draw]:
        sheet, moment = self.sheet(), self.moment(between, events)
        draws = self.view.draw(moment) + health_bars(sheet, moment.field)
        draws = with_sights(self.match.runner.game, self.view, sheet.scale, between, draws)
        widgets = floating_numbers(sheet, moment) + (self.widgets(sheet) if interface else [])
        draws += sheet.painter.paint(widgets, sheet.scale)
        return [Windowed(self.view.size, draws)] if self.view.windowed else draws


def frame_of(match: Match, events: Sequence[Event] = (), interface: bool = True) -> Frame:
    """A match as it stands. `events` are the latest ones, for blasts and numbers."""
    pack, view = match.runner.game.pack, view_of(match)
    palette = cycled(pack["palette"][pack.game["palette"]], match.battle.tick * 1000 // TICKS_PER_SECOND)
    return hoisted(Frame(*view.size, palette, Picture(match, view, Desk()).draw(1.0, events, interface)))
