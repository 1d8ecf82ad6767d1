"""One of every widget, to judge a theme by."""

from engine.graphics.frame import Images
from engine.interface.icons import ICONS
from engine.interface.widgets import Bar, Button, Icon, Label, Medallion, Panel, Ring, State, Widget

SIZE = 640, 480
_STATES = {
    "Plain": State.NONE,
    "Pointed at": State.HOVER,
    "Focus": State.FOCUS,
    "Pressed": State.PRESSED,
    "Disabled": State.DISABLED,
}


def specimen(text: str, picture: Images | None = None) -> list[Widget]:
    """`text` is written on the card."""
    widgets: list[Widget] = [Panel((12, 10, 616, 48), "bar")]
    for x, shape, count in ((28, "heart", "20"), (100, "coin", "1350"), (196, "skull", "3/10")):
        widgets += [Icon((x, 21, 26, 26), shape), Label((x + 32, 20, 56, 28), count, 22, "left")]
    widgets += [
        Bar((310, 27, 150, 14), 0.7),
        *(
            Button((490 + 44 * n, 17, 40, 34), icon=each, id=each)
            for n, each in enumerate(("fast", "pause", "gear"))
        ),
        Panel((20, 96, 320, 250), "card"),
        Panel((50, 74, 260, 54), "banner"),
        Label((90, 79, 180, 36), "Victory!", 28),
        *(
            Icon((110 + 48 * n, 134, 44, 44), state=State.DISABLED if n == 2 else State.NONE)
            for n in range(3)
        ),
        Panel((38, 186, 284, 92), "inset"),
        Label((48, 190, 264, 84), text, 18, wrap=True, color="ink"),
        Button((38, 288, 136, 42), "Again", "restart", id="again"),
        Button((186, 288, 136, 42), "Onward", tint="good", id="onward"),
        Medallion((362, 78, 58, 58), picture, "tower", "70", id="build"),
        Medallion((428, 78, 58, 58), picture, "upgrade", "240", state=State.DISABLED),
        Medallion((494, 78, 58, 58), icon="flame", sweep=0.6, badge="1", tint="banner", id="power"),
        Medallion((560, 78, 58, 58), locked=True),
        Ring((362, 166, 130, 76), "magic", fill=0.18),
        Medallion((404, 181, 46, 46), icon="check", state=State.CHOSEN),
        Panel((362, 258, 130, 86), "tooltip"),
        Label((372, 264, 110, 24), "Archers", 19, "left", color="gold"),
    ]
    for y, shape, figure in ((291, "sword", "4–6"), (315, "clock", "0.8 s")):
        widgets += [Icon((373, y, 19, 19), shape), Label((399, y, 80, 20), figure, 16, "left")]
    for number, (name, state) in enumerate(_STATES.items()):
        widgets.append(Button((508, 160 + 38 * number, 116, 32), name, size=16, state=state))
    for number, shape in enumerate(ICONS):
        row, column = divmod(number, 13)
        widgets.append(Icon((26 + 46.5 * column, 362 + 38 * row, 30, 30), shape))
    return widgets
