"""Playing one playtest, and saying how it went."""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass, field
from difflib import get_close_matches

import numpy as np

from engine.content.document import Document
from engine.content.kinds.playtest import PlaytestError, replay_of
from engine.content.problems import Field
from engine.core import serial
from engine.core.data import TICKS_PER_SECOND, Pixels, Record, StartError, Value
from engine.core.game import Game
from engine.core.input import CLICK, action_of
from engine.core.pack import Pack
from engine.core.replay import Replay
from engine.core.variables import COMPARE, like, shown
from engine.flow.earnings import best_stars
from engine.graphics.compositor import compose
from engine.shell.wreck import error_text
from workbench.playtests.freedom import Freedom, why_stuck
from workbench.playtests.trace import Departure, Trace, Tracer, departure

_PICTURE_WIDTH = 480
_RELATIONS = {
    "==": "",
    "!=": "other than ",
    "<": "below ",
    "<=": "at most ",
    ">": "above ",
    ">=": "at least ",
}


@dataclass(frozen=True)
class Failure:
    message: str
    tick: int = 0
    field: Field = ()
    lines: int = 0  # below that field's first
    remedy: Record | None = None
    """The fields with which the expectation would hold, where a new result can be accepted."""

    def line_in(self, document: Document) -> int:
        return document.line_of(self.field) + self.lines


@dataclass
class Verdict:
    failures: list[Failure] = field(default_factory=list)
    ticks: int = 0
    departure: Departure | None = None
    trace: bytes = b""  # of this run, unless it could not be played
    unrecorded: bool = False
    stopped: bool = False  # by an error, on its last tick
    pictures: dict[int, tuple[Pixels | None, Pixels]] = field(default_factory=dict)
    """By an expectation's number, its frame as recorded and as it is now."""

    @property
    def passed(self) -> bool:
        return not self.failures

    @property
    def has_news(self) -> bool:
        """Whether there is a new result that could be accepted."""
        is_new = bool(self.failures or self.departure or self.unrecorded)
        return is_new and bool(self.trace) and all(each.remedy is not None for each in self.failures)

    @property
    def first_tick(self) -> int:
        """The one to look at: where the run departs from the recording, or else where it fails."""
        ticks = [each.tick for each in self.failures] + ([self.departure.tick] if self.departure else [])
        return min(ticks, default=0)


LOST = Verdict([Failure("It could not be played: the process that played it has died.")])


def unreadable(document: Document) -> Verdict:
    return Verdict([Failure(each.message, lines=each.line - 1) for each in document.faults])


def moment(tick: int) -> str:
    minutes, seconds = divmod(tick // TICKS_PER_SECOND, 60)
    return f"tick {tick} ({minutes}:{seconds:02})"


def _said(value: Value) -> str:
    return f"“{value}”" if isinstance(value, str) else shown(value)


def _scene(scene: str) -> str:
    kind, _, name = scene.partition(":")
    return f"the {kind} “{name}”" if name else "no scene"


def _compared(subject: str, expected: Record, found: Value) -> tuple[str, Record] | None:
    try:
        wanted = like(found, expected["value"])
        if COMPARE[expected["op"]](found, wanted):
            return None
    except ValueError:
        wanted = expected["value"]
    op = {"!=": "==", "<": "<=", ">": ">="}.get(expected["op"], expected["op"])
    message = (
        f"Expected {subject} to be {_RELATIONS[expected['op']]}{_said(wanted)}, and found {_said(found)}."
    )
    return message, {"op": op, "value": found}


def _unmet(game: Game, expected: Record) -> tuple[str, Record | None] | None:
    """What is wrong, if anything, and the remedy."""
    context = game.context
    match kind := expected["type"]:
        case "variable" | "item" if expected[kind] not in (known := getattr(context, f"{kind}s")):
            near = "".join(f" Did you mean “{each}”?" for each in get_close_matches(expected[kind], known, 1))
            return f"The game has no {kind} “{expected[kind]}”.{near}", None
        case "variable":
            return _compared(f"“{expected[kind]}”", expected, context.variables[expected[kind]])
        case "item":
            return _compared(
                f"the count of “{expected[kind]}”", expected, context.inventory.get(expected[kind], 0)
            )
        case "stars":
            best = best_stars(context).get(expected["side"], {}).get(expected["battle"], {})
            subject = f"the stars of “{expected['side']}” in “{expected['battle']}”"
            return _compared(subject, expected, max(best.values(), default=0))
        case "scene" if context.scene != expected[kind]:
            message = f"Expected to be in {_scene(expected[kind])}, and found {_scene(context.scene)}."
            return message, {kind: context.scene}
        case "screen" if expected[kind] not in (names := [each["name"] for each in context.screens]):
            found = ", ".join(f"“{each}”" for each in names) or "none"
            remedy = {kind: names[-1]} if names else None
            return f"Expected the screen “{expected[kind]}” to be open, and found {found}.", remedy
    return None


def _check_actions(pack: Pack, replay: Replay) -> None:
    names = [each["name"] for each in pack.game["actions"]]
    known = {CLICK, *(action_of(name, player) for name in names for player in (1, 2))}
    for unknown in sorted(set().union(*(now.held for _, now in replay.runs)) - known):
        message = f"The inputs hold “{unknown}”, but the game's actions are {', '.join(names)}."
        raise PlaytestError(message, ("inputs",))


class _Hearing:
    def __init__(self, pack: Pack, data: Record, interrupted: Callable[[], bool]) -> None:
        self._pack, self._data, self._interrupted = pack, data, interrupted
        self._recorded = Trace.from_bytes(data["file"].tobytes())
        self._tracer: Tracer | None = None
        self.verdict = Verdict()

    def play(self) -> None:
        _check_actions(self._pack, replay := replay_of(self._data))
        due: dict[int, list[int]] = defaultdict(list)
        for number, each in enumerate(self._data["expect"]):
            due[each.get("tick") or len(replay)].append(number)
        game = Game(self._pack, replay.start)
        tracer = self._tracer = Tracer(game)
        asked = [number for number, each in enumerate(self._data["expect"]) if each["type"] == "free"]
        freedom = Freedom(game) if asked else None
        self._check(tracer, due.get(0, []))
        for self.verdict.ticks, now in enumerate(replay, 1):
            game.tick(now)
            tracer.look()
            if freedom:
                freedom.look()
            if game.ticks in due:
                self._check(tracer, due[game.ticks])
            if self._interrupted():
                raise CancelledError
        game.frame()
        if freedom and (why := why_stuck(game, freedom, self._interrupted)):
            self.verdict.failures.append(Failure(why, self.verdict.ticks, ("expect", asked[0])))

    def _check(self, tracer: Tracer, numbers: list[int]) -> None:
        for number in numbers:
            expected = self._data["expect"][number]
            is_frame = expected["type"] == "frame"
            if unmet := self._frame(tracer, number) if is_frame else _unmet(tracer.game, expected):
                self.verdict.failures.append(
                    Failure(unmet[0], tracer.game.ticks, ("expect", number), 0, unmet[1])
                )

    def _frame(self, tracer: Tracer, number: int) -> tuple[str, Record] | None:
        pixels, wanted = compose(tracer.game.frame()), self._data["expect"][number]["hash"]
        step, found = -(-pixels.shape[1] // _PICTURE_WIDTH), serial.digest(pixels)
        small = tracer.trace.pictures[found] = np.ascontiguousarray(pixels[::step, ::step])
        self.verdict.pictures[number] = (self._recorded or Trace()).pictures.get(wanted), small
        if found == wanted:
            return None
        was = f"Expected the picture {wanted[:8]}" if wanted else "No picture is recorded yet"
        return f"{was}, and found {found[:8]}.", {"hash": found}

    def close(self) -> None:
        verdict, recorded = self.verdict, self._recorded
        if not self._tracer:
            return
        verdict.trace, verdict.unrecorded = self._tracer.trace.to_bytes(), not recorded
        left = verdict.departure = departure(recorded or Trace(), self._tracer.trace, self._pack)
        for number, each in enumerate(self._data["expect"]):
            if each["type"] != "course":
                continue
            if not recorded:
                message = "Expected all to go as recorded, and found no recording."
                verdict.failures.append(Failure(message, 0, ("expect", number), 0, {}))
            elif left and left.tick <= (each["tick"] or left.tick):
                message = f"Expected all to go as recorded, and found that {left.what}."
                verdict.failures.append(Failure(message, left.tick, ("expect", number), 0, {}))


def judge(data: Record, pack: Pack, interrupted: Callable[[], bool] = bool) -> Verdict | None:
    """None if it was interrupted."""
    hearing = _Hearing(pack, data, interrupted)
    failures = hearing.verdict.failures
    try:
        hearing.play()
    except CancelledError:
        return None
    except PlaytestError as error:
        failures.append(Failure(str(error), 0, error.field, error.lines))
    except StartError as error:
        failures.append(Failure(str(error), 0, ("start",)))
    except Exception as error:
        hearing.verdict.stopped = True
        failures.append(Failure(f"The game stopped. {error_text(error)}", hearing.verdict.ticks))
    hearing.close()
    return hearing.verdict
