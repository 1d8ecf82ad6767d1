"""Following a link, and arriving at its node."""

from engine.core.context import Context, Place
from engine.core.data import GameError, Record
from engine.flow import route
from engine.rules.runner import Runner
from engine.rules.script import Call, Script, Stage, data_at
from engine.rules.words import SHARED


def link_for(runner: Runner, outcome: str) -> Record | None:
    """The first of the outcome's links whose conditions hold in the scene that is ending."""
    node = route.node_named(runner.game.pack, runner.game.node)
    links = (link for link in (node["links"] if node else ()) if link["outcome"] == outcome)
    try:
        return next((link for link in links if runner.script.holds(link["if"], runner.call())), None)
    except ValueError as error:
        raise GameError(f"The link on “{outcome}” of “{runner.game.node}” cannot be tried: {error}") from None


def effects_of(game: Context, link: Record) -> Place:
    """Where the effects of one of the flow's links are. It is empty if there are none."""
    nodes = route.flow_of(game.pack)["nodes"]
    places = (
        ("flow", game.pack.game["flow"], "nodes", number, "links", index, "do")
        for number, node in enumerate(nodes)
        for index, each in enumerate(node["links"])
        if each is link
    )
    return next(places) if link["do"] else ()


def run_effects(runner: Runner, place: Place, to: str) -> None:
    """With the words of the scene that was left. A live edit may have taken the link away since it was taken."""
    try:
        is_there = place and data_at(runner.game.pack, place[:-1])["to"] == to
    except LookupError:
        return
    if is_there:
        runner.run_at_once(place, f"link to “{to}”")


def set_start_values(game: Context, node: Record) -> None:
    script, call = Script(game.pack, SHARED), Call(game, Stage())
    try:
        for each in node["values"]:
            nodes, title = route.flow_of(game.pack)["nodes"], f"the start values of “{node['name']}”"
            place = "flow", game.pack.game["flow"], "nodes", nodes.index(node), "values"
            game.set_by(place, title, each["variable"], script.value(each["value"])(call))
    except ValueError as error:
        raise GameError(f"A start value of “{node['name']}” cannot be set: {error}") from None


def is_linked(game: Context, outcome: str) -> bool:
    node = route.node_named(game.pack, game.node)
    return bool(node and any(link["outcome"] == outcome for link in node["links"]))
