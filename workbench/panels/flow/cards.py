"""A flow as the cards and edges of a graph."""

from PySide6.QtGui import QImage

from engine.content.kinds.flow import LINK
from engine.content.outcomes import Reach
from engine.content.problems import Field
from engine.content.sentences import capitalized, phrase, sentence
from engine.core.data import Record
from engine.flow.route import first_node
from workbench.panels.flow.thumbnails import key_of
from workbench.widgets import theme
from workbench.widgets.graph import Edge, Node, Port
from workbench.widgets.workspace import Workspace

_BADGES = {
    "fresh": ("restart", "It starts a new game."),
    "autosave": ("content-save-outline", "It saves the game."),
    "values": ("variable", "It has start values."),
    "overlays": ("layers-outline", "It has overlays."),
}


def graph_of(
    workspace: Workspace, path: str, pictures: dict[str, QImage | None]
) -> tuple[list[Node], list[Edge]]:
    flow, survey = workspace.project.documents[path].data, workspace.project.builder.survey()
    numbers, first = {node["name"]: number for number, node in enumerate(flow["nodes"])}, first_node(flow)
    problems = [problem for problem in workspace.problems if problem.file == path]

    def warning(*field: str | int) -> str:
        where: Field = ("nodes", *field)
        return "\n".join(problem.message for problem in problems if problem.field[: len(where)] == where)

    nodes, edges = [], []
    for number, node in enumerate(flow["nodes"]):
        kind, _, name = node["scene"].partition(":")
        ports = _ports(node, survey.reach(path, number))
        badges = [badge for key, badge in _BADGES.items() if node[key]]
        about = [f"{kind.title()} “{name}”." if name else "", *(words for _, words in badges)]
        if not ports:
            about.append(
                "It has no outcomes. Give one of its rules or buttons the effect “Finish the scene”."
            )
        nodes.append(
            Node(
                node["name"],
                node["x"],
                node["y"],
                theme.KIND_ICONS.get(kind, "help"),
                ports,
                pictures.get(key_of(node)),
                "No picture" if key_of(node) in pictures else "",
                tuple(icon for icon, _ in badges),
                "Start" * (node["name"] == first),
                warning(number),
                " ".join(about),
            )
        )
        outcomes = [port.name for port in ports]
        edges += [
            Edge(
                (number, index),
                outcomes.index(link["outcome"]),
                numbers[link["to"]],
                _label(node["links"], index),
                warning(number, "links", index),
                capitalized(sentence(LINK, link)),
            )
            for index, link in enumerate(node["links"])
            if link["to"] in numbers
        ]
    return nodes, edges


def _ports(node: Record, reach: Reach) -> tuple[Port, ...]:
    """What the scene can give, then what only its links speak of."""
    linked = [link["outcome"] for link in node["links"]]
    return tuple(
        Port(name, name in reach.outcomes and name not in linked, name not in reach.outcomes)
        for name in dict.fromkeys([*sorted(reach.outcomes), *reach.optional, *linked])
    )


def _label(links: list[Record], index: int) -> str:
    """Its conditions, numbered if their order matters, or else its effects, or else its transition."""
    link = links[index]
    rivals = [
        number for number, each in enumerate(links) if each["outcome"] == link["outcome"] and each["if"]
    ]
    if link["if"]:
        order = f"{rivals.index(index) + 1}. " if len(rivals) > 1 else ""
        return order + phrase(LINK["properties"]["if"], link["if"])
    if rivals:
        return "otherwise"
    if link["do"]:
        return phrase(LINK["properties"]["do"], link["do"])
    return "" if link["transition"] == "cut" else phrase(LINK["properties"]["transition"], link["transition"])
