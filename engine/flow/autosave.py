"""When stories and novels save by themselves."""

from engine.core.context import Context
from engine.flow import saves


def applies(game: Context) -> bool:
    """A novel has nothing to keep before its first line or after its last."""
    if game.room:
        return False
    if not game.pack.game["saves"]["autosave"] or game.erased or not game.scene.startswith(saves.TOLD):
        return False
    return game.scene.startswith("story:") or bool(game.talks and game.talks[0].cursor)


def _whereabouts(game: Context) -> tuple[object, bool]:
    """The place, and whether something is going on after which it is worth saving."""
    if known := game.memory.get(game.scene):
        return (game.scene, known["player"]["map"]), known["player"]["talking"] or bool(game.talks)
    return game.scene, bool(game.prompt and game.prompt.options)


class Autosave:
    """On coming to another map or scene, and after a conversation or, in a novel, a choice."""

    def __init__(self, game: Context) -> None:
        self._game, self._place, self._due = game, _whereabouts(game)[0], False

    def tick(self, at_rest: bool) -> None:
        game = self._game
        place, busy = _whereabouts(game)
        self._place, self._due = place, self._due or busy or place != self._place
        if self._due and at_rest and not busy and applies(game):
            self._due = False
            saves.save(game)
