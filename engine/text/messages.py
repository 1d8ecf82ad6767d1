"""Messages by key.

Text that names a key is first *kept*: the key and the values of its placeholders are folded into a string
that is the same in every language, and so may be stored in a variable. It is *translated* when it is shown.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping

from engine.core.data import Value
from engine.core.pack import Pack
from engine.core.variables import PLACEHOLDER, fill
from engine.text.plurals import form_for
from engine.text.pseudo import PSEUDO, pseudo

KEY_PREFIX = "text:"
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"  # Unicode's noncharacters, which no player can type
_KEPT = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")
_DEEPEST = 3  # messages within messages


def default_language(pack: Pack) -> str:
    """The game's choice, or else the first. Empty in a game with no locales."""
    chosen: str = pack["game"].get("game", {}).get("language", "")
    return chosen if chosen in pack["locale"] else min(pack["locale"], default="")


def languages(pack: Pack) -> dict[str, str]:
    """What each language calls itself, by code, the default one first."""
    first = default_language(pack)
    codes = sorted(pack["locale"], key=lambda code: (code != first, code))
    return {code: pack["locale"][code]["name"] for code in codes}


def nearest_language(pack: Pack, wanted: Iterable[tuple[str, str]]) -> str:
    """The game's best for the first that it has of some languages, each with its country. Empty if it has none."""
    codes = {code.lower().replace("_", "-"): code for code in languages(pack)}
    for language, country in ((one.lower(), other.lower()) for one, other in wanted):
        script = "hant" if country in ("tw", "hk", "mo") else "hans"
        related = (code for code in codes if code.startswith(f"{language}-"))
        for code in (f"{language}-{country}", f"{language}-{script}", language, *related):
            if code in codes:
                return codes[code]
    return ""


def item_key(item: str, field: str = "name") -> str:
    """The key that translates an item's name or one of its text fields."""
    return f"item.{item}" if field == "name" else f"item.{item}.{field}"


def has_key(pack: Pack, key: str) -> bool:
    return any(key in locale["messages"] for locale in pack["locale"].values())


def placeholders(template: str) -> list[str]:
    return [inside for inside in dict.fromkeys(PLACEHOLDER.findall(template)) if inside]


def as_template(text: str) -> str:
    """The template that says exactly this."""
    return text.replace("{", "{{").replace("}", "}}")


def message(pack: Pack, language: str, key: str, values: Mapping[str, Value], otherwise: str) -> str:
    """The template for a key: in a language, or else the default one, or else `otherwise`."""
    for code in (language, default_language(pack)):
        locale = pack["locale"].get(code)
        if locale and (found := locale["messages"].get(key)):
            if forms := locale["plurals"].get(key):
                counts = (values.get(name) for name in placeholders(forms["count"] or found))
                for count in (each for each in counts if isinstance(each, int | float)):
                    found = forms.get(form_for(locale["rules"], count)) or found
                    break
            return pseudo(found) if language == PSEUDO else found
    return otherwise


def say(pack: Pack, language: str, key: str, default: str, /, **values: Value) -> str:
    """One of the engine's own strings, which a game's locales may replace under `key`."""
    template = message(pack, language, key, values, pseudo(default) if language == PSEUDO else default)
    return fill(template, lambda name: values.get(name, ""))


def keep(pack: Pack, template: str, look_up: Callable[[str], Value], within: tuple[str, ...] = ()) -> str:
    """A template filled in, with each `{text:KEY}` kept for later."""
    return fill(template, lambda inside: _value(pack, inside, look_up, within))


def keep_key(
    pack: Pack, key: str, otherwise: str, look_up: Callable[[str], Value], within: tuple[str, ...] = ()
) -> str:
    if key in within or len(within) > _DEEPEST or not has_key(pack, key):
        return otherwise
    names = {name for locale in pack["locale"].values() for name in locale["needs"].get(key, ())}
    values = {name: _value(pack, name, look_up, (*within, key)) for name in sorted(names)}
    return _OPEN + json.dumps([key, otherwise, values]) + _CLOSE


def _value(pack: Pack, inside: str, look_up: Callable[[str], Value], within: tuple[str, ...]) -> Value:
    key = inside.removeprefix(KEY_PREFIX)
    return look_up(inside) if key == inside else keep_key(pack, key, key, look_up, within)


def translated(pack: Pack, language: str, kept: str) -> str:
    def one(found: re.Match[str]) -> str:
        try:
            key, otherwise, values = json.loads(found[1])
            template = message(pack, language, key, values, "")
            said = fill(template, lambda name: values.get(name, "")) if template else str(otherwise)
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
            # It was cut short, or never came from `keep`.
            return found[1]
        return translated(pack, language, said)

    return _KEPT.sub(one, kept) if _OPEN in kept else kept
