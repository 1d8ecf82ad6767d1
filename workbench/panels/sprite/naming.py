"""The names of the animations that actors play by themselves."""

from difflib import get_close_matches

from engine.content.vocabulary.stories import FACINGS

_DOING = {
    "idle": "standing",
    "walk": "moving",
    "jump": "rising through the air",
    "fall": "falling",
    "climb": "on a ladder",
    "hurt": "just hit",
}
_WAYS = ("down", "up", "right", "left")
USUAL = {name: f"when {doing}" for name, doing in _DOING.items()} | {
    f"{name}_{way}": f"when {doing}, facing {way}" for name, doing in _DOING.items() for way in _WAYS
}
USUAL |= {
    f"{name}_{way}": f"when {_DOING[name]} in a story, facing {words}"
    for name in ("idle", "walk")
    for way, words in FACINGS.items()
}
"""When each of them plays."""


def when_played(name: str) -> str:
    if name in USUAL:
        return f"Plays {USUAL[name]}."
    base, _, way = name.rpartition("_")
    asked = f"Plays when a rule or state asks for “{base}”, facing {way}." if base and way in _WAYS else ""
    near = get_close_matches(name.lower(), USUAL, 1, 0.85)
    return (asked or "Plays when a rule or state asks for it.") + "".join(
        f" Name it “{each}” to have it play {USUAL[each]}." for each in near
    )
