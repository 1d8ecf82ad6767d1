"""Who says a line, and how they look and sound."""

from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.dialogue.machine import Line
from engine.dialogue.markup import said
from engine.dialogue.program import program_of
from engine.dialogue.translations import id_of
from engine.graphics.art import Memo, frame_at
from engine.graphics.rendered import portrait_in, portrait_of
from engine.graphics.sheets import frame_pixels, to_rgba
from engine.graphics.stills import palette_of
from engine.text.messages import default_language

_casts, _pictures = Memo(2), Memo(64)


def character_named(pack: Pack, speaker: str) -> str:
    """The name of a speaker's document, if it has one. Case does not matter."""
    cast: dict[str, str] = _casts.get(
        pack,
        None,
        lambda: {
            (each["speaker"] or name).casefold(): name for name, each in sorted(pack["character"].items())
        },
    )
    return cast.get(speaker.casefold(), "")


def speaker_of(pack: Pack, line: Line) -> str:
    """The name of the document of whoever says a line, if there is one."""
    words = said(program_of(pack).line(line.key)["text"], line.values, lambda kind, count: "other")
    return character_named(pack, words.speaker)


def expressions_of(pack: Pack, picture: str) -> list[str]:
    if portrait := pack["portrait"].get(portrait_in(picture)):
        return list(portrait["expressions"])
    return [each["name"] for each in pack["sprite"].get(picture, {}).get("animations", ())]


def expressions_known(pack: Pack, name: str) -> list[str]:
    """A character's, in either of its pictures."""
    character = pack["character"][name]
    return expressions_of(pack, character["portrait"]) + expressions_of(pack, character["standing"])


def expression_of(pack: Pack, name: str, line: Line) -> str:
    """The first of a line's tags that is one of a character's expressions."""
    known = expressions_known(pack, name)
    return next((tag for tag in program_of(pack).line(line.key)["tags"] if tag in known), "")


def picture_of(pack: Pack, picture: str, expression: str = "", milliseconds: int = 0) -> Pixels | None:
    """A portrait, standing picture or background as RGBA: the same array for as long as it looks the same."""
    if images := portrait_of(pack, portrait_in(picture), expression):
        return images.pixels[0]
    sprite: Record | None = pack["sprite"].get(picture)
    if not sprite:
        return None
    known, palette = expressions_of(pack, picture), palette_of(pack)
    number = frame_at(sprite, milliseconds, expression if expression in known else "idle")
    return _pictures.get(
        sprite, (number, palette.tobytes()), lambda: to_rgba(frame_pixels(sprite, number), palette)
    )


def voice_of(pack: Pack, language: str, line: Line) -> str:
    """The sound that `#voice:NAME` names, or else that is named like the line's id. NAME-CODE is a language's own."""
    tags = program_of(pack).line(line.key)["tags"]
    named = (tag.removeprefix("voice:") for tag in tags if tag.startswith("voice:"))
    name = next(named, id_of(pack, line))
    codes = language or default_language(pack), default_language(pack)
    return next(
        (each for each in (f"{name}-{codes[0]}", name, f"{name}-{codes[1]}") if each in pack["sound"]), ""
    )
