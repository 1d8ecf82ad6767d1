"""The viewport with its toolbar, and what shows in its place when there is no game."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFileDialog, QStackedWidget, QToolButton, QWidget

from engine.core.data import TICKS_PER_SECOND, GameError
from engine.core.keys import action_label
from engine.core.loop import Loop
from engine.hosts.files import write_whole
from engine.shell.bindings import SHORTCUTS
from workbench.panels.play.bar import TimeBar
from workbench.panels.play.keeping import Keeping
from workbench.panels.play.player import Player
from workbench.panels.play.viewport import Viewport
from workbench.widgets import theme
from workbench.widgets.basics import (
    action,
    ask,
    column,
    holder,
    label,
    push_button,
    row,
    set_role,
    tip,
    toolbar,
)
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.languages import LanguageButton

_SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8)


def _key_hint(loop: Loop) -> str:
    """The first key of each of the game's actions. Walking is one item, and menus' keys are left out."""
    game = loop.game.pack.game
    first = {each["name"]: loop.labels[each["keys"][0]] for each in game["actions"] if each["keys"]}
    rebound = {each["name"]: loop.first_keys.get(action_label(each["name"])) for each in game["actions"]}
    first |= {name: loop.labels.get(key, key) for name, key in rebound.items() if key}
    walking = (first.get(game["roles"][way]) for way in ("up", "left", "down", "right"))
    hints = [("move", " ".join(filter(None, walking)))]
    hints += [hint for hint in first.items() if hint[0] not in game["roles"].values()]
    return " · ".join(f"{name}: {keys}".replace(" ", "\N{NO-BREAK SPACE}") for name, keys in hints if keys)


def _all_keys(loop: Loop) -> str:
    return "\n".join(
        f"{each['name']}{player}: {', '.join(loop.labels[key] for key in each[field])}"
        for field, player in (("keys", ""), ("second", " (player 2)"))
        for each in loop.game.pack.game["actions"]
        if each[field]
    )


class PlayPanel(QWidget):
    def __init__(self, player: Player, window: QWidget) -> None:
        """Its keys belong to `window`, so that they work wherever the focus is."""
        super().__init__()
        self.player = player
        self.viewport = Viewport(player)
        self.setFocusProxy(self.viewport)
        self.pause = action(window, "Pause", self._pause, "pause", "F7", True)
        self.step = action(window, "Step one tick", player.step, "step-forward", "F10")
        self.stop = action(window, "Stop", player.stop, "stop", "F8")
        self.overlays = action(window, "Show collision", self._show_overlays, "vector-square", "F9", True)
        self.save_replay = action(window, "Save replay…", self._save_replay, "movie-open-outline")
        self.keeping = Keeping(player, window)
        self.options = action(window, "Player's options…", self._choose_option, "tune-variant")
        self._speed = QToolButton()
        self._speed.setAccessibleName("Speed")
        self._speed.setToolTip("Speed")
        self._speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._speed.clicked.connect(self._choose_speed)
        self._clock, self._note = label(role="dim"), label(role="dim", wrap=True)
        self._message = label(wrap=True)
        for text in (self._message, self._note):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedWidget()
        self.time_bar = TimeBar(player, window, self._take_over)
        self._go_back = push_button("Rewind to just before", player.go_back, "step-backward")
        again = row(None, push_button("Play", player.start, "play"), self._go_back, None)
        self._pages.addWidget(holder(column(None, self._message, again, None, margin=0.3)))
        self._pages.setMinimumHeight(theme.em(6))
        self._pages.addWidget(self.viewport)
        bar = self._bar = toolbar(
            self.pause,
            self.step,
            self.stop,
            None,
            self._speed,
            LanguageButton(player.workspace),
            self.options,
            self.overlays,
            self.save_replay,
            self.keeping.picture,
            self.keeping.save,
        )
        self._clock.setContentsMargins(0, 0, theme.em(0.6), 0)
        self._note.setContentsMargins(*[theme.em(0.25)] * 4)
        self.setLayout(
            column(
                row(bar, self._clock, grow=bar),
                self._pages,
                self.time_bar,
                self._note,
                gap=0,
                grow=self._pages,
            )
        )
        player.changed.connect(self._refresh)
        player.drawn.connect(self._show_time)
        player.travel.progressed.connect(self._show_note)
        self._set_speed(1)

    def size_for(self, room: QSize) -> QSize:
        """The size that shows the game at the largest whole scale within `room`, or else fills it."""
        game, ratio = self.player.workspace.project.game, self.devicePixelRatioF()
        bar = self.sizeHint().height() - self._pages.sizeHint().height() - self._note.sizeHint().height()
        frame = QSize(0, bar + theme.em(4.5))  # with the dock's title and two lines of hints
        screen = QSize(game.get("width", 320), game.get("height", 200))
        scale = min(room.width() / screen.width(), (room - frame).height() / screen.height()) * ratio
        return screen * ((int(scale) if scale >= 2 else scale) / ratio) + frame + QSize(2, 0)

    def _refresh(self) -> None:
        player, loop = self.player, self.player.loop
        for each in (self.pause, self.step, self.stop):
            each.setEnabled(loop is not None)
        self.stop.setEnabled(loop is not None or bool(player.error))
        self.pause.setChecked(bool(loop and loop.paused))
        self.save_replay.setEnabled(player.last_run is not None)
        self._message.setText(player.error or "F5 plays the game from the start, and F6 from the open map.")
        set_role(self._message, "error" if player.error else "dim")
        self._go_back.setVisible(player.can_go_back)
        self._pages.setCurrentIndex(int(loop is not None))
        self._show_note()
        self._show_time()

    def _show_note(self) -> None:
        player, loop = self.player, self.player.loop
        note, role = (player.held_back, "warning") if player.held_back else player.travel.note()
        self._note.setText(note or (_key_hint(loop) if loop else ""))
        self._note.setToolTip(tip(_all_keys(loop)) if loop else "")
        set_role(self._note, role or "dim")

    def _pause(self) -> None:
        """One who takes over after a rewind needs the keys at once."""
        loop, paused = self.player.loop, self.pause.isChecked()
        if loop and not paused and (loop.in_past or self.time_bar.scrubber.hasFocus()):
            self.setFocus()
        self.player.set_paused(paused)

    def _take_over(self) -> None:
        self.setFocus()
        self.player.set_paused(False)

    def _show_time(self) -> None:
        loop = self.player.loop
        ticks = loop.game.ticks if loop else 0
        moment = f"tick {ticks}" if loop and loop.paused else f"{ticks // TICKS_PER_SECOND} s"
        self._clock.setText(f"{loop.game.scene.name} · {moment}" if loop else "")

    def _show_overlays(self) -> None:
        self.player.overlays = self.overlays.isChecked()
        self.player.edited.emit()

    def _choose_option(self) -> None:
        """Every action of the function keys, since some of those keys are the workbench's."""
        player, choices = self.player, []
        if shell := player.shell:
            options = shell.options
            for name in filter(options.offers, ("menu", *SHORTCUTS[:-1])):
                now = options.words.value(name, options.value(name)) if name in SHORTCUTS[2:-2] else ""
                choices.append(Choice(options.words(name), partial(self._perform, name), now))
        choices.append(Choice("Delete play mode's saved game", partial(player.forget, True)))
        choices.append(Choice("Reset play mode's settings", partial(player.forget, False)))
        button = self._bar.widgetForAction(self.options)
        Chooser(button if button.isVisible() else self.window(), choices, prompt="Player's options")

    def _perform(self, shortcut: str) -> None:
        self.player.perform(shortcut)
        self.setFocus()

    def _choose_speed(self) -> None:
        speeds = [
            Choice(f"×{s:g}", partial(self._set_speed, s), current=s == self.player.speed) for s in _SPEEDS
        ]
        Chooser(self._speed, speeds, prompt="Speed")

    def _set_speed(self, speed: float) -> None:
        self.player.speed = speed
        self._speed.setText(f"×{speed:g}")
        self._refresh()

    def _save_replay(self) -> None:
        if not (run := self.player.last_run):
            return
        self.player.set_paused(True)
        text = run.run_so_far().to_text()
        warning = (
            "The game was edited during this run, so its inputs may play out differently from the start."
        )
        if (
            not self.player.reproducible
            and ask(self, "Save replay", warning, ("Save anyway", "Cancel")) == "Cancel"
        ):
            return
        suggestion = str(self.player.workspace.project.root / "replay.json")
        if name := QFileDialog.getSaveFileName(self, "Save replay", suggestion, "Replays (*.json)")[0]:
            try:
                write_whole(Path(name), text.encode())
            except GameError as error:
                ask(self, "Save replay", str(error))
