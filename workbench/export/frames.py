"""A timeline as an animated GIF, or as a folder of numbered PNG files."""

from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import GifImagePlugin, Image

from engine.core.context import Context
from engine.core.data import Pixels
from engine.core.pack import Pack
from engine.scenes.timeline.picture import picture_at
from engine.scenes.timeline.rehearsal import rehearsed
from engine.stage.stage import Render
from workbench.export.job import ExportError, Job

GIF_MAX_FPS = 50  # viewers slow down a frame shorter than 20 ms
MAX_FPS = 120
MAX_SIDE = 8192
_LONGEST_GIF_FRAME = 600_000


def export_timeline(
    pack: Pack,
    name: str,
    out: Path,
    *,
    gif: bool,
    fps: int = 25,
    scale: int = 1,
    seed: int = 0,
    span: tuple[int, int] | None = None,
    context: Context | None = None,
    render: Render | None = None,
    progress: Callable[[str, float], None] = lambda message, done: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> int:
    """Write the GIF file, or the new or empty folder, `out`, and say how many frames were drawn.

    `span` is from and up to which millisecond, and `context` is the game at the start, for its language.
    With nothing to `render` them, sets and models are flat.
    Raises ExportError or ExportCancelled, having changed nothing.
    """
    start, end = span or (0, pack["timeline"][name]["length"])
    most = GIF_MAX_FPS if gif else MAX_FPS
    if not 1 <= fps <= most:
        raise ExportError(f"The frame rate must be from 1 to {most}, not {fps}.")
    if not 1 <= scale * max(pack.game["width"], pack.game["height"]) <= MAX_SIDE:
        raise ExportError(f"At {scale}× the frames would not be from 1 to {MAX_SIDE} pixels a side.")
    if end <= start:
        raise ExportError("The range to export is empty.")
    times = [start + number * 1000 // fps for number in range(-((start - end) * fps // 1000))]
    job, game = Job(progress, cancelled), context or Context(pack, seed)

    def pictures() -> Iterator[Pixels]:
        for number, time in enumerate(times):
            job.check()
            job.progress(f"Frame {number + 1} of {len(times)}", number / len(times))
            yield picture_at(pack, name, time, render, seed, rehearsed(game, name, seed, time))

    try:
        if not gif and out.exists() and (not out.is_dir() or any(out.iterdir())):
            raise ExportError(f"{out} is in use. Choose a new or empty folder for the frames.")
        out.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".frames-", dir=out.parent) as scratch:
            made = Path(scratch, "made")
            if gif:
                _write_gif(made, pictures(), [*times[1:], end], start, scale)
            else:
                _write_frames(made, pictures(), scale)
            job.check()
            if not gif and out.exists():
                out.rmdir()
            made.replace(out)
    except OSError as error:
        raise ExportError(f"{out} cannot be written: {error.strerror}.") from None
    return len(times)


def _enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def _write_frames(folder: Path, pictures: Iterator[Pixels], scale: int) -> None:
    folder.mkdir()
    for number, picture in enumerate(pictures):
        _enlarged(Image.fromarray(picture), scale).save(folder / f"frame_{number:06}.png")


def _paletted(picture: Pixels) -> Image.Image:
    """Exact, if it has at most 256 colours."""
    colors, which = np.unique(picture.view(np.uint32), return_inverse=True)
    if len(colors) > 256:
        return Image.fromarray(picture).convert("RGB").quantize(256)
    image = Image.fromarray(which.reshape(picture.shape[:2]).astype(np.uint8))
    image.putpalette(colors.view(np.uint8).reshape(-1, 4)[:, :3].tobytes())
    return image


def _stills(pictures: Iterator[Pixels], ends: list[int], start: int) -> Iterator[tuple[Pixels, int]]:
    """Each picture that differs from the last, and how long it stays, in a GIF's whole hundredths of a second."""
    shown, since = next(pictures), 0
    for end, following in zip(ends, _then_none(pictures), strict=True):
        now = (end - start + 5) // 10 * 10
        if following is None or now - since >= _LONGEST_GIF_FRAME or not np.array_equal(shown, following):
            yield shown, max(now - since, 20)
            shown, since = shown if following is None else following, now


def _then_none(pictures: Iterator[Pixels]) -> Iterator[Pixels | None]:
    yield from pictures
    yield None


def _write_gif(file: Path, pictures: Iterator[Pixels], ends: list[int], start: int, scale: int) -> None:
    """Frame by frame, since Pillow's `save` holds them all in memory."""
    with file.open("wb") as stream:
        for number, (picture, duration) in enumerate(_stills(pictures, ends, start)):
            image = _enlarged(_paletted(picture), scale)
            if not number:
                stream.writelines(GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0])
            stream.writelines(GifImagePlugin.getdata(image, duration=duration, include_color_table=True))
        stream.write(b";")
