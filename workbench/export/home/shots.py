"""Screenshots: which moments of a game, and playing up to each. The same pack gives the same moments."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from PIL import Image

from engine.core.data import TICKS_PER_SECOND, GameError, Record
from engine.core.game import Game
from engine.core.input import NOTHING, Input
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.dialogue.prompts import NEXT
from engine.flow import route
from engine.hosts import headless
from engine.scenes.story.play import Play
from engine.scenes.story.scene import StoryScene
from engine.scenes.story.state import Intent

_PICKED, _MOST_TRIED = 4, 8
_MS = {"battle": 40_000, "story": 10_000, "dialogue": 3000}
_OTHER_MS, _LINE_TICKS, _MOST_LINES = 2000, 30, 10
_LEAST_SIDE = 900  # small games are enlarged, so that a browser does not blur them


class Shot(NamedTuple):
    picture: Image.Image
    caption: str


def _scenes(pack: Pack) -> Iterator[str]:
    """Where the game is played comes first, early places before late ones, and then its title."""
    flow, first = route.flow_of(pack), route.beginning(pack)
    scenes = [f"{first.kind}:{first.scene}", *(node["scene"] for node in flow["nodes"])]
    within = [each for node in flow["nodes"] for each in flow["within"][node["name"]]]
    within += [f"battle:{each['battle']}" for one in pack["campaign"].values() for each in one["stages"]]
    within += [f"map:{each}" for one in pack["story"].values() for each in one["maps"]]
    within += [f"map:{each}" for each in pack["map"] if not (flow["nodes"] or pack["battle"])]
    every = list(dict.fromkeys(scenes + within))

    def of(*kinds: str) -> list[str]:
        return [each for each in every if each.partition(":")[0] in kinds]

    openings = [f"map:{pack['story'][each.partition(':')[2]]['map']}" for each in of("story")]
    played = list(dict.fromkeys(openings[:1] + of("story") + of("battle", "map") + of("dialogue")))
    yield from played[: _PICKED - 1] + of("screen")[:1] + of("campaign") + played[_PICKED - 1 :]
    yield from of("timeline")


def _comes_to_a_choice(play: Play, intent: Intent) -> bool:
    player, room = play.player, play.room
    for step in (intent, *[Intent("next")] * _MOST_LINES):
        player, room, _ = play.story.apply(player, room, step)
        if player.turn.options:
            return True
    return False


def _next_input(game: Game, talks: bool) -> Input:
    """Lines are read up to the first choice. If it `talks`, a story's player goes up to somebody who offers one."""
    prompt, scene = game.context.prompt, game.scene
    if game.ticks % _LINE_TICKS != _LINE_TICKS - 1:
        return NOTHING
    if prompt:
        return NOTHING if prompt.options else NOTHING._replace(over=NEXT)
    if talks and isinstance(scene, StoryScene) and scene.ready:
        play = scene.play
        near = [each for each in play.story.available(play.player, play.room) if each.kind == "interact"]
        return NOTHING._replace(intent=next((str(one) for one in near if _comes_to_a_choice(play, one)), ""))
    return NOTHING


def _taken(pack: Pack, shot: Record) -> Shot:
    kind = shot["scene"].partition(":")[0]
    game = Game(pack, Start(shot["scene"], details={"bot": "good"} if kind == "battle" else {}))
    game.reader.has_tools = False
    for _ in range(shot["ms"] * TICKS_PER_SECOND // 1000):
        game.tick(_next_input(game, kind == "story"))
    width, height = pack.game["width"], pack.game["height"]
    times = -(-_LEAST_SIDE // max(width, height))
    picture = Image.open(io.BytesIO(headless.screenshot(game, (width * times, height * times))))
    return Shot(picture.convert("RGB"), shot["caption"])


def shots_of(pack: Pack) -> list[Shot]:
    """At least one. Raises GameError if a scene that the designer chose cannot be played."""
    if chosen := pack.game["page"]["screenshots"]:
        return [_taken(pack, each) for each in chosen]
    found: dict[bytes, Shot] = {}
    for scene in list(_scenes(pack))[:_MOST_TRIED]:
        wanted = {"scene": scene, "ms": _MS.get(scene.partition(":")[0], _OTHER_MS), "caption": ""}
        with suppress(GameError):  # it may need what earlier scenes set up
            if not (shot := _taken(pack, wanted)).picture.getcolors(1):
                found.setdefault(shot.picture.tobytes(), shot)
        if len(found) == _PICKED:
            break
    return list(found.values()) or [_taken(pack, {"scene": "", "ms": 0, "caption": ""})]
