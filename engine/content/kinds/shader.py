"""A game's own shader presets, and the video settings that a game starts with."""

from engine.content.kind import Kind, document_schema
from engine.content.schema import Schema, choice, flag, integer, record, reference, shown_if
from engine.graphics.looks import BUILT_IN, PATTERNS, Look

FAMILIES = {"full": "Full CRT", "light": "Light"}
_PLAIN = Look()


def _amounts(high: int = 100, /, **fields: tuple[str, str]) -> dict[str, Schema]:
    return {
        name: integer(title, getattr(_PLAIN, name), 0, high, "%", hint)
        for name, (title, hint) in fields.items()
    }


_FULL_ONLY = _amounts(200, saturation=("Saturation", "0 is black and white.")) | _amounts(
    beam=("Beam swell", "How much thicker bright lines are than dark ones."),
    glow=("Glow", "Light that spreads through the glass."),
    fringe=("Colour fringe", "How far red and blue miss green."),
    bleed=("Colour bleed", "Colour smears sideways, as over a composite cable."),
    rainbow=("Rainbows", "Fine detail turns to false colour, as in NTSC."),
    noise=("Noise", "Moving grain."),
    flicker=("Flicker", "Unsteady brightness."),
    roll=("Rolling bar", "A bright band that drifts down."),
    wobble=("Wobble", "Lines sway from side to side."),
)

SCHEMA = document_schema(
    "Shader preset",
    "A look that players can choose. It replaces a built-in preset of the same family and name.",
    family=choice(
        "Family", FAMILIES, "The light family is fast without a graphics card, and has fewer effects."
    ),
    pattern=choice("Mask pattern", PATTERNS, "How the phosphors are laid out."),
    **_amounts(
        softness=("Softness", "How much each pixel blends into the next."),
        scanlines=("Scanlines", "How dark the gaps between lines are."),
        mask=("Mask", "How strongly the red, green and blue phosphors show."),
        curvature=("Curvature", "How far the glass bulges."),
        corners=("Corners", "How round the corners are."),
        vignette=("Vignette", "How much the edges darken."),
    ),
    **_amounts(200, brightness=("Brightness", "Raise it to make up for scanlines and the mask.")),
    **{name: shown_if(field, "family", "full") for name, field in _FULL_ONLY.items()},
)

KIND = Kind(
    "shader",
    "shaders",
    SCHEMA,
    dict,
    compile=lambda data: {name: value for name, value in data.items() if name != "format"},
    facts=lambda data: {"family": data["family"]},
)

_LOOKS = {
    f"{family} {name}": f"{FAMILIES[family]}: {name}"
    for family in ("light", "full")
    for name in BUILT_IN[family]
}
VIDEO = record(
    "Video",
    "What a player starts with, until they choose otherwise.",
    shaders=flag("Shaders", hint="Whether the game starts looking like a tube."),
    own=reference("Own preset", "shader", "A look that you have made.", empty="a built-in one"),
    built_in=shown_if(choice("Built-in preset", _LOOKS, "The look, while shaders are on."), "own", ""),
    supersampling=choice(
        "Supersampling",
        {"off": "Off", "3x": "3×", "6x": "6×", "9x": "9×"},
        "Draws larger and then shrinks, for even lines at any size. It wants a graphics card.",
    ),
    aspect=choice("Shape", {"square": "Square pixels", "4:3": "4:3"}, "4:3 is the shape of an old monitor."),
    integer_scale=flag(
        "Integer scale", True, "Enlarge only by whole numbers, with black around the picture."
    ),
    filter=choice("Filter", {"nearest": "Nearest", "linear": "Linear"}, "Sharp pixels, or blended ones."),
    zoom=integer("Window zoom", 0, 0, 8, "×", "0 suits the window to the player's desktop."),
    fullscreen=flag("Fullscreen"),
    vsync=flag("Vsync", True, "Wait for the monitor, so that the picture does not tear."),
)
