"""A language as a list of entries for a translator, and the edits that such a list asks for."""

import re
import unicodedata
from dataclasses import dataclass, field

from engine.content.document import Document, new_document
from engine.content.kinds.locale import ENGINE_PREFIX, FORMS, KIND, known, number_forms
from engine.content.line_checks import fault_of, is_stale, sources_of
from engine.content.names import fold, name_fault
from engine.content.problems import ReadError
from engine.content.schema import SYMBOL_PATTERN
from engine.core.data import Record
from engine.core.variables import PLACEHOLDER
from engine.dialogue.translations import ID, checksum
from engine.text.messages import KEY_PREFIX, as_template, placeholders
from workbench.importers.files import Outside
from workbench.model import texts
from workbench.model.edits import Edit, Put
from workbench.model.project import Project

OTHER = "other"


@dataclass
class Entry:
    key: str
    """“line:” and an id, or “text:” and a key."""
    source: str
    wordings: dict[str, str] = field(default_factory=dict)
    """By plural form. With no plural there is only “other”."""
    source_one: str = ""
    """The source's singular, if it has a plural."""
    speaker: str = ""
    context: str = ""
    stale: bool = False
    foreign: bool = False
    """It was written for another program."""


def forms_of(code: str) -> list[str]:
    used = {form for form, _ in number_forms(code)["plural"]}
    return [*(form for form in FORMS if form in used), OTHER]


def entries_of(project: Project, locale: Document) -> list[Entry]:
    """Lines that have an id, in the order of the story, and then messages."""
    files, own, entries = project.builder.dialogue().files, locale.data, []
    for line in sources_of(files):
        if line.id:
            place = f"{line.file} › {files[line.file]['nodes'][line.node]['title']}"
            said = {OTHER: own["lines"].get(line.id, "")}
            entries.append(
                Entry(ID + line.id, line.words, said, "", line.speaker, place, is_stale(own, line))
            )
    home, forms = next(iter(texts.locales(project).values())).data, forms_of(locale.name)
    for key in home["messages"] | own["messages"]:
        source, plural = home["messages"].get(key) or key, own["plurals"].get(key, {})
        counted = key in home["plurals"] or key in own["plurals"]
        message = own["messages"].get(key, "")
        wordings = {form: plural.get(form) or message for form in (forms if counted else [OTHER])}
        one = (home["plurals"].get(key, {}).get("one") or source) if counted else ""
        users = dict.fromkeys(path for path, _ in project.builder.uses("text key", key))
        entries.append(Entry(KEY_PREFIX + key, source, wordings, one, context=", ".join(users)))
    return entries


def foreign_key(words: str) -> str:
    """Words that cannot be a key give one like them, which a checksum tells from others."""
    words = unicodedata.normalize("NFC", words)
    if len(words) <= 80 and words.isprintable() and re.fullmatch(SYMBOL_PATTERN, words):
        return KEY_PREFIX + words
    start = " ".join(re.findall(r"\w+", words[:60]))
    return f"{KEY_PREFIX}{start} {checksum(words)}" if start else KEY_PREFIX + checksum(words)


def code_of(written: str) -> str:
    """Such as pt-BR for pt_BR. Empty if it is no language's code."""
    code = re.split("[.@]", written.strip())[0].replace("_", "-")
    return code if not name_fault(code) and known(code) else ""


def _literal(template: str, variables: set[str]) -> str:
    """Braces stay as they are written, unless they name a variable or a key."""

    def one(found: re.Match[str]) -> str:
        inside = found[1] or ""
        is_ours = not inside or inside in variables or inside.startswith((KEY_PREFIX, "key:"))
        return found[0] if is_ours else as_template(found[0])

    return PLACEHOLDER.sub(one, template)


def _messages(file: Outside, project: Project, old: Record, entries: list[Entry]) -> Record:
    messages, plurals, known_keys = dict(old["messages"]), dict(old["plurals"]), texts.keys(project)
    variables, home = (
        set(project.builder.names("variable")),
        next(iter(texts.locales(project).values()), None),
    )
    unsure = replaced = 0
    for entry in entries:
        key, wordings = entry.key.removeprefix(KEY_PREFIX), entry.wordings
        if entry.foreign or key not in known_keys:
            messages.setdefault(key, "")
        if not (wordings.get(OTHER) or any(wordings.values())):
            continue
        if entry.stale:
            unsure += 1
            continue
        if entry.foreign and not key.startswith(ENGINE_PREFIX):
            wordings = {form: _literal(text, variables) for form, text in wordings.items()}
            if wordings != entry.wordings:
                file.note("Braces that name no variable of this game are kept as plain text.")
        main = wordings.get(OTHER) or messages.get(key) or [*filter(None, wordings.values())][-1]
        replaced += messages.get(key, "") not in ("", main)
        messages[key] = main
        if forms := {form: text * (text != main) for form, text in wordings.items() if form != OTHER}:
            like = plurals.get(key) or {
                "count": (home.data["plurals"].get(key, {}) if home else {}).get("count", "")
            }
            plurals[key] = like | forms
            if entry.foreign and not placeholders(main):
                file.note(
                    f"The plural of “{key}” has no variable to count, so it always shows its last form."
                )
    if unsure:
        file.note(f"{unsure:,} of its messages are marked fuzzy, and are left untranslated.")
    if replaced:
        file.note(f"{replaced:,} of its messages replace other wordings.")
    return {"messages": messages, "plurals": plurals}


def _lines(file: Outside, project: Project, locale: Document, entries: list[Entry]) -> list[Edit]:
    sources = {each.id: each for each in sources_of(project.builder.dialogue().files)}
    lines, gone, changed = dict[str, tuple[str, str]](), 0, 0
    for entry in entries:
        own, text = entry.key.removeprefix(ID), " ".join(entry.wordings.get(OTHER, "").splitlines())
        if not text or (entry.stale and text == locale.data["lines"].get(own)):
            continue
        if not (line := sources.get(own)):
            gone += 1
            continue
        words = entry.source or line.words
        changed += words != line.words
        lines[own] = text, checksum("" if entry.stale else words)
        if fault := fault_of({"lines": {own: text}}, line):
            file.note(f"The translation of “{line.words[:60]}” is faulty. {fault}")
    if gone:
        file.note(f"{gone:,} of its lines are no longer in the story, and are left out.")
    if changed:
        file.note(f"{changed:,} of its lines have changed since it was exported, and are marked stale.")
    return texts.translating(locale, lines)


def amend(file: Outside, code: str, entries: list[Entry], project: Project) -> tuple[list[str], list[Edit]]:
    """Into the language of that code, which is made if need be. An empty translation takes nothing away."""
    names = (each.name for each in project.documents.values() if each.kind is KIND)
    code = next((each for each in names if fold(each.replace("_", "-")) == fold(code)), code)
    spoken = [each for each in entries if each.key.startswith(ID)]
    edits: list[Edit] = []
    if not (locale := project.documents.get(KIND.path(code))):
        locale, edits = new_document(KIND, code), texts.adding_language(project, code)
        if (
            spoken and code != "en" and not texts.locales(project)
        ):  # the story's own language stays the default
            edits = [edits[0], *texts.Keying(project).edits]
    if locale.broken:
        raise ReadError(f"It is for {locale.path}, which has errors to mend first.")
    tables = _messages(file, project, locale.data, [each for each in entries if not each.key.startswith(ID)])
    edits += [Put(locale.path, (name,), table) for name, table in tables.items()]
    return [locale.path], edits + _lines(file, project, locale, spoken)
