"""What a game is listening for, so that a host knows which input is the game's and which is its own."""

from typing import Any

from engine.core.context import Context
from engine.core.pack import Pack


def wants_text(context: Context) -> bool:
    screens = (context.pack["screen"][opened["name"]] for opened in context.screens)
    return any(element["type"] == "entry" for screen in screens for element in screen["elements"])


def answers_to(pack: Pack, actions: list[str]) -> bool:
    """Whether some rule, part or overlay is on one of these actions."""
    walking = (pack.game["roles"][way] for way in ("left", "right", "up", "down"))
    content = [documents for kind, documents in pack.content.items() if kind != "timeline"]
    return any(action in actions for action in walking) or _names(content, actions)


def _names(data: Any, actions: list[str]) -> bool:
    if isinstance(data, dict):
        named = data.get("action")
        return (isinstance(named, str) and named in actions) or _names(list(data.values()), actions)
    return isinstance(data, list) and any(_names(each, actions) for each in data)
