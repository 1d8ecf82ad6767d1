"""The forecast of the whole battle: how each bot does, what leaks, and where enemies die."""

from collections import Counter
from functools import partial
from typing import get_args

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QStackedWidget, QToolButton, QWidget

from engine.content.kinds import KINDS
from engine.scenes.battle.bots.skills import SKILLS
from workbench.balance.figures import Forecast
from workbench.panels.battle.columns import STALE, draw_leak, leak_rows
from workbench.panels.battle.heat import HeatMap, Showing
from workbench.panels.battle.outlook import Outlook
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, push_button, row, tip
from workbench.widgets.figures import amount, delta, draw_figure, draw_text
from workbench.widgets.lives_chart import Line, LivesChart, lives_of

_HEAT_TIPS = {
    "Now": "Where enemies die. Select a wave to see only its own.",
    "Before": "Where they died before the last edit",
    "Change": "Red and yellow where more die than before the last edit, and blue where fewer do",
}


class BotCard(QAbstractButton):
    """A click shows that bot's figures everywhere else."""

    def __init__(self, outlook: Outlook, skill: str) -> None:
        super().__init__()
        self._outlook, self._skill = outlook, skill
        self.setText(f"{skill.capitalize()} bot")
        self.setToolTip(
            tip("How often it wins, and its lives at the end. Click to see its waves, leaks and kills.")
        )
        self.setMinimumSize(theme.em(14), theme.em(2.5))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: outlook.choose(outlook.side, outlook.hard, skill))

    def paintEvent(self, event: QPaintEvent) -> None:
        (now, before), em = self._outlook.pair(self._skill), theme.em()
        chosen, whole = self._outlook.skill == self._skill, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.ACCENT if chosen or self.hasFocus() else theme.LINE))
            painter.setBrush(theme.tint(theme.SELECTED, 120) if chosen else QColor(theme.RAISED))
            painter.drawRoundedRect(whole, 5, 5)
            line = QRectF(em / 2, whole.center().y() - em * 1.1, em * 4.9, em * 1.1)
            draw_text(painter, line, self.text(), theme.TEXT, bold=True)
            wins = QRectF(em * 5.4, line.y(), whole.width() - em * 5.6, line.height())
            if not now:
                draw_text(painter, wins, "…", theme.DIM)
                return
            painter.setOpacity(STALE if self._outlook.is_stale(self._skill) else 1)
            change = delta(round(now.win_rate * 100), round(before.win_rate * 100) if before else None)
            was = f"  was {before.win_rate:.0%}" if before and change[0] else ""
            draw_figure(painter, wins, f"wins {now.win_rate:.0%}", (change[0][:1] + was, change[1]))
            change = delta(now.lives, before.lives if before else None)
            was = f"  was {amount(before.lives)}" if before and change[0] else ""
            lives = wins.translated(0, wins.height())
            draw_figure(
                painter, lives, f"{amount(now.lives)} lives", (change[0][:1] + was, change[1]), theme.DIM
            )
            track = QRectF(line.x(), lives.center().y() - 2, em * 3.8, 4)
            painter.fillRect(track, QColor(theme.WELL))
            track.setWidth(track.width() * now.win_rate)
            painter.fillRect(track, QColor(theme.GOOD))


def _leaks(forecast: Forecast) -> dict[str, float]:
    """In one battle, on average."""
    total = Counter[str]()
    for wave in (wave for run in forecast.runs for wave in run.waves):
        total.update(wave.leaked)
    return {name: count / len(forecast.runs) for name, count in total.items()}


class LeakList(QWidget):
    def __init__(self, outlook: Outlook) -> None:
        super().__init__()
        self._outlook = outlook
        self.setFixedWidth(theme.em(10.5))

    def rows(self) -> list[tuple[str, float, float | None]]:
        now, before = self._outlook.pair()
        return leak_rows(_leaks(now), _leaks(before) if before else None) if now else []

    def paintEvent(self, event: QPaintEvent) -> None:
        rows, line = self.rows(), QRectF(0, 0, self.width(), theme.em(1.4))
        room = max(1, int(self.height() / line.height()) - 1)
        with QPainter(self) as painter:
            draw_text(painter, line, "Leaks in a battle", theme.DIM, bold=True)
            painter.setOpacity(STALE if self._outlook.is_stale() else 1)
            if not rows and self._outlook.pair()[0]:
                draw_text(painter, line.translated(0, line.height()), "Nothing gets through.", theme.DIM)
            for number, (name, count, was) in enumerate(rows[:room], 1):
                area = line.translated(0, number * line.height())
                if number == room < len(rows):
                    draw_text(painter, area, f"and {len(rows) - room + 1} more kinds", theme.DIM)
                else:
                    words = f"{amount(count)} × {name}"
                    draw_leak(
                        painter, area, self._outlook.editing.roster, name, words, delta(count, was, False)
                    )


class Summary(QStackedWidget):
    def __init__(self, outlook: Outlook) -> None:
        super().__init__()
        self._outlook = outlook
        self.chart, self.leaks, self.heat = LivesChart(), LeakList(outlook), HeatMap(outlook)
        self._heat_title, self._why = label(role="heading"), label(role="warning", wrap=True)
        self._why.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._views = {name: self._view_button(name) for name in get_args(Showing)}
        cards = holder(column(*(BotCard(outlook, skill) for skill in reversed(SKILLS)), gap=0.25))
        cards.setFixedWidth(theme.em(16))
        heat = column(
            row(self._heat_title, *self._views.values(), None, gap=0.1), self.heat, gap=0.1, grow=self.heat
        )
        page = row(cards, self.chart, self.leaks, heat, gap=0.8, margin=0.5, grow=heat)
        page.setStretchFactor(self.chart, 1)
        self._go = push_button("Show me", self._show_problem, "arrow-right")
        self.addWidget(holder(page))
        self.addWidget(holder(column(None, self._why, row(None, self._go, None), None, margin=0.5)))
        self.setMinimumWidth(theme.em(20))
        outlook.changed.connect(self._refresh)
        outlook.editing.selected.connect(self._refresh)

    def _view_button(self, name: Showing) -> QToolButton:
        button = QToolButton()
        button.setText(name)
        button.setToolTip(tip(_HEAT_TIPS[name]))
        button.setCheckable(True)
        button.setStyleSheet("QToolButton { padding: 1px 2px; }")
        button.clicked.connect(partial(self._show_heat, name))
        return button

    def _show_heat(self, name: Showing, _checked: bool = False) -> None:
        self.heat.showing = name
        self._refresh()

    def _show_problem(self) -> None:
        editing, forecast = self._outlook.editing, self._outlook.now.get(self._outlook.skill)
        if forecast and forecast.problems:
            editing.workspace.open(forecast.problems[0].file, forecast.problems[0].field)
        elif editing.project.data("combat", editing.data["combat"]):
            editing.workspace.open(KINDS["combat"].path(editing.data["combat"]), ("sides",))
        else:
            editing.select()
            editing.workspace.open(editing.path, ("combat",))

    def _refresh(self) -> None:
        outlook, editing, (now, before) = self._outlook, self._outlook.editing, self._outlook.pair()
        forecast, why = outlook.now.get(outlook.skill), ""
        if not editing.project.data("combat", editing.data["combat"]):
            why = "Choose the battle's combat rules to see a forecast."
        elif not outlook.side:
            why = f"No side fights “{editing.attack.data['army']}”, so there is nothing to forecast."
        elif forecast and forecast.problems:
            first = forecast.problems[0]
            why = f"There is no forecast until this is mended.\n{first.file}: {first.message}"
        self._why.setText(why)
        self.setCurrentIndex(bool(why))
        lines = [
            Line("before", lives_of(before), theme.DIM, Qt.PenStyle.DotLine),
            Line("now", lives_of(now), theme.DISABLED if outlook.is_stale() else theme.GOOD),
        ]
        self.chart.show_lines(editing.data["lives"], len(editing.attack.waves), lines)
        self._heat_title.setText("Kills " if editing.wave is None else f"Wave {editing.wave + 1} kills ")
        for name, button in self._views.items():
            button.setEnabled(name == "Now" or before is not None)
        self.heat.showing = self.heat.showing if before or outlook.is_stale() else "Now"
        for name, button in self._views.items():
            button.setChecked(name == self.heat.showing)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The chart repeats a column of the waves, so it is the first to give way."""
        self.chart.setVisible(self.width() > theme.em(52))
        self.leaks.setVisible(self.width() > theme.em(40))
