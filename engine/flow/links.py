"""Following a link, and arriving at its node."""

from engine.core.context import Context
from engine.core.data import GameError, Record
from engine.flow import route
from engine.rules.runner import Runner
from engine.rules.script import Call, Script, Stage
from engine.rules.words import SHARED


def link_for(runner: Runner, outcome: str) -> Record | None:
    """The first of the outcome's links whose conditions hold in the scene that is ending."""
    node = route.node_named(runner.game.pack, runner.game.node)
    links = (link for link in (node["links"] if node else ()) if link["outcome"] == outcome)
    try:
        return next((link for link in links if runner.script.holds(link["if"], runner.call())), None)
    except ValueError as error:
        raise GameError(f"The link on “{outcome}” of “{runner.game.node}” cannot be tried: {error}") from None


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
