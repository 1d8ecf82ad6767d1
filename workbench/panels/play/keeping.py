"""Saving the run as a playtest, with the expectations that were picked along the way."""

import unicodedata
from collections.abc import Iterable
from itertools import starmap
from operator import eq
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from engine.content.kinds.playtest import EXPECTATION, KIND
from engine.content.schema import filled
from engine.content.sentences import sentence
from engine.core.data import Record
from engine.core.game import Game
from engine.core.replay import Replay
from engine.flow.earnings import best_stars
from workbench.model import operations
from workbench.panels.play.player import Player
from workbench.playtests import recording
from workbench.playtests.judge import moment
from workbench.widgets import theme
from workbench.widgets.basics import action, column, label, row
from workbench.widgets.chooser import Choice
from workbench.widgets.dialogs import Dialog
from workbench.widgets.playtesting import Playtesting

_CHECKED, _UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
_EDITED = (
    "The game was edited, or a variable set, during this run. The playtest plays its inputs from the start, "
    "so it may not do what you saw."
)
_HINT = (
    "For other moments, pause there and choose “Expect this picture”, or right-click a variable in the watch."
)


class Pick(NamedTuple):
    run: Replay  # that led there
    expect: Record


def _leads_into(run: Replay, longer: Replay) -> bool:
    return (
        run.start == longer.start
        and len(run) <= len(longer)
        and all(starmap(eq, zip(run, longer, strict=False)))
    )


def _offers(game: Game) -> Iterable[tuple[Record, bool]]:
    """What could be expected of this moment, and whether it is by default."""
    context = game.context
    yield {"type": "scene", "scene": context.scene}, True
    for opened in context.screens[-1:]:
        if not opened.get("scene"):
            yield {"type": "screen", "screen": opened["name"]}, False
    yield {"type": "course"}, False
    yield {"type": "frame"}, False
    for name, value in game.variables.items():
        yield {"type": "variable", "variable": name, "value": value}, False
    for name, count in context.inventory.items():
        yield {"type": "item", "item": name, "value": count}, False
    for side, battles in best_stars(context).items():
        for battle in battles if side and context.scene.startswith(("battle:", "campaign:")) else ():
            yield {"type": "stars", "side": side, "battle": battle}, False


def _words(expect: Record) -> str:
    return sentence(EXPECTATION, filled(EXPECTATION, expect))


class Keeping(QObject):
    def __init__(self, player: Player, window: QWidget) -> None:
        super().__init__(player)
        self._player, self._window, self._workspace = player, window, player.workspace
        self._picks: list[Pick] = []
        self._picked_in: object = None
        self.save = action(window, "Save as playtest…", self._save, "clipboard-plus-outline", "Ctrl+Shift+T")
        self.picture = action(window, "Expect this picture", self._pick_picture, "image-check-outline")
        player.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if self._picked_in is not self._player.last_run:
            self._picks, self._picked_in = [], self._player.last_run
        self.save.setEnabled(self._player.last_run is not None)
        self.picture.setEnabled(self._player.loop is not None)

    def entries(self, name: str) -> list[Choice]:
        """For a variable's menu in the watch."""
        loop = self._player.loop
        if not (loop and name in loop.game.variables):
            return []
        expect = {"type": "variable", "variable": name, "value": loop.game.variables[name]}
        run = self._player.run_so_far()
        return [Choice("Expect this value", lambda: self._pick(expect, run), "in a playtest")]

    def _pick_picture(self) -> None:
        self._pick({"type": "frame"}, self._player.run_so_far())

    def _pick(self, expect: Record, run: Replay | None) -> None:
        if not run:
            self._workspace.refused.emit("Play at least one tick first.")
            return
        if (pick := Pick(run, expect | {"tick": len(run)})) not in self._picks:
            self._picks.append(pick)
        self._workspace.hinted.emit(f"Expected: {_words(pick.expect)}. “Save as playtest…” keeps it.")

    def _save(self) -> None:
        player, testing = self._player, Playtesting.of(self._workspace)
        if not player.last_run or (shown := player.run_so_far()) is None or not (pack := testing.pack()):
            return
        player.set_paused(True)
        run = max([shown, *(each.run for each in self._picks if _leads_into(shown, each.run))], key=len)
        picks = sorted(
            (each.expect for each in self._picks if _leads_into(each.run, run)), key=lambda each: each["tick"]
        )
        offers = [(each, True) for each in picks]
        if not player.last_run.failed and (len(shown) or run is shown):
            tick = 0 if run is shown else len(shown)
            offers += [(each | {"tick": tick}, wanted) for each, wanted in _offers(player.last_run.game)]
        answer = self._ask(offers, len(run))
        if answer and testing.record(self._window, pack, recording.draft(pack, answer[0], run, answer[1])):
            self._picks = []

    def _ask(self, offers: list[tuple[Record, bool]], ticks: int) -> tuple[str, list[Record]] | None:
        project, last_run = self._workspace.project, self._player.last_run
        assert last_run
        name, ticked = (
            QLineEdit(operations.unused_name(project, KIND, last_run.game.scene.name)),
            QListWidget(),
        )
        name.selectAll()
        ticked.setAccessibleName("Expect")
        ticked.setSpacing(theme.em(0.15))
        ticked.setMinimumSize(theme.em(26), theme.em(14))
        for expect, wanted in offers:
            QListWidgetItem(_words(expect), ticked).setCheckState(_CHECKED if wanted else _UNCHECKED)
        heading = label(f"Expect, besides no error up to {moment(ticks)}:", "heading")
        note = (
            label(_HINT, "dim", wrap=True)
            if self._player.reproducible
            else label(_EDITED, "warning", wrap=True)
        )
        content = column(row(label("Name"), name), heading, ticked, note, gap=0.6, grow=ticked)
        dialog = Dialog(self._window, "Save as playtest", content, "Save")
        name.textChanged.connect(
            lambda text: dialog.set_fault(operations.why_not(project, KIND, text.strip()))
        )
        if not dialog.accepts():
            return None
        chosen = [each for n, (each, _) in enumerate(offers) if ticked.item(n).checkState() == _CHECKED]
        return unicodedata.normalize("NFC", name.text().strip()), chosen
