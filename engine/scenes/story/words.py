"""The words of rules inside the story's core. What takes time, or is the host's to do, becomes a cue."""

from typing import TYPE_CHECKING, Any

from engine.core.data import Record
from engine.rules.script import Call, Enter, Script, Step, Stop, Test, Words
from engine.rules.words import SHARED
from engine.scenes.story.state import PLAYER, Dealing

if TYPE_CHECKING:
    from engine.scenes.story.world import World

WORDS = Words(SHARED)
CUES = (
    *("sound", "music", "shake", "flash", "cutscene", "open", "close", "background", "enter", "leave"),
    *("save", "continue", "save_page", "load_page", "erase_save", "restart_game", "options", "join", "quit"),
)
_SIDES = {"right": "se", "down": "sw", "left": "nw", "up": "ne"}


def _cue(clause: Record, script: Script) -> Step:
    return lambda call: call.stage.cues.append(clause)


for _name in CUES:
    WORDS.effect(_name)(_cue)


@WORDS.effect("set")
def _set(clause: Record, script: Script) -> Step:
    """It does not look at the old value, so a `Watch` sees no read."""
    name, get = clause["variable"], script.value(clause["value"])
    return lambda call: call.game.set(name, get(call)) if name in call.game.variables else None


@WORDS.effect("wait")
def _wait(clause: Record, script: Script) -> Step:
    ms = script.number(clause["ms"])
    return lambda call: call.stage.cues.append({"type": "wait", "ms": max(0, int(ms(call)))})


@WORDS.effect("until")
def _until(clause: Record, script: Script) -> Step:
    return lambda call: None if script.holds(clause["if"], call) else Stop()


@WORDS.effect("talk")
def _talk(clause: Record, script: Script) -> Step:
    def step(call: "Call[World]") -> None:
        world = call.stage
        dealing = Dealing(world.site.name, PLAYER, f"{clause['dialogue']}/{clause['node']}")
        if dealing != world.dealing and dealing not in world.checkpoints:
            world.checkpoints = world.checkpoints | {dealing: ()}

    return step


@WORDS.effect("send")
def _send(clause: Record, script: Script) -> Step:
    return lambda call: call.stage.messages.append(clause["message"])


@WORDS.effect("walk")
@WORDS.effect("teleport")
def _walk(clause: Record, script: Script) -> Step:
    def step(call: "Call[World]") -> None:
        world = call.stage
        if (who := world.meant(clause["who"], call.me)) is not None:
            world.send_to(who, clause["entrance"], clause.get("at_once", True))

    return step


@WORDS.effect("turn")
@WORDS.effect("face")
def _turn(clause: Record, script: Script) -> Step:
    way: str = _SIDES.get(clause["way"]) or clause["way"]

    def step(call: "Call[World]") -> None:
        world = call.stage
        if (who := world.meant(clause["who"], call.me)) is None:
            return
        if way in _SIDES.values():
            world.turn(who, way)
        elif (other := world.meant(way, call.me)) is not None:
            world.turn_to(who, other)

    return step


# With dice supplied, these two ask only about what can differ, so that a search can branch on every answer.


@WORDS.condition("chance")
def _chance(clause: Record, script: Script) -> Test:
    percent, seeded = script.number(clause["percent"]), SHARED.makers["condition", "chance"](clause, script)

    def test(call: Call[Any]) -> bool:
        if (dice := call.stage.game.dice) is None:
            return bool(seeded(call))
        return (odds := percent(call) * 10_000) > 0 and (odds > 999_999 or dice(2) == 0)

    return test


@WORDS.effect("choose")
def _choose(clause: Record, script: Script) -> Step:
    seeded: Step = SHARED.makers["effect", "choose"](clause, script)
    possible = [number for number, option in enumerate(clause["options"]) if option["weight"]]

    def step(call: Call[Any]) -> Any:
        if call.stage.game.dice is None or not possible:
            return seeded(call)
        return Enter(("options", possible[int(call.game.roll(1, len(possible))[0])], "do"))

    return step
