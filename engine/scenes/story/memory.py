"""A player's place in a story as plain data that names things, and so outlives edits where it can.

Variables, items and counts are not in it: they are the game's, and are saved with it.
"""

from engine.core.data import Record
from engine.dialogue.bookmarks import bookmark, found
from engine.dialogue.machine import Turn
from engine.scenes.story.core import Story
from engine.scenes.story.state import Dealing, Player, Pose, Room

FACINGS = "se", "sw", "nw", "ne"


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
        "talks": [each._asdict() | {"at": bookmark(story.program, cursor)} for each, cursor in talks.items()],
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
        cursor = found(story.program, each["at"]) if each["at"] else ()
        if cursor is not None and story.knows(dealing):
            checkpoints[dealing] = cursor
    player = player._replace(poses=poses, checkpoints=checkpoints, dealing=None, turn=Turn())
    if known["map"] in maps:
        player = player._replace(map=known["map"], **_pose(known)._asdict())
    player = player._replace(cell=story.ground(player, room).nearest_free(player.cell))
    if known["talking"] and dealing in checkpoints and dealing.map == player.map:
        turn = story.turn_at(player, room, checkpoints[dealing])
        if turn.cursor == checkpoints[dealing] and (turn.line or any(each.enabled for each in turn.options)):
            del checkpoints[dealing]
            player = player._replace(dealing=dealing, turn=turn)
    return player
