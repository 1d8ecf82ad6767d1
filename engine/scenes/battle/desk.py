"""The player's side of a battle: what is open, what has the focus, and what a press does."""

from dataclasses import dataclass, field

from engine.core.context import Context
from engine.core.data import Record
from engine.core.input import FULL_TILT
from engine.scenes.battle import presses
from engine.scenes.battle.ground import Ground
from engine.scenes.battle.match import Match
from engine.scenes.battle.presses import Point, new_focus
from engine.scenes.battle.ring import options
from engine.scenes.battle.sim.records import Command

FASTEST = 3
DEAF_TICKS = 40
"""After the end, so that a press that was meant for the battle chooses nothing."""
_CROSSING_TICKS = 110  # for the reticle to cross the map
_CREEPING_TICKS = 10


@dataclass
class Desk:
    """It is part of the state. Widget ids are `slot:ID`, those of `ring.options`, and buttons' names."""

    focus: Record = field(default_factory=new_focus)
    slot: int = 0  # whose ring menu is open
    armed: str = ""  # the option that has had its first press
    aiming: str = ""  # "hero" or "power"
    reticle: Point = (0, 0)
    speed: int = 1
    paused: bool = False
    ended: int = 0  # ticks since

    def close(self) -> None:
        """The keys go back to what opened it."""
        if opener := f"slot:{self.slot}" if self.slot else self.aiming:
            self.focus["on"] = opener if self.focus["keys"] else ""
        self.slot, self.armed, self.aiming = 0, "", ""


def strikes_on_left(ground: Ground) -> bool:
    """The hero's and the power's buttons go in the bottom corner that is further from any slot or the base."""
    things = [*ground.slots.values(), ground.base or (0, 0)]
    left, right = (
        min(abs(x - corner) + 2 * abs(y - ground.height) for x, y in things) for corner in (0, ground.width)
    )
    return left >= min(right, ground.width // 3)


def strikes(match: Match) -> list[str]:
    setup = match.battle.setup
    return ["hero"] * bool(setup.hero) + ["power"] * bool(setup.power)


class Hands:
    """One tick's input, while the battle goes on."""

    def __init__(self, game: Context, match: Match, desk: Desk) -> None:
        self._game, self._match, self._desk = game, match, desk
        self._ground = match.battle.setup.ground
        self.refused = False

    def use(self) -> None:
        game, desk = self._game, self._desk
        hotkeys = [
            name for name, action in game.pack.game["hotkeys"].items() if game.is_down(action, "press")
        ]
        if game.role("back", "press"):
            desk.focus["keys"] = True
            self._back()
        elif hotkeys and not game.role("confirm", "press"):
            self._press(hotkeys[0])
        elif desk.aiming:
            self._aim()
        elif desk.slot:
            self._use_ring()
        else:
            places = self.places()
            self._press(presses.chosen(game, desk.focus, places, next(iter(places))) or "")

    def _back(self) -> None:
        if self._desk.slot or self._desk.aiming:
            self._desk.close()
        else:
            self._press("pause")

    def places(self) -> dict[str, Point]:
        """Slots where the map has them, and the buttons above and below it."""
        ground = self._ground
        width, step = ground.width, max(1, ground.width // 16)
        places = {f"slot:{slot}": at for slot, at in ground.slots.items()}
        if self._match.battle.next_wave_in is not None:
            places |= {"preview": (width - 3 * step, -step), "wave": (width - 2 * step, -step)}
        places |= {"speed": (width - step, -step), "pause": (width, -step)}
        left = 0 if strikes_on_left(ground) else width - step
        return places | {
            name: (left + n * step, ground.height + 1) for n, name in enumerate(strikes(self._match))
        }

    def _order(self, command: Command) -> bool:
        self.refused = bool(self._match.command(command))
        return not self.refused

    def _press(self, target: str) -> None:
        desk, battle = self._desk, self._match.battle
        match target.partition(":"):
            case "slot", _, number:
                desk.slot = int(number)
                desk.focus["on"] = (
                    next(iter(options(self._match, desk.slot)), "") if desk.focus["keys"] else ""
                )
            case "wave", _, _:
                if self._order(Command("wave")) and not desk.focus["keys"]:
                    desk.focus["on"] = ""  # or its card would stay up after a touch
            case "speed", _, _:
                desk.speed = desk.speed % FASTEST + 1
            case "pause", _, _:
                desk.close()
                desk.paused, desk.focus["on"] = True, "resume"
            case (("hero" | "power"), _, _) if target in strikes(self._match):
                again = desk.aiming == target
                desk.close()
                middle = self._ground.width // 2, self._ground.height // 2
                self.refused = bool(battle.refusal(Command(target, x=middle[0], y=middle[1])))
                if not (again or self.refused):
                    desk.aiming, desk.reticle = target, self._first_aim(target, middle)

    def _first_aim(self, target: str, middle: Point) -> Point:
        """The hero where it stands, and the power on the enemy that has the least way left."""
        battle = self._match.battle
        leader = min(battle.enemies.values(), key=lambda enemy: enemy.left, default=None)
        thing = battle.hero if target == "hero" else leader
        return (int(thing.x), int(thing.y)) if thing else middle

    def _click_beyond(self) -> None:
        """A click that is not for the ring or the reticle closes it, and presses whatever it is on."""
        desk, over = self._desk, self._game.input.over
        same = over in (f"slot:{desk.slot}", desk.aiming)
        desk.close()
        desk.focus["on"] = over if over in self.places() else ""
        if not same:
            self._press(desk.focus["on"])

    def _use_ring(self) -> None:
        desk, offered = self._desk, options(self._match, self._desk.slot)
        places = {name: option.way for name, option in offered.items()}
        target = presses.chosen(self._game, desk.focus, places, next(iter(places), "")) if places else None
        if desk.armed not in offered or (desk.focus["keys"] and desk.focus["on"] != desk.armed):
            desk.armed = ""
        if not target:
            if presses.clicked(self._game):
                self._click_beyond()
        elif desk.armed != target:
            desk.armed = target
        elif self._order(offered[target].command) and target != "target":
            desk.close()

    def _aim(self) -> None:
        game, desk, ground = self._game, self._desk, self._ground
        (x, y), (across, down) = desk.reticle, presses.steering(game)
        desk.focus["held"] = desk.focus["held"] + 1 if across or down else 0
        pace = max(2, max(ground.width, ground.height) // _CROSSING_TICKS)
        held = pace if desk.focus["held"] > _CREEPING_TICKS else max(1, pace // 3)
        tilt = [int(each * pace / FULL_TILT) for each in game.input.sticks[:2]]
        if across or down or any(tilt):
            x, y, desk.focus["keys"] = x + across * held + tilt[0], y + down * held + tilt[1], True
        elif presses.pointed(game):
            (x, y), desk.focus["keys"] = game.input.ground or (x, y), False
        desk.reticle = x, y = max(0, min(x, ground.width)), max(0, min(y, ground.height))
        if presses.clicked(game) and not game.input.ground:
            self._click_beyond()
        elif presses.clicked(game) or game.role("confirm", "press"):
            self._order(Command(desk.aiming, x=x, y=y))
            desk.close()
