import json
import subprocess
from pathlib import Path

import pytest

from engine.content.build import build_folder
from engine.core.pack import Pack
from workbench.export import export_game

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def sample():
    return ROOT / "projects" / "pyramid"


@pytest.fixture(scope="session")
def pack(sample):
    return build_folder(sample)


@pytest.fixture(scope="session")
def changed(pack):
    """The sample, with some fields of its game document replaced."""
    return lambda **fields: Pack(pack.content | {"game": {"game": pack.game | fields}})


@pytest.fixture(scope="session")
def shipped(pack, tmp_path_factory):
    """An export that no test alters."""
    return export_game(pack, tmp_path_factory.mktemp("shipped") / "my game [1] é: $HOME")


@pytest.fixture
def earlier(pack, tmp_path):
    return export_game(pack, tmp_path / "out")


@pytest.fixture(scope="session")
def play():
    """Plays an executable headless, with nothing in its environment but what is given."""

    def play(executable, *options, cwd="/", **environment):
        command = [executable, "--headless", "--ticks", "90", *options]
        done = subprocess.run(command, cwd=cwd, env={"PATH": "", **environment}, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
        return json.loads(done.stdout)

    return play


@pytest.fixture(scope="session")
def contents():
    """Everything under a folder: the bytes of each file, and None for each folder."""
    return lambda folder: {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }
