"""Carrying a saved game over to a pack, as a pure function of the two."""

from copy import deepcopy
from typing import NamedTuple

from engine.core.data import Record, Value
from engine.core.pack import Pack
from engine.core.variables import EMPTY, like, shown
from engine.dialogue.bookmarks import found
from engine.dialogue.program import program_of
from engine.flow.route import has_scene
from engine.saves import renames, shape
from engine.saves.renames import Rename, was_called

REASONS = {
    "damaged": "it is damaged",
    "unreadable": "it cannot be read ({name})",
    "newer_engine": "it is from a newer version of the engine",
    "newer_game": "it is from a later release of the game ({name})",
    "gone": "the game no longer has “{name}”, where it was saved",
}


class Refusal(NamedTuple):
    cause: str  # one of REASONS
    name: str = ""

    def __str__(self) -> str:
        return REASONS[self.cause].format(name=self.name)


class Migration(NamedTuple):
    """Either the saved game as the pack knows it, with a sentence for each change, or else why there is none."""

    saved: Record | None
    changes: tuple[str, ...] = ()
    refusal: Refusal | None = None


def migrate(old: object, pack: Pack) -> Migration:
    """`old` may be any JSON value, and is not changed. Migrating the result again changes nothing."""
    if not (sound := shape.upgraded(old, shape.SAVED)):
        return Migration(None, refusal=Refusal("newer_engine" if shape.is_newer(old) else "damaged"))
    if sound["release"] > (release := pack.game["saves"]["release"]):
        return Migration(None, refusal=Refusal("newer_game", str(sound["release"])))
    saved, changes = deepcopy(sound), list[str]()
    if any(("player" in known) != name.startswith("story:") for name, known in saved["memory"].items()):
        return Migration(None, refusal=Refusal("damaged"))
    for rename in (pending := renames.pending(saved["renames"], pack)):
        renames.in_saved(saved, rename)
        changes.append(f"The {rename.kind} “{rename.old}” is now “{rename.new}”.")
    if (lost := _lost_place(saved, pack)) is not None:
        return Migration(None, refusal=Refusal("gone", was_called(lost)))
    saved |= {"release": release, "renames": renames.record_of(pack)}
    saved["variables"] = _variables(saved["variables"], pack, pending, changes)
    _items(saved, pack, changes)
    _places(saved, pack, pending, changes)
    return Migration(saved, tuple(changes))


def migrate_earned(old: object, pack: Pack) -> Record | None:
    """What belongs to content that has gone is kept, in case it comes back. None if it is damaged or too new."""
    if not (earned := deepcopy(shape.upgraded(old, shape.EARNED))):
        return None
    for rename in (pending := renames.pending(earned["renames"], pack)):
        renames.in_earned(earned, rename)
    _follow_items(earned["variables"], pack.game["variables"], pending)
    return earned | {"renames": renames.record_of(pack)}


def exactly(value: Value, holds: str) -> Value | None:
    """As a variable of that kind holds it, if nothing is lost."""
    try:
        new: Value = like(EMPTY[holds], value)
        return new if like(value, new) == value else None
    except ValueError:
        return None


def _lost_place(saved: Record, pack: Pack) -> str | None:
    kind, _, name = saved["scene"].partition(":")
    if kind not in renames.SCENES or not has_scene(pack, saved["scene"]):
        return str(name)
    if (story := saved["memory"].get(saved["scene"])) and story["player"]["map"] not in pack["map"]:
        return str(story["player"]["map"])
    if kind == "dialogue" and (talk := saved.get("talk")) and not found(program_of(pack), talk["at"]):
        return str(talk["at"][-1]["node"] if talk["at"] else name)
    return None


def _follow_items(values: Record, declared: list[Record], pending: list[Rename]) -> None:
    for name in (each["name"] for each in declared if each["holds"] == "item"):
        if isinstance(item := values.get(name), str):
            item = renames.followed(pending, "item", item)
            values[name] = item if item == was_called(item) else ""


def _variables(old: Record, pack: Pack, pending: list[Rename], changes: list[str]) -> Record:
    new = {}
    _follow_items(old, pack.game["variables"], pending)
    for each in pack.game["variables"]:
        name, holds = each["name"], each["holds"]
        if name not in old or (value := exactly(old[name], holds)) is None:
            value = like(EMPTY[holds], each["start"])
            why = f"cannot hold “{shown(old[name])}”" if name in old else "is new"
            changes.append(f"The variable “{name}” {why}, so it starts at “{shown(value)}”.")
        elif type(value) is not type(old[name]):
            changes.append(f"The variable “{name}” has changed type, and holds “{shown(value)}”.")
        new[name] = value
    changes += [f"The variable “{name}” is gone." for name in old if name not in new]
    return new


def _items(saved: Record, pack: Pack, changes: list[str]) -> None:
    """What is equipped follows its item into whichever slot that has now."""
    items = {each["name"]: each for table in pack["table"].values() for each in table["items"]}
    old = saved["inventory"]
    changes += [f"The item “{name}” is gone." for name, count in old.items() if count and name not in items]
    saved["inventory"] = {name: old.get(name, each["start"]) for name, each in items.items()}
    worn = (name for name in saved["equipment"].values() if name in items and items[name]["slot"])
    saved["equipment"] = {items[name]["slot"]: name for name in worn}


def _places(saved: Record, pack: Pack, pending: list[Rename], changes: list[str]) -> None:
    for name, known in list(saved["memory"].items()):
        if not has_scene(pack, name if "player" in known else f"map:{name}"):
            del saved["memory"][name]
            changes.append(f"“{name}” is gone, and so is what happened there.")
        elif "player" in known and pending:
            known["revealed"] = _revealed(known["revealed"], pack["story"][name.partition(":")[2]], pending)
    for each in renames.actors_in(saved):
        _follow_items(each["variables"], pack["actor"].get(each["actor"], {}).get("variables", []), pending)
    if saved["music"] and saved["music"] not in pack["music"]:
        changes.append(f"The music “{was_called(saved['music'])}” is gone.")
        saved["music"] = None


def _revealed(marks: list[int], story: Record, pending: list[Rename]) -> list[int]:
    """A part of the journal goes by its conditions, which the renames have changed."""
    known, kept = set(marks), set()
    for part in (each for chapter in story["chapters"] for each in (chapter, *chapter["entries"])):
        before = part["if"]
        for rename in reversed(pending):
            before = renames.in_conditions(before, rename.inverse())
        if shape.mark_of(before) in known:
            kept.add(shape.mark_of(part["if"]))
    return sorted(kept)
