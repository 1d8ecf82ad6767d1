"""A release's story, played by the engine's core against a clock."""

import time

from engine.core.data import GameError, Value
from engine.core.pack import Pack
from engine.rooms.protocol import ARRIVE, NOTICE
from engine.saves.shape import mark_of
from engine.scenes.story.core import Story
from engine.scenes.story.slate import Slate
from engine.scenes.story.state import Intent, Player, Receipt, Refusal, Result, Room
from engine.scenes.story.world import World

MOST_SECONDS = 0.1
"""Of processor time, for the rules that one action sets off."""


class _TimedSlate(Slate):
    began: tuple[float, float] | None = None
    """At the action's first effect: the wall's time, which is cheaper to read, and the processor's."""

    def step(self) -> None:
        if not self.began:
            self.began = time.monotonic(), time.thread_time()
        wall, processor = self.began
        if time.monotonic() - wall > MOST_SECONDS and time.thread_time() - processor > MOST_SECONDS:
            raise GameError("The story's rules take too long for a room. One may go round without end.")

    def set(self, name: str, value: Value) -> None:
        self.step()
        super().set(name, value)


class _TimedWorld(World):
    """The runner counts every effect in `work`."""

    game: _TimedSlate
    _work = 0

    @property
    def work(self) -> int:
        return self._work

    @work.setter
    def work(self, work: int) -> None:
        self._work = work
        self.game.step()


class Referee:
    """For one thread at a time."""

    def __init__(self, pack: Pack, release: str, name: str) -> None:
        self.key, self._slate = (release, name), _TimedSlate(pack, 0)
        self.story = Story(pack, name, _TimedWorld(pack, pack["story"][name], self._slate))
        self._journal = [
            [(mark_of(part["if"]), part["if"]) for part in (chapter, *chapter["entries"])]
            for chapter in self.story.data["chapters"]
        ]

    def play(self, player: Player, room: Room, heard: dict[str, Value], intent: str, new: bool) -> Result:
        """The intent, and then what the player's rules make of the shared variables that differ from `heard`."""
        story, self._slate.began = self.story, None
        changed = [name for name, value in room.variables.items() if heard.get(name) != value]
        if intent == NOTICE:
            return story.notice(player, room, changed)
        if intent == ARRIVE:
            first = story.arrive(player, room, new)
        else:
            try:
                parsed = Intent.parse(intent)
            except ValueError as error:
                return Result(player, room, Receipt(refusal=Refusal("unknown", f"{error}.")))
            first = story.apply(player, room, parsed)
        if not changed or first.receipt.refusal or first.player.ended:
            return first
        player, room, then = story.notice(first.player, first.room, changed)
        route, cues, _, outcome, _ = first.receipt
        return Result(player, room, Receipt(route, cues + then.cues, then.turn, outcome or then.outcome))

    def reveal(self, player: Player, room: Room, revealed: list[int]) -> list[int]:
        """With the marks of the journal's parts whose conditions now hold."""
        if not self._journal:
            return revealed
        world, marks = self.story.look(player, room), set(revealed)
        for chapter in self._journal:
            for number, (mark, conditions) in enumerate(chapter):
                if mark in marks or world.holds(conditions, "the journal"):
                    marks.add(mark)
                elif not number:
                    break
        return sorted(marks)
