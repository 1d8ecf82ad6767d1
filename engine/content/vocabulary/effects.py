"""What a rule may do."""

from engine.content.schema import (
    add_variants,
    choice,
    color,
    duration,
    flag,
    integer,
    listing,
    record,
    reference,
    shown_if,
)
from engine.content.vocabulary.fields import (
    ARGUMENTS,
    CONDITIONS,
    EFFECT,
    EFFECTS,
    SIDES,
    amount,
    direction,
    item,
    layer,
    outcome,
    owner,
    speed,
    target,
    tile,
    value,
    variable,
    who,
)

_X, _Y = amount("Offset x", 0, unit="px"), amount("Offset y", 0, unit="px")
_REWIND = flag("Undo progress", hint="Variables, items and what maps remember go back to how they were then.")
ARC = integer(
    "Arc height",
    0,
    0,
    2000,
    "px",
    "A shot with a Gravity part is thrown this high, and comes down on its target if the speed allows.",
)
ENTRANCE = reference("Entrance", "entrance", scope="map", empty="the player's own place")

_VARIABLES_AND_ITEMS = {
    "add": record(
        "Add to a variable",
        "A negative amount takes away.",
        "add {amount} to {variable}[ of {who}]",
        variable=variable(holds="number"),
        who=owner(),
        amount=amount("Amount", 1),
    ),
    "subtract": record(
        "Subtract from a variable",
        "As in paying a price.",
        "take {amount} from {variable}[ of {who}]",
        variable=variable(holds="number"),
        who=owner(),
        amount=amount("Amount", 1),
    ),
    "set": record(
        "Set a variable",
        "Give a variable a new value.",
        "set {variable}[ of {who}] to {value}",
        variable=variable(),
        who=owner(),
        value=value("To"),
    ),
    "give": record(
        "Give an item",
        "Put it in the inventory.",
        "give [{count} ]{item}",
        item=item(),
        count=amount("How many", 1),
    ),
    "take": record(
        "Take an item",
        "Take it from the inventory.",
        "take [{count} ]{item}",
        item=item(),
        count=amount("How many", 1),
    ),
    "equip": record(
        "Equip an item",
        "Put an item of the inventory in the slot that its table names, or take it out.",
        "{how} {item}",
        item=item(),
        how=choice("How", {"on": "equip", "off": "unequip", "toggle": "equip or unequip"}),
    ),
    "use": record(
        "Use an item", "Run the effects that its table gives it.", "use {item}", item=item(default="this")
    ),
}

_ACTORS = {
    "remove": record("Remove", "Take actors off the map.", "remove {who}", who=target()),
    "spawn": record(
        "Spawn",
        "Put a new actor on the map.",
        "spawn {actor} at {at}",
        actor=reference("Actor", "actor"),
        at=target("At"),
        x=_X,
        y=_Y,
        limit=integer("At most", 0, 0, 10_000, hint="How many of them may be alive at once. 0 is any."),
    ),
    "spawn_at": record(
        "Spawn at an entrance",
        "Put a new actor at an entrance of this map.",
        "spawn {actor} at {entrance}",
        actor=reference("Actor", "actor"),
        entrance=reference("At", "entrance", scope="map"),
    ),
    "state": record(
        "Change state",
        "Put an actor in one of its named states.",
        "make {who} {state}",
        who=target(),
        state=reference("State", "state", scope="actor"),
    ),
    "send": record(
        "Send a message",
        "Sets off the “Message” rules of some actors, the map and the game.",
        "tell {who} “{message}”",
        message=reference("Message", "message"),
        who=target("To", "anyone"),
    ),
    "shoot": record(
        "Shoot",
        "Send an actor flying from the middle of another. It vanishes at a wall.",
        "shoot {actor} {aim}[ turned {turn}][, in an arc of {arc}]",
        actor=reference("Shot", "actor"),
        who=target("From"),
        aim=direction("Aim"),
        turn=amount("Turned by", 0, "Clockwise.", "°"),
        speed=speed(200),
        arc=ARC,
    ),
    "move": record(
        "Move",
        "An actor walks some way by itself. Walls stop it.",
        "move {who} {distance} {way}",
        who=target(),
        way=direction(),
        distance=amount("Distance", 16, unit="px"),
        speed=speed(60),
        wait=flag("Wait for it", True),
    ),
    "push": record(
        "Push",
        "Knock an actor back. It keeps facing as it was.",
        "push {who} {distance} {way}",
        who=target(default="other"),
        way=direction(default="away"),
        distance=amount("Distance", 16, unit="px"),
        speed=speed(180),
    ),
    "face": record(
        "Face", "Turn an actor.", "turn {who} {way}", who=target(), way=direction(default="player")
    ),
    "bounce": record(
        "Bounce",
        "Throw an actor that has gravity upward.",
        "bounce {who} {height} up",
        who=target(default="other"),
        height=integer("Height", 32, 1, 2000, "px"),
    ),
    "hurt": record(
        "Hurt",
        "Take health from actors that have the Health part.",
        "hurt {who} by {amount}",
        who=target(default="other"),
        amount=amount("Damage", 1),
        knockback=integer("Knockback", 0, 0, 1000, "px"),
    ),
    "heal": record(
        "Heal",
        "Give health back, up to the full amount.",
        "heal {who} by {amount}",
        who=target(default="other"),
        amount=amount("Amount", 1),
    ),
    "shield": record(
        "Make safe",
        "An actor blinks, and cannot be hurt.",
        "keep {who} safe for {ms}",
        who=target(),
        ms=duration("For", 500),
    ),
    "animate": record(
        "Play an animation",
        "One that loops keeps playing. After one that does not, the actor goes back to its usual ones.",
        "play {animation}[ on {who}]",
        who=target(),
        animation=reference("Animation", "animation", scope="sprite", empty="the usual animations"),
        still=flag("Stand still", hint="The actor does not move itself meanwhile."),
        wait=flag("Wait for it"),
    ),
}

_PLACES = {
    "tile": record(
        "Change tiles",
        "The tile under an actor, or every tile of an area. Walls change with it.",
        "put {tile} on {layer}[ in {area}]",
        layer=layer(),
        tile=tile(),
        area=reference("In area", "area", scope="map", empty="under an actor"),
        who=shown_if(target("Under"), "area", ""),
        ahead=shown_if(integer("Ahead", 0, -100, 100, "tiles"), "area", ""),
    ),
    "teleport": record(
        "Teleport",
        "Move actors to an entrance of this map.",
        "teleport {who} to {entrance}",
        who=target(default="player"),
        entrance=reference("To", "entrance", scope="map", empty="where it started"),
    ),
    "go": record(
        "Go to a map",
        "Warp to another map at the end of this tick.",
        "go to {map}[ at {entrance}]",
        map=reference("Map", "map"),
        entrance=ENTRANCE,
    ),
    "checkpoint": record("Set the checkpoint", "Here, where the player is.", "set the checkpoint"),
    "respawn": record(
        "Return to the checkpoint", "With none, the map restarts.", "return to the checkpoint", rewind=_REWIND
    ),
    "restart_map": record("Restart the map", "As it was on the way in.", "restart the map", rewind=_REWIND),
    "restart_game": record("Restart the game", "Everything starts afresh.", "restart the game"),
    "finish": record(
        "Finish the scene",
        "End it with an outcome, at the end of this tick. The flow says what follows.",
        "finish with “{outcome}”",
        outcome=outcome(),
    ),
    "save": record("Save the game", "Here and now, as this game's autosave.", "save the game"),
    "continue": record(
        "Continue the saved game", "The newest. With none, nothing happens.", "continue the saved game"
    ),
    "save_page": record("Open the Save page", "The player picks a slot to save in.", "open the Save page"),
    "load_page": record("Open the Load page", "The player picks a saved game.", "open the Load page"),
    "join": record(
        "Open “Play together”", "The player pastes an invite link, to join a room.", "open “Play together”"
    ),
    "erase_save": record(
        "Erase the saved game",
        "Its autosave, as when the game is won. The player's slots stay.",
        "erase the saved game",
        stars=flag("Best stars too", hint="Otherwise they are kept, and so is what “When won” has set."),
    ),
    "options": record(
        "Open the options", "The player's menu of video, audio and controls.", "open the options"
    ),
    "quit": record("Quit the game", "It closes the window, or in play mode stops playing.", "quit the game"),
    "cutscene": record(
        "Play a cut-scene",
        "The scene stands still while a timeline plays. The effects after this one follow when it is over.",
        "play the cut-scene {timeline}",
        timeline=reference("Timeline", "timeline"),
        over=flag("Over the scene", hint="The scene shows in place of the timeline's background."),
    ),
    "open": record(
        "Open a screen", "A menu, a shop or a message.", "open {screen}", screen=reference("Screen", "screen")
    ),
    "close": record("Close the screen", "The one on top.", "close the screen"),
}

_SHOW = {
    "sound": record("Play a sound", "", "sound {sound}", sound=reference("Sound", "sound")),
    "music": record(
        "Play music",
        "It takes over from what was playing. Music that is playing already goes on.",
        "music {music}[, fading for {fade}]",
        music=reference("Music", "music", empty="silence"),
        fade=duration("Fade", 0, "The old music fades out while the new fades in.", low=0),
    ),
    "shake": record(
        "Shake the screen",
        "",
        "shake for {ms}",
        ms=duration("For", 250),
        strength=integer("Strength", 3, 1, 64, "px"),
    ),
    "flash": record(
        "Flash the screen",
        "It fades from a colour.",
        "flash for {ms}",
        color=color("Colour", 1),
        ms=duration("For", 200),
    ),
    "tint": record(
        "Tint an actor",
        "Mix a colour into its picture. It is only seen.",
        "tint {who} {strength} with colour {color}[ for {ms}]",
        who=target(),
        color=color("Colour", 1),
        strength=integer("Strength", 50, 0, 100, "%", "100 is a flat colour, and 0 takes a tint away."),
        ms=duration("For", 0, "0 lasts until the next such tint, or the end of the map.", low=0),
    ),
    "particles": record(
        "Emit particles",
        "A burst that is only seen. It touches nothing.",
        "burst {count} particles at {at}",
        at=target("At"),
        count=integer("How many", 12, 1, 500),
        color=color("Colour", 1),
        size=integer("Size", 2, 1, 16, "px"),
        sprite=reference("Or a sprite", "sprite", empty="squares"),
        speed=speed(60),
        way=choice("Toward", {"all": "all round", **SIDES}),
        gravity=integer("Gravity", 0, -5000, 5000, "px/s²"),
        ms=integer("Last for", 400, 1, 10_000, "ms"),
    ),
}

_ORDER = {
    "wait": record(
        "Wait",
        "The effects after it follow later. The rule does not fire again meanwhile.",
        "wait {ms}",
        ms=amount("For", 500, unit="ms"),
    ),
    "until": record(
        "Wait until",
        "The effects after it follow once these hold.",
        "wait until {if}",
        if_=CONDITIONS | {"title": "Until"},
    ),
    "if": record(
        "If, else",
        "Do one thing or another.",
        "(if {if}: {do}[; or else {else}])",
        if_=CONDITIONS,
        do=EFFECTS,
        else_=EFFECTS | {"title": "Else"},
    ),
    "repeat": record(
        "Repeat", "Do these several times.", "{times} times ({do})", times=amount("Times", 3), do=EFFECTS
    ),
    "while": record(
        "Repeat while",
        "Do these again and again while the conditions hold. Put a wait among them.",
        "(while {if}: {do})",
        if_=CONDITIONS | {"title": "While", "x-empty": "it lasts"},
        do=EFFECTS,
    ),
    "each": record(
        "For each actor",
        "Do these once for each, as “the other”.",
        "for each of {who} ({do})",
        who=who("Each", "anyone", roles=("linked",)),
        do=EFFECTS,
    ),
    "choose": record(
        "Choose at random",
        "Do one of several things, by a seeded roll.",
        "one of ({options})",
        options=listing(
            "Options",
            record(
                "Option",
                "",
                "{do}",
                weight=integer("Weight", 1, 0, 10_000, hint="2 is twice as likely as 1."),
                do=EFFECTS,
            ),
        )
        | {"x-joiner": " / "},
    ),
    "call": record(
        "Run a rule group",
        "Do a group's effects, with values for its parameters.",
        "run {group}[ with {arguments}]",
        group=reference("Group", "group"),
        arguments=ARGUMENTS,
    ),
    "stop": record("Stop this rule", "Nothing after it happens.", "stop"),
}

add_variants(EFFECT, _VARIABLES_AND_ITEMS | _ACTORS | _PLACES | _SHOW | _ORDER)
