"""A section is a function that is given a `Session` and yields figures. Add one to `SECTIONS`."""

from tests.benchmarks.sections import (
    battle,
    brush,
    crowds,
    export,
    forecast,
    frames,
    importing,
    land,
    play,
    rooms,
    shaders,
    size,
    story,
    timeline,
    walking,
    writing,
)

SECTIONS = {
    "play": play.measure,
    "frames": frames.measure,
    "shaders": shaders.measure,
    "crowds": crowds.measure,
    "battle": battle.measure,
    "land": land.measure,
    "export": export.measure,
    "brush": brush.measure,
    "importing": importing.measure,
    "timeline": timeline.measure,
    "forecast": forecast.measure,
    "walking": walking.measure,
    "story": story.measure,
    "writing": writing.measure,
    "rooms": rooms.measure,
    "size": size.measure,
}
