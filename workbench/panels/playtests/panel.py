"""One playtest: how it went, what it expects and how it starts."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from engine.core.data import Pixels
from workbench.panels.playtests.findings import ACCEPT, lines_of, show_words
from workbench.playtests.judge import Verdict, moment
from workbench.widgets import theme
from workbench.widgets.basics import column, discard, holder, label, push_button, row, tip
from workbench.widgets.form_panel import FormPanel
from workbench.widgets.panel_parts import Aside, is_readable
from workbench.widgets.pictures import image_of, thumbnail
from workbench.widgets.playtesting import Playtesting
from workbench.widgets.workspace import Workspace

_MOST_LINES = 4
_EMPTY = "It has no inputs, so nothing is pressed. To record some, play and choose “Save as playtest…”."


class PlaytestPanel(FormPanel):
    columns = (("expect",),)

    def __init__(self, workspace: Workspace, path: str) -> None:
        self._testing = Playtesting.of(workspace)
        super().__init__(workspace, path)
        self._shown: object = None
        self._testing.changed.connect(self._show_verdict)
        self._show_verdict()

    def header(self) -> QLayout:
        self._sign, self._standing = label(), Aside()
        self._run = push_button("Run", lambda: self._testing.run([self.path]), "play-speed")
        self._run.setToolTip(tip("Play it with no window, and check what it expects"))
        self._watch = push_button("Watch", self._open, "play")
        self._accept = push_button("Accept", lambda: self._testing.accept(self.path), "check")
        self._accept.setToolTip(tip(ACCEPT))
        self._details = QWidget()
        top = row(self._sign, self._standing, self._accept, self._watch, self._run, grow=self._standing)
        self._empty = label(_EMPTY, "dim", wrap=True)
        self._header = column(top, self._empty, self._details)
        return self._header

    def _open(self) -> None:
        verdict = self._testing.verdict(self.path)
        self._testing.show(self.path, verdict.first_tick if verdict else 0)

    def _picture(self, title: str, pixels: Pixels | None) -> QLayout:
        picture: QLabel = label("It is not kept.", "dim")
        if pixels is not None:
            width = theme.em(13)
            size = QSize(width, width * pixels.shape[0] // pixels.shape[1]).boundedTo(QSize(width, width))
            picture.setPixmap(thumbnail(image_of(pixels, self.project.palette), size, fill=True))
        return column(label(title, "dim"), picture, None, gap=0.2)

    def _pictures(self, verdict: Verdict) -> list[QLayout]:
        """Of the first frame that is not as expected."""
        failed = [
            each.field[1] for each in verdict.failures if each.field[1:] and each.field[1] in verdict.pictures
        ]
        pairs = (verdict.pictures[int(number)] for number in failed[:1])
        return [row(self._picture("Expected", was), self._picture("Found", now), None) for was, now in pairs]

    def _show_verdict(self) -> None:
        if not is_readable(self):
            return
        verdict, (words, sign) = self._testing.verdict(self.path), self._testing.standing(self.path)
        length = f" · played to {moment(verdict.ticks)}" if verdict and verdict.ticks else ""
        self._sign.setPixmap(theme.icon(*sign).pixmap(theme.icon_size()))
        self._standing.setText(words.capitalize() + length)
        self._empty.setVisible(not self.data["inputs"])
        self._accept.setVisible(self._testing.can_accept(self.path))
        title, about = show_words(verdict)
        self._watch.setText(title)
        self._watch.setToolTip(tip(about))
        if verdict is self._shown:
            return
        self._shown, lines = verdict, lines_of(verdict)
        if lines[_MOST_LINES:]:
            lines[_MOST_LINES - 2 : -1] = [
                lines[0]._replace(text=f"And {len(lines) - _MOST_LINES + 1} more.")
            ]
        said = [label(each.text, each.role, wrap=True) for each in lines]
        discard(self._details)
        self._details = holder(column(*said, *(self._pictures(verdict) if verdict else ())))
        self._header.addWidget(self._details)
