"""Locales: the game's text in one language, by key. The document's name is the language's code."""

import json
from functools import lru_cache

from babel import Locale, UnknownLocaleError

from engine.content.kind import Kind, document_schema
from engine.content.schema import SYMBOL_PATTERN, Schema, hidden, record, table, text
from engine.content.vocabulary.fields import template
from engine.core.data import Record
from engine.text.messages import placeholders

KEY = "text key"
"""The kind of symbol that `{text:KEY}` names."""
ENGINE_PREFIX = "shell."
"""Of the keys that replace the engine's own words. Their placeholders are the engine's, not variables."""
KEY_RULE = "a key without braces, “=” or “:”, and with no space at either end"
FORMS = ("zero", "one", "two", "few", "many")
"""CLDR's plural forms, but for “other”, which is the message itself."""


def _by_key(title: str, item: Schema, hint: str) -> Schema:
    return hidden(table(title, SYMBOL_PATTERN[1:-1], KEY_RULE, item, hint))


def _by_id(title: str, item: Schema, hint: str) -> Schema:
    return hidden(table(title, r"[^\s#]+", "a line's id, without “#line:”", item, hint))


PLURAL = record(
    "Plural",
    "The wordings that some numbers need. One left empty is the message itself.",
    count=template("Counts") | {"description": "A placeholder. If empty, the first number in the message."},
    **{form: template(form.title()) for form in FORMS},
)
SCHEMA = document_schema(
    "Language",
    "The game's text in one language. It is named by the language's code, such as en, ca or pt-BR.",
    name=text("Called", hint="In the player's language menu. If empty, what the language calls itself."),
    messages=_by_key("Messages", template("Message"), "By key. Any text shows one with {text:KEY}.")
    | {"x-keys": KEY},
    plurals=_by_key("Plurals", PLURAL, "By key."),
    lines=_by_id("Lines", text("Line"), "Dialogue, by line id: the words without the speaker."),
    sources=_by_id("Sources", text("Source"), "By line id, a checksum of the words that were translated."),
)


def known(code: str) -> Locale | None:
    """What CLDR knows of a language."""
    try:
        return Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return None


@lru_cache(maxsize=256)
def number_forms(code: str) -> Record:
    """A language's rules for counts and for ranks, as `engine.text.plurals` reads them."""
    language = known(code) or Locale("en")
    return json.loads(
        json.dumps({"plural": language.plural_form.abstract, "ordinal": language.ordinal_form.abstract})
    )


def wordings(data: Record, key: str) -> list[str]:
    """A key's message, and what its plural has."""
    return [data["messages"].get(key, ""), *data["plurals"].get(key, {}).values()]


def _compile(data: Record) -> Record:
    messages = {key: each for key, each in data["messages"].items() if each}
    needs = {key: placeholders(" ".join(wordings(data, key))) for key in messages}
    return data | {"messages": messages, "needs": {key: names for key, names in needs.items() if names}}


def language_facts(code: str, data: Record) -> Record:
    """What follows from a locale's code: its name and its plural rules. An unknown one counts as English does."""
    language = known(code)
    own = (language and language.get_display_name()) or code
    return {"name": data["name"] or own[:1].upper() + own[1:], "rules": number_forms(code)["plural"]}


KIND = Kind(
    "locale",
    "locales",
    SCHEMA,
    dict,
    compile=_compile,
    named=language_facts,
    facts=lambda data: {"messages": len(data["messages"])},
)
