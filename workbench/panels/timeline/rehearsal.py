"""The timeline as the engine shows it at the playhead, in a game of its own that nothing else sees."""

from bisect import bisect_right
from contextlib import suppress

from engine.content.kinds.timeline import KIND
from engine.core.context import Context
from engine.core.data import GameError, Record
from engine.core.pack import Pack
from engine.rules.runner import Runner
from engine.rules.script import Stage
from engine.rules.words import SHARED
from engine.scenes.timeline.parts import Cue, cues
from engine.scenes.timeline.picture import Moment, moment_at
from workbench.panels.timeline.editing import Editing

UNFIT = (LookupError, ValueError, GameError)
"""What the engine raises on a project with errors, each of which is a listed problem."""


class Rehearsal:
    def __init__(self, editing: Editing) -> None:
        self._editing = editing
        self._draft: Pack | None = None
        self._pack: tuple[Record, Pack] | None = None
        self._cues: tuple[Pack, int, list[Cue], list[Cue]] | None = None
        self._runner: Runner | None = None
        self._done = 0  # how many keys of effects the runner has run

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

    def _listed(self) -> tuple[list[Cue], list[Cue]]:
        pack = self.pack
        if self._cues is None or self._cues[0] is not pack or self._cues[1] != self.seed:
            found = cues(pack, self._editing.name, self.seed)
            self._cues, self._runner = (
                (pack, self.seed, found, [c for c in found if c.type == "effects"]),
                None,
            )
        return self._cues[2:]

    def cues(self, after: int, last: int) -> list[Cue]:
        found = self._listed()[0]
        return found[_passed(found, after) : _passed(found, last)]

    def _game(self, time: int) -> Context:
        """With the effects so far, so that words show the values that they will in play."""
        effects = self._listed()[1]
        due = _passed(effects, time)
        if self._runner is None or due < self._done:
            self._runner, self._done = Runner(Context(self.pack, self.seed), Stage(), SHARED), 0
        for cue in effects[self._done : due]:
            with suppress(*UNFIT):
                self._runner.run_at_once((*cue.place, "do"), "preview")
                self._runner.stage.settle()
        self._done, self._runner.game.language = due, self._editing.language
        return self._runner.game

    def moment(self) -> Moment:
        editing = self._editing
        return moment_at(self.pack, editing.name, editing.time, self.seed, self._game(editing.time))


def _passed(found: list[Cue], time: int) -> int:
    return bisect_right(found, time, key=lambda cue: cue.at)
