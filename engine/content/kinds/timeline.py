"""Timelines: tracks of keys, which make a cinematic."""

from engine.content.kind import Kind, document_schema
from engine.content.schema import (
    Schema,
    choice,
    color,
    coordinate,
    duration,
    flag,
    hidden,
    integer,
    listing,
    record,
    reference,
    rgb,
    shown_if,
    text,
    variants,
)
from engine.content.timeline_checks import check_timeline
from engine.content.vocabulary.fields import EFFECTS, action, outcome, template
from engine.core.data import Record
from engine.scenes.timeline.colors import STEPS
from engine.scenes.timeline.keys import AT

EASES = {
    "linear": "steady",
    "step": "jump at the end",
    "in": "speed up",
    "out": "slow down",
    "in_out": "speed up, then slow down",
    "back": "overshoot",
    "bounce": "bounce",
    "curve": "a curve of its own",
}
_ACROSS, _UP = "(1000|[0-9]{1,3})", "-?[0-9]{1,4}"
_EASE = choice("Easing", EASES, "How it goes from this key to the next.")
_CURVE = text("Curve", "250 100 250 1000", "The handles of a Bézier curve, x1 y1 x2 y2, in thousandths.") | {
    "pattern": f"^{_ACROSS} {_UP} {_ACROSS} {_UP}$",
    "x-expected": "four whole numbers such as 250 100 250 1000, the first and third from 0 to 1000",
}
_EASED = {"ease": _EASE, "curve": shown_if(_CURVE, "ease", "curve")}
_FIXED = flag("Fixed to the screen", hint="The camera does not move it.")


def _lane(title: str, hint: str, summary: str, /, **fields: Schema) -> Schema:
    key = record(f"{title} key", hint, summary, at=duration("Time", 0, low=0), **fields)
    return hidden(listing(title, key, "Keys, in any order."))


def _track(title: str, hint: str, /, **fields: Schema) -> Schema:
    return record(
        title,
        hint,
        title.lower() + "[ {name}]",
        name=text("Name", hint="Optional. It labels the track."),
        **{name: field for name, field in fields.items() if field["type"] != "array"},
        variant=integer("Only in variant", 0, 0, 99, hint="0 plays in every variant."),
        muted=flag("Muted", hint="A muted track is left out, in the game too."),
        **{name: field for name, field in fields.items() if field["type"] == "array"},
    )


_POSITION = _lane("Position", "", "{x}, {y}", x=coordinate("X"), y=coordinate("Y"), **_EASED)
_VISIBILITY = _lane(
    "Visibility",
    "Before its first key, a track is the opposite of what that key says.",
    "visible: {visible}",
    visible=flag("Visible", True),
)
_POSE = _lane(
    "Animation",
    "The animation starts at this key.",
    "{animation}[ frame {frame}]",
    animation=reference("Animation", "animation", scope="sprite", empty="the usual one"),
    frame=integer("Still frame", -1, -1, 99_999, hint="-1 plays the animation."),
    flip=flag("Mirrored"),
)
_WORDS = _lane(
    "Text",
    "It shows until the next key. A key with no text clears it.",
    "{text}",
    text=template("Text"),
    reveal=choice("Arrives", {"whole": "all at once", "typewriter": "typed", "letters": "letter by letter"}),
    every=shown_if(duration("A letter every", 50), "reveal", "typewriter", "letters"),
    flight=shown_if(duration("Each flies for", 400), "reveal", "letters"),
    from_x=shown_if(coordinate("From x", "Counted from where the letter lands."), "reveal", "letters"),
    from_y=shown_if(coordinate("From y") | {"default": -32}, "reveal", "letters"),
    ease=shown_if(_EASE | {"default": "out", "description": "How each letter flies."}, "reveal", "letters"),
    curve=_EASED["curve"],
)
_WIPES = {
    "right": "to the right",
    "left": "to the left",
    "down": "downward",
    "up": "upward",
    **{name: name for name in ("curtains", "bars", "box", "iris", "blinds")},
}
_SIDE = {
    "color": rgb("Side colour", "#3f6fd1", "For the parts whose colour is “side”."),
    "trim": rgb("Trim colour", "#f0c850", "For the parts whose colour is “trim”."),
}
_HEIGHT = integer("Height", 0, -1000, 10_000, "px", "Above the ground.")
_TURNS = 36_000
TRACKS = {
    "sprite": _track(
        "Sprite",
        "A picture that moves and animates. Its pivot stands at its position.",
        sprite=reference("Sprite", "sprite", empty="a placeholder"),
        fixed=_FIXED,
        keys=_POSITION,
        animation=_POSE,
        visibility=_VISIBILITY,
    ),
    "text": _track(
        "Text",
        "Words. The position is their top left, top centre or top right, as they are aligned.",
        themed=flag("Smooth", hint="In the theme's lettering, and over a set at the window's resolution."),
        font=shown_if(reference("Font", "font", empty="the game's font"), "themed", False),
        fade=shown_if(duration("Fades in and out", 0, low=0), "themed"),
        align=choice("Align", {"left": "left", "center": "centre", "right": "right"}),
        wrap=integer("Wrap at", 0, 0, 4096, "px", "0 keeps each line whole."),
        scale=integer("Size", 1, 1, 8, "×"),
        color=color("Colour", 1),
        shadow=flag("Shadow"),
        shadow_color=shown_if(color("Shadow colour"), "shadow"),
        fixed=_FIXED | {"default": True},
        keys=_WORDS,
        position=_POSITION,
        visibility=_VISIBILITY,
    ),
    "map": _track(
        "Backdrop",
        "A map's tiles and pictures, without its actors.",
        keys=_lane(
            "Map",
            "It shows until the next key.",
            "{map}",
            map=reference("Map", "map", empty="none"),
            background=flag("With its background", True),
        ),
    ),
    "camera": _track("Camera", "The top left of the screen. Several cameras add up.", keys=_POSITION),
    "set": _track(
        "3D set",
        "A map built in a land, behind all other tracks.",
        keys=_lane(
            "Set",
            "It shows until the next key.",
            "{map}[ in {land}]",
            map=reference("Map", "map", empty="none"),
            land=reference("Land", "land", empty="none"),
            castle=reference("Castle", "model", "It stands at the map's base.", empty="the land's"),
            still=flag(
                "For a still camera",
                hint="Drawn as a battle is: much faster with no GPU, but models are never behind its trees.",
            ),
            **_SIDE,
        ),
    ),
    "model": _track(
        "Model",
        "A model on the set. It faces the way it goes and walks in step, unless keys say otherwise.",
        model=reference("Model", "model", empty="none"),
        **_SIDE,
        keys=_lane(
            "Position",
            "On the map.",
            "{x}, {y}",
            x=coordinate("X"),
            y=coordinate("Y"),
            height=_HEIGHT,
            **_EASED,
        ),
        facing=_lane(
            "Facing",
            "With no keys, it faces the way it goes.",
            "{facing}",
            facing=integer("Facing", 0, -_TURNS, _TURNS, "°", "0 is down the map, and 90 to its right."),
            **_EASED,
        ),
        animation=_lane(
            "Animation",
            "The animation starts at this key.",
            "play[ {animation}]",
            animation=text("Animation", hint="Such as idle, walk, fight, stun or die. Empty walks or idles."),
        ),
        size=_lane("Size", "", "{size}", size=integer("Size", 100, 0, 1000, "%"), **_EASED),
        visibility=_VISIBILITY,
    ),
    "camera3d": _track(
        "3D camera",
        "Looks at a point of the set. With none, the whole map shows.",
        keys=_lane(
            "View",
            "",
            "{x}, {y} from {distance}",
            x=coordinate("Target x"),
            y=coordinate("Target y"),
            height=_HEIGHT,
            distance=integer("Distance", 400, 10, 20_000, "px"),
            pitch=integer("Pitch", 30, 1, 89, "°", "Down from the level."),
            yaw=integer("Yaw", 0, -_TURNS, _TURNS, "°", "Round the target. At 0 it looks up the map."),
            lens=integer("Lens", 36, 5, 120, "°", "Across the picture's diagonal."),
            **_EASED,
        ),
    ),
    "wipe": _track(
        "Wipe",
        "Covers the tracks before it with a colour.",
        color=color("Colour"),
        keys=_lane(
            "Wipe",
            "",
            "{cover} {style}",
            cover=integer("Covered", 0, 0, 100, "%"),
            style=choice("Shape", _WIPES, "From this key to the next."),
            **_EASED,
        ),
    ),
    "fade": _track(
        "Fade",
        "Fades the whole picture, full-colour art included.",
        palette=reference("To", "palette", empty="black"),
        keys=_lane(
            "Fade",
            "",
            "step {step}",
            step=integer("Step", 0, 0, STEPS, hint=f"0 is not faded, and {STEPS} is all the way."),
            **_EASED,
        ),
    ),
    "cycle": _track(
        "Colour cycle",
        "Rotates a range of the palette.",
        keys=_lane(
            "Cycle",
            "It turns from this key to the next.",
            "colours {first} to {last}",
            on=flag("Turning", True),
            first=shown_if(integer("First colour", 1, 1, 255), "on"),
            last=shown_if(integer("Last colour", 2, 1, 255), "on"),
            ms=shown_if(duration("Step every", 120), "on"),
            reverse=shown_if(flag("Backwards"), "on"),
        ),
    ),
    "music": _track(
        "Music",
        "Changes the music, which plays on after the timeline.",
        keys=_lane(
            "Music",
            "",
            "{music}",
            music=reference("Music", "music", empty="silence"),
            fade=duration("Fade", 0, low=0),
        ),
    ),
    "sound": _track(
        "Sounds", "Plays sounds.", keys=_lane("Sound", "", "{sound}", sound=reference("Sound", "sound"))
    ),
    "effects": _track(
        "Effects",
        "Changes the game. Each key happens once, whether it is played or skipped.",
        keys=_lane("Effects", "", "{do}", do=EFFECTS),
    ),
    "hold": _track(
        "Hold",
        "Stops the clock until the player presses a key.",
        keys=_lane("Hold", "", "hold[ for {action}]", action=action("Until", "", empty="any action")),
    ),
    "timeline": _track(
        "Timeline",
        "Plays other timelines inside this one.",
        keys=_lane(
            "Timeline",
            "It plays to its end, or to the next key.",
            "{timeline}",
            timeline=reference("Timeline", "timeline", empty="none"),
            x=coordinate("Offset x"),
            y=coordinate("Offset y"),
        ),
    ),
}
TRACK = variants("Track", TRACKS)
LANES = {
    name: [lane for lane, field in track["properties"].items() if field["type"] == "array"]
    for name, track in TRACKS.items()
}
"""The fields of each type of track that are lists of keys. The first is always `keys`."""
SCHEMA = document_schema(
    "Timeline",
    "A cinematic. It is a scene of its own, a cut-scene that a rule plays, or part of another timeline.",
    length=duration("Length", 3000),
    background=color("Background"),
    variants=integer("Variants", 1, 1, 99, hint="Each time it plays, one is picked by a seeded roll."),
    skippable=flag("Can be skipped", True),
    skip=shown_if(action("Skipped by", "", empty="Confirm or Back"), "skippable"),
    click_skips=shown_if(flag("A click skips it too"), "skippable"),
    outcome=outcome("Ends with"),
    tracks=hidden(listing("Tracks", TRACK, "From the back to the front.", high=2000)),
)


def _compile(data: Record) -> Record:
    tracks = [
        track | {lane: sorted(track[lane], key=AT) for lane in LANES[track["type"]]}
        for track in data["tracks"]
    ]
    return data | {"tracks": tracks}


def _facts(data: Record) -> Record:
    keys = sum(len(track[lane]) for track in data["tracks"] for lane in LANES[track["type"]])
    return {
        "length": data["length"],
        "tracks": len(data["tracks"]),
        "keys": keys,
        "variants": data["variants"],
    }


KIND = Kind("timeline", "timelines", SCHEMA, dict, check=check_timeline, compile=_compile, facts=_facts)
