"""The designer's own game, seen through the preset that they are editing."""

from concurrent.futures import Future
from dataclasses import replace

from PySide6.QtGui import QImage

from engine.content.problems import ContentError
from engine.core.data import GameError
from engine.core.loop import Loop
from engine.core.replay import Start
from engine.graphics.video import Video
from workbench.widgets.basics import delayed
from workbench.widgets.picture_view import PictureView
from workbench.widgets.studio import studio
from workbench.widgets.workspace import Workspace

_FIRST_TICKS = 45  # by when most scenes have faded in
_REST_MS = 25  # between the frames of a moving preset


class Preview(PictureView):
    """It shows a still of the game, without sound or input, and redraws only for an edit or a moving preset."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__(self._still)
        self._project, self._name = workspace.project, name
        self._scene, self._shaded, self._moves = "", True, False
        self._loop: Loop | None = None
        self._again = delayed(self, _REST_MS, self.redraw)
        self.drawn.connect(self._move_on)

    def show_scene(self, scene: str) -> None:
        self._scene, self._loop = scene, None
        self.redraw()

    def set_shaded(self, shaded: bool) -> None:
        self._shaded = shaded
        self.redraw()

    def _move_on(self) -> None:
        if self._moves and not self.image.isNull():
            self._again.start()

    def _still(self, size: tuple[int, int]) -> Future[QImage]:
        loop, self._loop = self._loop, None  # one that fails is not kept
        try:
            pack = self._project.pack(hurried=True)
            if not loop:
                loop = Loop(pack, Start(self._scene))
                for _ in range(_FIRST_TICKS):
                    loop.step()
            elif loop.game.pack is not pack:
                loop.swap(pack)
            frame = loop.frame()
        except ContentError as error:
            first = error.problems[0]
            raise GameError(
                f"The preview shows once this is mended.\n{first.file}: {first.message}"
            ) from None
        except GameError as error:
            raise GameError(f"There is no preview. {error}") from None
        family = pack["shader"].get(self._name, {}).get("family", "full")
        video = replace(Video.of(pack), shaders=self._shaded, family=family, preset=self._name)
        self._loop, self._moves = loop, bool((look := video.look(pack)) and look.moves)
        return studio().thread.submit(studio().screenshot, frame, size, video, pack)
