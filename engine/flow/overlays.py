"""Screens that an action opens over a scene, such as a pause screen."""

from engine.core.context import Context
from engine.core.listening import wants_text
from engine.flow import route


def use_overlays(game: Context) -> None:
    """An overlay's action opens it, or closes it if it is on top. The press then reaches nothing else."""
    if not (pressed := game.input.held - game.last_input.held) or wants_text(game):
        return
    if game.prompt and not game.screens and game.role("confirm", "press"):  # one key may be both
        return
    pack, node = game.pack, route.node_named(game.pack, game.node)
    on_map = game.scene.startswith(("map:", "story:", "battle:"))
    everywhere = [each for each in route.flow_of(pack)["overlays"] if on_map or each["over"] == "all"]
    offered = [*(node["overlays"] if node else ()), *everywhere]
    if not (overlay := next((each for each in offered if game.is_down(each["action"], "press")), None)):
        return
    name, above = overlay["screen"], [each["name"] for each in game.screens if not each.get("scene")]
    if above[-1:] == [name]:
        has_buttons = any("do" in element for element in pack["screen"][name]["elements"])
        if has_buttons and game.role("confirm", "press"):  # one key may be both, and then it chooses
            return
        game.screens = game.screens[:-1]
    elif name in above or any(pack["screen"][other]["pauses"] for other in above):
        return
    else:
        game.screens = [*game.screens, {"name": name, "focus": None, "scroll": {}, "item": ""}]
    game.take(pressed)
