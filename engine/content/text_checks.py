"""The checks of text, which look across the whole project. They only ever warn."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

from engine.content.document import Document
from engine.content.fit_checks import Samples, check_fit
from engine.content.kinds import KINDS
from engine.content.kinds.locale import KEY
from engine.content.locale_checks import check_locales
from engine.content.problems import Problem
from engine.content.references import Use
from engine.content.schema import value_at
from engine.core.data import Record
from engine.core.pack import Pack
from engine.text.messages import as_template


def text_problems(
    pack: Pack, documents: Mapping[str, Document], uses: Callable[..., list[tuple[str, Use]]]
) -> Iterator[Problem]:
    if not pack["game"]:
        return
    for code, finding in check_locales(pack, {use.symbol.name for _, use in uses(KEY)}):
        yield documents[KINDS["locale"].path(code)].problem(finding)

    def around(kind: str, name: str) -> list[Record]:
        found = (each for each in uses(kind, name) if each[1].field[-1] == kind)
        return [value_at(documents[path].data, use.field[:-1]) for path, use in found]

    @cache
    def assigned(variable: str) -> list[str]:
        """The templates that rules set a variable to, themselves or through a group's parameter."""
        values = [each["value"] for each in around("variable", variable) if each.get("type") == "set"]
        for name in [each["parameter"] for each in values if isinstance(each, dict) and "parameter" in each]:
            values += [each["value"] for each in around("parameter", name) if "value" in each]
        written = [each["text"] for each in values if isinstance(each, dict) and each["type"] == "text"]
        return written + [as_template(each) for each in values if isinstance(each, str)]

    def icon_width(name: str) -> int:
        sprite = documents.get(KINDS["sprite"].path(name))
        return sprite.data["width"] if sprite and not sprite.broken else 0

    samples = Samples(pack, assigned)
    for document in documents.values():
        if document.kind.name in ("screen", "timeline") and not document.broken:
            yield from map(
                document.problem, check_fit(pack, samples, document.kind.name, document.data, icon_width)
            )
