"""Checking the service's answers against a release before the game plays them. Each check raises ValueError."""

from collections.abc import Container, Iterable
from typing import Any

from engine.core.data import Record
from engine.core.pack import Pack
from engine.core.variables import LIMIT
from engine.dialogue.program import program_of
from engine.rooms.protocol import ARRIVE, NOTICE
from engine.saves.shape import fits
from engine.scenes.story.memory import FACINGS
from engine.scenes.story.words import CUES

_NOTHING, _COUNT, _NUMBER = type(None), range(2**53), (float, range(-LIMIT, LIMIT + 1))
_VALUE, _CELL = (bool, str, _NUMBER), [range(2**16)] * 2
_FACING, _COUNTS = frozenset(FACINGS), {str: _COUNT}
_POSE, _DEALING = [_CELL, _FACING], [str, _COUNT, str]
_CURSOR, _LINE = [[str, _COUNT, _COUNT]], [str, [_VALUE], bool]
_TURN = [_CURSOR, (_NOTHING, _LINE), [_LINE], (_NOTHING, _LINE)]
_PLAYER = {
    "map": str,
    "cell": _CELL,
    "facing": _FACING,
    "variables": {str: _VALUE},
    "inventory": _COUNTS,
    "equipment": {str: str},
    "told": _COUNTS,
    "fired": _COUNTS,
    "poses": [[[str, _COUNT], _POSE]],
    "checkpoints": [[_DEALING, _CURSOR]],
    "dealing": (_NOTHING, _DEALING),
    "turn": _TURN,
    "ended": str,
}
_VIEW = {
    "version": _COUNT,
    "story": str,
    "seq": _COUNT,
    "due": frozenset(("", ARRIVE, NOTICE)),
    "player": _PLAYER,
    "shared": {str: _VALUE},
    "revealed": [_COUNT],
    "peers": [{"id": str, "name": str, "cell": _CELL, "facing": _FACING}],
}
_RECEIPT = {"route": [_CELL], "cues": [dict], "turn": _TURN, "outcome": str}
_CUES: dict[str, Record] = {
    "pose": {"figure": _COUNT, "pose": _POSE},
    "walk": {"figure": _COUNT, "from": _POSE, "route": [_CELL]},
    "arrive": {"map": str, "pose": _POSE},
    "wait": {"ms": _COUNT},
    **{name: {} for name in CUES},
}


def _require(holds: object) -> None:
    if not holds:
        raise ValueError("The answer does not fit the protocol and the release.")


def _has(fields: Record, answer: Any) -> None:
    """It may have more."""
    _require(
        isinstance(answer, dict) and all(fits(shape, answer.get(name)) for name, shape in fields.items())
    )


def _among(known: Container[object], names: Iterable[object]) -> None:
    _require(all(name in known for name in names))


def check_rooms(rooms: Any) -> None:
    _require(isinstance(rooms, list))
    for room in rooms:
        _has({"id": str, "name": str, "release": str}, room)
        _require(room["release"])


def check_view(view: Record, release: str, pack: Pack) -> None:
    """Of one for another release, only that it names it."""
    _require(isinstance(view["release"], str) and view["release"])
    if view["release"] != release:
        return
    _has(_VIEW, view)
    player = view["player"]
    _among(pack["story"], [view["story"]])
    _among(pack["map"], [player["map"], *(name for (name, _), _ in player["poses"])])
    items = {each["name"] for table in pack["table"].values() for each in table["items"]}
    _among(items, player["inventory"])
    _among(("", *(each["outcome"] for each in pack["story"][view["story"]]["endings"])), [player["ended"]])
    values = player["variables"] | view["shared"]
    holds = {"number": _NUMBER, "flag": bool}
    _has({each["name"]: holds.get(each["holds"], str) for each in pack.game["variables"]}, values)
    _check_turn(player["turn"], pack)
    for _, cursor in player["checkpoints"]:
        _check_cursor(cursor, pack)


def check_receipt(receipt: Record, pack: Pack) -> None:
    _has(_RECEIPT, receipt)
    for cue in receipt["cues"]:
        _has({"type": frozenset(_CUES)}, cue)
        _has(_CUES[cue["type"]], cue)
        _require(cue["type"] != "walk" or cue["route"])
        _require(cue["type"] != "arrive" or cue["map"] in pack["map"])


def _check_turn(turn: list[Any], pack: Pack) -> None:
    cursor, line, options, _ = turn
    _check_cursor(cursor, pack)
    _require(cursor or not options)
    for each in (line, *options):
        _require(not each or each[0] in program_of(pack).homes)


def _check_cursor(cursor: list[Any], pack: Pack) -> None:
    for file, number, step in cursor:
        nodes = pack["dialogue"].get(file, {}).get("nodes", ())
        _require(number < len(nodes) and step <= len(nodes[number]["steps"]))
