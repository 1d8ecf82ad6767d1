"""Edits to a flow."""

from collections.abc import Iterator

from engine.content.names import free_name
from engine.core.data import Record
from workbench.model.edits import Delete, Edit, Insert, Put


def new_node(flow: Record, scene: str, x: int, y: int) -> Record:
    """It is named after its scene, as far as a node's name can be."""
    wanted = scene.partition(":")[2].translate(str.maketrans("{}=", "()-"))
    name = free_name(wanted, [node["name"] for node in flow["nodes"]])
    return {"name": name, "scene": scene, "x": x, "y": y}


def linking(path: str, flow: Record, source: int, outcome: str, target: str) -> Insert:
    """It goes before the outcome's link that has no conditions, since after that it would never be tried."""
    links = flow["nodes"][source]["links"]
    catch_all = (number for number, link in enumerate(links) if link["outcome"] == outcome and not link["if"])
    return Insert(
        path, ("nodes", source, "links", next(catch_all, len(links))), {"outcome": outcome, "to": target}
    )


def removal(path: str, flow: Record, numbers: list[int]) -> Iterator[Edit]:
    """The links that lead to the nodes go with them."""
    names = {flow["nodes"][number]["name"] for number in numbers}
    if flow["start"] in names:
        yield Put(path, ("start",), "")
    for number, node in reversed(list(enumerate(flow["nodes"]))):
        if number in numbers:
            yield Delete(path, ("nodes", number))
        else:
            stale = [index for index, link in enumerate(node["links"]) if link["to"] in names]
            yield from (Delete(path, ("nodes", number, "links", index)) for index in reversed(stale))


def copies(flow: Record, nodes: list[Record], shift: int) -> list[Record]:
    """Under free names. Links among them lead to the copies, and links to nodes that are not here are dropped."""
    names = {node["name"]: node["name"] for node in flow["nodes"]}
    taken = list(names)
    for node in nodes:
        taken.append(free_name(node["name"], taken))
        names[node["name"]] = taken[-1]
    return [
        node
        | {"name": names[node["name"]], "x": node["x"] + shift, "y": node["y"] + shift}
        | {"links": [link | {"to": names[link["to"]]} for link in node["links"] if link["to"] in names]}
        for node in nodes
    ]
