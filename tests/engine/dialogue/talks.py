"""Games with dialogue, played through the shell by keys and mouse."""

import numpy as np

from engine.core.loop import Loop
from engine.core.replay import Start
from engine.graphics.compositor import compose
from engine.shell.shell import Shell
from tests.engine.games import Project, level, sprite


def yarn(body, title="Start", **more):
    """A dialogue's data, from the bodies of its nodes."""
    nodes = ({title: body} | more).items()
    return {"lines": "".join(f"title: {name}\n---\n{text}\n===\n" for name, text in nodes).split("\n")}


def picture(width, height, **colors):
    """A sprite with an animation of one flat frame for each colour."""
    frames = [np.full((height, width, 4), (*each, 255), np.uint8) for each in colors.values()]
    animations = [{"name": name, "frames": [number]} for number, name in enumerate(colors)]
    return sprite(
        width, height, [{}] * len(frames), colors="full", pixels=np.hstack(frames), animations=animations
    )


class Sitting:
    """Somebody at a game, which starts with the dialogue "talk" as its scene unless told otherwise."""

    def __init__(self, talk, scene="dialogue:talk", first=None, game=None, profile=None, start=None, **kinds):
        talk = yarn(talk) if isinstance(talk, str) else talk
        self.project = Project(
            first or level(), {"width": 320, "height": 200} | (game or {}), dialogue={"talk": talk}, **kinds
        )
        self.begin(Start(scene, **start or {}), profile)

    def begin(self, start, profile=None):
        self.loop = Loop(self.project.builder.pack(), start)
        self.shell, self.game = Shell(self.loop, profile), self.loop.game
        self.context = self.game.context
        return self.wait(2)

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.shell.advance(1 / 60)
        return self

    def press(self, *keys, pad=0):
        for key in keys:
            for down in (True, False):
                self.shell.key(key, down, pad)
                self.wait()
        return self

    def read(self, count=1):
        """Press on until so many lines have gone by."""
        for _ in range(count):
            prompt = self.context.prompt
            for _ in range(60):
                if self.context.prompt is prompt:
                    self.press("Enter")
            assert self.context.prompt is not prompt
        return self

    def point(self, x, y):
        frame = self.shell.frame()
        self.shell.point(x + 0.5, y + 0.5, (frame.width, frame.height))
        return self.wait()

    def click(self, rect):
        return self.point(rect[0] + rect[2] // 2, rect[1] + rect[3] // 2).press("MouseLeft")

    def use(self, tool):
        return self.click(self.view.tools()[tool][0])

    def drag(self, start, end):
        self.point(*start).shell.key("MouseLeft", True)
        self.wait().point(*end).shell.key("MouseLeft", False)
        return self.wait()

    def edit(self, kind, name, fields):
        self.project.put(kind, name, fields)
        self.loop.swap(self.project.builder.pack())
        return self.wait()

    @property
    def view(self):
        return self.game.reader.view

    @property
    def said(self):
        return self.view and self.view.layout.speech.prose.text

    def pixels(self):
        frame = self.shell.frame()
        pixels = compose(frame)
        return frame.palette[pixels] if pixels.ndim == 2 else pixels
