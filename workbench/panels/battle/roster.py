"""The project's enemies: their pictures and colours, and what a wave of them adds up to."""

from functools import cached_property

from PySide6.QtGui import QIcon

from engine.core.data import Record
from engine.scenes.battle.flat import stand_ins
from engine.scenes.battle.flat.figures import painted
from engine.scenes.battle.flat.stand_ins import StandIn
from engine.scenes.battle.waves import Group, Wave, health_in
from workbench.widgets import theme
from workbench.widgets.pictures import image_of, thumbnail
from workbench.widgets.workspace import Workspace

_COLORS = (*theme.TRACK_COLORS, "#e892c0", "#8fb0f5", "#c5d86d")


class Roster:
    def __init__(self, workspace: Workspace, army: str, tokens: dict[StandIn, QIcon]) -> None:
        """`tokens` keeps the stand-ins that have been painted, from one roster to the next."""
        self._workspace, self._tokens = workspace, tokens
        self.own = self._enemies_of(army)

    def _enemies_of(self, army: str) -> dict[str, Record]:
        data = self._workspace.project.data("army", army)
        return {each["name"]: each for each in data["enemies"]} if data else {}

    @cached_property
    def enemies(self) -> dict[str, Record]:
        """The attacking army's come first. A wave may borrow from the others."""
        found = dict(self.own)
        for army in self._workspace.project.builder.names("army"):
            found |= self._enemies_of(army)
        return found | self.own

    @cached_property
    def _colors(self) -> dict[str, str]:
        return {name: _COLORS[number % len(_COLORS)] for number, name in enumerate(self.enemies)}

    def color(self, name: str) -> str:
        return self._colors.get(name, theme.ERROR)

    def icon(self, name: str) -> QIcon:
        """Its likeness, or what the game draws in place of one."""
        project = self._workspace.project
        if not (enemy := self.enemies.get(name)):
            return theme.icon("help-circle-outline", theme.ERROR)
        if likeness := self._workspace.likeness(enemy):
            return likeness
        if (token := stand_ins.enemy(enemy)) not in self._tokens:
            pixels = painted(project.builder.draft(("game", "palette", "theme", "locale")), token, 2).pixels
            self._tokens[token] = QIcon(
                thumbnail(image_of(pixels, project.palette), theme.icon_size(), fill=True)
            )
        return self._tokens[token]

    def health(self, group: Group, number: int) -> int:
        """Of each of its enemies, in the wave with that index."""
        enemy = self.enemies.get(group.enemy)
        return health_in(enemy["health"], enemy["growth"], group.health, number + 1) if enemy else 0

    def totals(self, wave: Wave, number: int) -> tuple[int, int]:
        """Health and gold."""
        known = [group for group in wave.groups if group.enemy in self.enemies]
        return (
            sum(group.count * self.health(group, number) for group in known),
            sum(group.count * self.enemies[group.enemy]["gold"] for group in known),
        )
