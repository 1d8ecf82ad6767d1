"""What a closed card says, in words and with no syntax. All the writer's text is escaped."""

from html import escape

from workbench.model.yarn.cards import SPOKEN, Card
from workbench.model.yarn.commands import effect_in, effect_in_words
from workbench.model.yarn.formulas import change_of, in_words, value_in_words
from workbench.model.yarn.speech import Speech, pieces_of
from workbench.model.yarn.vocabulary import Vocabulary
from workbench.panels.dialogue.highlight import CORAL, GREEN, SAND, TEAL, VIOLET
from workbench.widgets import theme

TITLES = {
    "options": "The player chooses",
    "group": "One of these lines",
    "if": "If",
    "elseif": "Or else if",
    "else": "Otherwise",
    "once": "The first time",
    "set": "Change a variable",
    "jump": "Go to another node",
    "detour": "Play another node",
    "stop": "The conversation ends",
    "return": "Come back from the detour",
    "end": "Add",
    "more options": "Add a choice",
    "more group": "Add another line",
}
ICONS = {
    "line": ("message-text-outline", theme.DISABLED),
    "options": ("format-list-bulleted", theme.ACCENT),
    "option": ("arrow-right-bold-box", theme.ACCENT),
    "group": ("dice-3-outline", SAND),
    "item": ("message-text-outline", SAND),
    "if": ("help-rhombus-outline", VIOLET),
    "elseif": ("help-rhombus-outline", VIOLET),
    "else": ("call-split", VIOLET),
    "once": ("numeric-1-circle-outline", VIOLET),
    "set": ("variable", TEAL),
    "command": ("flash", CORAL),
    "jump": ("arrow-right-bold", GREEN),
    "detour": ("arrow-u-left-top-bold", GREEN),
    "stop": ("stop-circle-outline", GREEN),
    "return": ("keyboard-return", GREEN),
    "text": ("code-tags", theme.DISABLED),
}
CHANGES = {"to": "becomes", "+=": "goes up by", "-=": "goes down by"}


def _tinted(text: str, color: str, bold: bool = False) -> str:
    return f'<span style="color:{color}; font-weight:{700 if bold else 400}">{escape(text)}</span>'


def _speech(card: Card, line: str, known: Vocabulary) -> str:
    speech, statement = Speech.of(line), card.statement
    words = "".join(_tinted(text, TEAL) if live else escape(text) for text, live in pieces_of(speech.words))
    parts = [_tinted(speech.name, known.character(speech.name)[1].get("color", SAND), True)] * bool(
        speech.name
    )
    parts += [_tinted(f"({tag})", theme.DIM) for tag in speech.tags if not tag.startswith("line:")]
    parts.append(words or _tinted("(no words yet)", theme.DISABLED))
    gate = ["once"] * statement.once + (
        [] if statement.condition is None else [f"if {in_words(statement.condition)}"]
    )
    return "&nbsp; ".join(parts) + (f"<br>{_tinted('only ' + ', '.join(gate), VIOLET)}" if gate else "")


def face_of(card: Card, line: str, known: Vocabulary) -> str:
    """As rich text."""
    kind, statement = card.kind, card.statement
    if kind in SPOKEN:
        return _speech(card, line, known)
    if kind not in ICONS:
        return _tinted(f"+ {TITLES[kind]}", theme.DISABLED)
    color = ICONS[kind][1]
    if kind == "set":
        how, value = change_of(statement.text, statement.values[0])
        return f"{_tinted(statement.text, color, True)} {_tinted(f'{CHANGES[how]} {value_in_words(value)}', color)}"
    if kind in ("jump", "detour"):
        title = value_in_words(statement.values[0]).strip("“”")
        before, after = ("Go to ", "") if kind == "jump" else ("Play ", ", then come back")
        return _tinted(before, color) + _tinted(title, color, True) + _tinted(after, color)
    if kind == "command" and (effect := effect_in(statement)):
        return _tinted(effect_in_words(effect), color)
    if kind not in TITLES:
        return f"<tt>{_tinted(line.strip(), theme.DIM)}</tt>"
    asked = "" if statement.condition is None else f"{' if' * statement.once} {in_words(statement.condition)}"
    return _tinted(TITLES[kind], color, True) + _tinted(asked, color)
