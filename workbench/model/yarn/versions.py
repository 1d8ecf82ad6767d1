"""Node groups: versions of a node, which share its title and say in `when:` headers when each plays."""

from engine.content.yarn.expressions import Expression
from engine.content.yarn.nodes import Node
from workbench.model.yarn.formulas import in_words, written
from workbench.model.yarn.nodes import Layout, appended, with_value
from workbench.model.yarn.speech import gate_of
from workbench.model.yarn.splices import Lines


def of(layout: Layout, number: int) -> list[int]:
    """Those in this file, with the node itself."""
    return [n for n, each in enumerate(layout.nodes) if each.title == layout.nodes[number].title]


def with_another(layout: Layout, number: int, place: tuple[int, int]) -> Lines:
    """The new one is last in the file, and plays once."""
    node, lines = layout.nodes[number], list(layout.lines)
    if not node.when:
        lines.insert(layout.title_row(number) + 1, "when: always")
    position = f"position: {place[0]},{place[1]}"
    return appended(lines, [f"title: {node.title}", "when: once", position, "---", "==="])


def limited(lines: Lines, row: int, once: bool, condition: Expression) -> Lines:
    """With another value in the header at a row, and its comment as it was."""
    value = gate_of(once, condition) if once else "always" if condition is None else written(condition)
    return [*lines[:row], with_value(lines[row], value), *lines[row + 1 :]]


def limits_in_words(node: Node) -> str:
    parts = (
        " ".join(["once"] * each.once + ([] if each.condition is None else ["if", in_words(each.condition)]))
        for each in node.when
    )
    return ", ".join(each or "any time" for each in parts)
