"""Lands: the colours, weather and growth with which a battle's map is built in 3D."""

from engine.content.kind import Kind, document_schema
from engine.content.models.fittings import fittings
from engine.content.schema import Schema, flag, integer, record, reference, rgb
from engine.core.data import Record


def _share(title: str, default: int, hint: str = "") -> Schema:
    return integer(title, default, 0, 100, "%", hint)


SCHEMA = document_schema(
    "Land",
    "A battle that names a land is shown in 3D. The roads, water, slots and base come from its map.",
    seed=integer("Seed", 1, 0, 1_000_000, hint="Another seed scatters everything anew."),
    hills=_share("Hills", 55, "How high the land rises beyond the map."),
    castle=reference("Castle", "model", "It stands at the base.", empty="the built-in one"),
    platform=reference("Platform", "model", "It stands at each slot.", empty="the built-in one"),
    bridges=flag("Bridges", True, "Without them, roads ford the water."),
    shares=record(
        "Growth",
        "How thickly each is scattered. Nothing grows on a road or a slot, or hides one.",
        trees=_share("Trees", 55),
        bushes=_share("Bushes", 45),
        grass=_share("Grass", 60),
        flowers=_share("Flowers", 45),
        rocks=_share("Rocks", 30),
    ),
    trees=record(
        "Kinds of tree",
        "Their parts of the mix.",
        round=_share("Round", 80),
        pine=_share("Pine", 20),
        willow=_share("Willow", 0),
        palm=_share("Palm", 0),
        cactus=_share("Cactus", 0),
        bare=_share("Bare", 0),
    ),
    colors=record(
        "Colours",
        ground=rgb("Ground", "#79ad43"),
        patches=rgb("Patches", "#b2c856", "The lighter parts of the ground."),
        road=rgb("Road", "#dfbd83"),
        water=rgb("Water", "#3aa3c4"),
        leaves=rgb("Leaves", "#4c9a38"),
        other_leaves=rgb("Other leaves", "#93bb3a", "Each tree's colour is somewhere between the two."),
        needles=rgb("Needles", "#2f7a4c", "Of pines and cactuses."),
        wood=rgb("Wood", "#80583a"),
        rock=rgb("Rock", "#a8a79f"),
        grass=rgb("Grass", "#86b944"),
        flowers=rgb("Flowers", "#fff6e0"),
        other_flowers=rgb("Other flowers", "#ff8fb1"),
    ),
    light=record(
        "Light",
        sun=rgb("Sun", "#fff0cf"),
        shade=rgb("Shade", "#8094c4", "The light of the sky, which reaches into shadows."),
        angle=integer("Sun's side", -55, -90, 90, "°", "From the left (−90) to the right (90)."),
        haze=rgb("Haze colour", "#c6e2e6"),
        haze_amount=_share("Haze", 45, "How much the distance fades."),
        vignette=_share("Vignette", 35, "How much the corners darken."),
    ),
    weather=record(
        "Weather",
        wind=_share("Wind", 45),
        clouds=_share("Cloud shadows", 45),
        snow=_share("Snow", 0, "On trees, bushes and rocks."),
        glow=_share("Water's glow", 0, "At 100 it is lava."),
        motes=_share("Motes", 35, "Pollen, leaves, snowflakes or embers in the air."),
        mote=rgb("Motes' colour", "#fff6c8"),
        fall=integer("Motes fall at", 0, -100, 100, "px/s", "Below 0 they rise."),
    ),
)


def _colors(names: str) -> Record:
    """In the order of the schema's colours."""
    fields = SCHEMA["properties"]["colors"]["properties"]
    return {field: f"#{color}" for field, color in zip(fields, names.split(), strict=True)}


THEMES: dict[str, Record] = {
    "meadow": {},
    "autumn": {
        "shares": {"trees": 62, "flowers": 30},
        "colors": _colors(
            "9aa546 d3b857 d9b27e 4793ad d4562a f2b234 4a7446 6d4a34 a8a095 b9ae4c e8772e c8402e"
        ),
        "light": {"sun": "#ffe6bd", "shade": "#8f8cba", "haze": "#f2dcb8", "angle": -65},
        "weather": {"wind": 65, "motes": 45, "mote": "#f29a38", "fall": 14},
    },
    "snow": {
        "hills": 85,
        "shares": {"bushes": 22, "grass": 14, "flowers": 0, "rocks": 45},
        "trees": {"round": 0, "pine": 90, "bare": 10},
        "colors": _colors(
            "d5e3f2 f6faff b5a99f 62b4d8 477f68 6b9678 2e6a5c 66503f 8d97a8 b4b294 ffffff d8484f"
        ),
        "light": {"sun": "#fff6e8", "shade": "#92a8dc", "haze": "#dfeaf8", "vignette": 28},
        "weather": {"wind": 30, "clouds": 30, "snow": 75, "motes": 90, "mote": "#ffffff", "fall": 26},
    },
    "desert": {
        "hills": 65,
        "shares": {"trees": 24, "bushes": 18, "grass": 16, "flowers": 6, "rocks": 65},
        "trees": {"round": 0, "pine": 0, "palm": 55, "cactus": 45},
        "colors": _colors(
            "e0b06a f3d594 b98552 2fb8bd 5e9c3c 9cae48 58955a 977046 c68a5c b9ad5c ffd75e f2647e"
        ),
        "light": {"sun": "#fff2d6", "shade": "#a08fb8", "haze": "#fae4bd", "angle": 50},
        "weather": {"wind": 35, "clouds": 12, "motes": 25, "mote": "#ffe9b8"},
    },
    "swamp": {
        "hills": 25,
        "shares": {"trees": 52, "bushes": 60, "grass": 95, "flowers": 22, "rocks": 18},
        "trees": {"round": 25, "pine": 0, "willow": 55, "bare": 20},
        "colors": _colors(
            "5c8550 8fa04e b39c70 3d7f6c 3d7a4e 86a548 2f6450 55463a 7f8b82 7a9f4a d6f0b0 b784e0"
        ),
        "light": {"sun": "#f0f4cf", "shade": "#7096a8", "haze": "#9dbfa8", "haze_amount": 70, "vignette": 50},
        "weather": {"wind": 25, "clouds": 60, "motes": 55, "mote": "#d8ff7a", "fall": -3},
    },
    "volcanic": {
        "hills": 95,
        "shares": {"trees": 22, "bushes": 12, "grass": 14, "flowers": 10, "rocks": 90},
        "trees": {"round": 0, "pine": 15, "bare": 85},
        "colors": _colors(
            "625a62 8c7870 bf9f84 ff6a1a 7d3a2c a8582e 4a4440 43353a 857c88 8c7550 ffb03a ff5a2a"
        ),
        "light": {"sun": "#ffdcb8", "shade": "#8c7aa8", "haze": "#a8584a", "haze_amount": 60, "vignette": 50},
        "weather": {"wind": 25, "glow": 100, "motes": 60, "mote": "#ff9a3a", "fall": -18},
    },
}
"""Lands to start from, as what differs from the defaults."""

KIND = Kind(
    "land",
    "lands",
    SCHEMA,
    dict,
    compile=lambda data: data | {"fittings": fittings()},
    facts=lambda data: dict(data["shares"]),
)
