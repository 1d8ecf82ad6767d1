"""What a client and the room service say to each other, as JSON over HTTP with `Authorization: Bearer …`.

    GET  /rooms                                      {"rooms": [Summary]}, those that the caller is in
    GET  /rooms/ROOM                                 Summary
    POST /rooms/ROOM/control    Control              View
    POST /rooms/ROOM/actions    Action               Answer
    POST /rooms/ROOM/sync       Sync                 View

The owner makes a room with `POST /rooms` and `{"release", "members": [id]}`; docs/rooms.md has the rest.
A client makes up an id, asks for control, and then has one action under way at a time. While it has none, it
syncs. Any status but 200 comes with `{"error": Failure}`, and `REMEDIES` says what to do about that.
"""

from typing import Any, NotRequired, TypedDict

from engine.core.data import Record, Value
from engine.dialogue.machine import Cursor, Line, Turn
from engine.scenes.story.state import Dealing, Player, Pose, Receipt

MOST_MEMBERS = 8
SEEN_SECONDS = 12
"""How long after their last call a player is still among the peers."""
RECEIPTS_KEPT = 64
"""For each player. An older action is `stale`, so it is not applied again either."""
ID = r"^[A-Za-z0-9_-]{1,64}$"
"""Of a client or an action."""
ARRIVE, NOTICE = "arrive", "notice"
"""Intents that a client sends when they are `due`. They are the core's `arrive` and `notice`."""


class Summary(TypedDict):
    id: str
    name: str
    release: str  # its SHA-256
    story: str
    members: list[Record]  # each an `id` and a `name`


class Control(TypedDict):
    client: str
    take: NotRequired[int]
    """The `control` of a `controlled` failure, to retire that client. A late copy thus retires no other."""


class Action(TypedDict):
    client: str
    id: str
    seq: int
    """One more than the last view's."""
    release: str
    """The last view's."""
    intent: str
    """An `Intent` as text, or ARRIVE or NOTICE."""


class Sync(TypedDict):
    client: str


class Peer(TypedDict):
    id: str
    name: str
    cell: list[int]
    facing: str


class View(TypedDict):
    """The room as one player may know it. Of two views, that with the higher `version` is the later."""

    version: int
    release: str
    """When it changes, the room has been moved: load that release before reading `player` or a receipt."""
    story: str
    seq: int
    """How many actions this player has had applied."""
    due: str
    """ARRIVE: the player is new, or left the story by an outcome, and no other intent is taken.
    NOTICE: others have changed `shared`, and this player's rules and endings have yet to answer. Any action that
    is applied does that too.
    """
    player: Record  # for `player_from`
    shared: dict[str, Value]  # a `Room`'s variables
    revealed: list[int]  # the marks of the journal's parts that this player has been shown
    peers: list[Peer]  # on the player's map


class Answer(TypedDict):
    """A retry gets the first answer's receipt, with the view as it is now."""

    receipt: Record  # for `receipt_from`
    view: View


class Failure(TypedDict):
    code: str  # the cause
    message: str
    said: NotRequired[str]  # as in a `Refusal`
    control: NotRequired[int]  # with `controlled`
    view: NotRequired[View]  # wherever the remedy is ADOPT


RETRY, ADOPT, ASK, STOP = "retry", "adopt", "ask", "stop"
REMEDIES = {
    # Send the very same message again. So too after no answer, a 429 or any 5xx.
    "busy": RETRY,
    # Nothing was changed. Give the action up, go on from the failure's view, and use a new id for the next.
    **dict.fromkeys(("ended", "talking", "silent", "choice", "absent"), ADOPT),  # the core's refusals
    **dict.fromkeys(("unreachable", "idle", "locked", "unknown"), ADOPT),
    "due": ADOPT,  # ARRIVE is due and this is something else, or the other way round
    "stale": ADOPT,  # `seq` is not the next
    "reused": ADOPT,  # the id is that of another action
    "moved": ADOPT,  # `release` is no longer the room's
    "fault": ADOPT,  # the story cannot go on this way. Show the message.
    # Stop calling, and ask the player whether to play here. If so, ask for control under a new client id.
    "controlled": ASK,  # from `control`: another client has it. Ask again with `take`.
    "retired": ASK,  # this client does not have control
}
"""By cause. For any other, STOP and show the message: the credential or the seat has gone, or the call is wrong."""


def remedy(status: int, cause: str) -> str:
    return RETRY if status == 429 or status >= 500 else REMEDIES.get(cause, STOP)


# The core's values as plain data. A tuple is written as a list, in the order of its fields.


def plain_player(player: Player) -> Record:
    """Without the dice, which are the service's."""
    plain = player._asdict()
    plain["poses"], plain["checkpoints"] = list(player.poses.items()), list(player.checkpoints.items())
    del plain["random"]
    return plain


def player_from(plain: Record, random: int = 0) -> Player:
    read: Record = {
        "cell": tuple(plain["cell"]),
        "poses": {tuple(key): _pose(pose) for key, pose in plain["poses"]},
        "checkpoints": {Dealing(*key): _cursor(cursor) for key, cursor in plain["checkpoints"]},
        "dealing": Dealing(*plain["dealing"]) if plain["dealing"] else None,
        "turn": _turn(plain["turn"]),
        "random": random,
    }
    return Player(**plain | read)


def plain_receipt(receipt: Receipt) -> Record:
    return {"route": receipt.route, "cues": receipt.cues, "turn": receipt.turn, "outcome": receipt.outcome}


def receipt_from(plain: Record) -> Receipt:
    cues = tuple(map(_cue, plain["cues"]))
    return Receipt(tuple(map(tuple, plain["route"])), cues, _turn(plain["turn"]), plain["outcome"])


def _cue(plain: Record) -> Record:
    if plain["type"] == "walk":
        return plain | {"from": _pose(plain["from"]), "route": tuple(map(tuple, plain["route"]))}
    return plain | {"pose": _pose(plain["pose"])} if plain["type"] in ("pose", "arrive") else plain


def _pose(plain: list[Any]) -> Pose:
    return Pose(tuple(plain[0]), plain[1])


def _cursor(plain: list[Any]) -> Cursor:
    return tuple(map(tuple, plain))


def _line(plain: list[Any]) -> Line:
    return Line(plain[0], tuple(plain[1]), plain[2])


def _turn(plain: list[Any]) -> Turn:
    cursor, line, options, command = plain
    return Turn(_cursor(cursor), line and _line(line), tuple(map(_line, options)), command and _line(command))
