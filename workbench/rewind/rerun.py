"""Edit and replay: the recorded inputs, played again on edited content. Each job yields after every tick."""

from collections.abc import Iterator

from engine.core.data import TICKS_PER_SECOND, GameError
from engine.core.game import Game
from engine.scenes.story.scene import StoryScene
from workbench.rewind.history import History
from workbench.rewind.loop import RewindLoop
from workbench.rewind.trails import Ghosts, Trail, following, whereabouts

STRETCH = 10 * TICKS_PER_SECOND


def _is_walking(game: Game) -> bool:
    """An edit breaks off a story's walk, after which the recorded clicks would miss."""
    return isinstance(game.scene, StoryScene) and not game.scene.ready


class Rerun:
    """It is made before the first of some edits, and compares them all with the run as it was then."""

    def __init__(self, loop: RewindLoop) -> None:
        self._loop, self._before = loop, loop.history.fork()
        self._old: tuple[tuple[int, int], Trail] | None = None
        self._first = self._last = 0
        self._arrival: object = None
        self.ghosts = Ghosts({}, {})
        self.error = ""  # in which the inputs end on the new content
        self.whole = False
        """Whether the run has been played on the new content from its very start."""
        self.strayed = False
        """Whether that was tried, and led somewhere else."""
        self.progress = 0.0

    def stretch(self) -> Iterator[None]:
        """Ten seconds: the last of the run, or those around the moment that it was rewound to."""
        history, pack = self._loop.history, self._loop.latest
        self._last = min(history.end, history.tick + STRETCH // 2)
        self.whole = self.strayed = False
        span = max(history.first, self._last - STRETCH), self._last
        if not self._old or self._old[0] != span or self._first > history.tick:
            before = self._before
            yield from before.seeking(span[0])
            while 0 < before.tick < history.tick and _is_walking(before.game):
                yield from before.seeking(before.tick + 1)
            self._first, self._arrival = before.tick, whereabouts(before.game)
            self._old = span, (yield from following(before, self._first, self._last))[0]
        try:
            fork = history.rebased(pack, self._first)
        except GameError as error:
            self.error = str(error)
            return
        yield from self._take_over(fork)
        self.whole = not self._first and not self.error

    def from_start(self) -> Iterator[None]:
        """After `stretch`. The whole run takes its place if it brings the players to where that began."""
        try:
            fork = self._loop.history.rebased(self._loop.latest, 0)
            yield from self._seeking(fork, self._first)
        except GameError:
            self.strayed = True
            return
        self.strayed = whereabouts(fork.game) != self._arrival
        if not self.strayed:
            yield from self._take_over(fork)
            self.whole = not self.error

    def afresh(self) -> Iterator[None]:
        """The whole run, wherever it leads, and without the values that were set in the watch."""
        history = self._loop.history
        self.ghosts, self.error, self.strayed = Ghosts({}, {}), "", False
        try:
            fork = history.afresh(self._loop.latest)
            yield from self._seeking(fork, history.tick)
        except GameError as error:
            self.error = str(error)
            return
        self._loop.become(fork)
        self.whole = True

    def _seeking(self, fork: History, tick: int) -> Iterator[None]:
        for _ in fork.seeking(tick):
            self.progress = fork.tick / tick
            yield

    def _take_over(self, fork: History) -> Iterator[None]:
        new, error = yield from following(fork, self._first, self._last)
        assert self._old
        self.ghosts, self.error = Ghosts.between(self._old[1], new), error
        try:
            while fork.tick != self._loop.history.tick:  # which may be scrubbed meanwhile
                yield from fork.seeking(self._loop.history.tick)
        except GameError as error:
            self.error = str(error)
            return
        self._loop.become(fork)
