"""Comparing a project's languages: keys that are missing or unused, and placeholders that differ."""

from collections.abc import Iterable, Iterator

from engine.content.kinds.locale import ENGINE_PREFIX, known, wordings
from engine.content.problems import Finding
from engine.core.pack import Pack
from engine.text.messages import default_language, item_key, languages, placeholders

_MOST_LISTED = 5


def item_texts(pack: Pack) -> dict[str, str]:
    """Each item's name and text fields, under the keys that would translate them."""
    return {
        item_key(item["name"], field): value
        for table in pack["table"].values()
        for item in table["items"]
        for field, value in ({"name": item["name"]} | item["values"]).items()
        if isinstance(value, str)
    }


def all_keys(pack: Pack) -> dict[str, None]:
    return dict.fromkeys(key for code in languages(pack) for key in pack["locale"][code]["messages"])


def unused_keys(pack: Pack, keys: Iterable[str], named: set[str]) -> set[str]:
    """`named` are those that some text refers to."""
    return {key for key in keys if not key.startswith(ENGINE_PREFIX)} - named - item_texts(pack).keys()


def is_missing(pack: Pack, code: str, key: str) -> bool:
    """A game in English has the engine's own words already."""
    built_in = key.startswith(ENGINE_PREFIX) and {code[:3], default_language(pack)[:3]} <= {"en", "en-"}
    return key not in pack["locale"][code]["messages"] and not built_in


def mismatch(pack: Pack, code: str, key: str) -> str:
    """How a message's placeholders differ from the default language's. A plural form may leave some out."""
    first = default_language(pack)
    own, model = pack["locale"][code], pack["locale"][first]
    if code == first or key not in own["messages"] or key not in model["messages"]:
        return ""
    if own["needs"].get(key) == model["needs"].get(key) and key not in own["plurals"]:
        return ""
    lacking = set(placeholders(model["messages"][key])) - set(placeholders(own["messages"][key]))
    extra = set(placeholders(" ".join(wordings(own, key)))) - set(model["needs"].get(key, ()))
    parts = [
        wording.format(", ".join(f"{{{name}}}" for name in sorted(names)), model["name"])
        for names, wording in ((lacking, "lacks {}, which {} has"), (extra, "has {}, which {} lacks"))
        if names
    ]
    return f"“{key}” {', and '.join(parts)}." if parts else ""


def check_locales(pack: Pack, named: set[str]) -> Iterator[tuple[str, Finding]]:
    """Each finding, after its locale's name."""
    keys = all_keys(pack)
    unused = unused_keys(pack, keys, named)
    for code in languages(pack):
        locale = pack["locale"][code]
        if not known(code):
            advice = "so its plurals are those of English. Rename it to one such as en, ca or pt-BR"
            yield code, Finding(("name",), f"“{code}” is not a language code, {advice}.", "warning")
        if missing := [key for key in keys if is_missing(pack, code, key)]:
            rest = len(missing) - _MOST_LISTED
            listed = ", ".join(f"“{key}”" for key in missing[:_MOST_LISTED]) + f" and {rest} more" * (
                rest > 0
            )
            message = f"{locale['name']} has no text for {listed}."
            yield code, Finding(("messages", missing[0]), message, "warning")
        for key in locale["messages"]:
            if message := mismatch(pack, code, key):
                yield code, Finding(("messages", key), message, "warning")
            if key in unused:
                unused.remove(key)
                yield code, Finding(("messages", key), f"Nothing shows the key “{key}”.", "warning")
