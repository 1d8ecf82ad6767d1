"""What sets a rule off."""

from engine.content.schema import choice, duration, flag, integer, record, reference, variants
from engine.content.vocabulary.fields import action, for_actors, variable, who

PLAYER = choice(
    "By",
    {"own": "its player", "1": "player 1", "2": "player 2"},
    "“Its player” is the one who moves this actor, or either if nobody does.",
)

TRIGGER = variants(
    "When",
    {
        "touch": for_actors(
            record(
                "Touched",
                "This actor's hit box meets another's.",
                "when[ever{repeat}] touched by {who}",
                who=who("By"),
                repeat=flag("Keep firing", hint="Fire on every tick of a touch, not only the first."),
            )
        ),
        "use": for_actors(
            record(
                "Used",
                "A player next to this actor presses an action, as to open or talk. The nearest one answers.",
                "when the player uses it with {action}",
                action=action(),
                reach=integer("Reach", 6, 0, 1000, "px", "How far ahead of the player it may be."),
            )
        ),
        "enter": record(
            "Area entered",
            "The middle of an actor comes into an area drawn on the map.",
            "when {who} enters {area}",
            who=who("Who", roles=("self",)),
            area=reference("Area", "area", scope="map"),
        ),
        "press": record(
            "Action pressed",
            "The player presses, holds or releases one of the game's actions.",
            "when {action} is {how}[ by {player}]",
            action=action(),
            how=choice("Is", {"press": "pressed", "hold": "held", "release": "released"}),
            player=PLAYER,
        ),
        "timer": record(
            "Timer",
            "Time passes, counted from the start of the actor, state, map or game that has the rule.",
            "every {ms}",
            ms=duration("Every", 1000),
        ),
        "change": record(
            "Variable changes", "A variable gets a new value.", "when {variable} changes", variable=variable()
        ),
        "start": record("Start", "The actor appears, or the state, map or game starts.", "at the start"),
        "message": record(
            "Message",
            "A rule sends this message. The map and the game hear every one.",
            "when told “{message}”",
            message=reference("Message", "message"),
        ),
        "hit": for_actors(
            record(
                "Attack hits",
                "The attack box of this actor's frame meets another.",
                "when its attack hits {who}",
                who=who("Hits", "anyone"),
            )
        ),
        "hurt": for_actors(record("Hurt", "This actor loses health.", "when hurt")),
        "defeat": for_actors(record("Defeated", "This actor's health runs out.", "when defeated")),
        "jump": for_actors(
            record(
                "Jumps", "The player makes this actor jump, from the ground or in the air.", "when it jumps"
            )
        ),
        "bump": for_actors(
            record("Bumps", "This actor runs into a wall or something solid, or lands.", "when it bumps")
        ),
        "finish": for_actors(
            record(
                "Animation ends",
                "An animation that does not loop has played through.",
                "when its animation ends",
            )
        ),
    },
)
