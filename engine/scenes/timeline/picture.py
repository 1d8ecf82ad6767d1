"""What a timeline shows at a time. It is a pure function, so seeking costs one frame and changes nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from engine.core.context import Context
from engine.core.data import TICKS_PER_SECOND, Pixels, Record
from engine.core.pack import Pack
from engine.graphics.art import Memo, frame_at, sprite_of
from engine.graphics.frame import Draw, Fill, Frame, Images, Rect, Windowed, blit, cycled
from engine.graphics.layers import draw_layer
from engine.graphics.sheets import frame_pixels
from engine.graphics.sights import thrown, veil
from engine.graphics.stills import palette_of
from engine.graphics.windowed import developed, window_size, with_draws
from engine.rules.script import Call, Stage
from engine.rules.words import text_of
from engine.scenes.timeline import colors, filming, wipes
from engine.scenes.timeline.captions import draw_caption
from engine.scenes.timeline.filming import Film
from engine.scenes.timeline.keys import index_at, is_shown, key_at, values_at
from engine.scenes.timeline.lettering import draw_text
from engine.scenes.timeline.parts import Part
from engine.scenes.timeline.rehearsal import rehearsed
from engine.scenes.timeline.sights import sight_at
from engine.scenes.timeline.staging import Shot, shot_at
from engine.stage.camera import Size
from engine.stage.stage import Render

_UNPOSED: Record = {"at": 0, "animation": "idle", "frame": -1, "flip": False}
_poses = Memo(8192)


@dataclass(frozen=True, slots=True)
class Moment:
    frame: Frame
    boxes: dict[int, Rect]
    """Where on the screen each sprite, model and text that shows is, by its track's place. Nested ones are left out."""
    camera: tuple[int, int]
    film: Film | None = None
    """Of its set and models, if it has any."""


@dataclass(frozen=True, slots=True)
class Live:
    """What a running game brings to the picture."""

    under: Sequence[Draw]  # in place of the background
    shake: tuple[int, int]


def moment_at(
    pack: Pack,
    name: str,
    time: int,
    seed: int = 0,
    game: Context | None = None,
    live: Live | None = None,
    window: Size | None = None,
) -> Moment:
    """Seed 0 gives variant 1, and so on round.

    Text reads `game` as it stands. With none, it reads a new game after the timeline's effects so far.
    What is staged is in 3D and fills a `window`, or with none is flat.
    """
    part, start = Part.whole(pack, name, seed), game or Context(pack, seed)
    time = max(0, min(time, part.data["length"]))
    width, height = pack.game["width"], pack.game["height"]
    call = cache(lambda: Call(game or rehearsed(start, name, seed, time), Stage()))
    sketch = _Sketch(
        pack,
        lambda template: text_of(template, call() if "{" in template else Call(start, Stage())),
        start.language,
    )
    sketch.draws += (live and live.under) or [Fill((0, 0, width, height), part.data["background"])]
    shot = shot_at(Part.whole(pack, name, seed), time) if pack["model"] or pack["land"] else None
    film = sketch.stage(shot, part.data["background"], window) if shot else None
    camera = sketch.add(part, time, (0, 0), (-live.shake[0], -live.shake[1]) if live else (0, 0))
    sketch.draws += sketch.flashes[-1:]
    palette = cycled(pack["palette"][pack.game["palette"]], time)
    for target, step in sketch.fades:
        palette = colors.mixed(palette, colors.target_of(pack, target), step)
    draws = colors.faded(pack, sketch.draws, sketch.fades) if sketch.fades else sketch.draws
    frame = Frame(width, height, colors.turned(palette, sketch.cycles), draws)
    return Moment(frame, sketch.boxes, camera, film)


def frame_at_time(pack: Pack, name: str, time: int, seed: int = 0, game: Context | None = None) -> Frame:
    return moment_at(pack, name, time, seed, game).frame


def is_staged(pack: Pack, name: str, time: int, seed: int = 0) -> bool:
    return shot_at(Part.whole(pack, name, seed), time) is not None


def picture_at(
    pack: Pack, name: str, time: int, render: Render | None, seed: int = 0, game: Context | None = None
) -> Pixels:
    """RGBA at the game's size. With nothing to render it, what is staged is flat."""
    window = (pack.game["width"], pack.game["height"]) if render else None
    return developed(moment_at(pack, name, time, seed, game, window=window).frame, render)


@dataclass(frozen=True, slots=True)
class _View:
    """One timeline's own time, and where its 0, 0 is for what is fixed to the screen and for the rest."""

    part: Part
    time: int
    screen: tuple[int, int]
    world: tuple[int, int]

    def place(self, track: Record, lane: str) -> tuple[int, int]:
        x, y = values_at(track[lane], self.time, "x", "y")
        left, top = self.screen if track["fixed"] else self.world
        return x + left, y + top


class _Sketch:
    def __init__(self, pack: Pack, say: Callable[[str], str], language: str) -> None:
        self._pack, self._say, self._language = pack, say, language
        self._size: tuple[int, int] = pack.game["width"], pack.game["height"]
        self.draws: list[Draw] = []
        self.boxes: dict[int, Rect] = {}
        self.fades: list[tuple[str, int]] = []
        self.cycles: list[Record] = []
        self.flashes: list[Draw] = []

    def add(self, part: Part, time: int, screen: tuple[int, int], world: tuple[int, int]) -> tuple[int, int]:
        """Draw a timeline's tracks, and say where its camera is."""
        tracks, x, y, shakes = part.tracks(), 0, 0, []
        for _, track in tracks:
            if track["type"] == "camera":
                across, down = values_at(track["keys"], time, "x", "y")
                x, y = x + across, y + down
            elif track["type"] == "effects":
                shakes += sight_at(track, "shake", time)
                self.flashes += [veil(self._pack, *each) for each in sight_at(track, "flash", time)]
        across, down = thrown(shakes, time * TICKS_PER_SECOND // 1000)
        view = _View(part, time, screen, (world[0] - x - across, world[1] - y - down))
        for number, track in tracks:
            if track["type"] == "timeline":
                self._nested(number, view)
            elif paint := _PAINTERS.get(track["type"]):
                box = paint(self, track, view)
                if box and len(part.chain) == 1:
                    self.boxes[number] = box
        return x, y

    def _nested(self, number: int, view: _View) -> None:
        if nested := view.part.nested_at(number, view.time):
            key, part, time = nested
            screen, world = ((x + key["x"], y + key["y"]) for x, y in (view.screen, view.world))
            self.add(part, time, screen, world)

    def _frame(self) -> Frame:
        return Frame(*self._size, palette_of(self._pack), self.draws)

    def _sharply(self, paint: Callable[[Size], list[Draw]]) -> None:
        """Add what can be drawn at any size: at the window's, if the picture has that."""
        if window := window_size(self._frame()):
            self.draws = with_draws(self._frame(), paint(window), window).draws
        else:
            self.draws += paint(self._size)

    def stage(self, shot: Shot, background: int, window: Size | None) -> Film:
        """A set hides what is under it."""
        if not window:
            film = filming.flat(self._pack, shot, self._size)
            self.draws += film.draws
        else:
            film = filming.in_3d(self._pack, shot, window)
            if shot.set:
                self.draws = [Windowed(window, [])]
            elif not window_size(self._frame()):
                self.draws.insert(0, Windowed(window, [Fill((0, 0, *window), background)]))
            self._sharply(lambda size: film.draws)
        self.boxes |= film.boxes
        return film

    def sprite(self, track: Record, view: _View) -> Rect | None:
        if not is_shown(track, view.time):
            return None
        sprite, pose = (
            sprite_of(self._pack, track["sprite"]),
            key_at(track["animation"], view.time) or _UNPOSED,
        )
        number, flip = min(pose["frame"], len(sprite["frames"]) - 1), pose["flip"]
        if number < 0:
            number = frame_at(sprite, view.time - pose["at"], pose["animation"] or "idle")
        image = _poses.get(
            sprite,
            (number, flip),
            lambda: Images([frame_pixels(sprite, number)[:, :: -1 if flip else 1].copy()]),
        )
        (x, y), pivot = view.place(track, "keys"), sprite["pivot"]
        x, y = x - (sprite["width"] - pivot["x"] if flip else pivot["x"]), y - pivot["y"]
        self.draws.append(blit(image, x, y))
        return x, y, sprite["width"], sprite["height"]

    def text(self, track: Record, view: _View) -> Rect | None:
        key = key_at(track["keys"], view.time)
        if not key or not key["text"] or not is_shown(track, view.time):
            return None
        text, age, (x, y) = self._say(key["text"]), view.time - key["at"], view.place(track, "position")
        if track["themed"]:
            following = track["keys"][index_at(track["keys"], view.time) + 1 :][:1]
            ages = age, following[0]["at"] - view.time if following else age
            size = window_size(self._frame()) or self._size
            painted, box = draw_caption(self._pack, self._language, track, key, text, ages, (x, y), size)
            self._sharply(lambda size: painted)
            return box
        draws, box = draw_text(self._pack, self._language, track, key, text, age, x, y)
        self.draws += draws
        return box

    def map(self, track: Record, view: _View) -> None:
        key = key_at(track["keys"], view.time)
        if key and (level := self._pack["map"].get(key["map"])):
            seen = (-view.world[0], -view.world[1], *self._size)
            if key["background"]:
                self.draws.append(Fill((0, 0, *self._size), level["background"]))
            for layer in level["layers"]:
                if layer["visible"]:
                    self.draws += draw_layer(self._pack, level, layer, seen, view.time)

    def wipe(self, track: Record, view: _View) -> None:
        index = max(0, index_at(track["keys"], view.time))
        pair = [key | {"cover": key["cover"] * wipes.FULL // 100} for key in track["keys"][index : index + 2]]
        if pair:
            shape = partial(wipes.covered, pair[0]["style"], values_at(pair, view.time, "cover")[0])
            self._sharply(lambda size: [Fill(rect, track["color"]) for rect in shape(*size)])

    def fade(self, track: Record, view: _View) -> None:
        (step,) = values_at(track["keys"], view.time, "step")
        if step > 0:
            self.fades.append((track["palette"], min(step, colors.STEPS)))

    def cycle(self, track: Record, view: _View) -> None:
        self.cycles += colors.cycle_at(track, view.time)


_PAINTERS: dict[str, Callable[[_Sketch, Record, _View], Rect | None]] = {
    "sprite": _Sketch.sprite,
    "text": _Sketch.text,
    "map": _Sketch.map,
    "wipe": _Sketch.wipe,
    "fade": _Sketch.fade,
    "cycle": _Sketch.cycle,
}
