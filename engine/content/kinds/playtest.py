"""A playtest: a replay, and what must be true along it. It is no part of the game."""

import json

from engine.content import input_lines
from engine.content.kind import Attachment, Kind, document_schema
from engine.content.problems import Field, ReadError
from engine.content.schema import (
    Schema,
    attached,
    hidden,
    integer,
    listing,
    record,
    reference,
    table,
    text,
    variants,
)
from engine.content.vocabulary.fields import COMPARISON, game_variable, literal, scene
from engine.core.data import Record
from engine.core.input import NOTHING
from engine.core.replay import MAX_TICKS, Replay, Start

REFERS_TO = {"variable", "action", "item", "side", "tower", "locale", "node", *scene()["x-kinds"]}
"""The kinds of name that a playtest may have in it."""


def _unlimited(schema: Schema) -> Schema:
    return hidden({key: each for key, each in schema.items() if key != "maxLength"})


def _expectation(title: str, hint: str, summary: str, /, **fields: Schema) -> Schema:
    tick = integer("At tick", 0, 0, MAX_TICKS, hint="0 is the end of the playtest. There are 60 to a second.")
    return record(title, hint, summary + "[ at tick {tick}]", **fields, tick=tick)


_IS = COMPARISON | {"default": "=="}
EXPECTATION = variants(
    "Expectation",
    {
        "variable": _expectation(
            "A variable",
            "One of the game's variables has a value.",
            "{variable} {op} {value}",
            variable=game_variable(),
            op=_IS,
            value=literal("Value", "like-variable"),
        ),
        "scene": _expectation("The scene", "The game is in a scene.", "in {scene}", scene=scene()),
        "screen": _expectation(
            "A screen", "A screen is open.", "{screen} is open", screen=reference("Screen", "screen")
        ),
        "item": _expectation(
            "An item",
            "The player has so many of an item.",
            "count of {item} {op} {value}",
            item=reference("Item", "item"),
            op=_IS,
            value=integer("Count", 1, 0, 2**31 - 1),
        ),
        "stars": _expectation(
            "Stars",
            "The best that a side has done in a battle of a campaign.",
            "stars of {side} in {battle} {op} {value}",
            side=reference("Side", "side"),
            battle=reference("Battle", "battle"),
            op=COMPARISON | {"default": ">="},
            value=integer("Stars", 1, 0, 100),
        ),
        "frame": _expectation(
            "The picture",
            "Every pixel is as it was, in the flat view. New art fails it.",
            "the picture is as recorded",
            hash=hidden(text("Hash", hint="The `frame_hash` that `playbench run` prints.")),
        ),
        "course": _expectation(
            "The whole course",
            "Up to then, nothing departs from the recording. New art does not fail it.",
            "all goes as recorded",
        ),
        "free": record(
            "Not stuck", "After the last input, a monkey can get somewhere.", "the player is not stuck"
        ),
    },
)
_VALUE = record(
    "Start value",
    "",
    "{variable} starts at {value}",
    variable=game_variable(),
    value=literal("Value", "like-variable"),
)
_START = record(
    "Start",
    "How the run began.",
    scene=scene() | {"x-needed": False, "x-empty": "the game's first"},
    node=hidden(reference("Node", "node", "Of the flow, in place of a scene.", empty="none")),
    seed=hidden(integer("Seed", 0, 0, 2**32 - 1, hint="The same seed rolls the same dice.")),
    language=reference("Language", "locale", empty="the default"),
    variables=listing("Variables", _VALUE),
    side=hidden(reference("Side", "side", "For a battle.", empty="the battle's own")),
    map=hidden(reference("Map", "map", "For a story.", empty="the story's first")),
    details=hidden(
        table("Details", r"\w+", "a word", literal("Value", ""), "Of a battle, story or dialogue.")
    ),
    saved=_unlimited(text("Saved game", hint="As JSON, the one that “Continue” takes.")),
    earned=_unlimited(text("Earned", hint="As JSON, the player's stars and lasting variables.")),
)
_INPUTS = text(
    "Inputs", hint="A line for each stretch of ticks: how many, and what is held. See playtests.md."
)
SCHEMA = document_schema(
    "Playtest",
    "A recorded run, and what must be true along it. It reaches no pack, release or export.",
    about=text("About"),
    start=_START,
    expect=listing("Expect", EXPECTATION, "Besides these, the game must never stop on an error."),
    inputs=_unlimited(_INPUTS) | {"x-ref": "inputs", "x-block": True},
    file=attached("The recording, by which a run's first departure is found."),
)
KIND = Kind(
    "playtest",
    "playtests",
    SCHEMA,
    dict,
    attachment=Attachment((".trace",), lambda content: ".trace"),
    private=True,
)


class PlaytestError(Exception):
    """A field cannot be played. `lines` is how far below its first line the fault is."""

    def __init__(self, message: str, field: Field, lines: int = 0) -> None:
        super().__init__(message)
        self.field, self.lines = field, lines


def is_playtest(path: str) -> bool:
    return path.startswith(f"{KIND.folder}/")


def _record(start: Record, field: str) -> Record | None:
    try:
        if not start[field] or isinstance(found := json.loads(start[field]), dict):
            return found if start[field] else None
    except (ValueError, RecursionError):
        pass
    raise PlaytestError(f"“{field}” must be a JSON object.", ("start", field))


def replay_of(data: Record) -> Replay:
    """It goes on, with nothing held, up to the last tick at which something is expected. Raises PlaytestError."""
    given = data["start"]
    start = Start(
        given["scene"] or (given["node"] and f"node:{given['node']}"),
        {each["variable"]: each["value"] for each in given["variables"]},
        given["seed"],
        _record(given, "saved"),
        given["language"],
        given["details"] | {name: given[name] for name in ("side", "map") if given[name]},
        _record(given, "earned"),
    )
    try:
        replay = Replay(start, input_lines.to_runs(data["inputs"]))
    except ReadError as error:
        raise PlaytestError(str(error), ("inputs",), error.line) from None
    if (more := max((each.get("tick", 0) for each in data["expect"]), default=0) - len(replay)) > 0:
        replay.runs.append((more, NOTHING))
    return replay


def fields_of(replay: Replay) -> Record:
    """`start` and `inputs`. The start's scene is empty, `KIND:NAME` or `node:NAME`."""
    start, details = replay.start, dict(replay.start.details)
    kind, _, name = start.scene.partition(":")
    given: Record = {"node": name} if kind == "node" else {"scene": start.scene}
    given |= {each: str(details.pop(each, "")) for each in ("side", "map")}
    given |= {
        "seed": start.seed % 2**32,
        "language": start.language,
        "variables": [{"variable": name, "value": value} for name, value in start.variables.items()],
        "details": details,
        "saved": json.dumps(start.saved) if start.saved else "",
        "earned": json.dumps(start.earned) if start.earned else "",
    }
    return {"start": given, "inputs": input_lines.to_text(replay.runs)}
