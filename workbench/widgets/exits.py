"""Asking where a new exit of a story leads, and making it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.content.document import Document
from engine.content.kinds import KINDS
from engine.scenes.story.routes import Footprint
from workbench.model import operations, story_maps
from workbench.widgets import theme
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.dialogs import ask_name
from workbench.widgets.panel_parts import attempt
from workbench.widgets.workspace import Workspace

_MAP = KINDS["map"]


def join(workspace: Workspace, path: str, there: Document, place: Footprint | None, back: bool) -> int:
    """Give the new exit's id, or 0 if it was refused."""
    project = workspace.project
    if (here := project.documents.get(path)) is None or here.broken:
        return 0
    key, plan = story_maps.next_id(here.data), partial(story_maps.joining, project, here, there, place, back)
    return key * attempt(workspace, f"Add exit to “{there.name}”", plan)


def choose_destination(
    anchor: QWidget, workspace: Workspace, path: str, take: Callable[[Document], object]
) -> Chooser:
    """Another map of a story, or a new one like the one at `path`, which is not in the project yet."""
    project, like = workspace.project, workspace.project.documents[path].data
    why_not = partial(operations.why_not, project, _MAP)

    def make(typed: str) -> None:
        wanted = operations.unused_name(project, _MAP, "map")
        if name := typed or ask_name(anchor, "New map", wanted, why_not, "Create"):
            take(story_maps.map_like(project, name, like))

    def new(typed: str) -> list[Choice]:
        title, icon = f"New map “{typed}”" if typed else "New map…", partial(theme.icon, "plus", theme.ACCENT)
        return [] if typed and why_not(typed) else [Choice(title, partial(make, typed), icon=icon)]

    choices = [
        Choice(each.name, partial(take, each), icon=partial(workspace.icon, "map", each.name))
        for each in story_maps.readable(project, "map")
        if each.path != path and story_maps.is_story_map(project, each)
    ]
    return Chooser(anchor, choices, new, "Where does it lead?")
