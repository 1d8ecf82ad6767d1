"""A character saying one line, for a preview."""

from engine.core.context import Context
from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.core.talks import Prompt
from engine.dialogue.box.backdrop import draw_backdrop
from engine.dialogue.box.looks import flat
from engine.dialogue.box.reader import Reader
from engine.dialogue.machine import Line
from engine.graphics.compositor import compose
from engine.graphics.frame import Frame
from engine.graphics.stills import palette_of

_GROUND = 62, 72, 92, 255


def specimen(pack: Pack, language: str, name: str, words: str, expression: str) -> Pixels:
    """At the game's size, with both its portrait and its standing picture. The pack need have no dialogue."""
    character, size = pack["character"][name], (pack.game["width"], pack.game["height"])
    line = {"text": f"{{0}}: {words}", "tags": [expression]}
    shared: Record = {"starts": {}, "smart": {}, "forms": {"": {}}}
    dialogue = {"": {"nodes": [{"title": "", "when": None, "lines": {"": line}}]}}
    game = Context(Pack(pack.content | {"dialogue": dialogue, "yarn": {"shared": shared}}), 0)
    game.language, game.prompt = language, Prompt(Line("", (character["speaker"] or name,)))
    box = Reader(game).draw(None)
    standing = {"character": name, "place": "center", "expression": expression}
    game.scenery = {"cast": [standing] * bool(character["standing"])}
    draws = [flat((0, 0, *size), _GROUND), *draw_backdrop(game, size, name), *box]
    return compose(Frame(*size, palette_of(pack), draws))
