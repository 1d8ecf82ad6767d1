"""What is said and by whom, in the player's language."""

from typing import NamedTuple

from engine.core.context import Context
from engine.dialogue import characters
from engine.dialogue.box.looks import Look
from engine.dialogue.box.prose import Prose, plain, prose_of
from engine.dialogue.machine import Line
from engine.dialogue.program import program_of
from engine.dialogue.translations import words_of
from engine.graphics.colors import Rgb, rgb_of
from engine.rules.script import Call, Stage
from engine.rules.words import text_of

_NAMELESS = "#ffd24d"


class Speech(NamedTuple):
    prose: Prose = plain("")
    title: str = ""
    color: Rgb = (0, 0, 0)
    character: str = ""
    expression: str = ""
    voice: str = ""


def speech_of(game: Context, line: Line | None) -> Speech:
    pack = game.pack
    if not line:
        return Speech()
    words, name = words_of(pack, game.language, line), characters.speaker_of(pack, line)
    character = pack["character"].get(name, {"title": "", "color": _NAMELESS})
    return Speech(
        prose_of(words),
        text_of(character["title"], Call(game, Stage())) or words.speaker,
        rgb_of(character["color"]),
        name,
        name and characters.expression_of(pack, name, line),
        characters.voice_of(pack, game.language, line),
    )


def history_of(game: Context, look: Look) -> list[Prose]:
    """The oldest first, down to the line that is being shown. Lines that an edit has taken away are left out."""
    found, prompt, homes = [], game.prompt, program_of(game.pack).homes
    current = [(prompt.line, False)] if prompt and prompt.line and not prompt.options else []
    for line, chosen in (*game.heard, *current):
        if line.key in homes:
            speech = speech_of(game, line)
            lead = plain(f"{speech.title}: " if speech.title else "", speech.color)
            whole = Prose(lead.text + speech.prose.text, lead.styles + speech.prose.styles)
            found.append(plain(f"> {whole.text}", look.inks.quiet) if chosen else whole)
    return found
