"""A line in the player's language. Locales hold the words without the speaker, by the line's id."""

import zlib

from engine.core.pack import Pack
from engine.dialogue.machine import Line
from engine.dialogue.markup import Said, parted, said
from engine.dialogue.program import program_of, shared_of
from engine.text.messages import default_language
from engine.text.plurals import form_for
from engine.text.pseudo import PSEUDO, pseudo

ID = "line:"
"""What the key of a line with an id starts with."""


def checksum(words: str) -> str:
    """Of the words that a translation was made from."""
    return f"{zlib.crc32(words.encode(errors='replace')):08x}"


def id_of(pack: Pack, line: Line) -> str:
    """What its translations and its voice go by: its own id, or that of the line that it shadows."""
    return str(program_of(pack).line(line.key).get("shadows", line.key)).removeprefix(ID)


def words_of(pack: Pack, language: str, line: Line) -> Said:
    """Translated if it has been, or else as it is written, with plurals by the rules of whichever that is."""
    template, code = program_of(pack).line(line.key)["text"], default_language(pack)
    own = pack["locale"].get(language or code, {}).get("lines", {}).get(id_of(pack, line))
    speaker = parted(template)[0]
    if own:
        template, code = speaker + own.removeprefix(speaker), language or code
    forms = shared_of(pack)["forms"]
    rules = forms.get(code) or forms[""]
    words = said(template, line.values, lambda kind, n: form_for(rules[kind], n), bool(speaker or not own))
    if language != PSEUDO:
        return words
    spans = tuple(each._replace(start=each.start + 1, end=each.end + 1) for each in words.spans)
    return words._replace(text=words.text[: words.start] + pseudo(words.text[words.start :]), spans=spans)
