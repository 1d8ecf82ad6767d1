"""The ways out of a node, and leading one of them to another node."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.content.yarn.lines import Statement
from engine.content.yarn.nodes import Node
from workbench.model.yarn.cards import INDENT, added, after, cards_of
from workbench.model.yarn.nodes import Layout
from workbench.model.yarn.speech import escaped, with_command
from workbench.model.yarn.splices import Lines

_BRANCHES = "if", "elseif", "else", "once"
_LEAVING = "jump", "stop", "return"


class Way(NamedTuple):
    """A jump or detour to a node that is named outright. With no title, an option or an end that could have a jump."""

    row: int  # in its node
    kind: str
    title: str
    under: Statement | None  # the option that leads to it, or else the branch


def _leads_on(statement: Statement) -> bool:
    return any(each.kind in (*_LEAVING, "detour", "options") or _leads_on(each) for each in statement.body)


def _always_leaves(body: list[Statement]) -> bool:
    last = body[-1] if body else Statement("")
    is_total = last.kind == "options" or (last.kind == "block" and last.body[-1].kind == "else")
    return last.kind in _LEAVING or (is_total and all(_always_leaves(each.body) for each in last.body))


def _ways(statements: list[Statement], under: Statement | None) -> Iterator[Way]:
    for each in statements:
        if each.kind in ("jump", "detour") and isinstance(each.values[0], str):
            yield Way(each.row, each.kind, each.values[0], under)
        if each.kind == "option" and not _leads_on(each):
            yield Way(each.row, "jump", "", each)
        names = each.kind == "option" or (each.kind in _BRANCHES and not (under and under.kind == "option"))
        yield from _ways(each.body, each if names else under)


@lru_cache(maxsize=20_000)
def outlets(node: Node) -> list[Way]:
    return [*_ways(node.body, None), *([] if _always_leaves(node.body) else [Way(0, "jump", "", None)])]


def linked(layout: Layout, number: int, outlet: int, title: str) -> tuple[Lines, int]:
    """Past the last outlet is a new option, which goes with the node's last ones. Gives the changed row too."""
    lines, ways, jump = layout.lines, outlets(layout.nodes[number]), f"<<jump {title}>>"
    if not (cards := cards_of(lines, layout.placed[number], layout.end(number))):
        return lines, layout.title_row(number)
    if outlet == len(ways):
        last = next((each for each in reversed(cards[:-1]) if not each.depth), cards[-1])
        before = cards[-2] if last.kind == "options" else last if last.kind in _LEAVING else cards[-1]
        return added(
            lines, before, [f"-> {escaped(title.replace('_', ' ').strip() or title)}", INDENT + jump]
        )
    way = ways[outlet]
    row = layout.tops[number] + way.row
    if way.title:
        return [*lines[:row], with_command(lines[row], f"{way.kind} {title}"), *lines[row + 1 :]], row
    option = next((each for each in cards if each.statement is way.under), None)
    return added(lines, cards[cards.index(after(cards, option)) - 1] if option else cards[-1], [jump])
