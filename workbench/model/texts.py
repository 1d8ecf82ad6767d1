"""Edits to a project's languages: keys, messages, plurals, and turning plain text into keys."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from engine.content.document import Document, new_document
from engine.content.kinds import GAME
from engine.content.kinds.locale import ENGINE_PREFIX, KEY, KEY_RULE, KIND
from engine.content.locale_checks import item_texts
from engine.content.problems import Field
from engine.content.schema import SYMBOL_PATTERN, value_at, walk
from engine.content.sentences import capitalized
from engine.core.variables import PLACEHOLDER
from engine.shell.words import action_key, strings_for
from engine.text.messages import KEY_PREFIX, as_template, default_language, item_key, languages, message
from workbench.model.edits import Delete, Edit, EditError, Put
from workbench.model.operations import creation
from workbench.model.project import Project

_FIRST_LANGUAGE = "en"
_MOST_PUTS = 20  # each copies its table
_TEXT_KEYWORDS = frozenset({"x-ref", "x-value"})


def locales(project: Project) -> dict[str, Document]:
    """The readable ones by code, the default first."""
    return {code: project.documents[KIND.path(code)] for code in languages(project.builder.text_pack())}


def keys(project: Project) -> set[str]:
    return {key for each in locales(project).values() for key in each.data["messages"]}


def adding_language(project: Project, code: str) -> list[Edit]:
    """The default language stays what it was."""
    edits: list[Edit] = [creation(project, KIND, code)]
    if project.game and not project.game["language"]:
        edits.append(Put(GAME, ("language",), default_language(project.builder.text_pack()) or code))
    return edits


def why_not(project: Project, key: str, renaming: str = "") -> str | None:
    if not re.fullmatch(SYMBOL_PATTERN, key):
        return f"It must be {KEY_RULE}."
    return f"There is already a key “{key}”." if key != renaming and key in keys(project) else None


def writing(document: Document, key: str, form: str, text: str) -> Edit:
    """Set a message, or with a `form`, one wording of its plural."""
    if not form:
        return Put(document.path, ("messages", key), text)
    return Put(document.path, ("plurals", key), document.data["plurals"].get(key, {}) | {form: text})


def translating(document: Document, lines: Mapping[str, tuple[str, str]]) -> list[Edit]:
    """By line id, its text and the checksum of the words that it is for. No text takes a translation away."""
    edits: list[Edit] = []
    for part, table in enumerate(("lines", "sources")):
        had, given = document.data[table], {own: each[part] * bool(each[0]) for own, each in lines.items()}
        if len(given) > _MOST_PUTS:
            edits.append(
                Put(document.path, (table,), {own: text for own, text in (had | given).items() if text})
            )
        else:
            edits += (Put(document.path, (table, own), text) for own, text in given.items() if text)
            edits += (Delete(document.path, (table, own)) for own in given if own in had and not given[own])
    return edits


def deleting(
    project: Project, chosen: list[str], tables: tuple[str, ...] = ("messages", "plurals")
) -> list[Edit]:
    return [
        Delete(each.path, (table, key))
        for each in locales(project).values()
        for table in tables
        for key in chosen
        if key in each.data[table]
    ]


def renaming(project: Project, old: str, new: str) -> list[Edit]:
    """In every language and in all text that shows it."""
    if fault := why_not(project, new, old):
        raise EditError(fault)
    if old == new:
        return []
    edits: list[Edit] = []
    for each in locales(project).values():
        for table in (name for name in ("messages", "plurals") if old in each.data[name]):
            edits += [Put(each.path, (table, new), each.data[table][old]), Delete(each.path, (table, old))]
    for path, use in project.builder.uses(KEY, old):
        moved = path.startswith(f"{KIND.folder}/") and use.field[1] == old
        field = (use.field[0], new, *use.field[2:]) if moved else use.field
        edits.append(Put(path, field, use.renamed(new)))
    return edits


def following(project: Project, table: Mapping[str, Any], kind: str, old: str, new: str) -> list[Edit]:
    """The keys of an item or of a table's field follow its name."""
    if kind == "item":
        fields = ["name", *(each["name"] for each in table["fields"])]
        pairs = [(item_key(old, field), item_key(new, field)) for field in fields]
    else:
        pairs = [(item_key(each["name"], old), item_key(each["name"], new)) for each in table["items"]]
    known = keys(project)
    return [edit for a, b in pairs if a in known and b not in known for edit in renaming(project, a, b)]


def sole_key(template: str) -> str:
    """The key of a template that shows it and nothing else."""
    found = re.fullmatch(rf"\{{{KEY_PREFIX}([^{{}}]+)\}}", template)
    return found[1] if found else ""


def spelled(project: Project, template: str) -> str:
    """With the default language's message in place of each key, for a designer to read."""
    if KEY_PREFIX not in template:
        return template
    pack = project.builder.text_pack()

    def one(found: re.Match[str]) -> str:
        return message(pack, "", sole_key(found[0]), {}, found[0]).replace("\n", " ")

    return PLACEHOLDER.sub(one, template)


def has_words(template: str) -> bool:
    return any(each.isalpha() for each in PLACEHOLDER.sub("", template))


class Keying:
    """Gathers the edits that move text into the default language, which is made if there is none."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.edits: list[Edit] = []
        self._home = next(iter(locales(project).values()), None) or self._first_language()
        self._taken = keys(project)
        written = self._home.data["messages"].items()
        self._by_text = {
            text: key for key, text in written if not key.startswith((item_key(""), ENGINE_PREFIX))
        }

    def _first_language(self) -> Document:
        self.edits += adding_language(self._project, _FIRST_LANGUAGE)
        return new_document(KIND, _FIRST_LANGUAGE)

    def message(self, key: str, text: str) -> None:
        """A key that is there already is left alone."""
        if key not in self._taken:
            self._taken.add(key)
            self.edits.append(writing(self._home, key, "", text))

    def field(self, document: Document, field: Field, is_template: bool) -> None:
        """The same words share one key. A value given outright becomes “text with values”."""
        written = value_at(document.data, field)
        text = written if is_template else as_template(written)
        if text not in self._by_text:
            words = re.findall(r"\w+", unicodedata.normalize("NFC", PLACEHOLDER.sub("", text)).lower())
            stem = "_".join(re.findall(r"\w+", document.name.lower())) + "." + "_".join(words[:4])[:32]
            names = (stem + f"_{number}" * (number > 1) for number in range(1, len(self._taken) + 2))
            self._by_text[text] = next(each for each in names if each not in self._taken)
            self.message(self._by_text[text], text)
        shown = f"{{{KEY_PREFIX}{self._by_text[text]}}}"
        self.edits.append(
            Put(document.path, field, shown if is_template else {"type": "text", "text": shown})
        )


def keying_menus(project: Project) -> list[Edit]:
    """The words of the options menu and its notifications, and the names of the game's actions there."""
    keying, names = Keying(project), (each["name"] for each in project.game.get("actions", ()))
    actions = {action_key(name): capitalized(name.replace("_", " ")) for name in names}
    kinds = {each.kind.name for each in project.documents.values()}
    if kinds & {"story", "dialogue"} or project.game.get("saves", {}).get("menu") == "always":
        kinds.add("saves")
    for key, text in (strings_for(kinds) | actions).items():
        keying.message(key, text)
    return keying.edits


def _plain_texts(document: Document) -> Iterator[tuple[Field, bool]]:
    """A value given outright counts if it has a space, since rules compare single words more than they show them."""
    for field, schema, value in walk(document.kind.schema, document.data, _TEXT_KEYWORDS):
        if isinstance(value, str) and schema.get("x-ref") == "template" and has_words(value):
            yield field, True
        elif isinstance(value, str) and "x-value" in schema and "object" in schema["type"] and " " in value:
            yield field, False


def _is_compared(document: Document, around: Field) -> bool:
    holder = value_at(document.data, around)
    return isinstance(holder, dict) and holder.get("type") == "compare"


def keying_all(project: Project) -> list[Edit]:
    """All plain text, and items' names and text fields. Text that a rule compares or that names an item stays."""
    keying, pack = Keying(project), project.builder.text_pack()
    found = [
        (document, field, is_template)
        for document in project.documents.values()
        if not document.broken and document.kind is not KIND
        for field, is_template in _plain_texts(document)
    ]
    names = set(project.builder.names("item"))
    kept = names | {
        value_at(document.data, field)
        for document, field, is_template in found
        if _is_compared(document, field[: -1 - is_template])
    }
    for document, field, is_template in found:
        if value_at(document.data, field) not in kept:
            keying.field(document, field, is_template)
    for key, text in item_texts(pack).items():
        if has_words(as_template(text)):
            keying.message(key, as_template(text))
    return keying.edits
