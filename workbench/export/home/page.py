"""The home page itself. It has no script, and all of a game's text is escaped on its way in."""

from html import escape
from importlib.resources import files
from string import Template

from engine.core.context import Context
from engine.core.keys import FUNCTION, LABELS
from engine.core.listening import answers_to
from engine.core.pack import Pack
from engine.shell.bindings import Bindings, Slot
from engine.shell.words import Words
from engine.text.messages import default_language, languages
from workbench.export.contents import encoded, icon_of, resized
from workbench.export.home import HOME, cards
from workbench.export.home.shots import Shot, shots_of

_FOLDER = "home"
_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_LABELS = LABELS | FUNCTION | {kind + way: sign for way, sign in _ARROWS.items() for kind in ("Arrow", "Pad")}


def _tag(name: str, text: str, attributes: str = "") -> str:
    """Nothing, for no text."""
    return f'<{name} dir="auto"{attributes}>{escape(text)}</{name}>' if text.strip() else ""


def _controls(pack: Pack) -> str:
    """The actions that the game has a use for."""
    game, words, bindings = pack.game, Words(Context(pack, 0)), Bindings(pack.game, {})
    tables = [game["roles"], *(each["actions"] for each in pack["story"].values())]
    given = {action for each in tables + [game["hotkeys"]] * bool(pack["battle"]) for action in each.values()}
    used = [
        each["name"] for each in game["actions"] if each["name"] in given or answers_to(pack, [each["name"]])
    ]
    devices = ["keys1", "pad1"]
    devices += ["keys2"] * any(bindings.keys(Slot("keys2", action)) for action in used)
    rows = [(words.action(action), [Slot(device, action) for device in devices]) for action in used]
    rows.append((words("menu"), [Slot("shell_keys", "menu"), Slot("shell_pad", "menu")]))

    def cell(slot: Slot) -> str:
        return " ".join(_tag("kbd", _LABELS[key].removeprefix("Pad ")) for key in bindings.keys(slot))

    head = "".join(_tag("th", words(device), ' scope="col"') for device in devices)
    body = (
        _tag("th", title, ' scope="row"') + "".join(f"<td>{cell(slot)}</td>" for slot in slots)
        for title, slots in rows
        if any(map(bindings.keys, slots))
    )
    lines = "\n".join(f"<tr>{each}</tr>" for each in (f"<td></td>{head}", *body))
    return f"{_tag('h2', words('controls'))}\n<table>\n{lines}\n</table>"


def _figure(pack: Pack, path: str, shot: Shot) -> str:
    said, (width, height) = escape(shot.caption or pack.game["name"]), shot.picture.size
    picture = f'<img src="{path}" alt="{said}" width="{width}" height="{height}">'
    return f'<figure><a href="{path}">{picture}</a>{_tag("figcaption", shot.caption)}</figure>'


def files_of(pack: Pack) -> dict[str, bytes]:
    game, page, shots, made = pack.game, pack.game["page"], shots_of(pack), {}
    for number, shot in enumerate(shots, 1):
        suffix, content = cards.screenshot_file(shot.picture)
        made[f"{_FOLDER}/screenshot-{number}.{suffix}"] = content
    figures = [_figure(pack, path, shot) for path, shot in zip(made, shots, strict=True)]
    cover, paragraphs = shots[0].picture, page["description"].splitlines()
    facts = (game["version"], *languages(pack).values())
    texts = {
        "name": game["name"],
        "language": (default_language(pack) or "en").replace("_", "-"),
        "summary": page["tagline"] or next(iter(paragraphs), ""),
        "play": page["play"] or "Play",
        "address": page["address"] and page["address"].rstrip("/") + "/",
        "cover": next(iter(made)),
        "night": f"#{bytes(cards.night_of(cover)).hex()}",
    }
    markup = {
        "icon": f'<img class="icon" src="{_FOLDER}/icon.png" alt="">' if game["icon"] else "",
        "tagline": _tag("p", page["tagline"], ' class="tagline"'),
        "author": _tag("p", page["author"], ' class="author"'),
        "description": "\n".join(_tag("p", each) for each in paragraphs),
        "figures": "\n".join(figures),
        "controls": _controls(pack),
        "facts": "".join(_tag("li", each) for each in facts),
    }
    template = Template((files("resources") / "pages" / HOME).read_text("utf-8"))
    html = template.substitute(markup | {name: escape(text) for name, text in texts.items()})
    return made | {
        HOME: html.encode(errors="replace"),
        f"{_FOLDER}/icon.png": encoded(resized(icon_of(pack), cards.ICON_SIDE), "PNG"),
        f"{_FOLDER}/thumbnail.png": encoded(cards.card(pack, cover, cards.THUMBNAIL), "PNG"),
        f"{_FOLDER}/social.jpg": cards.as_jpeg(cards.card(pack, cover, cards.SOCIAL)),
    }
