"""gettext's PO files. The reader is our own, since Babel's takes a string that is cut short for a whole one."""

import gettext
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from babel import Locale
from babel.messages.pofile import normalize
from babel.plural import to_gettext

from engine.content.kinds.locale import known, number_forms
from engine.content.problems import ReadError
from engine.dialogue.translations import ID
from engine.text.messages import KEY_PREFIX
from engine.text.plurals import form_for
from workbench.importers.exchange.translations import OTHER, Entry, amend, code_of, foreign_key, forms_of
from workbench.importers.files import Outside
from workbench.importers.importer import Amendment

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[[0-9]{1,2}\])?)?\s*"((?:[^"\\]|\\.)*+)"')
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{1,2}|[0-7]{1,3}|.)")
_ESCAPED = dict(zip("ntrabfv", "\n\t\r\a\b\f\v", strict=True))
_SAMPLES = (*range(1, 200), 0, 1_000_000)


@dataclass
class _Message:
    line: int
    fuzzy: bool
    strings: dict[str, list[str]] = field(default_factory=dict)

    @property
    def is_whole(self) -> bool:
        return "msgid" in self.strings and not self.strings.keys().isdisjoint(("msgstr", "msgstr[0]"))

    def get(self, keyword: str) -> str:
        def character(found: re.Match[str]) -> str:
            if found[1][0] in "01234567" or len(found[1]) > 1:
                code = int(found[1].lstrip("x"), 16 if found[1][0] == "x" else 8) & 0xFF
                return chr(code if code < 0x80 else 0xDC00 + code)
            return _ESCAPED.get(found[1], found[1])

        text = "".join(_ESCAPE.sub(character, each) for each in self.strings.get(keyword, ()))
        return text.encode(errors="surrogateescape").decode(errors="replace")


def _messages(file: Outside) -> list[_Message]:
    charset = re.search(rb"charset=([-\w]+)", file.content[: 1 << 16])
    try:
        lines = file.text(charset[1].decode() if charset and charset[1] != b"CHARSET" else "").split("\n")
    except (LookupError, UnicodeError):
        raise ReadError("Its character set is not a known one. Save it as UTF-8.") from None
    messages: list[_Message] = []
    fuzzy, keyword = False, ""
    for number, line in enumerate(map(str.strip, lines), 1):
        if not number % 4096:
            file.progress(number / len(lines))
        if not line or line.startswith("#"):
            fuzzy = (fuzzy or (line.startswith("#,") and "fuzzy" in line)) and not line.startswith("#~")
            continue
        if not (found := _LINE.fullmatch(line)) or not (keyword := found[1] or keyword):
            raise ReadError("This is not a whole line of a PO file.", number)
        if not messages or (found[1] in ("msgctxt", "msgid") and messages[-1].is_whole):
            messages.append(_Message(number, fuzzy))
            fuzzy = False
        if found[1] in messages[-1].strings:
            raise ReadError(f"The message has a second {keyword}, or the one before has no msgstr.", number)
        messages[-1].strings.setdefault(keyword, []).append(found[2])
    if not (messages and messages[-1].is_whole):
        raise ReadError("It is cut short, or has no messages.", messages[-1].line if messages else 1)
    return messages


def _slots(code: str, header: str) -> dict[str, int]:
    """Which msgstr each of the language's plural forms is, by trying numbers in the file's own rule."""
    slots = {form: number for number, form in enumerate(forms_of(code))}
    if not (rule := re.search(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;\n]+)", header)):
        return slots
    try:
        choose = gettext.c2py(rule[2].strip())
        tried = {form_for(number_forms(code)["plural"], n): int(choose(n)) for n in reversed(_SAMPLES)}
    except (ValueError, ArithmeticError, SyntaxError):
        raise ReadError("Its Plural-Forms header cannot be read.") from None
    return {form: tried.get(form, int(rule[1]) - 1) for form in slots}


def read(file: Outside) -> list[Amendment]:
    messages = _messages(file)
    header = next(
        (each.get("msgstr") for each in messages if not each.get("msgid") + each.get("msgctxt")), ""
    )
    named = re.findall(r"(?mi)^Language:(.*)", header)
    endings = [file.stem[found.end() :] for found in re.finditer("^|[-_. ]", file.stem)]
    if not (code := next(filter(None, map(code_of, [*named, *endings])), "")):
        raise ReadError(
            "It does not say its language. Give it a Language header, or a name such as pt_BR.po."
        )
    slots, entries = _slots(code, header), []
    for each in messages:
        context, source = each.get("msgctxt"), each.get("msgid")
        if not (context or source):
            continue
        is_foreign = not context.startswith((ID, KEY_PREFIX))
        key = foreign_key(f"{context}.{source}" if context else source) if is_foreign else context
        wordings = {OTHER: each.get("msgstr")}
        if "msgstr[0]" in each.strings:
            wordings = {form: each.get(f"msgstr[{slot}]") for form, slot in slots.items()}
        entries.append(Entry(key, source, wordings, stale=each.fuzzy, foreign=is_foreign))
    return [Amendment(partial(amend, file, code, entries))]


def _lines_of(entry: Entry) -> Iterator[str]:
    comments = [f"Speaker: {entry.speaker}" * bool(entry.speaker), entry.context]
    yield from (f"#. {' '.join(each.split())}" for each in comments if each)
    yield from ["#, fuzzy"] * entry.stale
    strings = {"msgctxt": entry.key, "msgid": entry.source_one or entry.source}
    if entry.source_one:
        strings["msgid_plural"] = entry.source
        strings |= {f"msgstr[{slot}]": text for slot, text in enumerate(entry.wordings.values())}
    else:
        strings["msgstr"] = entry.wordings[OTHER]
    yield from (f"{keyword} {normalize(text, width=0)}" for keyword, text in strings.items())


def written(game: str, code: str, entries: list[Entry]) -> bytes:
    rule = to_gettext((known(code) or Locale("en")).plural_form)
    fields = {
        "Project-Id-Version": " ".join(game.split()),
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": re.sub(r"\b[ce]\b", "0", rule),  # gettext's numbers have no exponent
    }
    header = normalize("".join(f"{name}: {value}\n" for name, value in fields.items()), width=0)
    blocks = [f'msgid ""\nmsgstr {header}', *("\n".join(_lines_of(each)) for each in entries)]
    return ("\n\n".join(blocks) + "\n").encode()
