"""Keeping lines with their character when it is renamed."""

from dataclasses import replace

from engine.content.document import Document
from workbench.model.edits import Edit
from workbench.model.project import Project
from workbench.model.yarn.cards import SPOKEN
from workbench.model.yarn.nodes import Layout, dialogues
from workbench.model.yarn.speech import Speech
from workbench.model.yarn.splices import changes


def recasting(project: Project, character: Document, name: str) -> list[Edit]:
    """Lines follow one that goes by its document's name, and keep the capital that they gave it."""
    if character.broken or character.data["speaker"]:
        return []
    old, edits = character.name, list[Edit]()
    for path, lines in dialogues(project).items():
        layout, made = Layout(lines), list(lines)
        for top, node in zip(layout.tops, layout.nodes, strict=True):
            for row in (top + each.row for each in node.statements if each.kind in SPOKEN):
                if (speech := Speech.of(lines[row])).name.casefold() == old.casefold():
                    is_capitalised = speech.name[0].isupper() and old[0].islower()
                    written = Speech().said_by(name[0].upper() + name[1:] if is_capitalised else name).speaker
                    gap = speech.speaker[len(speech.speaker.rstrip()) :]
                    made[row] = str(replace(speech, speaker=written + gap))
        edits += changes(path, lines, made)
    return edits
