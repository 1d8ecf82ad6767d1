"""The timeline as the engine shows it at the playhead, in a game of its own that nothing else sees."""

from bisect import bisect_right
from collections.abc import Callable

from engine.content.kinds.timeline import KIND
from engine.core.context import Context
from engine.core.data import GameError, Record
from engine.core.pack import Pack
from engine.scenes.timeline.parts import Cue, cues
from engine.scenes.timeline.picture import Moment, is_staged, moment_at
from engine.scenes.timeline.rehearsal import rehearsed
from workbench.panels.timeline.editing import Editing

UNFIT = (LookupError, ValueError, GameError)
"""What the engine raises on a project with errors, each of which is a listed problem."""


class Preview:
    def __init__(self, editing: Editing) -> None:
        self._editing = editing
        self._draft: Pack | None = None
        self._pack: tuple[Record, Pack] | None = None
        self._cues: tuple[Pack, int, list[Cue]] | None = None

    def forget(self) -> None:
        self._draft = self._pack = None

    @property
    def seed(self) -> int:
        return self._editing.variant - 1

    @property
    def pack(self) -> Pack:
        editing = self._editing
        if self._pack is None or self._pack[0] is not editing.data:
            pack = self._draft = self._draft or editing.project.builder.draft()
            if editing.data is not editing.stored:
                timelines = pack["timeline"] | {editing.name: KIND.compile(editing.data)}
                pack = Pack(pack.content | {"timeline": timelines})
            self._pack = editing.data, pack
        return self._pack[1]

    def cues(self, after: int, last: int) -> list[Cue]:
        pack = self.pack
        if self._cues is None or self._cues[:2] != (pack, self.seed):
            self._cues = pack, self.seed, cues(pack, self._editing.name, self.seed)
        found = self._cues[2]
        start, end = (bisect_right(found, time, key=lambda cue: cue.at) for time in (after, last))
        return found[start:end]

    def moment(self, in_3d: Callable[[], bool] = lambda: False) -> Moment:
        """`in_3d` is asked only if something is staged."""
        pack, name, time = self.pack, self._editing.name, self._editing.time
        game = Context(pack, self.seed)
        game.language = self._editing.workspace.language
        window = self._editing.size if is_staged(pack, name, time, self.seed) and in_3d() else None
        return moment_at(pack, name, time, self.seed, rehearsed(game, name, self.seed, time), window=window)
