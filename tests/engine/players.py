"""People at a battle or a campaign, who use only a mouse, only keys or only a pad, through the real shell."""

from collections import deque

from engine.core.loop import Loop
from engine.core.replay import Start
from engine.interface.widgets import Button, Label
from engine.scenes.battle.desk import Hands
from engine.scenes.battle.presses import WAYS, neighbour
from engine.scenes.battle.ring import options
from engine.shell.profile import Profile
from engine.shell.shell import Shell


class Person:
    def __init__(self, pack, scene="", profile=None, **details):
        profile = profile or Profile()
        self.loop = Loop(pack, profile.start(pack, Start(scene, details=details)))
        self.shell, self.game = Shell(self.loop, profile), self.loop.game
        self.heard = []

    @property
    def scene(self):
        return self.game.scene

    @property
    def place(self):
        return self.game.context.scene

    @property
    def battle(self):
        return self.scene.match.battle

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.shell.advance(1 / 60)
            self.heard += self.loop.take_cues()
        return self

    def wait_for(self, wanted, most=30_000):
        for _ in range(most):
            if wanted():
                return self
            self.wait()
        raise AssertionError("It never came about.")

    def see_out(self):
        return self.wait_for(lambda: self.battle.result).wait(50)

    def tap(self, key, pad=0):
        """Down and up between two ticks."""
        self.shell.key(key, True, pad)
        self.shell.key(key, False, pad)
        return self.wait(2)

    def layout(self):
        if self.place.startswith("campaign:"):
            return self.scene.interface()
        picture = self.scene.picture()
        return picture.widgets(sheet := picture.sheet()), sheet

    def widget(self, name):
        return next(each for each in self.layout()[0] if each.id == name)

    def texts(self):
        return [each.text for each in self.layout()[0] if isinstance(each, Label | Button) and each.text]

    def press(self, *names):
        for name in names:
            self._press(name)
        return self


class Mouse(Person):
    """It never hovers, so it is a finger too. The window is twice the game's size."""

    def point(self, x, y):
        game = self.game.pack.game
        self.shell.point(x * 2, y * 2, (game["width"] * 2, game["height"] * 2))

    def spot(self, name):
        sheet = self.layout()[1]
        if name.startswith("slot:"):
            x, y = sheet.place(*self.battle.setup.ground.slots[int(name[5:])])
        else:
            left, top, width, height = self.widget(name).box
            x, y = left + width / 2, top + height / 2
        return x * sheet.scale, y * sheet.scale

    def _press(self, name):
        self.point(*self.spot(name))
        self.tap("MouseLeft")

    def aim(self, x, y):
        sheet = self.layout()[1]
        self.point(*(each * sheet.scale for each in sheet.place(x, y)))
        return self.tap("MouseLeft")

    def pause(self):
        return self.press("pause")


class Keys(Person):
    ARROW, CONFIRM, BACK, PAD = "Arrow", "Enter", "Escape", 0

    def _map(self):
        """The focus, and where the arrows lead. It only plans the way, which real presses then take."""
        scene = self.scene
        if self.place.startswith("campaign:"):
            return scene.pages.focus, scene.pages.places()
        if buttons := scene.buttons():
            return scene.desk.focus, {name: (0, n) for n, name in enumerate(buttons)}
        if scene.desk.slot:
            return scene.desk.focus, {
                name: each.way for name, each in options(scene.match, scene.desk.slot).items()
            }
        return scene.desk.focus, Hands(self.game.context, scene.match, scene.desk).places()

    def go_to(self, name):
        focus, places = self._map()
        if focus["on"] not in places:
            self.tap(self.ARROW + "Up", self.PAD)
        ways, todo = {focus["on"]: []}, deque([focus["on"]])
        while todo:
            here = todo.popleft()
            for role, way in WAYS.items():
                if (there := neighbour(places, here, way)) not in ways:
                    ways[there] = [*ways[here], role]
                    todo.append(there)
        for role in ways[name]:
            self.tap(self.ARROW + role.title(), self.PAD)
        assert focus["on"] == name
        return self

    def _press(self, name):
        self.go_to(name).tap(self.CONFIRM, self.PAD)

    def aim(self, x, y):
        desk = self.scene.desk
        for axis, wanted, sides in ((0, x, ("Left", "Right")), (1, y, ("Up", "Down"))):
            key = self.ARROW + sides[desk.reticle[axis] < wanted]
            self.shell.key(key, True, self.PAD)
            self.wait_for(lambda axis=axis, wanted=wanted: abs(desk.reticle[axis] - wanted) <= 5, 300)
            self.shell.key(key, False, self.PAD)
            self.wait()
        return self.tap(self.CONFIRM, self.PAD)

    def pause(self):
        return self.tap(self.BACK, self.PAD)


class Pad(Keys):
    ARROW, CONFIRM, BACK, PAD = "Pad", "PadA", "PadB", 1


EVERYONE = Mouse, Keys, Pad
