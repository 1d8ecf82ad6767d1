"""A battle that can be wound to any tick: its commands, and snapshots to play them on from."""

from bisect import bisect_right
from collections import deque

from engine.core.context import Context
from engine.core.data import TICKS_PER_SECOND, Record
from engine.core.pack import Pack
from engine.graphics.frame import Frame
from engine.graphics.video import Video
from engine.scenes.battle.bots.bot import Bot
from engine.scenes.battle.match import Match
from engine.scenes.battle.picture import EVENT_TICKS, frame_of
from engine.scenes.battle.sim.records import Event
from engine.scenes.battle.take import Take

_STEP = TICKS_PER_SECOND // 2
_MOST_SNAPSHOTS = 240
_MOST_EVENTS = 1500


def _match_of(pack: Pack, take: Take) -> Match:
    game = Context(pack, take.seed)
    game.go_back_to(take.progress)
    game.random, game.begun, game.scene = take.random, take.begun, f"battle:{take.battle}"
    return Match(
        game,
        take.battle,
        take.side,
        take.hard,
        seed=take.seed,
        wave=take.wave,
        gold=take.gold,
        lives=take.lives,
        record=True,
    )


class Film:
    """It is shot a little at a time, and can be watched meanwhile. Its calls raise what the engine does."""

    def __init__(self, pack: Pack, take: Take, skill: str = "", ticks: int = 0) -> None:
        """With a `skill` that bot plays. Otherwise the take's commands are given again, for so many ticks."""
        self.pack, self._ticks = pack, ticks
        self._camera, self.match = _match_of(pack, take), _match_of(pack, take)
        self._bot = Bot(self._camera, skill, take.seed) if skill else None
        assert self._camera.take
        self._commands = (self._camera.take if skill else take).commands
        self._every = 10 * _STEP
        self._snapshots: list[tuple[int, Record]] = [(0, self._camera.snapshot())]
        self._events: deque[Event] = deque(maxlen=_MOST_EVENTS)
        self.waves: dict[int, int] = {}
        """The tick at which each began, by its number."""
        self.leaks: list[int] = []
        self.lives = [(0, self._camera.battle.lives)]
        """The ticks from which there were so many."""

    @property
    def length(self) -> int:
        return self._camera.battle.tick

    @property
    def result(self) -> str:
        return self._camera.battle.result

    @property
    def complete(self) -> bool:
        return bool(self.result) or (not self._bot and self.length >= self._ticks)

    @property
    def tick(self) -> int:
        return self.match.battle.tick

    def shoot(self) -> None:
        """Half a second more."""
        camera, battle = self._camera, self._camera.battle
        if self._bot:
            self._bot.advance(_STEP)
        else:
            self._replay(camera, min(battle.tick + _STEP, self._ticks))
        events = battle.take_events()
        self.waves |= {each.amount: each.tick for each in events if each.kind == "wave"}
        self.leaks += [each.tick for each in events if each.kind == "leak"]
        if battle.lives != self.lives[-1][1]:
            self.lives.append((battle.tick, battle.lives))
        if battle.tick - self._snapshots[-1][0] >= self._every:
            self._snapshots.append((battle.tick, camera.snapshot()))
        if len(self._snapshots) > _MOST_SNAPSHOTS:
            self._snapshots, self._every = self._snapshots[::2], 2 * self._every

    def _replay(self, match: Match, to: int) -> None:
        battle = match.battle
        while battle.tick < to and not battle.result:
            for command in self._commands.get(battle.tick, ()):
                match.command(command)
            following = next((tick for tick in range(battle.tick + 1, to) if tick in self._commands), to)
            match.advance(following - battle.tick)

    def seek(self, tick: int) -> None:
        """As far as has been shot."""
        tick = max(0, min(tick, self.length))
        start, snapshot = self._snapshots[bisect_right(self._snapshots, tick, key=lambda each: each[0]) - 1]
        if not start <= self.tick <= tick:
            self.match.restore(snapshot)
            self._events.clear()
        self._replay(self.match, tick)
        self._events += self.match.battle.take_events()
        assert self.match.take
        self.match.take.commands.clear()  # or watching would pile them up

    def frame(self, surface: tuple[int, int]) -> Frame:
        """As the game would show it on a surface of that size: in 3D, if it has a land."""
        game = self.match.runner.game
        game.surface, game.in_3d = surface, Video.of(self.pack).solid
        return frame_of(self.match, [each for each in self._events if each.tick >= self.tick - EVENT_TICKS])


def fresh_take(
    pack: Pack, battle: str, side: str, hard: bool, seed: int, wave: int, gold: int, lives: int
) -> Take:
    """One with no commands, in a game that has just begun."""
    game = Context(pack, seed)
    return Take(battle, side, hard, seed, wave, gold, lives, game.progress(), game.random, game.begun)
