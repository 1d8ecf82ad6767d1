"""The dark theme: every colour, icon and spacing of the workbench comes from here."""

from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from workbench.widgets.glyphs import glyph

WELL = "#17181c"  # behind art, and inside fields
PANEL = "#212329"
RAISED = "#2c2f37"
HOVER = "#383c46"
LINE = "#3a3e48"
TEXT = "#dfe2e8"
DIM = "#979daa"
DISABLED = "#616672"
ACCENT = "#5aa9ff"
SELECTED = "#2b4a6e"
ERROR = "#ff7b72"
WARNING = "#e8b84a"
GOOD = "#6fd08c"
TRACK_COLORS = ("#6fc3d0", "#e0c078", "#b79cf0", "#7fd09a", "#f09a7a")  # pictures, words, view, audio, logic
CHECKER = ("#33353c", "#3d4048")

KIND_ICONS = {
    "game": "gamepad-variant-outline",
    "map": "map-outline",
    "actor": "account-outline",
    "sprite": "ghost-outline",
    "tileset": "view-grid-outline",
    "screen": "monitor-dashboard",
    "palette": "palette-outline",
    "table": "table",
    "playtest": "clipboard-play-outline",
    "provenance": "file-lock-outline",
    "imports": "import",
    "group": "function-variant",
    "sound": "volume-high",
    "shader": "television-classic",
    "music": "music",
    "world": "earth",
    "dialogue": "message-text-outline",
    "dialogue node": "message-arrow-right-outline",
    "character": "account-voice",
    "story": "book-open-page-variant-outline",
    "figure": "human-greeting",
    "campaign": "map-marker-path",
    "battle": "sword-cross",
    "towers": "chess-rook",
    "tower": "chess-rook",
    "army": "skull-outline",
    "enemy": "skull-outline",
    "model": "cube-outline",
    "portrait": "account-box-outline",
    "expression": "emoticon-outline",
    "combat": "scale-balance",
    "land": "pine-tree",
    "armour": "shield-outline",
    "damage type": "sword",
    "status": "creation",
    "side": "flag-variant-outline",
    "timeline": "movie-open-outline",
    "flow": "sitemap-outline",
    "outcome": "flag-checkered",
    "locale": "translate",
    "font": "format-font",
    "theme": "palette-swatch-outline",
    "variable": "variable",
    "action": "keyboard-outline",
    "state": "state-machine",
    "item": "bag-personal-outline",
    "message": "message-outline",
    "animation": "animation-outline",
}
SEVERITY = {"error": ("alert-circle", ERROR), "warning": ("alert", WARNING)}

_STYLE = f"""
QToolTip {{ background: {RAISED}; color: {TEXT}; border: 1px solid {LINE}; padding: 4px; }}
QMainWindow::separator, QSplitter::handle {{ background: {WELL}; width: 4px; height: 4px; }}
QMainWindow::separator:hover, QSplitter::handle:hover {{ background: {ACCENT}; }}
QFrame[role="dock"] {{ background: {RAISED}; padding: 1px 2px 1px 7px; }}
QMenuBar, QStatusBar {{ background: {WELL}; }}
QMenuBar::item {{ padding: 5px 10px; }}
QMenuBar::item:selected, QMenu::item:selected {{ background: {SELECTED}; }}
QMenu {{ background: {RAISED}; border: 1px solid {LINE}; padding: 4px; }}
QMenu::item {{ padding: 5px 24px 5px 10px; }}
QMenu::item:disabled {{ color: {DISABLED}; }}
QMenu::separator {{ height: 1px; background: {LINE}; margin: 4px 6px; }}
QStatusBar {{ color: {DIM}; }}
QStatusBar::item {{ border: none; }}
QToolBar {{ border: none; spacing: 2px; padding: 3px; background: {PANEL}; }}
QToolBar::separator {{ background: {LINE}; width: 1px; height: 1px; margin: 5px; }}
QToolButton {{ border: none; border-radius: 4px; padding: 4px; }}
QToolButton#qt_toolbar_ext_button, QTabBar > QToolButton[role="close"] {{ padding: 0; }}
QToolButton:hover, QToolButton:focus {{ background: {HOVER}; }}
QToolButton:checked, QToolButton:pressed {{ background: {SELECTED}; }}
QToolButton::menu-indicator {{ image: none; }}
QPushButton {{ background: {RAISED}; border: 1px solid {LINE}; border-radius: 4px; padding: 5px 14px; }}
QPushButton:hover {{ background: {HOVER}; }}
QPushButton:focus {{ border-color: {ACCENT}; }}
QPushButton:default, QPushButton:checked {{ background: {SELECTED}; border-color: {ACCENT}; }}
QPushButton:disabled {{ color: {DISABLED}; background: {PANEL}; border-color: {LINE}; }}
QLineEdit, QAbstractSpinBox, QPushButton[role="picker"] {{
    background: {WELL}; border: 1px solid {LINE}; border-radius: 4px; padding: 3px 6px; text-align: left;
}}
QPlainTextEdit[role="field"] {{ background: {WELL}; border: 1px solid {LINE}; border-radius: 4px; padding: 2px 4px; }}
QPlainTextEdit[role="field"]:focus {{ border-color: {ACCENT}; }}
QLineEdit:focus, QAbstractSpinBox:focus, QPushButton[role="picker"]:focus {{ border-color: {ACCENT}; }}
QComboBox {{ background-color: {WELL}; }}
QPushButton[role="add"] {{ background: transparent; border: 1px dashed {DISABLED}; color: {DIM}; padding: 4px 10px; }}
QPushButton[role="add"]:hover, QPushButton[role="add"]:focus {{ border-color: {ACCENT}; color: {TEXT}; }}
QPushButton[role="add"]:checked {{ background: {SELECTED}; color: {TEXT}; }}
QPushButton[role="chip"] {{ background: {WELL}; padding: 4px 7px; }}
QPushButton[role="chip"]:hover {{ border-color: {ERROR}; }}
QPushButton[role="add"]:disabled {{ border-color: {LINE}; color: {DISABLED}; }}
QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked, QListView::indicator:unchecked {{
    width: 12px; height: 12px; background: {WELL}; border: 1px solid {DISABLED}; border-radius: 2px;
}}
QRadioButton::indicator:unchecked {{ border-radius: 7px; }}
QCheckBox::indicator:unchecked:focus {{ border-color: {ACCENT}; }}
QAbstractItemView, QPlainTextEdit {{ background: {PANEL}; border: none; outline: none; }}
QAbstractItemView::item {{ padding: 3px; border: none; }}
QAbstractItemView::item:hover {{ background: {RAISED}; }}
QAbstractItemView::item:selected {{ background: {SELECTED}; color: {TEXT}; }}
QHeaderView::section {{ background: {PANEL}; color: {DIM}; border: none; padding: 3px 6px; }}
QTabWidget::pane {{ border: none; }}
QTabBar {{ background: {WELL}; qproperty-drawBase: 0; }}
QTabBar::tab {{ background: {WELL}; color: {DIM}; padding: 6px 10px; border-top: 2px solid {WELL}; }}
QTabBar::tab:selected {{ background: {PANEL}; color: {TEXT}; border-top-color: {ACCENT}; }}
QScrollArea {{ border: none; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {HOVER}; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 24px; }}
QScrollBar::handle:hover {{ background: {DISABLED}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QFrame[role="card"] {{ background: {RAISED}; border: 1px solid {LINE}; border-radius: 6px; }}
QFrame[role="card"] QFrame[role="card"] {{ background: {PANEL}; }}
QFrame[role="nest"] {{ border: none; border-left: 2px solid {SELECTED}; margin-left: 2px; padding-left: 3px; }}
QFrame[role="ring"] {{ background: transparent; border: 2px solid {ACCENT}; border-radius: 4px; }}
QFrame[role="popup"] {{ background: {PANEL}; border: 1px solid {ACCENT}; }}
QLabel[role="dim"] {{ color: {DIM}; }}
QLabel[role="heading"] {{ color: {DIM}; font-weight: bold; }}
QLabel[role="title"] {{ font-size: 13pt; font-weight: bold; }}
QLabel[role="banner"] {{ font-size: 26pt; font-weight: bold; }}
QLabel[role="error"] {{ color: {ERROR}; }}
QLabel[role="warning"] {{ color: {WARNING}; }}
"""


def apply(app: QApplication) -> None:
    app.setStyle("Fusion")
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    palette, role = QPalette(QColor(RAISED), QColor(PANEL)), QPalette.ColorRole
    for color, roles in (
        (TEXT, (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText)),
        (WELL, (role.Base,)),
        (RAISED, (role.AlternateBase, role.ToolTipBase)),
        (SELECTED, (role.Highlight,)),
        (ACCENT, (role.Link, role.Accent)),
        (DIM, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(DISABLED))
    app.setPalette(palette)
    app.setStyleSheet(_STYLE)


@cache
def icon(name: str, color: str = TEXT) -> QIcon:
    """An icon, by its Material Design name. It is drawn at the usual sizes, and Qt scales it to others."""
    made, scale = QIcon(), max(screen.devicePixelRatio() for screen in QApplication.screens())
    for lines in (1, 1.25, 4):
        pixmap = glyph(name, color, side := int(em(lines) * scale + 0.5))  # rounded as Qt does
        made.addPixmap(pixmap)
        made.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
        if lines < 2:
            made.addPixmap(glyph(name, DISABLED, side), QIcon.Mode.Disabled)
    return made


def tint(color: str, alpha: int) -> QColor:
    made = QColor(color)
    made.setAlpha(alpha)
    return made


@cache
def _line_height() -> int:
    return QFontMetrics(QApplication.font()).height()


def em(count: float = 1) -> int:
    """A length in lines of text, so that it follows the font."""
    return round(_line_height() * count)


def icon_size(lines: float = 1.25) -> QSize:
    return QSize(em(lines), em(lines))
