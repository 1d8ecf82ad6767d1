"""The game itself: its name, screen, actions, variables and the rules that hold on every map."""

import re
from collections.abc import Iterator

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.kinds.shader import VIDEO
from engine.content.problems import Finding
from engine.content.schema import (
    choice,
    flag,
    hidden,
    integer,
    listing,
    record,
    reference,
    shown_if,
    symbol,
    text,
)
from engine.content.vocabulary import RULES
from engine.content.vocabulary.fields import action, declaration, scene
from engine.core.data import Record
from engine.core.keys import LABELS

_KEYS = listing("Keys", choice("Key", LABELS), "Keys by position, mouse buttons and pad buttons.", high=16)
ACTION = record(
    "Action",
    "Something the player can press, hold and release. Keys are bound by position, whatever the layout.",
    "{name}: {keys}",
    name=symbol("Name", "action"),
    keys=_KEYS | {"x-editor": "keys"},
    second=_KEYS
    | {
        "title": "Player 2",
        "description": "The second pad has the same buttons as the first.",
        "x-editor": "keys",
    },
)
_ACTIONS = {
    "left": "ArrowLeft KeyA PadLeft",
    "right": "ArrowRight KeyD PadRight",
    "up": "ArrowUp KeyW PadUp",
    "down": "ArrowDown KeyS PadDown",
    "jump": "Space KeyZ PadA",
    "action": "KeyX KeyE PadX",
    "start": "Enter PadStart",
    "confirm": "Enter Space PadA",
    "back": "Escape PadB",
}
_ROLES = {name: name.title() for name in ("left", "right", "up", "down", "confirm", "back")}
_HOTKEYS = {"wave": "Call the wave", "speed": "Speed", "hero": "Hero", "power": "Power", "pause": "Pause"}
_OPTIONS = record(
    "Player's options",
    "What the options menu shows. What is off here has no function key either, and stays as the game has it.",
    fullscreen=flag("Fullscreen", True),
    zoom=flag("Window zoom", True),
    aspect=flag("Shape", True),
    integer_scale=flag("Integer scale", True),
    filter=flag("Filter", True),
    shaders=flag("Shaders", True, "With their family and preset."),
    supersampling=flag("Supersampling", True),
    vsync=flag("Vsync", True),
    info=flag("Frame rate and time", True),
    audio=flag("Volumes", True),
    controls=flag("Controls", True, "The player may rebind keys and buttons."),
    second_player=shown_if(flag("Player 2's controls", True), "controls"),
    language=flag("Language", True, "It is shown in a game that has two or more."),
    pause=flag("Pause", True, "By its key, or by an Esc that the game has no use for."),
    pause_away=flag("Pause in the background", True, "While the game's window lacks the focus."),
    quit=flag("Quit", True),
)
_SAVES = record(
    "Saved games",
    "How players save. Rules can save, continue and open the Save and Load pages whatever is set here.",
    menu=choice(
        "Save and Load",
        {"told": "in stories and novels", "always": "in the whole game", "never": "nowhere"},
        "Where the options menu has these pages.",
    ),
    slots=integer("Slots", 6, 1, 99),
    autosave=flag(
        "Autosave", True, "In stories and novels: on a new map, after a conversation, and on quitting."
    ),
    release=integer(
        "Release", 1, 1, 1_000_000, hint="Raise it, and earlier releases leave this one's saves alone."
    ),
)
_SCREENSHOT = record(
    "Screenshot",
    "A bot plays a battle, and in a story the player talks to somebody. Elsewhere nothing is pressed.",
    "{scene} after {ms}",
    scene=scene(),
    ms=integer("After", 2000, 0, 300_000, "ms"),
    caption=text("Caption", hint="It is also what a screen reader says of the picture."),
)
_PAGE = record(
    "Home page",
    "What a web export's home.html says and shows.",
    tagline=text("Tagline", hint="One line under the name, which previews of a link show too."),
    description=text("Description", hint="Shift+Enter starts a paragraph.") | {"x-editor": "paragraphs"},
    author=text("Made by"),
    play=text("Play button", "Play"),
    address=text("Address", hint="Where the export will be, as https://…. Previews of a link need it."),
    screenshots=listing(
        "Screenshots", _SCREENSHOT, "The first is the cover. With none, early scenes are picked.", high=12
    ),
)
_RENAME = record(
    "Rename",
    "",
    "{from} to {to}",
    **{"kind": text("Kind"), "in": text("In"), "from": text("From"), "to": text("To")},
)

SCHEMA = document_schema(
    "Game",
    "The one document at the top of a project.",
    name=text("Name", "Untitled game", "The window's title and the exported program's name."),
    id=hidden(text("Id", hint="Tells this game from others, whatever it is renamed to.")),
    version=text(
        "Version", "1.0.0", "Of the next release, such as 1.2.0. A published version never changes."
    ),
    icon=reference("Icon", "sprite", "The exported game's icon.", empty="a placeholder"),
    width=integer("Screen width", 320, 16, 4096, "px"),
    height=integer("Screen height", 200, 16, 4096, "px"),
    palette=reference("Palette", "palette", "The colours of all indexed art."),
    flow=reference("Flow", "flow", "Which scene follows which.", empty="none: start at the first map"),
    start=shown_if(reference("First map", "map"), "flow", ""),
    hud=reference("HUD", "screen", "Drawn over every map that names none of its own.", empty="none"),
    language=reference("Default language", "locale", "It stands in for missing text.", empty="the first"),
    font=reference("Font", "font", "For all text that names none of its own.", empty="built-in"),
    theme=reference("Theme", "theme", "For battles, the options menu and themed screens.", empty="built-in"),
    roles=record(
        "Walking and menus",
        "The actions that movement parts and screens listen to.",
        **{name: action(title, name, empty="none") for name, title in _ROLES.items()},
    ),
    hotkeys=record(
        "Battle hotkeys",
        "Actions that press a battle's buttons. Each can also be reached with the arrows.",
        **{name: action(title, "", empty="none") for name, title in _HOTKEYS.items()},
    ),
    touch=record(
        "On-screen pad",
        "For touch screens, in a browser. A tap is always a click, so a game played by mouse needs none.",
        arrows=flag("Arrows", False, "For the left, right, up and down of “Walking and menus”."),
        buttons=listing("Buttons", action("Button"), "The first is nearest to the right thumb.", high=6),
    ),
    typing=integer("Typing speed", 45, 0, 1000, "letters/s", "Of dialogue. With 0, a page appears at once."),
    saliency=choice(
        "Line groups pick",
        {
            "best": "the least seen, then the best fit",
            "random": "the same, with ties rolled",
            "first": "the first",
        },
        "Which line or node of a Yarn group is shown, of those that may be.",
    ),
    video=VIDEO,
    options=_OPTIONS,
    saves=_SAVES,
    page=_PAGE,
    variables=listing(
        "Variables",
        declaration(
            "Variable", "variable", "A value that rules change and screens show. It lasts from map to map."
        ),
    ),
    actions=listing("Actions", ACTION, "What the player can press.")
    | {"default": [{"name": name, "keys": keys.split()} for name, keys in _ACTIONS.items()]},
    rules=RULES,
    renames=hidden(listing("Renames", _RENAME, "Noted by the workbench, in order, for old saved games.")),
)


_NUMBER = "(?:0|[1-9][0-9]*)"
_LABEL = f"(?:{_NUMBER}|[0-9]*[A-Za-z-][0-9A-Za-z-]*)"
_SEMANTIC = re.compile(
    rf"{_NUMBER}\.{_NUMBER}\.{_NUMBER}(-{_LABEL}(\.{_LABEL})*)?(\+[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?"
)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    if len(data["version"]) > 64 or not _SEMANTIC.fullmatch(data["version"]):
        yield Finding(("version",), "The version must be a semantic one, such as 1.2.0 or 2.0.0-beta.1.")
    if not re.fullmatch(r"(https?://[^\s/?#]+[^\s?#]*)?", data["page"]["address"]):
        yield Finding(("page", "address"), "The address must be a folder's, like https://example.org/game.")


def _facts(data: Record) -> Record:
    names = {key: [each["name"] for each in data[key]] for key in ("variables", "actions")}
    return {key: data[key] for key in ("name", "width", "height", "start")} | names


KIND = Kind("game", "", SCHEMA, dict, check=_check, facts=_facts)
