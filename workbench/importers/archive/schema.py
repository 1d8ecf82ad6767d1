"""The archive format. `python -m workbench.importers.archive.schema` prints docs/archive.schema.json."""

import json

from engine.content.schema import Schema, choice, flag, integer, listing, record, standard, text

SIDE = 128
GROUND = {".": "grass", ",": "earth", "_": "stone", "=": "boards", "~": "water"}
BLOCKS = {"#": "wall", "-": "low wall", "x": "crate", "T": "tree", "b": "bush"}
_ID = "[A-Za-z0-9][A-Za-z0-9_-]{0,39}"
_AN_ID = "an id of up to 40 letters, digits, “_” and “-”"


def _id(hint: str = "Unique in its list.") -> Schema:
    return text("Id", hint=hint) | {"pattern": f"^{_ID}$", "x-expected": _AN_ID}


def _to(section: str, hint: str = "") -> Schema:
    return _id(f"{hint} An id from `{section}`.".strip()) | {"x-in": section}


def _words(hint: str) -> Schema:
    return text("Text", hint=hint) | {"maxLength": 2000, "pattern": r"\S", "x-expected": "some words"}


def _some(item: Schema, most: int, hint: str = "", least: int = 0) -> Schema:
    return listing("List", item, hint, low=least, high=most)


def _part(title: str, needed: str, /, **fields: Schema) -> Schema:
    notes = text("Notes", hint="Private source notes.") | {"maxLength": 100_000}
    return record(title, **fields, notes=notes) | {"required": needed.split()}


def _ids(section: str, hint: str) -> Schema:
    return _some(_to(section), 50, hint)


_AT = listing("At", integer("Cell", 0, 0, SIDE - 1), "Column and row, from 0.", low=2, high=2)
_IF = record(
    "Condition",
    "All of it must hold.",
    set=_ids("flags", "Flags that are set."),
    unset=_ids("flags", "Flags that are not."),
    has=_ids("keepsakes", "Keepsakes that the player has."),
    lacks=_ids("keepsakes", "Keepsakes that the player lacks."),
)
_DO = record(
    "Effects",
    "They happen in this order.",
    set=_ids("flags", "Flags to set."),
    unset=_ids("flags", "Flags to clear."),
    take=_ids("keepsakes", "Keepsakes to take."),
    give=_ids("keepsakes", "Keepsakes to give."),
    end=_to("endings", "It ends the story."),
)
_LINE = _part(
    "Line", "text", person=_to("people", "With none, it is narration."), text=_words(""), if_=_IF, do=_DO
)
_OPTION = _part(
    "Option",
    "text",
    text=_words(""),
    if_=_IF,
    do=_DO,
    next=_to("dialogues", "With none, the dialogue's own."),
)
_DIALOGUE = _part(
    "Dialogue",
    "id lines",
    id=_id(),
    lines=_some(_LINE, 1000, least=1),
    options=_some(_OPTION, 30, "They follow the lines."),
    next=_to("dialogues", "With none, the conversation is over."),
)
_TALK = _part(
    "Talk", "dialogue", dialogue=_to("dialogues"), if_=_IF, once=flag("Once", hint="Until it is finished.")
)
_FIGURE = _part(
    "Figure",
    "person at",
    person=_to("people"),
    at=_AT,
    if_=_IF,
    talks=_some(_TALK, 50, "The first whose condition holds is offered."),
)
_EXIT = _part(
    "Exit",
    "to at",
    to=_to("scenes"),
    entrance=_id("One of that scene's. With none, its first."),
    at=_AT,
    if_=_IF,
    locked=_words("What is said while the condition fails."),
)
_ROW = text("Row", hint=", ".join(f"“{mark}” {name}" for mark, name in (GROUND | BLOCKS).items()) + ".") | {
    "maxLength": SIDE,
    "pattern": "^[ .,_=~#xTb-]*$",
    "x-expected": f"made of spaces and {' '.join(GROUND | BLOCKS)}",
}
_SCENE = _part(
    "Scene",
    "id rows entrances",
    id=_id(),
    title=_words("Shown on the exits that lead here."),
    rows=_some(_ROW, SIDE, "Its cells. A space is nothing.", 1),
    entrances=_some(_part("Entrance", "id at", id=_id(), at=_AT), 200, least=1),
    figures=_some(_FIGURE, 200),
    exits=_some(_EXIT, 200),
)
_PERSON = _part(
    "Person",
    "id name",
    id=_id(),
    name=_words(""),
    picture=_to("pictures", "On the map. With none, a plain figure."),
    portrait=_to("pictures", "Beside their words."),
)
_KEEPSAKE = _part(
    "Keepsake",
    "id name",
    id=_id(),
    name=_words(""),
    description=_words(""),
    picture=_to("pictures"),
    start=flag("Start", hint="The player starts with it."),
)
_FLAG = _part(
    "Flag",
    "id",
    id=_id(),
    start=flag("Start", hint="It starts set."),
    shared=flag("Shared", hint="It belongs to the room, and not to each player."),
)
_ENDING = _part("Ending", "id title", id=_id(), title=_words(""), text=_words(""), if_=_IF)
_PNG = text("PNG", hint="A PNG file in Base64.") | {"maxLength": 8_000_000}
SCHEMA = _part(
    "Playbench story archive",
    "format version title scenes",
    format=choice("Format", {"playbench-archive": ""}),
    version=integer("Version", 1, 1, 1),
    title=_words("It names the story."),
    player=_to("pictures", "The player's. With none, a plain figure."),
    scenes=_some(_SCENE, 200, "The story starts at the first entrance of the first.", 1),
    people=_some(_PERSON, 500, "Also things that can be looked at."),
    dialogues=_some(_DIALOGUE, 5000),
    keepsakes=_some(_KEEPSAKE, 500),
    flags=_some(_FLAG, 1000),
    endings=_some(_ENDING, 200, "One comes when its condition holds, or with none, by an effect."),
    pictures=_some(_part("Picture", "id png", id=_id(), png=_PNG), 500),
)
SCHEMA["properties"]["$schema"] = text("Schema", hint="For editors. It is never fetched.")


def published() -> str:
    def bare(part: object) -> object:
        if isinstance(part, dict):
            kept = (
                (key, each) for key, each in part.items() if not key.startswith("x-") and key != "default"
            )
            return {key: bare(each) for key, each in kept if each != ""}
        return part

    whole = {"$schema": "https://json-schema.org/draft/2020-12/schema"} | standard(SCHEMA)
    return json.dumps(bare(whole), indent=1, ensure_ascii=False)


if __name__ == "__main__":
    print(published())
