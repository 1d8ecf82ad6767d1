"""A replay: how a run started, and the input of each tick. It is stored as JSON."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import repeat
from pathlib import Path
from typing import Any

from engine.core.data import GameError, Record, Value
from engine.core.input import FARTHEST, FULL_TILT, NOTHING, Input
from engine.core.serial import json_fault

FORMAT = 1
MAX_BYTES = 64 * 1024 * 1024
MAX_TICKS = 60 * 60 * 60 * 100  # a hundred hours


@dataclass(frozen=True)
class Start:
    scene: str = ""  # empty for the game's first
    variables: dict[str, Value] = field(default_factory=dict)
    seed: int = 0
    saved: Record | None = None  # the saved game that the run may continue
    language: str = ""  # a locale's name, or empty for the default one
    details: dict[str, Value] = field(default_factory=dict)  # of a battle: see `Opening`
    earned: Record | None = None  # the player's best stars and lasting variables


@dataclass
class Replay:
    start: Start
    runs: list[tuple[int, Input]] = field(default_factory=list)
    """How many ticks in a row had which input."""

    def add(self, now: Input) -> None:
        count = self.runs.pop()[0] if self.runs and self.runs[-1][1] == now else 0
        self.runs.append((count + 1, now))

    def __len__(self) -> int:
        return sum(count for count, _ in self.runs)

    def __iter__(self) -> Iterator[Input]:
        for count, now in self.runs:
            yield from repeat(now, count)

    def to_text(self) -> str:
        runs = ",\n".join(f"  {json.dumps(written_run(count, now))}" for count, now in self.runs)
        return (
            f'{{"format": {FORMAT},\n "start": {json.dumps(vars(self.start))},\n "inputs": [\n{runs}\n]}}\n'
        )

    @classmethod
    def read(cls, file: Path) -> "Replay":
        try:
            with file.open("rb") as stream:
                content = stream.read(MAX_BYTES + 1)
            if len(content) > MAX_BYTES:
                raise ValueError(f"it is larger than the limit of {MAX_BYTES >> 20} MB")
            return cls._from_json(json.loads(content))
        except OSError as error:
            raise GameError(f"{file}: The replay cannot be read: {error.strerror}.") from None
        except json.JSONDecodeError as error:
            raise GameError(f"{file}:{error.lineno}: This is not a replay: {json_fault(error)}.") from None
        except (ValueError, RecursionError) as error:
            raise GameError(f"{file}: This is not a replay: {error}.") from None

    @classmethod
    def _from_json(cls, data: Any) -> "Replay":
        match data:
            case {"format": int(version)} if version > FORMAT:
                raise ValueError(f"it has format {version}, and this version reads up to {FORMAT}")
            case {"format": int(), "start": dict(given), "inputs": list(inputs)}:
                replay = cls(_start(given), [read_run(number, run) for number, run in enumerate(inputs, 1)])
                if sum(count for count, _ in replay.runs) > MAX_TICKS:
                    raise ValueError(f"it is longer than the limit of {MAX_TICKS:,} ticks")
                return replay
        raise ValueError("it must have a whole-number “format”, a “start” and a list of “inputs”")


def _start(given: dict[str, Any]) -> Start:
    match vars(Start()) | given:
        case {
            "scene": str(scene),
            "variables": dict(variables),
            "seed": int(seed),
            "saved": None | dict() as saved,
            "language": str(language),
            "details": dict(details),
            "earned": None | dict() as earned,
            **unknown,
        } if not unknown:
            values = [*variables.values(), *details.values()]
            if all(isinstance(value, bool | int | float | str) for value in values):
                return Start(scene, variables, seed, saved, language, details, earned)
    raise ValueError(
        "“start” may have only a scene's name and details, values for variables, a whole-number seed, "
        "a saved game, what was earned and a language"
    )


def written_run(count: int, now: Input) -> list[Any]:
    more = {
        name: value
        for name, value in now._asdict().items()
        if name != "held" and value != getattr(NOTHING, name)
    }
    return [count, sorted(now.held), *([more] if more else ())]


def read_run(number: int, run: Any) -> tuple[int, Input]:
    match run:
        case [int(count), list(held)] | [int(count), list(held), dict()] if count >= 0:
            match NOTHING._asdict() | (run[2:] or [{}])[0]:
                case {
                    "held": _,
                    "pointer": None | [int(), int()] as at,
                    "sticks": [int(), int(), int(), int()] as tilt,
                    "typed": str(typed),
                    "cheat": str(cheat),
                    "over": str(over),
                    "ground": None | [int(), int()] as ground,
                    "intent": str(intent),
                    "saved": str(saved),
                    "load": bool(load),
                    **unknown,
                }:
                    farthest = max(map(abs, [0, *(at or ()), *(ground or ())]))
                    in_range = max(map(abs, tilt)) <= FULL_TILT and farthest <= FARTHEST
                    if in_range and not unknown and all(isinstance(action, str) for action in held):
                        at, ground = at and tuple(at), ground and tuple(ground)
                        return count, Input(
                            frozenset(held), at, tuple(tilt), typed, cheat, over, ground, intent, saved, load
                        )
    raise ValueError(
        f"input {number} must be a count of ticks, a list of actions "
        "and perhaps “pointer”, “sticks”, “typed”, “cheat”, “over”, “ground”, “intent”, "
        "“saved” and “load”"
    )
