"""A run as it was played: its inputs and live edits, with snapshots along the way."""

from bisect import bisect_right
from collections.abc import Iterator
from copy import copy
from itertools import groupby
from operator import attrgetter
from time import thread_time
from typing import NamedTuple

from engine.core.data import TICKS_PER_SECOND, GameError, Value
from engine.core.game import Game
from engine.core.input import Input
from engine.core.pack import Pack
from engine.core.replay import Replay, Start
from engine.core.trace import NO_CAUSE, Trace
from workbench.rewind.inputs import Inputs
from workbench.rewind.ledger import EDIT, ENTERING, WATCH, Ledger
from workbench.rewind.snapshots import Freezer, Snapshot, blank, thaw

BUDGET = 100_000_000
"""Bytes of snapshots and of edited content. Past that, the oldest moments can no longer be shown."""
_SPACING = 0.025  # seconds of work between two snapshots, which is the most that a seek does again
_MOST_APART = 5 * TICKS_PER_SECOND
_FIRST_FRAME = 8  # ticks, by which it is out
_SHARE = 4  # the ticks between two snapshots take at least so many times as long as making one
_tick = attrgetter("tick")


class Setting(NamedTuple):
    """A value typed into the watch."""

    name: str
    value: Value


LiveEdit = Pack | Setting


class _Key(NamedTuple):
    tick: int
    edits: int  # how many of those after that tick it has had
    snapshot: Snapshot
    size: int  # with the content that edits have added since the key before


class History:
    """The moment at a tick is the game after that many inputs, and after the edits that were made then."""

    def __init__(self, game: Game, start: Start) -> None:
        """`game` has just been made from `start`, with a trace. It stays the one object that is played."""
        self.game, self.start, self.origin = game, start, game.pack
        self.inputs = Inputs()
        self.edits: dict[int, tuple[LiveEdit, ...]] = {}
        self.ledger = Ledger()
        self.first = 0
        """The earliest tick that can be shown."""
        self.reached = 0
        """The latest that has been played on this content. Seeking beyond it takes as long as playing."""
        self._keys: list[_Key] = []
        self._freezer = Freezer()
        self._spent = self._freezing = 0.0
        self._size = self._edited = 0
        self._broken = False  # the game stopped in the middle of a tick
        self._note_start()

    def _note_start(self) -> None:
        self.ledger.note(0, self.game.variables, self.game.variables, self.trace.writes, ENTERING)

    @property
    def trace(self) -> Trace:
        """Of the last tick."""
        assert self.game.context.trace
        return self.game.context.trace

    @property
    def tick(self) -> int:
        """After an error, the one that failed."""
        return self.game.ticks

    @property
    def end(self) -> int:
        return len(self.inputs)

    def replay(self) -> Replay:
        """As far as the present tick."""
        runs = [(sum(1 for _ in same), now) for now, same in groupby(self.inputs.until(self.tick))]
        return Replay(self.start, runs)

    def unedited(self, tick: int) -> bool:
        return all(each > tick for each in self.edits)

    # Going forward

    def record(self, now: Input) -> None:
        """Play a new input. Whatever was recorded after the present tick is given up."""
        if (tick := self.tick) < self.end:
            self.inputs = self.inputs.until(tick)
            self.edits = {at: each for at, each in self.edits.items() if at <= tick}
            self._cut(tick)
        self.inputs.append(now)
        self.forward()

    def forward(self) -> None:
        """Play the next recorded input."""
        game, trace, began = self.game, self.trace, thread_time()
        is_new, scene = self.tick >= self.reached, game.scene
        before = dict(game.variables) if is_new else {}
        trace.clear()
        self._broken = True
        game.tick(self.inputs[self.tick])
        self._broken = False
        if is_new:
            self.reached = self.tick
            if trace.writes or before != game.variables:
                otherwise = NO_CAUSE if scene is game.scene else ENTERING
                self.ledger.note(self.tick, before, game.variables, trace.writes, otherwise)
            self._spent += thread_time() - began
            if self.tick > _FIRST_FRAME:
                self._keep_if_due(0)
        for each in self.edits.get(self.tick, ()):
            self._apply(each, is_new)

    def edit(self, edit: LiveEdit) -> None:
        """At the present tick. The inputs after it stay, and will be played on its outcome."""
        tick = self.tick
        if isinstance(edit, Pack) and tick < self.end:
            self._drop_packs(after=tick)
        if tick < self.reached:
            self._cut(tick)
        self._apply(edit, is_new=True)
        self.edits[tick] = *self.edits.get(tick, ()), edit
        self._keep_if_due(len(self.edits[tick]))

    def _apply(self, edit: LiveEdit, is_new: bool) -> None:
        game, before, began = self.game, dict(self.game.variables), thread_time()
        if isinstance(edit, Pack):
            self._broken = True
            game.swap(edit)
            self._broken = False
            if is_new and self._keys:
                self._edited += self._freezer.learn(edit)
        elif edit.name in game.variables:
            game.context.set(*edit)
        if is_new:
            self.ledger.note(self.tick, before, game.variables, {}, EDIT if isinstance(edit, Pack) else WATCH)
            self._spent += thread_time() - began

    def _drop_packs(self, after: int) -> None:
        kept = {
            at: tuple(each for each in edits if at <= after or isinstance(each, Setting))
            for at, edits in self.edits.items()
        }
        self.edits = {at: edits for at, edits in kept.items() if edits}

    def _cut(self, tick: int) -> None:
        """What follows this moment will be different."""
        self._keys = self._keys[: bisect_right(self._keys, tick, key=_tick)]
        self._size = sum(each.size for each in self._keys)
        self.ledger, self.reached = self.ledger.until(tick), tick
        self._spent = _SPACING

    # Snapshots

    def _keep_if_due(self, edits: int) -> None:
        apart = self.tick - (self._keys[-1].tick if self._keys else 0)
        if apart >= _MOST_APART or self._spent >= max(_SPACING, _SHARE * self._freezing):
            self._freezer.learn(self.game.pack)
            began = thread_time()
            snapshot, size = self._freezer.freeze(self.game)
            self._keys.append(_Key(self.tick, edits, snapshot, size + self._edited))
            self._size += size + self._edited
            # The least of the latest, since one that a stall has made slow must not put off the next.
            self._freezing = min(thread_time() - began, 2 * self._freezing + 0.001)
            self._spent, self._edited = 0.0, 0
            self._keep_within_budget()

    def _keep_within_budget(self) -> None:
        if self._size <= BUDGET:
            if self._freezer.learned > BUDGET:
                self._freezer.forget()
            return
        while self._size > BUDGET * 0.9 and len(self._keys) > 1:
            self._size -= self._keys.pop(0).size
        self.first = self._keys[0].tick
        forgotten = Setting("", 0)  # it keeps a tick marked as edited, and holds no pack
        self.edits = {at: each if at >= self.first else (forgotten,) for at, each in self.edits.items()}
        self._freezer.forget()

    def _key_for(self, tick: int) -> _Key:
        if not (number := bisect_right(self._keys, tick, key=_tick)):
            snapshot, size = self._freezer.freeze(Game(self.origin, self.start, trace=Trace()))
            self._keys.insert(0, _Key(0, 0, snapshot, size))
            self._size += size
        return self._keys[max(0, number - 1)]

    def _restore(self, key: _Key) -> None:
        thaw(key.snapshot, self.game)
        self._broken = False
        for each in self.edits.get(key.tick, ())[key.edits :]:
            self._apply(each, is_new=False)

    # Seeking

    def seeking(self, tick: int) -> Iterator[None]:
        """Go to a tick, yielding after each on the way. An error leaves the game on the tick before it.

        Nothing that the game asks of its host on the way reaches that.
        """
        tick, context = max(self.first, min(tick, self.end)), self.game.context
        key = self._key_for(tick) if self._broken or tick != self.tick else None
        try:
            if key and (self._broken or not key.tick <= self.tick <= tick):
                self._restore(key)
            while self.tick < tick:
                self.forward()
                context.filing.clear()
                context.request = ""
                yield
        except GameError:
            if self.tick > self.first:
                self.seek(self.tick - 1)
            raise

    def seek(self, tick: int) -> None:
        for _ in self.seeking(tick):
            pass

    # Other ways that the run might have gone

    def fork(self) -> "History":
        """A copy with a game of its own, which stands nowhere until it seeks."""
        other = copy(self)
        other.game, other._broken = blank(self.game), True
        other.edits, other._keys, other.ledger = (
            dict(self.edits),
            list(self._keys),
            self.ledger.until(self.end),
        )
        return other

    def rebased(self, pack: Pack, tick: int) -> "History":
        """A fork in which the content became `pack` at a tick. At 0, it had been so from the start."""
        other = self.fork()
        other._drop_packs(after=tick - 1)
        if not tick:
            other._begin_again(pack)
            return other
        if tick == self.first:  # there is no moment before it to start from
            other.edits[tick] = self.edits.get(tick, ())
            other.seek(tick)
        else:
            other._cut(min(tick - 1, self.reached))
            other.seek(tick)
        other.edit(pack)
        return other

    def afresh(self, pack: Pack) -> "History":
        """A fork with the same inputs and no edits, on `pack`."""
        other = self.fork()
        other.edits = {}
        other._begin_again(pack)
        return other

    def _begin_again(self, pack: Pack) -> None:
        self.game, self.origin = Game(pack, self.start, trace=Trace()), pack
        self._keys, self.ledger, self._broken = [], Ledger(), False
        self.first = self.reached = self._size = self._edited = 0
        self._note_start()
        for each in self.edits.get(0, ()):
            self._apply(each, is_new=True)

    def become(self, other: "History") -> None:
        """Take over a fork's past and future, and stand at its tick."""
        snapshot, game = self._freezer.freeze(other.game)[0], self.game
        vars(self).update(vars(other), game=game)
        thaw(snapshot, game)
