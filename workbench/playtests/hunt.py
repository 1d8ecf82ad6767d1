"""Letting monkeys loose on a game, and making short playtests of what they find."""

import re
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import CancelledError
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from zlib import crc32

from engine.content.document import Document, as_array
from engine.core.data import TICKS_PER_SECOND, Record
from engine.core.game import Game
from engine.core.input import NOTHING
from engine.core.pack import Pack
from engine.core.replay import Replay, Start
from engine.flow import route
from engine.shell.wreck import error_text
from workbench.playtests.freedom import PATIENCE, Freedom, stalemate
from workbench.playtests.judge import Failure, Verdict, judge
from workbench.playtests.monkey import Monkey
from workbench.playtests.recording import draft

MONKEYS, TICKS = 16, 120 * TICKS_PER_SECOND
_DRAW_EVERY = 30  # ticks
_SUSPICIOUS = 5 * TICKS_PER_SECOND  # with nothing new for so long, a monkey stays beyond its time
_SHORTENING_TICKS = 30_000
_FREE: list[Record] = [{"type": "free"}]


@dataclass(frozen=True)
class Find:
    document: Document
    verdict: Verdict

    @property
    def message(self) -> str:
        return self.verdict.failures[0].message

    @property
    def ticks(self) -> int:
        return self.verdict.ticks

    def filed(self, documents: Mapping[str, Document], free_name: Callable[[str], str]) -> Document:
        """Its playtest under a name that is free, or else the very same one, if an earlier monkey has left it."""
        new = self.document
        for old in (each for each in documents.values() if each.kind is new.kind):
            if all(old.data.get(name) == new.data[name] for name in ("start", "inputs", "expect")):
                return old
        return replace(new, path=new.kind.path(free_name(new.name)))

    @property
    def key(self) -> str:
        """Equal for one fault that is met at other ticks or places."""
        return _key(self.message)


@dataclass
class Outing:
    """What came of one monkey."""

    ticks: int = 0
    scenes: set[str] = field(default_factory=set)
    find: Find | None = None


def _key(message: str) -> str:
    return re.sub(r"“[^”]*”|(-?[0-9][0-9.,]*)", lambda each: "#" if each[1] else each[0], message)


def starts(pack: Pack, seed: int, monkeys: int | None = None, scene: str = "") -> list[Start]:
    """Some begin at the beginning, and the rest in each scene, since a monkey seldom earns the later ones.

    Unless told how many, there are enough for every scene. In a battle, every other one has a bot's help.
    """
    nodes = route.flow_of(pack)["nodes"]
    fields = {each["map"] for each in pack["battle"].values()}
    scenes = list({each["scene"]: f"node:{each['name']}" for each in reversed(nodes)}.values())[::-1]
    scenes += [f"battle:{name}" for name in pack["battle"]]
    scenes += [
        f"map:{name}"
        for name in pack["map"]
        if name not in fields
        and route.in_its_story(pack, route.to_scene(f"map:{name}", "")).kind == "map"
        and all(each["scene"] != f"map:{name}" for each in nodes)
        and (not nodes or route.home_of(pack, f"map:{name}"))
    ]
    turn = seed % max(1, len(scenes))
    places = [scene] if scene else ["", *scenes[turn:], *scenes[:turn], "", ""]
    found = []
    for number, place in enumerate(islice(cycle(places), monkeys or max(MONKEYS, len(places)))):
        helped = place.startswith("battle:") and (number // len(places) + seed) % 2 == 0
        found.append(
            Start(place, seed=crc32(f"{seed} {number}".encode()), details={"bot": "good"} if helped else {})
        )
    return found


def _stretch(replay: Replay, start: Start, first: int, end: int) -> Replay:
    part = Replay(start)
    for now in islice(replay, first, end):
        part.add(now)
    return part


class _Shortener:
    """It keeps the shortest replay that has failed in the same way, and stops when it has played enough."""

    def __init__(self, pack: Pack, expect: list[Record], interrupted: Callable[[], bool]) -> None:
        self._pack, self._expect, self._interrupted = pack, expect, interrupted
        self._ticks_left = _SHORTENING_TICKS
        self.best: tuple[Replay, Verdict] | None = None

    def tries(self, replay: Replay) -> bool:
        if not (
            verdict := judge(draft(self._pack, "", replay, self._expect).data, self._pack, self._interrupted)
        ):
            raise CancelledError
        self._ticks_left -= verdict.ticks + PATIENCE * bool(self._expect) + TICKS_PER_SECOND
        wanted = self.best[1] if self.best else verdict
        if not verdict.failures or _key(verdict.failures[0].message) != _key(wanted.failures[0].message):
            return False
        self.best = _stretch(replay, replay.start, 0, verdict.ticks), verdict
        return True

    def _shorter(self, entered: int, scene: str) -> Iterator[Replay]:
        assert self.best
        replay = self.best[0]
        if entered:
            yield _stretch(replay, Start(scene, seed=replay.start.seed), entered, len(replay))
        yield Replay(self.best[0].start, [(len(self.best[0]), NOTHING)] if self.best[0].runs else [])
        size = len(self.best[0].runs)
        while size:
            for at in reversed(range(0, len(self.best[0].runs), size)):
                runs = self.best[0].runs
                yield Replay(self.best[0].start, runs[:at] + runs[at + size :])
            size //= 2

    def shorten(self, entered: int, scene: str) -> None:
        for replay in self._shorter(entered, scene):
            if self._ticks_left < 0:
                return
            self.tries(replay)


def _find(
    pack: Pack, replay: Replay, stuck: bool, entry: tuple[int, str], stop: Callable[[], bool]
) -> Find | None:
    """None unless its playtest fails, which for being stuck is a second monkey's opinion."""
    shortener = _Shortener(pack, expect := _FREE * stuck, stop)
    if shortener.tries(replay):
        shortener.shorten(*entry)
    if not shortener.best:
        return None
    replay, verdict = shortener.best
    message = verdict.failures[0].message
    name = f"monkey {'stuck' if stuck else 'error'} {crc32(_key(message).encode()) & 0xFFFF:04x}"
    document = draft(pack, name, replay, expect, f"A monkey found this. {message}"[:1000])
    document = replace(document, data=document.data | {"file": as_array(verdict.trace)})
    return Find(document, replace(verdict, unrecorded=False))


def _roam(
    game: Game,
    replay: Replay,
    ticks: int,
    outing: Outing,
    entries: list[tuple[int, str]],
    stop: Callable[[], bool],
) -> int | None:
    """The tick from which it is stuck, if it is."""
    freedom = Freedom(game)
    for now in Monkey(game, replay.start.seed):
        if stop():
            raise CancelledError
        if game.context.scene != entries[-1][1]:
            entries.append((game.ticks * bool(entries[-1][1]), game.context.scene))
        if not game.ticks % _DRAW_EVERY:
            game.frame()
        replay.add(now)
        outing.ticks += 1
        game.tick(now)
        freedom.look()
        if stalemate(game):
            return game.ticks
        if freedom.stalled >= PATIENCE:
            return game.ticks - PATIENCE + _SUSPICIOUS if freedom.why() else None
        if game.ticks >= ticks and freedom.stalled < _SUSPICIOUS:
            break
    return None


def hunt(start: Start, ticks: int, pack: Pack, interrupted: Callable[[], bool] = bool) -> Outing | None:
    """One monkey, until its time is up, the game has ended or it has found something. None if interrupted."""
    outing, replay, entries = Outing(), Replay(start), [(0, "")]
    try:
        try:
            if (tick := _roam(Game(pack, start), replay, ticks, outing, entries, interrupted)) is not None:
                outing.find = _find(pack, _stretch(replay, start, 0, tick), True, entries[-1], interrupted)
        except CancelledError:
            raise
        except Exception as error:
            whole = Find(
                draft(pack, "monkey error", replay, []),
                Verdict([Failure(error_text(error), len(replay))], len(replay)),
            )
            outing.find = _find(pack, replay, False, entries[-1], interrupted) or whole
    except CancelledError:
        return None
    outing.scenes = {scene for _, scene in entries if scene}
    return outing


def distinct(outings: list[Outing]) -> list[Find]:
    """The shortest of each fault."""
    finds = sorted((each.find for each in outings if each.find), key=lambda each: -each.ticks)
    return sorted({each.key: each for each in finds}.values(), key=lambda each: each.document.path)


def summary(outings: list[Outing]) -> str:
    def counted(number: int, noun: str) -> str:
        return f"{number or 'no'} {noun}{'s' * (number != 1)}"

    minutes = -(-sum(each.ticks for each in outings) // (60 * TICKS_PER_SECOND))
    scenes = {name for each in outings for name in each.scenes}
    return (
        f"{counted(len(outings), 'monkey')} played {counted(minutes, 'minute')} in {counted(len(scenes), 'scene')}, "
        f"and found {counted(len(distinct(outings)), 'fault')}."
    )
