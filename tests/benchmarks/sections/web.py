"""Each sample in Chromium: a tick and its frame along its longest playtest, and what a player downloads."""

import json
from pathlib import Path
from statistics import median, quantiles
from zipfile import ZipFile

from engine.content.build import build_folder
from tests.benchmarks.figures import Figure
from tests.benchmarks.probes import in_page
from tests.benchmarks.timing import timed
from workbench.export import export_game
from workbench.model.templates import templates
from workbench.playtests import replays

_HALF_A_FRAME = 8.3
_SURFACE = 1280, 720


def _times(browser, folder, replay):
    from tests.web.browsers import TIMEOUT, python, served, wait_until_playing

    with served(folder) as url, browser.new_page() as page:
        page.set_default_timeout(TIMEOUT)
        loading = timed(lambda: (page.goto(url), wait_until_playing(page)))
        python(page, "host.frame = lambda seconds, events: True")
        python(page, Path(in_page.__file__).read_text(encoding="utf-8"))
        return loading, json.loads(
            python(page, f"measure(host.loop.game.pack, {replay.to_text()!r}, {_SURFACE})")
        )


def measure(session):
    from tests.web.browsers import chromium  # only this section needs Playwright

    with chromium() as browser:
        for sample in (each for each in templates().values() if each.is_sample):
            exported = export_game(build_folder(sample.folder), session.scratch() / "web", "web")
            loading, times = _times(browser, exported.folder, max(replays(sample.folder).values(), key=len))
            name = f"{sample.name.title()} in Chromium"
            kind = (
                "battle at ×3" if "battle at ×3" in times else max(times, key=lambda each: len(times[each]))
            )
            slow = quantiles(times[kind], n=20)[-1]
            yield Figure(f"{name}, {kind}: tick and frame", median(times[kind]), limit=_HALF_A_FRAME)
            yield Figure(f"{name}, {kind}: 95th percentile", slow, limit=_HALF_A_FRAME)
            yield Figure(f"{name}: to the first frame", loading)
            yield Figure(f"{name}: the zip", exported.archive.stat().st_size / 1e6, unit="MB", limit=15)
    with ZipFile(exported.archive) as archive:
        shared = [each for each in archive.infolist() if each.filename.startswith(("runtime-", "player-"))]
    size = sum(each.compress_size for each in shared) / 1e6
    yield Figure("The web runtime with the engine, compressed", size, unit="MB", limit=10)
