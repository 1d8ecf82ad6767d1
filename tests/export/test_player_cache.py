"""Players are fetched once, checked, and shared between exports."""

import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from workbench.export import ExportCancelled, ExportError, export_game
from workbench.export.player import cache_folder


@pytest.fixture
def cache(shipped, tmp_path, monkeypatch):
    """A private cache that has the downloads and no player."""
    shutil.copytree(cache_folder() / "downloads", tmp_path / "cache" / "downloads")
    monkeypatch.setenv("PLAYBENCH_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def channel(monkeypatch):
    """Stands in for the conda channel. It answers with `status`, once `open` is set."""
    state = SimpleNamespace(status=200, asked=threading.Event(), open=threading.Event())
    state.open.set()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.asked.set()
            state.open.wait()
            self.send_response(state.status)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setattr(
            "workbench.export.fetch.CHANNEL", f"http://127.0.0.1:{server.server_port}/channel"
        )
        yield state
        state.open.set()
        server.shutdown()


def test_exports_at_once_build_one_player_without_the_network(cache, channel, pack, shipped, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    logs = {"a": [], "b": []}

    def export(name):
        return export_game(pack, cache.parent / name, progress=lambda *step: logs[name].append(step))

    with ThreadPoolExecutor() as pool:
        exports = list(pool.map(export, logs))
    assert not channel.asked.is_set()
    assert [message for log in logs.values() for message, _ in log].count("Unpacking python") == 1
    for exported, log in zip(exports, logs.values(), strict=True):
        fractions = [fraction for _, fraction in log]
        assert (fractions, fractions[-1]) == (sorted(fractions), 1)
        assert exported.archive.read_bytes() == shipped.archive.read_bytes()


def test_a_cancelled_build_leaves_no_half_player(cache, pack):
    steps = []
    with pytest.raises(ExportCancelled):
        export_game(
            pack,
            cache.parent / "out",
            progress=lambda message, _: steps.append(message),
            cancelled=lambda: "Preparing the player" in steps,
        )
    assert [path for path in (cache / "players").iterdir() if path.suffix != ".lock"] == []


@pytest.mark.parametrize(
    ("status", "message"), [(200, "does not match its pinned hash"), (404, "Could not download python")]
)
def test_a_damaged_package_is_fetched_again_and_a_bad_download_is_refused(
    cache, channel, pack, status, message
):
    for package in (cache / "downloads").glob("*.conda"):
        package.write_bytes(b"damaged")
    channel.status = status
    with pytest.raises(ExportError, match=message):
        export_game(pack, cache.parent / "out")
    assert not (cache.parent / "out").exists()


def test_a_stalled_download_can_be_cancelled(cache, channel, pack):
    shutil.rmtree(cache / "downloads")
    channel.open.clear()
    with pytest.raises(ExportCancelled):
        export_game(pack, cache.parent / "out", cancelled=channel.asked.is_set)


def test_a_wheel_that_cannot_be_had_is_named(cache, pack, monkeypatch):
    for wheel in (cache / "downloads").glob("*.whl"):
        wheel.unlink()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    with pytest.raises(ExportError, match=r"Could not download numpy .* needs the internet"):
        export_game(pack, cache.parent / "out")


def test_a_damaged_player_says_what_to_delete(shipped, pack, tmp_path, monkeypatch):
    (tmp_path / "players").mkdir()
    for player in (cache_folder() / "players").glob("*.zip"):
        (tmp_path / "players" / player.name).write_bytes(b"damaged")
    monkeypatch.setenv("PLAYBENCH_CACHE", str(tmp_path))
    with pytest.raises(ExportError) as error:
        export_game(pack, tmp_path / "out")
    assert f"Delete {tmp_path / 'players'}" in str(error.value)


def test_importing_export_loads_nothing_heavy(sample):
    script = "import sys, workbench.export; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=sample.parents[1], text=True).split()
    assert "workbench.export" in loaded
    assert {"rattler", "numpy", "PIL", "asyncio", "PySide6"}.isdisjoint(loaded)
