"""A player's place in a story as plain data that names things, and so outlives edits where it can.

Variables, items and counts are not in it: they are the game's, and are saved with it.
"""

from engine.core.data import Record
from engine.dialogue.machine import Cursor, Turn
from engine.dialogue.program import Program
from engine.scenes.story.core import Story
from engine.scenes.story.state import Dealing, Player, Pose, Room

FACINGS = "se", "sw", "nw", "ne"


def _stops(node: Record, innermost: bool) -> list[tuple[int, list[str]]]:
    """The steps at which a cursor can stand, each with the names that it is known by."""
    steps = enumerate(node["steps"])
    if not innermost:
        return [(number + 1, [str(step[1])]) for number, step in steps if step[0] == "detour"]
    return [
        (number, [step[1]] if step[0] == "line" else [gate["key"] for gate in step[1]])
        for number, step in steps
        if step[0] in ("line", "options")
    ]


def anchored(program: Program, cursor: Cursor) -> list[Record]:
    """For each detour, its node by title, and its step by line keys, by the line before, and by count."""
    frames = []
    for depth, (file, number, at) in enumerate(cursor, 1):
        node = program.node((file, number))
        stops = _stops(node, depth == len(cursor))
        count = [step for step, _ in stops].index(at)
        after = stops[count - 1][1] if count else []
        frames.append(
            {"file": file, "node": node["title"], "keys": stops[count][1], "after": after, "count": count}
        )
    return frames


def _frame(program: Program, frame: Record, innermost: bool) -> tuple[str, int, int] | None:
    homes = program.find(frame["node"], frame["file"])
    homes = homes + [program.homes[key] for key in frame["keys"] if innermost and key in program.homes]
    nodes = [(home, stops) for home in homes if (stops := _stops(program.node(home), innermost))]
    for field, onward in (("keys", 0), ("after", 1)):
        for home, stops in nodes:
            found = [
                n + onward for n, (_, keys) in enumerate(stops) if not set(keys).isdisjoint(frame[field])
            ]
            if found:
                return *home, stops[min(min(found, key=lambda n: abs(n - frame["count"])), len(stops) - 1)][0]
    return next(((*home, stops[min(frame["count"], len(stops) - 1)][0]) for home, stops in nodes), None)


def cursor_of(program: Program, frames: list[Record]) -> Cursor:
    """Empty if the node that it stood in has gone. A detour whose origin has gone does not return."""
    found = [_frame(program, each, each is frames[-1]) for each in frames]
    return tuple(each for each in found if each) if found and found[-1] else ()


def written(story: Story, player: Player) -> Record:
    """An open conversation is the last of the `talks`."""
    talks = player.checkpoints | ({player.dealing: player.turn.cursor} if player.dealing else {})
    return {
        "map": player.map,
        "cell": list(player.cell),
        "facing": player.facing,
        "poses": [
            {"map": name, "figure": figure, "cell": list(pose.cell), "facing": pose.facing}
            for (name, figure), pose in sorted(player.poses.items())
        ],
        "talks": [each._asdict() | {"at": anchored(story.program, cursor)} for each, cursor in talks.items()],
        "talking": player.dealing is not None,
    }


def _pose(known: Record) -> Pose:
    return Pose((known["cell"][0], known["cell"][1]), known["facing"] if known["facing"] in FACINGS else "se")


def recalled(story: Story, known: Record, player: Player, room: Room) -> Player:
    """`player` put back where `written` found one. What has gone is dropped, and the walled in are freed."""
    maps = story.pack["map"]
    poses = {}
    for each in known["poses"]:
        if each["map"] in maps and each["figure"] in (site := story.site(each["map"])).figures:
            pose, bare = _pose(each), site.ground(tuple(site.figures), ())
            poses[each["map"], each["figure"]] = Pose(bare.nearest_free(pose.cell), pose.facing)
    checkpoints, dealing = {}, None
    for each in known["talks"]:
        dealing = Dealing(each["map"], each["figure"], each["name"])
        if story.interaction_of(dealing) and (cursor := cursor_of(story.program, each["at"])):
            checkpoints[dealing] = cursor
    player = player._replace(poses=poses, checkpoints=checkpoints, dealing=None, turn=Turn())
    if known["map"] in maps:
        player = player._replace(map=known["map"], **_pose(known)._asdict())
    player = player._replace(cell=story.ground(player, room).nearest_free(player.cell))
    if known["talking"] and dealing in checkpoints and dealing.map == player.map:
        turn = story.turn_at(player, room, checkpoints[dealing])
        if turn.line or any(each.enabled for each in turn.options):
            del checkpoints[dealing]
            player = player._replace(dealing=dealing, turn=turn)
    return player
