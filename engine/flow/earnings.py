"""What belongs to the player rather than to one game: best stars, and the variables that winning has set."""

from collections.abc import Iterable

from engine.core.context import Context
from engine.core.data import Record
from engine.saves.migration import exactly
from engine.saves.renames import record_of
from engine.saves.shape import VERSION


def _put(game: Context, **parts: Record) -> None:
    blank = {"version": VERSION, "renames": record_of(game.pack), "stars": {}, "variables": {}}
    game.earned = (game.earned or blank) | parts
    game.filing.append(("earn", game.earned))


def best_stars(game: Context) -> Record:
    """By side and battle, then "normal" or "hard". Those of content that has gone are kept too."""
    return game.earned["stars"] if game.earned else {}


def _variables(game: Context) -> Record:
    return game.earned["variables"] if game.earned else {}


def better(one: Record, other: Record) -> Record:
    """The best of two tables of stars."""
    both = one.keys() & other.keys()
    best = {key: (better if isinstance(one[key], dict) else max)(one[key], other[key]) for key in both}
    return one | other | best


def earn_stars(game: Context, side: str, battle: str, hard: bool, count: int) -> None:
    """Keep a win, unless an earlier one was as good."""
    stars = better(best_stars(game), {side: {battle: {"hard" if hard else "normal": count}}})
    if stars != best_stars(game):
        _put(game, stars=stars)


def _owed(game: Context) -> Record:
    return game.earned.get("owed", {}) if game.earned else {}


def owe(game: Context, battle: str) -> None:
    """Note a win, so that its effects run even if the game is closed on the victory screen."""
    _put(game, owed=_owed(game) | {battle: True})


def collect(game: Context, battles: Iterable[str]) -> set[str]:
    """Those of them whose effects are owed, which from now on they are not."""
    if due := _owed(game).keys() & set(battles):
        _put(game, owed={name: True for name in _owed(game) if name not in due})
    return due


def keep_variables(game: Context, more: Iterable[str] = ()) -> None:
    """Note the values of those that last, which from now on include `more`."""
    old = _variables(game)
    new = old | {name: game.variables[name] for name in (*old, *more) if name in game.variables}
    if new != old:
        _put(game, variables=new)


def bring_variables(game: Context) -> None:
    """Into a game that has just been started or loaded."""
    kept = _variables(game)
    for each in (each for each in game.pack.game["variables"] if each["name"] in kept):
        if (value := exactly(kept[each["name"]], each["holds"])) is not None:
            game.variables[each["name"]] = value


def forfeit(game: Context) -> None:
    game.earned = None
    game.filing.append(("forfeit", None))
